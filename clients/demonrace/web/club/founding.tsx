// The page on which a club is founded.

import { useLayoutEffect } from "preact/hooks";
import { enter } from "../room/entry.tsx";
import type { Refusal } from "../sdk.js";
import { clubLink, ROOT } from "../ui/address.ts";
import { Button, Switch } from "../ui/controls.tsx";
import { Field, Form, field, typed, useForm, VERBATIM } from "../ui/forms.tsx";
import { chosenGame } from "../ui/games.ts";
import { useTitle } from "../ui/hooks.ts";
import { redraw } from "../ui/redraw.ts";
import { recall } from "../ui/saved.ts";
import { t } from "../ui/text.ts";
import { explain, isAboutTitle } from "../ui/words.ts";

const NAME_LENGTH = 32;

/** What was typed outlasts the page that asks for the operator's key. */
const draft = { person: "", title: "", name: "", listed: false };

function change(changes: Partial<typeof draft>) {
  Object.assign(draft, changes);
  redraw();
}

export function Founding() {
  const form = useForm();
  const person = draft.person || recall("name");
  useTitle(t("found-a-club"));
  useLayoutEffect(() => field(person ? "club-title" : "name")?.focus(), []);
  const retitle = (title: string) =>
    change({ title, name: ["", nameFrom(draft.title)].includes(draft.name) ? nameFrom(title) : draft.name });
  const refused = (refusal: Refusal) => {
    const isOther = refusal.code === "bad_name" && refusal.reason !== "bad_club_name";
    form.complain(!isOther ? "club-name" : isAboutTitle(refusal) ? "club-title" : "name", explain(refusal));
  };
  const found = () => {
    const club = { name: draft.name.trim(), title: draft.title.trim(), public: draft.listed };
    draft.person = typed("name");
    if (!draft.person) return form.complain("name", t("give-a-name"));
    if (!club.title) return form.complain("club-title", t("give-a-title"));
    if (!club.name) return form.complain("club-name", t("give-a-link-name"));
    form.wait();
    enter(draft.person, { type: "create", club, settings: { game: chosenGame() } }, { refused });
  };
  const address = (
    <small class="club-address" translate={false}>
      {clubLink(nameFrom(draft.name)).replace(/^\w+:\/\//, "")}
      {!draft.name && "…"}
    </small>
  );
  return (
    <main class="notice secret founding">
      <h1 class="headline">{t("found-a-club")}</h1>
      <p>{t("founding-pitch")}</p>
      <Form look={form.look} submit={found}>
        <Field id="name" form={form} label={t("your-name")} defaultValue={person} autocomplete="nickname" />
        <Field
          id="club-title"
          form={form}
          label={t("club-title")}
          placeholder={t("club-title-example")}
          value={draft.title}
          onInput={(event) => retitle(event.currentTarget.value)}
        />
        <Field
          id="club-name"
          form={form}
          label={t("name-in-link")}
          value={draft.name}
          onInput={(event) => change({ name: event.currentTarget.value })}
          aside={address}
          {...VERBATIM}
        />
        <Switch
          label={t("list-publicly")}
          hint={t("list-publicly-hint")}
          checked={draft.listed}
          choose={(listed) => change({ listed })}
        />
        <Button type="submit" look="primary large">
          {t("found-the-club")}
        </Button>
      </Form>
      <a href={ROOT}>{t("front-page")}</a>
    </main>
  );
}

/** As near to a text as a club's name can be. */
function nameFrom(text: string) {
  const words =
    text
      .normalize("NFKD")
      .toLowerCase()
      .replace(/[\p{M}'’]/gu, "")
      .match(/[a-z0-9]+/g) ?? [];
  return words.join("-").slice(0, NAME_LENGTH).replace(/-$/, "");
}
