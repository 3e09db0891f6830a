// The room's chat, which follows the newest line and shows when there is one that has not been seen.

/** @import { Chat } from "../../protocol.js" */
/** @import { Part, RoomController } from "../room-controller.js" */

import { IDENTITY_MARK } from "../address.js";
import { button, fill, form, h, icon, isolated, panel, write } from "../dom.js";
import { recall, remember } from "../saved.js";
import { tint } from "./avatar.js";
import { notify } from "./notices.js";

// Someone who has scrolled back less than this is still following.
const NEAR_END_PX = 40;

/**
 * `news` is the button that leads to an unseen line. A screen on which the chat can be out of sight moves it.
 * @param {RoomController} roomController
 * @param {number} [coveredPx] How much of the window's foot something else covers.
 * @returns {Part & { news: HTMLElement, shown: () => void, readonly isTyping: boolean, readonly hasNews: boolean }}
 */
export function chat(roomController, coveredPx = 0) {
  const { view, send } = roomController;
  const log = chatLog(roomController, coveredPx);
  const input = h("input", {
    "aria-label": "Message",
    placeholder: "Say something",
    autocomplete: "off",
    enterkeyhint: "send",
    // Far above the server's limit, which it explains itself, but within a frame.
    maxlength: 2000,
    value: roomController.draft,
  });
  /** @param {string} text */
  const setDraft = (text) => {
    roomController.draft = input.value = text;
  };
  input.addEventListener("input", () => {
    roomController.draft = input.value;
  });
  const say = async () => {
    const text = input.value.trim();
    setDraft("");
    log.follow();
    if (IDENTITY_MARK.test(text)) notify("That link lets anyone play as you, so it was not sent.");
    else if (text && !(await send({ type: "chat", text })) && !input.value) setDraft(text);
  };
  const submit = h("button", { class: "button round", "aria-label": "Send" }, icon("send"));
  const entry = form("row", say, input, submit);
  const off = h("p", "chat-off");
  return {
    element: panel("chat", "Chat", log.element, log.news, entry, off),
    news: log.news,
    shown: log.follow,
    get hasNews() {
      const last = view.chat.at(-1);
      return Boolean(last && isUnread(last) && last.player !== view.person);
    },
    get isTyping() {
      return document.activeElement === input && input.value !== "";
    },
    update() {
      const isOn = view.room.settings.chat;
      const { keeper } = view;
      write(off, isOn ? `The ${keeper} has muted you.` : `The ${keeper} has switched chat off.`);
      off.hidden = isOn && !view.isMuted(view.person);
      entry.hidden = !off.hidden;
      log.element.hidden = entry.hidden && !view.chat.length;
      log.update();
    },
  };
}

/** @param {RoomController} roomController @param {number} coveredPx */
function chatLog({ view }, coveredPx) {
  const element = h("div", { class: "chat-log", role: "log", "aria-label": "Messages", tabindex: 0 });
  /** @type {Map<Chat, HTMLElement>} */
  let rows = new Map();
  /** @type {Chat[]} */
  let lines = [];
  let isFollowing = true;
  const keepUp = () => {
    if (isFollowing) element.scrollTop = element.scrollHeight;
  };
  const follow = () => {
    isFollowing = true;
    keepUp();
  };
  let scrolledTo = 0;
  element.addEventListener("scroll", () => {
    const isAtEnd = element.scrollHeight - element.scrollTop - element.clientHeight < NEAR_END_PX;
    // A log that grows, or is hidden, leaves its end without anyone having scrolled back.
    if (isAtEnd || element.scrollTop < scrolledTo) isFollowing = isAtEnd;
    scrolledTo = element.scrollTop;
  });
  // A log cannot be scrolled while it is hidden.
  new ResizeObserver(keepUp).observe(element);

  const reveal = () => {
    follow();
    element.parentElement?.scrollIntoView({ block: "nearest" });
    element.focus({ preventScroll: true });
  };
  const news = button("chat-news", reveal);
  news.hidden = true;
  const sight = new IntersectionObserver(
    (sightings) => {
      const last = lines.at(-1);
      const sighting = sightings.at(-1);
      if (!last || !sighting || sighting.target !== rows.get(last)) return;
      // Kept over a reload, so that old lines are not news again.
      if (sighting.isIntersecting || last.player === view.person) remember("read", String(last.at));
      news.hidden = !isUnread(last);
      fill(news, icon("chat"), h("span", {}, h("span", "unseen", "New message: "), ...words(last)));
    },
    { rootMargin: `0px 0px -${coveredPx}px` },
  );
  return {
    element,
    news,
    follow,
    update() {
      if (lines === view.chat) return;
      lines = view.chat;
      const before = rows;
      rows = new Map(lines.map((line) => [line, before.get(line) ?? h("p", {}, ...words(line))]));
      // Rows that stay are left alone, or a screen reader would read them out again.
      for (const [line, row] of before) if (!rows.has(line)) row.remove();
      [...rows.values()].forEach((row, index) => {
        if (!row.parentNode) element.insertBefore(row, element.children[index] ?? null);
      });
      keepUp();
      sight.disconnect();
      if (element.lastElementChild) sight.observe(element.lastElementChild);
    },
  };
}

/** @param {Chat} line */
function isUnread(line) {
  return line.at > Number(recall("read"));
}

/** @param {Chat} line */
function words({ player, name, text }) {
  return [tint(h("b", {}, isolated(name)), player), " ", isolated(text)];
}
