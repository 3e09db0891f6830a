// The runs of a closed open race side by side. Each has a record of its own, and they are replayed as one race.

/** @import { OpenRace, Recap } from "../../protocol.js" */

import { openRaceLink, openReplayLink } from "../address.js";
import { button, h, isolated } from "../dom.js";
import { lookUp, lookUpEach, Refusal } from "../net/connection.js";
import { isSettled, titleOf } from "../open/words.js";
import { present } from "../page.js";
import { recall } from "../saved.js";
import { messageScreen, waitingScreen } from "../screens/notice.js";
import { count, explain } from "../words.js";
import { replayScreen } from "./screen.js";

const LEADERS = 8;

/** @param {string} id @param {string} first The row of the standings, from 1, whose run comes first. Without one, ours does. */
export async function openReplays(id, first) {
  const row = /^[1-9]\d{0,6}$/.test(first) ? Number(first) - 1 : undefined;
  const waiting = waitingScreen("Loading the replays…");
  document.title = "Replays · Demonrace";
  present(waiting);
  const screen = await replaysScreen(id, row).catch((refusal) => {
    if (!(refusal instanceof Refusal)) throw refusal;
    return messageScreen(
      "Could not load the replays",
      explain(refusal),
      button("primary large", () => openReplays(id, first), "Try again"),
    );
  });
  if (waiting.element.isConnected) present(screen);
}

/** @param {string} id @param {number} [row] */
async function replaysScreen(id, row) {
  const [race, further = race] = await lookUp(
    recall("token"),
    { type: "open_standings", id },
    ...(row ? [/** @type {const} */ ({ type: "open_standings", id, offset: row })] : []),
  );
  const back = h("a", { class: "button primary large", href: openRaceLink(id) }, "Standings");
  if (!isSettled(race))
    return messageScreen("No replays yet", "They stay sealed until the race closes.", back);
  const mine = race.you?.standing;
  const wanted = row === undefined ? mine : further.standings[0];
  const all = [...race.standings.slice(0, LEADERS), wanted, mine].flatMap((each) =>
    each?.id ? [{ ...each, id: each.id }] : [],
  );
  const standings = [...new Map(all.map((each) => [each.player, each])).values()].sort(
    (a, b) => a.place - b.place,
  );
  const answers = await lookUpEach(
    "",
    ...standings.map((each) => /** @type {const} */ ({ type: "recap", id: each.id })),
  );
  /** @type {Recap[]} */
  const recaps = [];
  for (const [index, answer] of answers.entries()) {
    const { place } = standings[index];
    if (!(answer instanceof Refusal))
      recaps.push({ ...answer, runs: answer.runs.map((run) => ({ ...run, place })) });
    else if (answer.code !== "no_such_record") throw answer;
  }
  if (!recaps.length) return messageScreen("No replays", "Nobody played, or the records have gone to make room.", back);
  const runs = recaps.flatMap((recap) => recap.runs);
  return replayScreen({ ...recaps[0], runs }, wanted?.player ?? "", {
    headline: [isolated(titleOf(race))],
    words: [
      runs.length < race.finished
        ? `Here are ${runs.length} of the ${count(race.finished, "run")}. The standings lead to each of the others.`
        : "Each run was played at its own time, and here they start together.",
    ],
    links: h("a", { href: openRaceLink(id) }, "Back to the standings"),
    recordOf: (player) => (recaps.find((recap) => recap.runs[0].player === player) ?? recaps[0]).id,
    linkTo: (player) =>
      openReplayLink(id, indexIn(race, player) ?? (player === wanted?.player ? row : undefined)),
  });
}

/** @param {OpenRace} race @param {string | undefined} player */
function indexIn({ standings }, player) {
  const index = standings.findIndex((standing) => standing.player === player);
  return index < 0 ? undefined : index;
}
