// A club's leaderboard.

/** @import { Ranking } from "../../protocol.js" */
/** @import { Part, RoomController } from "../room-controller.js" */

import { replayLink } from "../address.js";
import { button, fill, h, panel } from "../dom.js";
import { gameOf } from "../games.js";
import { count, finishTime } from "../words.js";
import { choices } from "./choices.js";
import { listingRow } from "./listing-row.js";
import { dayOf } from "./listings.js";

/** @param {RoomController} roomController @returns {Part} */
export function leaderboard({ view, session }) {
  let { game } = view.room.settings;
  let period = "week";
  let wasOnline = false;
  const lists = h("div", "rankings");
  const look = async () => {
    const board = await session.ask({ type: "leaderboard", game }).catch(() => undefined);
    if (board?.type === "leaderboard") {
      fill(lists, ...rankings(period === "week" ? board.this_week : board.all_time, view.player));
    } else {
      fill(lists, h("p", "faint", "The leaderboard did not load."), button("", look, "Try again"));
    }
  };
  const games = h(
    "select",
    { "aria-label": "Leaderboard of" },
    ...(session.welcome?.games ?? []).map((id) =>
      h("option", { value: id, selected: id === game }, gameOf(id).title),
    ),
  );
  games.addEventListener("change", () => {
    game = games.value;
    look();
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
      look();
    },
  );
  const isRelaxed = view.room.settings.relaxed;
  const note = isRelaxed && h("p", "faint", "This room is relaxed, so its times set no records.");
  return {
    element: panel("leaderboard stack", "Leaderboard", h("div", "rankings", games, periods), note, lists),
    update() {
      if (session.online && !wasOnline) look();
      wasOnline = session.online;
    },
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
