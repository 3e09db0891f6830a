// The room between races: the last results, the invitation, the players, the settings and the chat.

/** @import { Screen, RoomController } from "../room-controller.js" */

import {
  clubButtons,
  pastRacesButton,
  roomLeaderboard,
  roomOpenRaces,
  roomSeason,
} from "../club/lobby-parts.js";
import { h, iconButton, panel, write } from "../dom.js";
import { accessControls, accessNote, confirmLeave } from "../parts/access.js";
import { chat } from "../parts/chat.js";
import { ghostNote } from "../parts/ghosts.js";
import { invitation } from "../parts/invitation.js";
import { resultsButton } from "../parts/last-results.js";
import { matchPanel } from "../parts/match-panel.js";
import { pageHeader, wordmark } from "../parts/page-header.js";
import { roster } from "../parts/roster.js";
import { lobbyReminder } from "../parts/save-reminder.js";
import { settings } from "../parts/settings.js";
import { standings } from "../parts/standings.js";
import { startBar } from "../parts/start-bar.js";

// The greatest height of the bar that stays at the foot of the window.
const STARTER_PX = 125;

/** @param {RoomController} roomController @returns {Screen} */
export function lobbyScreen(roomController) {
  const { view } = roomController;
  const { code, club } = view.room;
  const parts = {
    match: matchPanel(roomController),
    results: standings(view),
    reminder: lobbyReminder(view),
    ghost: ghostNote(roomController),
    ...(club && {
      ways: clubButtons(roomController, code),
      open: roomOpenRaces(roomController, code),
      season: roomSeason(roomController, code),
      leaders: roomLeaderboard(roomController, code),
    }),
    // Such a lobby can give way to the next race before its results have been read.
    ...(club?.auto_start && { opener: resultsButton(roomController) }),
    ...(!club && { past: pastRacesButton(roomController) }),
    players: roster(roomController, { controls: true }),
    settings: settings(roomController),
    access: accessControls(roomController),
    note: accessNote(roomController),
    chat: chat(roomController, STARTER_PX),
    startBar: startBar(roomController),
  };
  const controls = panel("room-controls", "Room controls", parts.access.element);
  const title = h("h1", { class: view.room.title ? "headline room-title" : "unseen", tabindex: -1 });
  const main = h(
    "main",
    {},
    title,
    parts.ways?.element,
    h(
      "div",
      "column",
      parts.opener?.element,
      parts.match.element,
      parts.results.element,
      parts.past?.element,
      parts.reminder.element,
      parts.ghost.element,
      parts.open?.element,
      parts.season?.element,
      parts.leaders?.element,
      invitation(code, parts.note.element),
      parts.settings.element,
    ),
    h("div", "column", parts.players.element, parts.chat.element, controls),
  );
  const leave = iconButton("leave", "Leave room", () => confirmLeave(roomController));
  parts.startBar.element.prepend(parts.chat.news);
  const header = pageHeader(wordmark("p"), () => view.room.settings.game, leave);
  return {
    element: h("div", "lobby", header, main, parts.startBar.element),
    focus: () => title.focus(),
    tick: parts.startBar.tick,
    update() {
      write(title, view.room.title ?? `Room ${code}`);
      main.classList.toggle("after-race", Boolean(view.results));
      main.classList.toggle("as-guest", !view.isHost);
      controls.hidden = !view.isHost;
      for (const part of Object.values(parts)) part.update();
    },
  };
}
