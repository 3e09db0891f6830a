// The link that invites others to an open race, and the way to close it early.

/** @import { Part } from "../room-controller.js" */
/** @import { OpenPage } from "./screen.js" */

import { openRaceLink } from "../address.js";
import { button, h, icon, panel } from "../dom.js";
import { lookUpEach, Refusal } from "../net/connection.js";
import { confirmThen } from "../parts/dialog.js";
import { copy, linkField, localWarning, share } from "../parts/invitation.js";
import { notify } from "../parts/notices.js";
import { recall } from "../saved.js";
import { count, explain } from "../words.js";
import { titleOf } from "./words.js";

/** @param {OpenPage} page @returns {Part} */
export function sharing(page) {
  const { id, day, club, entrants, you } = page.race;
  const link = linkField(openRaceLink(id), "Invitation link");
  const closeRace = async () => {
    const [answer] = await lookUpEach(recall("token"), { type: "close_race", id });
    notify(answer instanceof Refusal ? explain(answer) : "The race is closed.");
    page.refresh();
  };
  const askToClose = () => {
    const { running } = page.race;
    const consequence = [
      "Nobody else can play, and the deal and the replays are shown. It cannot be opened again.",
      running > 0 && ` This ends ${count(running, "run")} under way, with the cards banked so far.`,
    ];
    confirmThen("Close the race now?", consequence, "Close the race", closeRace);
  };
  const element = panel(
    // Sending the link is the first thing to do with a race that you have just opened.
    `stack open-sharing${you?.opened && !entrants ? " first" : ""}`,
    club ? "Invite the members" : "Invite friends",
    h(
      "div",
      "row",
      link,
      button("", () => copy(link), icon("copy"), "Copy link"),
      "share" in navigator && button("", () => share(titleOf(page.race), link.value), icon("share"), "Share"),
    ),
    localWarning(),
    you?.may_close && button("copy-text", askToClose, icon("stop"), "Close early"),
  );
  return {
    element,
    update() {
      element.hidden = page.race.closed || Boolean(day);
    },
  };
}
