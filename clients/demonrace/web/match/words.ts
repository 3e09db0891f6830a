// A match in words: how far it has got, who leads, what has changed and what is at stake.

import type { View } from "../net/view.ts";
import type { Match, MatchChoice, MatchRow } from "../protocol.js";
import { bdi } from "../ui/controls.tsx";
import { listOf, optional, rich, t } from "../ui/text.ts";
import { facts, ordinal, others, points, races, sentences } from "../ui/words.ts";

export function formatName(match: { format: string; races?: MatchChoice["races"] }) {
  return match.format === "knockout" ? t("knockout") : t("points-over", { races: races(match.races ?? 0) });
}

export function progress(match: Match) {
  const { format, played, over } = match;
  if (!played) return formatName(match);
  const stage = match.races
    ? t("after-n-of", { n: played, all: match.races })
    : t("after-races", { races: races(played) });
  return facts(t(format === "knockout" ? "knockout" : "points-match"), over ? t("final-table") : stage);
}

/** A team's points are means. */
export const rounded = (mean: number) => Math.round(mean * 100) / 100;

export function knockoutStatus({ out_after }: MatchRow, { over, given_up }: Match) {
  return out_after ? t("out-in", { n: out_after }) : t(over && !given_up ? "winner" : "still-in");
}

/** The first few names, and a count of the rest. */
export function listed(names: string[], most = 3) {
  const shown = names.length > most ? names.slice(0, Math.max(1, most - 1)) : names;
  const rest = names.length - shown.length;
  return listOf([...shown.map(bdi), ...(rest ? [others(rest)] : [])]);
}

const isWonByTeam = ({ format, over, teams }: Match) => over && format === "points" && teams.length > 1;

/** The server draws teams with English names, which each reader gets in their own language. */
export const teamName = (team: string) => optional(`team-name-${team}`) ?? team;

function teamHeadline({ teams, table }: Match, me: string) {
  const leaders = teams.filter((row) => row.place === 1);
  if (leaders.length > 1) return t("teams-share", { n: leaders.length });
  const { team } = leaders[0];
  const isMine = table.some((row) => row.player === me && row.team === team);
  return rich(isMine ? "your-team-wins" : "wins-match", { name: bdi(teamName(team)) });
}

export function matchHeadline(match: Match, me: string) {
  const { format, played, over, table, given_up } = match;
  if (given_up) return t("knockout-given-up");
  if (!played) return t(format === "knockout" ? "last-one-wins" : "most-points-wins");
  if (isWonByTeam(match)) return teamHeadline(match, me);
  const n = table.filter((row) => row.place === 1).length;
  const [first, second] = table;
  const gap = first.points - (second?.points ?? first.points);
  const [isMe, values] = [first.player === me, { name: bdi(first.name), points: points(gap) }];
  if (over && n > 1) return t("players-share-match", { n });
  if (over) return rich(isMe ? "you-win-match" : "wins-match", values);
  if (format === "knockout") return t("n-still-in", { n: table.filter((row) => !row.out).length });
  if (n > 1) return t("players-share-lead", { n });
  if (gap > 0) return rich(isMe ? "you-lead-by" : "leads-by", values);
  return rich(isMe ? "you-lead" : "leads", values);
}

export function teamVerdict(match: Match) {
  const { teams, played, over, given_up } = match;
  const n = teams.filter((row) => row.place === 1).length;
  if (!played || teams.length < 2 || given_up || isWonByTeam(match)) return "";
  if (n > 1) return t(over ? "teams-finish-level" : "teams-level", { n });
  return rich(over ? "winning-team" : "leading-team", { name: bdi(teamName(teams[0].team)) });
}

/** What the latest race did that the table's figures do not show. */
export function changes({ format, played, over, table, last_counted, given_up }: Match) {
  if (given_up) return t("given-up-why");
  if (last_counted === false) return t("last-not-counted");
  if (!played) return "";
  if (format === "knockout") {
    const names = table.filter((row) => row.out_after === played).map((row) => row.name);
    return !over && rich(names.length ? "went-out" : "nobody-out", { names: listed(names) });
  }
  const [first, second] = table;
  if (second?.place !== 2 || second.points < first.points) return "";
  const id = first.wins > second.wins ? "level-more-wins" : "level-better-place";
  return rich(id, { name: bdi(first.name) });
}

export function stakes({ format, races, played, over, table }: Match, view: View) {
  if (over) return "";
  if (format === "knockout") {
    const all = table.filter((row) => !row.out).length;
    if (!played) return t("knockout-rules");
    if (all === 2) return t("final-decides");
    return t("best-stay-in", { race: played + 1, n: Math.ceil(all / 2), all });
  }
  if (!played) return t("points-rules");
  const racers = (view.room.phase === "lobby" ? view.contenders : view.racers).filter(
    (p) => p.kind !== "ghost",
  );
  const values = { n: (races ?? 0) - played, points: points(Math.max(1, racers.length)) };
  return t(values.n === 1 ? "last-race-worth" : "races-left-worth", values);
}

/** Where the viewer stands, if the headline does not say. */
export function ownStanding(match: Match, view: View) {
  const { format, played, over, table, teams } = match;
  const mine = table.find((row) => row.player === view.player);
  if (view.sitsOut(view.player)) return sittingOut(view);
  if (!mine) return played > 0 && !over && view.me && t("join-the-table");
  const own = { place: ordinal(mine.place), all: table.length };
  const team = isWonByTeam(match) && teams.find((row) => row.team === mine.team);
  if (team) {
    const ofTeam = team.place > 1 && t("team-came", { place: ordinal(team.place), all: teams.length });
    return sentences(ofTeam, t("own-points-came", own));
  }
  if (over) return mine.place > 1 && t("you-came-of", own);
  if (format === "knockout") return t("you-still-in");
  const gap = table[0].points - mine.points;
  return gap > 0 && t("off-the-lead", { ...own, points: points(gap) });
}

/** Why the viewer is not in a knockout's races. */
export function sittingOut(view: View) {
  const mine = view.room.match?.table.find((row) => row.player === view.player);
  return mine ? t("you-are-out", { place: ordinal(mine.place) }) : t("knockout-before-you");
}
