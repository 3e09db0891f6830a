// What each lesson teaches, in order. A step waits until the board has a move that shows it.

import { type Board, HIDDEN, readTransfer } from "../board/moves.js";
import type { MessageId } from "../ui/text.ts";

/** Its caption is given the `card` that moves, and the `target` that it goes on. */
export type Step = { caption: MessageId; fits: (move: string, board: Board) => boolean };

/** The cards of a move, with the one that it uncovers. */
export function cardsOf(move: string, { piles }: Board) {
  const { from = "", to = "", count = 1 } = readTransfer(move) ?? {};
  return {
    from,
    to,
    card: piles[from]?.at(-count) ?? "",
    target: piles[to]?.at(-1),
    beneath: piles[from]?.at(-count - 1),
  };
}

function step(caption: MessageId, test: (cards: ReturnType<typeof cardsOf>, board: Board) => unknown): Step {
  return { caption, fits: (move, board) => Boolean(readTransfer(move) && test(cardsOf(move, board), board)) };
}

export const STEPS: Record<string, Step[]> = {
  "demon-fan": [
    step("lesson-ace", ({ to, card }) => to === "f" && card[0] === "A"),
    step("lesson-build", ({ target, beneath }) => target && beneath === HIDDEN),
    step("lesson-up", ({ to, card }) => to === "f" && card[0] !== "A"),
    { caption: "lesson-redeal", fits: (move) => move === "redeal" },
  ],
  "demons-and-thieves": [
    step("lesson-base", ({ from, to, card }, { base }) => from[0] === "t" && to === "f" && card[0] === base),
    step("lesson-colours", ({ from, to, target }) => from[0] === "t" && target && Number(to.slice(1)) <= 4),
    step("lesson-suit", ({ from, to, target }) => from[0] === "t" && target && Number(to.slice(1)) > 4),
    step("lesson-reserve", ({ from }) => from === "r"),
    { caption: "lesson-draw", fits: (move) => move === "draw" },
    step("lesson-waste", ({ from }) => from === "w"),
  ],
};
