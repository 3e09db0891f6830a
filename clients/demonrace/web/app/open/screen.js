// The page of an open race or a daily deal. Looking at it enters nobody.

/** @import { Daily, OpenRace, Welcome } from "../../protocol.js" */
/** @import { Enter } from "../room-entry.js" */

import { clubLink, dailyLink, ROOT } from "../address.js";
import { button, h, isolated, write } from "../dom.js";
import { chosenGame, gameOf } from "../games.js";
import { Refusal, visit } from "../net/connection.js";
import { present } from "../page.js";
import { announce, notify } from "../parts/notices.js";
import { ownClubs } from "../parts/own-clubs.js";
import { pageHeader, wordmark } from "../parts/page-header.js";
import { recall } from "../saved.js";
import { messageScreen, waitingScreen } from "../screens/notice.js";
import { explain } from "../words.js";
import { dailyGames, earlierDays } from "./daily.js";
import { dealPanel } from "./deal.js";
import { ownRun } from "./own-run.js";
import { sharing } from "./sharing.js";
import { spread } from "./spread.js";
import { standingsPanel } from "./standings.js";
import { dailyOf, isSettled, moment, placeSoFar, resultWords, timeLeft, titleOf } from "./words.js";

export { openOpening } from "./opening.js";

/**
 * What the page's parts show, and what they can do.
 * @typedef {object} OpenPage
 * @property {OpenRace} race
 * @property {Daily | undefined} daily For a daily deal of any day, its game's latest.
 * @property {number} offset Where `race.standings` begins.
 * @property {() => number} now The server's time.
 * @property {(offset?: number) => Promise<Refusal | undefined>} refresh
 */

const REFRESH_MS = 10_000;
const SOON_MS = 1500;
const DAYS_SHOWN = 14;

/**
 * @param {Enter} enter
 * @param {{ open: string, daily: string | undefined }} route An id, or else the game whose daily deal is wanted.
 */
export async function openOpenRace(enter, route) {
  const waiting = waitingScreen("Loading the race…");
  present(waiting);
  const game = route.open ? dailyOf(route.open)?.game : route.daily || chosenGame();
  const found = await find(route.open, game, 0);
  if (!waiting.element.isConnected) return;
  if (found instanceof Refusal) {
    present(refusalScreen(found, route.open, game, () => openOpenRace(enter, route)));
    return;
  }
  const show = () => present(openRaceScreen(enter, found));
  if (found.race.you?.run !== "running" || found.race.closed) return show();
  /** @param {Refusal} reason */
  const refused = (reason) => {
    show();
    notify(explain(reason));
  };
  // The attempt is spent and its clock is running, so a reload goes straight back to the cards.
  enter(recall("name"), { type: "enter", id: found.race.id }, { refused });
}

/**
 * @param {string} id Without one, it is today's daily deal.
 * @param {string | undefined} game A daily deal's.
 * @param {number} offset
 * @returns {Promise<{ race: OpenRace, daily: Daily | undefined, welcome: Welcome | undefined } | Refusal>}
 */
async function find(id, game, offset) {
  const clubs = dailyOf(id) ? ownClubs() : undefined;
  const { welcome, answers } = await visit(recall("token"), [
    ...(id ? [/** @type {const} */ ({ type: "open_standings", id, offset, clubs })] : []),
    ...(game ? [/** @type {const} */ ({ type: "daily", game, earlier: DAYS_SHOWN })] : []),
  ]);
  const [first] = answers;
  if (first instanceof Refusal) return first;
  const last = answers.at(-1);
  const daily = last instanceof Refusal || last?.type !== "daily" ? undefined : last;
  // Places in clubs are asked for by the deal's id, which is known only now.
  if (first.type === "daily" && first.today.you?.standing && ownClubs().length)
    return find(first.today.id, game, offset);
  return { race: first.type === "daily" ? first.today : /** @type {OpenRace} */ (first), daily, welcome };
}

/** @param {Enter} enter @param {Exclude<Awaited<ReturnType<typeof find>>, Refusal>} found */
function openRaceScreen(enter, { race, daily, welcome }) {
  const { id, game, day, club, opened_by } = race;
  const ahead = (welcome?.server_time ?? Date.now()) - Date.now();
  let timer = 0;
  let asked = 0;
  /** @type {OpenPage} */
  const page = {
    race,
    daily,
    offset: 0,
    now: () => Date.now() + ahead,
    async refresh(offset = page.offset) {
      clearTimeout(timer);
      const mine = ++asked;
      const found = await find(id, undefined, offset);
      if (mine !== asked || !element.isConnected) return undefined;
      if (!(found instanceof Refusal)) Object.assign(page, { race: found.race, offset });
      update();
      return found instanceof Refusal ? found : undefined;
    },
  };
  const refreshInSight = () => document.hidden || isSettled(page.race) || page.refresh();
  const parts = {
    run: ownRun(enter, page),
    standings: standingsPanel(page),
    spread: spread(page),
    sharing: sharing(page),
    deal: dealPanel(page),
  };
  const closing = h("p", "closing");

  function update() {
    const { closed, closes_at } = page.race;
    const left = closes_at - page.now();
    write(
      closing,
      closed ? `Closed on ${moment(closes_at)}` : `Closes in ${timeLeft(left)}, on ${moment(closes_at)}`,
    );
    for (const part of Object.values(parts)) part.update();
    // The server pushes nothing about an open race.
    timer = setTimeout(refreshInSight, closed ? SOON_MS : Math.min(REFRESH_MS, Math.max(left, SOON_MS)));
  }

  const title = h("h1", { class: "headline room-title", tabindex: -1 }, isolated(titleOf(race)));
  const facts = h("p", "faint", gameOf(game).title);
  if (opened_by) facts.append(" · opened by ", isolated(opened_by));
  if (club) facts.append(" for ", h("a", { href: clubLink(club) }, club));
  const main = h(
    "main",
    {},
    h("div", "open-head", title, day ? dailyGames(game) : facts, closing),
    h("div", "column", parts.run.element, parts.standings.element),
    h(
      "div",
      "column",
      parts.sharing.element,
      parts.spread.element,
      daily && earlierDays(daily, id),
      parts.deal.element,
    ),
  );
  const header = pageHeader(h("a", { class: "home-link", href: ROOT }, wordmark("p")), () => game);
  const element = h("div", "lobby open-page", header, main);
  document.title = `${titleOf(race)} · Demonrace`;
  document.addEventListener("visibilitychange", refreshInSight);
  return {
    element,
    update,
    focus() {
      title.focus();
      const standing = race.you?.standing;
      if (standing) announce(`${resultWords(standing)}. You are ${placeSoFar(race, standing)}.`);
    },
    destroy() {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", refreshInSight);
    },
  };
}

/** @param {Refusal} refusal @param {string} id @param {string | undefined} game A daily deal's. @param {() => void} retry */
function refusalScreen(refusal, id, game, retry) {
  if (!id && ["not_allowed", "bad_settings", "bad_message"].includes(refusal.code)) {
    return messageScreen("No daily deal", explain(refusal));
  }
  if (["no_such_room", "bad_message"].includes(refusal.code)) {
    const today = game && h("a", { class: "button primary large", href: dailyLink(game) }, "Today’s deal");
    return messageScreen("No such race", "It has gone, or the link is not whole.", today);
  }
  if (["not_allowed", "banned"].includes(refusal.code))
    return messageScreen("You can’t see this race", explain(refusal));
  return messageScreen(
    "Could not load the race",
    explain(refusal),
    button("primary large", retry, "Try again"),
  );
}
