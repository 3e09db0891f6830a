// Which sound goes with what happens in a race.

/** @import { AnyMessage } from "../../protocol.js" */
/** @import { RoomController } from "../room-controller.js" */

import { sound } from "./sounds.js";

const COUNTED_S = 3;
// A crowd's finishes would never stop ringing.
const PODIUM = 3;

// The board says what it has played.
document.addEventListener("played", (event) => sound(/** @type {CustomEvent} */ (event).detail));

/** @param {RoomController} roomController */
export function raceSounds({ view, session }) {
  const hasBegun = () => view.room.phase === "racing" && !view.awaitsCards;
  let hadBegun = hasBegun();
  let counted = 0;
  return {
    tick() {
      const { phase, starts_at } = view.room;
      const isCounted = phase === "countdown" && !view.me?.handicap_s;
      const seconds = isCounted
        ? Math.ceil(((starts_at ?? 0) - session.clock.now()) / 1000)
        : view.waitOf(view.me);
      if (seconds !== counted && seconds > 0 && seconds <= COUNTED_S) sound("count");
      counted = seconds;
    },
    /** @param {AnyMessage} news */
    hear(news) {
      if (hasBegun() && !hadBegun) sound("go");
      hadBegun = hasBegun();
      if (news.type === "finished") {
        if (news.player === view.player) sound(news.status === "won" ? "won" : "lost");
        else if (news.status === "won" && (news.place ?? 1) <= PODIUM) sound("rival");
      }
    },
  };
}
