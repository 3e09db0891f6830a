// A club's members, online or not, and what an organiser can do about each.

/** @import { AnyRequest, ClubMember } from "../../protocol.js" */
/** @import { Child } from "../dom.js" */
/** @import { RoomController } from "../room-controller.js" */

import { button, fill, form, h, iconButton, isolated, write } from "../dom.js";
import { avatar } from "../parts/avatar.js";
import { closeDialogs, confirmThen, openDialog } from "../parts/dialog.js";
import { dayOf } from "../parts/listings.js";
import { count } from "../words.js";
import { faultLine } from "./requests.js";

const SEARCH_FROM = 10;

/** @typedef {(request: AnyRequest, ...done: Child[]) => unknown} Act Asks, and on success says what was done. */

/** @param {RoomController} roomController */
export function openMembers({ view, ask }) {
  const fault = faultLine(ask);
  const status = h("p", { class: "done", role: "status" });
  const search = h("input", {
    type: "search",
    "aria-label": "Find a member",
    placeholder: "Find a member",
    hidden: true,
  });
  const [tally, list] = [h("h3"), h("ul", { class: "roster members", "aria-label": "Members" })];
  const removed = h("ul", { class: "roster members", "aria-label": "Removed members" });
  const removedPart = h("div", { class: "stack", hidden: true }, h("h3", {}, "Removed"), removed);
  /** @type {ClubMember[]} */
  let members = [];

  /** @type {Act} */
  const act = async (request, ...done) => {
    fill(status);
    if (!(await fault.attempt(request))) return;
    if (!view.isOrganiser) return closeDialogs();
    fill(status, ...done);
    await load();
  };
  const show = () => {
    const rows = members
      .filter(({ name }) => folded(name).includes(folded(search.value)))
      .map((member) => {
        const isMe = member.player === view.person;
        const notes = [isMe && "you", member.organiser && "organiser", lastSeen(member)];
        const manage = () => openChoices(member, isMe, members, act);
        return row(member, notes, iconButton("more", `Manage ${member.name}`, manage));
      });
    fill(list, ...rows);
  };
  const load = async () => {
    /** @type {Map<string, ClubMember>} */
    const found = new Map();
    for (let offset = 0, total = 1; offset < total; ) {
      const page = await fault.attempt({ type: "members", offset });
      if (page?.type !== "members") return;
      for (const member of page.members) found.set(member.player, member);
      offset += page.members.length;
      total = page.members.length && page.total;
    }
    members = [...found.values()].sort((a, b) => a.name.localeCompare(b.name) || a.seen_at - b.seen_at);
    write(tally, count(members.length, "member"));
    search.hidden = members.length < SEARCH_FROM && !search.value;
    show();
    const people = await fault.attempt({ type: "people" });
    if (people?.type !== "people") return;
    const rows = people.removed.map((person) => {
      const readmit = () =>
        act({ type: "readmit", player: person.player }, isolated(person.name), " can join again.");
      const control = button("", readmit, "Readmit");
      control.setAttribute("aria-label", `Readmit ${person.name}`);
      return row(person, [], control);
    });
    fill(removed, ...rows);
    removedPart.hidden = !rows.length;
  };
  search.addEventListener("input", show);
  openDialog("Members", search, tally, list, removedPart, h("div", "outcome", fault.element, status));
  load();
}

/** @param {{ player: string, name: string }} who @param {(string | false)[]} notes @param {HTMLElement} control */
function row(who, notes, control) {
  const note = h("small", {}, notes.filter(Boolean).join(" · "));
  return h("li", {}, avatar(who), h("span", "who", isolated(who.name), note), control);
}

/** A name with no capitals, accents or number, so that `Zoë (2)` is like `zoe`. @param {string} name */
function folded(name) {
  return name
    .normalize("NFKD")
    .replace(/\p{M}| \(\d+\)$/gu, "")
    .trim()
    .toLowerCase();
}

