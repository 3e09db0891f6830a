// What fixes an open race's deal: its commitment, and once the race has closed, its seed.

/** @import { Part } from "../room-controller.js" */
/** @import { OpenPage } from "./screen.js" */

import { h, panel } from "../dom.js";
import { redraw } from "./redraw.js";

/** @param {OpenPage} page @returns {Part} */
export function dealPanel(page) {
  const body = h("div", "stack");
  return {
    element: panel("stack", "The deal", body),
    update() {
      const { seed, commitment, undo } = page.race;
      const sealed = "It is the same for everyone, and can be won. Its seed is shown when the race closes.";
      redraw(
        body,
        seed
          ? h("p", "seed", "Seed ", h("code", {}, seed))
          : h("p", "reasons", sealed, undo === "free" && " Undo is free."),
        h("p", "proof", h("span", {}, "Commitment ", h("code", {}, commitment))),
      );
    },
  };
}
