/** Where everything lies on a board of a given size. Arithmetic only. */

/** @import { Box } from "./dom.js" */
/** @import { MessageId } from "../ui/text.ts" */
/** @import { Piles } from "./moves.js" */

import { HIDDEN, pilesOf } from "./moves.js";

/**
 * @typedef {{ x: number, y: number }} Point
 * @typedef {Point & { strip: number, aside?: boolean }} Placement A card's corner, and how much of its height shows.
 * @typedef {{ box: Box, cards: Placement[] }} Spread
 * @typedef {object} Layout
 * @property {number} w A card's width.
 * @property {number} h A card's height.
 * @property {Record<string, Spread>} piles In the order that the arrow keys visit them.
 * @property {Box} controls
 * @property {Box[]} sections The parts of the tableau that have a caption.
 */

/**
 * @typedef {object} GameLayout How one game is shown.
 * @property {(piles: Piles, area: Box, bar: number) => Layout} arrange `bar` is the height of the controls.
 * @property {string} noun What a pile of the tableau is called.
 * @property {(pile: string) => MessageId} rule How a pile of the tableau is built, as a sentence.
 * @property {MessageId[]} captions One for each section. The last also shows the base rank.
 * @property {string[]} counted The piles that show their name and size.
 * @property {boolean} movesRuns Whether a covered card can be picked up, with those on it.
 */

const ASPECT = 1.4;
/** How far a card lies below the one it covers, in card widths. `tight` is where a fan starts to push others. */
const STEP = { finger: 0.55, open: 0.43, tight: 0.3, least: 0.25, hidden: 0.15 };
/** Cards narrower than this lie further apart, so that a finger can pick a packet. */
const FINGER_PX = 46;
export const CAPTION = 18;

/** @param {number} value @param {number} low @param {number} high */
const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** @param {string[]} cards @param {number} w @param {number} step */
const steps = (cards, w, step) =>
  cards.slice(0, -1).map((card) => w * step * (card === HIDDEN ? STEP.hidden / STEP.open : 1));

/** @param {Box} area @param {number} bar */
const bottomBar = (area, bar) => ({ ...area, y: area.y + area.h - bar + 6, h: bar - 6 });

/** A pile that runs downwards, squeezed if need be. @param {string[]} cards @param {Box} room @returns {Spread} */
function downwards(cards, { x, y, w, h: height }) {
  const h = w * ASPECT;
  const gaps = steps(cards, w, w < FINGER_PX ? STEP.finger : STEP.open);
  const squeeze = clamp((height - h) / (sum(gaps) || 1), 0, 1);
  let top = y;
  const placements = cards.map((_, index) => {
    const gap = (gaps[index] ?? 0) * squeeze;
    top += gap;
    return { x, y: top - gap, strip: index < gaps.length ? gap : h };
  });
  return { box: { x, y, w, h: top - y + h }, cards: placements };
}

/** A pile whose top keeps to one place. The cards beneath spread leftwards, as far as `width` allows.
 * @param {string[]} cards @param {number} x @param {number} y @param {number} w @returns {Spread} */
function stacked(cards, x, y, w, width = w) {
  const h = w * ASPECT;
  const step = w * 0.44;
  const spread = clamp(cards.length - 1, 0, Math.floor((width - w) / step + 0.01));
  const first = cards.length - 1 - spread;
  const left = x - spread * step;
  const placements = cards.map((_, index) => ({
    x: left + Math.max(0, index - first) * step,
    y,
    strip: index < first ? 0 : h,
    aside: index >= first && index < cards.length - 1,
  }));
  return { box: { x: left, y, w: w + spread * step, h }, cards: placements };
}

/**
 * Fans that lie one above another. Each keeps to its row until a long one needs the room, so that cards
 * seldom shift under a finger.
 * @param {string[][]} fans @param {Box} room @param {number} gap
 */
