// Leads into a room and out again, and says why when the server will not have us.

/** @import { Create, Join } from "../protocol.js" */
/** @import { Role } from "./address.js" */
/** @import { Refusal } from "./net/connection.js" */
/** @import { Entry } from "./net/session.js" */
/** @import { RoomController } from "./room-controller.js" */

/**
 * @typedef {object} Options
 * @property {Role} [role]
 * @property {boolean} [alone] Whether to start a race at once.
 * @property {boolean} [manage] Whether to open an organiser's tools at once.
 * @property {(reason: Refusal) => void} refused Gets the faults that a form can mend.
 */
/** @typedef {(name: string, entry: Entry, options: Options) => unknown} Enter */

import { currentRoute, openRaceLink, ROOT, roomLink } from "./address.js";
import { isolated } from "./dom.js";
import { FIRST_PACER } from "./games.js";
import { giveUpSeat } from "./leaving.js";
import { loadRoom } from "./loading.js";
import { isFinal } from "./net/connection.js";
import { Session } from "./net/session.js";
import { present } from "./page.js";
import { notify, post, showOffline } from "./parts/notices.js";
import { noteClub } from "./parts/own-clubs.js";
import { recall, remember, setAddress } from "./saved.js";
import { noticeScreen } from "./screens/notice.js";
import { secretScreen } from "./screens/secret.js";
import { forgetSeat, noteSeat, vacateOtherSeats } from "./seats.js";

export class RoomEntry {
  /** @type {Session | undefined} */
  #session;
  /** @type {RoomController | undefined} */
  #room;
  #route;

  /** @param {() => void} route Shows what the address bar asks for. */
  constructor(route) {
    this.#route = route;
  }

  /** @type {Enter} */
  enter = async (name, entry, options) => {
    this.disconnect();
    const loaded = await loadRoom();
    if (!loaded) return;
    const { role = "play", alone = false } = options;
    const onlooker = role !== "play";
    const hello = { name: name || (onlooker ? "Spectator" : "Guest"), token: recall("token"), onlooker };
    const request = { ...entry };
    if (request.type === "join") request.watch = onlooker;
    let { token } = hello;
    const session = new Session(hello, request, {
      welcomed(welcome) {
        // Another tab may have opened an identity link since, and a reconnection must not undo that.
        if (![token, ""].includes(recall("token"))) return;
        token = welcome.token;
        if (name) remember("name", welcome.name);
        remember("token", token);
      },
      heard: (view, news) => {
        const isFirst = !this.#room;
        const { open_race } = view.room;
        if (!this.#room) {
          const leave = open_race ? this.#route : () => this.#leave(role);
          this.#room = new loaded.RoomController(session, view, role, leave, () => this.#leaveForPacer());
          if (alone) this.#room.skipLobby();
          if (view.room.club) noteClub(view.room.club.name);
          // A run's room is nobody else's business, and a reload after midnight must find the same day's deal.
          if (open_race) setAddress(openRaceLink(open_race.id), "replaceState");
          else showAddress(view.room.code, role);
          arrive(session, view.room.code, role);
        }
        this.#room.hear(news);
        if (isFirst && options.manage) this.#room.manageClub();
      },
      noticed: post,
      connected: (online) => {
        showOffline(!online);
        // Another tab may have given the seat up while this one was offline.
        const room = this.#room?.view.room;
        if (online && room?.open_race) remember("run", room.open_race.id);
        else if (online && !onlooker && room) noteSeat(room.code);
        this.#room?.refresh();
      },
      ended: (reason) => this.#explain(reason, name, entry, options),
    });
    this.#session = session;
  };

  /** Closes the room's screen and connection, and keeps the seat. */
  disconnect() {
    this.#session?.close();
    this.#room?.close();
    this.#session = this.#room = undefined;
    showOffline(false);
    document.title = "Demonrace";
  }

  /** @param {Refusal} reason @param {string} name @param {Entry} entry @param {Options} options */
  #explain(reason, name, entry, options) {
    if (this.#room?.view.room.open_race) {
      this.disconnect();
      // A run's room goes soon after the run has ended.
      if (reason.code === "no_such_room") this.#route();
      else present(noticeScreen(reason, "", this.#route));
      return;
    }
    const code = this.#room?.view.room.code ?? (entry.type === "join" ? entry.code : "");
    const isTyped = !currentRoute().code && (reason.code === "no_such_room" || !code);
    this.disconnect();
    if (isFinal(reason)) forgetSeat(code);
    if (
      reason.code === "bad_name" ||
      entry.type === "enter" ||
      (isTyped && !["wrong_key", "server_full"].includes(reason.code))
    ) {
      options.refused(reason);
      return;
    }
    if (code) showAddress(code, options.role ?? "play");
    /** @param {Refusal} fault */
    const refused = (fault) => present(noticeScreen(fault, code, this.#route));
    /** @param {Create | Join} again */
    const retry = (again) => this.enter(name, again, { ...options, refused });
    if (reason.code === "wrong_key" && entry.type === "create") {
      present(
        secretScreen(entry.club ? "clubKey" : "key", Boolean(entry.key), (key) => retry({ ...entry, key })),
      );
    } else if (reason.code === "wrong_password") {
      present(
        secretScreen("password", "password" in entry, (password) => retry({ type: "join", code, password })),
      );
    } else {
      refused(reason);
    }
  }

  /** Says whether we have left. @param {Role} role */
  async #leave(role) {
    const room = this.#room;
    if (!room) return false;
    // An onlooker holds no seat, so it has only to disconnect.
    if (role === "play") {
      if (!(await giveUpSeat(room.session))) return false;
      forgetSeat(room.view.room.code);
    }
    setAddress(ROOT, "pushState");
    this.#route();
    return true;
  }

  async #leaveForPacer() {
    const settings = { game: this.#room?.view.room.settings.game ?? null, pacers: FIRST_PACER };
    if (!(await this.#leave("play"))) return;
    /** @param {Refusal} fault */
    const refused = (fault) => present(noticeScreen(fault, "", this.#route));
    this.enter(recall("name"), { type: "create", settings }, { alone: true, refused });
  }
}

/** @param {Session} session @param {string} code @param {Role} role */
async function arrive(session, code, role) {
  const running = (await vacateOtherSeats(code, () => !session.ended)).find((room) => room.racing);
  if (running && role !== "screen" && !session.ended) {
    notify("Your race in ", isolated(running.title ?? `room ${running.code}`), " is still running.");
  }
}

/** @param {string} code @param {Role} role */
function showAddress(code, role) {
  setAddress(roomLink(code, role), currentRoute().code ? "replaceState" : "pushState");
}
