// The page that opens an identity link. Nothing changes until its question is answered.

import { unlessRefused, visit } from "../net/visit.ts";
import { Refusal } from "../sdk.js";
import { LOGO, ROOT } from "../ui/address.ts";
import { Button, bdi, type Children, LinkButton } from "../ui/controls.tsx";
import { Fault, Field, Form, typed, VERBATIM } from "../ui/forms.tsx";
import { useFocus, useLoad } from "../ui/hooks.ts";
import { Message, Title } from "../ui/message.tsx";
import { present } from "../ui/page.tsx";
import { recall } from "../ui/saved.ts";
import { rich, t } from "../ui/text.ts";
import { explain, sentences } from "../ui/words.ts";
import { become, openIdentityDialog } from "./identity-dialog.tsx";
import { type Identity, identityIn } from "./link.ts";

// The server's `history` gives no more.
const RACES_LISTED = 20;

/** With no text, it asks for a link. */
export function IdentityPage({ link }: { link: string }) {
  const found = link && identityIn(link);
  return typeof found === "string" ? <Paste fault={found} /> : <Question identity={found} />;
}

export function openIdentityLink(link: string) {
  present(() => <IdentityPage link={link} />);
}

function Frame({ title, focus, children }: Children & { title: Children["children"]; focus?: boolean }) {
  return (
    <main class="notice secret identity">
      <img src={LOGO} alt="" />
      <Title focus={focus}>{title}</Title>
      {children}
    </main>
  );
}

function Paste({ fault }: { fault: string }) {
  return (
    <Frame title={t("open-link")} focus={false}>
      <p id="advice">{t("paste-link")}</p>
      <Form look="panel entry" submit={() => openIdentityLink(typed("link"))}>
        <Field
          id="link"
          label={t("identity-link")}
          maxLength={4000}
          ref={useFocus<HTMLInputElement>()}
          aria-invalid={Boolean(fault)}
          aria-describedby={fault ? "fault" : "advice"}
          {...VERBATIM}
        />
        {fault && <Fault id="fault" words={`${fault} ${t("nothing-changed")}`} />}
        <Button type="submit" look="primary large">
          {t("open")}
        </Button>
      </Form>
      <a href={ROOT}>{t("front-page")}</a>
    </Frame>
  );
}

function useHistory(token: string) {
  const { value } = useLoad(() => Boolean(token) && visit([{ type: "history" }], { token }));
  const n = unlessRefused(value?.answers[0])?.races.length ?? 0;
  const races = n < RACES_LISTED ? t("races", { n }) : t("races-or-more", { n });
  return { answer: value?.answers[0], races: n > 0 && races };
}

function Question({ identity }: { identity: Identity }) {
  const current = recall("token");
  const [theirs, ours] = [useHistory(identity.token), useHistory(current === identity.token ? "" : current)];
  const named = (name: string) => (name ? bdi(name) : t("this-player"));
  if (theirs.answer instanceof Refusal && theirs.answer.code === "token_revoked")
    return (
      <Message
        title={t("refused-token_revoked")}
        words={`${explain(theirs.answer)} ${t("nothing-changed")}`}
      />
    );
  if (current === identity.token) {
    return (
      <Frame title={rich("already-are", { name: named(recall("name")) })}>
        <p>{t("link-works")}</p>
        <LinkButton look="primary large" href={ROOT}>
          {t("front-page")}
        </LinkButton>
      </Frame>
    );
  }
  const replaced = recall("name")
    ? rich("replaces-named", { name: bdi(recall("name")) })
    : t("replaces-player");
  return (
    <Frame title={rich("play-as", { name: named(identity.name) })}>
      <p>{sentences(t("only-own-link"), theirs.races && t("link-has-results", { races: theirs.races }))}</p>
      {current && (
        <div class="panel entry">
          <p class="warning">
            {sentences(
              replaced,
              ours.races && t("player-has-results", { races: ours.races }),
              t("only-way-back"),
            )}
          </p>
          <Button onClick={openIdentityDialog}>{t("save-their-link")}</Button>
        </div>
      )}
      <div class="row">
        <LinkButton look="large" href={ROOT}>
          {t("cancel")}
        </LinkButton>
        <Button look="primary large" onClick={() => become(identity)}>
          {current ? t("replace") : t("continue")}
        </Button>
      </div>
    </Frame>
  );
}
