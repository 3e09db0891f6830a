// The table of a practice game or a lesson, with its hints.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Board } from "../board/moves.js";
import type { BoardWidget } from "../board/widget.js";
import { HeaderTitle, PageHeader } from "../header/page-header.tsx";
import { Refusal } from "../sdk.js";
import { CardTable } from "../ui/card-table.tsx";
import { Button, type Children } from "../ui/controls.tsx";
import { outOf } from "../ui/games.ts";
import { announce, notify } from "../ui/notices.tsx";
import { sound } from "../ui/sounds.ts";
import { t } from "../ui/text.ts";
import { explain, moves, sentences } from "../ui/words.ts";
import { moveName } from "./moments.tsx";
import type { PracticeGame } from "./practice-game.ts";

/** What is said of a position. Its move is pointed out on the cards. */
export type Caption = { words: ComponentChildren; move?: string | null; isOffer?: boolean };

/** A caption whose move the Hint button then plays. */
export function offer(lead: string, move: string | null | undefined, board: Board, game: string): Caption {
  return {
    words: sentences(lead, move && t("sentence", { words: moveName(move, board.piles, game) })),
    move,
    isOffer: true,
  };
}

/** Its children go beside the Hint button. */
interface Props extends Children {
  practice: PracticeGame;
  game: string;
  look?: string;
  title: string;
  note: string;
  back: ComponentChildren;
  autoAces: () => boolean;
  /** Is asked about each position on which no hint has been. */
  caption: (board: Board) => Caption | undefined;
  onMove?: () => void;
}

export function PracticeTable({
  practice,
  game,
  look = "",
  title,
  note,
  back,
  autoAces,
  caption,
  onMove,
  children,
}: Props) {
  const widget = useRef<BoardWidget>(null);
  const [first] = useState(practice.board);
  /** There is none while moves are under way. */
  const [board, setBoard] = useState<Board>();
  const [hint, setHint] = useState<Caption & { board: Board }>();
  const isWon = board?.status === "won";
  const cleared = isWon
    ? { words: t("cleared-in-practice", { moves: moves(practice.moves.length) }) }
    : undefined;
  const shown: Caption | undefined = board && (hint?.board === board ? hint : (caption(board) ?? cleared));
  const offered = shown?.isOffer && shown.move;
  const changed = () => setBoard(widget.current?.idle ? widget.current.board : undefined);
  useLayoutEffect(() => widget.current?.focus(), []);
  useLayoutEffect(() => void (shown?.move && widget.current?.point(shown.move)), [shown?.move, board]);
  useLayoutEffect(() => {
    if (isWon) sound("won");
    if (board) onMove?.();
  }, [board]);
  const findHint = async () => {
    if (!board || isWon) return;
    setHint({ board, words: t("looking") });
    const found = await practice.hint();
    if (found instanceof Refusal) return setHint({ board, words: explain(found) });
    const noWin = [t("solver-no-win"), t("not-lost"), t(found.move ? "undo-or-try" : "try-undo")];
    setHint({
      board,
      ...offer(found.line.length ? t("solver-says") : noWin.join(" "), found.move, board, game),
    });
  };
  return (
    <div class={`practice ${look}`}>
      <PageHeader
        brand={
          <HeaderTitle look="review-title" title={title} note={note} back={back}>
            <b>
              {practice.board?.score}
              <small>{outOf(game)}</small>
            </b>
          </HeaderTitle>
        }
        game={game}
      />
      <main>
        {first && (
          <CardTable
            look="practice-board"
            game={game}
            board={first}
            undo="free"
            widget={widget}
            options={() => ({ send: practice.send, notify, announce, autoAces, changed })}
          />
        )}
        <div class="practice-bar">
          <p role="status">{shown?.words}</p>
          {children}
          <Button
            look="primary"
            aria-disabled={!board || isWon}
            onClick={() => (offered ? widget.current?.play(offered) : findHint())}
          >
            {t(offered ? "play-it" : "hint")}
          </Button>
        </div>
      </main>
    </div>
  );
}
