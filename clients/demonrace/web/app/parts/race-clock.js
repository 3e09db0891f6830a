// The countdown and the race clock, both on the server's time.

/** @import { View } from "../net/view.js" */
/** @import { Part, RoomController } from "../room-controller.js" */

import { fill, h, write } from "../dom.js";
import { gameOf } from "../games.js";
import { sittingOut, stakes } from "../match-words.js";
import { clockTime, count } from "../words.js";
import { announce } from "./notices.js";
import { sound } from "./sounds.js";

const WARNING_MS = 120_000;

/** @param {RoomController} roomController @returns {Part} */
export function raceClock({ view, session }) {
  const elapsed = h("b", { role: "timer", "aria-label": "Race clock" }, "0:00");
  const left = h("span", "time-left");
  return {
    element: h("div", "clock", elapsed, left),
    update() {
      const { phase, starts_at, ends_at } = view.room;
      if (phase !== "racing" || !starts_at || !ends_at) return;
      const now = Math.min(session.clock.now(), ends_at);
      const isClosing = ends_at - now < WARNING_MS || view.people.some((player) => player.status === "won");
      write(elapsed, clockTime(now - starts_at));
      write(left, isClosing ? `${clockTime(ends_at - now + 999)} left` : "");
    },
  };
}

/** It counts to the start, and then through our handicap. @param {RoomController} roomController @returns {Part} */
export function countdown({ view, session }) {
  const { title, hint } = gameOf(view.room.settings.game);
  const number = h("div", { class: "countdown-number", role: "timer", "aria-label": "Countdown" });
  const [heading, words, note] = [h("h2"), h("p"), h("p", "countdown-note")];
  const element = h("div", "countdown", number, h("div", {}, heading, words, note));
  return {
    element,
    update() {
      const { awaitsCards, room } = view;
      element.hidden = room.phase !== "countdown" && !awaitsCards;
      if (element.hidden) return;
      write(heading, awaitsCards ? "Your handicap" : title);
      write(words, awaitsCards ? "The race has begun. Your cards come when this runs out." : hint);
      write(note, awaitsCards ? "" : startNote(view));
      const seconds = awaitsCards
        ? view.waitOf(view.me)
        : Math.ceil(((room.starts_at ?? 0) - session.clock.now()) / 1000);
      number.classList.toggle("long", seconds > 99);
      const text = seconds > 0 ? String(seconds) : "Go";
      // A new element plays the animation again.
      if (number.textContent !== text) fill(number, h("span", {}, text));
    },
  };
}

/** What is special about the race that is about to start. @param {View} view */
function startNote(view) {
  const { me, runningMatch } = view;
  if (view.sitsOut(view.player)) return sittingOut(view);
  if (view.room.open_race && view.room.players.length > 1)
    return "The other bars replay earlier runs of this deal.";
  if (me?.handicap_s)
    return `You have a handicap: your cards come ${count(me.handicap_s, "second")} after the start.`;
  return runningMatch ? stakes(runningMatch, view) : "";
}

/** Says that the race is about to end for want of moves or of racers. @param {RoomController} roomController @returns {Part} */
export function idleWarning({ view, session }) {
  const element = h("p", { class: "idle-warning", hidden: true });
  return {
    element,
    update() {
      const { phase, idle_ends_at, offline_ends_at } = view.room;
      const ends = [idle_ends_at, offline_ends_at].flatMap((at) => (at && phase === "racing" ? [at] : []));
      const due = ends.length > 0 && Math.min(...ends);
      const isNew = element.hidden;
      element.hidden = !due;
      if (!due) return;
      const left = clockTime(due - session.clock.now() + 999);
      const words = view.isRacing
        ? `Others are waiting. Make a move, or the race ends in ${left}.`
        : due === offline_ends_at
          ? `All who are still racing are offline. The race ends in ${left} unless one comes back.`
          : `Nobody is moving, so the race ends in ${left}.`;
      write(element, words);
      if (isNew) announce(words);
      if (isNew && view.isRacing) sound("call");
    },
  };
}

/** When a club's next race begins, or nothing if none is due. @param {RoomController} roomController */
export function nextRace({ view, session }) {
  const due = view.room.next_race_at;
  return due ? `Next race in ${clockTime(due - session.clock.now() + 999)}` : "";
}
