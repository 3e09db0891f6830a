/**
 * The queue of moves: turns what a player asks for into numbered requests, and answers into boards.
 * It has no DOM, clock or connection. Tell it what happens, and act on the events that `advance` gives.
 *
 * A move that is sure to be legal goes out at once. Anything else waits, with all that is behind it, until the
 * earlier moves have taken effect. They do so at a fixed pace, so a quicker link shows nothing sooner.
 */

/** @import { Board, CardSpot, Piles, Transfer } from "./moves.js" */

import { banks, foresee, isThere, movesOf, readTransfer, transfers, written } from "./moves.js";

/**
 * @typedef {"draw" | "redeal" | "undo" | "restart" | "bank"} Command
 * @typedef {CardSpot & { to?: string } | Command} Ask A card with no `to` is to make its best move.
 * @typedef {{ type: "move", race: number, seq: number, move: string }
 *   | { type: "bank", race: number, seq: number }} Request
 * @typedef {Partial<Board> & { move: string, piles: Piles }} Moved
 * @typedef {{ type: "play", move: string } | { type: "send", request: Request } | { type: "miss", ask: Ask, at: number }
 *   | { type: "effect", move: string, before: Board, inRun: boolean }} QueueEvent
 * @typedef {object} Pending A move that has been played and has not taken effect.
 * @property {string} move Or `bank`, for a whole run.
 * @property {number} seq
 * @property {Ask} ask
 * @property {number} [sentAt]
 * @property {{ at: number, moved: Moved }[]} [effects] From its answer.
 */

/** An answer takes effect no sooner than this after its request. */
export const REVEAL_MS = 220;
/** The time between the cards of a banked run. */
export const CARD_MS = 60;
const DELAYS_KEPT = 3;
/** A second press of Bank all this soon is half of a double tap. */
const DOUBLE_PRESS_MS = 450;

/** What a move does to the piles, if that can be foreseen. @param {string} move @returns {Transfer | null} */
const transferOf = (move) => (move === "draw" ? { from: "s", to: "w", count: 1 } : readTransfer(move));

/** @param {string[]} legal */
const canBank = (legal) => legal.some((move) => move.endsWith("-f"));

export class MoveQueue {
  /** Each has the time at which the player made it. @type {{ ask: Ask, at: number }[]} */
  #waiting = [];
  /** @type {{ ask: Ask, at: number } | undefined} */
  #lastAsked;
  /** Where the last card went. Whoever taps a card and then its target means that one move. */
  target = "";
  /** @type {Pending[]} */
  #pending = [];
  /** @type {number[]} */
  #delays = [];
  /** Set by an undo or a refusal, which an ace that went up by itself would only repeat. */
  #acesHeld = false;
  /** The stored board shows at once after a cut, so the next request waits instead. */
  #heldUntil = -Infinity;

  /** @param {Board} board */
  constructor(board) {
    /** The board after the last move that has taken effect. */
    this.board = board;
  }

  get idle() {
    return !this.#pending.length;
  }

  /** The number of the last move played, counting a run that is under way as one. */
  get seq() {
    return this.#pending.at(-1)?.seq ?? this.board.seq;
  }

  /** When `advance` next has something to do of its own accord. */
  get dueAt() {
    const [first] = this.#pending;
    return first && first.sentAt === undefined ? this.#heldUntil : first?.effects?.[0].at;
  }

  /** The least time that any of the last few answers took, so that one late answer does not count. */
  get delay() {
    return this.#delays.length < DELAYS_KEPT ? 0 : Math.min(...this.#delays);
  }

