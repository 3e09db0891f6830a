// The positions that a review picks out: the longest pauses, and the last from which the solver finds a win.

import { Fragment } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Piles, readTransfer } from "../board/moves.js";
import { transferName } from "../board/names.js";
import type { BoardWidget } from "../board/widget.js";
import type { Moment } from "../protocol.js";
import { practiceLink, type RunOf } from "../ui/address.ts";
import { CardTable } from "../ui/card-table.tsx";
import { Icon, LinkButton, Panel } from "../ui/controls.tsx";
import { nounOf } from "../ui/games.ts";
import { useLoad } from "../ui/hooks.ts";
import { optional, t } from "../ui/text.ts";
import { cards, clockTime, margin, sentences } from "../ui/words.ts";
import type { Asker } from "./asker.ts";

type Props = RunOf & { game: string };

/** @param piles Before the move. */
export function moveName(move: string, piles: Piles, game: string) {
  const transfer = readTransfer(move);
  return transfer
    ? transferName(transfer, piles, nounOf(game))
    : move === "draw"
      ? t("draw-a-card")
      : (optional(move) ?? move);
}

/** What was played at a moment and what was there to find, each with its label. */
function movesAt({ played, move, piles }: Moment, game: string, better: string) {
  if (move && move === played) return [[t("found"), moveName(move, piles, game)]];
  return [
    [t("played"), played ? moveName(played, piles, game) : t("run-ended-here")],
    [better, move ? moveName(move, piles, game) : t("no-useful-move")],
  ];
}

function Moves({ moves }: { moves: string[][] }) {
  return (
    <dl class="moves">
      {moves.map(([label, words]) => (
        <Fragment key={label}>
          <dt>{label}</dt>
          <dd>{words}</dd>
        </Fragment>
      ))}
    </dl>
  );
}

const when = ({ time_ms, score }: Moment) =>
  t("at-time-with", { time: clockTime(time_ms), cards: cards(score) });

export function Pauses({ id, player, game, pauses }: Props & { pauses: Moment[] }) {
  return (
    <Panel look="stack" title={t("longest-pauses")}>
      <ol class="pauses">
        {pauses.map((pause) => (
          <li key={pause.seq}>
            <a href={practiceLink(id, player, pause.seq)}>
              <p>
                <b>{margin(pause.spent_ms)}</b> <small>{when(pause)}</small>
              </p>
              <Moves moves={movesAt(pause, game, t("to-find"))} />
              <Icon name="next" />
            </a>
          </li>
        ))}
      </ol>
      <small>{t("pauses-note")}</small>
    </Panel>
  );
}

export function LastWinnable({
  id,
  player,
  game,
  asker,
  last,
}: Props & { asker: Asker; last: Moment | null | undefined }) {
  const { value, refusal } = useLoad(() =>
    last ? asker.ask({ type: "practice", id, player, seq: last.seq }) : false,
  );
  const widget = useRef<BoardWidget>(null);
  useLayoutEffect(() => void (last?.move && widget.current?.point(last.move)), [value]);
  const [title, notLost] = [t("last-win"), t("not-lost")];
  if (!last)
    return (
      <Panel look="stack" title={title}>
        <p>{sentences(t("no-win-found"), notLost)}</p>
      </Panel>
    );
  const place = last.seq ? t("after-move", { n: last.seq, when: when(last) }) : t("at-the-opening");
  return (
    <Panel look="stack last-winnable" title={title}>
      <p>
        {last.played ? sentences(t("last-finds-win", { place }), notLost) : t("still-finds-win", { place })}
      </p>
      {value ? (
        <CardTable look="review-board" game={game} board={value.board} undo="free" widget={widget} />
      ) : (
        !refusal && <div class="review-board" />
      )}
      <Moves moves={movesAt(last, game, t("racer-solver")).slice(last.played ? 0 : 1)} />
      <LinkButton look="primary" href={practiceLink(id, player, last.seq)}>
        {t("play-on")}
      </LinkButton>
      <small>{t("sees-all")}</small>
    </Panel>
  );
}
