// An open race as a row of a list.

import type { OpenRace } from "../protocol.js";
import { openRaceLink } from "../ui/address.ts";
import { ListingRow } from "../ui/controls.tsx";
import { gameTitle } from "../ui/games.ts";
import { t } from "../ui/text.ts";
import { facts } from "../ui/words.ts";
import { dayWords, placeWords, resultWords, timeLeft, titleOf } from "./words.ts";

export function OpenRaceRow({ race }: { race: OpenRace }) {
  const { id, day, game, closed, closes_at, you } = race;
  const entrants = t("entrants", { n: race.entrants });
  const closing = t(closed ? "closed-note" : "closes-in-note", { time: timeLeft(closes_at - Date.now()) });
  const note = day
    ? facts(you?.standing && resultWords(you.standing), entrants)
    : facts(gameTitle(game), closing, !you?.standing && race.entrants > 0 && entrants);
  return (
    <ListingRow href={openRaceLink(id)} title={day ? dayWords(day) : titleOf(race)} note={note}>
      {you?.standing ? (
        <b class="placing">{placeWords(race, you.standing)}</b>
      ) : (
        you?.may_enter && (
          <span class="chip good">{t(you.run === "running" ? "status-racing" : "to-play")}</span>
        )
      )}
    </ListingRow>
  );
}
