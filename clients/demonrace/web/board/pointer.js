/** Mouse, pen and touch: finds what they point at. It goes by where cards are headed, not where they are. */

/** @import { Point } from "./layout.js" */
/** @import { CardSpot } from "./moves.js" */
/** @import { BoardController } from "./controller.js" */

import { Gestures, LONG_PRESS_MS } from "./gestures.js";
import { nearest } from "./layout.js";
import { asTarget, HIDDEN, landing } from "./moves.js";

export class Pointer {
  #timer = 0;
  #controller;
  #gestures;

  /** @param {BoardController} controller */
  constructor(controller) {
    this.#controller = controller;
    const gestures = new Gestures({
      tap: (spot) => controller.tap(spot),
      offer: (spot) => controller.offer(spot, true),
      drag: (dragged) => controller.drag(dragged),
      drop: (dragged) => controller.drop(dragged, this.#dropTarget(dragged)),
    });
    this.#gestures = gestures;
    const root = controller.element;
    root.addEventListener("pointerdown", (event) => this.#down(event));
    root.addEventListener("pointermove", (event) => gestures.move(event.pointerId, this.#point(event)));
    root.addEventListener("pointerup", (event) =>
      gestures.up(event.pointerId, this.#point(event), event.timeStamp),
    );
    root.addEventListener("lostpointercapture", (event) => gestures.cancel(event.pointerId));
    root.addEventListener("contextmenu", (event) => event.preventDefault());
    // Left alone, a press on a card would take the focus off the board, and the keys with it.
    root.addEventListener("mousedown", (event) => event.preventDefault());
    // The browser would take a flick for a fling, and spend the next tap on stopping it.
    root.addEventListener("touchmove", (event) => gestures.active && event.preventDefault(), {
      passive: false,
    });
    // Assistive technology may click with no pointer at all.
    root.addEventListener("click", ({ detail, target }) => {
      const pile = target instanceof HTMLElement && target.dataset.pile;
      if (pile && !detail) controller.tap(controller.topOf(pile));
    });
  }

  /** Puts back whatever is in hand. */
  cancel() {
    this.#gestures.cancel();
  }

  /** @param {PointerEvent} event */
  #point({ clientX, clientY }) {
    const { left, top } = this.#controller.element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  /** @param {Point} point @returns {CardSpot | undefined} */
  #spotAt(point) {
    const { layout, game } = this.#controller;
    const pile = nearest(layout, point, layout.w * 0.25);
    if (!pile) return undefined;
    // Only columns give up more than their top card, so elsewhere the whole pile stands for it.
    if (pile[0] !== "t" || !game.movesRuns) return this.#controller.topOf(pile);
    const above = layout.piles[pile].cards.filter(({ y }) => y <= point.y).length;
    return this.#controller.spot(pile, Math.max(0, above - 1));
  }

  /** @param {PointerEvent} event */
  #down(event) {
    const controller = this.#controller;
    if (!controller.open || /** @type {Element} */ (event.target).closest("button, .board-waste")) return;
    if (!controller.controls.waste.hidden) return controller.controls.toggleWaste(false);
    // No other finger is down, whatever became of its last event.
    if (event.isPrimary) this.#gestures.cancel();
    if (!this.#gestures.makeWay()) return;
    controller.element.classList.remove("keyed");
    const start = this.#point(event);
    const spot = this.#spotAt(start);
    controller.slots.focus(spot?.pile ?? controller.slots.current);
    if (!spot) controller.choose([]);
    if (spot && event.button === 2) return controller.offer(spot, false);
    if (event.button) return;
    const next = spot && controller.spot(spot.pile, spot.index - 1).card;
    const showsNext = Boolean(next) && next !== HIDDEN;
    this.#gestures.down({ id: event.pointerId, start, spot, reach: controller.layout.w * 0.35, showsNext });
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#gestures.hold(), LONG_PRESS_MS);
    controller.element.setPointerCapture(event.pointerId);
  }

  /** A legal target wins if the card so much as touches it. @param {CardSpot & { by: Point }} dragged */
  #dropTarget(dragged) {
    const { layout, view, idle } = this.#controller;
    const home = layout.piles[dragged.pile].cards[dragged.index];
    if (!home) return undefined;
    const centre = { x: home.x + dragged.by.x + layout.w / 2, y: home.y + dragged.by.y + layout.h / 2 };
    const under = nearest(layout, centre, layout.w * 0.4);
    if (under === dragged.pile) return undefined;
    const legal = this.#controller.dropsOf(dragged).map((transfer) => landing(transfer, view.piles));
    // While moves are under way the list is short of targets, and must not pull a card off the one that is meant.
    const pile = (idle && under?.[0] !== "f" && nearest(layout, centre, layout.w * 0.5, legal)) || under;
    return pile && "tf".includes(pile[0]) ? asTarget(pile) : undefined;
  }
}
