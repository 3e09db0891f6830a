// The results of a race.

import { useState } from "preact/hooks";
import type { View } from "../net/view.ts";
import { ask } from "../net/visit.ts";
import type { GhostRun, Recap, Standing } from "../protocol.js";
import { ghostLink, ROOT, replayLink, reviewLink } from "../ui/address.ts";
import { Button, bdi, classes, Fold, Icon, LinkButton, Scroller, Table } from "../ui/controls.tsx";
import { gameOf } from "../ui/games.ts";
import { useLoad } from "../ui/hooks.ts";
import { CAN_SHARE, CopyButton, copyLink, inText, LinkField, share, textRow } from "../ui/sharing.tsx";
import { rich, t } from "../ui/text.ts";
import { explain, finishTime, margin, racerName, sentences, statusWord, timeOrCards } from "../ui/words.ts";
import { Chart, notable } from "./chart.tsx";
import { type Ending, reasons, verdict } from "./verdict.ts";

/** A quick race has no number. */
type Props = { view: View; ending: Ending; race?: number };

/** `recap` spares the chart a request. */
export function Results({ view, ending, race, recap }: Props & { recap?: Recap }) {
  const { id, seed, standings } = ending;
  const mine = standings.find((standing) => standing.player === view.player);
  return (
    <section class="panel results" aria-label={t("results")}>
      <ResultsHead view={view} ending={ending} race={race} />
      <Scroller label={t("places")}>
        <Places view={view} ending={ending} some={standings} />
      </Scroller>
      <CopyButton label={t("copy-results")} lines={() => resultsText(ending, race ?? 1)} />
      <Ghosts ghosts={ending.ghosts} mine={mine} />
      {mine?.status === "won" && (
        <BeatMyTime url={ghostLink(id, mine.player)} time={finishTime(mine.time_ms)} />
      )}
      <div class="recap">
        <RaceChart id={id} me={mine?.player} known={recap} />
        <div class="row">
          <LinkButton icon="eye" href={replayLink(id, mine?.player)} target="_blank">
            {t("watch-replay")}
          </LinkButton>
          <LinkButton href={reviewLink(id, mine?.player)} target="_blank">
            {t("review")}
          </LinkButton>
        </div>
      </div>
      <Proof id={id} seed={seed} />
    </section>
  );
}

export function ResultsHead({ view, ending, race }: Props) {
  const why = reasons(ending);
  return (
    <>
      {race && <p class="eyebrow">{t("race-number", { n: race })}</p>}
      <h2 class="headline">
        <Headline view={view} ending={ending} />
      </h2>
      {why && <p class="reasons">{why}</p>}
    </>
  );
}

export function Headline({ view, ending }: Props) {
  const { title, detail } = verdict(ending, view.player);
  return (
    <>
      {title}
      {detail.length > 0 && <small> {detail}</small>}
    </>
  );
}

export function Places({ view, ending: { standings, outcome }, some }: Props & { some: Standing[] }) {
  const isLevel = standings.at(-1)?.place === 1;
  const columns = [t("place"), t("player"), t("time"), t("cards-title"), t("moves-title"), t("wins-title")];
  return (
    <Table label={t("standings")} columns={columns}>
      {some.map(({ player, name, status, score, moves, time_ms, place }) => (
        <tr key={player} class={classes(player === view.player && "mine")}>
          <td>
            <span class="medal" data-place={outcome.podium.includes(player) ? place : undefined}>
              {isLevel ? "–" : place}
            </span>
          </td>
          <th scope="row">
            <bdi>{name}</bdi>
          </th>
          <td class={classes(status !== "won" && "faint")}>
            {status === "won" ? finishTime(time_ms) : statusWord(status)}
          </td>
          <td>{score}</td>
          <td>{moves}</td>
          <td>{view.find(player)?.wins ?? "–"}</td>
        </tr>
      ))}
    </Table>
  );
}

export function Ghosts({ ghosts, mine }: { ghosts: GhostRun[]; mine?: Standing }) {
  if (!ghosts.length) return null;
  return (
    <ul class="ghosts" aria-label={t("ghosts")}>
      {ghosts.map((ghost) => {
        const lead = mine?.status === "won" ? ghost.time_ms - (mine.time_ms ?? 0) : undefined;
        const values = { name: bdi(racerName(ghost)), margin: margin(Math.abs(lead ?? 0)) };
        const id =
          lead === undefined ? "did-not-beat" : lead > 0 ? "you-beat" : lead ? "beat-you" : "you-tied";
        return (
          <li key={ghost.player} class={classes("row", (lead ?? 0) > 0 && "beaten")}>
            <Icon name="ghost" />
            <span>{mine ? rich(id, values) : values.name}</span>
            <b>{finishTime(ghost.time_ms)}</b>
          </li>
        );
      })}
    </ul>
  );
}

function BeatMyTime({ url, time }: { url: string; time: string }) {
  const [showsLink, setShowsLink] = useState(false);
  const pass = () => {
    setShowsLink(true);
    return CAN_SHARE ? share({ title: t("beat-my", { time }), url }) : copyLink(url);
  };
  return (
    <div class="row challenge">
      <Button icon="share" onClick={pass}>
        {t("beat-my-time")}
      </Button>
      {showsLink && <LinkField url={url} label={t("ghost-link")} />}
    </div>
  );
}

function RaceChart({ id, me, known }: { id: string; me?: string; known?: Recap }) {
  // On a connection of its own, so that it holds up nobody's moves.
  const { value: recap = known, refusal, reload } = useLoad(() => !known && ask({ type: "recap", id }));
  if (recap)
    return (
      <div>
        <Chart runs={recap.runs} named={notable(recap.runs, me)} cards={gameOf(recap.game).cards} me={me} />
      </div>
    );
  return (
    <div>
      {refusal && <p class="faint">{sentences(t("no-chart"), explain(refusal))}</p>}
      {refusal && <Button onClick={reload}>{t("load-chart")}</Button>}
    </div>
  );
}

/** What lets anyone check a race. */
export function Proof({ id, seed }: { id: string; seed: string }) {
  const href = `${ROOT}api/races/${encodeURIComponent(id)}`;
  return (
    <Fold summary={t("seed-and-downloads")}>
      <p class="proof">
        <span>
          {t("seed")}{" "}
          <code>
            <bdi>{seed}</bdi>
          </code>
        </span>
        <span class="record-links">
          <a href={href} target="_blank" rel="noopener">
            {t("race-record")}
          </a>
          <a href={`${href}.csv`} download>
            {t("csv")}
          </a>
        </span>
      </p>
    </Fold>
  );
}

/** It names everyone, since others will read it. */
function resultsText(ending: Ending, race: number) {
  const { standings, ghosts } = ending;
  const [first] = standings;
  const byTime = [...ghosts].sort((a, b) => a.time_ms - b.time_ms);
  // Ghosts take no place, so those that beat everyone stand above the table.
  const ahead = byTime.filter((ghost) => first?.status !== "won" || ghost.time_ms < (first.time_ms ?? 0));
  const of = (ghost: GhostRun) => ({ name: inText(racerName(ghost)), time: finishTime(ghost.time_ms) });
  return [
    t("text-race", { n: race }),
    ...ahead.map((ghost) => t("text-faster", of(ghost))),
    ...standings.map((row) =>
      textRow(standings.length > 1 ? row.place : row.place + ahead.length, row.name, timeOrCards(row)),
    ),
    ...byTime.slice(ahead.length).map((ghost) => t("text-beaten", of(ghost))),
    reasons(ending) || null,
    replayLink(ending.id),
  ];
}
