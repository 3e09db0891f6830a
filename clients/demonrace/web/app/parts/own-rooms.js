// The front page's ways back to the rooms that hold our seat, and its call to a race that is running.

/** @import { OpenRace, Preview } from "../../protocol.js" */

import { openRaceLink, ROOT, roomLink } from "../address.js";
import { fill, h, icon, isolated } from "../dom.js";
import { titleOf } from "../open/words.js";
import { recall } from "../saved.js";
import { checkRun, checkSeats, seats } from "../seats.js";

// A race can start without us while this page is open.
const CHECK_MS = 4000;

export function ownRooms() {
  const call = h("div", { class: "race-call", role: "status" });
  const links = h("nav", { class: "own-rooms", "aria-label": "Your rooms" });
  let shown = "";
  let timer = 0;
  let isOpen = true;

  /** @param {Preview[]} known @param {OpenRace} [run] One that we are playing. */
  const show = (known, run) => {
    const rooms = seats().map((code) => {
      const { title, racing = false } = known.find((room) => room.code === code) ?? {};
      return { href: roomLink(code), name: title ?? `room ${code}`, racing };
    });
    const running = run
      ? { href: openRaceLink(run.id), name: titleOf(run) }
      : rooms.find((room) => room.racing);
    if (JSON.stringify([rooms, running]) === shown) return;
    shown = JSON.stringify([rooms, running]);
    fill(links, ...rooms.map(wayBack));
    links.hidden = !rooms.length;
    fill(call, running && returnPrompt(running));
  };
  const check = async (isFirst = false) => {
    if (isFirst || (!document.hidden && (seats().length || recall("run")) && (await serverIsUp()))) {
      show(...(await Promise.all([checkSeats(), checkRun()])));
    }
    if (isOpen) timer = setTimeout(check, CHECK_MS);
  };
  show([]);
  check(true);
  return {
    call,
    links,
    destroy() {
      isOpen = false;
      clearTimeout(timer);
    },
  };
}

/** Firefox delays each socket that follows a failed one, so HTTP goes first. */
async function serverIsUp() {
  const answer = await fetch(`${ROOT}readyz`, { cache: "no-store" }).catch(() => undefined);
  return answer && answer.status < 500;
}

/** @param {{ href: string, name: string, racing: boolean }} room */
function wayBack({ href, name, racing }) {
  const label = h("span", {}, "Back to ", isolated(name));
  return h("a", { href }, label, racing && h("span", "chip good", "Racing"));
}

/** @param {{ href: string, name: string }} room */
function returnPrompt({ href, name }) {
  const words = h(
    "span",
    "who",
    h("b", {}, "Your race is running"),
    h("span", {}, "Return to ", isolated(name)),
  );
  return h("a", { class: "button primary", href }, icon("flag"), words, icon("next"));
}
