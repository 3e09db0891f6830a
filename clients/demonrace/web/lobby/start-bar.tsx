// The buttons that get a race going, and what it is waiting for.

import { useLayoutEffect, useRef } from "preact/hooks";
import { listed, sittingOut } from "../match/words.ts";
import type { View } from "../net/view.ts";
import { ChatNews } from "../room/chat.tsx";
import { nextRace } from "../room/clocks.tsx";
import type { InRoom } from "../room/controller.ts";
import { roomLink } from "../ui/address.ts";
import { Button, bdi, classes, LinkButton } from "../ui/controls.tsx";
import { FIRST_PACER, gameTitle } from "../ui/games.ts";
import { useClock } from "../ui/hooks.ts";
import { recall, remember } from "../ui/saved.ts";
import { CAN_SHARE, copyLink, share } from "../ui/sharing.tsx";
import { rich, t } from "../ui/text.ts";
import { sentences, timeUntil } from "../ui/words.ts";

// Keys that come sooner were meant for the cards.
const KEYS_QUIET_MS = 700;

let lastInput = "";
for (const type of ["keydown", "pointerdown"])
  addEventListener(
    type,
    () => {
      lastInput = type;
    },
    true,
  );

/** After a game by keyboard, the main button in the element with this ref takes the focus once the keys are quiet. */
export function useFocusAfterKeys(wanted: boolean) {
  const ref = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (!wanted || lastInput !== "keydown") return;
    let timer = 0;
    const focus = () => {
      removeEventListener("keydown", wait);
      if (document.activeElement?.matches("h1")) ref.current?.querySelector<HTMLElement>(".primary")?.focus();
    };
    const wait = () => {
      clearTimeout(timer);
      timer = setTimeout(focus, KEYS_QUIET_MS);
    };
    wait();
    addEventListener("keydown", wait);
    return () => removeEventListener("keydown", wait);
  }, []);
  return ref;
}

export function StartBar({ room: controller }: InRoom) {
  const { view, session, send, exits } = controller;
  const { me, isHost, room } = view;
  const timer = useClock(() => waitClock(view, session.now()) || nextRace(controller));
  const sitsOut = view.sitsOut(view.player);
  const isRematch = room.race > 0 && !room.match;
  const isAlone =
    Boolean(me) && !sitsOut && !room.waits_for.length && room.players.filter((p) => p.online).length < 2;
  const offersPacer =
    isAlone && (isHost || room.title) && !room.ghost && !room.settings.pacers.length && !view.runningMatch;
  const invites = isAlone && isHost && !room.race;
  // A pacer that was only for the wait goes when a friend has come.
  const dropsPacer = isHost && view.people.length > 1 && recall("pacer") === room.code;
  useLayoutEffect(() => {
    if (dropsPacer)
      send({ type: "configure", settings: { pacers: [] } }).then((isDone) => isDone && remember("pacer", ""));
  }, [dropsPacer]);
  const racePacer = async () => {
    // A pacer would stay in a club's settings, so that race takes a room of our own.
    if (room.club) return exits.leaveForPacer();
    remember("pacer", room.code);
    return (await send({ type: "configure", settings: { pacers: FIRST_PACER } })) && send({ type: "start" });
  };
  const url = roomLink(room.code);
  const toReady =
    room.club?.auto_start && isAlone ? "start-now" : isRematch && !room.title ? "rematch" : "im-ready";
  return (
    <footer class="start-bar" ref={useFocusAfterKeys(room.race > 0)}>
      <ChatNews room={controller} />
      <div>
        <b role="timer">{timer}</b>
        <p role="status">
          {sentences(sitsOut && sittingOut(view), isAlone ? t("share-to-race") : waitingFor(view))}
        </p>
      </div>
      <div class="row">
        {offersPacer && (
          <Button look="large" onClick={racePacer}>
            {t("race-a-pacer")}
          </Button>
        )}
        {me && !sitsOut && !(isHost && isAlone) && (
          <Button
            look={classes("large", !me.ready && "primary")}
            onClick={() => send({ type: "ready", ready: !me.ready })}
          >
            {t(me.ready ? "not-ready" : toReady)}
          </Button>
        )}
        {(isHost || (me?.ready && room.others_start_at)) && (
          <Button
            look={classes("large", !invites && (isAlone || !me || sitsOut || me.ready) && "primary")}
            disabled={!isHost && session.now() < (room.others_start_at ?? 0)}
            onClick={() => send({ type: "start" })}
          >
            {t(isAlone && isRematch ? "play-again" : "start-race")}
          </Button>
        )}
        {invites && (
          <Button
            look="primary large"
            onClick={() => (CAN_SHARE ? share({ title: t("race-me"), url }) : copyLink(url))}
          >
            {t("invite")}
          </Button>
        )}
        {!me && (
          <LinkButton look="primary large" href={url}>
            {t("join-as-player")}
          </LinkButton>
        )}
      </div>
    </footer>
  );
}

/** How long the room will go on waiting for someone, if it is. */
function waitClock({ room, player }: View, now: number) {
  const isHost = room.host === player;
  const until = (due: number) => ({ time: timeUntil(due, now) });
  if (room.waits_until) return t("starting-in", until(room.waits_until));
  if (room.match?.gives_up_at) return t("given-up-in", until(room.match.gives_up_at));
  if (!room.others_start_at) return "";
  if (now < room.others_start_at)
    return t(isHost ? "others-start-in" : "players-start-in", until(room.others_start_at));
  return t(isHost ? "others-may-start" : "players-may-start");
}

function waitingFor(view: View) {
  const { waits_for, others_start_at, host, settings } = view.room;
  const nameOf = (id: string) => view.find(id)?.name ?? t("someone");
  if (waits_for.length) return rich("waiting-for", { names: listed(waits_for.map(nameOf), 1) });
  if (others_start_at) {
    if (host !== view.player) return rich("waiting-for-host", { name: bdi(nameOf(host ?? "")) });
    return t(view.sitsOut(view.player) ? "all-ready" : "all-ready-but-you");
  }
  const online = view.contenders;
  const ready = t("n-ready", {
    n: online.filter((each) => each.ready).length,
    all: online.length,
    game: gameTitle(settings.game),
  });
  const away = view.people.filter((each) => each.ready && !each.online && !view.sitsOut(each.player));
  if (!away.length) return ready;
  return rich("ready-and-away", { ready, names: listed(away.map((each) => each.name)) });
}
