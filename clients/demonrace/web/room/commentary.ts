// Tells the player what has just happened in the room.

import { matchHeadline } from "../match/words.ts";
import type { View } from "../net/view.ts";
import type { AnyMessage, Finished, Results, Room } from "../protocol.js";
import { verdict } from "../results/verdict.ts";
import { confetti } from "../ui/confetti.ts";
import { bdi } from "../ui/controls.tsx";
import { announce, notify } from "../ui/notices.tsx";
import { optional, rich, t } from "../ui/text.ts";
import { cards, finishTime, ordinal, racerName, sentences } from "../ui/words.ts";

// In a bigger room a word for everyone would bury the cards, so only the podium gets one.
const SMALL_ROOM = 8;
const PODIUM = 3;

export function commentary(view: View) {
  let before = view.room;
  return (news: AnyMessage) => {
    if (news.type === "room") {
      onRoom(view, before, news);
      before = news;
    } else if (news.type === "finished") onFinish(view, news);
    else if (news.type === "results") onResults(view, news);
    else if (news.type === "board" && news.player === view.player && !news.seq && view.me?.handicap_s)
      announce(t("cards-have-come"));
  };
}

function onRoom(view: View, before: Room, room: Room) {
  if (room.phase !== before.phase && room.phase === "countdown") announce(t("about-to-start"));
  if (room.phase !== before.phase && room.phase === "racing")
    announce(t(view.awaitsCards ? "started-wait" : "started"));
  const [winner] = room.match?.over && before.match?.over === false ? room.match.table : [];
  if (winner?.player === view.player && !room.match?.given_up) confetti();
  if (room.host && room.host !== before.host) {
    const name = bdi(view.find(room.host)?.name ?? t("a-spectator"));
    notify(room.host === view.player ? t("you-host") : rich("now-host", { name }));
  }
  if (room.settings.chat !== before.settings.chat) announce(t(room.settings.chat ? "chat-on" : "chat-off"));
  const wasReady = before.players.some(({ player, ready }) => ready && player === view.player);
  const staysInLobby = before.phase === "lobby" && room.phase === "lobby" && room.race === before.race;
  if (wasReady && view.me?.ready === false && staysInLobby && room.re !== "ready" && room.re !== "configure")
    notify(t("ready-cleared"));
  const wasAlone = before.players.filter(({ kind }) => kind !== "ghost").length === 1;
  for (const { player, name } of view.people.length <= SMALL_ROOM ? view.people : []) {
    if (before.players.some((old) => old.player === player)) continue;
    if (wasAlone && view.isRacing && view.isHost) notify(rich("friend-arrived", { name: bdi(name) }));
    else announce(t("joined", { name }));
  }
}

function onFinish(view: View, { player, status, score, place, time_ms }: Finished) {
  const racer = view.find(player);
  const values = { time: finishTime(time_ms), place: ordinal(place ?? 0), cards: cards(score), status };
  if (player === view.player) {
    if (status === "won") confetti();
    // A place is among the people in this room, so it says nothing against ghosts or in an open race.
    const won = place && view.people.length > 1 ? "you-finished-place" : "you-finished";
    announce(t(status === "won" ? won : "you-stopped", values));
  } else if (
    racer &&
    view.room.phase === "racing" &&
    (view.people.length <= SMALL_ROOM || (place ?? Infinity) <= PODIUM)
  ) {
    const won = place ? "finished-place" : "finished";
    notify(rich(status === "won" ? won : "stopped", { ...values, name: bdi(racerName(racer)) }));
  }
}

function onResults(view: View, results: Results) {
  // With a short pause, the next race takes the results away before they are read.
  const why = optional(`ended-toast-${results.outcome.end_reason}`);
  if (why) notify(why);
  const { title, detail } = verdict(results, view.player);
  announce(sentences(t(view.room.open_race ? "run-over" : "race-over"), title, detail));
  if (view.room.match?.last_counted) announce(matchHeadline(view.room.match, view.player));
}
