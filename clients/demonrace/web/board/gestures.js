/**
 * Tells taps, long presses and drags apart: a state machine with no DOM and no clock.
 *
 *   state      another finger   moved far, or out and back   held          lifted
 *   pressed    shared           dragging                     offer, held   tap
 *   shared     shared           pinching, for every finger   -             tap, after the fingers before it
 *   pinching   -                -                            -             nothing
 *   held       -                dragging                     -             nothing
 *   dragging   -                dragging                     -             drop
 *
 * Only `pressed` and `shared` end in a tap, and no other state leads back to them.
 */

/** @import { Point } from "./layout.js" */
/** @import { CardSpot } from "./moves.js" */

import { HIDDEN } from "./moves.js";

/**
 * @typedef {object} Press
 * @property {number} id The pointer's.
 * @property {Point} start
 * @property {CardSpot | undefined} spot There is none between the piles.
 * @property {number} reach How far a hurried tap may smear.
 * @property {boolean} showsNext Whether the card beneath can be seen.
 * @typedef {object} Actions
 * @property {(spot: CardSpot) => void} tap
 * @property {(spot: CardSpot) => boolean} offer Tells whether the card is now picked up.
 * @property {(dragged: (CardSpot & { by: Point }) | null) => void} drag
 * @property {(dragged: CardSpot & { by: Point }) => void} drop
 */

export const LONG_PRESS_MS = 420;
const SLOP_PX = 8;
/** A second tap on one place this soon is half of a double tap, and not meant for the card beneath. */
const DOUBLE_TAP_MS = 350;
/** The same, where the card beneath has to turn over and be read first. */
const BLIND_DOUBLE_TAP_MS = 450;

/** @param {Point} a @param {Point} b */
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @param {CardSpot} spot */
const isMovable = ({ pile, card }) => Boolean(card) && card !== HIDDEN && pile[0] !== "f";

export class Gestures {
  /** In the order that the fingers came down.
   * @type {(Press & { state: "pressed" | "shared" | "pinching" | "held" | "dragging", at: Point, farthest: number })[]} */
  #presses = [];
  #lastTap = { x: 0, y: 0, pile: "", until: -Infinity };
  #act;

  /** @param {Actions} actions */
  constructor(actions) {
    this.#act = actions;
  }

  get active() {
    return this.#presses.length > 0;
  }

  /** Tells whether a finger that is coming down may press: a second thumb may, but not during a drag. */
  makeWay() {
    return this.#presses.every(({ state }) => state === "pressed" || state === "shared");
  }

  /** @param {Press} press */
  down(press) {
    this.#presses.push({ ...press, state: "pressed", at: press.start, farthest: 0 });
    if (this.#presses.length === 1) return;
    for (const each of this.#presses) each.state = "shared";
    this.#act.drag(null);
  }

  /** @param {number} id @param {Point} point */
  move(id, point) {
    const press = this.#presses.find((each) => each.id === id);
    if (!press || press.state === "pinching") return;
    const distance = apart(point, press.start);
    press.at = point;
    press.farthest = Math.max(press.farthest, distance);
    if (press.state === "shared") {
      if (distance >= SLOP_PX * 1.5) for (const each of this.#presses) each.state = "pinching";
      return;
    }
    // A hurried tap smears one way only.
    if (distance >= press.reach || press.farthest - distance >= SLOP_PX) {
      press.state = "dragging";
      // Two taps with a drag between them are no double tap.
      this.#lastTap.until = -Infinity;
    }
    if (press.state === "dragging" || distance >= SLOP_PX) this.#act.drag(dragOf(press));
  }

  /** `LONG_PRESS_MS` have passed since the last `down`. A slow tap on the stock is still a tap. */
  hold() {
    const [press] = this.#presses;
    if (press?.state !== "pressed" || !press.spot || press.spot.pile === "s") return;
    press.state = "held";
    this.#act.drag(null);
    if (!this.#act.offer(press.spot)) this.#presses = [];
  }

  /** @param {number} id @param {Point} point @param {number} time */
  up(id, point, time) {
    this.move(id, point);
    const index = this.#presses.findIndex((each) => each.id === id);
    const press = this.#presses[index];
    if (!press) return;
    const dropped = press.state === "dragging" && dragOf(press);
    if (dropped) this.#act.drop(dropped);
    if (press.state === "pressed" || press.state === "shared") {
      for (const each of this.#presses.splice(0, index + 1)) this.#tap(each, time);
      this.#act.drag(null);
    } else this.cancel(id);
  }

  /** @param {number} [id] Without one, every finger is forgotten. */
  cancel(id) {
    const left = this.#presses.filter((each) => each.id !== (id ?? each.id));
    if (left.length === this.#presses.length) return;
    this.#presses = left;
    this.#act.drag(null);
  }

  /** @param {Press} press @param {number} time */
  #tap({ spot, start, showsNext }, time) {
    if (!spot) return;
    const last = this.#lastTap;
    const isStock = spot.pile === "s";
    const isRepeat = time < last.until && (isStock ? last.pile === "s" : apart(start, last) < SLOP_PX * 1.5);
    if (isStock || !isRepeat)
      this.#lastTap = {
        ...start,
        pile: spot.pile,
        until: time + (showsNext ? DOUBLE_TAP_MS : BLIND_DOUBLE_TAP_MS),
      };
    // Quick draws are meant, but a redeal takes a tap that follows a pause.
    if (!isRepeat || (isStock && spot.card)) this.#act.tap(spot);
  }
}

/** @param {Press & { at: Point }} press */
const dragOf = ({ spot, start, at }) =>
  spot && isMovable(spot) ? { ...spot, by: { x: at.x - start.x, y: at.y - start.y } } : null;
