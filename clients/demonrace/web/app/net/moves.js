// Numbers our moves, and plays each exactly once whatever happens to the connection.

/** @import { Board } from "../../protocol.js" */
/** @import { Session } from "./session.js" */
/** @import { View } from "./view.js" */

import { Refusal } from "./connection.js";

const IN_DOUBT = ["offline", "unavailable", "bad_seq"];

/**
 * Gives the board after the move, or as it stands if the board that the move was meant for is gone.
 * @param {Session} session @param {View} view @param {Board} board @param {string} move
 * @returns {Promise<Board>}
 */
export async function playMove(session, view, board, move) {
  const { race, seq } = board;
  for (;;) {
    await session.resumed();
    if (session.ended || !view.isRacing || view.board?.race !== race || view.board.seq !== seq) break;
    try {
      await session.ask({ type: "move", race, seq: seq + 1, move });
      break;
    } catch (fault) {
      if (!(fault instanceof Refusal)) throw fault;
      if (fault.code === "wrong_phase") break;
      if (!IN_DOUBT.includes(fault.code)) throw fault;
      if (fault.code !== "offline") session.reconnect();
    }
  }
  return view.board?.race === race ? view.board : board;
}