  /** Asking again for what is still to come is the same ask, but each draw or undo counts.
   * @param {Ask} ask @param {number} now */
  ask(ask, now) {
    const last = this.#lastAsked;
    this.#lastAsked = { ask, at: now };
    const isDouble = ask === "bank" && last?.ask === ask && now - last.at < DOUBLE_PRESS_MS;
    const isRepeat =
      typeof ask === "string"
        ? ["bank", "redeal", "restart"].includes(ask) &&
          ask === (this.#waiting.at(-1) ?? this.#pending.at(-1))?.ask
        : this.#waitingCards().some(({ pile, index }) => pile === ask.pile && index === ask.index);
    if (!isRepeat && !isDouble) this.#waiting.push(this.#lastAsked);
  }

  /** When the oldest ask that still waits was made. */
  get waitingSince() {
    return this.#waiting[0]?.at;
  }

  /** Forget the waiting asks that were made before a time. Tells whether there were any. @param {number} time */
  cancel(time) {
    const before = this.#waiting.length;
    this.#waiting = this.#waiting.filter(({ at }) => at >= time);
    return this.#waiting.length < before;
  }

  /** The commands that have been asked for, and that nothing on the table shows yet. */
  get presses() {
    const unseen = this.#pending.filter(({ move }) => !transferOf(move));
    return [...unseen, ...this.#waiting].flatMap(({ ask }) => (typeof ask === "string" ? ask : []));
  }

  /** Take the answer to the oldest request that has none. @param {Moved[]} moves @param {number} now */
  answer(moves, now) {
    const pending = this.#pending.find(({ effects }) => !effects);
    if (pending?.sentAt === undefined) return;
    const first = Math.max(now, pending.sentAt + REVEAL_MS);
    pending.effects = moves.map((moved, index) => ({ at: first + index * CARD_MS, moved }));
    this.#delays = [...this.#delays, now - pending.sentAt].slice(-DELAYS_KEPT);
  }

  /** No more answers will come, and this is the stored board. What it lacks is sent again. @param {Board} board */
  resume(board) {
    const [first] = this.#pending;
    const last = this.#pending.at(-1);
    const lacking = this.#pending.filter(({ seq }) => seq > board.seq);
    const stored = this.#pending.findLast(({ seq, sentAt }) => seq <= board.seq && sentAt !== undefined);
    if (stored?.sentAt !== undefined) this.#heldUntil = stored.sentAt + REVEAL_MS;
    const isRun = last?.move === "bank";
    // A run may have been cut short.
    if (isRun && !lacking.length && canBank(board.legal)) lacking.push({ ...last, seq: board.seq + 1 });
    const follows = first && board.seq >= first.seq - 1 && (isRun || board.seq <= this.seq);
    this.board = board;
    this.#pending = lacking.map(({ move, seq, ask }) => ({ move, seq, ask }));
    // The store has lost moves, or another screen has made some, so ours were meant for another board.
    if (!follows || !this.#cardsAreThere()) this.abandon(board);
  }

  /** Give up all that has not been stored. @param {Board} board The stored board. */
  abandon(board) {
    this.board = board;
    this.#pending = [];
    this.#waiting = [];
    this.#acesHeld = true;
  }

  /** Take a board that came unasked. While moves are under way, their answers say more. @param {Board} board */
  update(board) {
    if (this.idle) this.board = board;
  }

  /**
   * Do all that is due.
   * @param {number} now @param {boolean} autoAces Whether cards of the base rank go up by themselves.
   * @returns {Generator<QueueEvent>}
   */
  *advance(now, autoAces) {
    yield* this.#takeEffect(now);
    if (this.board.status !== "racing") this.abandon(this.board);
    yield* this.#playWaiting();
    // A player who has not touched a card must bank none.
    const hasMoved = this.board.seq > 0 || this.#pending.length > 0;
    if (autoAces && hasMoved && !this.#acesHeld && !this.#waiting.length) yield* this.#playAces();
    if (now < this.#heldUntil) return;
    for (const pending of this.#pending.filter(({ sentAt }) => sentAt === undefined)) {
      pending.sentAt = now;
      const { move, seq } = pending;
      const { race } = this.board;
      yield {
        type: "send",
        request: move === "bank" ? { type: move, race, seq } : { type: "move", race, seq, move },
      };
    }
  }

  /** What to show: the piles as far as they can be foreseen, the moves that are sure, and the cards that wait. */
  forecast() {
    let { piles, legal } = this.board;
    const waiting = this.#waitingCards();
    for (const { move } of this.#pending) {
      const transfer = transferOf(move);
      if (!transfer) return { piles, legal: [], waiting, banking: move === "bank" };
      const touched = [transfer.from, transfer.to, "f"];
      const untouched = transfers(legal).filter(
        ({ from, to }) => !touched.includes(from) && !touched.includes(to),
      );
      piles = foresee(piles, transfer);
      legal = [...untouched, ...banks(piles, this.board.base)].map(written);
      if (piles.s?.length) legal.push("draw");
    }
    return { piles, legal, waiting, banking: false };
  }

  #waitingCards() {
    return this.#waiting.flatMap(({ ask }) => (typeof ask === "string" ? [] : ask));
  }

  /** @param {number} now @returns {Generator<QueueEvent>} */
  *#takeEffect(now) {
    while ((this.#pending[0]?.effects?.[0].at ?? Infinity) <= now) {
      const [{ move, effects = [] }] = this.#pending;
      const [{ moved }] = effects.splice(0, 1);
      if (!effects.length) this.#pending.shift();
      const before = this.board;
      this.board = { ...before, ...moved, piles: { ...before.piles, ...moved.piles } };
      yield { type: "effect", move: moved.move, before, inRun: move === "bank" };
    }
  }

  /** @returns {Generator<QueueEvent>} */
  *#playWaiting() {
    while (this.#waiting.length) {
      const [{ ask, at }] = this.#waiting;
      const move = this.#sureMove(ask);
      if (!move && !this.idle) return;
      this.#waiting.shift();
      if (move) yield this.#play(ask, move);
      else if (typeof ask !== "string" && !ask.to && ask.pile === this.target) this.target = "";
      // A card that an earlier move has taken away is no miss.
      else if (typeof ask === "string" || isThere(ask, this.board.piles)) yield { type: "miss", ask, at };
    }
  }

  /** @param {Ask} ask @param {string} move @returns {QueueEvent} */
  #play(ask, move) {
    this.#pending.push({ ask, move, seq: this.seq + 1 });
    this.#acesHeld = move === "undo";
    this.target = readTransfer(move)?.to ?? "";
    return { type: "play", move };
  }

  /** The move that was asked for, if it is sure to be legal. @param {Ask} ask */
  #sureMove(ask) {
    const { piles, legal } = this.forecast();
    /** @param {string} move */
    const listed = (move) => legal.includes(move) && move;
    if (ask === "bank") return canBank(legal) && ask;
    if (ask === "undo") return this.idle && this.board.can_undo && ask;
    if (ask === "restart") return this.idle && ask;
    if (typeof ask === "string") return listed(ask);
    if (!isThere(ask, piles)) return false;
    const count = piles[ask.pile].length - ask.index;
    if (ask.to) return listed(written({ from: ask.pile, to: ask.to, count }));
    const [best] = movesOf(legal, piles, ask);
    // Moves under way may have opened something better than a space, or than going along in a larger packet.
    const isBest = best && (this.idle || (best.count === count && piles[best.to]?.length !== 0));
    return isBest && written(best);
  }

  /** @returns {Generator<QueueEvent>} */
  *#playAces() {
    for (;;) {
      const { piles, legal } = this.forecast();
      const ace = transfers(legal)
        .filter(({ to }) => to === "f")
        .map(({ from }) => ({ pile: from, index: piles[from].length - 1, card: piles[from].at(-1) ?? "" }))
        .find(({ card }) => card[0] === this.board.base);
      if (!ace) return;
      yield this.#play(ace, `${ace.pile}-f`);
    }
  }

  /** Whether each pending move would move the card that it was asked for. */
  #cardsAreThere() {
    let { piles } = this.board;
    return this.#pending.every(({ ask, move }) => {
      if (typeof ask !== "string" && !isThere(ask, piles)) return false;
      const transfer = transferOf(move);
      if (transfer) piles = foresee(piles, transfer);
      return true;
    });
  }
}