function shareColumn(fans, { x, y, w, h: height }, gap) {
  const least = w * ASPECT + gap;
  const wanted = fans.map((cards) => sum(steps(cards, w, STEP.tight)));
  const squeeze = clamp((height + gap - fans.length * least) / (sum(wanted) || 1), 0, 1);
  const needs = wanted.map((length) => least + length * squeeze);
  const tops = [...fans, []].map((_, row) => y + (row * (height + gap)) / fans.length);
  for (let row = 1; row < fans.length; row++) tops[row] = Math.max(tops[row], tops[row - 1] + needs[row - 1]);
  for (let row = fans.length - 1; row > 0; row--) tops[row] = Math.min(tops[row], tops[row + 1] - needs[row]);
  return fans.map((cards, row) =>
    downwards(cards, { x, y: tops[row], w, h: tops[row + 1] - tops[row] - gap }),
  );
}

/** @param {Piles} piles @param {Box} area @param {number} bar @returns {Layout} */
function arrangeFans(piles, area, bar) {
  const wide = area.w > area.h * 1.1;
  const [across, rows] = wide ? [9, 2] : [6, 3];
  const height = area.h - (wide ? 0 : bar);
  const names = pilesOf(piles, "t");
  const grid = Array.from({ length: across }, (_, column) =>
    names.filter((_, index) => index % across === column).map((pile) => piles[pile]),
  );
  // In card widths. Only a very long fan needs more than the usual, and then all cards shrink to keep it readable.
  const needed = grid.map(
    (fans) => rows * (ASPECT + 0.12) + sum(fans.flatMap((cards) => steps(cards, 1, STEP.least))),
  );
  const depth = Math.max(rows * (wide ? 2.5 : 2.25), ...needed);
  const w = Math.floor(Math.min(area.w / across / 1.1, height / (ASPECT + 0.2 + depth)));
  const h = w * ASPECT;
  const pitch = Math.min((area.w - w) / (across - 1), w * 1.4);
  const left = area.x + (area.w - w - pitch * (across - 1)) / 2;
  const top = area.y + h + w * 0.24;
  const foundations = pilesOf(piles, "f").map((pile, index) => [
    pile,
    stacked(piles[pile], left + pitch * (index + (wide ? 0 : 1)), area.y, w),
  ]);
  const columns = grid.map((fans, column) =>
    shareColumn(fans, { x: left + pitch * column, y: top, w, h: area.y + height - top }, w * 0.12),
  );
  const fans = names.map((pile, index) => [pile, columns[index % across][Math.floor(index / across)]]);
  const controls = wide ? { x: left + pitch * 4.3, y: area.y, w: pitch * 3.7 + w, h } : bottomBar(area, bar);
  return { w, h, piles: Object.fromEntries([...foundations, ...fans]), controls, sections: [] };
}

/**
 * @typedef {object} Plan One way to arrange Demons and Thieves.
 * @property {number} w A card's width.
 * @property {Box} room For the columns.
 * @property {Box} controls
 * @property {[pile: string, x: number, y: number, width?: number][]} others
 * @typedef {(foundations: string[], area: Box, bar: number) => Plan} Planner
 */

/** A phone on its side: the columns need the whole height, so the rest goes to their right. @type {Planner} */
function sideways(foundations, area, bar) {
  const w = Math.floor(Math.min(area.w / 12.6 / 1.08, (area.h - bar * 2) / 4 / (ASPECT + 0.08)));
  const pitch = w * 1.08;
  const x = area.x + area.w - w - pitch * 2.25;
  const row = w * (ASPECT + 0.08);
  return {
    w,
    room: { ...area, w: x - area.x - w * 0.45 },
    controls: { x, y: area.y + row * 4 + 2, w: area.x + area.w - x, h: area.h - row * 4 - 2 },
    others: [
      ...lined(["r", "w", "s"], (index) => [x, area.y + (row * 4 * index) / 3]),
      ...lined(foundations, (index) => [x + pitch * (1.25 + (index % 2)), area.y + row * (index >> 1)]),
    ],
  };
}

/** @type {Planner} */
function desktop(foundations, area, bar) {
  const w = Math.floor(Math.min(area.w / 13.2, area.h / 8));
  const pitch = w * 1.07;
  const stock = area.x + area.w - pitch * 8 - w * 1.3;
  const top = area.y + w * ASPECT + CAPTION + 8;
  return {
    w,
    room: { ...area, y: top, h: area.y + area.h - bar - top },
    controls: bottomBar(area, bar),
    others: [
      ["r", area.x, area.y],
      ["w", stock - w * 1.1, area.y, stock - area.x - w * 1.25],
      ["s", stock, area.y],
      ...lined(foundations, (index) => [area.x + area.w - w - pitch * (7 - index), area.y]),
    ],
  };
}

