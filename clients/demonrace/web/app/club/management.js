// An organiser's tools for the club as a whole.

/** @import { Club } from "../../protocol.js" */
/** @import { RoomController } from "../room-controller.js" */

import { button, fill, form, h, icon, isolated, write } from "../dom.js";
import { openDialog } from "../parts/dialog.js";
import { switchRow } from "../parts/setting-switch.js";
import { count } from "../words.js";
import { openMembers } from "./members.js";
import { openPastRaces } from "./past-races.js";
import { faultLine } from "./requests.js";

// Long enough for a browser to have begun the download.
const FILE_KEPT_MS = 60_000;

/** @param {RoomController} roomController */
export function openManagement(roomController) {
  const { view, ask } = roomController;
  const fault = faultLine(ask);
  const body = h("div", "stack");
  const status = h("p", { class: "done", role: "status" });
  /** @type {Tools} */
  const tools = {
    attempt(request) {
      write(status, "");
      return fault.attempt(request);
    },
    say(...words) {
      fill(status, ...words);
      status.scrollIntoView({ block: "nearest" });
    },
  };
  const load = async () => {
    const club = await fault.attempt({ type: "club", name: view.room.code });
    if (club?.type !== "club") return fill(body, button("", load, "Try again"));
    return fill(
      body,
      h(
        "div",
        "club-tools",
        button("", () => openMembers(roomController), "Members"),
        button("", () => openPastRaces(roomController), "Strike a race"),
        button("", () => askNewSeason(roomController, tools), "New season"),
        downloadButton(club, tools),
      ),
      titleForm(club, tools),
      clubSwitch(club, tools, "public", "List it publicly", "Anyone can find it on the front page."),
      clubSwitch(club, tools, "auto_start", "Start its own races", "On a timer, while no organiser is here."),
      h("small", {}, "The lobby’s Settings and Room controls, such as the password, are kept for the club."),
    );
  };
  openDialog("Manage club", body, fault.element, status);
  load();
}

/**
 * @typedef {object} Tools
 * @property {ReturnType<typeof faultLine>["attempt"]} attempt
 * @property {(...words: (string | Node)[]) => void} say Tells the organiser what was done.
 */

/** @param {Club} club @param {Tools} tools */
function titleForm(club, { attempt, say }) {
  const input = h("input", { id: "club-title", value: club.title, autocomplete: "off", maxlength: 400 });
  const save = async () =>
    (await attempt({ type: "edit_club", title: input.value })) && say("The title is saved.");
  const row = h("div", "row", input, h("button", { class: "button", "aria-label": "Save title" }, "Save"));
  return form("field", save, h("label", { for: input.id }, "Club’s title"), row);
}

/** @param {Club} club @param {Tools} tools @param {"public" | "auto_start"} key @param {string} label @param {string} hint */
function clubSwitch(club, { attempt }, key, label, hint) {
  let kept = club[key];
  const input = h("input", { type: "checkbox", role: "switch", checked: kept });
  input.addEventListener("change", async () => {
    const wanted = input.checked;
    if (await attempt({ type: "edit_club", [key]: wanted })) kept = wanted;
    else input.checked = kept;
  });
  return switchRow(label, hint, input);
}

/** @param {RoomController} roomController @param {Tools} tools */
async function askNewSeason({ view, ask }, { attempt, say }) {
  const club = await attempt({ type: "club", name: view.room.code });
  if (club?.type !== "club") return;
  const { number, title, races } = club.season;
  const fault = faultLine(ask);
  const input = h("input", {
    id: "season-title",
    placeholder: `Season ${number + 1}`,
    autocomplete: "off",
    maxlength: 400,
  });
  const agree = h("button", "button primary", "Begin the season");
  const begin = async () => {
    agree.disabled = true;
    const answer = await fault.attempt({ type: "new_season", title: input.value.trim() || null });
    agree.disabled = false;
    if (!answer) return;
    dialog.close();
    say(isolated(input.value.trim() || input.placeholder), " has begun.");
  };
  const dialog = openDialog(
    "Begin a new season?",
    h(
      "p",
      {},
      "This ends ",
      isolated(title),
      ` after ${count(races, "race")}, and cannot be undone. Its table stays on the club’s page. Points start again from nothing, and ratings run on.`,
    ),
    form(
      "stack",
      begin,
      h("div", "field", h("label", { for: input.id }, "Title of the new season"), input),
      fault.element,
      h(
        "div",
        "row even",
        button("", () => dialog.close(), "Cancel"),
        agree,
      ),
    ),
  );
}

/** @param {Club} club @param {Tools} tools */
function downloadButton(club, { attempt, say }) {
  const name = club.public ? club.name : "club";
  const gather = async () => {
    const parts = [];
    /** @type {number | null} */
    let after = null;
    do {
      const part = await attempt({ type: "export_club", after });
      if (part?.type !== "club_export") return undefined;
      parts.push(part.csv);
      after = part.next ?? null;
      say("Gathering the results…");
    } while (after !== null);
    return new Blob(parts, { type: "text/csv" });
  };
  const download = async () => {
    element.disabled = true;
    const file = await gather();
    element.disabled = false;
    if (!file) return;
    const href = URL.createObjectURL(file);
    h("a", { href, download: `demonrace-${name}.csv` }).click();
    setTimeout(() => URL.revokeObjectURL(href), FILE_KEPT_MS);
    say(`All results are in demonrace-${name}.csv.`);
  };
  const element = button("", download, icon("download"), "All results");
  element.setAttribute("aria-label", "Download all results");
  return element;
}
