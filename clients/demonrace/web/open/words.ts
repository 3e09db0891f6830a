// An open race in words.

import type { OpenRace, OpenStanding } from "../protocol.js";
import { locale, t } from "../ui/text.ts";
import { banked, cleared, days, ordinal } from "../ui/words.ts";

export function titleOf({ title, day }: { title?: string | null; day?: string | null }) {
  return day ? t("daily-of", { day: dayWords(day) }) : (title ?? t("open-race"));
}

/** The game and the day that a daily deal's id holds, or nothing for any other id. */
export function dailyOf(id: string) {
  const [, game, day] = /^daily-(.+)-(\d+-\d+-\d+)$/.exec(id) ?? [];
  return game ? { game, day } : undefined;
}

/** A daily deal's day, such as "2026-12-29", is the same for every reader. */
export const dayWords = (day: string) =>
  new Date(day).toLocaleDateString(locale, { day: "numeric", month: "long", timeZone: "UTC" });

/** In the reader's own zone, which it names, and with their country's kind of clock. */
export function moment(time: number) {
  const date = new Date(time);
  const own = navigator.languages.find((tag) => tag.startsWith(locale.slice(0, 2))) ?? locale;
  const day = date.toLocaleDateString(locale, { weekday: "long", day: "numeric", month: "long" });
  const hour = date.toLocaleTimeString(own, { timeZoneName: "short", hour: "numeric", minute: "2-digit" });
  return t("day-at", { day, time: hour.replaceAll(" ", "\u00a0") });
}

/** Rounded down, so that nobody is promised time that they lack. */
export function timeLeft(ms: number) {
  const minutes = Math.floor(ms / 60_000);
  if (minutes >= 48 * 60) return days(Math.floor(minutes / (24 * 60)));
  if (minutes >= 120) return t("hours", { n: Math.floor(minutes / 60) });
  return t(minutes > 0 ? "minutes" : "under-a-minute", { n: minutes });
}

export const resultWords = ({ status, time_ms, score }: OpenStanding) =>
  status === "won" ? cleared(time_ms) : banked(score);

export const placeWords = ({ finished }: { finished: number }, { place }: { place: number }) =>
  t("place-of", { place: ordinal(place), all: finished });

export function placeSoFar(race: OpenRace, standing: OpenStanding) {
  const place = placeWords(race, standing);
  return isSettled(race) ? place : t("so-far", { place });
}

/** Whether the places can no longer change. */
export const isSettled = (race: OpenRace) => race.closed && !race.running;
