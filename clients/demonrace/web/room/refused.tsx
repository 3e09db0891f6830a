// The pages that say why we are not in a room, or ask for the password or key that would let us in.

import type { Refusal } from "../sdk.js";
import { IDENTITY_PAGE, LOGO, ROOT, roomLink } from "../ui/address.ts";
import { Button, LinkButton } from "../ui/controls.tsx";
import { Fault, Field, Form, field, typed, useForm } from "../ui/forms.tsx";
import { useFocus } from "../ui/hooks.ts";
import { Message } from "../ui/message.tsx";
import { remember } from "../ui/saved.ts";
import { optional, t } from "../ui/text.ts";
import { explain } from "../ui/words.ts";

/** The catalogue has a heading, and perhaps words of its own, by the limit that was reached or else by the code. */
export function Refused({ reason, code, retry }: { reason: Refusal; code: string; retry: () => void }) {
  const cause = optional(`refused-${reason.limit}`) ? reason.limit : reason.code;
  const title = optional(`refused-${cause}`) ?? t("could-not-join");
  const isQuick = reason.reason === "not_your_quick_race";
  const words = (!isQuick && optional(`refused-${cause}-why`)) || explain(reason);
  const startAfresh = () => {
    remember("token", "");
    retry();
  };
  if (cause === "token_revoked") {
    return (
      <Message title={title} words={words}>
        <LinkButton look="primary large" href={IDENTITY_PAGE}>
          {t("open-link")}
        </LinkButton>
        <Button look="large" onClick={startAfresh}>
          {t("as-new-player")}
        </Button>
      </Message>
    );
  }
  const way =
    cause === "room_full" ? (
      <LinkButton look="primary large" href={roomLink(code, "watch")}>
        {t("watch-instead")}
      </LinkButton>
    ) : (
      cause === "replaced" && (
        <Button look="primary large" onClick={retry}>
          {t("play-here")}
        </Button>
      )
    );
  const mayRetry = cause !== "no_such_room" && cause !== "replaced";
  return (
    <Message title={title} words={words} retry={mayRetry ? retry : undefined}>
      {way}
    </Message>
  );
}

export function Secret({
  kind,
  wasWrong,
  give,
}: {
  kind: "password" | "key" | "club-key";
  wasWrong: boolean;
  give: (secret: string) => void;
}) {
  const form = useForm();
  const submit = () => {
    if (!typed("secret")) return field("secret")?.focus();
    form.wait();
    give(field("secret")?.value ?? "");
  };
  const isPassword = kind === "password";
  return (
    <main class="notice secret">
      <img src={LOGO} alt="" />
      <h1 class="headline">{t(`secret-${kind}`)}</h1>
      <p id="advice">{t(`secret-${kind}-advice`)}</p>
      <Form look={form.look} submit={submit}>
        {/* Masked, since the big screen asks in front of an audience. */}
        <Field
          id="secret"
          type="password"
          label={isPassword ? t("password") : t("key")}
          maxLength={1000}
          ref={useFocus<HTMLInputElement>()}
          aria-invalid={wasWrong}
          aria-describedby={wasWrong ? "fault" : "advice"}
        />
        {wasWrong && <Fault id="fault" words={isPassword ? t("error-wrong_password") : t("wrong-key")} />}
        <Button type="submit" look="primary large">
          {t(isPassword ? "join" : kind === "key" ? "create-room" : "found-the-club")}
        </Button>
      </Form>
      <a href={ROOT}>{t("front-page")}</a>
    </main>
  );
}
