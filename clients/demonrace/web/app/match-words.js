// A match in words: how far it has got, who leads, what has changed and what is at stake.

/** @import { Match, MatchChoice, MatchRow } from "../protocol.js" */
/** @import { Child } from "./dom.js" */
/** @import { View } from "./net/view.js" */

import { isolated } from "./dom.js";
import { count, ordinal } from "./words.js";

const NAMES_LISTED = 3;

/** @param {{ format: string, races?: MatchChoice["races"] }} match */
export function formatName({ format, races }) {
  return format === "knockout" ? "Knockout" : `Points over ${count(races ?? 0, "race")}`;
}

/** @param {Match} match */
export function progress({ format, races, played, over }) {
  if (!played) return formatName({ format, races });
  const stage = over
    ? "final table"
    : `after ${races ? `${played} of ${races} races` : count(played, "race")}`;
  return `${format === "knockout" ? "Knockout" : "Points match"} · ${stage}`;
}

/** A team's points are means. @param {number} points */
export function figure(points) {
  return Math.round(points * 100) / 100;
}

/** @param {MatchRow} row @param {Match} match */
export function knockoutStatus({ out_after }, { over, given_up }) {
  return out_after ? `Out in race ${out_after}` : over && !given_up ? "Winner" : "Still in";
}

/** The first few names, and a count of the rest. @param {string[]} names @returns {Child[]} */
export function listed(names) {
  const shown = names.length > NAMES_LISTED ? names.slice(0, NAMES_LISTED - 1) : names;
  const rest = names.length - shown.length;
  const items = [...shown.map(isolated), ...(rest ? [count(rest, "other")] : [])];
  return items.flatMap((item, index) => [index > 0 && (index < items.length - 1 ? ", " : " and "), item]);
}

/** @param {Match} match */
function isWonByTeam({ format, over, teams }) {
  return over && format === "points" && teams.length > 1;
}

/** @param {Match} match @param {string} me @returns {Child[]} */
function teamHeadline({ teams, table }, me) {
  const leaders = teams.filter((row) => row.place === 1);
  if (leaders.length > 1) return [`${leaders.length} teams share the match`];
  const { team } = leaders[0];
  const isMine = table.some((row) => row.player === me && row.team === team);
  return isMine ? ["Your team, ", isolated(team), ", wins the match!"] : [isolated(team), " wins the match!"];
}

/** @param {Match} match @param {string} me @returns {Child[]} */
export function matchHeadline(match, me) {
  const { format, played, over, table, given_up } = match;
  if (given_up) return ["The knockout was given up"];
  if (!played) return [format === "knockout" ? "Last one in wins" : "Most points wins"];
  if (isWonByTeam(match)) return teamHeadline(match, me);
  const leaders = table.filter((row) => row.place === 1);
  const [first, second] = table;
  if (leaders.length > 1 && over) return [`${leaders.length} players share the match`];
  const who = first.player === me ? "You" : isolated(first.name);
  const s = first.player === me ? "" : "s";
  if (over) return [who, ` win${s} the match!`];
  if (format === "knockout") return [`${table.filter((row) => !row.out).length} are still in`];
  if (leaders.length > 1) return [`${leaders.length} players share the lead`];
  const gap = first.points - (second?.points ?? first.points);
  return [who, ` lead${s}`, gap > 0 && ` by ${count(gap, "point")}`];
}

/** @param {Match} match @returns {Child[]} */
export function teamVerdict(match) {
  const { teams, played, over, given_up } = match;
  const leaders = teams.filter((row) => row.place === 1);
  if (!played || teams.length < 2 || given_up || isWonByTeam(match)) return [];
  if (leaders.length > 1) return [`${leaders.length} teams ${over ? "finish" : "are"} level. `];
  return [over ? "The winning team is " : "The leading team is ", isolated(teams[0].team), ". "];
}

/** What the latest race did that the table's figures do not show. @param {Match} match @returns {Child[]} */
export function changes({ format, played, over, table, last_counted, given_up }) {
  if (given_up) return ["Its last players stopped racing, so nobody wins it. Everyone is in the next race. "];
  if (last_counted === false) return ["The last race did not count, so nothing has changed. "];
  if (!played) return [];
  if (format === "knockout") {
    const names = table.filter((row) => row.out_after === played).map((row) => row.name);
    return over ? [] : [...(names.length ? listed(names) : ["Nobody"]), " went out. "];
  }
  const [first, second] = table;
  if (second?.place !== 2 || second.points < first.points) return [];
  const reason = first.wins > second.wins ? "more wins" : "the better place in the latest race";
  return [isolated(first.name), ` is level on points, and is first with ${reason}. `];
}

/** @param {Match} match @param {View} view */
export function stakes({ format, races, played, over, table }, view) {
  if (over) return "";
  if (format === "knockout") {
    const left = table.filter((row) => !row.out).length;
    if (!played) return "Everyone in the first race is entered. After each race, the better half stays in.";
    if (left === 2) return "The final decides the match.";
    return `In race ${played + 1}, the best ${Math.ceil(left / 2)} of ${left} stay in.`;
  }
  if (!played) return "A race gives a point for each racer below you, and one for clearing the deal.";
  const racers = (view.room.phase === "lobby" ? view.contenders : view.racers).filter(
    (p) => p.kind !== "ghost",
  );
  const left = (races ?? 0) - played;
  const worth = `up to ${count(Math.max(1, racers.length), "point")}`;
  return left === 1 ? `The last race is worth ${worth}.` : `${left} races are left, each worth ${worth}.`;
}

/** Where the viewer stands, if the headline does not say. @param {Match} match @param {View} view */
export function ownStanding(match, view) {
  const { format, played, over, table, teams } = match;
  const mine = table.find((row) => row.player === view.player);
  if (view.sitsOut(view.player)) return sittingOut(view);
  if (!mine) return played && !over && view.me ? "You join the table with your first race." : "";
  const team = isWonByTeam(match) && teams.find((row) => row.team === mine.team);
  if (team) {
    const own = `On your own points you came ${ordinal(mine.place)} of ${table.length}.`;
    return team.place > 1 ? `Your team came ${ordinal(team.place)} of ${teams.length}. ${own}` : own;
  }
  if (over) return mine.place > 1 ? `You came ${ordinal(mine.place)} of ${table.length}.` : "";
  if (format === "knockout") return "You are still in.";
  const gap = table[0].points - mine.points;
  return gap > 0 ? `You are ${ordinal(mine.place)}, ${count(gap, "point")} off the lead.` : "";
}

/** Why the viewer is not in a knockout's races. @param {View} view */
export function sittingOut(view) {
  const mine = view.room.match?.table.find((row) => row.player === view.player);
  return mine
    ? `You are out of the knockout, in ${ordinal(mine.place)} place.`
    : "The knockout began before you came.";
}
