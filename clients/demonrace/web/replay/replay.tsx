// The page that plays a finished race again, for anyone who has its link.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { HeaderTitle, PageHeader } from "../header/page-header.tsx";
import { ask } from "../net/visit.ts";
import type { Replay as Line, Recap, Run } from "../protocol.js";
import { Chart, isGhost, raceSpan, spanOf } from "../results/chart.tsx";
import { Proof } from "../results/results.tsx";
import { endingOf, fasterGhost, reasons, tooFast, verdict } from "../results/verdict.ts";
import { Refusal } from "../sdk.js";
import { openRaceLink, ROOT, type RunOf, replayLink } from "../ui/address.ts";
import { gameOf, gameTitle } from "../ui/games.ts";
import { orRefusal, useLoad, useTitle } from "../ui/hooks.ts";
import { Waiting } from "../ui/message.tsx";
import { LinkRow } from "../ui/sharing.tsx";
import { t } from "../ui/text.ts";
import { dayOf, explain, facts, sentences } from "../ui/words.ts";
import { BoardPanel } from "./board-panel.tsx";
import { Playback, usePlayback } from "./playback.tsx";
import { Unread } from "./unread.tsx";

const ROOMY = "(min-width: 1100px) and (min-height: 700px)";

export function ReplayPage({ id, player }: RunOf) {
  const { value: recap, refusal, reload } = useLoad(() => ask({ type: "recap", id }));
  useTitle(t("replay"));
  if (!recap)
    return refusal ? (
      <Unread page="replay" refusal={refusal} retry={reload} />
    ) : (
      <Waiting words={t("loading-replay")} />
    );
  const ending = endingOf(recap);
  const { title, detail } = verdict(ending);
  const words = recap.open_race
    ? sentences(
        t("one-run"),
        ["closed", "operator"].includes(ending.outcome.end_reason) && t("closed-while-going"),
        tooFast(ending.standings),
        <a href={openRaceLink(recap.open_race)}>{t("see-standings")}</a>,
      )
    : sentences(detail, reasons(ending));
  return (
    <Replay
      recap={recap}
      wanted={player}
      headline={title}
      words={words}
      links={<Proof id={recap.id} seed={recap.seed} />}
      recordOf={() => recap.id}
      linkTo={(player) => replayLink(recap.id, player)}
    />
  );
}

interface Props {
  recap: Recap;
  /** A player whose board is to come first. */
  wanted: string;
  headline: ComponentChildren;
  words: ComponentChildren;
  links: ComponentChildren;
  recordOf: (player: string) => string;
  linkTo: (player?: string) => string;
}

export function Replay({ recap, wanted, headline, words, links, recordOf, linkTo }: Props) {
  const { game, starts_at } = recap;
  const ending = endingOf(recap);
  const isCleared = ending.standings.some((standing) => standing.status === "won");
  const ghost = fasterGhost(ending)?.player;
  const needsSolver = !isCleared && !ghost;
  const asked = recap.runs.find((run) => run.player === wanted)?.player;
  const [linked, setLinked] = useState(asked);
  const [chosen, setChosen] = useState(() => {
    const byInterest = new Set(
      [asked ?? recap.runs[0]?.player, ghost, ...recap.runs.map((run) => run.player)].flatMap(
        (player) => player ?? [],
      ),
    );
    return [
      ...[...byInterest].slice(0, (matchMedia(ROOMY).matches ? 4 : 2) - Number(needsSolver)),
      ...(needsSolver ? ["solver"] : []),
    ];
  });
  const [lines, setLines] = useState<Record<string, Line | Refusal | undefined>>({});
  const load = async (player: string) => {
    setLines((known) => ({ ...known, [player]: undefined }));
    const line = await orRefusal(ask({ type: "replay", id: recordOf(player), player }));
    setLines((known) => ({ ...known, [player]: line }));
  };
  useLayoutEffect(() => chosen.filter((player) => !(player in lines)).forEach(load), [chosen]);
  const { solver } = lines;
  const runs = solver && !(solver instanceof Refusal) ? [...recap.runs, solverRun(solver)] : recap.runs;
  const shown = chosen.flatMap((player) => runs.find((run) => run.player === player) ?? []);
  // Where nobody cleared the deal, the replay goes on until a ghost or the solver has.
  const span = Math.max(raceSpan(runs), isCleared ? 0 : spanOf(shown));
  const clock = usePlayback(
    span,
    chosen.every((player) => lines[player]),
  );
  /** A run that is on another board changes places with this one. */
  const swap = (old: string, player: string) => {
    setChosen(chosen.map((each) => (each === old ? player : each === player ? old : each)));
    setLinked(player);
  };
  const moves = () =>
    chosen.flatMap((player) =>
      lines[player] instanceof Refusal ? [] : (lines[player]?.steps.map((step) => step.time_ms) ?? []),
    );
  const unsolved = t(recap.open_race && recap.runs.length === 1 ? "run-not-cleared" : "nobody-cleared");
  const solving = solver instanceof Refusal ? explain(solver) : t(solver ? "solver-shows" : "looking");
  return (
    <div class="replay">
      <PageHeader
        brand={
          <HeaderTitle look="replay-title" title={headline} note={facts(gameTitle(game), dayOf(starts_at))} />
        }
        game={game}
      />
      <main>
        <div class="board-panels" data-count={shown.length}>
          {shown.map((run, index) => (
            <BoardPanel
              index={index}
              run={run}
              runs={runs}
              game={game}
              line={lines[run.player]}
              at={clock.now}
              record={recordOf(run.player)}
              retry={() => load(run.player)}
              choose={runs.length > shown.length && ((player) => swap(run.player, player))}
            />
          ))}
        </div>
        <div class="replay-notes">
          <div class="panel">
            <Chart
              runs={runs}
              named={[...new Set([...shown, ...runs.filter(isGhost)])]}
              cards={gameOf(game).cards}
              span={clock.now > raceSpan(runs) ? span : raceSpan(runs)}
              at={clock.now}
            />
          </div>
          <section class="panel stack" aria-label={t("share")}>
            <p class="reasons">{words}</p>
            <p role="status">{needsSolver && sentences(unsolved, solving)}</p>
            <LinkRow url={linkTo(linked)} label={t("replay-link")} />
            {links}
            <a href={ROOT}>{t("start-your-own")}</a>
          </section>
        </div>
        <Playback {...clock} moves={moves} />
      </main>
    </div>
  );
}

/** The solver's line in outline, like any other run. */
function solverRun({ player, score, steps }: Line): Run {
  return {
    player,
    name: "",
    kind: "ghost",
    status: "won",
    score: steps.at(-1)?.score ?? score,
    moves: steps.length,
    time_ms: steps.at(-1)?.time_ms ?? 0,
    banked: [{ time_ms: 0, score }, ...steps].map((step) => [step.time_ms, step.score]),
    redeals: steps.filter((step) => step.move === "redeal").map((step) => step.time_ms),
  };
}
