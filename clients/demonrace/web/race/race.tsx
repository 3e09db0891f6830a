// The race: the board, with the clock and the bars beside it. On a phone they are a strip that opens.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { BoardWidget } from "../board/widget.js";
import { Wordmark } from "../header/page-header.tsx";
import type { View } from "../net/view.ts";
import { titleOf } from "../open/words.ts";
import { Bars } from "../room/bars.tsx";
import { Chat, hasNews, isTyping, showLatest } from "../room/chat.tsx";
import { Countdown, IdleWarning, RaceClock } from "../room/clocks.tsx";
import type { InRoom } from "../room/controller.ts";
import { Button, classes, IconButton } from "../ui/controls.tsx";
import { closeDialogs } from "../ui/dialog.tsx";
import { absorbDoubleTap } from "../ui/double-tap.ts";
import { gameTitle, outOf } from "../ui/games.ts";
import { useTitle } from "../ui/hooks.ts";
import { Title } from "../ui/message.tsx";
import { notify } from "../ui/notices.tsx";
import { t } from "../ui/text.ts";
import { ordinal } from "../ui/words.ts";
import { Actions } from "./actions.tsx";
import { RaceBoard, Watching } from "./race-board.tsx";
import { Tip } from "./tip.tsx";
import { WaitingView } from "./waiting-view.tsx";

export function Race({ room }: InRoom) {
  const { view, isHeld } = room;
  const { open_race, race, settings, phase, code, quick } = view.room;
  const [isOpen, setOpen] = useState(room.caret !== undefined);
  /** Whether someone whose race is over has put its panel away, to see their cards. */
  const [isLooking, setLooking] = useState(false);
  const widget = useRef<BoardWidget>(null);
  const isFinishingLine = useRef(false);
  const isPlaying = Boolean(view.board) && view.isRacing;
  const isWaiting = phase !== "countdown" && !view.isRacing && !view.followed && !isHeld;

  const backToTable = () => {
    setOpen(false);
    if (view.isRacing) widget.current?.focus();
  };
  const follow = (player: string) => {
    setOpen(false);
    room.send({ type: "follow", player });
  };
  // The table takes the keys, once any line of chat is finished.
  useLayoutEffect(() => {
    if (!isPlaying) return;
    if (document.querySelector(".results-dialog")) closeDialogs();
    isFinishingLine.current = isTyping(room);
    if (isFinishingLine.current) notify(t("send-to-play"));
    else backToTable();
    document.querySelector("dialog[open]")?.addEventListener("close", backToTable);
  }, [isPlaying]);
  useLayoutEffect(() => void (isHeld && absorbDoubleTap()), [isHeld]);
  useLayoutEffect(() => void (isOpen && showLatest()), [isOpen]);
  const onSend = () => {
    if (isFinishingLine.current) backToTable();
    isFinishingLine.current = false;
  };
  const closeMenu = () => {
    backToTable();
    absorbDoubleTap();
  };
  const seeResults = () => {
    room.isHeld = false;
    room.refresh();
  };
  const name = open_race ? titleOf(open_race) : quick ? t("race-now") : undefined;
  useTitle(quick ? t("race-now") : t("racing-in", { name: name ?? view.room.title ?? code }));
  return (
    <div
      class={classes(
        "race",
        isOpen && "open",
        isWaiting && !isLooking && "waiting",
        isPlaying && view.board?.stuck && "stuck",
      )}
    >
      <main>
        <Watching room={room} />
        <RaceBoard room={room} widget={widget} />
        {isWaiting && !isLooking && <WaitingView room={room} follow={follow} look={() => setLooking(true)} />}
        <Countdown room={room} />
      </main>
      {/* It takes the whole of a tap that closes the menu, so none of it reaches a card. */}
      <div class="scrim" aria-hidden="true" onClick={closeMenu} />
      <aside class="side" aria-label={t("race")} onKeyDown={({ key }) => key === "Escape" && backToTable()}>
        <div class="side-title">
          <Wordmark />
          <Title look="" focus={room.caret === undefined}>
            {gameTitle(settings.game)} · {name ? <bdi>{name}</bdi> : t("race-number", { n: race })}
          </Title>
        </div>
        <div class="side-clock">
          <RaceClock room={room} />
          <span class="my-place">{myPlace(view)}</span>
        </div>
        <IconButton
          icon={isOpen ? "close" : "menu"}
          look={!isOpen && hasNews(view) && "unread"}
          label={t("menu")}
          aria-expanded={isOpen}
          onClick={() => (isOpen ? backToTable() : setOpen(true))}
        />
        <Bars view={view} follow={follow} />
        <div class="race-notes">
          <Tip view={view} />
          <IdleWarning room={room} />
          {isHeld && (
            <Button look="primary" onClick={seeResults}>
              {t("see-results")}
            </Button>
          )}
          {isWaiting && isLooking && (
            <Button look="primary" onClick={() => setLooking(false)}>
              {t("see-race")}
            </Button>
          )}
        </div>
        {!open_race && !quick && <Chat room={room} news onSend={onSend} />}
        <Actions room={room} backToTable={backToTable} />
      </aside>
    </div>
  );
}

function myPlace(view: View) {
  const all = view.racers.filter((racer) => racer.kind !== "ghost");
  const place = all.findIndex((racer) => racer.player === view.player) + 1;
  const isLevel = all[0]?.score === all.at(-1)?.score && view.me?.status !== "won";
  if (!place) return "";
  if (isLevel || all.length < 2) return `${view.me?.score}${outOf(view.room.settings.game)}`;
  return t("place-of", { place: ordinal(place), all: all.length });
}
