// The race: the board, with the clock and the bars beside it. On a phone they are a strip that opens.

/** @import { Screen, RoomController } from "../room-controller.js" */

import { h, icon, iconButton, isolated, write } from "../dom.js";
import { gameOf, outOf } from "../games.js";
import { titleOf } from "../open/words.js";
import { bars } from "../parts/bars.js";
import { chat } from "../parts/chat.js";
import { heldBoard } from "../parts/held-board.js";
import { resultsDialog } from "../parts/last-results.js";
import { notify } from "../parts/notices.js";
import { wordmark } from "../parts/page-header.js";
import { raceActions } from "../parts/race-actions.js";
import { raceBoard } from "../parts/race-board.js";
import { countdown, idleWarning, raceClock } from "../parts/race-clock.js";
import { tips } from "../parts/tips.js";
import { waitingView } from "../parts/waiting-view.js";
import { watching } from "../parts/watching.js";
import { ordinal } from "../words.js";

/** @param {RoomController} roomController @returns {Screen} */
export function raceScreen(roomController) {
  const { view } = roomController;
  const game = gameOf(view.room.settings.game);
  const watcher = watching(roomController);
  /** @param {string} player */
  const follow = (player) => {
    setOpen(false);
    watcher.follow(player);
  };
  const board = raceBoard(roomController);
  const aside = waitingView(roomController, follow);
  const held = heldBoard(roomController);
  const racers = bars(view, follow);
  const clock = raceClock(roomController);
  const count = countdown(roomController);
  const idle = idleWarning(roomController);
  const talk = chat(roomController);
  const tip = tips(view, board.element);
  const menu = raceActions(roomController, backToTable);
  const myPlace = h("span", "my-place");

  const toggle = iconButton("menu", "Menu", () =>
    element.classList.contains("open") ? backToTable() : setOpen(true),
  );
  const { open_race, race } = view.room;
  const title = h(
    "h1",
    { tabindex: -1 },
    `${game.title} · `,
    open_race ? isolated(titleOf(open_race)) : `Race ${race}`,
  );
  const side = h(
    "aside",
    { class: "side", "aria-label": "Race" },
    h("div", "side-title", wordmark("p"), title),
    h("div", "side-clock", clock.element, myPlace),
    toggle,
    racers.element,
    h("div", "race-notes", tip.element, idle.element, held.element),
    !open_race && talk.element,
    menu.element,
  );
  const main = h("main", {}, watcher.element, board.element, aside.element, count.element);
  // It takes the whole of a tap that closes the menu, so none of it reaches a card.
  const scrim = h("div", "scrim");
  const element = h("div", "race", main, scrim, side);
  let hasBegun = false;

  /** @param {boolean} isOpen */
  function setOpen(isOpen) {
    element.classList.toggle("open", isOpen);
    toggle.setAttribute("aria-expanded", String(isOpen));
    toggle.replaceChildren(icon(isOpen ? "close" : "menu"));
    toggle.classList.remove("unread");
    if (isOpen) talk.shown();
  }
  setOpen(false);

  /** A dialog that is opened next gives the focus back to the table when it closes. */
  function backToTable() {
    setOpen(false);
    if (view.isRacing) board.focus();
  }
  side.addEventListener("keydown", (event) => event.key === "Escape" && backToTable());
  scrim.addEventListener("click", backToTable);

  /** The table takes the keys, once any line of chat is finished. */
  function begin() {
    hasBegun = true;
    resultsDialog()?.close();
    if (talk.isTyping) {
      notify("The race has started. Send your line to play.");
      talk.element.addEventListener("submit", backToTable, { once: true });
    } else {
      backToTable();
      document.querySelector("dialog")?.addEventListener("close", backToTable);
    }
  }

  const tick = () => {
    clock.update();
    count.update();
    idle.update();
  };
  return {
    element,
    tick,
    focus: () => (view.board && view.isRacing ? board.focus() : title.focus()),
    destroy: board.destroy,
    showChat: () => setOpen(true),
    isHeld: held.isHeld,
    update() {
      for (const part of [watcher, board, held, racers, talk, menu, tip]) part.update();
      if (held.isHeld()) aside.element.hidden = true;
      else aside.update();
      if (!hasBegun && view.board && view.isRacing) begin();
      tick();
      const all = view.racers.filter((racer) => racer.kind !== "ghost");
      const place = all.findIndex((racer) => racer.player === view.player) + 1;
      const score = `${view.me?.score}${outOf(view.room.settings.game)}`;
      const isLevel = all[0]?.score === all.at(-1)?.score && view.me?.status !== "won";
      write(myPlace, !place ? "" : isLevel || all.length < 2 ? score : `${ordinal(place)} of ${all.length}`);
      element.classList.toggle("waiting", !aside.element.hidden);
      element.classList.toggle("stuck", view.isRacing && Boolean(view.board?.stuck));
      toggle.classList.toggle("unread", talk.hasNews && !element.classList.contains("open"));
    },
  };
}
