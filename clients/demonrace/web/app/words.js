// Times, places, statuses and refusals as people read them.

/** @import { Player, Reason } from "../protocol.js" */

/** @param {number} ms */
export function clockTime(ms) {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  const parts = [Math.floor(seconds / 60) % 60, seconds % 60];
  if (seconds >= 3600) parts.unshift(Math.floor(seconds / 3600));
  return parts.map((part, index) => String(part).padStart(index ? 2 : 1, "0")).join(":");
}

/** @param {number | null | undefined} ms */
export function finishTime(ms) {
  return typeof ms === "number" ? `${clockTime(ms)}.${Math.floor((ms % 1000) / 100)}` : "–";
}

/** @param {number} seconds */
export function duration(seconds) {
  if (seconds === 0) return "None";
  if (seconds % 3600 === 0) return count(seconds / 3600, "hour");
  return seconds % 60 === 0 ? count(seconds / 60, "minute") : count(seconds, "second");
}

/** @param {number} number @param {string} noun */
export function count(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/** @param {number} place */
export function ordinal(place) {
  const isTeen = Math.floor(place / 10) % 10 === 1;
  return place + ((!isTeen && ["", "st", "nd", "rd"][place % 10]) || "th");
}

/** @param {string} status */
export function statusWord(status) {
  return { won: "Finished", timed_out: "Unfinished" }[status] ?? status.replace(/^./, (c) => c.toUpperCase());
}

/**
 * What follows a name when someone's race ends.
 * @param {Pick<Player, "status" | "score" | "place" | "time_ms">} finish
 */
export function finishWords({ status, score, place, time_ms }) {
  if (status === "won") return `finished${place ? ` ${ordinal(place)}` : ""} in ${finishTime(time_ms)}`;
  return `${{ stuck: "got stuck", timed_out: "stopped" }[status] ?? "resigned"} with ${count(score, "card")}`;
}

/** A gap between two times. @param {number} ms */
export function margin(ms) {
  return ms < 60_000 ? `${(ms / 1000).toFixed(ms < 100 ? 3 : 1)} s` : finishTime(ms);
}

/** A recorded run bears its player's name, and they may be racing too. @param {{ player: string, name: string }} who */
export function racerName({ player, name }) {
  return player === "ghost" ? `${name}’s ghost` : name;
}

const HIDDEN_CHARACTER = "That holds a hidden character that cannot be used. Try typing it out.";
const GONE = "That person is no longer here.";
const OUTSIDE = "You are no longer in this room.";

/**
 * Where the server's own words are meant for a programmer, or a player needs others.
 * @type {Partial<Record<Reason, string>>}
 */
const REFUSALS = {
  too_many_chats: "You are chatting too fast. Wait a moment.",
  too_many_requests: "That was too much at once. Wait a moment.",
  too_many_moves: "You have made all the moves that a race allows. You can still resign.",
  too_few_seats: "More players than that are here already. Choose a bigger number, or remove someone.",
  no_such_person: GONE,
  no_such_player: GONE,
  no_such_racer: GONE,
  person_offline: GONE,
  name_has_control: HIDDEN_CHARACTER,
  title_has_control: HIDDEN_CHARACTER,
  chat_has_control: HIDDEN_CHARACTER,
  not_in_room: OUTSIDE,
  no_longer_in_room: OUTSIDE,
  ghost_did_not_clear: "That run cannot be raced as a ghost.",
  bad_field: "The server did not accept that.",
  bad_name_field: "That name holds a character that cannot be used.",
  bad_setting: "That setting cannot be used here.",
  bad_token: "The server does not know your saved identity.",
  unknown_game: "This server has no such game.",
  unknown_game_setting: "This server has no such game.",
  merge_unknown: "One of the two is no member of this club.",
  past_end_of_run: "That run has fewer moves.",
};

/** Why a request was refused, for a player. @param {{ code: string, reason: string, message: string }} refusal */
export function explain({ code, reason, message }) {
  if (code === "unavailable") return "The server is busy. Try again in a moment.";
  return REFUSALS[/** @type {Reason} */ (reason)] ?? message;
}

/** @param {{ reason: string }} refusal */
export function isAboutTitle({ reason }) {
  return ["title_blank", "title_too_long", "title_has_control", "title_has_piled_marks"].includes(reason);
}
