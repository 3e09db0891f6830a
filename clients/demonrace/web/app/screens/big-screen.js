// The view for a projector or a stream: how to join, and how the race stands. It never shows a card.

/** @import { Screen, RoomController } from "../room-controller.js" */

import { ROOT } from "../address.js";
import { h, isolated, write } from "../dom.js";
import { gameOf } from "../games.js";
import { formatName } from "../match-words.js";
import { accessNote } from "../parts/access.js";
import { bars } from "../parts/bars.js";
import { bigStandings } from "../parts/big-standings.js";
import { localWarning, qrCode, roomCode } from "../parts/invitation.js";
import { wordmark } from "../parts/page-header.js";
import { countdown, nextRace, raceClock } from "../parts/race-clock.js";
import { roster } from "../parts/roster.js";
import { finishTime, racerName } from "../words.js";

/** @param {RoomController} roomController @returns {Screen} */
export function bigScreen(roomController) {
  const { view } = roomController;
  const { code, phase } = view.room;
  const isLobby = phase === "lobby";
  const timed = isLobby ? [bigStandings(view)] : [raceClock(roomController), countdown(roomController)];
  const parts = [...timed, isLobby ? roster(roomController, { controls: false }) : bars(view)];
  const note = accessNote(roomController);
  const title = h("h2", "big-title");
  const join = h(
    "section",
    { class: "big-join", "aria-label": "How to join" },
    wordmark("h1"),
    view.room.title && h("p", "room-title", isolated(view.room.title)),
    qrCode(code),
    h("p", {}, "Scan, or go to ", h("b", {}, ROOT.replace(/^http:\/\/|\/$/g, "")), " and type"),
    roomCode(code),
    note.element,
    localWarning(),
  );
  const tick = () => {
    const { settings, race, ghost } = view.room;
    const match = view.runningMatch;
    const game = `${gameOf(settings.game).title}${match ? ` · ${formatName(match)}` : ""}`;
    const rival = ghost ? ` against ${racerName(ghost)}, ${finishTime(ghost.time_ms)}` : "";
    write(
      title,
      isLobby
        ? `${nextRace(roomController) || "Next"}${view.room.next_race_at ? " ·" : ":"} ${game}${rival}`
        : `${game} · Race ${race}`,
    );
    for (const part of timed) part.update();
  };
  return {
    element: h("main", "big-screen", join, h("div", "big-race", title, ...parts.map((part) => part.element))),
    tick,
    update() {
      tick();
      for (const part of [note, ...parts]) part.update();
    },
  };
}
