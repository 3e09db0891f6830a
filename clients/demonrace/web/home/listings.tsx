// The front page's lists: its clubs, and the player's open races and past races.

import type { ComponentChild } from "preact";
import { RACES_WORTH_SAVING, SaveReminder } from "../identity/reminder.tsx";
import { forgetClub, ownClubs } from "../net/seats.ts";
import { isFinal, unlessRefused, visit } from "../net/visit.ts";
import { OpenRaceRow } from "../open/race-row.tsx";
import { PastRaceRow } from "../profile/past-race.tsx";
import type { Listing, PastRace, Preview } from "../protocol.js";
import { Refusal } from "../sdk.js";
import { clubLink, OWN_PAGE, ROOT, roomLink } from "../ui/address.ts";
import { classes, LinkButton, ListingRow, Panel } from "../ui/controls.tsx";
import { gameTitle } from "../ui/games.ts";
import { useLoad } from "../ui/hooks.ts";
import { t } from "../ui/text.ts";
import { facts } from "../ui/words.ts";

async function load() {
  const names = ownClubs();
  const previews = names.map((code) => ({ type: "preview" as const, code }));
  const { welcome, answers } = await visit([
    { type: "directory" },
    { type: "history" },
    { type: "open_races" },
    ...previews,
  ]);
  const [directory, history, open, ...clubs] = answers;
  for (const [index, club] of clubs.entries())
    if (club instanceof Refusal && isFinal(club)) forgetClub(names[index]);
  return {
    mayFound: welcome?.may_found,
    listed: unlessRefused(directory)?.rooms ?? [],
    history: unlessRefused(history),
    open: unlessRefused(open)?.races ?? [],
    clubs: clubs.flatMap((club) => unlessRefused(club) ?? []),
  };
}

/** It stays empty if the server cannot be asked: the page works without it. */
export function Listings() {
  const { value } = useLoad(load);
  if (!value?.history) return null;
  const { mayFound, listed, history, open, clubs } = value;
  const row = (race: PastRace) => (
    <PastRaceRow key={race.id} race={race} me={history.player} openRaces={open} />
  );
  return (
    <div class="listings">
      {history.races.length > 0 && (
        <LinkButton look="own-link" icon="trophy" href={OWN_PAGE}>
          {t("your-figures")}
        </LinkButton>
      )}
      {history.races.length >= RACES_WORTH_SAVING && <SaveReminder />}
      <List
        title={t("your-open-races")}
        rows={open.map((race) => <OpenRaceRow key={race.id} race={race} />)}
      />
      <List
        title={t("your-clubs")}
        rows={clubs.map((club) => <ClubRow key={club.code} club={club} href={clubLink(club.code)} />)}
      />
      <List
        title={t("public-clubs")}
        rows={listed.map((club) => <ClubRow key={club.code} club={club} href={roomLink(club.code)} />)}
      />
      <List title={t("your-bests")} rows={history.bests.map(row)} />
      <List title={t("your-recent-races")} rows={history.races.map(row)} />
      {mayFound && (
        <a class="found-link" href={`${ROOT}?found`}>
          {t("found-a-club")}
        </a>
      )}
    </div>
  );
}

function List({ title, rows }: { title: string; rows: ComponentChild[] }) {
  return rows.length ? (
    <Panel title={title}>
      <ul class="listing">{rows}</ul>
    </Panel>
  ) : null;
}

function ClubRow({
  club: { code, title, game, phase, online, has_password },
  href,
}: {
  club: Listing | Preview;
  href: string;
}) {
  return (
    <ListingRow
      href={href}
      title={title ?? code}
      note={facts(gameTitle(game), phase !== "lobby" && t("racing-now"), has_password && t("has-password"))}
    >
      <span class={classes("chip", online && "good")}>
        {online ? t("n-here", { n: online }) : t("empty")}
      </span>
    </ListingRow>
  );
}
