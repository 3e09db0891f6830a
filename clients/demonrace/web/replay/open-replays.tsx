// The runs of a closed open race side by side. Each has a record of its own, and they are replayed as one race.

import { lookUp, lookUpEach } from "../net/visit.ts";
import { isSettled, titleOf } from "../open/words.ts";
import type { Recap } from "../protocol.js";
import { Refusal } from "../sdk.js";
import { openRaceLink, openReplayLink } from "../ui/address.ts";
import { bdi, LinkButton } from "../ui/controls.tsx";
import { useLoad, useTitle } from "../ui/hooks.ts";
import { Message, Waiting } from "../ui/message.tsx";
import { t } from "../ui/text.ts";
import { explain } from "../ui/words.ts";
import { Replay } from "./replay.tsx";

const LEADERS = 8;

async function load(id: string, row: number | undefined) {
  const [race, further = race] = await lookUp(
    { type: "open_standings", id },
    ...(row ? [{ type: "open_standings" as const, id, offset: row }] : []),
  );
  const mine = race.you?.standing;
  const wanted = row === undefined ? mine : further.standings[0];
  const all = isSettled(race)
    ? [...race.standings.slice(0, LEADERS), wanted, mine].flatMap((each) =>
        each?.id ? [{ ...each, id: each.id }] : [],
      )
    : [];
  const standings = [...new Map(all.map((each) => [each.player, each])).values()].sort(
    (a, b) => a.place - b.place,
  );
  const answers = await lookUpEach(...standings.map((each) => ({ type: "recap" as const, id: each.id })));
  const recaps = answers.flatMap((answer, index): Recap[] => {
    if (!(answer instanceof Refusal))
      return [{ ...answer, runs: answer.runs.map((run) => ({ ...run, place: standings[index].place })) }];
    if (answer.code !== "no_such_record") throw answer;
    return [];
  });
  return { race, recaps, wanted: wanted?.player ?? "" };
}

/** `first` is the row of the standings, from 1, whose run comes first. Without one, ours does. */
export function OpenReplays({ id, first }: { id: string; first: string }) {
  const row = /^[1-9]\d{0,6}$/.test(first) ? Number(first) - 1 : undefined;
  const { value, refusal, reload } = useLoad(() => load(id, row));
  useTitle(t("replays"));
  if (!value)
    return refusal ? (
      <Message title={t("replays-failed")} words={explain(refusal)} retry={reload} />
    ) : (
      <Waiting words={t("loading-replays")} />
    );
  const { race, recaps, wanted } = value;
  const back = (
    <LinkButton look="primary large" href={openRaceLink(id)}>
      {t("standings")}
    </LinkButton>
  );
  if (!isSettled(race))
    return (
      <Message title={t("no-replays-yet")} words={t("replays-sealed")}>
        {back}
      </Message>
    );
  if (!recaps.length)
    return (
      <Message title={t("no-replays")} words={t("no-replays-why")}>
        {back}
      </Message>
    );
  const runs = recaps.flatMap((recap) => recap.runs);
  const linkTo = (player?: string) => {
    const index = race.standings.findIndex((standing) => standing.player === player);
    return openReplayLink(id, index >= 0 ? index : player === wanted ? row : undefined);
  };
  return (
    <Replay
      recap={{ ...recaps[0], runs }}
      wanted={wanted}
      headline={bdi(titleOf(race))}
      words={t(runs.length < race.finished ? "some-of-the-runs" : "runs-start-together", {
        n: runs.length,
        all: race.finished,
      })}
      links={<a href={openRaceLink(id)}>{t("back-to-standings")}</a>}
      recordOf={(player) => (recaps.find((recap) => recap.runs[0].player === player) ?? recaps[0]).id}
      linkTo={linkTo}
    />
  );
}
