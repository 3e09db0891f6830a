// What someone sees while a race goes on without them.

/** @import { View } from "../net/view.js" */
/** @import { Part, RoomController } from "../room-controller.js" */

import { h, offerFocus, write } from "../dom.js";
import { sittingOut } from "../match-words.js";
import { count, finishTime, ordinal } from "../words.js";
import { bars } from "./bars.js";
import { resultsButton } from "./last-results.js";

/** @param {RoomController} roomController @param {(player: string) => void} follow @returns {Part} */
export function waitingView(roomController, follow) {
  const { view } = roomController;
  const title = h("h2", { class: "headline", tabindex: -1 });
  const detail = h("p");
  const advice = h("p", "faint");
  const racers = bars(view, follow);
  const results = resultsButton(roomController);
  const element = h(
    "div",
    "waiting-view",
    h("div", "panel", h("div", {}, title, detail, advice, results.element), racers.element),
  );
  return {
    element,
    update() {
      const wasHidden = element.hidden;
      element.hidden = view.room.phase === "countdown" || view.isRacing || Boolean(view.followed);
      if (element.hidden) return;
      const [headline, words] = verdict(view);
      const isOver = view.room.phase === "lobby";
      const closed = view.longestWait
        ? "Nobody can watch a board until the handicaps have run out."
        : "Boards are open only to those who finish or get stuck.";
      write(title, headline);
      write(detail, words);
      write(
        advice,
        view.room.open_race
          ? "Your run is over."
          : isOver
            ? "The race is over."
            : view.mayFollow
              ? "Pick a racer to watch their board."
              : closed,
      );
      element.dataset.status = view.me?.status ?? "";
      racers.update();
      results.update();
      results.element.hidden ||= isOver;
      if (wasHidden) offerFocus(title);
    },
  };
}

/** @param {View} view @returns {[string, string]} */
function verdict(view) {
  const { me, room, people } = view;
  if (!me) return [`Race ${room.race}`, "You are a spectator."];
  const banked = `You banked ${count(me.score, "card")}.`;
  switch (me.status) {
    case "waiting":
      if (view.sitsOut(me.player)) return ["You sit this one out", sittingOut(view)];
      if (view.runningMatch?.format === "knockout" && !view.runningMatch.played)
        return ["You sit this one out", "The knockout began without you."];
      return ["You’re in the next race", "This one began without you."];
    case "won":
      return [
        me.place && people.length > 1 ? `You finished ${ordinal(me.place)}!` : "You finished!",
        `Cleared in ${finishTime(me.time_ms)} with ${count(me.moves, "move")}.`,
      ];
    case "stuck":
      return ["You’re stuck", `No move left can bank or turn up a card. ${banked}`];
    case "resigned":
      return ["You resigned", banked];
    default:
      return [room.open_race ? "Your run is over" : "The race is over", banked];
  }
}
