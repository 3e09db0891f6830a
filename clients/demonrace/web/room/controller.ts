// Our time in a room: which of its screens is up, and what their parts can do.

import type { Session } from "../net/session.ts";
import type { View } from "../net/view.ts";
import type { Ask } from "../net/visit.ts";
import type { AnyMessage, AnyRequest, Chat } from "../protocol.js";
import { Refusal } from "../sdk.js";
import { closeDialogs } from "../ui/dialog.tsx";
import { absorbDoubleTap } from "../ui/double-tap.ts";
import { field } from "../ui/forms.tsx";
import { orRefusal } from "../ui/hooks.ts";
import { notify } from "../ui/notices.tsx";
import { redraw } from "../ui/redraw.ts";
import { explain } from "../ui/words.ts";
import { commentary } from "./commentary.ts";
import { raceSounds } from "./race-sounds.ts";
import { tabAlert } from "./tab-alert.ts";
import { keepAwake } from "./wake-lock.ts";

const TICK_MS = 50;
// A tap during a blink of the connection still counts, but never fires long after it was meant.
const PATIENCE_MS = 2000;
// Long enough to see the last card land before the results take its place.
const SCORES_MS = 50;
const LINGER_MS = 1400;

export type InRoom = { room: RoomController };

/** The ways out of a room. */
export interface Exits {
  leave: () => unknown;
  leaveForPacer: () => unknown;
  raceAgain: () => unknown;
}

export class RoomController {
  /** "lobby", "race" with its number, or nothing before the first screen. */
  showing = "";
  /** A chat line being typed outlasts a change of screen, and so does the place of its caret. */
  draft = "";
  caret: number | undefined;
  /** The latest line of chat, if it is out of sight and has not been read. */
  unseenLine: Chat | undefined;
  /** Whether a stuck board that has ended the race is kept on show. It is decided once, on getting stuck. */
  isHeld: boolean | undefined;
  session: Session;
  view: View;
  exits: Exits;
  #lingerUntil = 0;
  #scoresTimer = 0;
  #isStarting = false;
  #longestWait = 0;
  #ticker = setInterval(() => this.#tick(), TICK_MS);
  #letSleep = keepAwake();
  #comment;
  #sounds;
  #tabAlert;

  constructor(session: Session, view: View, exits: Exits) {
    this.session = session;
    this.view = view;
    this.exits = exits;
    this.#comment = commentary(view);
    this.#sounds = raceSounds(view, session.now);
    this.#tabAlert = tabAlert(view);
  }

  /** Waits a moment for a lost connection. */
  settled() {
    return Promise.race([this.session.resumed(), new Promise((wake) => setTimeout(wake, PATIENCE_MS))]);
  }

  ask: Ask = async (request) => {
    await this.settled();
    return this.session.ask(request);
  };

  /** Says whether the request was accepted, and tells the player if not. */
  send = async (request: AnyRequest) => {
    const answer = await orRefusal(this.ask(request));
    if (answer instanceof Refusal && !this.session.ended) notify(explain(answer));
    return !(answer instanceof Refusal);
  };

  /** Starts a race for someone who is playing alone. */
  async skipLobby() {
    this.#isStarting = true;
    await this.send({ type: "start" });
    this.#isStarting = false;
    this.refresh();
  }

  hear(news: AnyMessage) {
    this.#comment(news);
    this.#sounds.hear(news);
    // The board draws our own moves itself, so these change only scores, which are drawn together.
    const isOwnMove = (news.type === "moved" || news.type === "banked") && news.re && this.view.isRacing;
    if (news.type === "progress" || isOwnMove)
      this.#scoresTimer ||= setTimeout(() => this.refresh(), SCORES_MS);
    else this.refresh();
    this.#tabAlert.update();
  }

  refresh() {
    clearTimeout(this.#scoresTimer);
    this.#scoresTimer = 0;
    if (this.session.ended || this.#isStarting) return;
    const { me, people, board, results, room } = this.view;
    if (me?.status === "stuck" && board && this.showing.startsWith("race"))
      this.isHeld ??= !people.some(({ status }) => status === "racing");
    const wanted = room.phase === "lobby" ? "lobby" : `race ${room.race}`;
    redraw();
    if (wanted === this.showing || (wanted === "lobby" && this.#lingers())) return;
    // A run has no lobby. Its result is on the open race's page, once the server has counted it.
    if (room.open_race && wanted === "lobby") {
      if (results) this.exits.leave();
      return;
    }
    const input = field("message");
    this.caret = this.draft && input?.matches(":focus") ? (input.selectionStart ?? 0) : undefined;
    this.showing = wanted;
    this.#lingerUntil = 0;
    this.isHeld = undefined;
    closeDialogs("results-dialog", "identity-dialog");
    scrollTo(0, 0);
    if (room.phase === "lobby" && room.race) absorbDoubleTap();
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
  }

  #lingers() {
    if (this.isHeld) return true;
    if (!this.showing || !this.view.room.players.some((player) => player.status === "won")) return false;
    this.#lingerUntil ||= performance.now() + LINGER_MS;
    return performance.now() < this.#lingerUntil;
  }
}
