// What a lobby shows of its room's past: a club's season, and the ways to the rest.

/** @import { Part, RoomController } from "../room-controller.js" */

import { clubLink } from "../address.js";
import { button, h, icon } from "../dom.js";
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
export function roomSeason({ view, session, ask }, name) {
  const { element, load } = seasonPanel(ask, name, view.person);
  let askedFor = "";
  return {
    element,
    update() {
      const state = session.online ? `${view.seasonEdits} ${view.room.title} ${view.room.has_password}` : "";
      if (state && state !== askedFor) load();
      askedFor = state;
    },
  };
}
