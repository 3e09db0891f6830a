/** What cards, piles and moves are called, for screen readers and captions. */

/** @import { Board, Piles, Transfer } from "./moves.js" */

import { optional, t } from "../ui/text.ts";
import { HIDDEN, suitOfFoundation } from "./moves.js";

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} rank */
export const rankName = (rank) => optional(`rank-${rank}`) ?? (rank === "T" ? "10" : rank);

/** @param {string} suit */
const suitName = (suit) => optional(`suit-${suit}`) ?? suit;

/** @param {string} card */
export const cardName = (card) =>
  card === HIDDEN ? t("hidden-card") : t("card", { rank: rankName(card[0]), suit: suitName(card[1]) });

/** @param {string} pile @param {Piles} piles @param {string} noun What a pile of the tableau is called. */
export function pileName(pile, piles, noun) {
  if (pile[0] === "t") return t("tableau-pile", { noun, n: pile.slice(1) });
  return optional(`pile-${pile}`) ?? t("suit-foundation", { suit: suitName(suitOfFoundation(pile, piles)) });
}

/** A pile read out from its top. @param {string} pile @param {Piles} piles @param {string} base @param {string} noun */
export function pileLabel(pile, piles, base, noun) {
  const name = capitalised(pileName(pile, piles, noun));
  const cards = piles[pile];
  if (!cards.length)
    return t(pile[0] === "f" ? "foundation-empty" : "pile-empty", { name, rank: rankName(base) });
  const faces = cards.filter((card) => card !== HIDDEN).reverse();
  const parts = faces.slice(0, pile[0] === "t" ? undefined : 1).map(cardName);
  if (faces.length < cards.length) parts.push(t("n-face-down", { n: cards.length - faces.length }));
  return `${name}: ${parts.join(", ")}`;
}

/** @param {Transfer} transfer @param {Piles} piles @param {string} noun */
export function transferName({ from, to, count }, piles, noun) {
  const card = capitalised(cardName(piles[from].at(-count) ?? HIDDEN));
  const cards = count > 1 ? t("card-and-more", { card, n: count - 1 }) : card;
  const [pile, top] = [pileName(to, piles, noun), piles[to]?.at(-1)];
  return top ? t("move-onto", { cards, pile, top: cardName(top) }) : t("move-to", { cards, pile });
}

/** What to say once a move has landed. @param {string} move @param {Transfer | null} transfer
 * @param {Board} before @param {Board} after @param {string} noun */
export function outcome(move, transfer, before, after, noun) {
  if (transfer) {
    const [words, top] = [transferName(transfer, before.piles, noun), after.piles[transfer.from].at(-1)];
    return top ? t("uncovered", { words, card: cardName(top) }) : t("sentence", { words });
  }
  if (move === "draw") return t("drew", { card: cardName(after.piles.w?.at(-1) ?? HIDDEN) });
  if (move === "redeal") return t("redealt", { n: after.redeals });
  return t(move === "undo" ? "taken-back" : "restarted");
}
