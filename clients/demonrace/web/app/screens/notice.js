// A whole page that says why we are not in the room, and what to do about it.

/** @import { Refusal } from "../net/connection.js" */

import { LOGO, ROOT, roomLink } from "../address.js";
import { button, h } from "../dom.js";

/** @type {Record<string, [string, string]>} */
const WORDS = {
  replaced: [
    "You’re playing somewhere else",
    "This room was opened in another tab or window, and your seat went with it.",
  ],
  kicked: ["You were removed", "The host has put you out of this room."],
  banned: ["You can’t join this room", "The host has put you out of it."],
  no_such_room: [
    "No such room",
    "The code may be mistyped, or the room has expired. Ask for the link again.",
  ],
  room_full: ["This room is full", "Every seat is taken, but you can still watch."],
};

/** @param {Refusal} reason @param {string} code @param {() => void} retry */
export function noticeScreen(reason, code, retry) {
  const [headline, words] = WORDS[reason.code] ?? ["Could not join", reason.message];
  const isFinal = ["kicked", "banned", "no_such_room"].includes(reason.code);
  const isFull = reason.code === "room_full";
  const title = h("h1", { class: "headline", tabindex: -1 }, headline);
  const element = h(
    "main",
    "notice",
    h("img", { src: LOGO, alt: "" }),
    title,
    h("p", {}, words),
    h(
      "div",
      "row",
      isFull && h("a", { class: "button primary large", href: roomLink(code, "watch") }, "Watch instead"),
      !isFinal &&
        button(
          isFull ? "large" : "primary large",
          retry,
          reason.code === "replaced" ? "Play here" : "Try again",
        ),
      h("a", { class: `button large${isFinal ? " primary" : ""}`, href: ROOT }, "Front page"),
    ),
  );
  return { element, focus: () => title.focus() };
}

export function joiningScreen() {
  return {
    element: h("main", "notice joining", h("img", { src: LOGO, alt: "" }), h("h1", {}, "Joining the room…")),
  };
}
