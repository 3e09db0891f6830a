// The room's settings, which the host edits and everyone else reads. All but the game and the format are folded.

import { useState } from "preact/hooks";
import { capitalised } from "../board/names.js";
import { formatName } from "../match/words.ts";
import type { MatchChoice, Settings as Values } from "../protocol.js";
import { AccessControls, SettingSwitch } from "../room/access.tsx";
import type { InRoom } from "../room/controller.ts";
import { Button, Fold, Panel, Select } from "../ui/controls.tsx";
import { confirmThen } from "../ui/dialog.tsx";
import { Form } from "../ui/forms.tsx";
import { gameTitle } from "../ui/games.ts";
import { useChoice } from "../ui/hooks.ts";
import { remember } from "../ui/saved.ts";
import { listOf, optional, t } from "../ui/text.ts";
import { duration } from "../ui/words.ts";

const PACERS = [
  "",
  "slow",
  "steady",
  "fast",
  "slow steady",
  "slow fast",
  "steady fast",
  "slow steady fast",
].map((paces) => paces.split(" ").filter(Boolean));
const LENGTHS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 30, 50];
const FORMATS: (MatchChoice | null)[] = [
  null,
  { format: "knockout" },
  ...LENGTHS.map((races) => ({ format: "points" as const, races })),
];

function pacerWords(paces: string[]) {
  if (paces.length > 2) return t("all-three");
  return capitalised(listOf(paces.map((pace) => optional(`pace-${pace}`) ?? pace)).join("")) || t("none");
}

export function Settings({ room }: InRoom) {
  const { view, session } = room;
  const { isHost, keeper } = view;
  const { settings, seed_chosen, ghost } = view.room;
  const relaxed = t("relaxed-meaning");
  return (
    <Panel look="settings" title={t("settings")}>
      <p class="tally">{!isHost && t("chosen-by", { who: keeper })}</p>
      <div class="fields main-fields">
        <Setting
          room={room}
          name="game"
          label={t("game")}
          values={session.welcome?.games ?? []}
          word={gameTitle}
        />
        {isHost && <Format room={room} />}
      </div>
      {!isHost && settings.relaxed && (
        <p class="warning">
          {t("room-is-relaxed")} {relaxed}
        </p>
      )}
      {seed_chosen && !ghost && <p class="warning">{t("seed-chosen")}</p>}
      <Fold summary={t("more-settings")}>
        <div class="fields">
          <Setting
            room={room}
            name="winnable"
            label={t("deals")}
            values={[true, false]}
            word={(winnable) => t(winnable ? "winnable" : "any-deal")}
          />
          <Setting room={room} name="pacers" label={t("pacers")} values={PACERS} word={pacerWords} />
          <Setting
            room={room}
            name="undo"
            label={t("undo")}
            values={["safe", "free"]}
            word={(undo) => t(undo === "free" ? "undo-free" : "undo-safe")}
          />
          <Setting
            room={room}
            name="time_limit_s"
            label={t("time-limit")}
            values={[120, 300, 600, 900, 1800, 3600]}
            word={duration}
          />
          <Setting
            room={room}
            name="grace_s"
            label={t("grace")}
            values={[0, 30, 60, 120, 300, 600]}
            word={duration}
          />
          <Setting
            room={room}
            name="countdown_s"
            label={t("countdown")}
            values={[0, 3, 5, 10, 30]}
            word={duration}
          />
          <Setting
            room={room}
            name="max_players"
            label={t("most-players")}
            values={[2, 4, 8, 16, 32, 64, 100, 200]}
            word={String}
          />
          <Setting
            room={room}
            name="open_boards"
            label={t("who-sees-boards")}
            values={[false, true]}
            word={(open) => t(open ? "spectators-too" : "finishers-only")}
          />
        </div>
        {isHost && (
          <div class="setting">
            <SettingSwitch room={room} name="relaxed" label={t("relaxed")} hint={relaxed} />
            <Seed room={room} />
            <section aria-label={t("room-controls")}>
              <AccessControls room={room} />
            </section>
          </div>
        )}
      </Fold>
    </Panel>
  );
}

function Setting<Name extends keyof Values>({
  room,
  name,
  label,
  values,
  word,
}: InRoom & { name: Name; label: string; values: Values[Name][]; word: (value: Values[Name]) => string }) {
  const current = room.view.room.settings[name];
  const offered = values.some((value) => String(value) === String(current)) ? values : [current, ...values];
  const [shown, choose] = useChoice(String(current), (chosen) => {
    if (name === "pacers") remember("pacer", "");
    return room.send({
      type: "configure",
      settings: { [name]: offered.find((value) => String(value) === chosen) },
    });
  });
  return (
    <div class="field">
      <label for={`setting-${name}`}>{label}</label>
      <Select
        id={`setting-${name}`}
        disabled={!room.view.isHost}
        options={offered.map((value) => [String(value), word(value)])}
        value={shown}
        choose={choose}
      />
    </div>
  );
}

function Format({ room: { view, send } }: InRoom) {
  const word = (match: Parameters<typeof formatName>[0] | null | undefined) =>
    match ? formatName(match) : t("single-races");
  const current = word(view.runningMatch);
  const [shown, choose] = useChoice(current, (chosen) => {
    const change = () =>
      send({ type: "configure", settings: { match: FORMATS.find((format) => word(format) === chosen) } });
    if (!view.runningMatch?.played) return change();
    return confirmThen(t("give-up-question"), t("give-up-effect"), t("give-up"), change);
  });
  return (
    <div class="field">
      <label for="setting-match">{t("format")}</label>
      <Select
        id="setting-match"
        options={[...new Set([...FORMATS.map(word), current])].map((name) => [name, name])}
        value={shown}
        choose={choose}
      />
    </div>
  );
}

function Seed({ room: { view, send } }: InRoom) {
  const [text, setText] = useState("");
  const choose = (seed: string | null) => send({ type: "configure", settings: { seed } });
  const clear = () => {
    setText("");
    choose(null);
  };
  return (
    <Form look="field" submit={() => choose(text.trim() || null)}>
      <label for="setting-seed">{t("seed-for-next")}</label>
      <div class="row">
        <input
          id="setting-seed"
          placeholder={t("secret-and-random")}
          autocomplete="off"
          maxLength={1000}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        {text && <Button type="submit">{t("set-seed")}</Button>}
        {view.room.seed_chosen && !view.room.ghost && <Button onClick={clear}>{t("clear-seed")}</Button>}
      </div>
    </Form>
  );
}
