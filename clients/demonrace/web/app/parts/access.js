// Who gets in, and whether they may talk: the host's controls, which work during a race too.

/** @import { Room } from "../../protocol.js" */
/** @import { Part, RoomController } from "../room-controller.js" */

import { button, form, h, icon, write } from "../dom.js";
import { confirmThen } from "./dialog.js";
import { notify } from "./notices.js";
import { settingSwitch } from "./setting-switch.js";

/** @param {RoomController} roomController @returns {Part} */
export function accessControls(roomController) {
  const parts = [
    settingSwitch(roomController, "locked", "Lock the room", "Nobody new can join or watch."),
    settingSwitch(roomController, "chat", "Allow chat", "For players and spectators."),
    passwordControl(roomController),
  ];
  return {
    element: h("div", "stack access", ...parts.map((part) => part.element)),
    update() {
      for (const part of parts) part.update();
    },
  };
}

/** Leaves the room, but asks first if that cannot be undone. @param {RoomController} roomController */
export function confirmLeave({ view, leave }) {
  const { locked } = view.room.settings;
  // A club with organisers lets its members back past a lock or a password.
  const isGuarded = !view.room.club?.organisers.length;
  const costs = [
    view.isRacing && "Leaving resigns your race.",
    isGuarded && locked && "The room is locked, so you may not be able to come back.",
    isGuarded && !locked && view.room.has_password && "You will need the password to come back.",
  ].filter(Boolean);
  // A spectator has nothing to lose: the room lets them back in.
  if (view.me && costs.length) confirmThen("Leave the room?", [costs.join(" ")], "Leave", leave);
  else leave();
}

/** A line beside an invitation, for when the link alone will not do. @param {RoomController} roomController @returns {Part} */
export function accessNote({ view }) {
  const words = h("span");
  const element = h("p", "warning access-note", icon("lock"), words);
  return {
    element,
    update() {
      write(words, signOf(view.room));
      element.hidden = !words.textContent;
    },
  };
}

/** @param {Room} room */
function signOf({ settings, has_password }) {
  if (settings.locked) return "Locked: nobody new can join.";
  return has_password ? "Newcomers need the password." : "";
}

/** @param {RoomController} roomController @returns {Part} */
function passwordControl({ view, send }) {
  // Not masked: the host has to pass it on, and cannot read it back later.
  const input = h("input", {
    id: "setting-password",
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: "false",
    maxlength: 128,
  });
  /** @param {string | null} password */
  const choose = async (password) => {
    if (!(await send({ type: "configure", settings: { password } }))) return;
    input.value = "";
    notify(password ? "Password set" : "Password cleared");
  };
  const set = h("button", { class: "button", "aria-label": "Set password" }, "Set");
  const clear = button("", () => choose(null), "Clear");
  clear.setAttribute("aria-label", "Clear password");
  return {
    element: form(
      "field",
      () => (input.value.trim() ? choose(input.value) : input.focus()),
      h("label", { for: input.id }, "Password for newcomers"),
      h("div", "row", input, set, clear),
    ),
    update() {
      input.placeholder = view.room.has_password ? "••••••" : "None";
      clear.hidden = !view.room.has_password;
    },
  };
}
