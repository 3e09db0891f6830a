// Fetches the screens that the front page does without.

import { LOGO, ROOT } from "./address.js";
import { h } from "./dom.js";
import { present, showing } from "./page.js";
import { showOffline } from "./parts/notices.js";

const RETRY_MS = 1000;
const RELOAD_MS = 2000;

/** From the server: the page's version, and what each `import()` needs. @type {{ version: string, imports: Record<string, string[]> }} */
const BUILD = JSON.parse(document.getElementById("build")?.textContent ?? "");

/** All that a room can show is loaded before we join it, so no race waits for a file. */
const room = bundle("app/room-controller.js", () => import("./room-controller.js"), [
  "start-bar",
  "invitation",
  "roster",
  "settings",
  "chat",
  "bars",
  "race",
  "race-phone",
  "big-screen",
  "match",
  "club",
  "chart",
  "board",
]);
const REPLAY_STYLES = ["bars", "chart", "replay", "board"];
const replay = bundle("app/replay/screen.js", () => import("./replay/screen.js"), REPLAY_STYLES);
const openReplays = bundle("app/replay/open-race.js", () => import("./replay/open-race.js"), REPLAY_STYLES);
const openRace = bundle("app/open/screen.js", () => import("./open/screen.js"), ["club", "open"]);
const review = bundle("app/review/screen.js", () => import("./review/screen.js"), ["review", "board"]);
const club = bundle("app/club/screen.js", () => import("./club/screen.js"), ["club"]);

const identity = bundle("app/identity/screen.js", () => import("./identity/screen.js"), []);
const profile = bundle("app/profile/screen.js", () => import("./profile/screen.js"), ["chart", "profile"]);

export const loadRoom = () => whileWanted(room());
export const loadClub = () => whileWanted(club());
export const loadOpenRace = () => whileWanted(openRace());
export const loadOpenReplays = () => whileWanted(openReplays());
export const loadReplay = () => whileWanted(replay());
export const loadReview = () => whileWanted(review());
export const loadIdentity = () => whileWanted(identity());
export const loadProfile = () => whileWanted(profile());

// Whoever touches the front page is likely to enter a room next. A failure is reported if they do.
for (const type of ["pointerdown", "keydown"]) {
  addEventListener(type, () => room().catch(() => {}), { once: true });
}

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/** Adds style sheets of `app/styles`, or the board's, once each. @param {string[]} names */
export function loadStyles(...names) {
  return Promise.all(names.map((name) => sheets.get(name) ?? addSheet(name)));
}

/** @param {string} name */
function addSheet(name) {
  const folder = name === "board" ? "board" : "app/styles";
  const link = h("link", { rel: "stylesheet", href: `${ROOT}static/${folder}/${name}.css` });
  const loaded = new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = reject;
  });
  document.head.append(link);
  sheets.set(name, loaded);
  return loaded;
}

/**
 * @template Module
 * @param {string} path Below `static/`.
 * @param {() => Promise<Module>} start
 * @param {string[]} styles
 */
function bundle(path, start, styles) {
  const load = async () => {
    // A page that has been open for a while may be older than the server's files.
    if (document.readyState === "complete" && (await serverVersion()) !== BUILD.version) {
      throw new Error("The server has been upgraded.");
    }
    // By itself, `import()` takes a round trip for each level of imports.
    for (const module of BUILD.imports[path] ?? []) {
      document.head.append(h("link", { rel: "modulepreload", href: `${ROOT}static/${module}` }));
    }
    return (await Promise.all([start(), loadStyles(...styles)]))[0];
  };
  /** @type {Promise<Module> | undefined} */
  let loading;
  return () => {
    loading ??= load();
    return loading;
  };
}

let requests = 0;

/**
 * Gives nothing if the load fails, or if the player has gone elsewhere in the meantime.
 * @template Module
 * @param {Promise<Module>} loading
 */
async function whileWanted(loading) {
  const request = ++requests;
  const screen = showing();
  const module = await loading.catch(() => undefined);
  if (request !== requests || screen !== showing()) return undefined;
  if (!module) reloadPage();
  return module;
}

/** The only cure for a module that failed, since a browser does not ask for it twice. */
async function reloadPage() {
  const title = h("h1", { class: "headline", tabindex: -1 }, "The page did not load");
  const words = h("p", {}, "The connection broke, or the server was updated. Trying again…");
  const element = h("main", "notice", h("img", { src: LOGO, alt: "" }), title, words);
  present({ element, focus: () => title.focus() });
  await pause(RELOAD_MS);
  await serverVersion();
  location.reload();
}

/** Waits for as long as the server cannot be reached. @returns {Promise<string>} */
async function serverVersion() {
  for (;;) {
    try {
      const version = await (await fetch(`${ROOT}static/version.json`)).json();
      showOffline(false);
      return version;
    } catch {
      showOffline(true);
      await pause(RETRY_MS);
    }
  }
}

/** @param {number} ms */
function pause(ms) {
  return new Promise((wake) => setTimeout(wake, ms));
}
