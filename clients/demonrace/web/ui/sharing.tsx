// Passing on links, text and files.

import { IS_LOCAL, qrImage } from "./address.ts";
import { Button } from "./controls.tsx";
import { openDialog } from "./dialog.tsx";
import { notify } from "./notices.tsx";
import { rich, t } from "./text.ts";
import { isolated } from "./words.ts";

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
// Long enough for a browser to have begun the download.
const FILE_KEPT_MS = 60_000;

export const CAN_SHARE = "share" in navigator;

/** Only text is kept. */
type Line = string | false | null | undefined;

/** Closing the share sheet rejects, and needs no remark. */
export const share = (data: ShareData) => navigator.share(data).catch(() => {});

/** Where the browser allows no copying, it shows the text to be copied by hand. Says whether it could. */
export async function copy(text: string, done = t("copied")) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // Plain HTTP has no clipboard API.
    if (!copySelected(text)) {
      openDialog(t("copy-this"), () => (
        <textarea readOnly rows={10} data-focus aria-label={t("text-to-copy")} value={text} />
      ));
      return false;
    }
  }
  notify(done);
  return true;
}

export const copyLink = (url: string) => copy(url, t("link-copied"));

function copySelected(text: string) {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), {
    className: "unseen",
    readOnly: true,
    value: text,
  });
  // Nothing outside the topmost dialog can be selected.
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(field);
  field.focus({ preventScroll: true });
  field.select();
  const isCopied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return isCopied;
}

/** The list of downloads keeps a file's address, and a blob's says nothing of its content. */
export function download(name: string, type: string, parts: string[]) {
  const href = URL.createObjectURL(new Blob(parts, { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), FILE_KEPT_MS);
}

export function CopyButton({ label, lines }: { label: string; lines: () => Line[] }) {
  const text = () =>
    lines()
      .filter((line) => typeof line === "string")
      .join("\n");
  return (
    <Button look="copy-text" icon="copy" onClick={() => copy(text())}>
      {label}
    </Button>
  );
}

/**
 * A row of a table, such as `2. Ada: 12 points, 1 win`. The place comes first, so no name can begin a
 * spreadsheet's formula or a chat program's command.
 */
export function textRow(place: number, name: string, ...facts: Line[]) {
  return `${place}. ${inText(name)}: ${facts.filter(Boolean).join(", ")}`;
}

/** Someone's own words in text that others will paste, with marks only where they are needed. */
export const inText = (text: string) => (RIGHT_TO_LEFT.test(text) ? isolated(text) : text);

export function LinkField({ url, label, onCopy }: { url: string; label: string; onCopy?: () => void }) {
  return (
    <input
      readOnly
      autocomplete="off"
      value={url}
      aria-label={label}
      onCopy={onCopy}
      onFocus={(event) => event.currentTarget.select()}
    />
  );
}

/** @param title What the share sheet says of it. Without one, there is no button for that. */
export function LinkRow({ url, label, title }: { url: string; label: string; title?: string }) {
  return (
    <div class="row">
      <LinkField url={url} label={label} />
      <Button icon="copy" onClick={() => copyLink(url)}>
        {t("copy-link")}
      </Button>
      {CAN_SHARE && title && (
        <Button icon="share" onClick={() => share({ title, url })}>
          {t("share")}
        </Button>
      )}
    </div>
  );
}

export function LocalWarning() {
  const command = <code>demonrace serve --lan</code>;
  return IS_LOCAL && <p class="warning">{rich("local-link", { command })}</p>;
}

export function QrCode({ code }: { code: string }) {
  return <img class="qr" src={qrImage(code)} alt={t("invitation-qr")} />;
}

/** A drawn code has no vowels and is in capitals. A club's name is not. */
export function RoomCode({ code }: { code: string }) {
  const isDrawn = /^[^aeiou\W]{6}$/i.test(code);
  return (
    <p class={isDrawn ? "code" : "code named"}>
      <span class="unseen">{t("room-code")} </span>
      {isDrawn ? code.toUpperCase() : code.toLowerCase()}
    </p>
  );
}
