// The finished races of a club or of any room, each with its standings and its replay.

/** @import { ListedRace } from "../../protocol.js" */
/** @import { RoomController } from "../room-controller.js" */
/** @import { Ask } from "./requests.js" */

import { openRaceLink, replayLink } from "../address.js";
import { button, fill, h, icon, isolated, write } from "../dom.js";
import { gameOf } from "../games.js";
import { copyButton, textRow } from "../parts/copy-text.js";
import { openDialog } from "../parts/dialog.js";
import { dayOf } from "../parts/listings.js";
import { count, finishTime } from "../words.js";
import { faultLine, moreButton } from "./requests.js";
import { table } from "./season.js";

/**
 * @typedef {object} Reader
 * @property {Ask} ask
 * @property {string} me
 * @property {string} [club] Whose races to list. Without it, they are those of the room that we are in.
 * @property {boolean} [mayStrike]
 */

/** @param {RoomController} roomController */
export function openPastRaces({ view, ask }) {
  const reader = { ask, me: view.person, mayStrike: view.isOrganiser };
  openDialog("Past races", pastRaces(view.room.club ? { ...reader, club: view.room.club.name } : reader));
}

/** @param {Reader} reader */
export function pastRaces(reader) {
  const fault = faultLine(reader.ask);
  const list = h("ul", { class: "past-races", "aria-label": "Past races" });
  const note = h("p", "faint", "Loading…");
  /** @type {number | null} */
  let before = null;
  const more = moreButton(async () => {
    const page = await fault.attempt({ type: "past_races", club: reader.club ?? null, before });
    if (page?.type !== "past_races") {
      note.hidden = true;
      return "Try again";
    }
    list.append(...page.races.map((race) => raceItem(reader, race)));
    before = page.races.at(-1)?.number ?? before;
    write(note, "No race has finished here yet.");
    note.hidden = before !== null;
    return page.more ? "Earlier races" : "";
  });
  more.press();
  return h("div", "stack", note, list, fault.element, more.element);
}

/** @param {Reader} reader @param {ListedRace} race */
function raceItem(reader, race) {
  const { number, game, ended_at, counts, standings } = race;
  const winner = standings.find(({ player }) => player === race.winner);
  const outcome = winner ? [isolated(winner.name), " won"] : [counts ? "No winner" : "Does not count"];
  const facts = [
    dayOf(ended_at),
    ...(race.open_race ? ["Open race"] : []),
    gameOf(game).title,
    count(standings.length, "racer"),
  ];
  const chip = h("span", "chip");
  /** @param {boolean} struck */
  const mark = (struck) =>
    write(chip, struck ? "Struck" : reader.club && !race.season ? "Not in season" : "");
  mark(race.struck);
  const title = h("span", {}, h("b", {}, `Race ${number}`), " · ", ...outcome);
  const body = h("div", "stack");
  const details = h(
    "details",
    {},
    h("summary", {}, h("span", "who", title, h("small", {}, facts.join(" · "))), chip),
    body,
  );
  details.addEventListener("toggle", () => fill(body, ...raceDetails(reader, race, mark)), { once: true });
  return h("li", {}, details);
}

/** @param {Reader} reader @param {ListedRace} race @param {(struck: boolean) => void} mark */
function raceDetails({ ask, me, mayStrike }, race, mark) {
  const { id, number, standings, counts } = race;
  const hasPoints = standings.some(({ points }) => typeof points === "number");
  const rows = standings.map((standing) =>
    h(
      "tr",
      standing.player === me ? "mine" : "",
      h("td", {}, h("span", "medal", String(standing.place))),
      h("th", { scope: "row" }, isolated(standing.name), standing.kind === "bot" && h("small", {}, " bot")),
      h("td", {}, resultOf(standing)),
      hasPoints && h("td", "points", String(standing.points ?? "–")),
    ),
  );
  const mine = standings.find(({ player }) => player === me);
  /** @param {string} [player] */
  const link = (player) => (race.open_race ? openRaceLink(id) : replayLink(id, player));
  const replay = { class: "button copy-text", href: link(mine?.player), target: "_blank" };
  const text = () => [
    `Demonrace, race ${number}, ${dayOf(race.ended_at)}`,
    ...standings.map((standing) => textRow(standing.place, standing.name, resultOf(standing))),
    link(),
  ];
  const fault = faultLine(ask);
  let { struck } = race;
  const label = () => (struck ? "Put back in the tables" : "Strike from the tables");
  const toggle = async () => {
    const wanted = !struck;
    if (!(await fault.attempt({ type: "strike", id, struck: wanted }))) return;
    struck = wanted;
    mark(struck);
    write(strike, label());
  };
  const strike = button("copy-text", toggle, label());
  return [
    h(
      "div",
      "row",
      h("a", replay, icon("eye"), race.open_race ? "Its page" : "Replay"),
      copyButton("Copy results", text),
      mayStrike && counts && strike,
    ),
    fault.element,
    table(`Race ${number}`, ["Place", "Player", "Result", ...(hasPoints ? ["Points"] : [])], rows),
  ];
}

/** @param {ListedRace["standings"][number]} standing */
function resultOf({ status, time_ms, score }) {
  return status === "won" ? finishTime(time_ms) : count(score, "card");
}
