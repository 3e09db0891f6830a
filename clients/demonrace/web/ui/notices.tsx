// Messages over any screen: toasts, the live region, the operator's notices and word of a lost connection.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useReducer, useRef } from "preact/hooks";
import { IconButton } from "./controls.tsx";
import { redraw } from "./redraw.ts";
import { t } from "./text.ts";

const TOAST_MS = 3500;
const TOASTS_SHOWN = 2;
const POSTS_KEPT = 20;
const ANNOUNCEMENTS_KEPT = 5;
// Most drops mend before anyone need know.
const OFFLINE_GRACE_MS = 600;

type Note = { key: number; words: ComponentChildren };

const notes: Record<"toasts" | "posts" | "spoken", Note[]> = { toasts: [], posts: [], spoken: [] };
let redrawSpoken = (_: undefined) => {};
let count = 0;
let isOffline = false;
let offlineTimer = 0;

function add(list: keyof typeof notes, words: ComponentChildren, most: number) {
  const note = { key: ++count, words };
  notes[list] = [...notes[list], note].slice(-most);
  // Each move is announced, and the rest of the page need not be drawn for that.
  if (list === "spoken") redrawSpoken(undefined);
  else redraw();
  return note;
}

function remove(list: keyof typeof notes, note: Note) {
  notes[list] = notes[list].filter((other) => other !== note);
  redraw();
}

/** Shows a toast, which screen readers speak too. */
export function notify(words: ComponentChildren) {
  notes.toasts = notes.toasts.filter((toast) => toast.words !== words);
  const toast = add("toasts", words, TOASTS_SHOWN);
  setTimeout(() => remove("toasts", toast), TOAST_MS);
}

/** Tells screen readers alone. */
export function announce(words: ComponentChildren) {
  add("spoken", words, ANNOUNCEMENTS_KEPT);
}

/** Shows the operator's words until they are dismissed. The newest covers the rest. */
export function post(text: string) {
  add("posts", text, POSTS_KEPT);
  announce(`${t("server-notice")}: ${text}`);
}

export function showOffline(offline: boolean) {
  const show = () => {
    isOffline = offline;
    redraw();
  };
  if (offline) offlineTimer ||= setTimeout(show, OFFLINE_GRACE_MS);
  else {
    clearTimeout(offlineTimer);
    offlineTimer = 0;
    show();
  }
}

/** These go in the topmost dialog if there is one, since all outside it is dimmed and is not spoken. */
export function Toasts() {
  return (
    <>
      <div class="offline" aria-live="polite">
        {isOffline && t("reconnecting")}
      </div>
      <div class="toasts" aria-live="polite">
        {notes.toasts.map(({ key, words }) => (
          <p class="toast" key={key}>
            {words}
          </p>
        ))}
      </div>
    </>
  );
}

export function Notices({ hasToasts }: { hasToasts: boolean }) {
  const posts = useRef<HTMLDivElement>(null);
  // Screens make way, so that a notice never covers a card or a button.
  useLayoutEffect(() => {
    const makeWay = () =>
      document.documentElement.style.setProperty("--posted", `${posts.current?.offsetHeight}px`);
    if (posts.current) new ResizeObserver(() => requestAnimationFrame(makeWay)).observe(posts.current);
  }, []);
  return (
    <aside aria-label={t("notices")}>
      <div class="posts" ref={posts}>
        {notes.posts.map((note) => (
          <div class="post" key={note.key}>
            <p tabIndex={0}>
              <b>{t("server-notice")}</b> <bdi>{note.words}</bdi>
            </p>
            <IconButton icon="close" label={t("dismiss-notice")} onClick={() => remove("posts", note)} />
          </div>
        ))}
      </div>
      {hasToasts && <Toasts />}
      <Announcements />
    </aside>
  );
}

function Announcements() {
  [, redrawSpoken] = useReducer((times: number, _: undefined) => times + 1, 0);
  return (
    <div class="unseen" role="log" aria-label={t("announcements")}>
      {notes.spoken.map(({ key, words }) => (
        <p key={key}>{words}</p>
      ))}
    </div>
  );
}
