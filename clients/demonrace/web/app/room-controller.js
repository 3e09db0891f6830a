// Our time in a room as the page shows it: which screen is up, and what its parts can do.

/** @import { Answers, AnyMessage, AnyRequest } from "../protocol.js" */
/** @import { Role } from "./address.js" */
/** @import { Session } from "./net/session.js" */
/** @import { View } from "./net/view.js" */

/** @typedef {{ element: HTMLElement, update: () => void }} Part */
/** @typedef {Part & { tick?: () => void, focus?: () => unknown, destroy?: () => void, showChat?: () => void, isHeld?: () => boolean }} Screen */

import { openManagement } from "./club/management.js";
import { commentary } from "./commentary.js";
import { Refusal } from "./net/connection.js";
import { titleOf } from "./open/words.js";
import { present } from "./page.js";
import { absorbDoubleTap } from "./parts/double-tap.js";
import { resultsDialog } from "./parts/last-results.js";
import { notify } from "./parts/notices.js";
import { raceSounds } from "./parts/race-sounds.js";
import { tabAlert } from "./parts/tab-alert.js";
import { keepAwake } from "./parts/wake-lock.js";
import { bigScreen } from "./screens/big-screen.js";
import { lobbyScreen } from "./screens/lobby.js";
import { raceScreen } from "./screens/race.js";
import { explain } from "./words.js";

const TICK_MS = 50;
// A tap during a blink of the connection still counts, but never fires long after it was meant.
const PATIENCE_MS = 2000;
// Long enough to see the last card land before the results take its place.
const LINGER_MS = 1400;

/** @returns {HTMLInputElement | null} */
const chatInput = () => document.querySelector(".chat input");

export class RoomController {
  /** A chat line being typed, which outlasts a change of screen. */
  draft = "";
  /** @type {Screen | undefined} */
  #screen;
  #showing = "";
  #lingerUntil = 0;
  #frame = 0;
  #isStarting = false;
  #longestWait = 0;
  /** @type {Set<() => void>} */
  #dialogs = new Set();
  #ticker = setInterval(() => this.#tick(), TICK_MS);
  #letSleep = keepAwake();
  #role;
  #comment;
  #sounds;
  #tabAlert;

  /** @param {Session} session @param {View} view @param {Role} role @param {() => void} leave @param {() => void} leaveForPacer */
  constructor(session, view, role, leave, leaveForPacer) {
    this.session = session;
    this.view = view;
    this.leave = leave;
    this.leaveForPacer = leaveForPacer;
    this.#role = role;
    this.#comment = commentary(view);
    this.#sounds = raceSounds(this);
    this.#tabAlert = tabAlert(view);
  }

  /**
   * Gives the answer, or rejects with the refusal.
   * @template {AnyRequest} Request
   * @param {Request} request
   * @returns {Promise<Answers[Request["type"]]>}
   */
  ask = async (request) => {
    await Promise.race([this.session.resumed(), new Promise((wake) => setTimeout(wake, PATIENCE_MS))]);
    return this.session.ask(request);
  };

  /** Says whether the request was accepted, and tells the player if not. @param {AnyRequest} request */
  send = async (request) => {
    try {
      await this.ask(request);
      return true;
    } catch (fault) {
      if (!(fault instanceof Refusal)) throw fault;
      if (!this.session.ended) notify(explain(fault));
      return false;
    }
  };

  /** Updates a dialog now, and with the screen until it closes. @param {HTMLDialogElement} dialog @param {() => void} update */
  keepCurrent(dialog, update) {
    this.#dialogs.add(update);
    dialog.addEventListener("close", () => this.#dialogs.delete(update));
    update();
  }

  /** For an organiser who came from the club's page to do so. */
  manageClub() {
    if (this.view.isOrganiser) openManagement(this);
  }

  /** Starts a race for someone who is playing alone. */
  async skipLobby() {
    this.#isStarting = true;
    await this.send({ type: "start" });
    this.#isStarting = false;
    this.refresh();
  }

  /** @param {AnyMessage} news */
  hear(news) {
    this.#comment(news);
    this.#sounds.hear(news);
    // Scores from a crowd are drawn once a frame. The rest cannot wait, as a hidden tab gets no frames.
    if (news.type === "progress") this.#frame ||= requestAnimationFrame(() => this.refresh());
    else this.refresh();
    this.#tabAlert.update();
  }

  refresh() {
    this.#frame = 0;
    if (this.session.ended || this.#isStarting) return;
    const { phase, race, code, open_race } = this.view.room;
    const title = open_race ? titleOf(open_race) : this.view.room.title;
    const wanted = phase === "lobby" ? "lobby" : `race ${race}`;
    if (wanted === this.#showing || (wanted === "lobby" && this.#lingers())) {
      this.#screen?.update();
      for (const update of this.#dialogs) update();
      return;
    }
    // A run has no lobby. Its result is on the open race's page, once the server has counted it.
    if (open_race && wanted === "lobby") {
      if (this.view.results) this.leave();
      return;
    }
    this.#showing = wanted;
    this.#lingerUntil = 0;
    const build = this.#role === "screen" ? bigScreen : phase === "lobby" ? lobbyScreen : raceScreen;
    const caret = this.draft && chatInput()?.matches(":focus") ? chatInput()?.selectionStart : null;
    this.#screen = build(this);
    document.title = `${phase === "lobby" ? (title ?? `Room ${code}`) : `Racing in ${title ?? code}`} · Demonrace`;
    present(this.#screen, resultsDialog());
    if (typeof caret === "number") this.#resumeTyping(caret);
    if (phase === "lobby" && race) absorbDoubleTap();
  }

  close() {
    clearInterval(this.#ticker);
    this.#letSleep();
    this.#tabAlert.close();
  }

  #tick() {
    this.#sounds.tick();
    // No message comes as handicaps run down.
    const before = this.#longestWait;
    this.#longestWait = this.view.longestWait;
    if (this.#lingerUntil || this.#longestWait !== before) this.refresh();
    else this.#screen?.tick?.();
  }

  /** Keeps the rest of a line from going to the new screen as keys. @param {number} caret */
  #resumeTyping(caret) {
    this.#screen?.showChat?.();
    const input = chatInput();
    input?.focus();
    input?.setSelectionRange(caret, caret);
  }

  #lingers() {
    if (this.#screen?.isHeld?.()) return true;
    if (!this.#showing || !this.view.room.players.some((player) => player.status === "won")) return false;
    this.#lingerUntil ||= performance.now() + LINGER_MS;
    return performance.now() < this.#lingerUntil;
  }
}
