// The reader's one run of an open race: the button that spends it, and afterwards its result.

import type { ComponentChildren } from "preact";
import { NameField, useEntry } from "../home/entry-card.tsx";
import type { OpenRace, OpenStanding } from "../protocol.js";
import { dailyLink, openRaceLink, openReplayLink, reviewLink, roomLink } from "../ui/address.ts";
import { Button, bdi, LinkButton } from "../ui/controls.tsx";
import { Fault, Form, field } from "../ui/forms.tsx";
import { gameOf, gameTitle } from "../ui/games.ts";
import { remember } from "../ui/saved.ts";
import { CAN_SHARE, copy, inText, share } from "../ui/sharing.tsx";
import { optional, rich, t } from "../ui/text.ts";
import { days, duration, facts, sentences } from "../ui/words.ts";
import { isSettled, placeSoFar, placeWords, resultWords, timeLeft, titleOf } from "./words.ts";

const SQUARES = 8;
// The clock of an attempt must not start long after the tap that asked for it.
const PATIENCE_MS = 8000;

/** `left` is the time until the race closes. */
type Props = { race: OpenRace; streak: number; left: number };

export function OwnRun(props: Props) {
  const { race, streak } = props;
  const { id, game, day, closed, finished, you } = race;
  const standing = you?.standing;
  if (you?.may_enter)
    return (
      <div class="own-run">
        <Start {...props} />
      </div>
    );
  return (
    <div class="own-run">
      <section class="panel results" aria-label={t("your-run")}>
        {standing ? <Result {...props} standing={standing} /> : <NoResult race={race} />}
        {you?.too_fast && <p class="reasons">{t("your-run-too-fast")}</p>}
        <div class="row">
          {closed && day && (
            <LinkButton look="primary" href={dailyLink(game)}>
              {t("todays-deal")}
            </LinkButton>
          )}
          {closed && finished > 0 && (
            <LinkButton look={!day && "primary"} icon="eye" href={openReplayLink(id)}>
              {t("watch-replays")}
            </LinkButton>
          )}
          {standing?.id && (
            <LinkButton href={reviewLink(standing.id, standing.player)}>{t("review-my-run")}</LinkButton>
          )}
          {standing && (
            <Button
              look={!closed && "primary"}
              icon="share"
              onClick={() => shareResult(race, standing, streak)}
            >
              {t("share-my-result")}
            </Button>
          )}
        </div>
      </section>
    </div>
  );
}

function Start({ race, streak, left }: Props) {
  const form = useEntry();
  const isRunning = race.you?.run === "running";
  const limit =
    left < (race.time_limit_s + race.countdown_s) * 1000
      ? t("run-ends-at-close", { time: timeLeft(left) })
      : t("you-have-up-to", { time: duration(race.time_limit_s) });
  const start = () => {
    if (race.day) remember("daily", race.game);
    form.go({ type: "enter", id: race.id }, { patienceMs: isRunning ? undefined : PATIENCE_MS });
  };
  return (
    <div class={form.look}>
      {/* The key that ends the typing of a name must not spend the attempt. */}
      <Form look="stack" submit={() => field("start")?.focus()}>
        {streak > 0 && <p class="streak">{t("keep-streak", { days: days(streak) })}</p>}
        {isRunning ? <Fault words={form.words} /> : <NameField form={form} focus={false} />}
        <p id="terms">{isRunning ? t("run-has-begun") : sentences(t("run-terms"), limit)}</p>
        <Button id="start" look="primary large" aria-describedby="terms" onClick={start}>
          {t(isRunning ? "resume-run" : "start-attempt")}
        </Button>
      </Form>
    </div>
  );
}

function Result({ race, streak, standing }: Props & { standing: OpenStanding }) {
  const figure = (name: ComponentChildren, value: ComponentChildren) => (
    <div>
      <dt>{name}</dt>
      <dd>{value}</dd>
    </div>
  );
  const why = sentences(
    race.you?.cut_short ? t("closed-during-run") : optional(`own-end-${standing.status}`),
    !race.closed && t("stays-sealed"),
  );
  return (
    <>
      <p class="eyebrow">{t("your-run")}</p>
      <h2 class="headline">{resultWords(standing)}</h2>
      <dl class="run-figures">
        {figure(t(isSettled(race) ? "place" : "place-so-far"), placeWords(race, standing))}
        {race.you?.clubs?.map((club) =>
          figure(rich("in-club", { name: bdi(club.title) }), placeWords(club, club)),
        )}
        {streak > 0 && figure(t("streak"), days(streak))}
        {figure(t("moves-title"), standing.moves)}
      </dl>
      {why.length > 0 && <p class="reasons">{why}</p>}
    </>
  );
}

function NoResult({ race }: { race: OpenRace }) {
  const { closed, club, standings, you } = race;
  if (!closed && you?.run === "not_entered") {
    return (
      <>
        <h2 class="headline">{t("for-members")}</h2>
        <p class="reasons">{t("join-club-why")}</p>
        {club ? (
          <LinkButton look="primary" href={roomLink(club)}>
            {t("join-the-club")}
          </LinkButton>
        ) : (
          <p class="reasons">{t("ask-a-member")}</p>
        )}
      </>
    );
  }
  const winners = standings.filter(({ place, score }) => place === 1 && score > 0);
  const isWon = isSettled(race) && race.finished > 1 && winners.length === 1;
  return (
    <>
      <h2 class="headline">
        {isWon
          ? rich("wins-race", { name: bdi(winners[0].name) })
          : t(closed ? "race-has-closed" : "run-over-title")}
      </h2>
      {you?.run === "not_entered" && <p class="reasons">{t("too-late")}</p>}
    </>
  );
}

/** It tells no more than the standings do. */
function shareResult(race: OpenRace, standing: OpenStanding, streak: number) {
  const filled = Math.floor((standing.score / gameOf(race.game).cards) * SQUARES);
  const text = [
    facts("Demonrace", inText(titleOf(race)), gameTitle(race.game)),
    `${"🟧".repeat(filled)}${"⬜".repeat(SQUARES - filled)} ${resultWords(standing)}`,
    facts(placeSoFar(race, standing), streak > 1 && t("streak-of", { n: streak })),
    openRaceLink(race.id),
  ].join("\n");
  return CAN_SHARE && matchMedia("(pointer: coarse)").matches ? share({ text }) : copy(text);
}
