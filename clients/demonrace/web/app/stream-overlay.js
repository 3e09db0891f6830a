// The page at /overlay/CODE: a room's bars and match table on nothing, for a stream or another site's frame.
// It watches as a stranger and has no controls, so a site that frames it can do nothing in anyone's name.

/** @import { Refusal } from "../sdk.js" */
/** @import { View } from "./net/view.js" */
/** @import { Part } from "./room-controller.js" */

import { fill, h, write } from "./dom.js";
import { gameOf } from "./games.js";
import { progress } from "./match-words.js";
import { Session } from "./net/session.js";
import { bars } from "./parts/bars.js";
import { matchTable, teamTable } from "./parts/match-tables.js";
import { clockTime, count, explain } from "./words.js";

const TICK_MS = 250;
// Nobody is there to reload a stream's source.
const RETRY_MS = 15_000;
const PASSING = ["room_locked", "room_full", "server_full", "rate_limited"];
/** @type {Record<string, string>} */
const REFUSALS = {
  no_such_room: "There is no such room. Check the code in this overlay’s address.",
  wrong_password: "This room has a password. Put #password= and the password at the end of this address.",
  room_locked: "This room is locked. The overlay will appear once it is unlocked.",
  kicked: "This overlay was put out of the room.",
};

const main = h("main", "stream-overlay");
const status = h("p", { role: "status" });
const notice = h("section", {}, status);
const only = new URLSearchParams(location.search).get("only");

/** @param {string} text */
function say(text) {
  write(status, text);
  notice.hidden = !text;
}

/** @param {View} view @param {() => number} now @returns {Part} */
function racePanel(view, now) {
  const [title, clock] = [h("h2"), h("b", { role: "timer" })];
  const list = h("div", "standings");
  /** @type {Part | undefined} */
  let racers;
  let shown = "";
  return {
    element: h("section", { "aria-label": "Race" }, h("header", {}, title, clock), list),
    update() {
      const { phase, race, settings, starts_at } = view.room;
      if (shown !== `${race} ${settings.game}`) {
        shown = `${race} ${settings.game}`;
        racers = bars(view);
        fill(list, racers.element);
        // A club's title is often its name, which would let a viewer in.
        write(title, gameOf(settings.game).title);
      }
      racers?.update();
      const elapsed = now() - (starts_at ?? 0);
      if (phase === "racing") write(clock, clockTime(elapsed));
      else if (phase === "countdown") write(clock, `Starts in ${Math.max(1, Math.ceil(-elapsed / 1000))}`);
      else write(clock, view.racers.length ? "Finished" : `${count(view.contenders.length, "player")} here`);
    },
  };
}

/** @param {View} view @returns {Part} */
function matchPanel(view) {
  const element = h("section", { class: "match", "aria-label": "Match" });
  let shown = "";
  return {
    element,
    update() {
      const { match } = view.room;
      element.hidden = !match?.played;
      if (!match || shown === JSON.stringify(match)) return;
      shown = JSON.stringify(match);
      fill(
        element,
        h("header", {}, h("h2", {}, progress(match))),
        match.teams.length > 0 && h("div", "standings", teamTable(match, match.teams, view.teamMembers)),
        h("div", "standings", matchTable(match, match.table, "")),
      );
    },
  };
}

function watch() {
  const [, code = ""] = /.*\/overlay\/([^/]+)/.exec(location.pathname) ?? [];
  const password = decoded(/^#password=(.*)/.exec(location.hash)?.[1] ?? "") || null;
  /** @type {Part[] | undefined} */
  let parts;
  const update = () => {
    for (const part of parts ?? []) part.update();
  };
  const ticker = setInterval(update, TICK_MS);
  const session = new Session(
    { name: "Overlay", token: "", onlooker: false },
    { type: "join", code: decoded(code), watch: true, password },
    {
      welcomed() {},
      noticed() {},
      heard(view) {
        if (!parts) {
          const race = only === "match" ? [] : [racePanel(view, session.clock.now)];
          parts = only === "bars" ? race : [...race, matchPanel(view)];
          fill(main, notice, ...parts.map((part) => part.element));
        }
        update();
      },
      connected: (online) => say(online ? "" : "Reconnecting…"),
      /** @param {Refusal} reason */
      ended(reason) {
        clearInterval(ticker);
        fill(main, notice);
        say(REFUSALS[reason.code] ?? explain(reason));
        if (PASSING.includes(reason.code)) setTimeout(watch, RETRY_MS);
      },
    },
  );
}

/** @param {string} text */
function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

say("");
fill(main, notice);
document.body.append(main);
addEventListener("hashchange", () => location.reload());
watch();
