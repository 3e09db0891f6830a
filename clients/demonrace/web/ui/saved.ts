// What this browser remembers. Where storage is blocked, the tab's history entry carries it over a reload.

export type Key =
  | "name"
  | "token"
  | "room"
  | "rooms"
  | "run"
  | "clubs"
  | "game"
  | "theme"
  | "deck"
  | "aces"
  | "misses"
  | "sound"
  | "notify"
  | "tips"
  | "read"
  | "remind"
  | "raced"
  | "language"
  | "daily"
  | "learnt"
  | "pacer";

const unstored: Partial<Record<Key, string>> = { ...history.state };

export function recall(key: Key) {
  try {
    return unstored[key] ?? localStorage.getItem(`demonrace.${key}`) ?? "";
  } catch {
    return "";
  }
}

export function remember(key: Key, value: string) {
  try {
    localStorage.setItem(`demonrace.${key}`, value);
    delete unstored[key];
  } catch {
    unstored[key] = value;
    history.replaceState(unstored, "");
  }
}

/** Changes the address bar. */
export function setAddress(link: string, how: "pushState" | "replaceState") {
  history[how](unstored, "", link);
}

/** Shows another page with no new load, which would forget everything where storage is blocked. */
export function navigate(link: string, how: "pushState" | "replaceState") {
  setAddress(link, how);
  dispatchEvent(new PopStateEvent("popstate"));
}
