// Passing messages: toasts, the live region, and the quiet notice of a lost connection.

/** @import { Child } from "../dom.js" */

import { h, write } from "../dom.js";

const TOAST_MS = 3500;
const TOASTS_SHOWN = 2;
const ANNOUNCEMENTS_KEPT = 5;
// Most drops mend before anyone need know.
const OFFLINE_GRACE_MS = 600;

const toasts = h("div", { class: "toasts", "aria-live": "polite" });
const spoken = h("div", { class: "unseen", role: "log", "aria-label": "Announcements" });
const link = h("div", { class: "offline", role: "status" });
let offlineTimer = 0;

document.body.append(h("aside", { "aria-label": "Notices" }, link, toasts, spoken));

/** Shows a toast, which screen readers speak too. @param {Child[]} words */
export function notify(...words) {
  const toast = h("p", "toast", ...words);
  for (const old of [...toasts.children]) if (old.textContent === toast.textContent) old.remove();
  append(toasts, toast, TOASTS_SHOWN);
  setTimeout(() => toast.remove(), TOAST_MS);
}

/** Tells screen readers alone. @param {string} text */
export function announce(text) {
  append(spoken, h("p", {}, text), ANNOUNCEMENTS_KEPT);
}

/** @param {boolean} isOffline */
export function showOffline(isOffline) {
  if (isOffline) {
    offlineTimer ||= setTimeout(() => write(link, "Reconnecting…"), OFFLINE_GRACE_MS);
  } else {
    clearTimeout(offlineTimer);
    offlineTimer = 0;
    write(link, "");
  }
}

/** @param {Element} list @param {Element} item @param {number} limit */
function append(list, item, limit) {
  list.append(item);
  if (list.children.length > limit) list.firstElementChild?.remove();
}
