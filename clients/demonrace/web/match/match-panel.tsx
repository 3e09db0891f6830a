// How the room's match stands.

import type { View } from "../net/view.ts";
import type { Match } from "../protocol.js";
import type { InRoom } from "../room/controller.ts";
import { Button, Scroller } from "../ui/controls.tsx";
import { CopyButton } from "../ui/sharing.tsx";
import { t } from "../ui/text.ts";
import { sentences } from "../ui/words.ts";
import { openAssignments } from "./assignments.tsx";
import { MatchTable, matchText, Podium, TeamTable } from "./tables.tsx";
import { changes, matchHeadline, ownStanding, progress, stakes, teamVerdict } from "./words.ts";

export function MatchHead({ match, view }: { match: Match; view: View }) {
  const own = ownStanding(match, view);
  return (
    <>
      <p class="eyebrow">{progress(match)}</p>
      <h2 class="headline">
        {matchHeadline(match, view.player)}
        {own && <small> {own}</small>}
      </h2>
      <p class="reasons">{sentences(changes(match), teamVerdict(match), stakes(match, view))}</p>
      <Podium match={match} />
    </>
  );
}

export function MatchPanel({ room }: InRoom) {
  const { view, send } = room;
  const { match, phase } = view.room;
  if (!match) return null;
  const mayChange = view.isHost && phase === "lobby";
  const beginAgain = () =>
    send({
      type: "configure",
      settings: {
        match: match.format === "points" ? { format: "points", races: match.races } : { format: "knockout" },
      },
    });
  return (
    <section class="panel results match" aria-label={t("match")}>
      <div class="match-head">
        <MatchHead match={match} view={view} />
      </div>
      {match.teams.length > 0 && (
        <Scroller label={t("team-places")}>
          <TeamTable match={match} members={view.teamMembers} />
        </Scroller>
      )}
      {match.played > 0 && (
        <Scroller label={t("match-places")}>
          <MatchTable match={match} me={view.player} />
        </Scroller>
      )}
      <div class="row">
        {mayChange && match.over && <Button onClick={beginAgain}>{t("new-match")}</Button>}
        {match.played > 0 && <CopyButton label={t("copy-table")} lines={() => matchText(match)} />}
        {mayChange && <Button onClick={() => openAssignments(room)}>{t("teams-and-handicaps")}</Button>}
      </div>
    </section>
  );
}
