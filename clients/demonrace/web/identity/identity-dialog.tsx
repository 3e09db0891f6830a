// This browser's identity: its link, the ways to save or replace that, and the player's data.

import { useState } from "preact/hooks";
import { renderSVG } from "uqr";
import { forgetClub, forgetSeat, ownClubs, seats } from "../net/seats.ts";
import { ask, visit } from "../net/visit.ts";
import { IDENTITY_PAGE, IS_LOCAL, ROOT } from "../ui/address.ts";
import { Button, bdi } from "../ui/controls.tsx";
import { closeDialogs, confirmThen, openDialog } from "../ui/dialog.tsx";
import { Fault, useAttempt } from "../ui/forms.tsx";
import { useFocus } from "../ui/hooks.ts";
import { notify } from "../ui/notices.tsx";
import { redraw } from "../ui/redraw.ts";
import { navigate, recall, remember } from "../ui/saved.ts";
import { copyLink, download, LinkField } from "../ui/sharing.tsx";
import { rich, t } from "../ui/text.ts";
import { sentences } from "../ui/words.ts";
import { type Identity, identityLink } from "./link.ts";

/** Nobody is reminded to save a link that they have. */
export function noteSaved() {
  remember("remind", String(Infinity));
  redraw();
}

/** Makes this browser another player, or with an empty token a newcomer. */
export function become({ token, name }: Identity) {
  remember("token", token);
  remember("name", name);
  remember("remind", token && String(Infinity));
  seats().forEach(forgetSeat);
  ownClubs().forEach(forgetClub);
  closeDialogs();
  navigate(ROOT, "replaceState");
}

export function openIdentityDialog() {
  closeDialogs();
  openDialog(t("your-link"), () => <OwnIdentity />, "identity-dialog");
}

function OwnIdentity() {
  const [attempt, refusal] = useAttempt();
  // Not shown at once, since others may be able to see this screen.
  const [showsCode, setShowsCode] = useState(false);
  const link = identityLink({ token: recall("token"), name: recall("name") });
  const save = () => {
    const words = t("link-file");
    download("demonrace-identity.txt", "text/plain", [`${words}\n\n${link}\n`]);
    noteSaved();
  };
  const replace = async () => {
    const answer = await attempt(ask({ type: "replace_token" }));
    if (!answer) return;
    remember("token", answer.token);
    remember("remind", "");
    // Its first use puts it in place, even if the server could not tell that its answer came.
    await visit([]);
    notify(t("link-replaced"));
  };
  const askToReplace = () => confirmThen(t("replace-question"), t("replace-effect"), t("replace"), replace);
  const downloadData = async () => {
    const data = await attempt(ask({ type: "my_data" }));
    if (data) download("demonrace-my-data.json", "application/json", [JSON.stringify(data, null, 2)]);
  };
  const erase = async () => {
    if (!(await attempt(ask({ type: "erase" })))) return;
    become({ token: "", name: "" });
    notify(t("erased"));
  };
  const askToErase = async () => {
    const data = await attempt(ask({ type: "my_data" }));
    if (!data) return;
    const fates = data.clubs.map(({ title, if_erased }) =>
      if_erased === "deleted"
        ? rich("erase-club-deleted", { club: bdi(title) })
        : if_erased && rich("erase-club-unorganised", { club: bdi(title) }),
    );
    const effect = t("erase-effect");
    confirmThen(t("erase-question"), sentences(effect, ...fates), t("erase-for-good"), erase);
  };
  return (
    <>
      <p>{t("link-use")}</p>
      <p class="warning">{t("link-secret")}</p>
      {IS_LOCAL && <p class="warning">{t("link-local")}</p>}
      <div class="row">
        <LinkField url={link} label={t("identity-link")} onCopy={noteSaved} />
        <Button look="primary" icon="copy" onClick={async () => (await copyLink(link)) && noteSaved()}>
          {t("copy-link")}
        </Button>
      </div>
      <div class="row">
        <Button onClick={save}>{t("save-as-file")}</Button>
        {!showsCode && <Button onClick={() => setShowsCode(true)}>{t("show-qr")}</Button>}
      </div>
      {showsCode && <LinkCode link={link} />}
      <p class="faint">{rich("link-terminal", { command: <code>demonrace identity open</code> })}</p>
      <a href={IDENTITY_PAGE}>{t("open-saved-link")}</a>
      <div class="row">
        <Button onClick={askToReplace}>{t("replace-my-link")}</Button>
        <Button icon="download" onClick={downloadData}>
          {t("download-my-data")}
        </Button>
        <Button onClick={askToErase}>{t("erase-me")}</Button>
      </div>
      <Fault words={refusal} />
    </>
  );
}

function LinkCode({ link }: { link: string }) {
  const src = `data:image/svg+xml,${encodeURIComponent(renderSVG(link, { border: 4, pixelSize: 1 }))}`;
  return <img class="qr" src={src} alt={t("identity-qr")} tabIndex={-1} ref={useFocus<HTMLImageElement>()} />;
}
