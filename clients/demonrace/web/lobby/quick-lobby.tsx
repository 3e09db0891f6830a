// The room of a quick race, while it gathers and after its race.

import { PageHeader, Wordmark } from "../header/page-header.tsx";
import { RACES_WORTH_SAVING, racesNoted, SaveReminder } from "../identity/reminder.tsx";
import { Results } from "../results/results.tsx";
import type { InRoom } from "../room/controller.ts";
import { LeaveButton } from "../room/leaving.tsx";
import { Roster } from "../room/roster.tsx";
import { Button } from "../ui/controls.tsx";
import { gameTitle } from "../ui/games.ts";
import { useClock, useTitle } from "../ui/hooks.ts";
import { Title } from "../ui/message.tsx";
import { optional, t } from "../ui/text.ts";
import { timeUntil } from "../ui/words.ts";
import { useFocusAfterKeys } from "./start-bar.tsx";

export function QuickLobby({ room }: InRoom) {
  const { view, session, exits } = room;
  const { results } = view;
  const { race, settings } = view.room;
  const time = useClock(() =>
    timeUntil((view.room.next_race_at ?? 0) + 1000 * settings.countdown_s, session.now()),
  );
  useTitle(t("race-now"));
  return (
    <div class="lobby quick">
      <PageHeader brand={<Wordmark />} game={settings.game}>
        <LeaveButton room={room} />
      </PageHeader>
      <main>
        <Title look={race ? "unseen" : "headline room-title"}>
          {t(race ? "race-now" : "finding-racers")}
        </Title>
        {!race && (
          <p class="faint">
            <b>{gameTitle(settings.game)}</b> · {optional(`game-${settings.game}-hint`)}
          </p>
        )}
        {!race && <Roster room={room} />}
        {results && <Results view={view} ending={results} />}
        {results && racesNoted().length >= RACES_WORTH_SAVING && <SaveReminder />}
      </main>
      <footer class="start-bar" ref={useFocusAfterKeys(race > 0)}>
        <div>
          {!race && <b role="timer">{t("starting-in", { time })}</b>}
          {!race && <p>{t("quick-note")}</p>}
        </div>
        {race > 0 && (
          <div class="row">
            <Button look="primary large" onClick={exits.raceAgain}>
              {t("race-again")}
            </Button>
          </div>
        )}
      </footer>
    </div>
  );
}
