// The countdown and the race clock, both on the server's time.

import { useLayoutEffect, useRef } from "preact/hooks";
import { sittingOut, stakes } from "../match/words.ts";
import type { View } from "../net/view.ts";
import { classes } from "../ui/controls.tsx";
import { gameTitle } from "../ui/games.ts";
import { useClock } from "../ui/hooks.ts";
import { announce } from "../ui/notices.tsx";
import { sound } from "../ui/sounds.ts";
import { optional, t } from "../ui/text.ts";
import { clockTime, timeUntil } from "../ui/words.ts";
import type { InRoom, RoomController } from "./controller.ts";

const WARNING_MS = 120_000;

export function RaceClock({ room: { view, session } }: InRoom) {
  const times = useClock(() => {
    const { phase, starts_at, ends_at } = view.room;
    if (phase !== "racing" || !starts_at || !ends_at) return "";
    const now = Math.min(session.now(), ends_at);
    const isClosing = ends_at - now < WARNING_MS || view.people.some((player) => player.status === "won");
    return `${clockTime(now - starts_at)} ${isClosing ? timeUntil(ends_at, now) : ""}`;
  });
  // It stops where it was when the race ended.
  const last = useRef("0:00");
  last.current = times || last.current;
  const [elapsed, time] = last.current.split(" ");
  return (
    <div class="clock">
      <b role="timer" aria-label={t("race-clock")}>
        {elapsed}
      </b>
      <span class="time-left">{time && t("time-left", { time })}</span>
    </div>
  );
}

/** It counts to the start, and then through our handicap. */
export function Countdown({ room: { view, session } }: InRoom) {
  const { awaitsCards, room } = view;
  const seconds = useClock(() =>
    view.room.phase === "countdown"
      ? Math.ceil(((view.room.starts_at ?? 0) - session.now()) / 1000)
      : view.waitOf(view.me),
  );
  if (room.phase !== "countdown" && !awaitsCards) return null;
  return (
    <div class="countdown">
      <div
        class={classes("countdown-number", seconds > 99 && "long")}
        role="timer"
        aria-label={t("countdown")}
      >
        {/* A new element plays the animation again. */}
        <span key={Math.max(0, seconds)}>{seconds > 0 ? seconds : t("go")}</span>
      </div>
      <div>
        <h2>{awaitsCards ? t("your-handicap") : gameTitle(room.settings.game)}</h2>
        <p>{awaitsCards ? t("handicap-wait") : optional(`game-${room.settings.game}-hint`)}</p>
        <p class="countdown-note">{!awaitsCards && startNote(view)}</p>
      </div>
    </div>
  );
}

/** What is special about the race that is about to start. */
function startNote(view: View) {
  const { me, runningMatch, room } = view;
  if (view.sitsOut(view.player)) return sittingOut(view);
  if (room.open_race && room.players.length > 1) return t("note-earlier-runs");
  if (room.quick && room.settings.pacers.length) return t("note-pacer");
  if (me?.handicap_s) return t("note-handicap", { n: me.handicap_s });
  return runningMatch && stakes(runningMatch, view);
}

/** Says that the race is about to end for want of moves or of racers. */
export function IdleWarning({ room: { view, session } }: InRoom) {
  const words = useClock(() => {
    const { phase, idle_ends_at, offline_ends_at } = view.room;
    const due = Math.min(idle_ends_at ?? Infinity, offline_ends_at ?? Infinity);
    if (phase !== "racing" || due === Infinity) return "";
    const time = timeUntil(due, session.now());
    if (view.isRacing) return t("idle-you", { time });
    return t(due === offline_ends_at ? "idle-offline" : "idle-others", { time });
  });
  useLayoutEffect(() => {
    if (words) announce(words);
    if (words && view.isRacing) sound("call");
  }, [Boolean(words)]);
  return words ? <p class="idle-warning">{words}</p> : null;
}

/** When a club's next race begins, or nothing if none is due. */
export function nextRace({ view, session }: RoomController) {
  const due = view.room.next_race_at;
  return due ? t("next-race-in", { time: timeUntil(due, session.now()) }) : "";
}
