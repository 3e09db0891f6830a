// Sends moves without waiting for each other's answers, and finds the stored board when one of them fails.

import type { Send } from "../board/widget.js";
import { Refusal } from "../sdk.js";
import { explain } from "../ui/words.ts";
import type { Session } from "./session.ts";
import type { View } from "./view.ts";

const IN_DOUBT = ["offline", "unavailable", "bad_seq"];

export function moveSender(session: Session, view: View): Send {
  // A failure speaks for every request behind it, and for those made until the stored board is known.
  let failures = 0;
  let isResuming = false;

  async function recover(fault: Refusal) {
    const isInDoubt = IN_DOUBT.includes(fault.code);
    if (isInDoubt) {
      isResuming = true;
      await session.resumed();
      isResuming = false;
    }
    const { board } = view;
    if (!board) return null;
    if (session.ended || !view.isRacing || fault.code === "wrong_phase") return { board, refusal: "" };
    return isInDoubt ? { board } : { board, refusal: explain(fault) };
  }

  return async (request) => {
    if (isResuming) return null;
    const before = failures;
    try {
      const answer = await session.ask(request);
      if (answer.type === "banked") return { moves: answer.moves };
      return answer.type === "moved" ? { moves: [answer] } : null;
    } catch (fault) {
      if (!(fault instanceof Refusal)) throw fault;
      if (failures !== before) return null;
      failures += 1;
      return recover(fault);
    }
  };
}
