// A few words at a time on how to play, in someone's first race.

/** @import { View } from "../net/view.js" */
/** @import { Part } from "../room-controller.js" */

import { h, write } from "../dom.js";
import { recall, remember } from "../saved.js";

const MOVES_PER_TIP = 3;
const MISSES = "Look before you tap. Taps that play nothing freeze the table.";

/** @param {View} view @param {HTMLElement} board Where the `played` events come from. @returns {Part} */
export function tips(view, board) {
  const element = h("p", { class: "race-tip", role: "status", hidden: true });
  if (recall("tips")) return { element, update() {} };
  const { relaxed } = view.room.settings;
  let hasMissed = false;
  /** The move that the player began at, since aces go up by themselves before that. @type {number | undefined} */
  let first;

  const update = () => {
    const all = [
      "Tap a card to play it. Build each suit up on the foundations to win.",
      view.board?.piles.s ? "No move left? Tap the stock to draw." : "No move left? Tap Redeal.",
      relaxed ? "Bank all sends up every card that can go." : MISSES,
    ];
    const seq = view.board?.seq ?? 0;
    const tip = all[Math.floor((seq - (first ?? seq)) / MOVES_PER_TIP)];
    element.hidden = !tip || !view.board || !view.isRacing;
    write(element, element.hidden ? "" : hasMissed ? MISSES : tip);
    if (!tip && !recall("tips")) remember("tips", "seen");
  };
  const begin = () => {
    first ??= view.board?.seq;
  };
  for (const type of ["pointerdown", "keydown"]) board.addEventListener(type, begin, true);
  board.addEventListener("played", (event) => {
    hasMissed = !relaxed && /** @type {CustomEvent} */ (event).detail === "miss";
    update();
  });
  return { element, update };
}
