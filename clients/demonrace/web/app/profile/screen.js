// A player's own page: their stats in each game, and their latest races.

/** @import { Daily, GameFigures, History, OpenRace, MonthFigures } from "../../protocol.js" */
/** @import { Child } from "../dom.js" */

import { dailyLink, IDENTITY_PAGE, ROOT } from "../address.js";
import { button, fill, h, isolated, panel } from "../dom.js";
import { chosenGame, gameOf } from "../games.js";
import { lookUp, lookUpEach, Refusal } from "../net/connection.js";
import { dailyOf } from "../open/words.js";
import { present } from "../page.js";
import { choices } from "../parts/choices.js";
import { pastRace, pastRaceLink } from "../parts/listings.js";
import { pageHeader, wordmark } from "../parts/page-header.js";
import { RACES_WORTH_SAVING, saveReminder } from "../parts/save-reminder.js";
import { recall } from "../saved.js";
import { messageScreen, waitingScreen } from "../screens/notice.js";
import { count, explain, finishTime } from "../words.js";
import { monthName, timesChart } from "./times-chart.js";

const TITLE = "Your figures";
/** The number of times that the server takes the median of. */
const TYPICAL_OF = 20;
/** As far back as the server lists daily deals. */
const DAYS_PLACED = 30;

export async function openOwnPage() {
  document.title = `${TITLE} · Demonrace`;
  const waiting = waitingScreen("Loading…");
  present(waiting);
  const screen = await load();
  if (waiting.element.isConnected) present(screen);
}

async function load() {
  try {
    const [history, stats] = await lookUp(recall("token"), { type: "history" }, { type: "figures" });
    if (history?.type === "history" && stats?.type === "figures" && history.races.length) {
      return profileScreen(history, stats.games, await loadOpenRaces(history, stats.games));
    }
    return messageScreen(
      "No races yet",
      "Your wins and times gather here as you race, alone or with friends.",
      h("a", { class: "button large", href: IDENTITY_PAGE }, "I played on another device"),
    );
  } catch (fault) {
    if (!(fault instanceof Refusal)) throw fault;
    const retry = button("primary large", openOwnPage, "Try again");
    return messageScreen("Could not load your figures", explain(fault), retry);
  }
}

/** The page can do without any that is refused. @param {History} history @param {GameFigures[]} games */
async function loadOpenRaces(history, games) {
  const played = history.races.map((race) => dailyOf(race.open_race ?? "")?.game);
  const [own, ...answers] = await lookUpEach(
    recall("token"),
    { type: "open_races" },
    ...games.map(
      ({ game }) =>
        /** @type {const} */ ({ type: "daily", game, earlier: played.includes(game) ? DAYS_PLACED : 0 }),
    ),
  );
  const dailies = answers.flatMap((answer) => (answer instanceof Refusal ? [] : [answer]));
  const races = [
    ...(own instanceof Refusal ? [] : own.races),
    ...dailies.flatMap(({ today, earlier }) => [today, ...earlier]),
  ];
  return { races, dailies };
}

/** @param {History} history @param {GameFigures[]} games @param {{ races: OpenRace[], dailies: Daily[] }} open */
function profileScreen(history, games, open) {
  const me = history.player;
  const title = h("h1", { class: "headline", tabindex: -1 }, TITLE);
  const head = h("div", "own-head", title, h("p", "faint", isolated(recall("name"))));
  const shown = h("div", "stack");
  let game = games.find((each) => each.game === history.races[0].game)?.game ?? games[0]?.game;
  /** @param {string} id */
  const show = (id) => {
    game = id;
    const stats = games.find((each) => each.game === id);
    const best = history.bests.find((race) => race.game === id && race.time_ms === stats?.best_ms);
    const streak = open.dailies.find(({ today }) => today.game === id)?.streak ?? 0;
    fill(shown, ...(stats ? gameParts(stats, best && pastRaceLink(best, me), streak) : [nothingCounts()]));
  };
  show(game);
  /** @type {[string, string][]} */
  const options = games.map((each) => [each.game, gameOf(each.game).title]);
  const summary =
    games.length === 1
      ? panel("stack", gameOf(game).title, shown)
      : h("div", "panel stack", games.length > 1 && choices("Game", options, game, show), shown);
  const rows = history.races.map((race) => pastRace(race, me, open.races));
  const main = h(
    "main",
    {},
    head,
    h("div", "column", summary, rows.length >= RACES_WORTH_SAVING && saveReminder()),
    h("div", "column", panel("", "Your recent races", h("ul", "listing", ...rows))),
  );
  const brand = h("a", { class: "home-link", href: ROOT }, wordmark("p"));
  const header = pageHeader(brand, () => game ?? chosenGame());
  return { element: h("div", "lobby own-page", header, main), focus: () => title.focus() };
}

const nothingCounts = () => h("p", "faint", "None of your races counts yet: each was ended early.");

/** @param {number} part @param {number} whole */
const percent = (part, whole) => (whole ? `${Math.round((100 * part) / whole)}%` : "–");

/** @param {GameFigures} stats @param {string | undefined} bestLink @param {number} streak */
function gameParts(stats, bestLink, streak) {
  const { races, cleared, contested, wins, best_ms, typical_ms, months } = stats;
  /** @param {string} name @param {string} value @param {Child} note */
  const tile = (name, value, note) =>
    h("div", {}, h("dt", "eyebrow", name), h("dd", {}, h("b", {}, value), h("small", {}, note)));
  const times = months.flatMap((month) => month.times).length;
  const tiles = h(
    "dl",
    "own-tiles",
    tile("Races", String(races), contested ? `${cleared} cleared` : "Alone or in open races"),
    contested
      ? tile("Win rate", percent(wins, contested), `${wins} of ${contested} with rivals`)
      : tile("Cleared", percent(cleared, races), `${cleared} of ${count(races, "deal")}`),
    tile("Best time", finishTime(best_ms), bestLink && h("a", { href: bestLink }, "See that race")),
    tile("Typical time", finishTime(typical_ms), times > 1 && `Of your last ${Math.min(times, TYPICAL_OF)}`),
    streak > 0 && tile("Streak", count(streak, "day"), h("a", { href: dailyLink(stats.game) }, "Daily deal")),
  );
  const chart = times
    ? timesChart(months)
    : h("p", "faint", "Clear a secret deal in a room that is not relaxed, and your times are charted here.");
  return [tiles, chart, monthTable(months)];
}

/** @param {MonthFigures[]} months */
function monthTable(months) {
  const heads = ["Month", "Races", "Wins", "Best", "Typical"].map((name) => h("th", { scope: "col" }, name));
  const rows = months.map(({ month, races, wins, contested, best_ms, typical_ms }) => {
    const cells = [
      String(races),
      contested ? String(wins) : "–",
      finishTime(best_ms),
      finishTime(typical_ms),
    ];
    const name = h("th", { scope: "row" }, monthName(Date.parse(month), true));
    return h("tr", {}, name, ...cells.map((cell) => h("td", {}, cell)));
  });
  const table = h("table", {}, h("thead", {}, h("tr", {}, ...heads)), h("tbody", {}, ...rows.reverse()));
  return h("details", "own-months", h("summary", {}, "Month by month"), table);
}
