/** One racer's board in one race: what is shown, what is picked up, and what the pointer and the keys can do. */

/** @import { GameLayout, Point } from "./layout.js" */
/** @import { Board, CardSpot, Spot, Transfer } from "./moves.js" */
/** @import { Command } from "./queue.js" */
/** @import { Options } from "./widget.js" */

import { t } from "../ui/text.ts";
import { Cards } from "./cards.js";
import { Controls } from "./controls.js";
import { make, place, showWaiting } from "./dom.js";
import { Keyboard } from "./keyboard.js";
import { layOut } from "./layout.js";
import {
  asTarget,
  banks,
  HIDDEN,
  isThere,
  landing,
  movesFrom,
  movesOf,
  readTransfer,
  written,
} from "./moves.js";
import { transferName } from "./names.js";
import { PileSlots } from "./pile-slots.js";
import { Play } from "./play.js";
import { Pointer } from "./pointer.js";

/** The card width from which a face has room for all its pips. */
const LARGE_PX = 70;
/** The card width below which the captions do not fit. */
const TINY_PX = 28;

export class BoardController {
  element = make("div", "board");
  /** The moves on offer for a card that is picked up; the keys would play the first. @type {Transfer[]} */
  choices = [];
  /** A card that is picked up while moves are under way, so that its own are not yet known. @type {CardSpot | null} */
  #picked = null;
  /** @type {(CardSpot & { by: Point }) | null} */
  #dragged = null;
  /** A move that is shown until the next is asked for. A tap on its card or its target plays it. @type {Transfer | null} */
  #pointed = null;
  #isPickedSlowly = false;
  #cards = new Cards();
  #size = { width: 0, height: 0 };
  #keyboard;
  #playable;
  #announce;

