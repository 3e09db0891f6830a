/** The keys, which act only while the focus is on the board. */

/** @import { BoardController } from "./controller.js" */

import { t } from "../ui/text.ts";
import { nearest } from "./layout.js";
import { movesFrom } from "./moves.js";

/** Each key, and what it does. */
export const keys = () => [
  [t("key-arrows"), t("key-arrows-use")],
  ["N", t("key-n-use")],
  [t("key-digits"), t("key-digits-use")],
  [t("key-enter"), t("key-enter-use")],
  [t("key-space"), t("key-space-use")],
  [t("key-escape"), t("key-escape-use")],
  ["B", t("key-b-use")],
  ["D", t("key-d-use")],
  ["W", t("key-w-use")],
  ["R", t("redeal")],
  ["U", t("undo")],
];

/** @type {Record<string, number>} */
const ARROWS = { arrowleft: -1, arrowup: -1, arrowright: 1, arrowdown: 1 };

/**
 * A key's name, in lower case. A key that gives no Latin letter or digit, as under a Russian or French layout,
 * goes by its place on the keyboard.
 * @param {KeyboardEvent} event
 */
function keyName({ key, code }) {
  const [, letter, digit] = /^(?:Key(.)|Digit(.))$/.exec(code) ?? [];
  if (digit && !/^[a-z\d]$/i.test(key)) return digit;
  return (letter && !/^[\p{Script=Latin}\d]$/u.test(key) ? letter : key).toLowerCase();
}

export class Keyboard {
  /** Keys that wait, in order, behind one that needs the server's next list of moves. @type {string[]} */
  #backlog = [];
  #controller;

  /** @param {BoardController} controller */
  constructor(controller) {
    this.#controller = controller;
    controller.element.addEventListener("keydown", (event) => this.#down(event));
    // A Tab that brings the focus here goes down somewhere else.
    controller.element.addEventListener("keyup", () => controller.element.classList.add("keyed"));
  }

  /** Act on the keys that have waited, as far as can be. */
  resume() {
    while (this.#backlog.length && (this.#controller.idle || ![" ", "n"].includes(this.#backlog[0]))) {
      const key = this.#backlog.shift();
      if (key && this.#controller.open) this.#action(key)?.();
    }
  }

  /** @param {KeyboardEvent} event */
  #down(event) {
    const chord = event.ctrlKey || event.metaKey;
    const typed = keyName(event);
    if (event.altKey || (chord && typed !== "z") || !this.#controller.open) return;
    const key = chord ? "u" : typed;
    if (event.target instanceof HTMLButtonElement && [" ", "enter"].includes(key)) return;
    if (!this.#action(key)) return;
    event.preventDefault();
    if (event.repeat && !(key in ARROWS)) return;
    this.#controller.element.classList.add("keyed");
    this.#backlog.push(key);
    this.resume();
  }

  /** @param {string} key @returns {(() => void) | undefined} */
  #action(key) {
    const controller = this.#controller;
    const { slots, choices, controls, view } = controller;
    const pile = slots.current;
    if (key in ARROWS) return () => (choices.length ? controller.nextChoice(ARROWS[key]) : this.#step(key));
    if (/^[1-9]$/.test(key)) return () => this.#go(`t${key}`);
    if (choices.length && [" ", "enter"].includes(key)) return () => controller.confirm(choices[0]);
    const moves = () => (controller.frozen ? [] : movesFrom(view.legal, view.piles, pile));
    // A redeal has a key of its own, so that no run of presses spends one.
    const tap = () => (pile === "s" ? controller.ask("draw") : controller.tap(controller.topOf(pile)));
    return {
      enter: tap,
      " ": () => (moves().length ? controller.choose(moves(), true) : tap()),
      escape: () => {
        controller.pointer?.cancel();
        controls.toggleWaste(false);
        this.#go(choices[0]?.from ?? pile);
      },
      n: () => this.#findMove(),
      b: () => controls.press("bank"),
      d: () => view.piles.s && controller.ask("draw"),
      w: () => controls.toggleWaste(),
      r: () => controls.press("redeal"),
      u: () => controls.press("undo"),
    }[key];
  }

  #findMove() {
    const { view, slots, play, frozen } = this.#controller;
    if (frozen) return;
    this.#go(this.#round(1).find((pile) => movesFrom(view.legal, view.piles, pile).length) ?? slots.current);
    play.miss();
  }

  /** @param {string} pile */
  #go(pile) {
    this.#controller.choose([]);
    this.#controller.slots.focus(pile);
  }

  /** The other piles, going round from the present one. @param {number} direction */
  #round(direction) {
    const names = Object.keys(this.#controller.layout.piles);
    if (direction < 0) names.reverse();
    const here = names.indexOf(this.#controller.slots.current);
    return [...names.slice(here + 1), ...names.slice(0, here)];
  }

  /** @param {string} key */
  #step(key) {
    const { layout, slots } = this.#controller;
    const direction = ARROWS[key];
    const others = this.#round(direction);
    if (key === "arrowleft" || key === "arrowright") return slots.focus(others[0]);
    const { x, y, w, h } = layout.piles[slots.current].box;
    const beyond = others.filter((pile) => {
      const { box } = layout.piles[pile];
      return direction > 0 ? box.y >= y + h : box.y + box.h <= y;
    });
    const edge = { x: x + w / 2, y: direction > 0 ? y + h : y };
    const inLine = beyond.filter((pile) => Math.abs(layout.piles[pile].box.x - x) < w / 2);
    slots.focus(nearest(layout, edge, Infinity, inLine.length ? inLine : beyond) ?? slots.current);
  }
}
