// An open race's standings, a page at a time and with the reader's own row in sight, and the spread of its times.

import { useState } from "preact/hooks";
import type { OpenRace, OpenStanding } from "../protocol.js";
import type { Refusal } from "../sdk.js";
import { openReplayLink } from "../ui/address.ts";
import { bdi, classes, IconButton, Panel, Scroller, Table } from "../ui/controls.tsx";
import { notify } from "../ui/notices.tsx";
import { t } from "../ui/text.ts";
import { explain, facts, finishTime, sentences } from "../ui/words.ts";
import { isSettled } from "./words.ts";

// Among friends, the standings say as much about fewer runs than this.
const WORTH_A_CHART = 5;

export function Standings({
  race,
  offset,
  turnTo,
}: {
  race: OpenRace;
  offset: number;
  turnTo: (offset: number) => Promise<Refusal | undefined>;
}) {
  const { standings, finished, running, next_offset } = race;
  /** Where each page that has been shown begins. */
  const [starts] = useState(new Set<number>());
  starts.add(offset);
  const turn = async (to: number | null | undefined) => {
    const refusal = typeof to === "number" && to >= 0 && (await turnTo(to));
    if (refusal) notify(explain(refusal));
  };
  const mine = race.you?.standing;
  const row = ({ player, name, place, status, score, reached_ms }: OpenStanding, index?: number) => (
    <tr key={player} class={classes(player === mine?.player && "mine")}>
      <td>
        <span class="medal" data-place={score > 0 ? place : undefined}>
          {place}
        </span>
      </td>
      <th scope="row">
        {isSettled(race) ? <a href={openReplayLink(race.id, index)}>{bdi(name)}</a> : bdi(name)}
        {player === mine?.player && <small> {t("you")}</small>}
      </th>
      <td>{score}</td>
      <td class={status === "won" ? "cleared" : "faint"}>{finishTime(reached_ms)}</td>
    </tr>
  );
  const rows = standings.map((standing, index) => row(standing, offset + index));
  if (mine && !standings.some(({ player }) => player === mine.player))
    rows.splice(mine.place < (standings[0]?.place ?? 0) ? 0 : rows.length, 0, row(mine));
  const order = sentences(t("standings-order"), isSettled(race) && t("name-leads-to-replay"));
  return (
    <Panel look="open-standings" title={t("standings")}>
      <p class="tally">
        {facts(finished && t("n-played", { n: finished }), running && t("n-playing", { n: running }))}
      </p>
      {finished > 0 && (
        <Scroller key={offset} label={t("places")}>
          <Table label={t("standings")} columns={[t("place"), t("player"), t("cards-title"), t("time")]}>
            {rows}
          </Table>
        </Scroller>
      )}
      {Boolean(offset || next_offset) && (
        // A disabled button would drop the focus.
        <div class="row pager">
          <IconButton
            icon="previous"
            label={t("higher-places")}
            aria-disabled={!offset}
            onClick={() => turn(Math.max(...[...starts].filter((start) => start < offset)))}
          />
          <p role="status">
            {t("range-of-runs", { from: offset + 1, to: offset + standings.length, n: finished })}
          </p>
          <IconButton
            icon="next"
            label={t("lower-places")}
            aria-disabled={!next_offset}
            onClick={() => turn(next_offset)}
          />
        </div>
      )}
      <p class="reasons">{finished ? order : t(isSettled(race) ? "nobody-played" : "no-run-yet")}</p>
    </Panel>
  );
}

export function Spread({ race: { spread, day, finished, you } }: { race: OpenRace }) {
  const filled = spread.filter((band) => band.runs);
  const cleared = filled.reduce((sum, band) => sum + band.runs, 0);
  if (cleared < (day ? 1 : WORTH_A_CHART)) return null;
  const bands = spread.slice(spread.indexOf(filled[0]), spread.indexOf(filled[filled.length - 1]) + 1);
  const most = Math.max(...bands.map((band) => band.runs));
  const mine = you?.standing?.status === "won" ? (you.standing.time_ms ?? -1) : -1;
  return (
    <Panel title={t("spread")}>
      <p class="tally">{t("n-cleared-it", { n: cleared, all: finished })}</p>
      <ul class="spread">
        {bands.map(({ from_ms, to_ms, runs }) => {
          const [from, to] = [from_ms / 60_000, (to_ms ?? 0) / 60_000];
          const isMine = mine >= from_ms && mine < (to_ms ?? Infinity);
          return (
            <li key={from} class={classes(isMine && "mine")}>
              <span>{t(!to ? "band-over" : from ? "band" : "band-under", { from, to })}</span>
              <span>
                <i style={{ "--share": String(runs / most) }} />
                <b>{runs}</b>
                {isMine && <small>{t("you")}</small>}
              </span>
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}
