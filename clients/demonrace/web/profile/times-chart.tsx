// A player's times over the months: a dot for each, and a line through each month's typical time.

import type { MonthFigures } from "../protocol.js";
import { Level, Lines, steps, Tick, timeStep } from "../results/chart.tsx";
import { locale, t } from "../ui/text.ts";
import { clockTime, dayOf, finishTime } from "../ui/words.ts";

const DAY_MS = 24 * 3600 * 1000;
const MOST_LABELS = 5;
/** One deal that was left open over lunch must not flatten the rest. */
const SLOWEST_SHOWN = 3;

export function monthName(time: number, withYear: boolean) {
  return new Date(time).toLocaleDateString(locale, {
    month: "short",
    year: withYear ? "numeric" : undefined,
    timeZone: "UTC",
  });
}

/** One of the months, at least, has a time. */
export function TimesChart({ allMonths }: { allMonths: MonthFigures[] }) {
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
  const x = (at: number) => (last > first ? 3 + (94 * (at - first)) / (last - first) : 50).toFixed(2);
  const y = (ms: number) => (100 - (100 * Math.min(ms, top)) / top).toFixed(2);
  const dots = (points: number[][], look: string, r: number) =>
    points.map(([at, ms]) => <circle class={look} cx={`${x(at)}%`} cy={`${y(ms)}%`} r={r} />);
  const story = months
    .map((each) => `${monthName(Date.parse(each.month), true)}: ${finishTime(each.typical_ms)}.`)
    .join(" ");
  return (
    <figure class="chart times-chart">
      <figcaption class="eyebrow">{t("your-times")}</figcaption>
      <div class="chart-plot">
        <svg role="img" aria-label={t("times-story", { n: times.length, story })}>
          <g class="chart-grid">
            {steps(top, step).map((ms) => (
              <Level y={y(ms)}>{clockTime(ms)}</Level>
            ))}
            {dateLabels(first, last).map(([at, words]) => (
              <Tick x={x(at)}>{words}</Tick>
            ))}
          </g>
          {dots(times, "time", 2.5)}
          {months.length > 1 && (
            <g class="own">
              <Lines paths={[`M${typical.map(([at, ms]) => `${x(at)} ${y(ms)}`).join("L")}`]} />
              {dots(typical, "end", 4)}
            </g>
          )}
        </svg>
      </div>
      <ul class="chart-key" aria-label={t("chart-key")}>
        <li class="time">{t("a-cleared-deal")}</li>
        {months.length > 1 && <li class="own">{t("typical-for-month")}</li>}
      </ul>
    </figure>
  );
}

/** Days for a short span, and otherwise the starts of months. */
function dateLabels(first: number, last: number): [number, string][] {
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
