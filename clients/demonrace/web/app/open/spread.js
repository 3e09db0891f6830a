// How long it took those who cleared an open race's deal.

/** @import { TimeBand } from "../../protocol.js" */
/** @import { Part } from "../room-controller.js" */
/** @import { OpenPage } from "./screen.js" */

import { h, panel } from "../dom.js";
import { redraw } from "./redraw.js";

// Among friends, the standings say as much about fewer runs than this.
const WORTH_A_CHART = 5;

/** @param {OpenPage} page @returns {Part} */
export function spread(page) {
  const list = h("ul", "spread");
  const note = h("p", "tally");
  const element = panel("", "Spread of times", note, list);
  return {
    element,
    update() {
      const { spread: all, day, finished, you } = page.race;
      const filled = all.filter((band) => band.runs);
      const cleared = filled.reduce((sum, band) => sum + band.runs, 0);
      element.hidden = cleared < (day ? 1 : WORTH_A_CHART);
      if (element.hidden) return;
      const bands = all.slice(all.indexOf(filled[0]), all.indexOf(filled[filled.length - 1]) + 1);
      const most = Math.max(...bands.map((band) => band.runs));
      const mine = you?.standing?.status === "won" ? (you.standing.time_ms ?? -1) : -1;
      redraw(note, `${cleared} of ${finished} cleared it`);
      redraw(list, ...bands.map((band) => bandRow(band, most, mine)));
    },
  };
}

/** @param {TimeBand} band @param {number} most The runs in the fullest band. @param {number} mine Our own time. */
function bandRow({ from_ms, to_ms, runs }, most, mine) {
  const [from, to] = [from_ms / 60_000, (to_ms ?? 0) / 60_000];
  const isMine = mine >= from_ms && mine < (to_ms ?? Infinity);
  const bar = h("i");
  bar.style.setProperty("--share", String(runs / most));
  return h(
    "li",
    isMine ? "mine" : "",
    h("span", {}, !to ? `${from} min or more` : from ? `${from} to ${to} min` : `Under ${to} min`),
    h("span", {}, bar, h("b", {}, String(runs)), isMine && h("small", {}, "you")),
  );
}
