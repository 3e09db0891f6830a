// Writes and reads identity links. `protocol/identity_links.py` does the same, and docs/playing.md has the format.

/** @typedef {{ token: string, name: string }} Identity */

import { IDENTITY_MARK, IDENTITY_PAGE } from "../address.js";

const TOKEN_DIGITS = 48;
const CHECK_DIGITS = 8;
const LONGEST = 4000;

/** @param {Identity} identity */
export function identityLink({ token, name }) {
  const body = token + [...new TextEncoder().encode(name)].map((byte) => hex(byte, 2)).join("");
  return `${IDENTITY_PAGE}#${body}${checkValue(body)}`;
}

/** The identity in a link, whatever a sentence or a mail has done around it, or else why there is none. @param {string} text */
export function identityIn(text) {
  const [before = "", after] = text.slice(0, LONGEST).split(IDENTITY_MARK);
  if (after === undefined) return "That is not a whole identity link. Copy all of it, and try again.";
  // A token must never be sent to a server other than its own.
  const site = /(?:https?:\/\/)([^\s]+)$/i.exec(before)?.[1] ?? before.split(/\s/).at(-1);
  if (`${site}/identity`.toLowerCase() !== IDENTITY_PAGE.replace(/^\w+:\/\//, "").toLowerCase()) {
    return "That link is for another server. Open it there.";
  }
  let digits = "";
  for (const piece of (/^[\da-f\s]*/i.exec(after)?.[0] ?? "").toLowerCase().split(/\s+/)) {
    digits += piece;
    const body = digits.slice(0, -CHECK_DIGITS);
    if (body.length >= TOKEN_DIGITS && digits.endsWith(checkValue(body))) return identityOf(body);
  }
  return "That identity link is damaged: part of it is missing or mistyped. Copy all of it, and try again.";
}

/** @param {string} body @returns {Identity} */
function identityOf(body) {
  const bytes = (body.slice(TOKEN_DIGITS).match(/../g) ?? []).map((pair) => Number.parseInt(pair, 16));
  return { token: body.slice(0, TOKEN_DIGITS), name: new TextDecoder().decode(new Uint8Array(bytes)) };
}

/** The CRC-32. A page on plain HTTP has none of the browser's own digests. @param {string} digits */
function checkValue(digits) {
  let crc = ~0;
  for (const digit of digits) {
    crc ^= digit.charCodeAt(0);
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return hex(~crc >>> 0, CHECK_DIGITS);
}

/** @param {number} number @param {number} width */
function hex(number, width) {
  return number.toString(16).padStart(width, "0");
}
