// What a lobby shows of its room's past: a club's season, and the ways to the rest.

/** @import { Part, RoomController } from "../room-controller.js" */

import { clubLink } from "../address.js";
import { button, h, icon } from "../dom.js";
import { leaderboardPanel } from "./leaderboard.js";
import { openManagement } from "./management.js";
import { openRacesPanel } from "./open-races.js";
import { openPastRaces } from "./past-races.js";
import { seasonPanel } from "./season.js";

/** @param {RoomController} roomController @param {string} name @returns {Part} */
export function clubButtons(roomController, name) {
  const manage = button("", () => openManagement(roomController), "Manage club");
  // In a tab of its own, or the player would miss the next race.
  const page = h("a", { class: "button", href: clubLink(name), target: "_blank" }, "Club’s page");
  const past = button("", () => openPastRaces(roomController), "Past races");
  return {
    element: h("div", "row club-buttons", manage, past, page),
    update() {
      manage.hidden = !roomController.view.isOrganiser;
    },
  };
}

/** It is hidden while the results on show are the room's whole past. @param {RoomController} roomController @returns {Part} */
export function pastRacesButton(roomController) {
  const { view } = roomController;
  const element = button("", () => openPastRaces(roomController), icon("trophy"), "Past races");
  return {
    element,
    update() {
      element.hidden = !view.room.last_record || (view.room.race < 2 && Boolean(view.results));
    },
  };
}

/** @param {RoomController} roomController @param {string} name @returns {Part} */
export function roomOpenRaces({ session, ask }, name) {
  const { element, load } = openRacesPanel(ask, name);
  let wasOnline = false;
  return {
    element,
    update() {
      if (session.online && !wasOnline) load();
      wasOnline = session.online;
    },
  };
}

/** @param {RoomController} roomController @param {string} name @returns {Part} */
export function roomSeason(roomController, name) {
  return keptCurrent(roomController, seasonPanel(roomController.ask, name, roomController.view.person));
}

/** @param {RoomController} roomController @param {string} name @returns {Part} */
export function roomLeaderboard(roomController, name) {
  const { view, session, ask } = roomController;
  const { game, relaxed } = view.room.settings;
  const first = { game, offered: session.welcome?.games ?? [], isRelaxed: relaxed };
  return keptCurrent(roomController, leaderboardPanel(ask, name, view.person, first));
}

/**
 * Loads a table again after a cut, a correction or a new name.
 * @param {RoomController} roomController @param {{ element: HTMLElement, load: () => unknown }} table
 * @returns {Part}
 */
function keptCurrent({ view, session }, { element, load }) {
  let askedFor = "";
  /** @type {Map<string, string>} */
  const names = new Map();
  return {
    element,
    update() {
      const { club, title, has_password, players } = view.room;
      const state = session.online ? `${club?.corrections} ${title} ${has_password}` : "";
      const isRenamed = players.some(({ player, name }) => (names.get(player) ?? name) !== name);
      for (const { player, name } of players) names.set(player, name);
      if (state && (isRenamed || state !== askedFor)) load();
      askedFor = state;
    },
  };
}
