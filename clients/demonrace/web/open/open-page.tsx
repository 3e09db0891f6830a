// The page of an open race or a daily deal. Looking at it enters nobody.

import { useLayoutEffect, useState } from "preact/hooks";
import { HomeLink, PageHeader } from "../header/page-header.tsx";
import { ownClubs } from "../net/seats.ts";
import { ask, unlessRefused, visit } from "../net/visit.ts";
import type { Daily, OpenRace } from "../protocol.js";
import { enter } from "../room/entry.tsx";
import { Refusal } from "../sdk.js";
import { clubLink, dailyLink, openRaceLink } from "../ui/address.ts";
import { Button, bdi, classes, Fold, LinkButton, Panel } from "../ui/controls.tsx";
import { confirmThen } from "../ui/dialog.tsx";
import { dailyGame, gameChoices, gameTitle } from "../ui/games.ts";
import { orRefusal, useInterval, useLoad, useTitle } from "../ui/hooks.ts";
import { Message, Title, Waiting } from "../ui/message.tsx";
import { announce, notify } from "../ui/notices.tsx";
import { recall } from "../ui/saved.ts";
import { LinkRow, LocalWarning } from "../ui/sharing.tsx";
import { rich, t } from "../ui/text.ts";
import { explain, sentences } from "../ui/words.ts";
import { OwnRun } from "./own-run.tsx";
import { OpenRaceRow } from "./race-row.tsx";
import { Spread, Standings } from "./standings.tsx";
import { dailyOf, isSettled, moment, placeSoFar, resultWords, timeLeft, titleOf } from "./words.ts";

const REFRESH_MS = 10_000;
const SOON_MS = 1500;
const DAYS_SHOWN = 14;

const standingsOf = (id: string, offset = 0) => ({
  type: "open_standings" as const,
  id,
  offset,
  clubs: dailyOf(id) && ownClubs(),
});

/** With no id, it finds today's deal of the game. `ahead` is how far the server's clock is ahead of ours. */
async function find(
  id: string,
  game: string | undefined,
): Promise<{ race: OpenRace; daily?: Daily; ahead: number }> {
  const days = game ? [{ type: "daily" as const, game, earlier: DAYS_SHOWN }] : [];
  const { welcome, answers } = await visit([...(id ? [standingsOf(id)] : []), ...days]);
  const [first, last] = [answers[0], unlessRefused(answers.at(-1))];
  if (first instanceof Refusal) throw first;
  // Places in clubs are asked for by the deal's id, which is known only now.
  if (first.type === "daily" && first.today.you?.standing && ownClubs().length)
    return find(first.today.id, game);
  return {
    race: first.type === "daily" ? first.today : first,
    daily: last?.type === "daily" ? last : undefined,
    ahead: (welcome?.server_time ?? Date.now()) - Date.now(),
  };
}

export function OpenRacePage({ id, daily }: { id: string; daily?: string }) {
  const game = id ? dailyOf(id)?.game : daily || dailyGame();
  const { value, refusal, reload } = useLoad(() => find(id, game));
  const [cannotResume, setCannotResume] = useState(false);
  // The attempt is spent and its clock is running, so a reload goes straight back to the cards.
  const resumes = value?.race.you?.run === "running" && !value.race.closed && !cannotResume;
  useLayoutEffect(() => {
    const refused = (reason: Refusal) => {
      setCannotResume(true);
      notify(explain(reason));
    };
    if (resumes) enter(recall("name"), { type: "enter", id: value.race.id }, { refused });
  }, [resumes]);
  if (value && !resumes) return <Page {...value} />;
  if (value || !refusal) return <Waiting words={t("loading-race")} />;
  if (!id && ["not_allowed", "bad_settings", "bad_message"].includes(refusal.code))
    return <Message title={t("no-daily")} words={explain(refusal)} />;
  if (["no_such_room", "bad_message"].includes(refusal.code)) {
    return (
      <Message title={t("no-such-race")} words={t("no-such-race-why")}>
        {game && (
          <LinkButton look="primary large" href={dailyLink(game)}>
            {t("todays-deal")}
          </LinkButton>
        )}
      </Message>
    );
  }
  if (["not_allowed", "banned"].includes(refusal.code))
    return <Message title={t("cannot-see-race")} words={explain(refusal)} />;
  return <Message title={t("race-failed")} words={explain(refusal)} retry={reload} />;
}

