// Every address derives from this file's own, so the site works under any prefix and scheme.

export type Role = "play" | "watch" | "screen";

export const ROOT = new URL("../../", import.meta.url).href;
export const SOCKET = `${ROOT.replace(/^http/, "ws")}ws`;
export const LOGO = `${ROOT}static/icon.svg`;
export const IDENTITY_PAGE = `${ROOT}identity`;
export const OWN_PAGE = `${ROOT}me`;
/** Where an identity link's secret starts. Text that has this must not be sent anywhere. */
export const IDENTITY_MARK = /\/identity\/?(?:#|%23)/i;

// The server reads any script's digits, and the Cyrillic and Greek letters that look Latin.
const SIGN = String.raw`[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{N}]`;
const CODE_OR_ID = new RegExp(String.raw`${SIGN}+([\p{Pd}\p{Cf}_ ]+${SIGN}+)*`, "u");

/** Whether links to this site open on this device alone. */
export const IS_LOCAL = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);

export function roomLink(code: string, role: Role = "play") {
  return `${ROOT}r/${encodeURIComponent(code)}${role === "play" ? "" : `?${role}`}`;
}

export function overlayLink(code: string) {
  return `${ROOT}overlay/${encodeURIComponent(code)}`;
}

export function clubLink(name: string) {
  return `${ROOT}club/${encodeURIComponent(name)}`;
}

/** The start of the addresses of a club's downloads. */
export function clubData(name: string) {
  return `${ROOT}api/clubs/${encodeURIComponent(name)}`;
}

export function replayLink(id: string, player?: string) {
  return `${ROOT}replay/${encodeURIComponent(id)}${player ? `?run=${encodeURIComponent(player)}` : ""}`;
}

export function reviewLink(id: string, player?: string) {
  return `${replayLink(id, player)}${player ? "&" : "?"}review`;
}

export function practiceLink(id: string, player: string, seq?: number) {
  return `${replayLink(id, player)}&practice${seq === undefined ? "" : `=${seq}`}`;
}

export function openRaceLink(id: string) {
  return `${ROOT}open/${encodeURIComponent(id)}`;
}

export function openReplayLink(id: string, row?: number) {
  return `${openRaceLink(id)}?replay${row === undefined ? "" : `=${row + 1}`}`;
}

export function dailyLink(game: string) {
  return `${ROOT}daily/${encodeURIComponent(game)}`;
}

/** The page that opens an open race. */
export function openingLink(game: string, club: string = "") {
  return `${ROOT}?${new URLSearchParams({ open: club, game })}`;
}

export function qrImage(code: string) {
  return `${ROOT}qr.svg?link=${encodeURIComponent(roomLink(code))}`;
}

export function ghostLink(id: string, player: string) {
  return `${ROOT}ghost/${encodeURIComponent(id)}/${encodeURIComponent(player)}`;
}

/** @param room One that the newcomer is on their way to. */
export function lessonLink(game: string, room = "") {
  return `${ROOT}?${new URLSearchParams({ learn: game, ...(room && { room }) })}`;
}

export function quickRaceLink(game: string) {
  return `${ROOT}?${new URLSearchParams({ quick: game })}`;
}

export type RunOf = { id: string; player: string };

/** What a link does not name is empty. */
export interface Route {
  code: string;
  role: Role;
  club: string;
  replay: RunOf | undefined;
  ghost: RunOf | undefined;
  open: string;
  /** If today's daily deal is wanted, its game or else "". */
  daily: string | undefined;
}

/** What the address bar asks for. */
export function currentRoute() {
  return routeIn(location.pathname.slice(new URL(ROOT).pathname.length - 1) + location.search);
}

/** What a link asks for, whatever a sentence or a mail has put around it. */
export function routeIn(text: string): Route {
  const find = (form: RegExp) => (form.exec(text) ?? []).slice(1).map(unwrapped);
  const [code = ""] = find(/.*\/r\/([^/?#\s]+)/i);
  const [club = ""] = find(/\/club\/([^/?#\s]+)/i);
  const [record] = find(/\/replay\/([^/?#\s]+)/);
  const [run = ""] = find(/[?&]run=([^&#\s]+)/);
  const [id, player] = find(/\/ghost\/([^/?#\s]+)\/([^/?#\s]+)/);
  // These two words may also be a proxy's prefix, or a club's name.
  const isOther = Boolean(code || club || record || id);
  const [open = ""] = isOther ? [] : find(/.*\/open\/([^/?#\s]+)/i);
  const daily =
    isOther || open ? null : /(?:^|[^/])\/daily(?:\/([a-z-]*[a-z]))?(?![a-z\d-]|\.\w)/i.exec(text);
  const role = /[?&]screen(?![a-z])/i.test(text)
    ? "screen"
    : /[?&]watch(?![a-z])/i.test(text)
      ? "watch"
      : "play";
  return {
    code,
    role,
    club: code ? "" : club,
    replay: record ? { id: record, player: run } : undefined,
    ghost: id && player ? { id, player } : undefined,
    open: open.toLowerCase(),
    daily: daily ? (daily[1] ?? "").toLowerCase() : undefined,
  };
}

/** A part of a link, up to the first mark that no code or id holds. */
function unwrapped(part: string) {
  let text = part;
  try {
    text = decodeURIComponent(part);
  } catch {
    // A stray percent sign ends the part like any other mark.
  }
  return CODE_OR_ID.exec(text)?.[0] ?? text;
}
