// A finished race in words. The server decides who won and what counts, and every screen says it from here.

/** @import { GhostRun, Recap, Results, Standing } from "../protocol.js" */
/** @import { Child } from "./dom.js" */

import { isolated } from "./dom.js";
import { count, finishTime, ordinal, racerName } from "./words.js";

/** @typedef {Pick<Results, "id" | "seed" | "standings" | "ghosts" | "outcome">} Ending */

/** @type {Record<string, string>} */
const ENDS = {
  time_limit: "The time limit ran out.",
  grace: "Time ran out after the first finish.",
  idle: "The race ended because nobody still racing had moved for a while.",
  offline: "The race ended because all who were still racing were offline.",
  closed: "The open race closed during the run.",
  host: "The host ended the race.",
  operator: "The server’s operator ended the race.",
};
/** @type {Record<string, string>} */
const NO_RECORDS = {
  chosen_seed: "The deal could be known beforehand, so times set no records.",
  relaxed: "The room was relaxed, so times set no records.",
};
/** @type {Record<string, string>} */
const NOT_COUNTED = {
  ended_early: "Nobody had cleared the deal, so it does not count.",
  nobody_banked: "Nobody banked a card, so it does not count.",
  removed: "Only players who were put out had banked a card, so it does not count.",
};
export const TOO_FAST = "was faster than a person can play, so it counts as a bot’s.";

/** @param {Recap} recap @returns {Ending} */
export function endingOf({ id, seed, runs, outcome }) {
  const standings = runs.flatMap((run) => (run.place ? [{ ...run, place: run.place }] : []));
  const ghosts = runs.flatMap((run) => (run.place ? [] : [{ ...run, time_ms: run.time_ms ?? 0 }]));
  return { id, seed, standings, ghosts, outcome };
}

/** Results from before servers gave the reason had only this one. @param {Ending["outcome"]} outcome */
export function whyNotCounted({ counts, not_counted }) {
  return counts ? undefined : (not_counted ?? "ended_early");
}

/** The fastest ghost or pacer, if no racer matched it. @param {Ending} ending */
export function fasterGhost({ standings: [first], ghosts }) {
  const toBeat = first?.status === "won" ? (first.time_ms ?? 0) : Infinity;
  return ghosts.filter((ghost) => ghost.time_ms < toBeat).sort((a, b) => a.time_ms - b.time_ms)[0];
}

/**
 * @param {Ending} ending @param {string} [me] The viewer.
 * @returns {{ title: Child[], detail: Child[] }}
 */
export function verdict(ending, me = "") {
  const { standings, outcome } = ending;
  const [first, second] = standings;
  const ghost = fasterGhost(ending);
  if (!first || whyNotCounted(outcome) === "ended_early") return { title: ["Race ended early"], detail: [] };
  if (!outcome.winner && standings.some(({ removed }) => removed))
    return { title: ["No winner"], detail: [] };
  const who = first.player === me ? "You" : isolated(first.name);
  if (!second) {
    if (ghost) return { title: wasFaster(ghost), detail: [who, ` ${deed(first)}.`] };
    if (first.player !== me) return { title: [who, ` ${deed(first)}`], detail: [] };
    const title =
      first.status === "won"
        ? `Cleared in ${finishTime(first.time_ms)}`
        : `${count(first.score, "card")} banked`;
    return { title: [title], detail: [] };
  }
  const behind = ghost ? [...wasFaster(ghost), "."] : [];
  if (!outcome.winner)
    return { title: ["No winner"], detail: outcome.counts ? ["Nobody banked a card. ", ...behind] : behind };
  const mine = standings.find((standing) => standing.player === me);
  return {
    title: [who, first === mine ? " win!" : " wins!"],
    detail: [
      first.status !== "won" && "Won on cards banked. ",
      mine && mine !== first && `You came ${ordinal(mine.place)}. `,
      ...behind,
    ].filter(Boolean),
  };
}

/** Why the race ended, and why it gave no win or no record, wherever that is so. @param {Ending} ending */
export function reasons(ending) {
  const { standings, ghosts, outcome } = ending;
  const end = ENDS[outcome.end_reason];
  const removed = standings
    .filter((standing) => standing.removed)
    .slice(0, 3)
    .map(({ name }) => `\u2068${name}\u2069 was put out, so comes last.`);
  const why = whyNotCounted(outcome);
  if (why) return [end, NOT_COUNTED[why] ?? "It does not count.", ...removed].filter(Boolean).join(" ");
  const records = NO_RECORDS[outcome.no_records ?? ""];
  const isAlone = standings.filter((standing) => !standing.removed).length === 1;
  return [
    end,
    ...removed,
    isAlone && !fasterGhost(ending) && `A win needs a rival${ghosts.length ? " in the room" : ""}.`,
    records ?? (isAlone && standings[0].status === "won" && !standings[0].too_fast && "The time counts."),
    tooFastNote(standings),
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {Standing[]} standings */
function tooFastNote(standings) {
  const names = standings.filter((standing) => standing.too_fast).map(({ name }) => name);
  if (names.length > 1)
    return `${names.length} runs were faster than a person can play, so they count as bots’.`;
  return names.length > 0 && `The run by \u2068${names[0]}\u2069 ${TOO_FAST}`;
}

/** @param {GhostRun} ghost */
function wasFaster(ghost) {
  return [isolated(racerName(ghost)), " was faster"];
}

/** @param {Standing} standing */
function deed({ status, score, time_ms }) {
  return status === "won" ? `cleared it in ${finishTime(time_ms)}` : `banked ${count(score, "card")}`;
}
