// An open race's standings, a page at a time, with the reader's own row always in sight.

/** @import { OpenStanding } from "../../protocol.js" */
/** @import { Part } from "../room-controller.js" */
/** @import { OpenPage } from "./screen.js" */

import { openReplayLink } from "../address.js";
import { h, iconButton, isolated, panel, write } from "../dom.js";
import { notify } from "../parts/notices.js";
import { count, explain, finishTime } from "../words.js";
import { redraw } from "./redraw.js";
import { isSettled } from "./words.js";

const COLUMNS = ["Place", "Player", "Cards", "Time"];

/** @param {OpenPage} page @returns {Part} */
export function standingsPanel(page) {
  const tally = h("p", "tally");
  const places = h("div", { class: "standings", tabindex: 0, role: "group", "aria-label": "Places" });
  const note = h("p", "reasons");
  const range = h("p", { role: "status" });
  /** Where each page before this one begins. @type {number[]} */
  let earlier = [];
  /** @param {number | null | undefined} offset */
  const turn = async (offset) => {
    if (typeof offset !== "number") return;
    const from = page.offset;
    const refusal = await page.refresh(offset);
    if (refusal) notify(explain(refusal));
    earlier = [...new Set([...earlier, from])].filter((start) => start < page.offset);
    places.scrollTop = 0;
  };
  const previous = iconButton("previous", "Higher places", () => turn(earlier.at(-1)));
  const next = iconButton("next", "Lower places", () => turn(page.race.next_offset));
  const pager = h("div", "row pager", previous, range, next);
  const element = panel("open-standings", "Standings", tally, places, pager, note);
  return {
    element,
    update() {
      const { race, offset } = page;
      const { standings, finished, running, next_offset } = race;
      write(
        tally,
        [finished && `${finished} played`, running && `${running} playing now`].filter(Boolean).join(" · "),
      );
      redraw(places, finished > 0 && table(page));
      pager.hidden = !offset && !next_offset;
      // A disabled button would drop the focus.
      previous.setAttribute("aria-disabled", String(!offset));
      next.setAttribute("aria-disabled", String(!next_offset));
      write(range, `${offset + 1} to ${offset + standings.length} of ${count(finished, "run")}`);
      const order = `Most cards first, then whoever got there sooner.${isSettled(race) ? " A name leads to its replay." : ""}`;
      write(note, finished ? order : isSettled(race) ? "Nobody played." : "No run is in yet.");
    },
  };
}

/** @param {OpenPage} page */
function table({ race, offset }) {
  const mine = race.you?.standing;
  /** @param {OpenStanding} standing @param {number} [index] In the whole standings. */
  const row = ({ player, name, place, status, score, reached_ms }, index) => {
    const who = isSettled(race)
      ? h("a", { href: openReplayLink(race.id, index) }, isolated(name))
      : isolated(name);
    return h(
      "tr",
      player === mine?.player ? "mine" : "",
      h("td", {}, h("span", { class: "medal", "data-place": score > 0 && place }, String(place))),
      h("th", { scope: "row" }, who, player === mine?.player && h("small", {}, " you")),
      h("td", {}, String(score)),
      h("td", status === "won" ? "cleared" : "faint", finishTime(reached_ms)),
    );
  };
  const rows = race.standings.map((standing, index) => row(standing, offset + index));
  if (mine && !race.standings.some(({ player }) => player === mine.player)) {
    rows.splice(mine.place < (race.standings[0]?.place ?? 0) ? 0 : rows.length, 0, row(mine));
  }
  const head = h("tr", {}, ...COLUMNS.map((title) => h("th", { scope: "col" }, title)));
  return h("table", { "aria-label": "Standings" }, h("thead", {}, head), h("tbody", {}, ...rows));
}
