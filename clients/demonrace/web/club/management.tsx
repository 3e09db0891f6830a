// An organiser's tools for the club as a whole.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Club } from "../protocol.js";
import type { InRoom, RoomController } from "../room/controller.ts";
import { Button, bdi, Switch } from "../ui/controls.tsx";
import { openDialog } from "../ui/dialog.tsx";
import { Fault, Field, Form, typed, useAttempt } from "../ui/forms.tsx";
import { useChoice, useLoad } from "../ui/hooks.ts";
import { Retry } from "../ui/message.tsx";
import { download } from "../ui/sharing.tsx";
import { rich, t } from "../ui/text.ts";
import { races } from "../ui/words.ts";
import { openMembers } from "./members.tsx";
import { openPastRaces } from "./past-races.tsx";
import { seasonTitle } from "./season.tsx";

export function openManagement(room: RoomController) {
  openDialog(t("manage-club"), () => <Management room={room} />);
}

function Management({ room }: InRoom) {
  const { view, ask } = room;
  const read = () => ask({ type: "club", name: view.room.code });
  const loading = useLoad(read);
  const [club = loading.value, setClub] = useState<Club>();
  const [attempt, refusal] = useAttempt();
  const [done, say] = useState<ComponentChildren>("");
  const [isGathering, setGathering] = useState(false);
  const status = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => void (done && status.current?.scrollIntoView({ block: "nearest" })), [done]);
  const edit = async (changes: { title?: string; public?: boolean; auto_start?: boolean }) => {
    say("");
    const edited = await attempt(ask({ type: "edit_club", ...changes }).then(read));
    if (edited) setClub(edited);
    return edited;
  };
  const [isListed, list] = useChoice(Boolean(club?.public || club?.asks_listing), (wanted) =>
    edit({ public: wanted }),
  );
  const [startsItself, autoStart] = useChoice(Boolean(club?.auto_start), (wanted) =>
    edit({ auto_start: wanted }),
  );
  const askNewSeason = async () => {
    const now = await attempt(read());
    if (now)
      openDialog(t("new-season-question"), (close) => (
        <NewSeason room={room} season={now.season} close={close} say={say} />
      ));
  };
  const gather = async () => {
    const parts = [await ask({ type: "export_club" })];
    for (let after = parts[0].next; typeof after === "number"; after = parts.at(-1)?.next)
      parts.push(await ask({ type: "export_club", after }));
    return parts.map(({ csv }) => csv);
  };
  const downloadAll = async () => {
    const file = `demonrace-${club?.public ? club.name : "club"}.csv`;
    setGathering(true);
    say(t("gathering-results"));
    const parts = await attempt(gather());
    setGathering(false);
    if (parts) download(file, "text/csv", parts);
    say(parts && t("results-are-in", { file }));
  };
  return (
    <>
      {club && (
        <div class="stack">
          <div class="club-tools">
            <Button onClick={() => openMembers(room)}>{t("members")}</Button>
            <Button onClick={() => openPastRaces(room)}>{t("strike-a-race")}</Button>
            <Button onClick={askNewSeason}>{t("new-season")}</Button>
            <Button
              icon="download"
              disabled={isGathering}
              aria-label={t("download-all-results")}
              onClick={downloadAll}
            >
              {t("all-results")}
            </Button>
          </div>
          <Form
            look="field"
            submit={async () => (await edit({ title: typed("club-title") })) && say(t("title-saved"))}
          >
            <label for="club-title">{t("club-title")}</label>
            <div class="row">
              <input id="club-title" defaultValue={club.title} autocomplete="off" maxLength={400} />
              <Button type="submit" aria-label={t("save-title")}>
                {t("save")}
              </Button>
            </div>
          </Form>
          <Switch
            label={t("list-publicly")}
            hint={t(club.asks_listing ? "listing-asked" : "list-publicly-hint")}
            checked={isListed}
            choose={list}
          />
          <Switch
            label={t("auto-start")}
            hint={t("auto-start-hint")}
            checked={startsItself}
            choose={autoStart}
          />
          <small>{t("club-settings-note")}</small>
        </div>
      )}
      {loading.refusal && <Retry retry={loading.reload} />}
      <Fault words={refusal ?? loading.refusal} />
      <p class="done" role="status" ref={status}>
        {done}
      </p>
    </>
  );
}

function NewSeason({
  room,
  season,
  close,
  say,
}: InRoom & { season: Club["season"]; close: () => void; say: (words: ComponentChildren) => void }) {
  const [attempt, refusal] = useAttempt();
  const [isBusy, setBusy] = useState(false);
  const untitled = t("season-number", { n: season.number + 1 });
  const begin = async () => {
    const title = typed("season-title");
    setBusy(true);
    const answer = await attempt(room.ask({ type: "new_season", title: title || null }));
    setBusy(false);
    if (!answer) return;
    close();
    say(rich("season-begun", { name: bdi(title || untitled) }));
  };
  return (
    <>
      <p>{rich("new-season-effect", { name: bdi(seasonTitle(season)), races: races(season.races) })}</p>
      <Form look="stack" submit={begin}>
        <Field id="season-title" label={t("new-season-title")} placeholder={untitled} />
        <Fault words={refusal} />
        <div class="row even">
          <Button onClick={close}>{t("cancel")}</Button>
          <Button type="submit" look="primary" disabled={isBusy}>
            {t("begin-season")}
          </Button>
        </div>
      </Form>
    </>
  );
}
