// A player's times over the months: a dot for each, and a line through each month's typical time.

/** @import { MonthFigures } from "../../protocol.js" */

import { h } from "../dom.js";
import { level, shape, timeStep } from "../parts/chart.js";
import { dayOf } from "../parts/listings.js";
import { clockTime, count, finishTime } from "../words.js";

const DAY_MS = 24 * 3600 * 1000;
const MOST_LABELS = 5;
/** One deal that was left open over lunch must not flatten the rest. */
const SLOWEST_SHOWN = 3;

/** @param {number} time @param {boolean} withYear */
export function monthName(time, withYear) {
  const year = withYear ? "numeric" : undefined;
  return new Date(time).toLocaleDateString("en-GB", { month: "short", year, timeZone: "UTC" });
}

/** @param {MonthFigures[]} allMonths One of them, at least, has a time. */
export function timesChart(allMonths) {
  const months = allMonths.filter((month) => month.times.length);
  const times = months.flatMap((month) => month.times);
  const typical = months.map(({ times, typical_ms }) => [
    times.reduce((sum, [at]) => sum + at, 0) / times.length,
    typical_ms ?? 0,
  ]);
  const [first, last] = [times[0][0], times[times.length - 1][0]];
  const slowest = Math.min(
    Math.max(...times.map(([, ms]) => ms)),
    SLOWEST_SHOWN * Math.max(...typical.map(([, ms]) => ms)),
  );
  const step = timeStep(slowest);
  const top = (Math.floor(slowest / step) + 1) * step;
  /** @param {number} at */
  const x = (at) => (last > first ? 3 + (94 * (at - first)) / (last - first) : 50).toFixed(2);
  /** @param {number} ms */
  const y = (ms) => (100 - (100 * Math.min(ms, top)) / top).toFixed(2);
  /** @param {string} look @returns {(point: number[]) => SVGElement} */
  const dot =
    (look) =>
    ([at, ms]) =>
      shape("circle", { class: look, cx: `${x(at)}%`, cy: `${y(ms)}%`, r: look === "end" ? 4 : 2.5 });

  const grid = shape("g", { class: "chart-grid" });
  for (let ms = 0; ms <= top; ms += step) grid.append(...level(y(ms), clockTime(ms)));
  for (const [at, words] of dateLabels(first, last)) {
    grid.append(shape("text", { x: `${x(at)}%`, y: "100%", dy: "1.5em", "text-anchor": "middle" }, words));
  }
  const hasLine = months.length > 1;
  const path = shape("path", { d: `M${typical.map(([at, ms]) => `${x(at)} ${y(ms)}`).join("L")}` });
  const line = shape("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, path);
  const story = months.map(
    (each) => `${monthName(Date.parse(each.month), true)}: ${finishTime(each.typical_ms)}.`,
  );
  const plot = shape(
    "svg",
    { role: "img", "aria-label": `${count(times.length, "time")}. Typical in ${story.join(" ")}` },
    grid,
    ...times.map(dot("time")),
    hasLine ? shape("g", { class: "own" }, line, ...typical.map(dot("end"))) : "",
  );
  const key = h(
    "ul",
    { class: "chart-key", "aria-label": "Key" },
    h("li", "time", "A cleared deal"),
    hasLine && h("li", "own", "Typical for the month"),
  );
  const caption = h("figcaption", "eyebrow", "Your times");
  return h("figure", "chart times-chart", caption, h("div", "chart-plot", plot), key);
}

/** Days for a short span, and otherwise the starts of months. @param {number} first @param {number} last @returns {[number, string][]} */
function dateLabels(first, last) {
  if (dayOf(first) === dayOf(last)) return [[(first + last) / 2, dayOf(first)]];
  if (last - first < 62 * DAY_MS) return [first, last].map((at) => [at, dayOf(at)]);
  const date = new Date(first);
  const starts = [];
  for (let later = 1; ; later++) {
    const start = Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + later);
    if (start > last) break;
    starts.push(start);
  }
  const withYear = date.getUTCFullYear() !== new Date().getUTCFullYear();
  const every = Math.ceil(starts.length / (MOST_LABELS - Number(withYear)));
  return starts.filter((_, index) => index % every === 0).map((at) => [at, monthName(at, withYear)]);
}
