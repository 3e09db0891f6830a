// The page on which an open race is opened, to close at a time on the reader's own calendar.

import { useState } from "preact/hooks";
import { NameField } from "../home/entry-card.tsx";
import { visit } from "../net/visit.ts";
import { Refusal } from "../sdk.js";
import { clubLink, openRaceLink, ROOT } from "../ui/address.ts";
import { Button, Choices } from "../ui/controls.tsx";
import { Fault, Field, Form, field, typed, useForm } from "../ui/forms.tsx";
import { chosenGame, gameChoices, isKnown } from "../ui/games.ts";
import { useFocus, useTitle } from "../ui/hooks.ts";
import { Title } from "../ui/message.tsx";
import { remember } from "../ui/saved.ts";
import { t } from "../ui/text.ts";
import { explain, isAboutTitle } from "../ui/words.ts";
import { moment } from "./words.ts";

const HOUR_MS = 3_600_000;
const LONGEST_S = 14 * 24 * 3600;
// The middle of the chosen minute still reads as that minute if this clock is a little out.
const HALF_MINUTE_S = 30;

/** The last minute of a day, counted from today. */
function endOfDay(days: number) {
  const date = new Date();
  date.setDate(date.getDate() + days);
  return date.setHours(23, 59, 0, 0);
}

const fieldValue = (time: number) =>
  new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);

/** `club` is the one whose members it is for, if any. */
export function Opening({ club, offered }: { club: string; offered: string }) {
  const form = useForm();
  const [game, setGame] = useState(isKnown(offered) ? offered : chosenGame());
  const [closes, setCloses] = useState("sunday");
  const [other, setOther] = useState(fieldValue(endOfDay(1)));
  const [needsKey, setNeedsKey] = useState(false);
  const toSunday = 7 - new Date().getDay();
  const isLate = endOfDay(0) - Date.now() < HOUR_MS;
  const closesAt = () =>
    ({ hour: Date.now() + HOUR_MS, night: endOfDay(isLate ? 1 : 0), sunday: endOfDay(toSunday) })[closes] ??
    new Date(other).getTime();
  const options = Object.entries({
    hour: t("in-an-hour"),
    night: t(isLate ? "tomorrow" : "tonight"),
    sunday: t(toSunday === 7 ? "next-sunday" : "sunday"),
    other: t("other"),
  });
  useTitle(t("open-a-race"));

  const refused = (reason: Refusal) => {
    if (reason.code !== "wrong_key")
      return form.complain(
        reason.code !== "bad_name" ? "" : isAboutTitle(reason) ? "race-title" : "name",
        explain(reason),
      );
    setNeedsKey(true);
    form.complain("secret", t(typed("secret") ? "wrong-key" : "takes-a-key"));
  };
  const open = async () => {
    const seconds = Math.ceil((closesAt() - Date.now()) / 1000);
    if (form.isBusy) return;
    if (!typed("name")) return form.complain("name", t("give-a-name"));
    if (!(seconds > 0 && seconds <= LONGEST_S)) return form.complain("closing", t("within-14-days"));
    form.wait();
    const request = {
      closes_in_s: Math.min(seconds + HALF_MINUTE_S, LONGEST_S),
      game,
      title: typed("race-title") || null,
      club: club || null,
      key: field("secret")?.value || null,
    };
    const {
      welcome,
      answers: [race],
    } = await visit([{ type: "open_race", ...request }], { name: typed("name") });
    if (welcome) {
      remember("name", welcome.name);
      remember("token", welcome.token);
    }
    if (race instanceof Refusal) refused(race);
    // Back must not lead to a form that would open a second.
    else location.replace(openRaceLink(race.id));
  };
  return (
    <main class="notice secret founding">
      <Title>{t("open-a-race")}</Title>
      <p>{t(club ? "opening-for-club" : "opening-pitch")}</p>
      <Form look={form.look} submit={open}>
        <NameField form={form} focus={false} />
        <Field id="race-title" form={form} label={t("race-title")} placeholder={t("race-title-example")} />
        <Choices legend={t("game")} options={gameChoices()} value={game} choose={setGame} />
        <Choices
          legend={t("closes")}
          look="closing-choice"
          options={options}
          value={closes}
          choose={setCloses}
        >
          {closes === "other" && (
            <input
              id="closing"
              type="datetime-local"
              aria-label={t("closing-time")}
              value={other}
              min={fieldValue(Date.now())}
              max={fieldValue(Date.now() + LONGEST_S * 1000)}
              onInput={(event) => setOther(event.currentTarget.value)}
              {...form.about("closing")}
            />
          )}
          <p class="pitch" role="status">
            {!Number.isNaN(closesAt()) && moment(closesAt())}
          </p>
        </Choices>
        {["", "closing"].includes(form.id) && form.words && <Fault id="fault" words={form.words} />}
        {needsKey && <KeyField form={form} />}
        <Button type="submit" look="primary large">
          {t("open-the-race")}
        </Button>
      </Form>
      <a href={club ? clubLink(club) : ROOT}>{t(club ? "clubs-page" : "front-page")}</a>
    </main>
  );
}

function KeyField({ form }: { form: ReturnType<typeof useForm> }) {
  return (
    <Field
      id="secret"
      form={form}
      type="password"
      label={t("servers-key")}
      maxLength={1000}
      ref={useFocus<HTMLInputElement>()}
    />
  );
}
