// The page on which a club is founded.

/** @import { Refusal } from "../net/connection.js" */
/** @import { Enter } from "../room-entry.js" */

import { clubLink, ROOT } from "../address.js";
import { form, h, write } from "../dom.js";
import { chosenGame } from "../games.js";
import { present } from "../page.js";
import { switchRow } from "../parts/setting-switch.js";
import { recall } from "../saved.js";
import { explain, isAboutTitle } from "../words.js";

const NAME_LENGTH = 32;

/** What was typed outlasts the page that asks for the operator's key. */
const draft = { person: "", title: "", name: "", listed: false };

/** @param {Enter} enter */
export function openFounding(enter) {
  const person = h("input", {
    id: "name",
    value: draft.person || recall("name"),
    autocomplete: "nickname",
    maxlength: 400,
  });
  const title = h("input", {
    id: "club-title",
    value: draft.title,
    placeholder: "Friday Night Demons",
    autocomplete: "off",
    maxlength: 400,
  });
  const name = h("input", {
    id: "club-name",
    value: draft.name,
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: "false",
    maxlength: 400,
  });
  const listed = h("input", { type: "checkbox", role: "switch", checked: draft.listed });
  const address = h("small", "club-address");
  const fault = h("p", { id: "fault", class: "fault", role: "alert" });

  const showAddress = () =>
    write(address, `${clubLink(nameFrom(name.value)).replace(/^\w+:\/\//, "")}${name.value ? "" : "…"}`);
  let suggested = nameFrom(title.value);
  title.addEventListener("input", () => {
    const isOwn = name.value !== suggested && name.value !== "";
    suggested = nameFrom(title.value);
    if (!isOwn) name.value = suggested;
    showAddress();
  });
  name.addEventListener("input", showAddress);
  showAddress();

  /** @param {HTMLInputElement} field @param {string} words */
  const complain = (field, words) => {
    for (const input of [person, title, name]) {
      input.setAttribute("aria-invalid", String(input === field));
      input.setAttribute("aria-describedby", input === field ? fault.id : "");
    }
    field.parentElement?.after(fault);
    write(fault, words);
    entry.classList.remove("busy");
    field.focus();
  };
  /** @param {Refusal} refusal */
  const refused = (refusal) => {
    const isOther = refusal.code === "bad_name" && refusal.reason !== "bad_club_name";
    complain(!isOther ? name : isAboutTitle(refusal) ? title : person, explain(refusal));
  };
  const found = () => {
    Object.assign(draft, {
      person: person.value.trim(),
      title: title.value.trim(),
      name: name.value.trim(),
      listed: listed.checked,
    });
    if (!draft.person) return complain(person, "Give a name first, so that others know who you are.");
    if (!draft.title) return complain(title, "Give the club a title.");
    if (!draft.name) return complain(name, "Choose a name for the link, in the letters a to z and digits.");
    write(fault, "");
    entry.classList.add("busy");
    const club = { name: draft.name, title: draft.title, public: draft.listed };
    return enter(draft.person, { type: "create", club, settings: { game: chosenGame() } }, { refused });
  };
  /** @param {string} label @param {HTMLInputElement} input @param {HTMLElement} [hint] */
  const field = (label, input, hint) => h("div", "field", h("label", { for: input.id }, label), input, hint);
  const entry = form(
    "panel entry",
    found,
    field("Your name", person),
    field("Club’s title", title),
    field("Name in its link", name, address),
    switchRow("List it publicly", "Anyone can find it on the front page.", listed),
    h("button", "button primary large", "Found the club"),
  );
  const element = h(
    "main",
    "notice secret founding",
    h("h1", "headline", "Found a club"),
    h(
      "p",
      {},
      "A club keeps its link, its races and a table for the season. You will be its first organiser.",
    ),
    entry,
    h("a", { href: ROOT }, "Front page"),
  );
  document.title = "Found a club · Demonrace";
  present({ element, focus: () => (person.value ? title : person).focus() });
}

/** As near to a text as a club's name can be. @param {string} text */
function nameFrom(text) {
  const words =
    text
      .normalize("NFKD")
      .toLowerCase()
      .replace(/[\p{M}'’]/gu, "")
      .match(/[a-z0-9]+/g) ?? [];
  return words.join("-").slice(0, NAME_LENGTH).replace(/-$/, "");
}
