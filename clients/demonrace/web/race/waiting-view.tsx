// What someone sees while a race goes on without them.

import { sittingOut } from "../match/words.ts";
import type { View } from "../net/view.ts";
import { ResultsButton } from "../results/results-dialog.tsx";
import { Bars } from "../room/bars.tsx";
import type { InRoom } from "../room/controller.ts";
import { Button } from "../ui/controls.tsx";
import { isNotTyping, useFocus } from "../ui/hooks.ts";
import { t } from "../ui/text.ts";
import { cards, finishTime, moves, ordinal } from "../ui/words.ts";

export function WaitingView({
  room,
  follow,
  look,
}: InRoom & { follow: (player: string) => void; look: () => void }) {
  const { view, exits } = room;
  const [headline, words] = ownEnd(view);
  const isOver = view.room.phase === "lobby";
  return (
    <div class="waiting-view" data-status={view.me?.status ?? ""}>
      <div class="panel">
        <div>
          <h2 class="headline" tabIndex={-1} ref={useFocus<HTMLHeadingElement>(isNotTyping())}>
            {headline}
          </h2>
          <p>{words}</p>
          <p class="faint">{advice(view)}</p>
          <div class="row">
            {!isOver && <ResultsButton room={room} />}
            {!isOver && view.board && view.me?.status !== "won" && (
              <Button icon="eye" onClick={look}>
                {t("see-my-cards")}
              </Button>
            )}
            {!isOver && view.room.quick && (
              <Button look="primary" onClick={exits.raceAgain}>
                {t("race-again")}
              </Button>
            )}
          </div>
        </div>
        <Bars view={view} follow={follow} />
      </div>
    </div>
  );
}

function advice({ room, mayFollow, longestWait }: View) {
  if (room.open_race) return t("run-over");
  if (room.phase === "lobby") return t("race-over");
  if (mayFollow) return t("pick-a-racer");
  return t(longestWait ? "boards-after-handicaps" : "boards-closed");
}

function ownEnd(view: View) {
  const { me, room, people, runningMatch } = view;
  if (!me) return [t("race-number", { n: room.race }), t("you-are-spectator")];
  const banked = t("you-banked", { cards: cards(me.score) });
  switch (me.status) {
    case "waiting":
      if (view.sitsOut(me.player)) return [t("you-sit-out"), sittingOut(view)];
      if (runningMatch?.format === "knockout" && !runningMatch.played)
        return [t("you-sit-out"), t("knockout-without-you")];
      return [t("in-next-race"), t("began-without-you")];
    case "won":
      return [
        me.place && people.length > 1
          ? t("you-finished-nth", { place: ordinal(me.place) })
          : t("you-finished-title"),
        t("cleared-with", { time: finishTime(me.time_ms), moves: moves(me.moves) }),
      ];
    case "stuck":
      return [t("you-are-stuck"), `${t("stuck-why")} ${banked}`];
    case "resigned":
      return [t("you-resigned-title"), banked];
    default:
      return [t(room.open_race ? "run-over-title" : "race-over-title"), banked];
  }
}
