// A match's tables and its podium, as elements and as text.

/** @import { Match, MatchRow } from "../../protocol.js" */
/** @import { Child } from "../dom.js" */

import { h, isolated } from "../dom.js";
import { figure, knockoutStatus, listed, progress } from "../match-words.js";
import { count, ordinal } from "../words.js";
import { isolatedText, textRow } from "./copy-text.js";

const MEDALS = [1, 2, 3];
const NAMES_ON_A_STEP = 3;

/** A team that is named after a colour gets a dot of it. @param {string} team */
export function teamLabel(team) {
  const label = h("span", "team", isolated(team));
  if (/^[a-z]+$/i.test(team) && CSS.supports("color", team)) label.style.setProperty("--team", team);
  return label;
}

/** @param {string} label @param {string[]} titles @param {HTMLElement[]} rows */
function table(label, titles, rows) {
  const head = h("tr", {}, ...titles.map((title) => h("th", { scope: "col" }, title)));
  return h("table", { "aria-label": label }, h("thead", {}, head), h("tbody", {}, ...rows));
}

/** @param {Match} match @param {number} place @param {{ place: number }[]} all */
function placeMark({ over, given_up }, place, all) {
  const isLevel = all.length > 1 && all.at(-1)?.place === 1;
  return h(
    "span",
    { class: "medal", "data-place": over && !given_up && !isLevel && place },
    isLevel ? "–" : String(place),
  );
}

/** @param {MatchRow} row */
function movement({ place, place_before }) {
  const rise = (place_before ?? place) - place;
  const label = `${rise > 0 ? "Up" : "Down"} ${count(Math.abs(rise), "place")}`;
  const mark = { class: rise > 0 ? "rose" : "fell", role: "img", "aria-label": label, title: label };
  return rise !== 0 && h("span", mark, `${rise > 0 ? "▲" : "▼"}${Math.abs(rise)}`);
}

/** @param {Match} match @param {MatchRow[]} some The rows to show. @param {string} me */
export function matchTable(match, some, me) {
  const isNews = match.last_counted;
  /** @type {Record<string, (row: MatchRow) => Child[]>} */
  const columns =
    match.format === "knockout"
      ? { Status: (row) => [h("span", row.out ? "faint" : "rose", knockoutStatus(row, match))] }
      : {
          Wins: (row) => [String(row.wins)],
          Last: (row) => (isNews ? [movement(row), ` +${row.gained}`] : ["–"]),
          Points: (row) => [h("b", {}, String(row.points))],
        };
  const rows = some.map((row) =>
    h(
      "tr",
      row.player === me ? "mine" : "",
      h("td", {}, placeMark(match, row.place, match.table)),
      h("th", { scope: "row" }, h("span", "entrant", isolated(row.name), row.team && teamLabel(row.team))),
      ...Object.values(columns).map((cell) => h("td", {}, ...cell(row))),
    ),
  );
  return table("Match table", ["Place", "Player", ...Object.keys(columns)], rows);
}

/** @param {Match} match @param {Match["teams"]} some @param {{ name: string, team?: string | null }[]} members */
export function teamTable(match, some, members) {
  const rows = some.map(({ team, place, points }) => {
    const size = count(members.filter((member) => member.team === team).length, "player");
    return h(
      "tr",
      {},
      h("td", {}, placeMark(match, place, match.teams)),
      h("th", { scope: "row" }, teamLabel(team)),
      h("td", "faint", size),
      h("td", {}, h("b", {}, String(figure(points)))),
    );
  });
  return table("Teams", ["Place", "Team", "Size", "Points"], rows);
}

/** Nothing until the match is over, or if nothing sets its players apart. @param {Match} match */
export function podium({ over, given_up, format, table }) {
  if (!over || given_up || table.at(-1)?.place === 1) return undefined;
  const steps = MEDALS.map((place) => {
    const rows = table.filter((row) => row.place === place);
    const points = format === "points" && h("span", {}, count(rows[0]?.points ?? 0, "point"));
    const names = h(
      "p",
      {},
      ...(rows.length > NAMES_ON_A_STEP
        ? [count(rows.length, "player")]
        : listed(rows.map((row) => row.name))),
    );
    const step = h("div", {}, h("b", {}, ordinal(place)), " ", points);
    return rows.length > 0 && h("li", { "data-place": place }, names, " ", step);
  });
  return h("ol", { class: "podium", "aria-label": "Podium" }, ...steps);
}

/** @param {Match} match */
export function matchText(match) {
  const players = match.table.map((row) =>
    textRow(
      row.place,
      row.name,
      match.format === "knockout" ? knockoutStatus(row, match).toLowerCase() : count(row.points, "point"),
      match.format === "points" && row.wins > 0 && count(row.wins, "win"),
      row.team && `team ${isolatedText(row.team)}`,
    ),
  );
  const teams = match.teams.map((row) => textRow(row.place, row.team, count(figure(row.points), "point")));
  return [`Demonrace · ${progress(match)}`, ...players, ...(teams.length ? ["", "Teams", ...teams] : [])];
}
