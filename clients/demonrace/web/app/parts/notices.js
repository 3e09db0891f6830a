// Messages over any screen: toasts, the live region, the operator's notices and word of a lost connection.

/** @import { Child } from "../dom.js" */

import { h, iconButton, isolated, write } from "../dom.js";

const TOAST_MS = 3500;
const TOASTS_SHOWN = 2;
const POSTS_KEPT = 20;
const ANNOUNCEMENTS_KEPT = 5;
// Most drops mend before anyone need know.
const OFFLINE_GRACE_MS = 600;

const toasts = h("div", { class: "toasts", "aria-live": "polite" });
const spoken = h("div", { class: "unseen", role: "log", "aria-label": "Announcements" });
const link = h("div", { class: "offline", role: "status" });
const posts = h("div", "posts");
let offlineTimer = 0;

document.body.append(h("aside", { "aria-label": "Notices" }, posts, link, toasts, spoken));

/** Shows a toast, which screen readers speak too. @param {Child[]} words */
export function notify(...words) {
  const toast = h("p", "toast", ...words);
  for (const old of [...toasts.children]) if (old.textContent === toast.textContent) old.remove();
  append(toasts, toast, TOASTS_SHOWN);
  setTimeout(() => toast.remove(), TOAST_MS);
}

/** Shows the operator's words until they are dismissed. The newest covers the rest. @param {string} text */
export function post(text) {
  const words = h("p", { tabindex: 0 }, h("b", {}, "Server notice"), " ", isolated(text));
  /** @type {HTMLElement} */
  const item = h(
    "div",
    "post",
    words,
    iconButton("close", "Dismiss notice", () => item.remove()),
  );
  append(posts, item, POSTS_KEPT);
  announce(`Server notice: ${text}`);
}

// Screens make way, so that a notice never covers a card or a button.
new ResizeObserver(() =>
  requestAnimationFrame(() =>
    document.documentElement.style.setProperty("--posted", `${posts.offsetHeight}px`),
  ),
).observe(posts);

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