  /** @param {GameLayout} game @param {Board} board @param {Options} options */
  constructor(game, board, options) {
    const { send, announce = () => {} } = options;
    this.game = game;
    this.#playable = Boolean(send);
    this.#announce = announce;
    this.play = new Play(game, board, options, {
      changed: () => {
        this.#refresh();
        options.changed?.();
      },
      played: (detail) => this.element.dispatchEvent(new CustomEvent("played", { detail, bubbles: true })),
      shake: (spot) => this.#cards.shake(spot),
      light: (spot) => this.#cards.light(spot),
    });
    this.view = this.play.queue.forecast();
    this.layout = layOut(game, board.piles, 0, 0, this.#playable);
    this.slots = new PileSlots(game, board.piles, board.base, this.#playable);
    this.controls = new Controls(send ? (command) => this.ask(command) : null, announce);
    const { bar, note, link, waste } = this.controls;
    this.element.append(
      this.slots.element,
      bar,
      this.#cards.element,
      link,
      note,
      this.play.freeze.element,
      waste,
    );
    // As an application, the board gets the arrow keys that a screen reader would keep for itself.
    this.element.setAttribute("role", send ? "application" : "group");
    this.element.setAttribute("aria-label", t("card-table"));
    if (send) {
      this.pointer = new Pointer(this);
      this.#keyboard = new Keyboard(this);
    }
  }

  get board() {
    return this.play.queue.board;
  }

  get open() {
    return this.#playable && this.board.status === "racing";
  }

  get idle() {
    return this.play.queue.idle;
  }

  get frozen() {
    return this.play.freeze.active;
  }

  /** @param {number} width @param {number} height */
  resize(width, height) {
    if (width === this.#size.width && height === this.#size.height) return;
    this.#size = { width, height };
    // Cards jump to a new size, so they jump to their new places too. Reading a width applies the styles.
    this.element.classList.add("still");
    this.#draw();
    void this.element.offsetWidth;
    this.element.classList.remove("still");
  }

  close() {
    this.play.close();
    this.element.remove();
  }

  /** A place with the card that is shown there, which is "" if there is none.
   * @param {string} pile @param {number} index @returns {CardSpot} */
  spot(pile, index) {
    return { pile, index, card: this.view.piles[pile][index] ?? "" };
  }

  /** @param {string} pile */
  topOf(pile) {
    return this.spot(pile, this.view.piles[pile].length - 1);
  }

  /** The legal moves of exactly the cards from a spot up. @param {Spot} spot */
  dropsOf({ pile, index }) {
    const { legal, piles } = this.view;
    return movesFrom(legal, piles, pile).filter(({ count }) => count === piles[pile].length - index);
  }

  /** @param {import("./queue.js").Ask} ask */
  ask(ask) {
    this.choices = [];
    this.#picked = this.#dragged = this.#pointed = null;
    this.play.ask(ask);
  }

  /** @param {CardSpot} spot */
  tap(spot) {
    const { pile, card } = spot;
    const choice = this.choices.find(({ to }) => to === asTarget(pile));
    const picked = this.#picked;
    const pointed = picked || this.choices.length ? null : this.#pointed;
    if (choice) this.confirm(choice);
    else if (pointed && [pointed.from, pointed.to].includes(asTarget(pile))) this.confirm(pointed);
    else if (picked && picked.pile !== pile && "tf".includes(pile[0]))
      this.ask({ ...picked, to: asTarget(pile) });
    else if (picked || this.choices.length) this.choose([]);
    else if (pile === "s") this.ask(card ? "draw" : "redeal");
    else if (pile[0] === "f" && this.play.queue.target === "f") this.play.queue.target = "";
    else if (pile[0] === "f" || !card) this.#missAt(spot);
    else if (card !== HIDDEN) this.ask(spot);
  }

  /** Pick a card up and light its targets. Tells whether it may have any.
   * @param {CardSpot} spot @param {boolean} isSlow A long press is too slow for trying every card, so it is no miss. */
  offer(spot, isSlow) {
    const { legal, piles } = this.view;
    if (this.frozen || spot.card === HIDDEN || (spot.card && !isThere(spot, piles))) return false;
    this.choices = this.idle ? movesOf(legal, piles, spot) : [];
    this.#picked = !this.idle && spot.card && spot.pile[0] !== "f" ? spot : null;
    this.#draw();
    if (!this.choices.length && !isSlow) this.#missAt(spot);
    else if (!this.choices.length && this.idle && spot.card && spot.pile[0] !== "f") this.play.explain(spot);
    this.#isPickedSlowly = isSlow;
    return Boolean(this.#picked || this.choices.length);
  }

  /** @param {Transfer[]} choices @param {boolean} follow Whether the focus goes to the first one's target. */
  choose(choices, follow = false) {
    this.choices = choices;
    this.#picked = null;
    this.#draw();
    if (!follow) return;
    this.slots.focus(landing(choices[0], this.view.piles));
    this.#announce(`${transferName(choices[0], this.view.piles, this.game.noun)}?`);
  }

  /** @param {number} direction 1 or -1. */
  nextChoice(direction) {
    this.choose([...this.choices.slice(direction), ...this.choices.slice(0, direction)], true);
  }

  /** @param {Transfer} choice */
  confirm(choice) {
    this.slots.focus(choice.from);
    this.ask({ ...this.#source(choice), to: choice.to });
  }

  /** @param {string} move */
  point(move) {
    this.#pointed = readTransfer(move);
    this.choose([]);
  }

  /** @param {string} move A legal one, as the server writes it. */
  playMove(move) {
    const transfer = readTransfer(move);
    this.ask(transfer ? { ...this.#source(transfer), to: transfer.to } : /** @type {Command} */ (move));
  }

  /** @param {(CardSpot & { by: Point }) | null} dragged */
  drag(dragged) {
    const before = this.#dragged;
    this.#dragged = dragged && !this.frozen && isThere(dragged, this.view.piles) ? dragged : null;
    if (this.#dragged && !before) this.#cards.raise(this.#dragged);
    if (this.#dragged || before) this.choose([]);
  }

  /** @param {CardSpot} spot @param {string | undefined} to With none, the card goes back. */
  drop({ pile, index, card }, to) {
    const spot = { pile, index, card };
    if (!this.#dragged) return;
    if (to) this.ask({ ...spot, to });
    // A drag lights a card's targets, so it would be a free way to try every card.
    else if (!movesOf(this.view.legal, this.view.piles, spot).length) this.#missAt(spot);
  }

  /** While moves are under way, what looks like a miss may only be ahead of them. @param {CardSpot} spot */
  #missAt(spot) {
    if (this.idle) this.play.miss(spot.card && spot.pile[0] !== "f" ? spot : undefined);
  }

  /** @param {Transfer} transfer */
  #source({ from, count }) {
    return this.spot(from, this.view.piles[from].length - count);
  }

  #refresh() {
    const { queue, free } = this.play;
    this.view = queue.forecast();
    const { piles, legal } = this.view;
    const usable = this.open && !this.frozen;
    if (!usable || (this.#dragged && !isThere(this.#dragged, piles))) this.#dragged = null;
    if (!usable || (this.#picked && !isThere(this.#picked, piles))) this.#picked = null;
    this.choices = this.choices.filter((choice) => usable && legal.includes(written(choice)));
    this.controls.draw(this.board, free, queue.delay, queue.presses);
    if (piles.s) showWaiting(this.slots.piles.s, queue.presses, "draw", "redeal");
    this.#draw();
    if (this.#picked && this.idle) this.offer(this.#picked, this.#isPickedSlowly);
    this.#keyboard?.resume();
  }

  #draw() {
    const { element, board } = this;
    const choices = this.#pointed && !this.choices.length ? [this.#pointed] : this.choices;
    const { piles, legal, waiting, banking } = this.view;
    const dragged = this.#dragged;
    element.dataset.seq = String(board.seq);
    element.dataset.played = String(this.play.queue.seq);
    element.dataset.idle = String(this.idle);
    element.dataset.legal = legal.join(" ");
    element.dataset.choice = choices.length ? written(choices[0]) : "";
    element.classList.toggle("open", this.open);
    if (!this.#size.width || !this.#size.height) return;
    const layout = layOut(this.game, piles, this.#size.width, this.#size.height, this.#playable);
    this.layout = layout;
    element.style.setProperty("--card-w", `${layout.w}px`);
    element.classList.toggle("large", layout.w >= LARGE_PX);
    element.classList.toggle("tiny", layout.w < TINY_PX);
    place(this.controls.bar, layout.controls);
    const targets = (dragged ? this.dropsOf(dragged) : choices).map((transfer) => landing(transfer, piles));
    this.slots.draw(piles, layout, targets);
    const leaving = banking ? banks(piles, board.base) : choices.slice(0, 1);
    const lifted = [...waiting, ...leaving.map((transfer) => this.#source(transfer))];
    this.#cards.draw(piles, layout, this.#picked ? [...lifted, this.#picked] : lifted, dragged);
  }
}
