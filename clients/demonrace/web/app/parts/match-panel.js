// How the room's match stands.

/** @import { Match, MatchChoice } from "../../protocol.js" */
/** @import { Child } from "../dom.js" */
/** @import { View } from "../net/view.js" */
/** @import { Part, RoomController } from "../room-controller.js" */

import { button, fill, h } from "../dom.js";
import { changes, matchHeadline, ownStanding, progress, stakes, teamVerdict } from "../match-words.js";
import { openAssignments } from "./assignments.js";
import { copyButton } from "./copy-text.js";
import { matchTable, matchText, podium, teamTable } from "./match-tables.js";

/** @param {Match} match @param {View} view @returns {Child[]} */
export function matchHead(match, view) {
  const own = ownStanding(match, view);
  return [
    h("p", "eyebrow", progress(match)),
    h("h2", "headline", ...matchHeadline(match, view.player), own && h("small", {}, " ", own)),
    h("p", "reasons", ...changes(match), ...teamVerdict(match), stakes(match, view)),
    podium(match),
  ];
}

/** Changes whenever what is shown of a match would. @param {View} view */
export function matchKey(view) {
  const { match, players } = view.room;
  return JSON.stringify([
    match,
    players.map(({ player, name, team, online }) => [player, name, team, online]),
  ]);
}

/** @param {RoomController} roomController @returns {Part} */
export function matchPanel(roomController) {
  const { view, send } = roomController;
  const head = h("div", "match-head");
  const places = h("div", { class: "standings", tabindex: 0, role: "group", "aria-label": "Match places" });
  const teams = h("div", { class: "standings", tabindex: 0, role: "group", "aria-label": "Team places" });
  const copy = copyButton("Copy table", () => (view.room.match ? matchText(view.room.match) : []));
  const assign = button("", () => openAssignments(roomController), "Teams and handicaps");
  const beginAgain = () => {
    const { format, races } = view.room.match ?? {};
    const match = format === "points" ? { format, races } : { format: "knockout" };
    send({ type: "configure", settings: { match: /** @type {MatchChoice} */ (match) } });
  };
  const again = button("", beginAgain, "New match");
  const element = h(
    "section",
    { class: "panel results match", "aria-label": "Match" },
    head,
    teams,
    places,
    h("div", "row", again, copy, assign),
  );
  let shown = "";
  return {
    element,
    update() {
      const { match, phase } = view.room;
      element.hidden = !match;
      if (!match) return;
      assign.hidden = !view.isHost || phase !== "lobby";
      again.hidden = assign.hidden || !match.over;
      copy.hidden = places.hidden = !match.played;
      teams.hidden = !match.teams.length;
      if (shown === matchKey(view)) return;
      shown = matchKey(view);
      fill(head, ...matchHead(match, view));
      fill(teams, teamTable(match, match.teams, view.teamMembers));
      fill(places, matchTable(match, match.table, view.player));
    },
  };
}
