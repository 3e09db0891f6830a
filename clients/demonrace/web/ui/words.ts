// Times, places, statuses and refusals as people read them.

import { FluentNumber } from "@fluent/bundle";
import type { ComponentChild } from "preact";
import type { Refusal } from "../sdk.js";
import { locale, optional, t } from "./text.ts";

export const cards = (n: number) => t("cards", { n });
export const moves = (n: number) => t("moves", { n });
export const wins = (n: number) => t("wins", { n });
export const points = (n: number) => t("points", { n });
export const races = (n: number) => t("races", { n });
export const players = (n: number) => t("players", { n });
export const days = (n: number) => t("days", { n });
export const others = (n: number) => t("others", { n });

export function ordinal(place: number) {
  return t("ordinal", { n: new FluentNumber(place, { type: "ordinal" } as object) });
}

export function clockTime(ms: number) {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  const parts = [Math.floor(seconds / 60) % 60, seconds % 60];
  if (seconds >= 3600) parts.unshift(Math.floor(seconds / 3600));
  return parts.map((part, index) => String(part).padStart(index ? 2 : 1, "0")).join(":");
}

/** Rounded up, so that it shows 0:00 only once the time has come. */
export const timeUntil = (due: number, now: number) => clockTime(due - now + 999);

export function finishTime(ms: number | null | undefined) {
  return typeof ms === "number" ? `${clockTime(ms)}.${Math.floor((ms % 1000) / 100)}` : "–";
}

export function duration(seconds: number) {
  if (seconds === 0) return t("none");
  if (seconds % 3600 === 0) return t("hours", { n: seconds / 3600 });
  if (seconds % 60 === 0) return t("minutes", { n: seconds / 60 });
  return t("seconds", { n: seconds });
}

/** A gap between two times. */
export function margin(ms: number) {
  const digits = ms < 100 ? 3 : 1;
  const n = new FluentNumber(ms / 1000, { minimumFractionDigits: digits, maximumFractionDigits: digits });
  return ms < 60_000 ? t("short-seconds", { n }) : finishTime(ms);
}

export function dayOf(time: number) {
  const date = new Date(time);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(locale, { day: "numeric", month: "short", year });
}

export function statusWord(status: string) {
  return optional(`status-${status}`) ?? status;
}

export const cleared = (ms: number | null | undefined) => t("cleared-in", { time: finishTime(ms) });
export const banked = (n: number) => t("cards-banked", { n });

/** A run's time if it cleared the deal, and else its cards. */
export function timeOrCards({
  status,
  time_ms,
  score,
}: {
  status: string;
  time_ms?: number | null;
  score: number;
}) {
  return status === "won" ? finishTime(time_ms) : cards(score);
}

/** A recorded run bears its player's name, and they may be racing too. */
export function racerName({ player, name }: { player: string; name: string }) {
  if (player === "ghost") return t("ghost-of", { name });
  return optional(`racer-${player}`) ?? name;
}

/** Someone's own words in plain text, kept from reordering what is around them. */
export const isolated = (text: string) => `\u2068${text}\u2069`;

/** Leaves out what is empty, as `sentences` does. */
export function facts(...all: (string | false | 0 | null | undefined)[]) {
  return all.filter(Boolean).join(" · ");
}

export function sentences(...all: (ComponentChild | ComponentChild[])[]): ComponentChild[] {
  const said = all.filter((each) => (Array.isArray(each) ? each.length : each));
  return said.flatMap((each, index) => (index ? [" ", each] : [each]));
}

/** Why a request was refused. A reason that only a program can meet has the line of its code. */
export function explain({ code, reason, values, message }: Refusal) {
  return optional(`error-${reason}`, values) ?? optional(`error-code-${code}`) ?? message;
}

export function isAboutTitle({ reason }: Refusal) {
  return reason.startsWith("title_");
}
