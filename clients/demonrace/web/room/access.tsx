// Who gets in, and whether they may talk: the host's controls, which work during a race too.

import { Button, Icon, Switch } from "../ui/controls.tsx";
import { Form, field, typed, VERBATIM } from "../ui/forms.tsx";
import { useChoice } from "../ui/hooks.ts";
import { notify } from "../ui/notices.tsx";
import { t } from "../ui/text.ts";
import type { InRoom } from "./controller.ts";

export function SettingSwitch({
  room,
  name,
  label,
  hint,
}: InRoom & { name: "locked" | "chat" | "relaxed"; label: string; hint: string }) {
  const [checked, choose] = useChoice(room.view.room.settings[name], (value) =>
    room.send({ type: "configure", settings: { [name]: value } }),
  );
  return <Switch label={label} hint={hint} checked={checked} choose={choose} />;
}

export function AccessControls({ room }: InRoom) {
  const id = "setting-password";
  const { has_password } = room.view.room;
  const choose = async (password: string | null) => {
    if (!(await room.send({ type: "configure", settings: { password } }))) return;
    field(id)?.form?.reset();
    notify(t(password ? "password-set" : "password-cleared"));
  };
  return (
    <div class="stack access">
      <SettingSwitch room={room} name="locked" label={t("lock-room")} hint={t("lock-room-hint")} />
      <SettingSwitch room={room} name="chat" label={t("allow-chat")} hint={t("allow-chat-hint")} />
      <Form look="field" submit={() => (typed(id) ? choose(field(id)?.value ?? "") : field(id)?.focus())}>
        <label for={id}>{t("password-for-newcomers")}</label>
        <div class="row">
          {/* Not masked: the host has to pass it on, and cannot read it back later. */}
          <input id={id} maxLength={128} placeholder={has_password ? "••••••" : t("none")} {...VERBATIM} />
          <Button type="submit" aria-label={t("set-password")}>
            {t("set")}
          </Button>
          {has_password && (
            <Button aria-label={t("clear-password")} onClick={() => choose(null)}>
              {t("clear")}
            </Button>
          )}
        </div>
      </Form>
    </div>
  );
}

/** A line beside an invitation, for when the link alone will not do. */
export function AccessNote({ room }: InRoom) {
  const { settings, has_password } = room.view.room;
  const words = settings.locked ? t("note-locked") : has_password && t("note-password");
  return (
    words && (
      <p class="warning access-note">
        <Icon name="lock" />
        <span>{words}</span>
      </p>
    )
  );
}
