// A live bar for each racer, leader first.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { View } from "../net/view.ts";
import type { Player } from "../protocol.js";
import { tint } from "../ui/avatar.tsx";
import { prefersStillness } from "../ui/confetti.ts";
import { classes, Icon } from "../ui/controls.tsx";
import { gameOf } from "../ui/games.ts";
import { t } from "../ui/text.ts";
import { clockTime, finishTime, racerName, statusWord } from "../ui/words.ts";

// How many rows fit a phone's strip, upright and sideways.
const FEW = 3;
const SOME = 7;
const CROWDS = Object.entries({ small: 8, medium: 20, large: 48, huge: Infinity });
const SLIDE_MS = 250;

type Props = { view: View; follow?: (player: string) => void };

export function Bars({ view, follow }: Props) {
  const { racers, mayFollow } = view;
  const subject = view.followed?.player ?? view.player;
  const centre = Math.max(
    0,
    racers.findIndex((racer) => racer.player === subject),
  );
  // Where not all fit, the leader and our nearest rivals matter most.
  const nearest = [...racers.keys()].sort((a, b) => Math.abs(a - centre) - Math.abs(b - centre));
  const byInterest = [...new Set([0, ...nearest])].slice(0, SOME);
  let rank = 0;
  return (
    <ol
      class="bars"
      aria-label={t("racers")}
      tabIndex={0}
      data-crowd={CROWDS.find(([, most]) => racers.length <= most)?.[0]}
    >
      {racers.map((racer, index) => {
        const interest = byInterest.indexOf(index);
        const fits = interest < 0 ? "all" : interest < FEW ? "few" : "some";
        if (racer.kind !== "ghost") rank += 1;
        return (
          <Bar
            key={racer.player}
            view={view}
            follow={mayFollow ? follow : undefined}
            racer={racer}
            index={index}
            rank={rank}
            fits={fits}
          />
        );
      })}
    </ol>
  );
}

function Bar({
  view,
  follow,
  racer,
  index,
  rank,
  fits,
}: Props & { racer: Player; index: number; rank: number; fits: string }) {
  const { player, status, score, online, time_ms } = racer;
  const { cards } = gameOf(view.room.settings.game);
  const [name, isGhost, isMe, wait] = [
    racerName(racer),
    racer.kind === "ghost",
    player === view.player,
    view.waitOf(racer),
  ];
  const row = useRef<HTMLLIElement>(null);
  const position = useRef(index);
  // Shows an overtaking.
  useLayoutEffect(() => {
    const from = Math.sign(position.current - index);
    position.current = index;
    if (from && fits !== "all" && !prefersStillness())
      row.current?.animate(
        { translate: [`0 ${from * 100}%`, "0 0"] },
        { duration: SLIDE_MS, easing: "ease-out" },
      );
  }, [index]);
  const isOut = status !== "racing" && status !== "won";
  return (
    <li
      ref={row}
      class={classes(
        "bar",
        isMe && "mine",
        isGhost && "ghost",
        view.followed?.player === player && "followed",
      )}
      style={tint(player)}
      data-status={status}
      data-fits={fits}
    >
      {/* Among a few of an open race's runs, a rank would mislead. */}
      <span class="bar-rank">{isGhost ? <Icon name="ghost" /> : !view.room.open_race && rank}</span>
      <span class="bar-name">
        <bdi>{name}</bdi>
      </span>
      <span class="bar-note">
        {isOut ? statusWord(status) : !online && status === "racing" ? t("offline") : isMe && t("you")}
      </span>
      <span class={classes("bar-figure", wait && "waits")}>
        {status === "won" ? finishTime(time_ms) : wait ? t("waits", { time: clockTime(wait * 1000) }) : score}
      </span>
      <span
        class="bar-track"
        role="progressbar"
        aria-label={name}
        aria-valuemax={cards}
        aria-valuenow={score}
        style={{ "--share": String(Math.min(1, score / cards)) }}
      />
      {follow && !isMe && !isGhost && (
        <button
          type="button"
          class="bar-watch"
          aria-label={t("watch-racer", { name })}
          onClick={() => follow(player)}
        >
          <Icon name="eye" />
        </button>
      )}
    </li>
  );
}
