/** Runs the queue of moves on the page's clock and connection, and tells the player what comes of each ask. */

/** @import { GameLayout } from "./layout.js" */
/** @import { Board, Spot } from "./moves.js" */
/** @import { Ask, QueueEvent, Request } from "./queue.js" */
/** @import { Options } from "./widget.js" */

import { t } from "../ui/text.ts";
import { Freeze } from "./freeze.js";
import { pilesOf, readTransfer } from "./moves.js";
import { outcome } from "./names.js";
import { MoveQueue } from "./queue.js";
import { whyNot } from "./reasons.js";

/**
 * @typedef {object} Display
 * @property {() => void} changed
 * @property {(kind: string) => void} played
 * @property {(spot: Spot) => void} shake
 * @property {(spot: Spot) => void} light
 */

/** The kind of a move, as the `played` event names it. @param {string} move */
function kindOf(move) {
  if (move.includes("-")) return move.endsWith("-f") ? "bank" : "move";
  return move === "restart" ? "undo" : move;
}

export class Play {
  /** Whether the room's undo is free. */
  free = false;
  #timer = 0;
  #closed = false;
  #game;
  #options;
  #display;

  /** @param {GameLayout} game @param {Board} board @param {Options} options @param {Display} display */
  constructor(game, board, options, display) {
    this.#game = game;
    this.#options = options;
    this.#display = display;
    this.queue = new MoveQueue(board);
    this.freeze = new Freeze(options.misses, (text) => options.announce?.(text));
  }

  /** @param {Board} board @param {boolean} free */
  update(board, free) {
    this.free = free;
    this.queue.update(board);
    this.#advance();
  }

  /** @param {Ask} ask */
  ask(ask) {
    if (!this.freeze.active) this.queue.ask(ask, performance.now());
    this.#advance();
  }

  /** Count a miss that the queue has no part in. @param {Ask} [ask] What was tried, if that can be explained. */
  miss(ask) {
    if (!this.freeze.active) this.#miss(ask, performance.now());
    this.#display.changed();
  }

  /** Says why something would play nothing, at no cost. @param {Ask} ask */
  explain(ask) {
    const { text, lit } = whyNot(ask, this.queue.board, this.#game, this.free);
    if (typeof ask !== "string") this.#display.shake(ask);
    if (lit) this.#display.light(lit);
    this.#options.notify?.(text);
  }

  close() {
    this.#closed = true;
    clearTimeout(this.#timer);
    this.freeze.close();
  }

  #advance() {
    if (this.#closed) return;
    const { queue } = this;
    for (const event of queue.advance(performance.now(), this.#options.autoAces?.() ?? false))
      this.#handle(event);
    this.#credit(queue.waitingSince ?? performance.now());
    clearTimeout(this.#timer);
    if (queue.dueAt)
      this.#timer = setTimeout(() => this.#advance(), Math.ceil(queue.dueAt - performance.now()));
    this.#display.changed();
  }

  /** @param {QueueEvent} event */
  #handle(event) {
    if (event.type === "send") this.#send(event.request);
    else if (event.type === "miss") this.#miss(event.ask, event.at);
    else if (event.type === "effect") {
      const { move, before, inRun } = event;
      this.#options.announce?.(outcome(move, readTransfer(move), before, this.queue.board, this.#game.noun));
      if (inRun) this.#display.played("bank");
    } else if (event.move !== "bank") this.#display.played(kindOf(event.move));
  }

  /** @param {Request} request */
  async #send(request) {
    const answer = await this.#options.send?.(request);
    if (!answer || this.#closed) return;
    if ("moves" in answer) this.queue.answer(answer.moves, performance.now());
    else if (answer.refusal === undefined) this.queue.resume(answer.board);
    else {
      this.queue.abandon(answer.board);
      if (answer.refusal) this.#options.notify?.(answer.refusal);
    }
    this.#advance();
  }

  /** @param {number} time How far the player's input has been dealt with. */
  #credit(time) {
    const { piles } = this.queue.board;
    this.freeze.progress(pilesOf(piles, "f").flatMap((pile) => piles[pile]).length, performance.now() - time);
  }

  /** A miss counts from when it was made, so a slow or broken link changes nothing. @param {Ask | undefined} ask @param {number} at */
  #miss(ask, at) {
    if (ask) this.explain(ask);
    this.#credit(at);
    this.freeze.miss(performance.now() - at);
    if (this.queue.cancel(performance.now() + this.freeze.left) && !this.freeze.active)
      this.#options.notify?.(t("taps-met-freeze"));
    this.#display.played("miss");
  }
}
