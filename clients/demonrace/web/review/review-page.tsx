// Opens the review of a run in a finished race, or practice on its deal, for anyone who has the link.

import { Unread } from "../replay/unread.tsx";
import { Refusal } from "../sdk.js";
import type { RunOf } from "../ui/address.ts";
import { useLoad, useTitle } from "../ui/hooks.ts";
import { Waiting } from "../ui/message.tsx";
import { t } from "../ui/text.ts";
import { useAsker } from "./asker.ts";
import { RunReview } from "./findings.tsx";
import { Practice } from "./practice.tsx";

/** `practice` is what the link says of it. */
export function ReviewPage({ id, player, practice }: RunOf & { practice: string | null }) {
  const asker = useAsker();
  const { value: recap, refusal, reload } = useLoad(() => asker.ask({ type: "recap", id }));
  useTitle(t(practice === null ? "review" : "practice"));
  if (!recap)
    return refusal ? (
      <Unread page="review" refusal={refusal} retry={reload} />
    ) : (
      <Waiting words={t("loading-review")} />
    );
  const run = recap.runs.find((run) => run.player === player) ?? recap.runs.at(0);
  if (!run) return <Unread page="review" refusal={new Refusal("no_runs", "")} retry={reload} />;
  if (practice === null) return <RunReview asker={asker} recap={recap} first={run} />;
  const seq = Number.parseInt(practice, 10);
  return (
    <Practice
      asker={asker}
      id={id}
      game={recap.game}
      player={run.player}
      seq={seq >= 0 ? Math.min(seq, run.moves) : undefined}
    />
  );
}
