// An open race in words, and as a row of a list.

/** @import { OpenRace, OpenStanding } from "../../protocol.js" */

import { openRaceLink } from "../address.js";
import { h } from "../dom.js";
import { gameOf } from "../games.js";
import { listingRow } from "../parts/listing-row.js";
import { count, finishTime, ordinal } from "../words.js";

/** @param {{ title?: string | null, day?: string | null }} race */
export function titleOf({ title, day }) {
  return day ? `Daily deal, ${dayWords(day)}` : (title ?? "Open race");
}

/** The game and the day that a daily deal's id holds, or nothing for any other id. @param {string} id */
export function dailyOf(id) {
  const [, game, day] = /^daily-(.+)-(\d+-\d+-\d+)$/.exec(id) ?? [];
  return game ? { game, day } : undefined;
}

/** A daily deal's day is the same for every reader. @param {string} day Such as "2026-12-29". */
export function dayWords(day) {
  return new Date(day).toLocaleDateString("en-GB", { day: "numeric", month: "long", timeZone: "UTC" });
}

/** In the reader's own zone, which it names. @param {number} time */
export function moment(time) {
  const date = new Date(time);
  const day = date.toLocaleDateString("en-GB", { weekday: "long", day: "numeric", month: "long" });
  const hour = date.toLocaleTimeString(undefined, {
    timeZoneName: "short",
    hour: "numeric",
    minute: "2-digit",
  });
  return `${day} at ${hour.replaceAll(" ", "\u00a0")}`;
}

/** Rounded down, so that nobody is promised time that they lack. @param {number} ms */
export function timeLeft(ms) {
  const minutes = Math.floor(ms / 60_000);
  if (minutes >= 48 * 60) return count(Math.floor(minutes / (24 * 60)), "day");
  if (minutes >= 120) return count(Math.floor(minutes / 60), "hour");
  return minutes > 0 ? count(minutes, "minute") : "under a minute";
}

/** @param {OpenStanding} standing */
export function resultWords({ status, time_ms, score }) {
  return status === "won" ? `Cleared in ${finishTime(time_ms)}` : `${count(score, "card")} banked`;
}

/** @param {{ finished: number }} race @param {{ place: number }} standing */
export function placeWords({ finished }, { place }) {
  return `${ordinal(place)} of ${finished.toLocaleString("en-GB")}`;
}

/** @param {OpenRace} race @param {OpenStanding} standing */
export function placeSoFar(race, standing) {
  return `${placeWords(race, standing)}${isSettled(race) ? "" : " so far"}`;
}

/** Whether the places can no longer change. @param {OpenRace} race */
export const isSettled = (race) => race.closed && !race.running;

/** @param {OpenRace} race */
export function openRaceRow(race) {
  const { id, day, game, closed, closes_at, entrants, you } = race;
  const closing = closed ? "closed" : `closes in ${timeLeft(closes_at - Date.now())}`;
  const facts = day
    ? [you?.standing && resultWords(you.standing), count(entrants, "entrant")]
    : [gameOf(game).title, closing, !you?.standing && entrants > 0 && count(entrants, "entrant")];
  const figure = you?.standing
    ? h("b", "placing", placeWords(race, you.standing))
    : you?.may_enter && h("span", "chip good", you.run === "running" ? "Racing" : "To play");
  return listingRow({ href: openRaceLink(id) }, day ? dayWords(day) : titleOf(race), facts, figure);
}
