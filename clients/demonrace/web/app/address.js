// Every address derives from this file's own, so the site works under any prefix and scheme.

/** @typedef {"play" | "watch" | "screen"} Role */

export const ROOT = new URL("../../", import.meta.url).href;
export const SOCKET = `${ROOT.replace(/^http/, "ws")}ws`;
export const LOGO = `${ROOT}static/icon.svg`;

/** Whether links to this site open on this device alone. */
export const IS_LOCAL = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);

/** @param {string} code @param {Role} [role] */
export function roomLink(code, role = "play") {
  return `${ROOT}r/${encodeURIComponent(code)}${role === "play" ? "" : `?${role}`}`;
}

/** @param {string} id @param {string} [player] Whose board is sure to be shown. */
export function replayLink(id, player) {
  return `${ROOT}replay/${encodeURIComponent(id)}${player ? `?run=${encodeURIComponent(player)}` : ""}`;
}

/** The replay that the address bar asks for, if any. */
export function currentReplay() {
  const id = /^replay\/([^/]+)/.exec(location.pathname.slice(new URL(ROOT).pathname.length))?.[1];
  return id ? { id, player: new URLSearchParams(location.search).get("run") ?? "" } : undefined;
}

/** @param {string} code */
export function qrImage(code) {
  return `${ROOT}qr.svg?link=${encodeURIComponent(roomLink(code))}`;
}

/** @param {string} text A code, or a whole invitation link. */
export function codeIn(text) {
  return /.*\/r\/([^/?#]+)/.exec(text)?.[1] ?? text;
}

/** What the address bar asks for. @returns {{ code: string, role: Role }} */
export function currentRoute() {
  const path = location.pathname.slice(new URL(ROOT).pathname.length);
  const query = new URLSearchParams(location.search);
  const role = query.has("screen") ? "screen" : query.has("watch") ? "watch" : "play";
  const code = /^r\/([^/]+)/.exec(path)?.[1] ?? "";
  try {
    return { code: decodeURIComponent(code), role };
  } catch {
    return { code, role };
  }
}

/** @param {string} id A record. @param {string} player A winner in it. */
export function ghostLink(id, player) {
  return `${ROOT}ghost/${encodeURIComponent(id)}/${encodeURIComponent(player)}`;
}

/** The run that the address bar offers a race against, if any. */
export function currentGhost() {
  const path = location.pathname.slice(new URL(ROOT).pathname.length);
  const [, id, player] = /^ghost\/([^/]+)\/([^/]+)/.exec(path) ?? [];
  return id && player ? { id, player } : undefined;
}
