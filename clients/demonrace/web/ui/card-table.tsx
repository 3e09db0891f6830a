// The board as a component. The widget inside it draws and moves the cards by itself.

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Board } from "../board/moves.js";
import { BoardWidget, type Options } from "../board/widget.js";
import { gameOf } from "./games.ts";

interface Props {
  look: string;
  game: string;
  board: Board;
  undo?: string;
  /** Read once. Without them, the board can only be watched. */
  options?: () => Options;
  widget?: RefObject<BoardWidget | null>;
}

export function CardTable({ look, game, board, undo = "safe", options, widget: given }: Props) {
  const element = useRef<HTMLDivElement>(null);
  const own = useRef<BoardWidget>(null);
  const widget = given ?? own;
  useLayoutEffect(() => {
    const made = element.current && new BoardWidget(element.current, gameOf(game).layout, options?.());
    widget.current = made;
    return () => made?.destroy();
  }, []);
  useLayoutEffect(() => widget.current?.show(board, { undo }), [board]);
  return <div class={look} ref={element} />;
}
