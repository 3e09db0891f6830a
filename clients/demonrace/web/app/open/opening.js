// The page on which an open race is opened.

import { clubLink, openRaceLink, ROOT } from "../address.js";
import { form, h, write } from "../dom.js";
import { chosenGame, GAMES } from "../games.js";
import { Refusal, visit } from "../net/connection.js";
import { present } from "../page.js";
import { choices } from "../parts/choices.js";
import { recall, remember } from "../saved.js";
import { explain, isAboutTitle } from "../words.js";
import { closingChoice } from "./closing-choice.js";

/** @param {string} club Whose members it is for, if any. @param {string} [offered] A game. */
export function openOpening(club, offered = "") {
  let game = offered in GAMES ? offered : chosenGame();
  const person = h("input", { id: "name", value: recall("name"), autocomplete: "nickname", maxlength: 400 });
  const title = h("input", {
    id: "race-title",
    placeholder: "Weekend race",
    autocomplete: "off",
    maxlength: 400,
  });
  const key = h("input", { id: "secret", type: "password", autocomplete: "off", maxlength: 1000 });
  const closing = closingChoice();
  const fault = h("p", { id: "fault", class: "fault", role: "alert" });
  const submit = h("button", "button primary large", "Open the race");
  /** @param {string} label @param {HTMLInputElement} input */
  const field = (label, input) => h("div", "field", h("label", { for: input.id }, label), input);
  const keyField = field("Server’s key", key);
  keyField.hidden = true;

  /** @param {string} words @param {HTMLInputElement} [input] The one at fault, if any is. */
  function complain(words, input) {
    for (const each of [person, title, key, closing.input]) {
      each.setAttribute("aria-invalid", String(each === input));
      each.setAttribute("aria-describedby", each === input ? fault.id : "");
    }
    if (input) input.parentElement?.after(fault);
    else submit.before(fault);
    write(fault, words);
    input?.focus();
  }

  /** @param {Refusal} reason */
  function refused(reason) {
    if (reason.code === "wrong_key") {
      keyField.hidden = false;
      complain(
        key.value ? "That is not this server’s key." : "This takes a key. Ask whoever runs this server.",
        key,
      );
    } else if (reason.code === "bad_name") {
      complain(explain(reason), isAboutTitle(reason) ? title : person);
    } else complain(explain(reason));
  }

  async function open() {
    if (entry.classList.contains("busy")) return;
    const [name, closes_in_s] = [person.value.trim(), closing.seconds()];
    if (!name) return complain("Give a name first, so that others know who you are.", person);
    if (!closes_in_s) return complain("Choose a time within the next 14 days.", closing.input);
    write(fault, "");
    entry.classList.add("busy");
    const request = {
      closes_in_s,
      game,
      title: title.value.trim() || null,
      club: club || null,
      key: key.value || null,
    };
    const {
      welcome,
      answers: [race],
    } = await visit(recall("token"), [{ type: "open_race", ...request }], name);
    entry.classList.remove("busy");
    if (welcome) {
      remember("name", welcome.name);
      remember("token", welcome.token);
    }
    if (race instanceof Refusal) refused(race);
    // Back must not lead to a form that would open a second.
    else if (race?.type === "open_race") location.replace(openRaceLink(race.id));
  }

  const games = choices(
    "Game",
    Object.entries(GAMES).map(([id, { title }]) => [id, title]),
    game,
    (id) => {
      game = id;
    },
  );
  const entry = form(
    "panel entry",
    open,
    field("Your name", person),
    field("Title, if you like", title),
    games,
    closing.element,
    keyField,
    submit,
  );
  const heading = h("h1", { class: "headline", tabindex: -1 }, "Open a race");
  const words = club
    ? "Each member plays the same deal once, whenever they like, until it closes. It counts as one race of the season."
    : "Send one link. Everyone plays the same deal once, whenever they like, until it closes.";
  const back = h("a", { href: club ? clubLink(club) : ROOT }, club ? "Club’s page" : "Front page");
  document.title = "Open a race · Demonrace";
  present({
    element: h("main", "notice secret founding", heading, h("p", {}, words), entry, back),
    focus: () => heading.focus(),
  });
}
