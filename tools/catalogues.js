// Reads the Fluent catalogues, checks each against the English one, and fills its gaps from there.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse, Resource, serialize, Visitor } from "@fluent/syntax";

/** @import { Message, VariableReference } from "@fluent/syntax" */

class Placeholders extends Visitor {
  /** @type {Set<string>} */
  names = new Set();
  /** Those that only choose between forms, which a language with one form leaves out. @type {Set<string>} */
  shown = new Set();

  /** @param {VariableReference} reference */
  visitVariableReference(reference) {
    this.names.add(reference.id.name);
    this.shown.add(reference.id.name);
  }

  /** @param {import("@fluent/syntax").SelectExpression} choice */
  visitSelectExpression(choice) {
    if (choice.selector.type === "VariableReference") this.names.add(choice.selector.id.name);
    for (const variant of choice.variants) this.visit(variant);
  }
}

/** @param {Message} message */
function placeholders(message) {
  const found = new Placeholders();
  found.visit(message);
  return found;
}

/** @param {string} path */
function messagesIn(path) {
  /** @type {Map<string, Message>} */
  const messages = new Map();
  for (const entry of parse(readFileSync(path, "utf8"), { withSpans: false }).body) {
    if (entry.type === "Junk")
      throw new Error(`${path}: ${entry.annotations[0].message} in ${entry.content.trim()}`);
    if (entry.type !== "Message") continue;
    if (messages.has(entry.id.name)) throw new Error(`${path}: ${entry.id.name} comes twice.`);
    entry.comment = null;
    messages.set(entry.id.name, entry);
  }
  return messages;
}

/** @param {Message} message @param {Message | undefined} english */
function* faultsOf(message, english) {
  if (!english) return yield "is not in the English catalogue";
  const [own, wanted] = [placeholders(message), placeholders(english)];
  for (const name of own.names)
    if (!wanted.names.has(name)) yield `has $${name}, which the English line has not`;
  for (const name of wanted.shown) if (!own.shown.has(name)) yield `lacks $${name}`;
}

/** Gives the ids, and each language's whole catalogue as Fluent text. @param {string} folder */
export function readCatalogues(folder) {
  const english = messagesIn(join(folder, "en.ftl"));
  const files = readdirSync(folder).filter((file) => file.endsWith(".ftl"));
  const catalogues = files.sort().map((file) => {
    const own = messagesIn(join(folder, file));
    const faults = [...own].flatMap(([id, message]) =>
      [...faultsOf(message, english.get(id))].map((fault) => `${file}: ${id} ${fault}.`),
    );
    if (faults.length) throw new Error(faults.join("\n"));
    const text = serialize(new Resource([...new Map([...english, ...own]).values()]), {});
    return { language: file.slice(0, -".ftl".length), text };
  });
  return { ids: [...english.keys()], catalogues };
}
