// Which sound goes with what happens in a race.

import type { View } from "../net/view.ts";
import type { AnyMessage } from "../protocol.js";
import { sound } from "../ui/sounds.ts";

const COUNTED_S = 3;
// A crowd's finishes would never stop ringing.
const PODIUM = 3;

export function raceSounds(view: View, now: () => number) {
  const hasBegun = () => view.room.phase === "racing" && !view.awaitsCards;
  let hadBegun = hasBegun();
  let counted = 0;
  return {
    tick() {
      const { phase, starts_at } = view.room;
      const isCounted = phase === "countdown" && !view.me?.handicap_s;
      const seconds = isCounted ? Math.ceil(((starts_at ?? 0) - now()) / 1000) : view.waitOf(view.me);
      if (seconds !== counted && seconds > 0 && seconds <= COUNTED_S) sound("count");
      counted = seconds;
    },
    hear(news: AnyMessage) {
      if (hasBegun() && !hadBegun) sound("go");
      hadBegun = hasBegun();
      if (news.type !== "finished") return;
      if (news.player === view.player) sound(news.status === "won" ? "won" : "lost");
      else if (news.status === "won" && (news.place ?? 1) <= PODIUM) sound("rival");
    },
  };
}
