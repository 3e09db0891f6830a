// Shows a board in the race: our own to play, or a followed one to watch.

/** @import { Board } from "../../protocol.js" */
/** @import { MissStore } from "../../board/freeze.js" */
/** @import { Part, RoomController } from "../room-controller.js" */

import { BoardWidget } from "../../board/widget.js";
import { h } from "../dom.js";
import { gameOf } from "../games.js";
import { moveSender } from "../net/moves.js";
import { recall, remember } from "../saved.js";
import { announce, notify } from "./notices.js";
import { autoAces } from "./preferences.js";

/** Keeps the misses of the latest race in this browser, on the server's clock.
 * @param {RoomController} roomController @returns {MissStore} */
function missStore({ view, session }) {
  const race = `${view.room.code} ${view.room.starts_at} `;
  return {
    now: () => session.clock.now(),
    load() {
      const saved = recall("misses");
      return saved.startsWith(race) ? JSON.parse(saved.slice(race.length)) : {};
    },
    save: (misses) => remember("misses", race + JSON.stringify(misses)),
  };
}

/** The widget's options for our own board. @param {RoomController} roomController */
function playing(roomController) {
  const { view, session } = roomController;
  const misses = view.room.settings.relaxed ? undefined : missStore(roomController);
  // The last moves take effect after the server has given the finish, and word of them would bury it.
  const announceInRace = (/** @type {string} */ text) => {
    if (view.isRacing) announce(text);
  };
  return { send: moveSender(session, view), misses, notify, announce: announceInRace, autoAces };
}

/** @param {RoomController} roomController @returns {Part & { focus: () => void, destroy: () => void }} */
export function raceBoard(roomController) {
  const { view } = roomController;
  const element = h("div", "race-board");
  const { layout } = gameOf(view.room.settings.game);
  /** @type {BoardWidget | undefined} */
  let widget;
  /** @type {Board | undefined} */
  let shown;

  return {
    element,
    focus: () => widget?.focus(),
    destroy: () => widget?.destroy(),
    update() {
      const board = view.followed ?? view.board;
      const isMine = board === view.board;
      element.inert = isMine && !view.isRacing;
      if (board?.player !== shown?.player) {
        widget?.destroy();
        const surface = h("div", "race-board-surface");
        element.replaceChildren(surface);
        widget = board && new BoardWidget(surface, layout, isMine ? playing(roomController) : {});
      } else if (board === shown) {
        return;
      }
      shown = board;
      if (board) widget?.show(board, view.room.settings);
    },
  };
}
