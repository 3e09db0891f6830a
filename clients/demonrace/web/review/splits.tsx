// A run's time at each eighth of the deal, beside another run's.

import { useState } from "preact/hooks";
import type { RunSplits } from "../protocol.js";
import { bdi, classes, Panel, Select, Table } from "../ui/controls.tsx";
import { rich, t } from "../ui/text.ts";
import { finishTime, margin, racerName } from "../ui/words.ts";

/** How long each stretch took, as far as the run came. */
const stretches = ({ splits }: RunSplits) =>
  splits.flatMap(({ time_ms }, at) =>
    typeof time_ms === "number" ? time_ms - (splits[at - 1]?.time_ms ?? 0) : [],
  );

/** `runs` has the reviewed run, then those that it can be compared with. */
export function Splits({ runs: [own, ...rivals] }: { runs: RunSplits[] }) {
  const [chosen, choose] = useState("0");
  return (
    <Panel look="stack splits" title={t("where-time-went")}>
      {rivals.length > 1 && (
        <div class="review-choice">
          <label for="rival">{t("against")}</label>
          <Select
            id="rival"
            options={rivals.map((run, index) => [String(index), racerName(run)])}
            value={chosen}
            choose={choose}
          />
        </div>
      )}
      <div class="stack">
        <Comparison own={own} rival={rivals.at(Number(chosen))} />
      </div>
    </Panel>
  );
}

/** Above 0 is time lost. */
function Gap({ ms }: { ms: number | undefined }) {
  return ms === undefined ? (
    <td class="faint">–</td>
  ) : (
    <td class={ms > 0 ? "behind" : "ahead"}>
      {ms > 0 ? "+" : "−"}
      {margin(Math.abs(ms))}
    </td>
  );
}

function Comparison({ own, rival }: { own: RunSplits; rival?: RunSplits }) {
  const theirs = rival ? stretches(rival) : [];
  const lost = stretches(own)
    .slice(0, rival && theirs.length)
    .map((ms, at) => ms - (theirs[at] ?? 0));
  const worst = Math.max(0, ...lost) ? lost.indexOf(Math.max(...lost)) : -1;
  const cards = (at: number) => `${(own.splits[at - 1]?.score ?? 0) + 1}–${own.splits[at].score}`;
  const reached = Math.max(stretches(own).length, theirs.length);
  if (!reached) return <p class="faint">{t("first-split", { n: own.splits[0].score })}</p>;
  const summary = rival ? "most-time-lost" : "slowest-stretch";
  return (
    <>
      {worst >= 0 && <p>{rich(summary, { cards: cards(worst), time: <b>{margin(lost[worst])}</b> })}</p>}
      <Table
        label={t("splits")}
        columns={[
          t("cards-title"),
          bdi(racerName(own)),
          rival && bdi(racerName(rival)),
          t(rival ? "gap" : "took"),
        ]}
      >
        {own.splits.slice(0, reached).map(({ score, time_ms }, at) => (
          <tr key={score} class={classes(at === worst && "worst")}>
            <th scope="row">{cards(at)}</th>
            <td>{finishTime(time_ms)}</td>
            {rival && <td>{finishTime(rival.splits[at].time_ms)}</td>}
            {rival ? <Gap ms={lost[at]} /> : <td>{at in lost ? margin(lost[at]) : "–"}</td>}
          </tr>
        ))}
      </Table>
      {rival && <small>{t("gap-note")}</small>}
    </>
  );
}
