// One board of a replay, with whose it is and their last move.

import { useMemo } from "preact/hooks";
import { type Board, readTransfer } from "../board/moves.js";
import { capitalised, outcome, transferName } from "../board/names.js";
import type { Replay, Run } from "../protocol.js";
import { ink, isGhost, runResult } from "../results/chart.tsx";
import { Refusal } from "../sdk.js";
import { ghostLink, reviewLink } from "../ui/address.ts";
import { CardTable } from "../ui/card-table.tsx";
import { Select } from "../ui/controls.tsx";
import { nounOf, outOf } from "../ui/games.ts";
import { Retry } from "../ui/message.tsx";
import { t } from "../ui/text.ts";
import { explain, facts, ordinal, racerName } from "../ui/words.ts";

/** The opening, then the board after each move. */
function framesOf({ player, base, piles, score, redeals, steps }: Replay, noun: string) {
  const fixed = { race: 0, player, base, legal: [], status: "racing", stuck: false, can_undo: false };
  const frames = [
    { at: 0, score, words: t("opening-deal"), board: { ...fixed, seq: 0, piles, redeals } as Board },
  ];
  for (const step of steps) {
    const before = frames[frames.length - 1].board;
    const board = {
      ...fixed,
      seq: frames.length,
      piles: { ...before.piles, ...step.piles },
      redeals: step.redeals,
    };
    const transfer = readTransfer(step.move);
    const words = transfer
      ? t("sentence", { words: transferName(transfer, before.piles, noun) })
      : outcome(step.move, null, before, board, noun);
    frames.push({ at: step.time_ms, score: step.score, words, board });
  }
  return frames;
}

interface Props {
  index: number;
  run: Run;
  runs: Run[];
  game: string;
  line: Replay | Refusal | undefined;
  at: number;
  record: string;
  retry: () => unknown;
  /** False if there are no other runs to choose. */
  choose: ((player: string) => void) | false;
}

export function BoardPanel({ index, run, runs, game, line, at, record, retry, choose }: Props) {
  const frames = useMemo(
    () => (line && !(line instanceof Refusal) ? framesOf(line, nounOf(game)) : []),
    [line],
  );
  const ahead = frames.findIndex((frame) => frame.at > at);
  const frame = frames.at(ahead < 0 ? -1 : ahead - 1);
  const who = useMemo(() => {
    const isLevel = runs.every((each) => (each.place ?? 1) === 1);
    const note = (each: Run) => (each.place && !isLevel ? ordinal(each.place) : "");
    if (!choose)
      return (
        <h2>
          <bdi>{racerName(run)}</bdi> <small>{note(run)}</small>
        </h2>
      );
    return (
      <Select
        aria-label={t("run-on-board", { n: index + 1 })}
        options={runs.map((each) => [each.player, facts(racerName(each), note(each))])}
        value={run.player}
        choose={choose}
      />
    );
    // It is not drawn again at every frame, since a race may have hundreds of runs.
  }, [run.player, runs.length, Boolean(choose), frame]);
  return (
    <section {...ink(run, index, "board-panel")} aria-label={t("board-of", { name: racerName(run) })}>
      <div class="board-panel-head">
        <div class="board-panel-who">{who}</div>
        {run.status === "won" && !isGhost(run) && (
          <a href={ghostLink(record, run.player)} aria-label={t("race-this-run")}>
            {t("race-it")}
          </a>
        )}
        {run.player !== "solver" && <a href={reviewLink(record, run.player)}>{t("review")}</a>}
        <b class="board-panel-score">
          {frame && (
            <>
              {frame.score}
              <small>{outOf(game)}</small>
            </>
          )}
        </b>
      </div>
      {frame ? (
        <CardTable key={run.player} look="board-panel-cards" game={game} board={frame.board} />
      ) : (
        <div class="board-panel-cards">{line && <Retry retry={retry} />}</div>
      )}
      <p class="board-panel-move">
        {frame && ahead < 0 && <b>{t("sentence", { words: capitalised(runResult(run)) })} </b>}
        {frame?.words ?? (line instanceof Refusal ? explain(line) : t("loading"))}
      </p>
    </section>
  );
}
