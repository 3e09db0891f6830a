// A match's tables and its podium, as elements and as text.

import type { Match, MatchRow } from "../protocol.js";
import { classes, Table } from "../ui/controls.tsx";
import { inText, textRow } from "../ui/sharing.tsx";
import { locale, t } from "../ui/text.ts";
import { ordinal, players, points, wins } from "../ui/words.ts";
import { knockoutStatus, listed, progress, rounded, teamName } from "./words.ts";

const NAMES_ON_A_STEP = 3;

/** A team that is named after a colour gets a dot of it. */
export function TeamLabel({ team }: { team: string }) {
  const isColour = /^[a-z]+$/i.test(team) && CSS.supports("color", team);
  return (
    <span class="team" style={isColour ? { "--team": team } : undefined}>
      <bdi>{teamName(team)}</bdi>
    </span>
  );
}

function Place({ match, place, all }: { match: Match; place: number; all: { place: number }[] }) {
  const isLevel = all.length > 1 && all.at(-1)?.place === 1;
  return (
    <td>
      <span class="medal" data-place={match.over && !match.given_up && !isLevel ? place : undefined}>
        {isLevel ? "–" : place}
      </span>
    </td>
  );
}

function Movement({ row: { place, place_before } }: { row: MatchRow }) {
  const rise = (place_before ?? place) - place;
  const label = t(rise > 0 ? "up-places" : "down-places", { n: Math.abs(rise) });
  return rise ? (
    <span class={rise > 0 ? "rose" : "fell"} role="img" aria-label={label} title={label}>
      {rise > 0 ? "▲" : "▼"}
      {Math.abs(rise)}
    </span>
  ) : null;
}

export function MatchTable({
  match,
  some = match.table,
  me,
}: {
  match: Match;
  some?: MatchRow[];
  me?: string;
}) {
  const isKnockout = match.format === "knockout";
  const columns = isKnockout ? [t("status")] : [t("wins-title"), t("last-title"), t("points-title")];
  return (
    <Table label={t("match-table")} columns={[t("place"), t("player"), ...columns]}>
      {some.map((row) => (
        <tr key={row.player} class={classes(row.player === me && "mine")}>
          <Place match={match} place={row.place} all={match.table} />
          <th scope="row">
            <span class="entrant">
              <bdi>{row.name}</bdi>
              {row.team && <TeamLabel team={row.team} />}
            </span>
          </th>
          {isKnockout ? (
            <td>
              <span class={row.out ? "faint" : "rose"}>{knockoutStatus(row, match)}</span>
            </td>
          ) : (
            <>
              <td>{row.wins}</td>
              <td>
                {match.last_counted ? (
                  <>
                    <Movement row={row} /> +{row.gained}
                  </>
                ) : (
                  "–"
                )}
              </td>
              <td>
                <b>{row.points}</b>
              </td>
            </>
          )}
        </tr>
      ))}
    </Table>
  );
}

export function TeamTable({
  match,
  some = match.teams,
  members,
}: {
  match: Match;
  some?: Match["teams"];
  members: { team?: string | null }[];
}) {
  return (
    <Table label={t("teams")} columns={[t("place"), t("team"), t("size"), t("points-title")]}>
      {some.map(({ team, place, points }) => (
        <tr key={team}>
          <Place match={match} place={place} all={match.teams} />
          <th scope="row">
            <TeamLabel team={team} />
          </th>
          <td class="faint">{players(members.filter((member) => member.team === team).length)}</td>
          <td>
            <b>{rounded(points).toLocaleString(locale)}</b>
          </td>
        </tr>
      ))}
    </Table>
  );
}

/** Nothing until the match is over, or if nothing sets its players apart. */
export function Podium({ match: { over, given_up, format, table } }: { match: Match }) {
  if (!over || given_up || table.at(-1)?.place === 1) return null;
  return (
    <ol class="podium" aria-label={t("podium")}>
      {[1, 2, 3].map((place) => {
        const rows = table.filter((row) => row.place === place);
        return (
          rows.length > 0 && (
            <li key={place} data-place={place}>
              <p>
                {rows.length > NAMES_ON_A_STEP ? players(rows.length) : listed(rows.map((row) => row.name))}
              </p>{" "}
              <div>
                <b>{ordinal(place)}</b> {format === "points" && <span>{points(rows[0].points)}</span>}
              </div>
            </li>
          )
        );
      })}
    </ol>
  );
}

export function matchText(match: Match) {
  const rows = match.table.map((row) =>
    textRow(
      row.place,
      row.name,
      match.format === "knockout"
        ? knockoutStatus(row, match).replace(/^./, (first) => first.toLowerCase())
        : points(row.points),
      match.format === "points" && row.wins > 0 && wins(row.wins),
      row.team && t("text-team", { name: inText(teamName(row.team)) }),
    ),
  );
  const teams = match.teams.map((row) => textRow(row.place, teamName(row.team), points(rounded(row.points))));
  return [`Demonrace · ${progress(match)}`, ...rows, ...(teams.length ? ["", t("teams"), ...teams] : [])];
}
