/** Counts a player's misses, and shows the freeze that too many of them bring. */

import { t } from "../ui/text.ts";
import { make } from "./dom.js";
import { Misses } from "./misses.js";

/**
 * @typedef {object} MissStore Where the count is kept, so that it outlasts the page.
 * @property {() => number} now A clock that outlasts the page too.
 * @property {() => Partial<Misses>} load
 * @property {(misses: Misses) => void} save
 */

export class Freeze {
  #left = make("strong", "");
  #advice = t("freeze-advice");
  element = make("p", "board-freeze", this.#left, this.#advice);
  #timer = 0;
  #misses;
  #store;
  #announce;

  /** @param {MissStore | undefined} store With none, misses are free. @param {(text: string) => void} announce */
  constructor(store, announce) {
    this.#store = store;
    this.#announce = announce;
    this.#misses = new Misses(store?.load());
    this.element.hidden = true;
    this.#draw();
  }

  get active() {
    return !this.element.hidden;
  }

  /** The time until the last freeze ends, which is below 0 once it has. */
  get left() {
    return this.#store ? this.#misses.frozenUntil - this.#store.now() : -Infinity;
  }

  /** @param {number} ago How long ago the player made it. */
  miss(ago) {
    this.#change((now) => this.#misses.miss(now - ago));
    this.#draw();
  }

  /** @param {number} score @param {number} ago */
  progress(score, ago) {
    if (score > this.#misses.best) this.#change((now) => this.#misses.progress(score, now - ago));
  }

  close() {
    clearTimeout(this.#timer);
  }

  /** @param {(now: number) => void} change */
  #change(change) {
    if (!this.#store) return;
    change(this.#store.now());
    this.#store.save(this.#misses);
  }

  #draw() {
    const ms = Math.max(0, this.left);
    const seconds = Math.ceil(ms / 1000);
    const words = t("frozen", { n: seconds });
    if (ms > 0 && !this.active) this.#announce(`${t("sentence", { words })} ${this.#advice}`);
    if (ms <= 0 && this.active) this.#announce(t("thawed"));
    this.element.hidden = ms <= 0;
    this.#left.textContent = words;
    clearTimeout(this.#timer);
    if (ms > 0) this.#timer = setTimeout(() => this.#draw(), Math.ceil(ms - (seconds - 1) * 1000));
  }
}
