/** The board widget: shows a board in an element of any size, and plays from its list of legal moves. */

/** @import { MissStore } from "./freeze.js" */
/** @import { GameLayout } from "./layout.js" */
/** @import { Board } from "./moves.js" */
/** @import { Moved, Request } from "./queue.js" */

import { t } from "../ui/text.ts";
import { BoardController } from "./controller.js";
import { make } from "./dom.js";

/**
 * Sends a request at once, and gives the moves that it made. If it fails, it gives the stored board, with a `refusal`
 * if sending again would not help, and every request that was made in the meantime gives null.
 * @typedef {(request: Request) => Promise<{ moves: Moved[] } | { board: Board, refusal?: string } | null>} Send
 */

/**
 * The board dispatches a bubbling `played` event, whose detail is move, bank, draw, redeal, undo or miss.
 * @typedef {object} Options
 * @property {Send} [send] Without it the board can only be watched.
 * @property {MissStore} [misses] Without it, misses never freeze the board.
 * @property {(text: string) => void} [notify] Shows a short message.
 * @property {(text: string) => void} [announce] Speaks to a screen reader.
 * @property {() => boolean} [autoAces] Whether cards of the base rank go up by themselves.
 * @property {() => void} [changed] Is called whenever `board` or `idle` may have changed.
 */

export class BoardWidget {
  /** @type {BoardController | null} */
  #controller = null;
  #observer = new ResizeObserver(() => this.#fit());
  #element;
  #game;
  #options;

  /** @param {HTMLElement} element @param {GameLayout | undefined} game With none, it says so in place of the cards.
   * @param {Options} [options] */
  constructor(element, game, options = {}) {
    this.#element = element;
    this.#game = game;
    this.#options = options;
    this.#observer.observe(element);
  }

  /** Show a whole board. Cards slide if it follows the one on show. @param {Board} board @param {{ undo: string }} settings */
  show(board, settings) {
    if (!this.#game) {
      this.#element.replaceChildren(make("p", "board-missing", t("no-layout")));
      return;
    }
    const shown = this.#controller?.board;
    if (!this.#controller || shown?.race !== board.race || shown.player !== board.player) {
      const focused = this.#element.contains(document.activeElement);
      this.#controller?.close();
      this.#controller = new BoardController(this.#game, board, this.#options);
      this.#element.append(this.#controller.element);
      this.#fit();
      if (focused) this.focus();
    }
    this.#controller.play.update(board, settings.undo === "free");
  }

  /** The board after the last move that has taken effect. */
  get board() {
    return this.#controller?.board;
  }

  /** Whether no move is under way. */
  get idle() {
    return this.#controller?.idle ?? true;
  }

  /** Lift the cards of a legal move, and light its target. @param {string} move */
  point(move) {
    this.#controller?.point(move);
  }

  /** @param {string} move A legal one. */
  play(move) {
    this.#controller?.playMove(move);
  }

  focus() {
    if (this.#options.send) this.#controller?.slots.focus(this.#controller.slots.current);
  }

  destroy() {
    this.#observer.disconnect();
    this.#controller?.close();
    this.#controller = null;
  }

  #fit() {
    this.#controller?.resize(this.#element.clientWidth, this.#element.clientHeight);
  }
}
