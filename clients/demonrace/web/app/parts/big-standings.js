// The results or the match on the big screen, where nobody can scroll: in columns, and by turns if they still do not fit.

/** @import { Match, Results } from "../../protocol.js" */
/** @import { Child } from "../dom.js" */
/** @import { View } from "../net/view.js" */
/** @import { Part } from "../room-controller.js" */

import { fill, h, isolated } from "../dom.js";
import { ghostResults } from "./ghosts.js";
import { matchHead, matchKey } from "./match-panel.js";
import { matchTable, teamLabel, teamTable } from "./match-tables.js";
import { headline, placesTable, resultsHead, winsKey } from "./standings.js";

const ONE_COLUMN = 5;
const PLACES_PER_TURN = 24;
const PLACES_UNDER_PODIUM = 16;
const TURN_MS = 6000;

/** @typedef {{ crowd: string, tally: string, columns: () => HTMLElement[] }} Turn */
/** @typedef {{ head: () => Child[], turns: Turn[], foot: () => Child[] }} Show */

/** `update` also takes the next turn when it is due. @param {View} view @returns {Part} */
export function bigStandings(view) {
  const element = h("section", "panel results");
  let since = 0;
  let [room, results] = [view.room, view.results];
  /** @type {Show | undefined} */
  let show;
  let key = "";
  let shown = "";
  const plan = () => {
    [room, results] = [view.room, view.results];
    // Until a match has a table or teams, the list of who has come needs the space.
    const match = room.match?.played || view.teamMembers.length ? room.match : null;
    key = `${results?.id} ${winsKey(view)} ${match && matchKey(view)}`;
    show = match ? matchShow(view, match) : results && resultsShow(view, results);
    since ||= performance.now();
    element.hidden = !show;
    element.classList.toggle("match", Boolean(match));
    element.setAttribute("aria-label", match ? "Match" : "Results");
  };
  return {
    element,
    update() {
      if (!since || room !== view.room || results !== view.results) plan();
      if (!show) return;
      const number = Math.floor((performance.now() - since) / TURN_MS) % (show.turns.length || 1);
      if (shown === `${key} ${number}`) return;
      shown = `${key} ${number}`;
      const turn = show.turns.at(number);
      element.dataset.crowd = turn?.crowd ?? "small";
      fill(
        element,
        ...show.head(),
        turn?.tally && h("p", "tally", turn.tally),
        turn && h("div", "standings", ...turn.columns()),
        ...show.foot(),
      );
    },
  };
}

/**
 * @template Row
 * @param {Row[]} all @param {number} most In one turn. @param {(some: Row[]) => HTMLElement} table
 * @returns {Turn[]}
 */
function byTurns(all, most, table) {
  const isFew = all.length <= Math.min(ONE_COLUMN, most / 4);
  const rows = isFew ? all.length : Math.ceil(Math.min(all.length, most) / 2);
  return Array.from({ length: Math.ceil(all.length / most) }, (_, turn) => {
    const from = turn * most;
    const some = all.slice(from, from + most);
    return {
      crowd: isFew ? "small" : rows <= Math.min(ONE_COLUMN, most / 4) ? "medium" : "large",
      tally: all.length > most ? `${from + 1} to ${from + some.length} of ${all.length}` : "",
      columns: () => [some.slice(0, rows), some.slice(rows)].filter((column) => column.length).map(table),
    };
  });
}

/** @param {View} view @param {Results} results @returns {Show} */
function resultsShow(view, results) {
  return {
    head: () => resultsHead(view, results, results.race),
    turns: byTurns(results.standings, PLACES_PER_TURN, (some) => placesTable(view, results, some)),
    foot: () => ghostResults(results, ""),
  };
}

/** The players' turns, then the teams'. Before the first race, it shows who is in which team.
 * @param {View} view @param {Match} match @returns {Show} */
function matchShow(view, match) {
  const { results, teamMembers } = view;
  const most = match.over ? PLACES_UNDER_PODIUM : PLACES_PER_TURN;
  const lineUp = [...teamMembers].sort((a, b) => String(a.team).localeCompare(String(b.team)));
  const turns = match.played
    ? [
        ...byTurns(match.table, most, (some) => matchTable(match, some, "")),
        ...byTurns(match.teams, most, (some) => teamTable(match, some, teamMembers)),
      ]
    : byTurns(lineUp, most, lineUpTable);
  const hasRaced = results && match.last_counted && !match.over;
  return {
    head: () => matchHead(match, view),
    turns,
    foot: () => [hasRaced && h("p", "reasons last-race", "Last race: ", ...headline(view, results))],
  };
}

/** @param {View["teamMembers"]} members */
function lineUpTable(members) {
  const rows = members.map(({ name, team }) =>
    h("tr", {}, h("td", {}, teamLabel(team ?? "")), h("th", { scope: "row" }, isolated(name))),
  );
  return h("table", { class: "line-up", "aria-label": "Line-up" }, h("tbody", {}, ...rows));
}
