// The results of a race.

/** @import { GhostRun, Recap, Standing } from "../../protocol.js" */
/** @import { Child } from "../dom.js" */
/** @import { View } from "../net/view.js" */
/** @import { Part } from "../room-controller.js" */
/** @import { Ending } from "../verdict.js" */

import { replayLink } from "../address.js";
import { fill, h, isolated } from "../dom.js";
import { recap, recordLinks } from "../replay/recap.js";
import { reasons, verdict } from "../verdict.js";
import { count, finishTime, racerName, statusWord } from "../words.js";
import { copyButton, isolatedText, textRow } from "./copy-text.js";
import { ghostResults } from "./ghosts.js";

/** The latest results, while the room is between races. @param {View} view @returns {Part} */
export function standings(view) {
  const element = h("section", { class: "panel results", "aria-label": "Results" });
  /** @type {{ id: string, update: () => void } | undefined} */
  let shown;
  return {
    element,
    update() {
      const { results } = view;
      element.hidden = !results;
      if (results && results.id !== shown?.id) {
        shown = { id: results.id, update: fillResults(element, view, results, results.race) };
      }
      shown?.update();
    },
  };
}

/**
 * Gives a function that brings the wins up to date.
 * @param {HTMLElement} element @param {View} view @param {Ending} ending @param {number} race
 * @param {Recap} [known] Spares the chart a request.
 */
export function fillResults(element, view, ending, race, known) {
  const mine = ending.standings.find((standing) => standing.player === view.player);
  const places = h("div", { class: "standings", tabindex: 0, role: "group", "aria-label": "Places" });
  fill(
    element,
    ...resultsHead(view, ending, race),
    places,
    copyButton("Copy results", () => resultsText(ending, race)),
    ...ghostResults(ending, view.player),
    recap(ending.id, mine?.player, known),
    h("p", "proof", h("span", {}, "Seed ", h("code", {}, isolated(ending.seed))), recordLinks(ending.id)),
  );
  let wins = "";
  return () => {
    if (wins === winsKey(view)) return;
    wins = winsKey(view);
    fill(places, placesTable(view, ending, ending.standings));
  };
}

/** It names everyone, since others will read it. @param {Ending} ending @param {number} race */
function resultsText(ending, race) {
  const { standings, ghosts } = ending;
  const [first] = standings;
  const byTime = [...ghosts].sort((a, b) => a.time_ms - b.time_ms);
  // Ghosts take no place, so those that beat everyone stand above the table.
  const ahead = byTime.filter((ghost) => first?.status !== "won" || ghost.time_ms < (first.time_ms ?? 0));
  /** @param {string} label @returns {(ghost: GhostRun) => string} */
  const ghostRow = (label) => (ghost) =>
    `${label}: ${isolatedText(racerName(ghost))}, ${finishTime(ghost.time_ms)}`;
  const rows = standings.map(({ place, name, status, time_ms, score }) =>
    textRow(
      standings.length > 1 ? place : place + ahead.length,
      name,
      status === "won" ? finishTime(time_ms) : count(score, "card"),
    ),
  );
  return [
    `Demonrace, race ${race}`,
    ...ahead.map(ghostRow("Faster")),
    ...rows,
    ...byTime.slice(ahead.length).map(ghostRow("Beaten")),
    reasons(ending) || null,
    replayLink(ending.id),
  ];
}

/** Changes whenever a table's column of wins would. @param {View} view */
export function winsKey(view) {
  return JSON.stringify(view.people.map(({ player, wins }) => [player, wins]));
}

/** @param {View} view @param {Ending} ending @param {number} race @returns {Child[]} */
export function resultsHead(view, ending, race) {
  const why = reasons(ending);
  return [
    h("p", "eyebrow", `Race ${race}`),
    h("h2", "headline", ...headline(view, ending)),
    why && h("p", "reasons", why),
  ];
}

/** @param {View} view @param {Ending} ending @returns {Child[]} */
export function headline(view, ending) {
  const { title, detail } = verdict(ending, view.player);
  return [...title, detail.length > 0 && h("small", {}, " ", ...detail)];
}

/** @param {View} view @param {Ending} ending @param {Standing[]} some The rows to show. */
export function placesTable(view, { standings: all, outcome }, some) {
  const titles = ["Place", "Player", "Time", "Cards", "Moves", "Wins"];
  const isLevel = all.at(-1)?.place === 1;
  const rows = some.map(({ player, name, status, score, moves, time_ms, place }) => {
    const medal = { class: "medal", "data-place": outcome.podium.includes(player) ? place : false };
    return h(
      "tr",
      player === view.player ? "mine" : "",
      h("td", {}, h("span", medal, isLevel ? "–" : String(place))),
      h("th", { scope: "row" }, isolated(name)),
      h("td", status === "won" ? "" : "faint", status === "won" ? finishTime(time_ms) : statusWord(status)),
      ...[score, moves, view.find(player)?.wins ?? "–"].map((figure) => h("td", {}, String(figure))),
    );
  });
  const head = h("tr", {}, ...titles.map((title) => h("th", { scope: "col" }, title)));
  return h("table", { "aria-label": "Standings" }, h("thead", {}, head), h("tbody", {}, ...rows));
}
