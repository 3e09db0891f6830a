// Tells the player what has just happened in the room.

/** @import { AnyMessage } from "../protocol.js" */
/** @import { View } from "./net/view.js" */

import { h, isolated } from "./dom.js";
import { matchHeadline } from "./match-words.js";
import { confetti } from "./parts/confetti.js";
import { announce, notify } from "./parts/notices.js";
import { headline } from "./parts/standings.js";
import { finishWords, racerName } from "./words.js";

// In a bigger room a word for everyone would bury the cards, so only the podium gets one.
const SMALL_ROOM = 8;
const PODIUM = 3;

/** @param {View} view @returns {(news: AnyMessage) => void} */
export function commentary(view) {
  let before = view.room;
  return (news) => {
    const isSmall = view.people.length <= SMALL_ROOM;
    if (news.type === "room") {
      if (news.phase !== before.phase && news.phase === "countdown") announce("The race is about to start.");
      if (news.phase !== before.phase && news.phase === "racing")
        announce(
          view.awaitsCards ? "The race has started. Wait for your cards." : "Go! The race has started.",
        );
      const [winner] = news.match?.over && before.match?.over === false ? news.match.table : [];
      if (winner?.player === view.player && !news.match?.given_up) confetti();
      if (news.host && news.host !== before.host) {
        const host = view.find(news.host)?.name ?? "A spectator";
        if (news.host === view.player) notify("You are now the host.");
        else notify(isolated(host), " is now the host.");
      }
      if (news.settings.chat !== before.settings.chat)
        announce(`Chat is ${news.settings.chat ? "on" : "off"}.`);
      for (const { player, name } of isSmall ? view.people : []) {
        if (!before.players.some((old) => old.player === player)) announce(`${name} joined.`);
      }
      before = news;
    } else if (news.type === "board" && news.player === view.player && !news.seq && view.me?.handicap_s) {
      announce("Go! Your cards have come.");
    } else if (news.type === "finished") {
      const racer = view.find(news.player);
      if (news.player === view.player && news.status === "won") confetti();
      // A place is among the people in this room, so it says nothing against ghosts or in an open race.
      const place = view.people.length > 1 ? news.place : null;
      if (news.player === view.player) announce(`You ${finishWords({ ...news, place })}.`);
      else if (racer && view.room.phase === "racing" && (isSmall || (news.place ?? Infinity) <= PODIUM)) {
        notify(isolated(racerName(racer)), ` ${finishWords(news)}`);
      }
    } else if (news.type === "results") {
      // With a short pause, the next race takes the results away before they are read.
      if (news.outcome.end_reason === "idle") notify("The race ended because nobody was moving.");
      if (news.outcome.end_reason === "offline")
        notify("The race ended because those still racing were offline.");
      if (news.outcome.end_reason === "closed") notify("The race has closed. Your run counts as it stood.");
      announce(
        h("p", {}, view.room.open_race ? "Your run is over. " : "The race is over. ", ...headline(view, news))
          .textContent ?? "",
      );
      const { match } = view.room;
      if (match?.last_counted) announce(h("p", {}, ...matchHeadline(match, view.player)).textContent ?? "");
    }
  };
}
