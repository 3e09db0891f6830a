// The dialog in which the host gives players their teams and handicaps.

/** @import { Part, RoomController } from "../room-controller.js" */

/** @typedef {{ player: string, name: string, team?: string | null, handicap_s?: number }} Person */

import { button, fill, form, h, isolated, rowsByPlayer, write } from "../dom.js";
import { clockTime } from "../words.js";
import { openDialog } from "./dialog.js";

const TEAMS = ["Red", "Blue", "Green", "Gold"];
const MOST_DRAWN = 8;
const HANDICAPS_S = [0, 5, 10, 15, 20, 30, 45, 60, 90, 120, 180, 240, 300, 450, 600];
// No team's name is blank.
const NEW_TEAM = " ";

/** @param {RoomController} roomController */
export function openAssignments(roomController) {
  const { view } = roomController;
  const list = h("ul", { class: "assignments", "aria-label": "Teams and handicaps" });
  const show = rowsByPlayer(list, (/** @type {Person} */ person) => row(roomController, person));
  const draw = teamDraw(roomController);
  const notes =
    "A team scores the mean of its members’ points in a match. A handicap is a wait for the cards.";
  const dialog = openDialog("Teams and handicaps", h("p", "faint", notes), draw.element, list);
  roomController.keepCurrent(dialog, () => {
    if (!view.isHost) dialog.close();
    draw.update();
    show([...view.people, ...view.teamMembers.filter(({ player }) => !view.find(player))]);
  });
}

/** Gives a function that sets a menu's options and its value. @param {HTMLSelectElement} select */
function options(select) {
  let shown = "";
  /** @param {[value: string, label: string][]} offered @param {string} value */
  return (offered, value) => {
    // Rebuilding an open menu would close it.
    if (shown === JSON.stringify([offered, value])) return;
    shown = JSON.stringify([offered, value]);
    fill(select, ...offered.map(([value, label]) => h("option", { value }, label)));
    select.value = value;
  };
}

/** @param {RoomController} roomController @returns {Part} */
function teamDraw({ view, send }) {
  const number = h("select", { "aria-label": "Number of teams" });
  const offer = options(number);
  const draw = button("", () => send({ type: "draw_teams", teams: Number(number.value) }), "Draw evenly");
  const clear = button("", () => send({ type: "draw_teams", teams: 0 }), "No teams");
  return {
    element: h("div", "row team-draw", number, draw, clear),
    update() {
      const most = Math.min(view.people.length, MOST_DRAWN);
      const counts = Array.from({ length: most - 1 }, (_, index) => String(index + 2));
      offer(
        counts.map((teams) => [teams, `${teams} teams`]),
        counts.includes(number.value) ? number.value : "2",
      );
      number.hidden = draw.hidden = most < 2;
      clear.hidden = !view.teamMembers.length;
    },
  };
}

/** @param {RoomController} roomController @param {Person} person */
function row({ view, send }, person) {
  const { player } = person;
  const name = isolated("");
  const [team, handicap] = [h("select"), h("select")];
  const [offerTeams, offerHandicaps] = [options(team), options(handicap)];
  /** @param {string} name */
  const putIn = (name) => send({ type: "assign", player, team: name || null });
  team.addEventListener("change", async () => {
    if (team.value === NEW_TEAM) askForTeam(putIn);
    else await putIn(team.value);
    team.value = person.team ?? "";
  });
  handicap.addEventListener("change", async () => {
    await send({ type: "assign", player, handicap_s: Number(handicap.value) });
    handicap.value = String(person.handicap_s);
  });
  return {
    element: h("li", {}, h("span", "who", name), team, handicap),
    /** @param {Person} latest */
    update(latest) {
      person = latest;
      write(name, person.name);
      team.setAttribute("aria-label", `Team of ${person.name}`);
      handicap.setAttribute("aria-label", `Handicap of ${person.name}`);
      handicap.hidden = !view.find(player);
      const teams = new Set([...TEAMS, ...view.teamMembers.map((member) => member.team ?? "")]);
      offerTeams([["", "No team"], ...[...teams].map(asOption), [NEW_TEAM, "New team…"]], person.team ?? "");
      const current = person.handicap_s;
      const waits = new Set([...HANDICAPS_S.filter((s) => s < view.room.settings.time_limit_s), current]);
      offerHandicaps(
        [...waits].map((s) => [String(s), s ? `Waits ${clockTime(s * 1000)}` : "No wait"]),
        String(current),
      );
    },
  };
}

/** @param {string} team @returns {[string, string]} */
function asOption(team) {
  return [team, team];
}

/** @param {(team: string) => Promise<boolean>} putIn */
function askForTeam(putIn) {
  const input = h("input", { id: "team-name", autocomplete: "off" });
  const submit = async () => input.value.trim() && (await putIn(input.value.trim())) && dialog.close();
  const dialog = openDialog(
    "New team",
    form(
      "field",
      submit,
      h("label", { for: input.id }, "Team name"),
      h("div", "row", input, h("button", "button primary", "Save")),
    ),
  );
  input.focus();
}
