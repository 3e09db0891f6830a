// The buttons that get a race going, and what it is waiting for.

/** @import { Child } from "../dom.js" */
/** @import { View } from "../net/view.js" */
/** @import { RoomController } from "../room-controller.js" */

import { roomLink } from "../address.js";
import { button, fill, h, isolated, write } from "../dom.js";
import { FIRST_PACER, gameOf } from "../games.js";
import { listed, sittingOut } from "../match-words.js";
import { clockTime, count } from "../words.js";
import { nextRace } from "./race-clock.js";

/** @param {RoomController} roomController */
export function startBar(roomController) {
  const { view, session, send } = roomController;
  const timer = h("b", { role: "timer" });
  const racePacer = async () => {
    // A pacer would stay in a club's settings, so that race takes a room of our own.
    if (view.room.club) roomController.leaveForPacer();
    else if (await send({ type: "configure", settings: { pacers: FIRST_PACER } })) send({ type: "start" });
  };
  const pacer = button("large", racePacer, "Race a pacer");
  const status = h("p", { role: "status" });
  const ready = button("large", () => send({ type: "ready", ready: !view.me?.ready }));
  const start = button("large", () => send({ type: "start" }));
  const sitDown = h(
    "a",
    { class: "button primary large", href: roomLink(view.room.code) },
    "Join as a player",
  );
  const tick = () => {
    const now = session.clock.now();
    write(timer, waitClock(view, now) || nextRace(roomController));
    start.disabled = !view.isHost && now < (view.room.others_start_at ?? 0);
  };
  return {
    element: h(
      "footer",
      "start-bar",
      h("div", {}, timer, status),
      h("div", "row", pacer, ready, start, sitDown),
    ),
    tick,
    update() {
      const { me, isHost, room } = view;
      const sitsOut = view.sitsOut(view.player);
      const isRematch = room.race > 0 && !room.match;
      const isAlone =
        Boolean(me) && !sitsOut && !room.waits_for.length && room.players.filter((p) => p.online).length < 2;
      pacer.hidden =
        !isAlone ||
        !(isHost || room.title) ||
        Boolean(room.ghost || room.settings.pacers.length || view.runningMatch);
      ready.hidden = !me || sitsOut || (isHost && isAlone);
      start.hidden = !isHost && !(me?.ready && room.others_start_at);
      sitDown.hidden = Boolean(me);
      write(
        ready,
        me?.ready
          ? "Not ready"
          : room.club?.auto_start && isAlone
            ? "Start now"
            : isRematch && !room.title
              ? "Rematch"
              : "I’m ready",
      );
      write(start, isAlone && isRematch ? "Play again" : "Start race");
      ready.classList.toggle("primary", !me?.ready);
      start.classList.toggle("primary", isAlone || !me || sitsOut || me.ready);
      const words = h(
        "p",
        {},
        sitsOut && `${sittingOut(view)} `,
        ...(isAlone ? ["Share the link to race friends."] : waitingFor(view)),
      );
      if (words.textContent !== status.textContent) fill(status, ...words.childNodes);
      tick();
    },
  };
}

/** How long the room will go on waiting for someone, if it is. @param {View} view @param {number} now */
function waitClock({ room, player }, now) {
  const isHost = room.host === player;
  /** @param {number} at */
  const left = (at) => clockTime(at - now + 999);
  if (room.waits_until) return `Starting in ${left(room.waits_until)}`;
  if (room.match?.gives_up_at) return `The knockout is given up in ${left(room.match.gives_up_at)}`;
  if (!room.others_start_at) return "";
  if (now < room.others_start_at)
    return `${isHost ? "Others" : "Players"} can start in ${left(room.others_start_at)}`;
  return isHost ? "Others can start without you" : "Players can start without the host";
}

/** @param {View} view @returns {Child[]} */
function waitingFor(view) {
  const { waits_for: dropped = [], others_start_at, host, settings } = view.room;
  /** @param {string | null | undefined} id */
  const name = (id) => isolated(view.find(id ?? "")?.name ?? "someone");
  if (dropped.length) {
    const more = dropped.length > 1 && ` and ${count(dropped.length - 1, "other")}`;
    return ["Waiting for ", name(dropped[0]), more, " to come back."];
  }
  if (others_start_at) {
    const own = view.sitsOut(view.player) ? "Everyone is ready." : "Everyone is ready but you.";
    return host === view.player ? [own] : ["Waiting for the host, ", name(host), "."];
  }
  const online = view.contenders;
  const ready = online.filter((player) => player.ready);
  const away = view.people.filter((each) => each.ready && !each.online && !view.sitsOut(each.player));
  const dealtIn = away.length
    ? [". ", ...listed(away.map((each) => each.name)), " went offline while ready, and will be dealt in."]
    : [];
  return [`${ready.length} of ${online.length} ready for ${gameOf(settings.game).title}`, ...dealtIn];
}