/** With the time, which tells two of one name apart. @param {ClubMember} member */
function lastSeen({ online, seen_at }) {
  const time = new Date(seen_at).toLocaleTimeString("en-GB", { hour: "2-digit", minute: "2-digit" });
  return online ? "here now" : `last came ${dayOf(seen_at)}, ${time}`;
}

/** @param {string} name @param {() => unknown} appoint */
export function confirmOrganiser(name, appoint) {
  const words = " will be able to do all that you can, which includes unmaking you.";
  confirmThen("Make an organiser?", [isolated(name), words], "Make organiser", appoint);
}

/** @param {ClubMember} member @param {boolean} isMe @param {ClubMember[]} members @param {Act} act */
function openChoices(member, isMe, members, act) {
  const { player, organiser } = member;
  const name = () => isolated(member.name);
  const appoint = () =>
    confirmOrganiser(member.name, () => act({ type: "appoint", player }, name(), " is an organiser."));
  const unmake = () =>
    act({ type: "appoint", player, organiser: false }, name(), " is no longer an organiser.");
  const stepDown = () =>
    confirmThen("Step down?", ["Only another organiser can make you one again."], "Step down", unmake);
  const remove = () =>
    confirmThen(
      "Remove from the club?",
      [
        name(),
        " cannot join until an organiser readmits them. Their results stay. In another browser they would count as someone new, whom only a lock or a password keeps out.",
      ],
      "Remove",
      () => act({ type: "kick", player }, name(), " is removed."),
    );
  const others = members.filter((other) => other !== member);
  /** @param {string} label @param {() => unknown} step */
  const choice = (label, step) => {
    const choose = () => {
      dialog.close();
      step();
    };
    return button("", choose, label);
  };
  const dialog = openDialog(
    member.name,
    !organiser
      ? choice("Make organiser", appoint)
      : isMe
        ? choice("Step down as organiser", stepDown)
        : choice("Unmake organiser", unmake),
    !isMe && choice("Merge with another player", () => chooseMerge(member, others, act)),
    !organiser && choice("Remove", remove),
  );
}

/** @param {ClubMember} member @param {ClubMember[]} others @param {Act} act */
function chooseMerge(member, others, act) {
  const alike = others.filter((other) => folded(other.name) === folded(member.name));
  const offered = [...new Set([...alike, ...others])];
  /** @param {ClubMember} who */
  const described = (who) => `\u2068${who.name}\u2069 (${lastSeen(who)})`;
  const select = h(
    "select",
    { id: "merge-with" },
    h("option", {}, "Choose a member"),
    ...offered.map((other) => h("option", {}, described(other))),
  );
  select.selectedIndex = alike.length ? 1 : 0;
  const next = () => {
    const other = offered[select.selectedIndex - 1];
    if (!other) {
      select.focus();
      return;
    }
    // Whichever was chosen first, the identity to keep is the one in use.
    const isNewer = other.online === member.online ? other.seen_at >= member.seen_at : other.online;
    const [lost, kept] = isNewer ? [member, other] : [other, member];
    dialog.close();
    confirmThen(
      "Merge these players?",
      [
        "Every race of ",
        h("b", {}, described(lost)),
        " will count for ",
        h("b", {}, described(kept)),
        ", in all seasons. This cannot be undone.",
      ],
      "Merge",
      () =>
        act(
          { type: "merge", player: lost.player, into: kept.player },
          isolated(kept.name),
          " now has the races of both.",
        ),
    );
  };
  const dialog = openDialog(
    "Merge two players",
    h(
      "p",
      {},
      "A member who has lost their identity comes back as someone new. Merging gives their old results to the player who came last.",
    ),
    form(
      "stack",
      next,
      h("div", "field", h("label", { for: select.id }, described(member), " is the same person as"), select),
      h("button", "button primary", "Continue"),
    ),
  );
}
