// Ghosts between races: the one that waits in the lobby, how we did against each, and leaving our own.

/** @import { GhostRun, Standing } from "../../protocol.js" */
/** @import { Part, RoomController } from "../room-controller.js" */
/** @import { Ending } from "../verdict.js" */

import { ghostLink } from "../address.js";
import { button, h, icon, isolated, write } from "../dom.js";
import { finishTime, margin, racerName } from "../words.js";
import { copy, linkField, share } from "./invitation.js";

/** @param {RoomController} roomController @returns {Part} */
export function ghostNote({ view, send }) {
  const [name, time] = [isolated(""), h("small")];
  const clear = button("", () => send({ type: "configure", settings: { ghost: null } }), "Clear ghost");
  const element = h("div", "panel row ghost-note", icon("ghost"), h("p", {}, name, time), clear);
  return {
    element,
    update() {
      const { ghost } = view.room;
      element.hidden = !ghost;
      clear.hidden = !view.isHost;
      write(name, ghost ? racerName(ghost) : "");
      write(time, `Beat ${finishTime(ghost?.time_ms)} on the same deal`);
    },
  };
}

/** @param {Ending} ending @param {string} player */
export function ghostResults({ id, standings, ghosts }, player) {
  const mine = standings.find((standing) => standing.player === player);
  return [
    ghosts.length > 0 &&
      h("ul", { class: "ghosts", "aria-label": "Ghosts" }, ...ghosts.map((ghost) => duel(ghost, mine))),
    mine?.status === "won" && challenge(ghostLink(id, player), finishTime(mine.time_ms)),
  ];
}

/** @param {GhostRun} ghost @param {Standing | undefined} mine */
function duel(ghost, mine) {
  const name = isolated(racerName(ghost));
  const lead = ghost.time_ms - (mine?.time_ms ?? 0);
  let words = mine ? ["You did not beat ", name] : [name];
  if (mine?.status === "won") {
    if (lead > 0) words = ["You beat ", name, ` by ${margin(lead)}`];
    else words = lead ? [name, ` beat you by ${margin(-lead)}`] : ["You tied with ", name];
  }
  const look = mine?.status === "won" && lead > 0 ? "row beaten" : "row";
  return h("li", look, icon("ghost"), h("span", {}, ...words), h("b", {}, finishTime(ghost.time_ms)));
}

/** @param {string} url @param {string} time */
function challenge(url, time) {
  const field = linkField(url, "Link to your ghost");
  field.hidden = true;
  const pass = () => {
    field.hidden = false;
    return "share" in navigator ? share(`Beat my ${time} at solitaire`, url) : copy(field);
  };
  return h("div", "row challenge", button("", pass, icon("share"), "Beat my time"), field);
}
