// How this browser shows and plays the game.

import { useState } from "preact/hooks";
import { openIdentityDialog } from "../identity/identity-dialog.tsx";
import { IDENTITY_PAGE } from "../ui/address.ts";
import { Button, Choices, Select, Switch } from "../ui/controls.tsx";
import { openDialog } from "../ui/dialog.tsx";
import { Fault } from "../ui/forms.tsx";
import { useChoice } from "../ui/hooks.ts";
import { chosenLanguage, LANGUAGES } from "../ui/languages.ts";
import { CAN_NOTIFY, setNotifications, wantsNotifications } from "../ui/notifications.ts";
import { redraw } from "../ui/redraw.ts";
import { recall, remember } from "../ui/saved.ts";
import { sound, wakeAudio } from "../ui/sounds.ts";
import { t } from "../ui/text.ts";

const prefersLight = matchMedia("(prefers-color-scheme: light)");

export function applyPreferences() {
  const root = document.documentElement;
  prefersLight.onchange = applyPreferences;
  root.dataset.theme = recall("theme") || (prefersLight.matches ? "light" : "dark");
  root.dataset.deck = recall("deck") || "two";
  const colour = getComputedStyle(root).getPropertyValue("--page");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
}

export const autoAces = () => recall("aces") !== "off";

export function openPreferences() {
  const onOff = { "": t("on"), off: t("off") };
  const themes = { "": t("theme-automatic"), light: t("theme-light"), dark: t("theme-dark") };
  openDialog(t("preferences"), () => (
    <>
      <Language />
      <Preference name="sound" legend={t("sounds")} options={onOff} />
      <Preference name="theme" legend={t("theme")} options={themes} />
      <Preference name="deck" legend={t("deck")} options={{ "": t("deck-two"), four: t("deck-four") }} />
      <Preference name="aces" legend={t("auto-aces")} options={onOff} />
      {CAN_NOTIFY && <Notifications />}
      {recall("token") ? (
        <Button onClick={openIdentityDialog}>{t("other-device")}</Button>
      ) : (
        <a href={IDENTITY_PAGE}>{t("played-elsewhere")}</a>
      )}
    </>
  ));
}

/** The empty value is the default. */
function Preference({
  name,
  legend,
  options,
}: {
  name: "theme" | "deck" | "aces" | "sound";
  legend: string;
  options: Record<string, string>;
}) {
  const choose = (value: string) => {
    remember(name, value);
    applyPreferences();
    redraw();
    if (name === "sound") wakeAudio().then(() => sound("bank"));
  };
  return <Choices legend={legend} options={Object.entries(options)} value={recall(name)} choose={choose} />;
}

function Language() {
  const choose = (language: string) => {
    remember("language", language);
    location.reload();
  };
  const options = Object.entries(LANGUAGES).map(([language, { name }]): [string, string] => [language, name]);
  return (
    <div class="field">
      <label for="language">{t("language")}</label>
      <Select id="language" options={options} value={chosenLanguage()} choose={choose} />
    </div>
  );
}

function Notifications() {
  const [isBlocked, setBlocked] = useState(false);
  const [checked, choose] = useChoice(wantsNotifications(), async (wanted) =>
    setBlocked(!(await setNotifications(wanted))),
  );
  return (
    <div>
      <Switch label={t("notify-me")} hint={t("notify-me-hint")} checked={checked} choose={choose} />
      <Fault words={isBlocked ? t("notifications-blocked") : ""} />
    </div>
  );
}
