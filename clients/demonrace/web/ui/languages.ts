// The languages that the page has a catalogue for, and the reader's choice among them.

import { recall } from "./saved.ts";

/** The build gives each catalogue's file, and the few lines that are needed without it. */
declare const CATALOGUES: Record<string, { file: string; name: string; failed: string[] }>;

export const LANGUAGES = CATALOGUES;

export function chosenLanguage() {
  const wanted = [recall("language"), ...navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]])];
  return wanted.find((language) => Object.hasOwn(LANGUAGES, language)) ?? "en";
}
