/** Says in a player's words why an ask played nothing, and which card to look at. */

/** @import { GameLayout } from "./layout.js" */
/** @import { Board, CardSpot, Spot } from "./moves.js" */
/** @import { Ask } from "./queue.js" */

import { listOf, t } from "../ui/text.ts";
import { HIDDEN, transfers, wanted } from "./moves.js";
import { cardName } from "./names.js";

/** @typedef {{ text: string, lit?: Spot }} Reason */

/** @param {Ask} ask @param {Board} board @param {GameLayout} game @param {boolean} free @returns {Reason} */
export function whyNot(ask, board, game, free) {
  if (typeof ask !== "string") return { text: whyNotCard(ask, board, game) };
  if (ask === "undo") return { text: t(free || !board.seq ? "nothing-to-undo" : "undo-stops") };
  if (ask === "bank") return { text: t("nothing-to-bank") };
  return ask === "draw" ? { text: t("stock-empty") } : whyNotRedeal(board);
}

/** @param {CardSpot & { to?: string }} ask @param {Board} board @param {GameLayout} game */
function whyNotCard({ pile, index, card: code, to }, { piles, base }, { noun, rule }) {
  const card = cardName(code);
  if (!to) return t("no-move", { card, noun });
  const isCovered = index < piles[pile].length - 1;
  if (to === "f") {
    if (isCovered) return t("one-at-a-time");
    const next = listOf([...new Set(wanted(code[1], piles, base).map(cardName))], "disjunction").join("");
    return t("cannot-bank", { card, next });
  }
  const top = piles[to].at(-1);
  const values = { card, noun, top: cardName(top ?? HIDDEN), covered: String(isCovered) };
  return [
    t(top ? "cannot-go-on" : "cannot-go-to-empty", values),
    top && t(rule(to)),
    isCovered && t("move-together"),
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {Board} board @returns {Reason} */
function whyNotRedeal({ piles, legal, redeals }) {
  /** @param {string} pile */
  const top = (pile) => ({ pile, index: piles[pile].length - 1 });
  if (!redeals) return { text: t("no-redeals") };
  if (piles.s?.length) return { text: t("redeal-after-stock"), lit: top("s") };
  if (piles.s) return { text: t("waste-empty") };
  // A move from one face-up card to another does not hold up a redeal.
  const move = transfers(legal).find(
    ({ from, to }) => to === "f" || (piles[from].at(-2) ?? HIDDEN) === HIDDEN,
  );
  if (!move) return { text: t("no-redeal-yet") };
  const card = cardName(piles[move.from].at(-1) ?? HIDDEN);
  return { text: t("card-can-move", { card }), lit: top(move.from) };
}
