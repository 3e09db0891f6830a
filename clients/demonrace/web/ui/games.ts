// The table of the games that this page can show. The server alone decides what is legal.

import { FAN_LAYOUT, type GameLayout, THIEVES_LAYOUT } from "../board/layout.js";
import { recall } from "./saved.ts";
import { optional } from "./text.ts";

interface Game {
  /** The score that wins. */
  cards: number;
  layout?: GameLayout;
  /** The game whose lesson teaches this one. */
  lesson: string;
}

export const GAMES: Record<string, Game> = {
  "demon-fan": { cards: 52, layout: FAN_LAYOUT, lesson: "demon-fan" },
  "demon-fan-hard": { cards: 52, layout: FAN_LAYOUT, lesson: "demon-fan" },
  "demons-and-thieves": { cards: 104, layout: THIEVES_LAYOUT, lesson: "demons-and-thieves" },
};

/** The pacer for someone who is alone: the one that a newcomer can beat. */
export const FIRST_PACER: ["slow"] = ["slow"];

export const isKnown = (game: string) => Object.hasOwn(GAMES, game);

/** A game that is newer than this page gets one deck to scale its bars by, and no layout. */
export const gameOf = (game: string): Game =>
  isKnown(game) ? GAMES[game] : { cards: 52, lesson: "demon-fan" };

export const gameTitle = (game: string) => optional(`game-${game}`) ?? game;

export const gameChoices = () => Object.keys(GAMES).map((game): [string, string] => [game, gameTitle(game)]);

/** What follows a score, such as "/52", if the winning score is known. */
export const outOf = (game: string) => (isKnown(game) ? `/${GAMES[game].cards}` : "");

/** The one last picked on the front page. */
export const chosenGame = () => (isKnown(recall("game")) ? recall("game") : "demon-fan");

/** A streak is in one game, so the daily deal is that of the game last played as one. */
export const dailyGame = () => (isKnown(recall("daily")) ? recall("daily") : chosenGame());

/** What a pile of its tableau is called. */
export const nounOf = (game: string) => gameOf(game).layout?.noun ?? "fan";
