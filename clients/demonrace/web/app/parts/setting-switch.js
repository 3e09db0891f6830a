// The host's switch for one of the room's settings.

/** @import { Part, RoomController } from "../room-controller.js" */

import { h } from "../dom.js";

/**
 * @param {RoomController} roomController
 * @param {"locked" | "chat" | "relaxed"} key
 * @param {string} label
 * @param {string} hint
 * @returns {Part}
 */
export function settingSwitch({ view, send }, key, label, hint) {
  const input = h("input", { type: "checkbox", role: "switch" });
  let unanswered = 0;
  const update = () => {
    if (!unanswered) input.checked = Boolean(view.room.settings[key]);
  };
  input.addEventListener("change", async () => {
    unanswered += 1;
    await send({ type: "configure", settings: { [key]: input.checked } });
    unanswered -= 1;
    update();
  });
  return { element: switchRow(label, hint, input), update };
}

/** @param {string} label @param {string} hint @param {HTMLInputElement} input */
export function switchRow(label, hint, input) {
  return h("label", "switch", h("span", {}, h("b", {}, label), h("small", {}, hint)), input);
}
