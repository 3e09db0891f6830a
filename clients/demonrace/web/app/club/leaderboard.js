// A club's leaderboard.

/** @import { Ranking } from "../../protocol.js" */
/** @import { Ask } from "./requests.js" */

import { replayLink } from "../address.js";
import { button, fill, h, panel } from "../dom.js";
import { gameOf } from "../games.js";
import { choices } from "../parts/choices.js";
import { listingRow } from "../parts/listing-row.js";
import { dayOf } from "../parts/listings.js";
import { count, finishTime } from "../words.js";
import { UPDATING_MS } from "./season.js";

/**
 * @param {Ask} ask @param {string} club Its name. @param {string} me
 * @param {{ game: string, offered: string[], isRelaxed?: boolean }} first
 */
export function leaderboardPanel(ask, club, me, { game, offered, isRelaxed }) {
  let period = "week";
  let loads = 0;
  const lists = h("div", "rankings");
  const load = async () => {
    const turn = ++loads;
    const board = await ask({ type: "leaderboard", club, game }).catch(() => undefined);
    if (turn !== loads) return;
    if (board?.type === "leaderboard") {
      fill(lists, ...rankings(period === "week" ? board.this_week : board.all_time, me));
      if (board.updating) setTimeout(() => turn === loads && lists.isConnected && load(), UPDATING_MS);
    } else {
      fill(lists, h("p", "faint", "The leaderboard did not load."), button("", load, "Try again"));
    }
  };
  const games = h(
    "select",
    { "aria-label": "Leaderboard of" },
    ...offered.map((id) => h("option", { value: id, selected: id === game }, gameOf(id).title)),
  );
  games.addEventListener("change", () => {
    game = games.value;
    load();
  });
  const periods = choices(
    "Period",
    [
      ["week", "This week"],
      ["all", "All time"],
    ],
    period,
    (chosen) => {
      period = chosen;
      load();
    },
  );
  const note = isRelaxed && h("p", "faint", "This room is relaxed, so its times set no records.");
  return {
    element: panel("leaderboard stack", "Leaderboard", h("div", "rankings", games, periods), note, lists),
    load,
  };
}

/** @param {Ranking} ranking @param {string} me */
function rankings({ wins, times }, me) {
  return Object.entries({ "Most wins": wins, "Best times": times }).map(([title, entries]) => {
    const rows = entries.map((entry) => {
      const { id, player, name, tag, ended_at } = entry;
      const figure = "wins" in entry ? count(entry.wins, "win") : finishTime(entry.time_ms);
      const facts = [tag && `#${tag}`, player === me && "you", ended_at ? dayOf(ended_at) : ""];
      // In a tab of its own, or the player would miss the next race.
      const item = listingRow(
        { href: replayLink(id, player), target: "_blank" },
        name,
        facts,
        h("b", {}, figure),
      );
      item.classList.toggle("mine", player === me);
      return item;
    });
    const list = h("ol", { class: "listing", "aria-label": title }, ...rows);
    return h("div", {}, h("h3", "eyebrow", title), rows.length ? list : h("p", "faint", "Nobody yet."));
  });
}
