// The front page: race friends, race now and the daily deal. All else is one tap further.

import { useId, useState } from "preact/hooks";
import { openIdentityLink } from "../identity/identity-page.tsx";
import { racesNoted } from "../identity/reminder.tsx";
import { unlessRefused, visit } from "../net/visit.ts";
import { placeSoFar } from "../open/words.ts";
import type { Daily, Welcome } from "../protocol.js";
import {
  dailyLink,
  ghostLink,
  IDENTITY_MARK,
  lessonLink,
  openingLink,
  openRaceLink,
  ROOT,
  replayLink,
  reviewLink,
  routeIn,
} from "../ui/address.ts";
import { Button, Choices, classes, Fold, LinkButton } from "../ui/controls.tsx";
import { Fault, Form, typed, VERBATIM } from "../ui/forms.tsx";
import { chosenGame, dailyGame, FIRST_PACER, gameChoices, gameOf, gameTitle } from "../ui/games.ts";
import { useLoad } from "../ui/hooks.ts";
import { recall, remember } from "../ui/saved.ts";
import { optional, t } from "../ui/text.ts";
import { facts } from "../ui/words.ts";
import { EntryPage, NameField, useEntry } from "./entry-card.tsx";
import { Listings } from "./listings.tsx";
import { OwnRooms, RaceCall, useOwnRooms } from "./own-rooms.tsx";

export const isNewcomer = () => !recall("learnt") && !recall("tips") && !racesNoted().length;

export function Home() {
  const form = useEntry();
  const rooms = useOwnRooms();
  const [game, setGame] = useState(chosenGame());
  const { value } = useLoad(() => visit([{ type: "daily", game: dailyGame(), earlier: 1 }]), [game]);
  const { welcome, answers: [daily] = [] } = value ?? {};
  const pick = (game: string) => {
    remember("game", game);
    remember("daily", "");
    setGame(game);
  };
  const create = (alone = false, settings = {}) =>
    form.go({ type: "create", settings: { game, ...settings } }, { alone });
  const join = () => {
    const text = typed("code");
    const { code, role, replay, ghost, open, daily } = routeIn(text);
    if (IDENTITY_MARK.test(text)) openIdentityLink(text);
    else if (replay) location.assign(replayLink(replay.id, replay.player));
    else if (ghost) location.assign(ghostLink(ghost.id, ghost.player));
    else if (open) location.assign(openRaceLink(open));
    else if (daily !== undefined) location.assign(dailyLink(daily || game));
    else form.go({ type: "join", code: code || text }, { role });
  };
  const more = (
    <div class="more">
      <Fold summary={t("more")}>
        <div class="panel stack">
          <Choices legend={t("game")} options={gameChoices()} value={game} choose={pick}>
            <p class="pitch">{optional(`game-${game}-pitch`)}</p>
          </Choices>
          <div class="other-ways">
            <Button onClick={() => create(true, { pacers: FIRST_PACER })}>{t("race-a-pacer")}</Button>
            <Button onClick={() => create(true)}>{t("play-alone")}</Button>
            <LinkButton href={openingLink(game)}>{t("play-by-sunday")}</LinkButton>
            <LinkButton href={lessonLink(gameOf(game).lesson)}>{t("lesson")}</LinkButton>
          </div>
        </div>
        <Listings />
      </Fold>
      {welcome?.has_about && <a href={`${ROOT}about`}>{t("about")}</a>}
    </div>
  );
  return (
    <EntryPage form={form} game={game} call={<RaceCall {...rooms} />} below={more}>
      <Form look="stack" submit={() => (typed("code") ? join() : create())}>
        <NameField form={form} />
      </Form>
      <div class="ways">
        <Way
          look="primary"
          title={t("race-friends")}
          note={t("race-friends-note")}
          onClick={() => create()}
        />
        {welcome?.has_quick_race !== false && (
          <Way
            title={t("race-now")}
            note={quickNote(game, welcome)}
            onClick={() => form.go({ type: "quick_race", game })}
          />
        )}
        {welcome?.has_daily !== false && <DailyWay daily={unlessRefused(daily)} />}
      </div>
      {isNewcomer() && <a href={lessonLink(gameOf(game).lesson)}>{t("new-here")}</a>}
      <Form look="stack by-code" submit={join}>
        <div class="row">
          <input
            id="code"
            aria-label={t("room-code")}
            placeholder={t("code-or-name")}
            maxLength={400}
            {...VERBATIM}
            {...form.about("code")}
          />
          <Button type="submit">{t("join")}</Button>
        </div>
        {form.id === "code" && <Fault id="fault" words={form.words} />}
      </Form>
      <OwnRooms {...rooms} />
    </EntryPage>
  );
}

/** The note lies over the control and is no part of its name, since it changes when the server has answered. */
function Way({
  look,
  title,
  note,
  ...way
}: { look?: string; title: string; note: string } & ({ href: string } | { onClick: () => void })) {
  const Control = "href" in way ? LinkButton : Button;
  const id = useId();
  return (
    <div class={classes("way", look)}>
      <Control look={look} aria-describedby={id} {...(way as { href: string })}>
        {title}
      </Control>
      <small id={id}>{note}</small>
    </div>
  );
}

function quickNote(game: string, welcome?: Welcome) {
  return facts(
    gameTitle(game),
    welcome && (welcome.online ? t("n-online", { n: welcome.online }) : t("nobody-online")),
  );
}

function DailyWay({ daily }: { daily?: Daily }) {
  const standing = daily?.today.you?.standing;
  const yesterday = daily?.earlier[0]?.you?.standing;
  const note = facts(
    daily && standing ? placeSoFar(daily.today, standing) : t("daily-note"),
    daily?.streak && t("streak-of", { n: daily.streak }),
  );
  return (
    <>
      <Way title={t("daily-deal")} note={note} href={dailyLink(dailyGame())} />
      {yesterday?.id && <a href={reviewLink(yesterday.id, yesterday.player)}>{t("review-ready")}</a>}
    </>
  );
}
