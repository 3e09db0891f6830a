// The buttons beside a race: the ways out of it, and the panels.

/** @import { Part, RoomController } from "../room-controller.js" */

import { button, h, icon, iconButton } from "../dom.js";
import { accessControls, confirmLeave } from "./access.js";
import { confirmThen, openDialog } from "./dialog.js";
import { resultsButton } from "./last-results.js";
import { openPreferences } from "./preferences.js";
import { roster } from "./roster.js";
import { openRules } from "./rules.js";

/** @param {RoomController} roomController @param {() => void} backToTable Comes before any button acts. @returns {Part} */
export function raceActions(roomController, backToTable) {
  const { view, send } = roomController;
  const controls = accessControls(roomController);
  const people = roster(roomController, { controls: true });
  const openControls = iconButton("lock", "Room controls", () => {
    openDialog("Room controls", controls.element, people.element);
    people.update();
  });
  const askToResign = () =>
    confirmThen(
      "Resign this race?",
      ["The cards that you have banked still count.", view.room.open_race && " You get no second attempt."],
      "Resign",
      () => send({ type: "resign" }),
    );
  const askToEnd = () => {
    const effect = view.room.counts_if_ended
      ? "The race counts, and places go by the cards banked so far."
      : "Nobody has cleared the deal, so the race will not count and nobody will win it.";
    confirmThen("End the race for everyone?", [effect], "End race", () => send({ type: "end" }));
  };
  const resign = button("resign", askToResign, icon("flag"), "Resign");
  const end = button("", askToEnd, icon("stop"), "End race");
  const results = resultsButton(roomController);
  const tools = h(
    "div",
    "tools",
    openControls,
    iconButton("help", "How to play", () => openRules(view.room.settings.game)),
    iconButton("sliders", "Preferences", openPreferences),
    // The way out of a run is to resign it.
    !view.room.open_race && iconButton("leave", "Leave room", () => confirmLeave(roomController)),
  );
  const element = h("div", "actions", resign, end, results.element, tools);
  element.addEventListener("click", backToTable, true);
  return {
    element,
    update() {
      resign.hidden = !view.isRacing || view.room.phase !== "racing";
      openControls.hidden = !view.isHost;
      end.hidden = !view.isHost || view.room.phase === "lobby";
      controls.update();
      results.update();
      if (people.element.isConnected) people.update();
    },
  };
}
