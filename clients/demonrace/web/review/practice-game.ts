// A practice game: the moves that have been made, which the server turns into boards, and the solver's line.

import type { Send } from "../board/widget.js";
import type { Board } from "../protocol.js";
import { Refusal } from "../sdk.js";
import { orRefusal } from "../ui/hooks.ts";
import { explain } from "../ui/words.ts";
import type { Asker } from "./asker.ts";

const MOST_MOVES = 1000;

type Start = { id: string; player?: string; seq?: number };

export class PracticeGame {
  /** Moves that win from here, if any are known. Keeping to one line stops hints going in a circle. */
  line: string[] = [];
  board: Board | undefined;
  #last: Promise<unknown> = Promise.resolve();
  #refusals = 0;
  moves: string[];
  #asker;
  #start;

  constructor(asker: Asker, start: Start, moves: string[]) {
    this.#asker = asker;
    this.#start = start;
    this.moves = moves;
  }

  static async open(asker: Asker, start: Start, moves: string[]) {
    const practice = new PracticeGame(asker, start, moves);
    const answer = await practice.play([]);
    if (answer instanceof Refusal) throw answer;
    return practice;
  }

  /** Gives the board after further moves, and those that `bank` made. */
  async play(more: string[], bank?: boolean) {
    const moves = [...this.moves, ...more];
    if (moves.length > MOST_MOVES) {
      return new Refusal("too_long", "");
    }
    const answer = await orRefusal(this.#asker.ask({ type: "practice", ...this.#start, moves, bank }));
    if (answer instanceof Refusal) return answer;
    const made = [...more, ...answer.banked.map(({ move }) => move)];
    this.line = made.every((move, at) => move === this.line[at]) ? this.line.slice(made.length) : [];
    this.moves = [...this.moves, ...made];
    this.board = answer.board;
    return answer;
  }

  /** A refusal speaks for every request behind it. */
  send: Send = (request) => {
    const before = this.#refusals;
    return this.#inTurn(async () => {
      if (before !== this.#refusals || !this.board) return null;
      const answer = await (request.type === "bank" ? this.play([], true) : this.play([request.move]));
      if (answer instanceof Refusal) {
        this.#refusals += 1;
        return { board: this.board, refusal: explain(answer) };
      }
      if (request.type === "move") return { moves: [{ ...answer.board, move: request.move }] };
      return answer.banked.length ? { moves: answer.banked } : { board: answer.board, refusal: "" };
    });
  };

  hint(): Promise<{ move?: string | null; line: string[] } | Refusal> {
    return this.#inTurn(async () => {
      if (this.line.length) return { move: this.line[0], line: this.line };
      const hint = await orRefusal(this.#asker.ask({ type: "hint", ...this.#start, moves: this.moves }));
      if (!(hint instanceof Refusal)) this.line = hint.line;
      return hint;
    });
  }

  /** Each request carries the moves before it, so it waits for them. */
  #inTurn<Result>(work: () => Promise<Result>) {
    const result = this.#last.then(work);
    this.#last = result;
    return result;
  }
}
