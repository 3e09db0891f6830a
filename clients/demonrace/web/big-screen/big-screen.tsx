// The view for a projector or a stream: how to join, and how the race stands. It never shows a card.

import { Wordmark } from "../header/page-header.tsx";
import { formatName } from "../match/words.ts";
import { AccessNote } from "../room/access.tsx";
import { Bars } from "../room/bars.tsx";
import { Countdown, nextRace, RaceClock } from "../room/clocks.tsx";
import type { InRoom } from "../room/controller.ts";
import { Roster } from "../room/roster.tsx";
import { ROOT } from "../ui/address.ts";
import { gameTitle } from "../ui/games.ts";
import { useClock, useTitle } from "../ui/hooks.ts";
import { LocalWarning, QrCode, RoomCode } from "../ui/sharing.tsx";
import { rich, t } from "../ui/text.ts";
import { facts, finishTime, racerName } from "../ui/words.ts";
import { BigStandings } from "./big-standings.tsx";

export function BigScreen({ room }: InRoom) {
  const { view } = room;
  const { code, title, settings, race, ghost } = view.room;
  const isLobby = room.showing === "lobby";
  const due = useClock(() => nextRace(room));
  const game = facts(gameTitle(settings.game), view.runningMatch && formatName(view.runningMatch));
  const next = ghost
    ? t("against-ghost", { game, name: racerName(ghost), time: finishTime(ghost.time_ms) })
    : game;
  useTitle(title ?? t("room-title", { code }));
  return (
    <main class="big-screen">
      <section class="big-join" aria-label={t("how-to-join")}>
        <Wordmark tag="h1" />
        {title && (
          <p class="room-title">
            <bdi>{title}</bdi>
          </p>
        )}
        <QrCode code={code} />
        <p>{rich("scan-or-go", { site: <b translate={false}>{ROOT.replace(/^http:\/\/|\/$/g, "")}</b> })}</p>
        <RoomCode code={code} />
        <AccessNote room={room} />
        <LocalWarning />
      </section>
      <div class="big-race">
        <h2 class="big-title">
          {!isLobby
            ? facts(game, t("race-number", { n: race }))
            : due
              ? facts(due, next)
              : t("next-game", { game: next })}
        </h2>
        {isLobby ? (
          <>
            <BigStandings view={view} />
            <Roster room={room} />
          </>
        ) : (
          <>
            <RaceClock room={room} />
            <Countdown room={room} />
            <Bars view={view} />
          </>
        )}
      </div>
    </main>
  );
}
