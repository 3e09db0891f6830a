// The front page, and the shorter one for someone who came by an invitation.

/** @import { Refusal } from "../net/connection.js" */
/** @import { Create, Join } from "../../protocol.js" */

import { roomLink } from "../address.js";
import { button, form, h, write } from "../dom.js";
import { GAMES, gameOf } from "../games.js";
import { choices } from "../parts/choices.js";
import { masthead, wordmark } from "../parts/masthead.js";
import { recall, remember } from "../saved.js";

/** @typedef {(name: string, entry: Create | Join, options: { alone: boolean, refused: (reason: Refusal) => void }) => void} Enter */

/** @param {Enter} enter @param {string} invitedTo A room's code, or nothing on the front page. */
export function homeScreen(enter, invitedTo) {
  let game = recall("game") in GAMES ? recall("game") : "demon-fan";
  const name = h("input", { id: "name", value: recall("name"), autocomplete: "nickname", maxlength: 400 });
  const code = h("input", {
    id: "code",
    "aria-label": "Room code",
    placeholder: "Room code",
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    maxlength: 400,
  });
  const fault = h("p", { id: "fault", class: "fault", role: "alert" });
  const pitch = h("p", "pitch", gameOf(game).pitch);
  const card = h("div", "panel entry");

  /** @param {HTMLInputElement} field @param {string} words */
  const complain = (field, words) => {
    for (const input of [name, code]) {
      input.setAttribute("aria-invalid", String(input === field));
      input.setAttribute("aria-describedby", input === field ? fault.id : "");
    }
    field.parentElement?.after(fault);
    write(fault, words);
    card.classList.remove("busy");
    field.focus();
    fault.scrollIntoView({ block: "nearest" });
  };
  /** @param {Refusal} reason */
  const refused = (reason) => {
    const words =
      reason.code === "no_such_room" ? "No room has that code. Check it and try again." : reason.message;
    complain(reason.code === "no_such_room" ? code : name, words);
  };
  /** @param {Create | Join} entry */
  const go = (entry, alone = false) => {
    if (!name.value.trim()) return complain(name, "Give a name first, so that others know who you are.");
    if (entry.type === "join" && !entry.code)
      return complain(code, "Type the room’s code, or paste its link.");
    write(fault, "");
    card.classList.add("busy");
    return enter(name.value.trim(), entry, { alone, refused });
  };
  const create = (alone = false) => go({ type: "create", settings: { game } }, alone);
  const join = () => go({ type: "join", code: invitedTo || code.value.trim() });
  /** @param {string} id */
  const pick = (id) => {
    game = id;
    write(pitch, gameOf(id).pitch);
    remember("game", id);
  };

  const nameField = h("div", "field", h("label", { for: name.id }, "Your name"), name);
  if (invitedTo) {
    card.append(
      h(
        "div",
        "invited",
        h("h2", "eyebrow", "You’re invited to room"),
        h("p", "code", invitedTo.toUpperCase()),
      ),
      form("stack", join, nameField, h("button", "button primary large", "Join the race")),
      h("a", { href: roomLink(invitedTo, "watch") }, "Just watch"),
    );
  } else {
    const games = choices(
      "Game",
      Object.entries(GAMES).map(([id, { title }]) => [id, title]),
      game,
      pick,
    );
    games.append(pitch);
    const actions = [
      h("button", "button primary large", "Create a room"),
      button("large", () => create(true), "Play alone"),
    ];
    card.append(
      form("stack", create, nameField, games, h("div", "row", ...actions)),
      form("stack by-code", join, h("div", "row", code, h("button", "button", "Join"))),
    );
    const last = recall("room");
    if (last) card.append(h("a", { href: roomLink(last) }, `Back to room ${last}`));
  }
  return {
    element: h(
      "div",
      "home",
      masthead(null, () => game),
      h("main", {}, hero(), card),
    ),
    focus: () => name.value || name.focus(),
  };
}

function hero() {
  const faces = ["T♣", "J♦", "Q♠", "K♥", "A♠"].map(([rank = "", suit]) =>
    h("i", { "data-rank": rank.replace("T", "10"), "data-suit": `${suit}\ufe0e` }),
  );
  const fan = h("div", { class: "hero-fan", "aria-hidden": "true" }, ...faces);
  return h("div", "hero", fan, wordmark("h1"), h("p", {}, "Same deal. First to clear it wins."));
}
