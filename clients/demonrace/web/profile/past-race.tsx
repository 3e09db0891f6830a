// One of a player's races, as a row of a list.

import { dailyOf, placeSoFar, titleOf } from "../open/words.ts";
import type { OpenRace, PastRace } from "../protocol.js";
import { whyNotCounted } from "../results/verdict.ts";
import { openRaceLink, replayLink } from "../ui/address.ts";
import { ListingRow } from "../ui/controls.tsx";
import { gameTitle } from "../ui/games.ts";
import { inText } from "../ui/sharing.tsx";
import { optional, t } from "../ui/text.ts";
import { cards, dayOf, facts, finishTime, isolated, ordinal, racerName } from "../ui/words.ts";

/** An open race may still seal a run's replay, and its page has that afterwards. */
export const pastRaceLink = ({ id, open_race }: PastRace, me: string) =>
  open_race ? openRaceLink(open_race) : replayLink(id, me);

/** `openRaces` give a run its title and place. */
export function PastRaceRow({ race, me, openRaces }: { race: PastRace; me: string; openRaces: OpenRace[] }) {
  const { game, ended_at, status, score, time_ms, counted, outcome, faster_ghost, open_race } = race;
  const daily = dailyOf(open_race ?? "");
  const known = openRaces.find(({ id }) => id === open_race);
  const note = facts(
    // A daily deal's name has its day, which in the evening may not be the reader's.
    !daily && dayOf(ended_at),
    open_race ? inText(titleOf(daily ?? known ?? {})) : placing(race, me),
    known?.you?.standing && placeSoFar(known, known.you.standing),
    faster_ghost && t("was-faster", { name: isolated(racerName(faster_ghost)) }),
    status === "won" && !counted && (optional(`no-record-${outcome.no_records}`) ?? t("no-record")),
  );
  return (
    <ListingRow href={pastRaceLink(race, me)} title={gameTitle(game)} note={note}>
      {status === "won" ? <b>{finishTime(time_ms)}</b> : <small>{cards(score)}</small>}
    </ListingRow>
  );
}

function placing({ place, racers, outcome }: PastRace, me: string) {
  if (!outcome.counts) return t(whyNotCounted(outcome) === "ended_early" ? "row-ended-early" : "row-no-card");
  if (racers < 2) return "";
  if (!outcome.winner) return t("no-winner");
  return t(outcome.winner === me ? "row-won" : "place-of", { place: ordinal(place), all: racers });
}