function Page({ race: first, daily, ahead }: Awaited<ReturnType<typeof find>>) {
  const [{ race, offset }, setShown] = useState({ race: first, offset: 0 });
  const { id, game, day, club, opened_by, closed, closes_at } = race;
  const left = closes_at - Date.now() - ahead;
  const refresh = async (to = offset) => {
    const answer = await orRefusal(ask(standingsOf(id, to)));
    // An answer about a page that has been turned meanwhile is of no use.
    setShown((shown) =>
      answer instanceof Refusal || shown.offset !== offset ? { ...shown } : { race: answer, offset: to },
    );
    return answer instanceof Refusal ? answer : undefined;
  };
  // The server pushes nothing about an open race.
  const refreshInSight = () => document.hidden || isSettled(race) || refresh();
  useInterval(left > REFRESH_MS ? REFRESH_MS : SOON_MS, refreshInSight);
  useLayoutEffect(() => {
    document.addEventListener("visibilitychange", refreshInSight);
    return () => document.removeEventListener("visibilitychange", refreshInSight);
  });
  useLayoutEffect(() => {
    const standing = race.you?.standing;
    if (standing)
      announce(t("your-standing", { result: resultWords(standing), place: placeSoFar(race, standing) }));
  }, []);
  useTitle(titleOf(race));
  const otherDays = daily?.earlier.filter((other) => other.id !== id) ?? [];
  return (
    <div class="lobby open-page">
      <PageHeader brand={<HomeLink />} game={game} />
      <main>
        <div class="open-head">
          <Title look="headline room-title">
            <bdi>{titleOf(race)}</bdi>
          </Title>
          {day ? (
            <nav class="daily-games" aria-label={t("todays-deals")}>
              {gameChoices().map(([other, title]) => (
                <a
                  key={other}
                  class="choice"
                  href={dailyLink(other)}
                  aria-current={other === game ? "true" : undefined}
                >
                  {title}
                </a>
              ))}
            </nav>
          ) : (
            <p class="faint">
              {sentences(
                gameTitle(game),
                opened_by && "·",
                opened_by && rich("opened-by", { name: bdi(opened_by) }),
                club && rich("for-club", { club: <a href={clubLink(club)}>{club}</a> }),
              )}
            </p>
          )}
          <p class="closing">
            {t(closed ? "closed-on" : "closes-on", { time: timeLeft(left), moment: moment(closes_at) })}
          </p>
        </div>
        <div class="column">
          <OwnRun race={race} streak={daily?.today.id === id ? daily.streak : 0} left={left} />
          <Standings race={race} offset={offset} turnTo={refresh} />
        </div>
        <div class="column">
          {!closed && !day && <Sharing race={race} refresh={refresh} />}
          <Spread race={race} />
          {otherDays.length > 0 && (
            <Panel title={t(daily?.today.id === id ? "earlier-days" : "other-days")}>
              <ul class="listing">
                {otherDays.map((other) => (
                  <OpenRaceRow key={other.id} race={other} />
                ))}
              </ul>
            </Panel>
          )}
          <Deal race={race} />
        </div>
      </main>
    </div>
  );
}

function Sharing({ race, refresh }: { race: OpenRace; refresh: () => unknown }) {
  const { id, club, entrants, running, you } = race;
  const close = async () => {
    const answer = await orRefusal(ask({ type: "close_race", id }));
    notify(answer instanceof Refusal ? explain(answer) : t("race-is-closed"));
    refresh();
  };
  const effect = sentences(t("close-effect"), running > 0 && t("close-ends-runs", { n: running }));
  return (
    // Sending the link is the first thing to do with a race that you have just opened.
    <Panel
      look={classes("stack open-sharing", you?.opened && !entrants && "first")}
      title={t(club ? "invite-members" : "invite-friends")}
    >
      <LinkRow url={openRaceLink(id)} label={t("invitation-link")} title={titleOf(race)} />
      <LocalWarning />
      {you?.may_close && (
        <Button
          look="copy-text"
          icon="stop"
          onClick={() => confirmThen(t("close-question"), effect, t("close-the-race"), close)}
        >
          {t("close-early")}
        </Button>
      )}
    </Panel>
  );
}

/** What fixes the deal: its commitment, and once the race has closed, its seed. */
function Deal({ race: { seed, commitment, undo } }: { race: OpenRace }) {
  return (
    <Panel look="stack" title={t("the-deal")}>
      {!seed && <p class="reasons">{sentences(t("deal-sealed"), undo === "free" && t("undo-is-free"))}</p>}
      <Fold summary={t("seed-and-commitment")}>
        {seed && (
          <p class="seed">
            {t("seed")} <code>{seed}</code>
          </p>
        )}
        <p class="proof">
          <span>
            {t("commitment")} <code>{commitment}</code>
          </span>
        </p>
      </Fold>
    </Panel>
  );
}
