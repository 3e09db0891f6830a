// The board in a race: our own to play, or a followed one with the bar that says whose it is.

import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { MissStore } from "../board/freeze.js";
import type { BoardWidget, Options } from "../board/widget.js";
import { autoAces } from "../header/preferences.tsx";
import { racesNoted } from "../identity/reminder.tsx";
import { moveSender } from "../net/moves.ts";
import type { View } from "../net/view.ts";
import type { InRoom, RoomController } from "../room/controller.ts";
import { CardTable } from "../ui/card-table.tsx";
import { bdi, Icon, IconButton } from "../ui/controls.tsx";
import { isNotTyping, useFocus } from "../ui/hooks.ts";
import { announce, notify } from "../ui/notices.tsx";
import { recall, remember } from "../ui/saved.ts";
import { rich, t } from "../ui/text.ts";

/** Misses cost nothing in a relaxed room, or in a newcomer's first race alone. */
export function hasFreezes({ room, people }: View) {
  const isFirstAlone = people.length === 1 && !room.open_race && !racesNoted().length;
  return !room.settings.relaxed && !isFirstAlone;
}

/** Keeps the misses of the latest race in this browser, on the server's clock. */
function missStore({ view, session }: RoomController): MissStore {
  const race = `${view.room.code} ${view.room.starts_at} `;
  return {
    now: session.now,
    load: () => (recall("misses").startsWith(race) ? JSON.parse(recall("misses").slice(race.length)) : {}),
    save: (misses) => remember("misses", race + JSON.stringify(misses)),
  };
}

function playing(room: RoomController): Options {
  const { view, session } = room;
  return {
    send: moveSender(session, view),
    misses: hasFreezes(view) ? missStore(room) : undefined,
    notify,
    // The last moves take effect after the server has given the finish, and word of them would bury it.
    announce: (text) => view.isRacing && announce(text),
    autoAces,
  };
}

export function RaceBoard({ room, widget }: InRoom & { widget: RefObject<BoardWidget | null> }) {
  const { view } = room;
  const { game, undo } = view.room.settings;
  const board = view.followed ?? view.board;
  const isMine = board === view.board;
  return (
    <div class="race-board" inert={isMine && !view.isRacing}>
      {board && (
        <CardTable
          key={board.player}
          look="race-board-surface"
          game={game}
          board={board}
          undo={undo}
          widget={widget}
          options={isMine ? () => playing(room) : undefined}
        />
      )}
    </div>
  );
}

export function Watching({ room }: InRoom) {
  const { view, session, send } = room;
  const { followed } = view;
  // Following ends with the connection.
  useLayoutEffect(() => {
    if (followed && session.online && view.mayFollow) send({ type: "follow", player: followed.player });
  }, [session.online]);
  return followed ? <WatchingBar room={room} player={followed.player} /> : null;
}

function WatchingBar({ room, player }: InRoom & { player: string }) {
  const { view, send } = room;
  const turn = (step: number) => {
    // The room's order holds still, where the order of the bars does not.
    const rivals = view.people.filter((p) => p.status !== "waiting" && p.player !== view.player);
    const next = rivals.at((rivals.findIndex((rival) => rival.player === player) + step) % rivals.length);
    if (next) send({ type: "follow", player: next.player });
  };
  const stop = async () => {
    await send({ type: "unfollow" });
    view.stopFollowing();
    room.refresh();
  };
  return (
    <div class="watching">
      <IconButton icon="previous" label={t("previous-racer")} onClick={() => turn(-1)} />
      <p role="status">
        <Icon name="eye" />
        <span>{rich("watching", { name: bdi(view.find(player)?.name ?? "") })}</span>
      </p>
      <IconButton
        icon="next"
        label={t("next-racer")}
        ref={useFocus<HTMLButtonElement>(isNotTyping())}
        onClick={() => turn(1)}
      />
      <IconButton icon="close" label={t("stop-watching")} onClick={stop} />
    </div>
  );
}
