// A few words at a time on how to play, in someone's first race.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { View } from "../net/view.ts";
import { recall, remember } from "../ui/saved.ts";
import { type MessageId, t } from "../ui/text.ts";
import { hasFreezes } from "./race-board.tsx";

const MOVES_PER_TIP = 3;

export function Tip({ view }: { view: View }) {
  const [hasMissed, setMissed] = useState(false);
  /** The move that the player began at. */
  const first = useRef<number | undefined>(undefined);
  useLayoutEffect(() => {
    const onPlayed = (event: Event) => {
      first.current ??= view.board?.seq;
      setMissed((event as CustomEvent).detail === "miss");
    };
    document.addEventListener("played", onPlayed);
    return () => document.removeEventListener("played", onPlayed);
  }, []);
  if (recall("tips") || !view.board || !view.isRacing) return null;
  const { seq, piles } = view.board;
  const misses = hasFreezes(view) && "tip-misses";
  const all: MessageId[] = ["tip-tap", piles.s ? "tip-stock" : "tip-redeal", misses || "tip-bank"];
  const tip = all[Math.floor((seq - (first.current ?? seq)) / MOVES_PER_TIP)];
  if (!tip) remember("tips", "seen");
  return tip ? (
    <p class="race-tip" role="status">
      {t((hasMissed && misses) || tip)}
    </p>
  ) : null;
}
