// The reader's one run of an open race: the button that spends it, and afterwards its result.

/** @import { OpenRace, OpenStanding } from "../../protocol.js" */
/** @import { Child } from "../dom.js" */
/** @import { Enter } from "../room-entry.js" */
/** @import { Part } from "../room-controller.js" */
/** @import { OpenPage } from "./screen.js" */

import { dailyLink, openRaceLink, openReplayLink, reviewLink, roomLink } from "../address.js";
import { button, form, h, icon, isolated, write } from "../dom.js";
import { gameOf } from "../games.js";
import { copyText, isolatedText } from "../parts/copy-text.js";
import { entryCard } from "../parts/entry-card.js";
import { TOO_FAST } from "../verdict.js";
import { count, duration } from "../words.js";
import { redraw } from "./redraw.js";
import { isSettled, placeSoFar, placeWords, resultWords, timeLeft, titleOf } from "./words.js";

const SQUARES = 8;
/** @type {Record<string, string>} */
const ENDS = { stuck: "You got stuck.", resigned: "You resigned.", timed_out: "Time ran out." };

/** @param {Enter} enter @param {OpenPage} page @returns {Part} */
export function ownRun(enter, page) {
  const card = entryCard(enter);
  const terms = h("p", { id: "terms" });
  const start = button("primary large", () => card.go({ type: "enter", id: page.race.id }));
  start.setAttribute("aria-describedby", terms.id);
  const streak = h("p", "streak");
  // The key that ends the typing of a name must not spend the attempt.
  card.element.append(form("stack", () => start.focus(), streak, card.nameField, terms, start));
  const outcome = h("section", { class: "panel results", "aria-label": "Your run" });
  return {
    element: h("div", "own-run", card.element, outcome),
    update() {
      const { you } = page.race;
      const isRunning = you?.run === "running";
      card.element.hidden = !you?.may_enter;
      card.nameField.hidden = isRunning;
      write(start, isRunning ? "Resume my run" : "Start my one attempt");
      write(terms, isRunning ? "Your run has begun, and its clock is going." : termsOf(page));
      redraw(
        streak,
        streakOf(page) > 0 && `Play this deal to keep your streak of ${count(streakOf(page), "day")} going.`,
      );
      redraw(
        outcome,
        ...(you?.may_enter ? [] : you?.standing ? result(page, you.standing) : noResult(page.race)),
        you?.too_fast && h("p", "reasons", `Your run ${TOO_FAST}`),
        waysOn(page),
      );
    },
  };
}

/** The streak belongs on today's page alone. @param {OpenPage} page */
function streakOf({ race, daily }) {
  return daily?.today.id === race.id ? daily.streak : 0;
}

/** @param {OpenPage} page */
function termsOf({ race, now }) {
  const left = race.closes_at - now();
  const limit =
    left < (race.time_limit_s + race.countdown_s) * 1000
      ? `The race closes in ${timeLeft(left)}, and your run ends then.`
      : `You have up to ${duration(race.time_limit_s)}.`;
  return `Everyone plays the same deal, and you get one attempt. Once you start, the clock runs even if you close this page. ${limit}`;
}

/** @param {OpenPage} page @param {OpenStanding} standing */
function result(page, standing) {
  const { race } = page;
  const streak = streakOf(page);
  return [
    h("p", "eyebrow", "Your run"),
    h("h2", "headline", resultWords(standing)),
    h(
      "dl",
      "run-figures",
      figure(isSettled(race) ? "Place" : "Place so far", placeWords(race, standing)),
      ...(race.you?.clubs ?? []).map((club) => figure(["In ", isolated(club.title)], placeWords(club, club))),
      streak > 0 && figure("Streak", count(streak, "day")),
      figure("Moves", String(standing.moves)),
    ),
    (!race.closed || standing.status in ENDS) &&
      h(
        "p",
        "reasons",
        race.you?.cut_short ? "The race closed during your run." : ENDS[standing.status],
        !race.closed && " The deal, the replays and your review stay sealed until the race closes.",
      ),
  ];
}

/** @param {string | Child[]} name @param {string} value */
function figure(name, value) {
  return h("div", {}, h("dt", {}, ...[name].flat()), h("dd", {}, value));
}

/** @param {OpenRace} race */
function noResult(race) {
  const { closed, club, standings, you } = race;
  if (!closed && you?.run === "not_entered") {
    return [
      h("h2", "headline", "For members"),
      h("p", "reasons", "Join the club, and you will find this race in its lobby."),
      club
        ? h("a", { class: "button primary", href: roomLink(club) }, "Join the club")
        : h("p", "reasons", "Ask one of its members for an invitation."),
    ];
  }
  const winners = standings.filter(({ place, score }) => place === 1 && score > 0);
  const isWon = isSettled(race) && race.finished > 1 && winners.length === 1;
  return [
    h(
      "h2",
      "headline",
      ...(isWon
        ? [isolated(winners[0].name), " wins!"]
        : [closed ? "This race has closed" : "Your run is over"]),
    ),
    you?.run === "not_entered" && h("p", "reasons", "You did not enter, and now it is too late."),
  ];
}

/** @param {OpenPage} page */
function waysOn(page) {
  const { id, game, day, closed, finished, you } = page.race;
  const ways = h(
    "div",
    "row",
    closed && day && h("a", { class: "button primary", href: dailyLink(game) }, "Today’s deal"),
    closed &&
      finished > 0 &&
      h(
        "a",
        { class: `button${day ? "" : " primary"}`, href: openReplayLink(id) },
        icon("eye"),
        "Watch the replays",
      ),
    you?.standing?.id &&
      h("a", { class: "button", href: reviewLink(you.standing.id, you.standing.player) }, "Review my run"),
    you?.standing &&
      button(closed ? "" : "primary", () => shareResult(page), icon("share"), "Share my result"),
  );
  return ways.firstChild && ways;
}

/** It tells no more than the standings do. @param {OpenPage} page */
function shareResult(page) {
  const { race } = page;
  const standing = race.you?.standing;
  if (!standing) return;
  const { title, cards } = gameOf(race.game);
  const filled = Math.floor((standing.score / cards) * SQUARES);
  const streak = streakOf(page);
  const text = [
    `Demonrace · ${isolatedText(titleOf(race))} · ${title}`,
    `${"🟧".repeat(filled)}${"⬜".repeat(SQUARES - filled)} ${resultWords(standing)}`,
    `${placeSoFar(race, standing)}${streak > 1 ? ` · streak of ${streak} days` : ""}`,
    openRaceLink(race.id),
  ].join("\n");
  // Closing the share sheet rejects, and needs no remark.
  if ("share" in navigator && matchMedia("(pointer: coarse)").matches)
    navigator.share({ text }).catch(() => {});
  else copyText(text);
}
