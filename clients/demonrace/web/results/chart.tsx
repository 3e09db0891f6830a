// A race as a chart of cards banked over time.

import { useMemo } from "preact/hooks";
import type { Run } from "../protocol.js";
import { type Children, classes } from "../ui/controls.tsx";
import { t } from "../ui/text.ts";
import { banked, clockTime, finishTime, others, racerName } from "../ui/words.ts";

// No orange among them, which is the viewer's.
const HUES = [205, 145, 265, 315, 62, 178, 235, 100];
const NAMED = 4;
const CLOSE_BEHIND = 1.25;
const TICKS_S = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 21600];

/** A round time that goes into `ms` fewer than five times. */
export const timeStep = (ms: number) => 1000 * (TICKS_S.find((seconds) => ms / seconds < 5000) ?? 21600);

/** From 0 up to `last`. */
export const steps = (last: number, step: number) =>
  Array.from({ length: Math.floor(last / step) + 1 }, (_, index) => index * step);

export const isGhost = (run: Run) => run.kind === "ghost";

/** The time of the last move, and a second at least. */
export const spanOf = (runs: Run[]) => Math.max(1000, ...runs.map((run) => run.time_ms ?? 0));

/** The racers' span, and that of any ghost that finished just behind them. */
export function raceSpan(runs: Run[]) {
  const span = spanOf(runs.filter((run) => !isGhost(run)));
  return spanOf(runs.filter((run) => (run.time_ms ?? 0) <= span * CLOSE_BEHIND));
}

export const runResult = (run: Run) =>
  run.status === "won" ? t("run-cleared", { time: finishTime(run.time_ms) }) : banked(run.score);

/** The attributes that give an element a run's colour. */
export function ink(run: Run, index: number, look?: string | false) {
  return {
    class: classes(look, "inked", isGhost(run) && "dashed"),
    style: { "--hue": String(HUES[index % HUES.length]) },
  };
}

/** The runs to name: the leaders, the viewer's and the ghosts. */
export const notable = (runs: Run[], me?: string) =>
  runs.filter((run, index) => index < NAMED || run.player === me || isGhost(run));

/** A line of the grid, with its label. `y` is from the top. */
export function Level({ y, children }: Children & { y: string }) {
  return (
    <>
      <line x2="100%" y1={`${y}%`} y2={`${y}%`} />
      <text x={-8} y={`${y}%`} dy="0.35em" text-anchor="end">
        {children}
      </text>
    </>
  );
}

export function Tick({ x, children }: Children & { x: string }) {
  return (
    <text x={`${x}%`} y="100%" dy="1.5em" text-anchor="middle">
      {children}
    </text>
  );
}

/** A nested box stretches with the chart, where text and marks keep their shape. */
export function Lines({ paths }: { paths: string[] }) {
  return (
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      {paths.map((d) => (
        <path d={d} />
      ))}
    </svg>
  );
}

interface Props {
  runs: Run[];
  /** These get a colour, a label and their redeals. The rest are a faint crowd. */
  named: Run[];
  cards: number;
  me?: string;
  /** A run that outlasts it is cut off there. */
  span?: number;
  /** Where the cursor stands. */
  at?: number;
}

export function Chart({ runs, named, cards, me, span = raceSpan(runs), at }: Props) {
  const x = (ms: number) => ((ms / span) * 100).toFixed(2);
  const y = (score: number) => (100 - (score / cards) * 100).toFixed(2);
  const path = ({ banked, time_ms }: Run) => {
    const rises = banked.filter(([ms]) => ms <= span).map(([ms, score]) => `H${x(ms)}V${y(score)}`);
    return `M0 ${y(banked[0][1])}${rises.join("")}H${x(Math.min(span, time_ms ?? 0))}`;
  };
  const mark = (run: Run, ms: number, look: string) => {
    const score = run.banked.filter(([at]) => at <= ms).at(-1)?.[1] ?? 0;
    return ms <= span && <circle class={look} cx={`${x(ms)}%`} cy={`${y(score)}%`} r={3.5} />;
  };
  const crowd = runs.filter((run) => !named.includes(run));
  // The cursor moves at every frame of a replay, and the rest need not be drawn again.
  const traces = useMemo(
    () => (
      <>
        <g class="chart-grid">
          {steps(cards, cards / 4).map((score) => (
            <Level y={y(score)}>{score}</Level>
          ))}
          {steps(span, timeStep(span)).map((ms) => (
            <Tick x={x(ms)}>{clockTime(ms)}</Tick>
          ))}
        </g>
        <g class="crowd">
          <Lines paths={crowd.map(path)} />
        </g>
        {/* The last one drawn lies on top. */}
        {[...named]
          .reverse()
          .sort((a, b) => Number(a.player === me) - Number(b.player === me))
          .map((run) => (
            <g {...ink(run, named.indexOf(run), run.player === me && "own")}>
              <Lines paths={[path(run)]} />
              {mark(run, run.time_ms ?? 0, "end")}
              {run.redeals.map((ms) => mark(run, ms, "redeal"))}
            </g>
          ))}
      </>
    ),
    [runs.length, span, named.map(({ player }) => player).join()],
  );
  const story = named.map((run) =>
    t("chart-story", { name: racerName(run), result: runResult(run), n: run.redeals.length }),
  );
  return (
    <figure class="chart">
      <figcaption class="eyebrow">{t("chart-title")}</figcaption>
      <div class="chart-plot">
        <svg role="img" aria-label={[t("chart-label"), ...story].join(" ")}>
          {traces}
          {at !== undefined && <line class="chart-cursor" y2="100%" x1={`${x(at)}%`} x2={`${x(at)}%`} />}
        </svg>
      </div>
      <ul class="chart-key" aria-label={t("chart-key")}>
        {named.map((run, index) => (
          <li key={run.player} {...ink(run, index, run.player === me && "own")}>
            <bdi>{racerName(run)}</bdi>
            {run.player === me && <small>{t("you")}</small>}
          </li>
        ))}
        {crowd.length > 0 && <li class="crowd">{others(crowd.length)}</li>}
        {named.some((run) => run.redeals[0] <= span) && <li class="redeal">{t("redeal")}</li>}
      </ul>
    </figure>
  );
}
