// A finished race in words. The server decides who won and what counts, and every screen says it from here.

import type { ComponentChildren } from "preact";
import type { Recap, Results, Standing } from "../protocol.js";
import { bdi } from "../ui/controls.tsx";
import { optional, rich, t } from "../ui/text.ts";
import { banked, cards, cleared, finishTime, isolated, ordinal, racerName, sentences } from "../ui/words.ts";

export type Ending = Pick<Results, "id" | "seed" | "standings" | "ghosts" | "outcome">;

export function endingOf({ id, seed, runs, outcome }: Recap): Ending {
  const standings = runs.flatMap((run) => (run.place ? [{ ...run, place: run.place }] : []));
  const ghosts = runs.flatMap((run) => (run.place ? [] : [{ ...run, time_ms: run.time_ms ?? 0 }]));
  return { id, seed, standings, ghosts, outcome };
}

/** Results that were stored before the server gave its reason had only this one. */
export function whyNotCounted({ counts, not_counted }: Ending["outcome"]) {
  return counts ? undefined : (not_counted ?? "ended_early");
}

/** The fastest ghost or pacer, if no racer matched it. */
export function fasterGhost({ standings: [first], ghosts }: Ending) {
  const toBeat = first?.status === "won" ? (first.time_ms ?? 0) : Infinity;
  return ghosts.filter((ghost) => ghost.time_ms < toBeat).sort((a, b) => a.time_ms - b.time_ms)[0];
}

/** @param me The viewer. */
export function verdict(ending: Ending, me = ""): { title: ComponentChildren; detail: ComponentChildren[] } {
  const { standings, outcome } = ending;
  const [first, second] = standings;
  const ghost = fasterGhost(ending);
  const faster = ghost && { name: bdi(racerName(ghost)) };
  if (!first || whyNotCounted(outcome) === "ended_early") return { title: t("ended-early"), detail: [] };
  if (!outcome.winner && standings.some(({ removed }) => removed))
    return { title: t("no-winner"), detail: [] };
  const isMine = first.player === me;
  const deed = {
    name: bdi(first.name),
    status: first.status,
    time: finishTime(first.time_ms),
    cards: cards(first.score),
  };
  if (!second && faster) {
    const id = isMine ? "you-did" : "they-did";
    return { title: rich("was-faster", faster), detail: rich(id, deed) };
  }
  if (!second && !isMine) return { title: rich("they-did-title", deed), detail: [] };
  if (!second)
    return { title: first.status === "won" ? cleared(first.time_ms) : banked(first.score), detail: [] };
  const behind = faster && rich("was-faster-too", faster);
  if (!outcome.winner)
    return { title: t("no-winner"), detail: sentences(outcome.counts && t("nobody-banked"), behind) };
  const mine = standings.find((standing) => standing.player === me);
  return {
    title: isMine ? t("you-win") : rich("wins-race", deed),
    detail: sentences(
      first.status !== "won" && t("won-on-cards"),
      mine && !isMine && t("you-came", { place: ordinal(mine.place) }),
      behind,
    ),
  };
}

/** Why the race ended, and why it gave no win or no record, wherever that is so. */
export function reasons(ending: Ending) {
  const { standings, ghosts, outcome } = ending;
  const end = optional(`ended-${outcome.end_reason}`);
  const removed = standings
    .filter((standing) => standing.removed)
    .slice(0, 3)
    .map(({ name }) => t("put-out-last", { name: isolated(name) }));
  const why = whyNotCounted(outcome);
  if (why) return sentences(end, optional(`not-counted-${why}`) ?? t("not-counted"), ...removed).join("");
  const isAlone = standings.filter((standing) => !standing.removed).length === 1;
  return sentences(
    end,
    ...removed,
    isAlone && !fasterGhost(ending) && t(ghosts.length ? "needs-rival-in-room" : "needs-rival"),
    optional(`no-records-${outcome.no_records}`) ??
      (isAlone && standings[0].status === "won" && !standings[0].too_fast && t("time-counts")),
    tooFast(standings),
  ).join("");
}

export function tooFast(standings: Standing[]) {
  const names = standings.filter((standing) => standing.too_fast).map(({ name }) => name);
  if (names.length > 1) return t("runs-too-fast", { n: names.length });
  return names.length > 0 && t("run-too-fast", { name: isolated(names[0]) });
}
