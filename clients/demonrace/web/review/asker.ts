// The requests of a review or a practice game. Any of them may be repeated, so each is until it has a sure answer.

import { useLayoutEffect, useState } from "preact/hooks";
import type { Ask } from "../net/visit.ts";
import { Client, Refusal } from "../sdk.js";
import { ROOT } from "../ui/address.ts";
import { orRefusal } from "../ui/hooks.ts";
import { showOffline } from "../ui/notices.tsx";

const RETRY_MS = 500;

const pause = (ms: number) => new Promise((wake) => setTimeout(wake, ms));

export function useAsker() {
  const [asker] = useState(() => new Asker());
  useLayoutEffect(() => () => asker.close(), []);
  return asker;
}

/** A passer-by, who takes no seat. */
export class Asker {
  #client = new Client(ROOT, { name: "Visitor", keepTrying: true });

  constructor() {
    this.#client.on("offline", () => showOffline(true));
    for (const type of ["online", "close"] as const) this.#client.on(type, () => showOffline(false));
  }

  get hasQuickRace() {
    return this.#client.welcome?.has_quick_race;
  }

  ask: Ask = async (request) => {
    for (;;) {
      const answer = await orRefusal(this.#client.ask(request));
      if (!(answer instanceof Refusal)) return answer;
      if (!answer.retry_ms && !["offline", "unavailable"].includes(answer.code)) throw answer;
      await pause(answer.retry_ms ?? RETRY_MS);
    }
  };

  /** Waits for a run's findings. */
  async findings(id: string, player: string, progress?: (percent: number) => void) {
    for (;;) {
      const review = await this.ask({ type: "review", id, player });
      if (review.findings) return review.findings;
      progress?.(review.percent);
      await pause(review.retry_ms ?? RETRY_MS);
    }
  }

  close() {
    this.#client.close();
  }
}
