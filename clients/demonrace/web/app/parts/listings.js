// The front page's lists: its clubs, and the player's open races and past races.

/** @import { Listing, OpenRace, PastRace, Preview, Welcome } from "../../protocol.js" */

import { clubLink, OWN_PAGE, openRaceLink, ROOT, replayLink, roomLink } from "../address.js";
import { h, icon, panel } from "../dom.js";
import { gameOf } from "../games.js";
import { isFinal, Refusal, visit } from "../net/connection.js";
import { dailyOf, openRaceRow, placeSoFar, titleOf } from "../open/words.js";
import { recall } from "../saved.js";
import { whyNotCounted } from "../verdict.js";
import { count, finishTime, ordinal, racerName } from "../words.js";
import { isolatedText } from "./copy-text.js";
import { listingRow } from "./listing-row.js";
import { forgetClub, ownClubs } from "./own-clubs.js";
import { RACES_WORTH_SAVING, saveReminder } from "./save-reminder.js";

/** @type {Record<string, string>} */
const NO_RECORDS = { chosen_seed: "No record: known deal", relaxed: "No record: relaxed room" };

/** @param {number} time */
export function dayOf(time) {
  const date = new Date(time);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString("en-GB", { day: "numeric", month: "short", year });
}

/** It stays empty if the server cannot be asked: the page works without it.
 * @param {(welcome: Welcome) => void} welcomed */
export function frontListings(welcomed) {
  const element = h("div", "listings");
  /** @param {string} title @param {HTMLElement[]} rows */
  const add = (title, rows) => rows.length && element.append(panel("", title, h("ul", "listing", ...rows)));
  const names = ownClubs();
  const previews = names.map((code) => /** @type {const} */ ({ type: "preview", code }));
  visit(recall("token"), [
    { type: "directory" },
    { type: "history" },
    { type: "open_races" },
    ...previews,
  ]).then(({ welcome, answers }) => {
    const [directory, history, open, ...clubs] = answers.map((answer) =>
      answer instanceof Refusal ? undefined : answer,
    );
    names.forEach((name, index) => {
      const answer = answers[index + 3];
      if (answer instanceof Refusal && isFinal(answer)) forgetClub(name);
    });
    if (welcome) welcomed(welcome);
    if (directory?.type !== "directory" || history?.type !== "history") return;
    /** @param {PastRace} race */
    const row = (race) => pastRace(race, history.player, open?.type === "open_races" ? open.races : []);
    if (history.races.length)
      element.append(h("a", { class: "button own-link", href: OWN_PAGE }, icon("trophy"), "Your figures"));
    if (history.races.length >= RACES_WORTH_SAVING) element.append(saveReminder() ?? "");
    if (open?.type === "open_races") add("Your open races", open.races.map(openRaceRow));
    add(
      "Your clubs",
      clubs.flatMap((club) => (club?.type === "preview" ? [clubRow(club, clubLink)] : [])),
    );
    add(
      "Public clubs",
      directory.rooms.map((club) => clubRow(club, roomLink)),
    );
    add("Your bests", history.bests.map(row));
    add("Your recent races", history.races.map(row));
    if (welcome?.may_found)
      element.append(h("a", { class: "found-link", href: `${ROOT}?found` }, "Found a club"));
  });
  return element;
}

/** @param {Listing | Preview} club @param {(code: string) => string} link */
function clubRow({ code, title, game, phase, online, has_password }, link) {
  const facts = [gameOf(game).title, phase !== "lobby" && "racing now", has_password && "password"];
  const crowd = h("span", online ? "chip good" : "chip", online ? `${online} here` : "Empty");
  return listingRow({ href: link(code) }, title ?? code, facts, crowd);
}

/** An open race may still seal a run's replay, and its page has that afterwards. @param {PastRace} race @param {string} me */
export function pastRaceLink({ id, open_race }, me) {
  return open_race ? openRaceLink(open_race) : replayLink(id, me);
}

/** @param {PastRace} race @param {string} me @param {OpenRace[]} openRaces They give a run its title and place. */
export function pastRace(race, me, openRaces) {
  const { game, ended_at, status, score, time_ms, counted, outcome, faster_ghost, open_race } = race;
  const isCleared = status === "won";
  const daily = dailyOf(open_race ?? "");
  const known = openRaces.find(({ id }) => id === open_race);
  const facts = [
    // A daily deal's name has its day, which in the evening may not be the reader's.
    !daily && dayOf(ended_at),
    open_race ? isolatedText(titleOf(daily ?? known ?? {})) : placing(race, me),
    known?.you?.standing && placeSoFar(known, known.you.standing),
    faster_ghost && `\u2068${racerName(faster_ghost)}\u2069 was faster`,
    isCleared && !counted && (NO_RECORDS[outcome?.no_records ?? ""] ?? "No record"),
  ];
  const figure = isCleared ? h("b", {}, finishTime(time_ms)) : h("small", {}, count(score, "card"));
  // The replay of a run may still be sealed.
  return listingRow({ href: pastRaceLink(race, me) }, gameOf(game).title, facts, figure);
}

/** @param {PastRace} race @param {string} me */
function placing({ place, racers, outcome }, me) {
  if (!outcome.counts)
    return `${whyNotCounted(outcome) === "ended_early" ? "Ended early" : "No card banked"}, so it does not count`;
  if (racers < 2) return "";
  if (!outcome.winner) return "No winner";
  return `${outcome.winner === me ? "Won, " : ""}${ordinal(place)} of ${racers}`;
}
