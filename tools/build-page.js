// Builds the browser client into web/static/built, where each file is named by its content. With --check it
// writes nothing, and fails if a file is out of date.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { buildSync } from "esbuild";
import { readCatalogues } from "./catalogues.js";

const WEB = "clients/demonrace/web";
const BUILT = `${WEB}/static/built`;

/** What the build should leave, by path. @type {Map<string, string>} */
const outputs = new Map();

/** @param {string} text */
const digest = (text) => createHash("sha256").update(text).digest("hex").slice(0, 12);

/** @param {string} stem @param {string} suffix @param {string} text */
function emit(stem, suffix, text) {
  const name = `${stem}-${digest(text)}.${suffix}`;
  outputs.set(`${BUILT}/${name}`, text);
  return name;
}

/** @param {string} entry @param {Record<string, unknown>} [constants] */
function bundle(entry, constants = {}) {
  return buildSync({
    entryPoints: [`${WEB}/${entry}`],
    bundle: true,
    charset: "utf8",
    define: Object.fromEntries(
      Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
    ),
    external: ["*.svg", "./main-*"],
    format: "esm",
    minify: true,
    target: ["chrome102", "firefox102", "safari15.4"],
    write: false,
  }).outputFiles[0].text;
}

/** What the page knows of a language before it has the catalogue. @param {{ language: string, text: string }} catalogue */
function listing({ language, text }) {
  const messages = new FluentBundle(language);
  messages.addResource(new FluentResource(text));
  const [name, ...failed] = ["language-name", "did-not-load", "did-not-load-why"].map(
    (id) => messages.getMessage(id)?.value,
  );
  return [language, { file: emit(language, "ftl", text), name, failed }];
}

function build() {
  const { ids, catalogues } = readCatalogues(`${WEB}/locales`);
  const union = ids.map((id) => `\n  | "${id}"`).join("");
  outputs.set(
    `${WEB}/locales/ids.d.ts`,
    `// Made from en.ftl by scripts/generate.\n\nexport type MessageId =${union};\n`,
  );

  const CATALOGUES = Object.fromEntries(catalogues.map(listing));
  const styles = emit("styles", "css", bundle("styles.css"));
  const main = emit("main", "js", bundle("main.tsx", { CATALOGUES }));
  const start = emit("start", "js", bundle("start.ts", { CATALOGUES, MAIN: `./${main}` }));
  const version = digest(styles + start);
  outputs.set(`${BUILT}/version.json`, JSON.stringify(version));
  const tags = [
    `<script type="module" src="./static/built/${start}" data-version="${version}"></script>`,
    `<link rel="modulepreload" href="./static/built/${main}">`,
    `<link rel="stylesheet" href="./static/built/${styles}">`,
  ];
  for (const page of ["index.html", "overlay.html"]) {
    outputs.set(
      `${BUILT}/${page}`,
      readFileSync(`${WEB}/${page}`, "utf8").replace("<!-- files -->", tags.join("\n    ")),
    );
  }
}

try {
  build();
} catch (fault) {
  console.error(fault instanceof Error ? fault.message : fault);
  process.exit(1);
}
mkdirSync(BUILT, { recursive: true });
const stale = [...outputs].filter(([path, text]) => !existsSync(path) || readFileSync(path, "utf8") !== text);
const spare = readdirSync(BUILT).filter((name) => !outputs.has(`${BUILT}/${name}`));
if (!process.argv.includes("--check")) {
  for (const name of spare) rmSync(`${BUILT}/${name}`);
  for (const [path, text] of stale) writeFileSync(path, text);
  if (stale.length) console.log(`Wrote ${BUILT}.`);
} else if (stale.length || spare.length) {
  console.log(`${BUILT} is out of date. Run scripts/generate.`);
  process.exit(1);
}
