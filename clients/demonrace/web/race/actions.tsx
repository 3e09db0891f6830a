// The buttons beside a race: the ways out of it, and the panels.

import { Tools } from "../header/page-header.tsx";
import { ResultsButton } from "../results/results-dialog.tsx";
import { AccessControls } from "../room/access.tsx";
import type { InRoom } from "../room/controller.ts";
import { LeaveButton } from "../room/leaving.tsx";
import { Roster } from "../room/roster.tsx";
import { Button, IconButton } from "../ui/controls.tsx";
import { confirmThen, openDialog } from "../ui/dialog.tsx";
import { t } from "../ui/text.ts";
import { sentences } from "../ui/words.ts";

/** `backToTable` comes before any button acts, so a dialog gives the focus back to the table when it closes. */
export function Actions({ room, backToTable }: InRoom & { backToTable: () => void }) {
  const { view, send } = room;
  const { phase, open_race, settings } = view.room;
  const askToResign = () =>
    confirmThen(
      t("resign-question"),
      sentences(t("resign-effect"), open_race && t("no-second-attempt")),
      t("resign"),
      () => send({ type: "resign" }),
    );
  const askToEnd = () =>
    confirmThen(
      t("end-question"),
      t(view.room.counts_if_ended ? "end-counts" : "end-does-not-count"),
      t("end-race"),
      () => send({ type: "end" }),
    );
  const openControls = () =>
    openDialog(t("room-controls"), () => (
      <>
        <AccessControls room={room} />
        <Roster room={room} controls />
      </>
    ));
  return (
    <div class="actions" onClickCapture={backToTable}>
      {view.isRacing && phase === "racing" && (
        <Button look="resign" icon="flag" onClick={askToResign}>
          {t("resign")}
        </Button>
      )}
      {view.isHost && phase !== "lobby" && (
        <Button icon="stop" onClick={askToEnd}>
          {t("end-race")}
        </Button>
      )}
      <ResultsButton room={room} />
      <div class="tools">
        {view.isHost && <IconButton icon="lock" label={t("room-controls")} onClick={openControls} />}
        <Tools game={settings.game} />
        {/* The way out of a run is to resign it. */}
        {!open_race && <LeaveButton room={room} />}
      </div>
    </div>
  );
}
