// What the host can do about one person, and the lists of spectators and removed people that only the host sees.

/** @import { Part, RoomController } from "../room-controller.js" */

/** @typedef {{ player: string, name: string }} Person */

import { confirmOrganiser } from "../club/members.js";
import { button, h, iconButton, isolated, rowsByPlayer, write } from "../dom.js";
import { openAssignments } from "./assignments.js";
import { avatar, showInitial } from "./avatar.js";
import { confirmThen, openDialog } from "./dialog.js";

/** A button that opens the host's choices for someone. @param {RoomController} roomController @param {() => Person} who */
export function manageButton(roomController, who) {
  const element = iconButton("more", "Manage", () => openChoices(roomController, who()));
  return { element, update: () => element.setAttribute("aria-label", `Manage ${who().name}`) };
}

/** @param {RoomController} roomController @param {Person} person */
function openChoices(roomController, { player, name }) {
  const { view, send } = roomController;
  const seat = view.find(player);
  const muted = !view.isMuted(player);
  const mute = () => send({ type: "mute", player, muted });
  const promote = () =>
    confirmThen(
      "Hand over the room?",
      [isolated(name), " will be the host instead of you."],
      "Make host",
      () => send({ type: "promote", player }),
    );
  const { club } = view.room;
  const consequences = [
    isolated(name),
    view.room.phase === "racing" && seat?.status === "racing" ? " will be resigned from this race, and" : "",
    ` cannot join, watch or chat until the ${view.keeper} readmits them.`,
    " In another browser they would count as someone new, whom only a lock or a password keeps out.",
  ];
  const remove = () =>
    confirmThen(`Remove from the ${club ? "club" : "room"}?`, consequences, "Remove", () =>
      send({ type: "kick", player }),
    );
  /** @param {string} label @param {() => unknown} act */
  const choice = (label, act) => {
    const choose = () => {
      dialog.close();
      act();
    };
    return button("", choose, label);
  };
  const dialog = openDialog(
    name,
    !view.isProtected(player) && choice(muted ? "Mute in chat" : "Unmute", mute),
    !club && seat?.online && choice("Make host", promote),
    club &&
      !club.organisers.includes(player) &&
      choice("Make organiser", () => confirmOrganiser(name, () => send({ type: "appoint", player }))),
    seat &&
      view.room.phase === "lobby" &&
      choice("Teams and handicaps", () => openAssignments(roomController)),
    !view.isProtected(player) && choice("Remove", remove),
  );
}

/** @param {RoomController} roomController @returns {Part} */
export function otherPeople(roomController) {
  const { view, session, send } = roomController;
  const spectators = peopleList("Spectators", (who) => {
    const manage = manageButton(roomController, who);
    const note = h("span", "chip");
    return {
      element: h("span", "row", note, manage.element),
      update() {
        const isMe = who().player === view.person;
        write(note, isMe ? "You" : view.isMuted(who().player) ? "Muted" : "");
        manage.element.hidden = isMe;
        manage.update();
      },
    };
  });
  const removed = peopleList("Removed", (who) => {
    const readmit = async () => (await send({ type: "readmit", player: who().player })) && look();
    const element = button("", readmit, "Readmit");
    return { element, update: () => element.setAttribute("aria-label", `Readmit ${who().name}`) };
  });
  const element = h("div", {}, spectators.element, removed.element);
  const look = async () => {
    const people = await session.ask({ type: "people" }).catch(() => undefined);
    if (people?.type !== "people") return;
    spectators.show(people.spectators);
    removed.show(people.removed);
  };
  let askedFor = "";
  return {
    element,
    update() {
      element.hidden = !view.isHost;
      const { players, muted, spectators: watching } = view.room;
      // The room only counts its spectators, so we ask who they are when a count changes or one speaks.
      const line = view.chat.at(-1);
      const speaker = line && !view.find(line.player) ? line.name : "";
      const state = view.isHost && session.online ? `${players.length} ${watching} ${muted} ${speaker}` : "";
      if (state && state !== askedFor) look();
      askedFor = state;
    },
  };
}

/** @param {string} title @param {(who: () => Person) => Part} makeControl */
function peopleList(title, makeControl) {
  const list = h("ul", { class: "roster", tabindex: 0, "aria-label": title });
  const element = h("div", { class: "other-people", hidden: true }, h("h3", "eyebrow", title), list);
  const showRows = rowsByPlayer(list, (/** @type {Person} */ person) => {
    const [badge, name, control] = [avatar(person), isolated(""), makeControl(() => person)];
    return {
      element: h("li", {}, badge, h("span", "who", name), control.element),
      update(latest) {
        person = latest;
        showInitial(badge, person.name);
        write(name, person.name);
        control.update();
      },
    };
  });
  return {
    element,
    /** @param {Person[]} people */
    show(people) {
      element.hidden = !people.length;
      showRows(people);
    },
  };
}
