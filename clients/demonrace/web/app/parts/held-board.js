// Keeps a stuck board on show when it has ended the race, until the player dismisses it.

/** @import { Part, RoomController } from "../room-controller.js" */

import { button } from "../dom.js";
import { absorbDoubleTap } from "./double-tap.js";

/** @param {RoomController} roomController @returns {Part & { isHeld: () => boolean }} */
export function heldBoard(roomController) {
  const { view } = roomController;
  /** Decided once, on getting stuck. @type {boolean | undefined} */
  let held;
  const isHeld = () => {
    if (view.me?.status === "stuck") held ??= !view.people.some((player) => player.status === "racing");
    return Boolean(held && view.board);
  };
  const dismiss = () => {
    held = false;
    roomController.refresh();
  };
  const element = button("primary", dismiss, "See results");
  element.hidden = true;
  return {
    element,
    isHeld,
    update() {
      const isNew = isHeld() && element.hidden;
      element.hidden = !isHeld();
      if (isNew) absorbDoubleTap();
    },
  };
}
