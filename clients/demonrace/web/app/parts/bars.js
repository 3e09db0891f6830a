// A live bar for each racer, leader first.

/** @import { Player } from "../../protocol.js" */
/** @import { View } from "../net/view.js" */
/** @import { Part } from "../room-controller.js" */

import { h, icon, isolated, rowsByPlayer, write } from "../dom.js";
import { gameOf } from "../games.js";
import { clockTime, finishTime, racerName, statusWord } from "../words.js";
import { tint } from "./avatar.js";

// How many rows fit a phone's strip, upright and sideways.
const FEW = 3;
const SOME = 7;
/** @type {[number, string][]} */
const CROWDS = [
  [8, "small"],
  [20, "medium"],
  [48, "large"],
];
const SLIDE_MS = 250;

/** @param {View} view @param {(player: string) => void} [follow] @returns {Part} */
export function bars(view, follow) {
  const list = h("ol", { class: "bars", "aria-label": "Racers", tabindex: 0 });
  const { cards } = gameOf(view.room.settings.game);
  /** @type {number[]} */
  let byInterest = [];
  /** @type {string[]} */
  let placed = [];
  const show = rowsByPlayer(list, (/** @type {Player} */ racer) => {
    const { player } = racer;
    const name = racerName(racer);
    const isGhost = racer.kind === "ghost";
    const isMe = player === view.player;
    const rank = h("span", "bar-rank", isGhost && icon("ghost"));
    const note = h("span", "bar-note");
    const figure = h("span", "bar-figure");
    const track = h("span", {
      class: "bar-track",
      role: "progressbar",
      "aria-label": name,
      "aria-valuemax": cards,
    });
    const watch = h(
      "button",
      { type: "button", class: "bar-watch", "aria-label": `Watch ${name}` },
      icon("eye"),
    );
    watch.addEventListener("click", () => follow?.(player));
    const element = h("li", "bar", rank, h("span", "bar-name", isolated(name)), note, figure, track, watch);
    element.classList.toggle("mine", isMe);
    element.classList.toggle("ghost", isGhost);
    let position = -1;
    return {
      element: tint(element, player),
      update(latest, index) {
        const { status, score, online, time_ms } = latest;
        const wait = view.waitOf(latest);
        if (position >= 0 && position !== index) slide(element, position > index ? 1 : -1);
        position = index;
        const isOut = status !== "racing" && status !== "won";
        // Among a few of an open race's runs, a rank would mislead.
        if (!isGhost && !view.room.open_race) write(rank, String(placed.indexOf(player) + 1));
        write(
          note,
          isOut ? statusWord(status) : !online && status === "racing" ? "Offline" : isMe ? "you" : "",
        );
        write(
          figure,
          status === "won" ? finishTime(time_ms) : wait ? `waits ${clockTime(wait * 1000)}` : String(score),
        );
        figure.classList.toggle("waits", wait > 0);
        track.setAttribute("aria-valuenow", String(score));
        track.style.setProperty("--share", String(Math.min(1, score / cards)));
        watch.hidden = !follow || isMe || isGhost || !view.mayFollow;
        const interest = byInterest.indexOf(index);
        element.dataset.status = status;
        element.dataset.fits = interest < 0 ? "all" : interest < FEW ? "few" : "some";
        element.classList.toggle("followed", view.followed?.player === player);
      },
    };
  });
  return {
    element: list,
    update() {
      const { racers } = view;
      placed = racers.filter((racer) => racer.kind !== "ghost").map((racer) => racer.player);
      const subject = view.followed?.player ?? view.player;
      const centre = Math.max(
        0,
        racers.findIndex((racer) => racer.player === subject),
      );
      // Where not all fit, the leader and our nearest rivals matter most.
      const nearest = [...racers.keys()].sort((a, b) => Math.abs(a - centre) - Math.abs(b - centre));
      byInterest = [...new Set([0, ...nearest])].slice(0, SOME);
      list.dataset.crowd = CROWDS.find(([most]) => racers.length <= most)?.[1] ?? "huge";
      show(racers);
    },
  };
}

/** Shows an overtaking. @param {HTMLElement} row @param {number} from 1 from below, -1 from above. */
function slide(row, from) {
  if (row.dataset.fits === "all" || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  row.animate({ translate: [`0 ${from * 100}%`, "0 0"] }, { duration: SLIDE_MS, easing: "ease-out" });
}
