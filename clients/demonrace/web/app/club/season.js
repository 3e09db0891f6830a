// A club's table, for the running season or a past one.

/** @import { Club, SeasonRow } from "../../protocol.js" */
/** @import { Ask } from "./requests.js" */

import { clubData, clubLink } from "../address.js";
import { button, fill, h, icon, isolated, panel, write } from "../dom.js";
import { copyButton, isolatedText, textRow } from "../parts/copy-text.js";
import { count } from "../words.js";
import { faultLine } from "./requests.js";

export const UPDATING_MS = 1000;
const COLUMNS = ["Place", "Player", "Races", "Wins", "Points", "Rating"];
const POINTS = "A race gives a point for each person placed below you, and one for clearing the deal.";
const PROVISIONAL = " A rating marked ? is provisional: it takes about 20 races to settle.";
const EMPTY = "No race has counted yet. One counts if it has two people or more, and a secret deal.";

/** @param {Ask} ask @param {string} name The club's. @param {string} me */
export function seasonPanel(ask, name, me) {
  const fault = faultLine(ask);
  const tally = h("p", "tally");
  const picker = h("select", { "aria-label": "Season shown", hidden: true });
  const body = h("div", "stack");
  const retry = button("", () => load(), "Try again");
  retry.hidden = true;
  const element = panel("season stack", "Season", tally, picker, body, fault.element, retry);
  /** Null follows the running season. @type {number | null} */
  let chosen = null;
  let loads = 0;

  /** @param {Club} [first] The first page, if it is at hand. */
  async function load(first) {
    const turn = ++loads;
    /** @type {SeasonRow[]} */
    const rows = [];
    /** @param {number} offset */
    const page = (offset) => fault.attempt({ type: "club", name, season: chosen, offset });
    let club = first ?? (await page(0));
    while (turn === loads && club?.type === "club") {
      rows.push(...club.season.table);
      show(club, rows);
      if (!club.season.next_offset) break;
      club = await page(club.season.next_offset);
    }
    if (turn !== loads) return;
    retry.hidden = Boolean(club);
    if (club?.type === "club" && club.updating) {
      setTimeout(() => turn === loads && element.isConnected && load(), UPDATING_MS);
    }
  }

  /** @param {Club} club @param {SeasonRow[]} rows */
  function show(club, rows) {
    const { season, seasons } = club;
    write(tally, club.updating ? "Updating…" : count(season.races, "race"));
    const options = seasons.map(({ number, title }, index) =>
      index < seasons.length - 1 ? h("option", { value: number }, title) : h("option", { value: "" }, title),
    );
    if (options.length !== picker.length) fill(picker, ...options.reverse());
    picker.value = String(chosen ?? "");
    picker.hidden = seasons.length < 2;
    const title = picker.hidden && h("b", "season-title", isolated(season.title));
    if (!rows.length) return fill(body, title, h("p", "faint", EMPTY));
    const csv = {
      class: "button copy-text",
      href: `${clubData(name)}.csv?season=${season.number}`,
      download: true,
    };
    return fill(
      body,
      title,
      seasonTable(rows, me),
      h("small", {}, POINTS, rows.some((row) => row.provisional) && PROVISIONAL),
      h(
        "div",
        "row",
        copyButton("Copy table", () => tableText(club, rows)),
        !club.has_password && h("a", csv, icon("download"), "Table as CSV"),
      ),
    );
  }

  picker.addEventListener("change", () => {
    chosen = Number(picker.value) || null;
    load();
  });
  return { element, load };
}

/** @param {SeasonRow[]} rows @param {string} me */
function seasonTable(rows, me) {
  const body = rows.map(({ player, name, place, races, wins, points, rating, provisional }) => {
    const mark = { role: provisional && "img", "aria-label": provisional && "provisional" };
    return h(
      "tr",
      player === me ? "mine" : "",
      h("td", {}, h("span", { class: "medal", "data-place": points > 0 && place }, String(place))),
      h("th", { scope: "row" }, isolated(name)),
      h("td", {}, String(races)),
      h("td", {}, String(wins)),
      h("td", {}, h("b", {}, String(points))),
      h("td", provisional ? "provisional" : "", String(rating), h("i", mark, provisional && "?")),
    );
  });
  return table("Season table", COLUMNS, body);
}

/** @param {string} label @param {string[]} columns @param {HTMLElement[]} rows */
export function table(label, columns, rows) {
  const head = h("tr", {}, ...columns.map((title) => h("th", { scope: "col" }, title)));
  return h(
    "div",
    { class: "standings club-table", tabindex: 0, role: "group", "aria-label": label },
    h("table", { "aria-label": label }, h("thead", {}, head), h("tbody", {}, ...rows)),
  );
}

/** @param {Club} club @param {SeasonRow[]} rows */
function tableText({ name, title, season, public: isListed }, rows) {
  // The name of a club that is not listed is its way in, and its title is often the same.
  return [
    `Demonrace${isListed ? `, ${isolatedText(title)}` : ""}: ${isolatedText(season.title)}, after ${count(season.races, "race")}`,
    ...rows.map((row) =>
      textRow(
        row.place,
        row.name,
        count(row.points, "point"),
        count(row.wins, "win"),
        count(row.races, "race"),
        `rating ${row.rating}${row.provisional ? "?" : ""}`,
      ),
    ),
    isListed && clubLink(name),
  ];
}