/** The piles that are tapped most lie low, under the thumb. @type {Planner} */
function upright(foundations, area, bar) {
  const w = Math.floor(Math.min(area.w / 9.15 / 1.06, area.h / 11));
  const top = area.y + w * (ASPECT + 0.2);
  const low = area.y + area.h - bar - w * ASPECT - CAPTION + 4;
  return {
    w,
    room: { ...area, y: top, h: low - top - w * 0.2 },
    controls: bottomBar(area, bar),
    others: [
      ...lined(foundations, (index) => [area.x + (area.w / 8) * (index + 0.5) - w / 2, area.y]),
      ["r", area.x + w * 0.4, low],
      ["w", area.x + area.w - w * 3, low, area.w - w * 3.9],
      ["s", area.x + area.w - w * 1.4, low],
    ],
  };
}

/** @param {string[]} piles @param {(index: number) => [number, number]} corner @returns {Plan["others"]} */
const lined = (piles, corner) => piles.map((pile, index) => [pile, ...corner(index)]);

/** Nine columns, four and five, each half under its caption.
 * @param {Piles} piles @param {Box} area @param {number} bar @returns {Layout} */
function arrangeThieves(piles, area, bar) {
  const planner = area.w <= area.h ? upright : area.h < 520 ? sideways : desktop;
  const { w, room, controls, others } = planner(pilesOf(piles, "f"), area, bar);
  const pitch = room.w / 9.15;
  const sections = [
    { ...room, w: pitch * 4 },
    { ...room, x: room.x + pitch * 4.15, w: pitch * 5 },
  ];
  const head = CAPTION + w * 0.1;
  const columns = pilesOf(piles, "t").map((pile, index) => {
    const x = room.x + pitch * (index + (index < 4 ? 0 : 0.15)) + (pitch - w) / 2;
    return [pile, downwards(piles[pile], { x, y: room.y + head, w, h: room.h - head - 3 })];
  });
  const stacks = others.map(([pile, x, y, width]) => [pile, stacked(piles[pile], x, y, w, width)]);
  return { w, h: w * ASPECT, piles: Object.fromEntries([...stacks, ...columns]), controls, sections };
}

/** @type {GameLayout} */
export const FAN_LAYOUT = {
  arrange: arrangeFans,
  noun: "fan",
  rule: () => "builds-fan",
  captions: [],
  counted: [],
  movesRuns: false,
};

/** @type {GameLayout} */
export const THIEVES_LAYOUT = {
  arrange: arrangeThieves,
  noun: "column",
  rule: (pile) => (Number(pile.slice(1)) > 4 ? "builds-suit" : "builds-colours"),
  captions: ["caption-colours", "caption-suit"],
  counted: ["r", "s", "w"],
  movesRuns: true,
};

/** @param {GameLayout} game @param {Piles} piles @param {number} width @param {number} height @param {boolean} playable */
export function layOut(game, piles, width, height, playable) {
  const margin = Math.round(clamp(Math.min(width, height) * 0.03 - 6, 4, 22));
  const area = { x: margin, y: margin + 2, w: width - margin * 2, h: height - margin * 2 - 2 };
  return game.arrange(piles, area, playable ? 54 : 26);
}

/** How far a point is from a box; 0 inside it. @param {Point} point @param {Box} box */
export const distance = ({ x, y }, box) =>
  Math.hypot(x - clamp(x, box.x, box.x + box.w), y - clamp(y, box.y, box.y + box.h));

/** The nearest of some piles, if one is within reach.
 * @param {Layout} layout @param {Point} point @param {number} reach */
export function nearest(layout, point, reach, names = Object.keys(layout.piles)) {
  const away = (/** @type {string} */ pile) => distance(point, layout.piles[pile].box);
  return names.filter((pile) => away(pile) <= reach).sort((a, b) => away(a) - away(b))[0];
}
