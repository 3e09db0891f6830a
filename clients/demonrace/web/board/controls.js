/** The board's buttons, its notes on a stuck board and a slow link, and the view of the whole waste. */

/** @import { IconName } from "./art.js" */
/** @import { Board } from "./moves.js" */

import { t } from "../ui/text.ts";
import { icon } from "./art.js";
import { paint } from "./cards.js";
import { make, showWaiting } from "./dom.js";
import { cardName } from "./names.js";
import { REVEAL_MS } from "./queue.js";

/** @typedef {"undo" | "restart" | "bank" | "redeal"} Command */

const CONFIRM_MS = 3000;
/** How long Redeal and Restart take no second press, so that a double tap cannot do what cannot be undone. */
const PAUSE_MS = 500;

/** @param {Board} board @param {boolean} free @param {boolean} playable */
function stuckNote({ stuck, status, can_undo }, free, playable) {
  if (status !== "stuck" && !(stuck && status === "racing")) return "";
  const note = t("stuck");
  if (status === "stuck" || !playable || !(can_undo || free)) return note;
  return `${note} ${t(!free ? "stuck-undo" : can_undo ? "stuck-undo-restart" : "stuck-restart")}`;
}

export class Controls {
  bar = make("div", "board-controls");
  note = make("p", "board-note");
  link = make("p", "board-link");
  waste = make("div", "board-waste");
  /** @type {Partial<Record<IconName, HTMLButtonElement>>} */
  #buttons = {};
  #redeals = make("b", "board-redeals");
  /** @type {string[]} */
  #wasteCards = [];
  #confirming = 0;
  #announce;

  /** @param {((command: Command) => void) | null} run Null on a board that is only watched.
   * @param {(text: string) => void} announce */
  constructor(run, announce) {
    this.#announce = announce;
    this.note.hidden = this.link.hidden = this.waste.hidden = true;
    if (!run) {
      this.bar.append(make("span", "board-watched", `${t("redeals-left")} `, this.#redeals));
      return;
    }
    this.#add("restart", t("restart"), () => this.#confirmRestart() && run("restart"));
    this.#add("undo", t("undo"), () => run("undo"));
    this.#add("waste", t("waste"), () => this.toggleWaste()).setAttribute("aria-expanded", "false");
    this.#add("bank", t("bank-all"), () => run("bank"));
    this.#add("redeal", t("redeal"), () => run("redeal")).append(this.#redeals);
    this.waste.addEventListener("click", () => this.toggleWaste(false));
  }

  /** Press a button, as its key does. @param {Command} command */
  press(command) {
    this.#buttons[command]?.click();
  }

  /** @param {Board} board @param {boolean} free @param {number} delay How long answers take, in milliseconds.
   * @param {string[]} presses The commands that have yet to take effect. */
  draw(board, free, delay, presses) {
    const { legal, piles, redeals } = board;
    const { undo, restart, bank, redeal, waste } = this.#buttons;
    // An unlit button still takes a press, which is how the player learns why it is unlit.
    const light = (/** @type {HTMLElement | undefined} */ button, /** @type {boolean} */ on) =>
      button?.classList.toggle("ready", on && board.status === "racing");
    light(undo, board.can_undo);
    light(restart, board.seq > 0);
    light(
      bank,
      legal.some((move) => move.endsWith("-f")),
    );
    light(redeal, legal.includes("redeal"));
    light(waste, true);
    for (const button of [undo, restart, bank, redeal])
      if (button) button.disabled = board.status !== "racing";
    for (const [name, button] of Object.entries(this.#buttons)) showWaiting(button, presses, name);
    if (restart) restart.hidden = !free;
    if (waste) waste.hidden = !piles.w;
    redeal?.setAttribute(
      "aria-label",
      t(legal.includes("redeal") ? "redeal-label" : "redeal-label-not-now", { n: redeals }),
    );
    this.#redeals.textContent = ` ${redeals}`;

    const playable = Boolean(undo);
    const note = stuckNote(board, free, playable);
    if (note && note !== this.note.textContent && playable) this.#announce(note);
    this.note.textContent = note;
    this.note.hidden = !note;

    const isSlow = delay > REVEAL_MS;
    if (isSlow && this.link.hidden) this.#announce(t("slow-link"));
    if (isSlow) this.link.textContent = t("slow-link-note", { seconds: (delay / 1000).toFixed(1) });
    this.link.hidden = !isSlow;

    if (String(piles.w) !== String(this.#wasteCards)) this.toggleWaste(false);
    this.#wasteCards = piles.w ?? [];
  }

  /** @param {boolean} [open] */
  toggleWaste(open = Boolean(this.waste.hidden)) {
    if (this.#buttons.waste?.hidden !== false) return;
    this.waste.hidden = !open;
    this.#buttons.waste.setAttribute("aria-expanded", String(open));
    if (!open) return this.waste.replaceChildren();
    const cards = [...this.#wasteCards].reverse();
    const title = t(cards.length ? "waste-from-top" : "waste-is-empty");
    this.waste.replaceChildren(
      make("p", "", title),
      ...cards.map((card) => paint(make("div", "board-card"), card)),
    );
    this.#announce([title, ...cards.map(cardName)].join(", "));
  }

  /** @param {IconName} name @param {string} label @param {() => void} press */
  #add(name, label, press) {
    const button = make("button", "board-button", icon(name), make("span", "", label));
    button.type = "button";
    button.dataset.control = name;
    button.addEventListener("click", () => {
      if (button.hasAttribute("aria-disabled")) return;
      if (name === "redeal" || name === "restart") {
        button.setAttribute("aria-disabled", "true");
        setTimeout(() => button.removeAttribute("aria-disabled"), PAUSE_MS);
      }
      press();
    });
    this.#buttons[name] = button;
    return this.bar.appendChild(button);
  }

  /** A restart cannot be taken back, so it takes two presses. Tells whether this is the second. */
  #confirmRestart() {
    const label = /** @type {Element} */ (this.#buttons.restart?.lastElementChild);
    const reset = () => {
      clearTimeout(this.#confirming);
      this.#confirming = 0;
      label.textContent = t("restart");
    };
    if (this.#confirming) {
      reset();
      return true;
    }
    label.textContent = t("sure");
    this.#announce(t("press-again"));
    this.#confirming = setTimeout(reset, CONFIRM_MS);
    return false;
  }
}
