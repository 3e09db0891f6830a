// The page that plays a finished race again, for anyone who has its link.

/** @import { Recap, Replay, Run } from "../../protocol.js" */
/** @import { Child } from "../dom.js" */
/** @import { Ending } from "../verdict.js" */

import { LOGO, openRaceLink, ROOT, replayLink } from "../address.js";
import { button, fill, h, icon, write } from "../dom.js";
import { gameOf } from "../games.js";
import { Refusal } from "../net/connection.js";
import { present } from "../page.js";
import { chart, isGhost, raceSpan, spanOf } from "../parts/chart.js";
import { copy, linkField } from "../parts/invitation.js";
import { dayOf } from "../parts/listings.js";
import { pageHeader } from "../parts/page-header.js";
import { waitingScreen } from "../screens/notice.js";
import { endingOf, fasterGhost, reasons, TOO_FAST, verdict } from "../verdict.js";
import { explain } from "../words.js";
import { askArchive } from "./archive.js";
import { BoardPanel } from "./board-panel.js";
import { unreadScreen } from "./notices.js";
import { playback } from "./playback.js";
import { recordLinks } from "./recap.js";

const ROOMY = "(min-width: 1100px) and (min-height: 700px)";

/** @param {{ id: string, player: string }} route */
export async function openReplay(route) {
  const waiting = waitingScreen("Loading the replay…");
  document.title = "Replay · Demonrace";
  present(waiting);
  const answer = await askArchive({ type: "recap", id: route.id });
  if (!waiting.element.isConnected) return;
  if (answer instanceof Refusal) present(unreadScreen("replay", answer, () => openReplay(route)));
  else present(replayScreen(/** @type {Recap} */ (answer), route.player));
}

/** The solver's line in outline, like any other run. @param {Replay} line @returns {Run} */
function solverRun({ player, score, steps }) {
  return {
    player,
    name: "The solver",
    kind: "ghost",
    status: "won",
    score: steps.at(-1)?.score ?? score,
    moves: steps.length,
    time_ms: steps.at(-1)?.time_ms ?? 0,
    banked: [{ time_ms: 0, score }, ...steps].map((step) => [step.time_ms, step.score]),
    redeals: steps.filter((step) => step.move === "redeal").map((step) => step.time_ms),
  };
}

/**
 * What is said around the boards, and where each run is found.
 * @typedef {object} Subject
 * @property {Child[]} headline
 * @property {Child[]} words
 * @property {Child} links
 * @property {(player: string) => string} recordOf
 * @property {(player?: string) => string} linkTo
 */

/** Its rivals are in other records. @param {string} openRace @param {Ending} ending */
function oneRun(openRace, { outcome, standings }) {
  return [
    "This is one run of an open race. ",
    ["closed", "operator"].includes(outcome.end_reason) && "The race closed while it was going. ",
    standings[0]?.too_fast && `It ${TOO_FAST} `,
    h("a", { href: openRaceLink(openRace) }, "See the standings"),
  ];
}

/** @param {Recap} recap @returns {Subject} */
function oneRace(recap) {
  const ending = endingOf(recap);
  const { title, detail } = verdict(ending);
  return {
    headline: title,
    words: recap.open_race ? oneRun(recap.open_race, ending) : [...detail, " ", reasons(ending)],
    links: recordLinks(recap.id),
    recordOf: () => recap.id,
    linkTo: (player) => replayLink(recap.id, player),
  };
}

