// The room's chat, which follows the newest line and shows when there is one that has not been seen.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { View } from "../net/view.ts";
import type { Chat as Line } from "../protocol.js";
import { Refusal } from "../sdk.js";
import { IDENTITY_MARK } from "../ui/address.ts";
import { tint } from "../ui/avatar.tsx";
import { Button, IconButton, Panel } from "../ui/controls.tsx";
import { Form, field } from "../ui/forms.tsx";
import { orRefusal } from "../ui/hooks.ts";
import { notify } from "../ui/notices.tsx";
import { redraw } from "../ui/redraw.ts";
import { recall, remember } from "../ui/saved.ts";
import { t } from "../ui/text.ts";
import { explain } from "../ui/words.ts";
import type { InRoom, RoomController } from "./controller.ts";

// Someone who has scrolled back less than this is still following.
const NEAR_END_PX = 40;

const isUnread = (line: Line) => line.at > Number(recall("read"));

export function hasNews({ chat, person }: View) {
  const last = chat.at(-1);
  return Boolean(last && isUnread(last) && last.player !== person);
}

export const isTyping = (room: RoomController) =>
  document.activeElement === field("message") && room.draft !== "";

export function showLatest() {
  const log = document.querySelector<HTMLElement>(".chat-log");
  log?.scrollTo(0, log.scrollHeight);
  return log;
}

interface Props extends InRoom {
  /** How much of the window's foot something else covers. */
  coveredPx?: number;
  /** Whether the button that leads to an unseen line goes under the lines. */
  news?: boolean;
  onSend?: () => void;
}

export function Chat({ room, coveredPx = 0, news, onSend }: Props) {
  const { view } = room;
  const { chat: isOn } = view.room.settings;
  const mayTalk = isOn && !view.isMuted(view.person);
  const setDraft = (text: string) => {
    room.draft = text;
    redraw();
  };
  useLayoutEffect(() => {
    if (room.caret === undefined) return;
    field("message")?.focus();
    field("message")?.setSelectionRange(room.caret, room.caret);
  }, []);
  const submit = async () => {
    const text = room.draft.trim();
    setDraft("");
    showLatest();
    onSend?.();
    if (IDENTITY_MARK.test(text)) notify(t("link-not-sent"));
    else if (text && !(await say(room, text)) && !room.draft) setDraft(text);
  };
  return (
    <Panel look="chat" title={t("chat")}>
      {(mayTalk || view.chat.length > 0) && <Log room={room} coveredPx={coveredPx} />}
      {news && <ChatNews room={room} />}
      {mayTalk ? (
        <Form look="row" submit={submit}>
          {/* Its length is far above the server's limit, which the server explains itself, but within a frame. */}
          <input
            id="message"
            aria-label={t("message")}
            placeholder={t("say-something")}
            autocomplete="off"
            enterkeyhint="send"
            maxLength={2000}
            value={room.draft}
            onInput={(event) => setDraft(event.currentTarget.value)}
          />
          <IconButton type="submit" icon="send" label={t("send")} />
        </Form>
      ) : (
        <p class="chat-off">{t(isOn ? "muted-by" : "chat-off-by", { who: view.keeper })}</p>
      )}
    </Panel>
  );
}

/** Says whether the line was said. If its answer is lost, the room's history tells. */
async function say(room: RoomController, text: string) {
  const { session, view } = room;
  await room.settled();
  const [wasSent, since] = [session.online, view.chat.at(-1)?.at ?? 0];
  const answer = await orRefusal(session.ask({ type: "chat", text }));
  if (!(answer instanceof Refusal)) return true;
  if (wasSent && ["offline", "unavailable"].includes(answer.code)) {
    await session.resumed();
    const history = await session.ask({ type: "chat_history" }).catch(() => undefined);
    if (history?.lines.some((line) => line.player === view.person && line.at > since && line.text === text))
      return true;
    notify(t("line-not-sent"));
  } else if (!session.ended) notify(explain(answer));
  return false;
}

function Log({ room, coveredPx }: InRoom & { coveredPx: number }) {
  const { view } = room;
  const ref = useRef<HTMLDivElement>(null);
  const scroll = useRef({ isFollowing: true, top: 0 }).current;
  const keepUp = () => scroll.isFollowing && showLatest();
  const onScroll = ({ currentTarget: log }: { currentTarget: HTMLElement }) => {
    const isAtEnd = log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_END_PX;
    // A log that grows, or is hidden, leaves its end without anyone having scrolled back.
    if (isAtEnd || log.scrollTop < scroll.top) scroll.isFollowing = isAtEnd;
    scroll.top = log.scrollTop;
  };
  // A log cannot be scrolled while it is hidden.
  useLayoutEffect(() => {
    const size = new ResizeObserver(keepUp);
    if (ref.current) size.observe(ref.current);
    return () => size.disconnect();
  }, []);
  useLayoutEffect(() => {
    const [last, row] = [view.chat.at(-1), ref.current?.lastElementChild];
    keepUp();
    if (!last || !row) return;
    const sight = new IntersectionObserver(
      (sightings) => {
        // Kept over a reload, so that old lines are not news again.
        if (sightings.at(-1)?.isIntersecting || last.player === view.person)
          remember("read", String(last.at));
        room.unseenLine = isUnread(last) ? last : undefined;
        redraw();
      },
      { rootMargin: `0px 0px -${coveredPx}px` },
    );
    sight.observe(row);
    return () => sight.disconnect();
  }, [view.chat]);
  return (
    <div
      class="chat-log"
      role="log"
      aria-label={t("messages")}
      tabIndex={0}
      ref={ref}
      onScroll={onScroll}
      data-empty={t("no-messages")}
    >
      {view.chat.map((line) => (
        <p key={`${line.player} ${line.at} ${line.text}`}>
          <Said line={line} />
          {view.isHost && (
            <IconButton
              icon="close"
              label={t("delete-line", { name: line.name })}
              onClick={() => room.send({ type: "delete_chat", player: line.player, at: line.at })}
            />
          )}
        </p>
      ))}
    </div>
  );
}

function Said({ line }: { line: Line }) {
  return (
    <>
      <b style={tint(line.player)}>
        <bdi>{line.name}</bdi>
      </b>{" "}
      <bdi>{line.text}</bdi>
    </>
  );
}

/** The button that leads to a line that has not been seen. */
export function ChatNews({ room: { unseenLine, view } }: InRoom) {
  const reveal = () => {
    const log = showLatest();
    log?.parentElement?.scrollIntoView({ block: "nearest" });
    log?.focus({ preventScroll: true });
  };
  if (!unseenLine || !view.chat.includes(unseenLine)) return null;
  return (
    <Button look="chat-news" icon="chat" onClick={reveal}>
      <span>
        <span class="unseen">{t("new-message")} </span>
        <Said line={unseenLine} />
      </span>
    </Button>
  );
}
