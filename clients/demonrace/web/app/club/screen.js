// A club's own page, which takes no seat and works with nobody online.

/** @import { Club } from "../../protocol.js" */
/** @import { Ask } from "./requests.js" */

import { clubData, clubLink, ROOT, roomLink } from "../address.js";
import { button, fill, h, icon, isolated, panel } from "../dom.js";
import { gameOf } from "../games.js";
import { isFinal, lookUp, Refusal, visit } from "../net/connection.js";
import { present } from "../page.js";
import { copyText } from "../parts/copy-text.js";
import { noteClub } from "../parts/own-clubs.js";
import { pageHeader, wordmark } from "../parts/page-header.js";
import { recall } from "../saved.js";
import { messageScreen, waitingScreen } from "../screens/notice.js";
import { explain } from "../words.js";
import { leaderboardPanel } from "./leaderboard.js";
import { openRacesPanel } from "./open-races.js";
import { pastRaces } from "./past-races.js";
import { seasonPanel } from "./season.js";

export { openFounding } from "./founding.js";

const FOLLOW_MS = 5000;

/** @type {Ask} */
const ask = async (request) => /** @type {Club} */ ((await lookUp(recall("token"), request))[0]);

/** @param {string} name */
export async function openClub(name) {
  const waiting = waitingScreen("Loading the club…");
  present(waiting);
  const { welcome, answers } = await visit(recall("token"), [{ type: "club", name }]);
  if (!waiting.element.isConnected) return;
  const [club] = answers;
  if (club instanceof Refusal) present(refusalScreen(name, club));
  else present(clubScreen(/** @type {Club} */ (club), welcome?.player ?? "", welcome?.games ?? []));
}

/** @param {Club} club @param {string} me @param {string[]} offered The server's games. */
function clubScreen(club, me, offered) {
  const { name, game, online, has_password, organiser } = club;
  document.title = `${club.title} · Demonrace`;
  // This is how a second device learns of the club.
  if (organiser || club.season.table.some((row) => row.player === me)) noteClub(name);
  const title = h("h1", { class: "headline room-title", tabindex: -1 }, isolated(club.title));
  const facts = [
    gameOf(game).title,
    online ? `${online} here now` : "Nobody here now",
    has_password && "Members only",
  ];
  const head = h(
    "div",
    "club-head stack",
    h("div", {}, title, h("p", "faint", facts.filter(Boolean).join(" · "))),
    h(
      "div",
      "row",
      h("a", { class: "button primary", href: roomLink(name) }, icon("flag"), "Join and race"),
      button("", () => copyText(clubLink(name)), icon("copy"), "Copy link"),
      organiser &&
        h("a", { class: "button", href: `${roomLink(name)}?manage` }, icon("crown"), "Manage club"),
    ),
  );
  const season = seasonPanel(ask, name, me);
  season.load(club);
  const leaders = leaderboardPanel(ask, name, me, { game, offered });
  leaders.load();
  const open = openRacesPanel(ask, name);
  open.offer(organiser, game);
  open.load();
  const csv = { class: "button copy-text", href: `${clubData(name)}/races.csv`, download: true };
  const list = h("div", {}, pastRaces({ ask, me, club: name }));
  const races = panel(
    "stack",
    "Past races",
    list,
    !has_password && h("a", csv, icon("download"), "Last 20 races as CSV"),
  );
  const header = pageHeader(h("a", { class: "home-link", href: ROOT }, wordmark("p")), () => game);
  const main = h(
    "main",
    {},
    head,
    h("div", "column", open.element, season.element, leaders.element),
    h("div", "column", races),
  );
  follow(club, main, () => {
    season.load();
    leaders.load();
    // A race that is being read is not closed.
    if (!list.querySelector("details[open]")) fill(list, pastRaces({ ask, me, club: name }));
  });
  return { element: h("div", "lobby club-page", header, main), focus: () => title.focus() };
}

/**
 * The page holds no place in the room and gets no pushes, so it asks while it can be seen.
 * @param {Club} club @param {HTMLElement} page @param {() => void} onChange
 */
async function follow(club, page, onChange) {
  /** @param {Club} club */
  const versionOf = ({ revision, season }) => JSON.stringify([revision, season.table.map((row) => row.name)]);
  let version = versionOf(club);
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, FOLLOW_MS));
    if (!page.isConnected) return;
    const now = document.hidden ? null : await ask({ type: "club", name: club.name }).catch(() => null);
    if (now?.type === "club" && !now.updating && versionOf(now) !== version) {
      version = versionOf(now);
      onChange();
    }
  }
}

/** @param {string} name @param {Refusal} refusal */
function refusalScreen(name, refusal) {
  if (refusal.code === "not_allowed") {
    const join = h("a", { class: "button primary large", href: roomLink(name) }, "Join with the password");
    const words =
      "Its table and races are for its members. Join once with the password, which an organiser can give you.";
    return messageScreen("This club has a password", words, join);
  }
  if (refusal.code === "no_such_room") {
    return messageScreen(
      "No such club",
      "The name may be mistyped, or the club has expired. Ask for the link again.",
    );
  }
  if (isFinal(refusal)) return messageScreen("You can’t open this club", explain(refusal));
  return messageScreen(
    "Could not load the club",
    explain(refusal),
    button("primary large", () => openClub(name), "Try again"),
  );
}
