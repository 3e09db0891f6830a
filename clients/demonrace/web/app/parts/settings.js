// The room's settings, which the host edits and everyone else reads.

/** @import { Settings } from "../../protocol.js" */
/** @import { Part, RoomController } from "../room-controller.js" */

import { button, fill, form, h, panel, write } from "../dom.js";
import { gameOf } from "../games.js";
import { duration } from "../words.js";
import { matchFormat } from "./match-format.js";
import { settingSwitch } from "./setting-switch.js";

/**
 * @typedef {object} Field
 * @property {keyof Settings} key
 * @property {string} label
 * @property {Settings[keyof Settings][]} values
 * @property {(value: any) => string} word
 */

const PACERS = [
  [],
  ["slow"],
  ["steady"],
  ["fast"],
  ["slow", "steady"],
  ["slow", "fast"],
  ["steady", "fast"],
  ["slow", "steady", "fast"],
];

/** @param {string[]} paces */
function pacerWords(paces) {
  if (paces.length > 2) return "All three";
  return paces.join(" and ").replace(/^./, (c) => c.toUpperCase()) || "None";
}

/** @param {string[]} games @returns {Field[]} */
function fields(games) {
  return [
    { key: "game", label: "Game", values: games, word: (id) => gameOf(id).title },
    {
      key: "winnable",
      label: "Deals",
      values: [true, false],
      word: (winnable) => (winnable ? "Winnable" : "Any deal"),
    },
    { key: "pacers", label: "Pacers", values: PACERS, word: pacerWords },
    {
      key: "undo",
      label: "Undo",
      values: ["safe", "free"],
      word: (undo) => (undo === "free" ? "Free, with restart" : "Safe moves only"),
    },
    { key: "time_limit_s", label: "Time limit", values: [120, 300, 600, 900, 1800, 3600], word: duration },
    { key: "grace_s", label: "Time after first win", values: [0, 30, 60, 120, 300, 600], word: duration },
    { key: "countdown_s", label: "Countdown", values: [0, 3, 5, 10, 30], word: duration },
    { key: "max_players", label: "Most players", values: [2, 4, 8, 16, 32, 64, 100, 200], word: String },
    {
      key: "open_boards",
      label: "Who sees boards",
      values: [false, true],
      word: (open) => (open ? "Spectators too" : "Finishers only"),
    },
  ];
}

/** @param {RoomController} roomController @returns {Part} */
export function settings(roomController) {
  const { view, session } = roomController;
  const controls = fields(session.welcome?.games ?? []).map((field) => control(roomController, field));
  const format = matchFormat(roomController);
  const seed = seedControl(roomController);
  const relaxed = relaxedControl(roomController);
  const note = h("p", "tally");
  return {
    element: panel(
      "settings",
      "Settings",
      note,
      format.element,
      h("div", "fields", ...controls.map((c) => c.element)),
      relaxed.element,
      seed.element,
    ),
    update() {
      write(note, view.isHost ? "" : `The ${view.keeper} chooses`);
      for (const part of [format, ...controls, relaxed, seed]) part.update();
    },
  };
}

/** @param {RoomController} roomController @param {Field} field @returns {Part} */
function control({ view, send }, { key, label, values, word }) {
  const select = h("select", { id: `setting-${key}` });
  /** @type {Field["values"]} */
  let offered = [];
  /** @type {unknown} */
  let shown;
  const update = () => {
    const value = view.room.settings[key];
    select.disabled = !view.isHost;
    // Rebuilding an open menu would close it.
    if (String(value) === shown) return;
    shown = String(value);
    offered = values.some((option) => String(option) === shown) ? values : [value, ...values];
    fill(select, ...offered.map((option) => h("option", { value: String(option) }, word(option))));
    select.value = String(value);
  };
  select.addEventListener("change", async () => {
    if (await send({ type: "configure", settings: { [key]: offered[select.selectedIndex] } })) return;
    select.value = String(shown);
  });
  return { element: h("div", "field", h("label", { for: select.id }, label), select), update };
}

/** @param {RoomController} roomController @returns {Part} */
function relaxedControl(roomController) {
  const { view } = roomController;
  const meaning = "Misses never freeze the table, and times set no records.";
  const editor = settingSwitch(roomController, "relaxed", "Relaxed", meaning);
  const note = h("p", "warning", `This room is relaxed. ${meaning}`);
  return {
    element: h("div", "setting", editor.element, note),
    update() {
      editor.update();
      editor.element.hidden = !view.isHost;
      note.hidden = view.isHost || !view.room.settings.relaxed;
    },
  };
}

/** @param {RoomController} roomController @returns {Part} */
function seedControl({ view, send }) {
  const input = h("input", {
    id: "setting-seed",
    placeholder: "Secret and random",
    autocomplete: "off",
    maxlength: 1000,
  });
  /** @param {string | null} seed */
  const choose = (seed) => send({ type: "configure", settings: { seed } });
  const clear = () => {
    input.value = "";
    set.hidden = true;
    choose(null);
  };
  const set = h("button", { class: "button", hidden: true }, "Set seed");
  input.addEventListener("input", () => {
    set.hidden = !input.value;
  });
  const reset = button("", clear, "Clear seed");
  const editor = form(
    "field",
    () => choose(input.value.trim() || null),
    h("label", { for: input.id }, "Seed for the next deal"),
    h("div", "row", input, set, reset),
  );
  const warning = h("p", "warning", "The host chose the next deal, and may know it.");
  return {
    element: h("div", "setting", editor, warning),
    update() {
      editor.hidden = !view.isHost;
      reset.hidden = warning.hidden = !view.room.seed_chosen || Boolean(view.room.ghost);
    },
  };
}
