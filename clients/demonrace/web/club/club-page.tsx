// A club's own page, which takes no seat and works with nobody online.

import { useLayoutEffect } from "preact/hooks";
import { HomeLink, PageHeader } from "../header/page-header.tsx";
import { noteClub } from "../net/seats.ts";
import { ask, isFinal, visit } from "../net/visit.ts";
import type { Club, Welcome } from "../protocol.js";
import { Refusal } from "../sdk.js";
import { clubData, clubLink, openingLink, roomLink } from "../ui/address.ts";
import { Button, LinkButton, Panel } from "../ui/controls.tsx";
import { gameTitle } from "../ui/games.ts";
import { useInterval, useLoad, useTitle } from "../ui/hooks.ts";
import { Message, Title, Waiting } from "../ui/message.tsx";
import { copy } from "../ui/sharing.tsx";
import { t } from "../ui/text.ts";
import { explain, facts } from "../ui/words.ts";
import { Leaderboard } from "./leaderboard.tsx";
import { OpenRaces } from "./open-races.tsx";
import { PastRaces } from "./past-races.tsx";
import { Season } from "./season.tsx";

const FOLLOW_MS = 5000;

export function ClubPage({ name }: { name: string }) {
  const { value, refusal, reload } = useLoad(async () => {
    const {
      welcome,
      answers: [club],
    } = await visit([{ type: "club", name }]);
    if (club instanceof Refusal) throw club;
    return { club, welcome };
  });
  // The page holds no place in the room and gets no pushes, so it asks while it can be seen.
  useInterval(Boolean(value) && FOLLOW_MS, () => document.hidden || reload());
  if (value) return <Page {...value} />;
  if (!refusal) return <Waiting words={t("loading-club")} />;
  if (refusal.code === "not_allowed") {
    return (
      <Message title={t("club-has-password")} words={t("club-has-password-why")}>
        <LinkButton look="primary large" href={roomLink(name)}>
          {t("join-with-password")}
        </LinkButton>
      </Message>
    );
  }
  if (refusal.code === "no_such_room")
    return <Message title={t("no-such-club")} words={t("no-such-club-why")} />;
  if (isFinal(refusal)) return <Message title={t("cannot-open-club")} words={explain(refusal)} />;
  return <Message title={t("club-failed")} words={explain(refusal)} retry={reload} />;
}

function Page({ club, welcome }: { club: Club; welcome?: Welcome }) {
  const { name, title, game, online, has_password, organiser, revision, season } = club;
  const me = welcome?.player ?? "";
  const reader = {
    ask,
    club: name,
    me,
    version: JSON.stringify([revision, club.updating, season.table.map((row) => row.name)]),
  };
  useTitle(title);
  // This is how a second device learns of the club.
  useLayoutEffect(
    () => void ((organiser || season.table.some((row) => row.player === me)) && noteClub(name)),
    [],
  );
  return (
    <div class="lobby club-page">
      <PageHeader brand={<HomeLink />} game={game} />
      <main>
        <div class="club-head stack">
          <div>
            <Title look="headline room-title">
              <bdi>{title}</bdi>
            </Title>
            <p class="faint">
              {facts(
                gameTitle(game),
                t(online ? "n-here-now" : "nobody-here", { n: online }),
                has_password && t("members-only"),
              )}
            </p>
          </div>
          <div class="row">
            <LinkButton look="primary" icon="flag" href={roomLink(name)}>
              {t("join-and-race")}
            </LinkButton>
            <Button icon="copy" onClick={() => copy(clubLink(name))}>
              {t("copy-link")}
            </Button>
            {organiser && (
              <LinkButton icon="crown" href={`${roomLink(name)}?manage`}>
                {t("manage-club")}
              </LinkButton>
            )}
          </div>
        </div>
        <div class="column">
          <OpenRaces reader={reader} opening={organiser && openingLink(game, name)} />
          <Season reader={reader} />
          <Leaderboard reader={reader} first={game} offered={welcome?.games ?? []} />
        </div>
        <div class="column">
          <Panel look="stack" title={t("past-races")}>
            <PastRaces {...reader} />
            {!has_password && (
              <LinkButton look="copy-text" icon="download" href={`${clubData(name)}/races.csv`} download>
                {t("races-as-csv")}
              </LinkButton>
            )}
          </Panel>
        </div>
      </main>
    </div>
  );
}
