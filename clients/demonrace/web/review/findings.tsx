// The screen of one run's review.

import { useLayoutEffect, useState } from "preact/hooks";
import { HeaderTitle, PageHeader } from "../header/page-header.tsx";
import { ask } from "../net/visit.ts";
import type { Recap, Run } from "../protocol.js";
import { runResult } from "../results/chart.tsx";
import { openRaceLink, practiceLink, replayLink, reviewLink } from "../ui/address.ts";
import { bdi, LinkButton, Select } from "../ui/controls.tsx";
import { gameTitle } from "../ui/games.ts";
import { useLoad } from "../ui/hooks.ts";
import { Retry } from "../ui/message.tsx";
import { announce } from "../ui/notices.tsx";
import { setAddress } from "../ui/saved.ts";
import { rich, t } from "../ui/text.ts";
import { dayOf, explain, facts, moves, racerName } from "../ui/words.ts";
import type { Asker } from "./asker.ts";
import { LastWinnable, Pauses } from "./moments.tsx";
import { Splits } from "./splits.tsx";

type Props = { asker: Asker; recap: Recap };

export function RunReview({ asker, recap, first }: Props & { first: Run }) {
  const { id, game, starts_at, runs, open_race } = recap;
  const [run, setRun] = useState(first);
  const choose = (player: string) => {
    setAddress(reviewLink(id, player), "replaceState");
    setRun(runs.find((other) => other.player === player) ?? run);
  };
  return (
    <div class="review">
      <PageHeader
        brand={
          <HeaderTitle
            look="review-title"
            title={t("review")}
            note={facts(gameTitle(game), dayOf(starts_at))}
          />
        }
        game={game}
      />
      <main class="stack">
        <section class="panel review-run" aria-label={t("the-run")}>
          {runs.length > 1 && (
            <div class="review-choice">
              <label for="run">{t("run")}</label>
              <Select
                id="run"
                options={runs.map((each) => [each.player, racerName(each)])}
                value={run.player}
                choose={choose}
              />
            </div>
          )}
          <p>
            {rich("run-summary", {
              name: <b>{bdi(racerName(run))}</b>,
              result: runResult(run),
              moves: moves(run.moves),
            })}
          </p>
          <div class="row">
            <LinkButton href={practiceLink(id, run.player)}>{t("try-deal-again")}</LinkButton>
            <LinkButton icon="eye" href={replayLink(id, run.player)}>
              {t("replay")}
            </LinkButton>
            {open_race && <LinkButton href={openRaceLink(open_race)}>{t("standings")}</LinkButton>}
          </div>
        </section>
        <div class="review-parts">
          <Findings key={run.player} asker={asker} recap={recap} run={run} />
        </div>
      </main>
    </div>
  );
}

/** The splits of the best placed other run in an open race, if this browser's player may read its standings. */
async function leaderSplits(asker: Asker, openRace: string, id: string) {
  const row = (await ask({ type: "open_standings", id: openRace })).standings.find((row) => row.id !== id);
  return row?.id ? (await asker.findings(row.id, row.player)).splits.slice(0, 1) : [];
}

function Findings({ asker, recap: { id, game, open_race }, run: { player, status } }: Props & { run: Run }) {
  const [percent, setPercent] = useState<number>();
  const { value, refusal, reload } = useLoad(async () => {
    const findings = await asker.findings(id, player, setPercent);
    const leader = open_race ? await leaderSplits(asker, open_race, id).catch(() => []) : [];
    return { ...findings, splits: [...findings.splits, ...leader] };
  });
  useLayoutEffect(() => value && announce(t("review-is-ready")), [value]);
  if (refusal)
    return (
      <div class="panel stack">
        <p role="alert">{explain(refusal)}</p>
        <Retry retry={reload} />
      </div>
    );
  if (!value) {
    return (
      <div class="panel stack">
        <p role="status">{t(percent === 0 ? "review-waits" : "review-under-way")}</p>
        <progress max={100} value={percent} aria-label={t("review-progress")} />
      </div>
    );
  }
  const run = { id, player, game };
  return (
    <>
      {status !== "won" && <LastWinnable {...run} asker={asker} last={value.last_winnable} />}
      <Splits runs={value.splits} />
      {value.pauses.length > 0 && <Pauses {...run} pauses={value.pauses} />}
    </>
  );
}
