// Every word that the page shows comes from the reader's Fluent catalogue, through this file.

import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import { type ComponentChild, isValidElement, type VNode } from "preact";
import type { MessageId } from "../locales/ids.js";

export type { MessageId };

type Values = Record<string, FluentVariable>;

// The server lets no control character into anyone's text.
const MARK = "\u0001";

let bundle = new FluentBundle("en");
/** For numbers, dates and lists. */
export let locale = "en-GB";

export function setCatalogue(language: string, source: string) {
  locale = language === "en" ? "en-GB" : language;
  bundle = new FluentBundle(locale, { useIsolating: false });
  bundle.addResource(new FluentResource(source));
  document.documentElement.lang = locale;
}

/** For an id that is made from what the server says, which may be newer than this page. */
export function optional(id: string, values?: Values) {
  const pattern = bundle.getMessage(id)?.value;
  return pattern ? bundle.formatPattern(pattern, values) : undefined;
}

export function t(id: MessageId, values?: Values) {
  return optional(id, values) ?? id;
}

/** Like `t`, but a value may be an element or a list of them, which takes its place in the sentence. */
export function rich(id: MessageId, values: Record<string, FluentVariable | VNode | ComponentChild[]>) {
  const marked = Object.entries(values).map(([name, value]) => [
    name,
    isValidElement(value) || Array.isArray(value) ? MARK + name + MARK : value,
  ]);
  const pieces = t(id, Object.fromEntries(marked)).split(MARK);
  return pieces.map((piece, index): ComponentChild => (index % 2 ? values[piece] : piece));
}

/** Such as "Ada, Bo and Cy". */
export function listOf<Item>(items: Item[], type: "conjunction" | "disjunction" = "conjunction") {
  const parts = new Intl.ListFormat(locale, { type }).formatToParts(items.map((_, index) => String(index)));
  return parts.map(({ type, value }) => (type === "element" ? items[Number(value)] : value));
}
