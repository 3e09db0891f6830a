/** What lies under the cards: a place for each pile, which takes the focus and bears its name, and the captions. */

/** @import { GameLayout, Layout } from "./layout.js" */
/** @import { Piles } from "./moves.js" */

import { t } from "../ui/text.ts";
import { foundationMark, icon } from "./art.js";
import { make, place } from "./dom.js";
import { CAPTION } from "./layout.js";
import { suitOfFoundation } from "./moves.js";
import { capitalised, pileLabel, pileName, rankName } from "./names.js";

export class PileSlots {
  element = make("div", "board-slots");
  /** @type {Record<string, HTMLElement>} */
  piles = {};
  /** @type {Record<string, HTMLElement>} */
  #counts = {};
  /** @type {Piles} */
  #named = {};
  #sections;
  #base;
  #noun;

  /** @param {GameLayout} game @param {Piles} piles @param {string} base @param {boolean} playable */
  constructor({ noun, captions, counted }, piles, base, playable) {
    this.#base = base;
    this.#noun = noun;
    this.#sections = captions.map((rule) => make("div", "board-section", make("span", "", t(rule))));
    this.#sections
      .at(-1)
      ?.append(make("b", "board-base", t("base-rank", { rank: capitalised(rankName(base)) })));
    for (const pile of counted) this.#counts[pile] = make("div", "board-count");
    for (const pile of Object.keys(piles)) {
      const slot = make("div", "board-slot");
      if (pile[0] === "f") slot.append(foundationMark(base, suitOfFoundation(pile, piles)));
      if (pile === "s") slot.append(icon("redeal"));
      const element = make("div", "board-pile", slot);
      this.piles[pile] = element;
      element.dataset.pile = pile;
      element.setAttribute("role", playable ? "button" : "img");
      if (playable) element.tabIndex = pile === "t1" ? 0 : -1;
    }
    this.element.append(...this.#sections, ...Object.values(this.piles), ...Object.values(this.#counts));
  }

  /** The pile that the keys act on. */
  get current() {
    return Object.keys(this.piles).find((pile) => this.piles[pile].tabIndex === 0) ?? "t1";
  }

  /** @param {string} pile */
  focus(pile) {
    for (const [name, element] of Object.entries(this.piles)) element.tabIndex = name === pile ? 0 : -1;
    this.piles[pile].focus({ preventScroll: true });
  }

  /** @param {Piles} piles @param {Layout} layout @param {string[]} targets */
  draw(piles, layout, targets) {
    for (const [index, section] of this.#sections.entries()) place(section, layout.sections[index]);
    for (const [pile, element] of Object.entries(this.piles)) {
      place(element, layout.piles[pile].box);
      // Naming a pile takes longer than drawing it.
      if (piles[pile] !== this.#named[pile])
        element.setAttribute("aria-label", pileLabel(pile, piles, this.#base, this.#noun));
      element.classList.toggle("target", targets.includes(pile));
    }
    this.#named = piles;
    for (const [pile, count] of Object.entries(this.#counts)) {
      const { x, y, w } = layout.piles[pile].box;
      place(count, { x: x + w - layout.w, y: y + layout.h, w: layout.w, h: CAPTION });
      count.replaceChildren(
        make("span", "", `${capitalised(pileName(pile, piles, this.#noun))} `),
        make("b", "", String(piles[pile].length)),
      );
    }
  }
}
