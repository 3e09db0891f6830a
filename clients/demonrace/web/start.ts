// The first script. It fetches the reader's catalogue while the page's code is still on its way.

import { chosenLanguage, LANGUAGES } from "./ui/languages.ts";

/** The build gives these. */
declare const MAIN: string;

const RETRY_MS = 2000;

async function fetched(file: string) {
  const answer = await fetch(new URL(file, import.meta.url));
  if (!answer.ok) throw new Error(`${file} did not load.`);
  return answer.text();
}

/** A browser does not ask twice for a module that failed, so the only cure is to load the page again. */
async function reloadOnceServed() {
  for (;;) {
    await new Promise((wake) => setTimeout(wake, RETRY_MS));
    if (await fetched("version.json").catch(() => "")) return location.reload();
  }
}

const language = chosenLanguage();
const loaded = await Promise.all([import(MAIN), fetched(LANGUAGES[language].file)]).catch(() => undefined);
if (loaded && getComputedStyle(document.documentElement).getPropertyValue("--page")) {
  (loaded[0] as typeof import("./main.tsx")).start(language, loaded[1]);
} else {
  const [heading, why] = LANGUAGES[language].failed;
  const saying = (tag: string, textContent: string) =>
    Object.assign(document.createElement(tag), { textContent });
  document.querySelector("main")?.append(saying("h1", heading), saying("p", why));
  reloadOnceServed();
}
