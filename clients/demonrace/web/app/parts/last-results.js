// The last race's results and the leaderboard in a dialog, for when the lobby that shows them has gone.

/** @import { Recap } from "../../protocol.js" */
/** @import { Part, RoomController } from "../room-controller.js" */

import { roomLeaderboard, roomSeason } from "../club/lobby-parts.js";
import { button, fill, h, icon } from "../dom.js";
import { Refusal } from "../net/connection.js";
import { askArchive } from "../replay/archive.js";
import { endingOf } from "../verdict.js";
import { explain } from "../words.js";
import { openDialog } from "./dialog.js";
import { matchPanel } from "./match-panel.js";
import { fillResults } from "./standings.js";

/** It is hidden while there is nothing to show. @param {RoomController} roomController @returns {Part} */
export function resultsButton(roomController) {
  const { view } = roomController;
  const label = view.room.title ? "Results and leaderboard" : "Last results";
  const element = button("last-results", () => openResults(roomController), icon("trophy"), label);
  return {
    element,
    update() {
      element.hidden = Boolean(view.room.open_race) || (!view.room.last_record && !view.room.title);
    },
  };
}

/** It outlasts a change of screen, and closes when its reader's own race starts. @returns {HTMLDialogElement | null} */
export const resultsDialog = () => document.querySelector("dialog.results-dialog");

/** @param {RoomController} roomController */
export function openResults(roomController) {
  const { view } = roomController;
  const { last_record: id, phase, race, club } = view.room;
  const results = h("section", { class: "panel results", "aria-label": "Results" });
  const leaders = club ? roomLeaderboard(roomController, view.room.code) : undefined;
  const season = club ? roomSeason(roomController, club.name) : undefined;
  const match = matchPanel(roomController);
  match.update();
  openDialog("Results", match.element, results, season?.element, leaders?.element).classList.add(
    "results-dialog",
  );
  season?.update();
  leaders?.update();

  async function load() {
    fill(results, h("p", "faint", id ? "Loading…" : "No race has finished here yet."));
    if (!id) return;
    const answer = /** @type {Recap | Refusal} */ (await askArchive({ type: "recap", id }));
    if (answer instanceof Refusal) fill(results, h("p", {}, explain(answer)), button("", load, "Try again"));
    else fillResults(results, view, endingOf(answer), phase === "lobby" ? race : race - 1, answer)();
  }
  load();
}
