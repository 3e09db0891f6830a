// The last race's results and a club's tables in a dialog, for when the lobby that shows them has gone.

import { useState } from "preact/hooks";
import { ClubTables } from "../club/in-room.tsx";
import { MatchPanel } from "../match/match-panel.tsx";
import { ask } from "../net/visit.ts";
import type { InRoom } from "../room/controller.ts";
import { Button } from "../ui/controls.tsx";
import { openDialog } from "../ui/dialog.tsx";
import { useLoad } from "../ui/hooks.ts";
import { Retry } from "../ui/message.tsx";
import { t } from "../ui/text.ts";
import { explain } from "../ui/words.ts";
import { Results } from "./results.tsx";
import { endingOf } from "./verdict.ts";

/** The dialog outlasts a change of screen, and closes when its reader's own race starts. */
export function ResultsButton({ room }: InRoom) {
  const { open_race, last_record, title } = room.view.room;
  const open = () => openDialog(t("results"), () => <LastResults room={room} />, "results-dialog");
  if (open_race || (!last_record && !title)) return null;
  return (
    <Button look="last-results" icon="trophy" onClick={open}>
      {t(title ? "results-and-leaderboard" : "last-results")}
    </Button>
  );
}

function LastResults({ room }: InRoom) {
  const { view } = room;
  // The race that is being read stays, though another ends.
  const [{ last_record: id, phase, race, club }] = useState(view.room);
  const { value: recap, refusal, reload } = useLoad(() => (id ? ask({ type: "recap", id }) : false));
  return (
    <>
      <MatchPanel room={room} />
      {recap ? (
        <Results
          view={view}
          ending={endingOf(recap)}
          race={phase === "lobby" ? race : race - 1}
          recap={recap}
        />
      ) : (
        <section class="panel results" aria-label={t("results")}>
          <p class="faint">{refusal ? explain(refusal) : t(id ? "loading" : "no-race-yet")}</p>
          {refusal && <Retry retry={reload} />}
        </section>
      )}
      {club && <ClubTables room={room} />}
    </>
  );
}
