// Writes and reads identity links. `protocol/identity_links.py` does the same, and docs/playing.md has the format.

export type Identity = { token: string; name: string };

import { IDENTITY_MARK, IDENTITY_PAGE } from "../ui/address.ts";
import { t } from "../ui/text.ts";

const TOKEN_DIGITS = 48;
const CHECK_DIGITS = 8;
const LONGEST = 4000;

export function identityLink({ token, name }: Identity) {
  const body = token + [...new TextEncoder().encode(name)].map((byte) => hex(byte, 2)).join("");
  return `${IDENTITY_PAGE}#${body}${checkValue(body)}`;
}

/** The identity in a link, whatever a sentence or a mail has done around it, or else why there is none. */
export function identityIn(text: string) {
  const [before = "", after] = text.slice(0, LONGEST).split(IDENTITY_MARK);
  if (after === undefined) return t("link-not-whole");
  // A token must never be sent to a server other than its own.
  const site = /(?:https?:\/\/)([^\s]+)$/i.exec(before)?.[1] ?? before.split(/\s/).at(-1);
  if (`${site}/identity`.toLowerCase() !== IDENTITY_PAGE.replace(/^\w+:\/\//, "").toLowerCase()) {
    return t("link-elsewhere");
  }
  let digits = "";
  for (const piece of (/^[\da-f\s]*/i.exec(after)?.[0] ?? "").toLowerCase().split(/\s+/)) {
    digits += piece;
    const body = digits.slice(0, -CHECK_DIGITS);
    if (body.length >= TOKEN_DIGITS && digits.endsWith(checkValue(body))) return identityOf(body);
  }
  return t("link-damaged");
}

function identityOf(body: string): Identity {
  const bytes = (body.slice(TOKEN_DIGITS).match(/../g) ?? []).map((pair) => Number.parseInt(pair, 16));
  return { token: body.slice(0, TOKEN_DIGITS), name: new TextDecoder().decode(new Uint8Array(bytes)) };
}

/** The CRC-32. A page on plain HTTP has none of the browser's own digests. */
function checkValue(digits: string) {
  let crc = ~0;
  for (const digit of digits) {
    crc ^= digit.charCodeAt(0);
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return hex(~crc >>> 0, CHECK_DIGITS);
}

function hex(number: number, width: number) {
  return number.toString(16).padStart(width, "0");
}
