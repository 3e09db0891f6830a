// Asks those who have something to lose to save their identity link. Someone who came for one race is never asked.

import { Button, Panel } from "../ui/controls.tsx";
import { redraw } from "../ui/redraw.ts";
import { recall, remember } from "../ui/saved.ts";
import { t } from "../ui/text.ts";
import { openIdentityDialog } from "./identity-dialog.tsx";

export const RACES_WORTH_SAVING = 3;
const QUIET_MS = 30 * 24 * 3600 * 1000;

export const racesNoted = () => recall("raced").split(" ").filter(Boolean);

/** Counts this browser's races, as far as matters here, which spares the server a look-up for each. */
export function noteRace(id: string) {
  remember("raced", [...new Set([...racesNoted(), id])].slice(0, RACES_WORTH_SAVING).join(" "));
}

/** It is empty once the link is saved, and for a while after "Not now". */
export function SaveReminder() {
  const putOff = () => {
    remember("remind", String(Date.now() + QUIET_MS));
    redraw();
  };
  if (Date.now() < Number(recall("remind"))) return null;
  return (
    <Panel look="stack save-reminder" title={t("keep-results")}>
      <p>{t("keep-results-why")}</p>
      <div class="row">
        <Button onClick={openIdentityDialog}>{t("save-my-link")}</Button>
        <Button onClick={putOff}>{t("not-now")}</Button>
      </div>
    </Panel>
  );
}
