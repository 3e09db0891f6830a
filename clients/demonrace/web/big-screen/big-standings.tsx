// The results or the match where nobody can scroll: in columns, and by turns if they still do not fit.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { MatchHead } from "../match/match-panel.tsx";
import { MatchTable, TeamLabel, TeamTable } from "../match/tables.tsx";
import type { View } from "../net/view.ts";
import type { Match } from "../protocol.js";
import { Ghosts, Headline, Places, ResultsHead } from "../results/results.tsx";
import { classes } from "../ui/controls.tsx";
import { useInterval } from "../ui/hooks.ts";
import { t } from "../ui/text.ts";

const ONE_COLUMN = 5;
const PLACES_PER_TURN = 24;
const PLACES_UNDER_PODIUM = 16;
const TURN_MS = 6000;

export function BigStandings({ view }: { view: View }) {
  const { results, room, teamMembers } = view;
  const [number, setNumber] = useState(0);
  useInterval(TURN_MS, () => setNumber(number + 1));
  // Until a match has a table or teams, the list of who has come needs the space.
  const match = room.match?.played || teamMembers.length ? room.match : null;
  if (!match && !results) return null;
  const turns = match
    ? matchTurns(match, teamMembers)
    : byTurns(
        results?.standings ?? [],
        PLACES_PER_TURN,
        (some) => results && <Places view={view} ending={results} some={some} />,
      );
  const turn = turns.at(number % (turns.length || 1));
  return (
    <section
      class={classes("panel results", match && "match")}
      aria-label={t(match ? "match" : "results")}
      data-crowd={turn?.crowd ?? "small"}
    >
      {match ? (
        <MatchHead match={match} view={view} />
      ) : (
        results && <ResultsHead view={view} ending={results} race={results.race} />
      )}
      {turn?.tally && <p class="tally">{turn.tally}</p>}
      {turn && <div class="standings">{turn.columns}</div>}
      {results && !match && <Ghosts ghosts={results.ghosts} />}
      {results && match?.last_counted && !match.over && (
        <p class="reasons last-race">
          {t("last-race")} <Headline view={view} ending={results} />
        </p>
      )}
    </section>
  );
}

function byTurns<Row>(all: Row[], most: number, table: (some: Row[]) => ComponentChildren) {
  const few = Math.min(ONE_COLUMN, most / 4);
  const rows = all.length <= few ? all.length : Math.ceil(Math.min(all.length, most) / 2);
  return Array.from({ length: Math.ceil(all.length / most) }, (_, turn) => {
    const from = turn * most;
    const some = all.slice(from, from + most);
    return {
      crowd: all.length <= few ? "small" : rows <= few ? "medium" : "large",
      tally: all.length > most && t("range-of", { from: from + 1, to: from + some.length, all: all.length }),
      columns: [some.slice(0, rows), some.slice(rows)].filter((column) => column.length).map(table),
    };
  });
}

/** The players' turns, then the teams'. Before the first race, it shows who is in which team. */
function matchTurns(match: Match, members: View["teamMembers"]) {
  const most = match.over ? PLACES_UNDER_PODIUM : PLACES_PER_TURN;
  if (match.played) {
    return [
      ...byTurns(match.table, most, (some) => <MatchTable match={match} some={some} />),
      ...byTurns(match.teams, most, (some) => <TeamTable match={match} some={some} members={members} />),
    ];
  }
  return byTurns(
    [...members].sort((a, b) => String(a.team).localeCompare(String(b.team))),
    most,
    (some) => (
      <table class="line-up" aria-label={t("line-up")}>
        <tbody>
          {some.map(({ player, name, team }) => (
            <tr key={player}>
              <td>
                <TeamLabel team={team ?? ""} />
              </td>
              <th scope="row">
                <bdi>{name}</bdi>
              </th>
            </tr>
          ))}
        </tbody>
      </table>
    ),
  );
}