/** @param {Recap} recap @param {string} wanted A player whose board is to come first. @param {Subject} [subject] */
export function replayScreen(recap, wanted, subject = oneRace(recap)) {
  const { headline, words, links, recordOf, linkTo } = subject;
  const { game, starts_at, runs } = recap;
  const ending = endingOf(recap);
  const { title: gameTitle, cards } = gameOf(game);
  const isCleared = ending.standings.some((standing) => standing.status === "won");
  const most = matchMedia(ROOMY).matches ? 4 : 2;
  /** @type {BoardPanel[]} */
  const panels = [];
  /** @type {Map<string, Replay>} */
  const replays = new Map();
  /** @type {ReturnType<typeof chart>} */
  let graph;
  let isPastRace = false;
  const boards = h("div", "board-panels");
  const figure = h("div", "panel");
  const remark = h("p", { role: "status" });
  const clock = playback(
    (ms) => {
      if (ms > raceSpan(runs) !== isPastRace) drawChart(!isPastRace);
      graph.point(ms);
      for (const panel of panels) panel.seek(ms);
    },
    () => panels.flatMap((panel) => panel.frames.map((frame) => frame.at)),
  );

  /** @param {string} player */
  async function replay(player) {
    const answer = /** @type {Replay | Refusal} */ (
      replays.get(player) ?? (await askArchive({ type: "replay", id: recordOf(player), player }))
    );
    if (!(answer instanceof Refusal)) replays.set(player, answer);
    return answer;
  }

  /** A run that is on another board changes places with this one. @param {BoardPanel} panel @param {string} player */
  function choose(panel, player) {
    panels.find((other) => other.run.player === player)?.load(panel.run);
    panel.load(runs.find((run) => run.player === player) ?? panel.run);
    link.value = linkTo(player);
    changed();
  }

  /** Where nobody cleared the deal, the replay goes on until a ghost or the solver has. */
  function span() {
    return Math.max(raceSpan(runs), isCleared ? 0 : spanOf(panels.map((panel) => panel.run)));
  }

  /** @param {boolean} isPast Whether the chart has to reach beyond the race. */
  function drawChart(isPast) {
    isPastRace = isPast;
    const named = new Set([...panels.map((panel) => panel.run), ...runs.filter(isGhost)]);
    graph = chart(runs, [...named], cards, { span: isPast ? span() : raceSpan(runs) });
    fill(figure, graph.element);
  }

  function changed() {
    drawChart(false);
    for (const panel of panels) panel.offer(runs, runs.length > panels.length);
    clock.fit(span());
  }

  /** @param {Run} run */
  function add(run) {
    const panel = new BoardPanel(panels.length, run, { recordOf, game, replay, choose, changed });
    panels.push(panel);
    boards.append(panel.element);
    boards.dataset.count = String(panels.length);
    return panel.load(run);
  }

  async function addSolver() {
    const isOneRun = recap.open_race && runs.length === 1;
    const unsolved = isOneRun ? "This run did not clear the deal." : "Nobody cleared this deal.";
    write(remark, `${unsolved} Looking for a way…`);
    const line = await replay("solver");
    if (line instanceof Refusal) {
      write(remark, `${unsolved} ${explain(line)}`);
      return;
    }
    write(remark, `${unsolved} The solver shows one way, found with every card known.`);
    runs.push(solverRun(line));
    await add(runs[runs.length - 1]);
  }

  const asked = runs.find((run) => run.player === wanted);
  const ghost = runs.find((run) => run.player === fasterGhost(ending)?.player);
  const needsSolver = !isCleared && !ghost;
  const byInterest = new Set([asked ?? runs[0], ghost, ...runs].flatMap((run) => run ?? []));
  const first = [...byInterest].slice(0, needsSolver ? most - 1 : most);
  const loading = Promise.all([...first.map(add), needsSolver && addSolver()]);
  changed();

  const link = linkField(linkTo(asked?.player), "Replay link");
  const share = h(
    "section",
    { class: "panel stack", "aria-label": "Share" },
    h("p", "reasons", ...words),
    remark,
    h(
      "div",
      "row",
      link,
      button("", () => copy(link), icon("copy"), "Copy link"),
    ),
    h("p", "proof", links, h("a", { href: ROOT }, "Start your own race")),
  );
  const title = h("h1", { class: "headline", tabindex: -1 }, ...headline);
  const brand = h(
    "div",
    "replay-title",
    h("a", { href: ROOT }, h("img", { src: LOGO, alt: "Demonrace" })),
    h("div", {}, title, h("p", "faint", `${gameTitle} · ${dayOf(starts_at)}`)),
  );
  const main = h("main", {}, boards, h("div", "replay-notes", figure, share), clock.element);
  loading.then(() => main.isConnected && clock.begin());
  return {
    element: h(
      "div",
      "replay",
      pageHeader(brand, () => game),
      main,
    ),
    focus: () => title.focus(),
    destroy() {
      clock.pause();
      for (const panel of panels) panel.destroy();
    },
  };
}
