// The Demonrace client for browsers and Node, which the page runs on too. docs/javascript.md is its manual.
// It is one file with no imports, so that it can be served, copied and installed as it is.

/** @import { Answers, AnyMessage, AnyRequest, Board, Hello, Join, Moved, Player, QuickRace, Results, Room, Welcome } from "./protocol.js" */

const PING_MS = 4000;
// The server answers within 5 s even when its store is down.
const SILENCE_MS = 7000;
const PROBE_MS = 2500;
const FIRST_RETRY_MS = 100;
const LONGEST_RETRY_MS = 3000;
const ABNORMAL = 1006;
const OVERLOADED = 1013;
/** @type {Record<number, string>} */
const FINAL_CLOSES = { 4001: "replaced", 4002: "kicked", 4003: "token_revoked" };
/** These leave it unknown whether a request took effect, or what the stored board is. */
const IN_DOUBT = ["offline", "unavailable", "bad_seq"];
/** A board or results may follow the answers to these. */
const ENTRIES = ["create", "join", "enter", "quick_race", "sync"];
/** These change the seat or the board, so a doubt about one is settled on a new connection. */
const SEAT_CHANGES = ["create", "join", "enter", "quick_race", "leave", "move", "bank"];
const SERVERS_PART = /\/(ws|(r|club|replay|overlay|open)\/[^/]+|ghost\/[^/]+\/[^/]+|daily(\/(?!ws$)[^/]+)?)$/;

/**
 * @typedef {object} Options
 * @property {string} [name] What others see. The default is "Guest".
 * @property {string} [token] From an earlier `welcome`, to be the same player.
 * @property {"bot" | "human"} [kind]
 * @property {boolean} [onlooker] Whether this is a further screen, which only watches.
 * @property {{ code: string, watch?: boolean | null, password?: string | null }} [join] A room to enter with the
 *   greeting, which saves a round trip. If it is refused, the client closes with that refusal.
 * @property {boolean} [keepTrying] Whether to wait for a server that cannot be reached at the start.
 * @property {new (url: string) => unknown} [WebSocket] For a runtime that has none of its own.
 */

/**
 * What a listener gets, by the name of the event.
 * @typedef {{ [Message in AnyMessage as Message["type"]]: Message }
 *   & { message: AnyMessage, online: null, offline: null, close: Refusal }} Events
 */

/** A request that failed, or the reason why a client closed. */
export class Refusal extends Error {
  name = "Refusal";

  /**
   * @param {string} code
   * @param {string} message
   * @param {{ reason?: string, values?: Record<string, string | number>, limit?: string | null,
   *   retry_ms?: number | null }} [details]
   */
  constructor(code, message, { reason = code, values = {}, limit = null, retry_ms = null } = {}) {
    super(message);
    /** The server's error code, or one of the client's own, such as "offline" when no answer came. */
    this.code = code;
    /** The exact cause, by its stable name. A refusal of the client's own has its code here. */
    this.reason = reason;
    /** The numbers and identifiers that go with that reason. */
    this.values = values;
    /** The name of the limit that was reached. */
    this.limit = limit;
    /** How long to wait before that limit lets the request through. */
    this.retry_ms = retry_ms;
  }
}

/** One player on one server. It connects at once, and keeps its place in a room across any number of connections. */
export class Client {
  #clock = new Clock();
  #state = new State();
  #events = new EventTarget();
  #lifetime = new AbortController();
  /** Each says whether it is done. @type {Set<(fault?: Refusal) => boolean>} */
  #waiting = new Set();
  /** @type {Promise<unknown>} */
  #lastMove = Promise.resolve();
  /** @type {ConnectionToServer | undefined} */
  #connection;
  /** Calls off the wait for the next connection. @type {AbortController | undefined} */
  #retry;
  #retryMs = FIRST_RETRY_MS;
  #online = false;
  /** @type {Refusal | undefined} */
  #closed;
  /** @type {Join | QuickRace | undefined} */
  #rejoin;
  /** @type {Hello} */
  #hello;
  #root;
  #keepTrying;
  #Socket;

  /** @param {string | URL} address The server's URL, or a link to one of its rooms. @param {Options} [options] */
  constructor(address, options = {}) {
    const { name = "Guest", token, kind, onlooker, join, keepTrying = false } = options;
    this.#rejoin = join && { ...join, type: "join" };
    this.#root = rootOf(String(address));
    this.#hello = { type: "hello", name, token: token || null, kind, onlooker };
    this.#keepTrying = keepTrying;
    this.#Socket = /** @type {typeof WebSocket} */ (options.WebSocket ?? globalThis.WebSocket);
    if (!this.#Socket) {
      throw new TypeError(
        "There is no WebSocket here. Use Node 22, or node --experimental-websocket, or the WebSocket option.",
      );
    }
    this.#connect();
    const { signal } = this.#lifetime;
    for (const type of ["online", "offline"]) globalThis.addEventListener?.(type, this.#wake, { signal });
    globalThis.document?.addEventListener("visibilitychange", () => document.hidden || this.#wake(), {
      signal,
    });
  }

  /** The server's latest greeting, with our id and token. */
  get welcome() {
    return this.#state.welcome;
  }

  /** The room that we are in, with the latest scores and finishes. */
  get room() {
    return this.#state.room;
  }

  /** Our entry in the room. A spectator has none. */
  get me() {
    return this.#state.me;
  }

  /** Our whole board in the room's latest race, once it is dealt. */
  get board() {
    return this.#state.board;
  }

  /** The whole board of the racer whom we last followed in that race. */
  get followed() {
    return this.#state.followed;
  }

  /** The results of that race, once it is over. */
  get results() {
    return this.#state.results;
  }

  /** Whether we are connected, and the room and the board are up to date. */
  get online() {
    return this.#online;
  }

  /** The server's time in milliseconds since the Unix epoch. */
  now() {
    return this.#clock.now();
  }

  /**
   * Calls a listener with each message of a type, once the room and the board show it.
   * @template {keyof Events} Type
   * @param {Type} type
   * @param {(event: Events[Type]) => unknown} listener
   * @returns {() => void} Removes the listener.
   */
  on(type, listener) {
    /** @param {Event} event */
    const call = (event) => listener(/** @type {CustomEvent} */ (event).detail);
    this.#events.addEventListener(type, call);
    return () => this.#events.removeEventListener(type, call);
  }

  /**
   * Waits until we are online and a condition is truthy, and gives its value. It rejects if the client closes.
   * @template Value
   * @param {() => Value} condition Is tried now, and after each message.
   * @returns {Promise<Exclude<Value, false | null | undefined>>}
   */
  until(condition) {
    return new Promise((resolve, reject) => {
      /** @param {Refusal} [failure] */
      const isDone = (failure = this.#closed) => {
        try {
          if (failure) throw failure;
          const value = this.#online && condition();
          if (value) resolve(/** @type {never} */ (value));
          return Boolean(value);
        } catch (fault) {
          reject(fault);
          return true;
        }
      };
      if (!isDone()) this.#waiting.add(isDone);
    });
  }

  /**
   * Sends any request once, as soon as we are online. It gives the answer, or rejects with a `Refusal`.
   * @template {AnyRequest} Request
   * @param {Request} request
   * @returns {Promise<Answers[Request["type"]]>}
   */
  async ask(request) {
    while (!this.#online || !this.#connection) await this.#resumed();
    return /** @type {Answers[Request["type"]]} */ (await exchange(this.#connection, request));
  }

  /**
   * Enters a room, or resumes our seat in it, whatever happens to the connection.
   * @param {string} code The room's code or link, or a club's name.
   * @param {{ watch?: boolean | null, password?: string | null }} [options]
   * @returns {Promise<Room>}
   */
  async join(code, { watch, password } = {}) {
    for (;;) {
      const room = await this.ask({ type: "join", code, watch, password }).catch(unlessInDoubt);
      if (room) return room;
    }
  }

  /**
   * Takes a seat with whoever else has asked for a game, whatever happens to the connection.
   * @param {string} [game]
   * @returns {Promise<Room>}
   */
  async quickRace(game) {
    for (;;) {
      const room = await this.ask({ type: "quick_race", game }).catch(unlessInDoubt);
      if (room) return room;
    }
  }

  /**
   * Plays a move exactly once, after any that are under way, and gives the board after it. If the board that the move was
   * meant for is gone, as when the race has ended, it gives the board as it stands.
   * @param {string} move
   * @returns {Promise<Board>}
   */
  play(move) {
    const race = this.board?.race;
    const played = this.#lastMove.then(() => this.#play(move, race));
    this.#lastMove = played.catch(() => {});
    return played;
  }

  /** Disconnects for good, and keeps the seat. */
  close() {
    this.#end(new Refusal("closed", "The client is closed."));
  }

  /** @param {string} move @param {number | undefined} race */
  async #play(move, race) {
    const before = this.board;
    if (!before) throw this.#closed ?? new Refusal("wrong_phase", "You have no board to play on.");
    const seq = before.seq + 1;
    for (;;) {
      await this.#resumed();
      const { board } = this;
      if (!board || board.race !== race || board.seq !== before.seq || board.status !== "racing") {
        return board ?? before;
      }
      try {
        await this.ask({ type: "move", race, seq, move });
        return this.board ?? before;
      } catch (fault) {
        if (!(fault instanceof Refusal)) throw fault;
        if (fault.code === "wrong_phase") {
          // The race has ended, and the push that says so is still on its way.
          await this.ask({ type: "sync" }).catch(unlessInDoubt);
          return this.board ?? before;
        }
        if (fault.retry_ms) await pause(fault.retry_ms, this.#lifetime.signal);
        else unlessInDoubt(fault);
      }
    }
  }

  #resumed() {
    return this.until(() => true);
  }

  /** For when the page or the network has just come back. */
  #wake = () => (this.#connection ? this.#connection.probe() : this.#connectAfter(0));

  #connect() {
    this.#connection = new ConnectionToServer(
      new this.#Socket(`${this.#root.replace(/^http/, "ws")}ws`),
      (message, asked) => this.#receive(message, asked),
      (code, reason) => this.#lose(code, reason),
    );
    this.#greet(this.#connection);
  }

  /** @param {ConnectionToServer} connection */
  async #greet(connection) {
    let roomGone;
    try {
      const greeting = connection.ask(this.#hello);
      // With no token yet, a lost welcome would leave a second player in the room.
      if (!this.#hello.token) await greeting;
      await Promise.all([greeting, this.#rejoin && exchange(connection, this.#rejoin)]);
    } catch (fault) {
      if (!(fault instanceof Refusal)) throw fault;
      const isPassing = IN_DOUBT.includes(fault.code) || (fault.code === "rate_limited" && this.room);
      if (isPassing) connection.close();
      else if (fault.code === "no_such_room" && this.room?.open_race) {
        // A run's room goes soon after the run, which has counted all the same.
        this.#receive({ type: "left" });
        roomGone = fault;
      } else this.#end(fault);
    }
    if (this.#connection !== connection) return;
    this.#online = true;
    this.#emit("online", null);
    // What still waits, for the run's results perhaps, would wait for ever.
    if (roomGone) this.#wakeWaiting(roomGone);
  }

  /** @param {number} ms */
  async #connectAfter(ms) {
    this.#retry?.abort();
    const retry = new AbortController();
    this.#retry = retry;
    await pause(ms, retry.signal);
    // Firefox delays each socket that follows a failed one, by up to a minute, so HTTP goes first.
    const answer = await get(`${this.#root}readyz`, "no-cors", retry.signal);
    if (retry.signal.aborted) return;
    // A proxy may keep the path to itself, which says nothing against the server.
    if (answer && answer.status < 500) this.#connect();
    else this.#connectLater();
  }

  #connectLater() {
    // Jitter keeps a crowd from returning in step.
    this.#connectAfter(this.#retryMs * (0.5 + Math.random() / 2));
    this.#retryMs = Math.min(this.#retryMs * 1.6, LONGEST_RETRY_MS);
  }

  /** @param {AnyMessage} message @param {Asked} [asked] */
  #receive(message, asked) {
    const request = asked?.request;
    if (asked && "server_time" in message) this.#clock.measure(message.server_time, asked.at);
    if (message.type === "welcome" || message.type === "token") this.#hello.token = message.token;
    else if (message.type === "left") this.#rejoin = undefined;
    else if (message.type === "room") {
      this.#retryMs = FIRST_RETRY_MS;
      if (request?.type === "rename") this.#hello.name = request.name;
      // A quick race that is still gathering keeps no seat for us.
      if (message.quick && !message.race) this.#rejoin = { type: "quick_race", game: message.settings.game };
      else if (
        request?.type === "join" ||
        this.#rejoin?.type !== "join" ||
        message.code !== this.#rejoin.code
      ) {
        const { watch, password } = /** @type {Partial<Join>} */ (request ?? {});
        this.#rejoin = { type: "join", code: message.code, watch, password };
      }
    }
    this.#state.apply(message);
    this.#emit(message.type, message);
    this.#emit("message", message);
    if (
      message.type === "error" &&
      IN_DOUBT.includes(message.code) &&
      SEAT_CHANGES.includes(message.re ?? "")
    ) {
      this.#connection?.close();
    }
  }

  /** @param {number} code @param {string} reason Starts with the name of a limit, if one was reached. */
  async #lose(code, reason) {
    this.#connection = undefined;
    this.#online = false;
    if (this.#closed) return;
    if (code in FINAL_CLOSES) return this.#end(new Refusal(FINAL_CLOSES[code], reason));
    if (code === OVERLOADED) {
      // Someone who has a seat keeps trying a full server. A newcomer is told.
      if (!this.room) return this.#end(new Refusal("server_full", reason, { limit: reason.split(":")[0] }));
      this.#retryMs = LONGEST_RETRY_MS;
    }
    if (!this.welcome) {
      const refusal = await originRefusal(this.#root, this.#lifetime.signal);
      if (refusal || !this.#keepTrying) return this.#end(refusal ?? offline());
      if (this.#closed || this.#connection) return;
    }
    this.#connectLater();
    this.#emit("offline", null);
  }

  /** @param {Refusal} reason */
  #end(reason) {
    if (this.#closed) return;
    this.#closed = reason;
    this.#lifetime.abort();
    this.#retry?.abort();
    this.#connection?.close();
    this.#emit("close", reason);
  }

  /** @param {keyof Events} type @param {Events[keyof Events]} detail */
  #emit(type, detail) {
    this.#events.dispatchEvent(new CustomEvent(type, { detail }));
    this.#wakeWaiting();
  }

  /** @param {Refusal} [failure] Rejects them all. */
  #wakeWaiting(failure) {
    for (const isDone of this.#waiting) if (isDone(failure)) this.#waiting.delete(isDone);
  }
}

/** What we know, folded from the server's messages. Nothing is changed in place, since listeners hold it. */
class State {
  /** @type {Welcome | undefined} */
  welcome;
  /** @type {Room | undefined} */
  room;
  /** @type {Board | undefined} */
  board;
  /** @type {Board | undefined} */
  followed;
  /** @type {Results | undefined} */
  results;

  get me() {
    return this.room?.players.find(({ player }) => player === this.welcome?.player);
  }

  /** @param {AnyMessage} message */
  apply(message) {
    switch (message.type) {
      case "welcome":
        this.welcome = message;
        break;
      case "token":
        this.welcome &&= { ...this.welcome, token: message.token };
        break;
      case "room": {
        const isSameRace = message.code === this.room?.code && message.race === this.room.race;
        if (!isSameRace || message.phase === "countdown")
          this.board = this.followed = this.results = undefined;
        if (message.re === "unfollow") this.followed = undefined;
        this.room = message;
        break;
      }
      case "left":
        this.room = this.board = this.followed = this.results = undefined;
        break;
      case "board":
        this[this.#whose(message)] = message;
        break;
      case "moved": {
        const { race, player, score, seq } = message;
        const whose = this.#whose(message);
        this[whose] = merged(this[whose], message);
        this.#amend(race, [{ player, score, moves: seq }]);
        break;
      }
      case "banked":
        for (const moved of message.moves) this.apply(moved);
        break;
      case "progress":
        this.#amend(message.race, message.players);
        break;
      case "finished": {
        const { type, race, ...finish } = message;
        this.#amend(race, [finish]);
        break;
      }
      case "results":
        if (message.race === this.room?.race) this.results = message;
    }
    this.#endBoard();
  }

  /** @param {Board | Moved} message */
  #whose({ player }) {
    return player === this.welcome?.player ? "board" : "followed";
  }

  /** @param {number} race @param {(Partial<Player> & Pick<Player, "player" | "moves">)[]} changes */
  #amend(race, changes) {
    if (race !== this.room?.race) return;
    const byPlayer = new Map(changes.map((change) => [change.player, change]));
    const players = this.room.players.map((player) => {
      const change = byPlayer.get(player.player);
      // Merged `progress` can trail the moves that we have seen.
      return change && change.moves >= player.moves ? { ...player, ...change } : player;
    });
    this.room = { ...this.room, players };
  }

  /** Only a move brings a new board. Resigning or running out of time shows in the room alone. */
  #endBoard() {
    const { board, me } = this;
    if (board?.status !== "racing" || board.race !== this.room?.race) return;
    const ended = { ...board, legal: [], can_undo: false };
    if (me && !["waiting", "racing"].includes(me.status)) {
      this.board = { ...ended, status: me.status, seq: me.moves, score: me.score };
    } else if (this.room.phase === "lobby") {
      this.board = { ...ended, status: "timed_out" };
    }
  }
}

/** The board with this move, if it is the next. @param {Board | undefined} board @param {Moved} moved */
function merged(board, moved) {
  if (board?.player !== moved.player || board.race !== moved.race || board.seq + 1 !== moved.seq)
    return board;
  const { type, re, ref, move, ...changes } = moved;
  return { ...board, ...changes, piles: { ...board.piles, ...moved.piles } };
}

/** A request that waits for its answer. */
class Asked {
  at = performance.now();

  /** @param {AnyRequest} request @param {(answer: AnyMessage) => void} resolve @param {(fault: Refusal) => void} reject */
  constructor(request, resolve, reject) {
    this.request = request;
    this.resolve = resolve;
    this.reject = reject;
  }
}

/** One websocket: requests out, each answer back to whoever asked, and an end when the server falls silent. */
class ConnectionToServer {
  /** @type {Asked[]} */
  #asked = [];
  /** @type {string[]} */
  #unsent = [];
  #timer = 0;
  // Pushes do not put it off, since each answer also sets the clock.
  #pinger = setInterval(() => this.#asked.length || this.ping(), PING_MS);
  #ended = false;
  #socket;
  #onEnd;

  /**
   * @param {WebSocket} socket
   * @param {(message: AnyMessage, asked?: Asked) => void} receive Gets every message before its asker does.
   * @param {(code: number, reason: string) => void} onEnd
   */
  constructor(socket, receive, onEnd) {
    this.#socket = socket;
    this.#onEnd = onEnd;
    socket.onopen = () => {
      // The handshake is no part of a request's round trip.
      for (const asked of this.#asked) asked.at = performance.now();
      for (const frame of this.#unsent.splice(0)) socket.send(frame);
    };
    // In some versions of Node a failed attempt brings no `close`.
    socket.onerror = () => setTimeout(() => this.close());
    socket.onclose = (event) => this.close(event.code, event.reason);
    socket.onmessage = (event) => {
      /** @type {AnyMessage} */
      const message = JSON.parse(event.data);
      const asked = message.re ? this.#asked.shift() : undefined;
      if (this.#asked.length) this.#closeAfter(SILENCE_MS);
      else clearTimeout(this.#timer);
      if (message.type === "error") asked?.reject(new Refusal(message.code, message.message, message));
      else asked?.resolve(message);
      receive(message, asked);
    };
  }

  /** @param {AnyRequest} request @returns {Promise<AnyMessage>} */
  ask(request) {
    if (this.#ended) return Promise.reject(offline());
    const frame = JSON.stringify(request);
    if (!this.#asked.length) this.#closeAfter(SILENCE_MS);
    const socket = this.#socket;
    if (socket.readyState === socket.CONNECTING) this.#unsent.push(frame);
    else if (socket.readyState === socket.OPEN) socket.send(frame);
    return new Promise((resolve, reject) => this.#asked.push(new Asked(request, resolve, reject)));
  }

  /** A failure is reported through `onEnd`. */
  ping() {
    return this.ask({ type: "ping" }).catch(() => {});
  }

  /** Finds out quickly whether the socket outlived a sleep or a change of network. */
  probe() {
    this.ping();
    this.#closeAfter(PROBE_MS);
  }

  /** Ends at once, since a dead socket can take minutes to say that it has closed. */
  close(code = ABNORMAL, reason = "") {
    if (this.#ended) return;
    this.#ended = true;
    clearTimeout(this.#timer);
    clearInterval(this.#pinger);
    this.#socket.onmessage = null;
    this.#socket.close();
    this.#onEnd(code, reason);
    for (const asked of this.#asked.splice(0)) asked.reject(offline());
  }

  /** @param {number} ms */
  #closeAfter(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.close(), ms);
  }
}

/** Asks, and waits for what follows the answer: it is in once a later ping is answered.
 * @param {ConnectionToServer} connection @param {AnyRequest} request */
function exchange(connection, request) {
  const answer = connection.ask(request);
  return ENTRIES.includes(request.type)
    ? Promise.all([answer, connection.ping()]).then(() => answer)
    : answer;
}

/** The server's time, told from a monotonic clock so that a wrong local one does not matter. */
class Clock {
  #offset = Date.now() - performance.now();
  #roundTrip = Infinity;

  now() {
    return performance.now() + this.#offset;
  }

  /** @param {number} serverTime From an answer that has just come. @param {number} askedAt */
  measure(serverTime, askedAt) {
    const roundTrip = performance.now() - askedAt;
    const offset = serverTime - (askedAt + roundTrip / 2);
    // The monotonic clock stops while a phone sleeps, so even a slow answer can prove the estimate wrong.
    if (roundTrip <= this.#roundTrip || Math.abs(offset - this.#offset) > roundTrip) {
      this.#offset = offset;
      this.#roundTrip = roundTrip;
    }
  }
}

function offline() {
  return new Refusal("offline", "There is no connection. Try again in a moment.");
}

/** @param {unknown} fault Is thrown, unless resuming will settle it. @returns {undefined} */
function unlessInDoubt(fault) {
  if (!(fault instanceof Refusal && IN_DOUBT.includes(fault.code))) throw fault;
}

/** The server's HTTP address, with any prefix that a proxy serves it under. @param {string} address */
function rootOf(address) {
  const [, secure, site] = /^(?:http|ws)(s?):\/\/([^?#\s@]+)(?:[?#].*)?$/i.exec(address.trim()) ?? [];
  // The text is not repeated, since it may hold a password.
  if (!site) throw new TypeError("Give a server's URL or a room's link, such as http://localhost:8765.");
  const { origin, pathname } = new URL(`http${secure}://${site}`);
  return `${origin}${pathname.replace(/\/+$/, "").replace(SERVERS_PART, "")}/`;
}

/** A browser hides why a socket was refused, so a page of another site asks again by HTTP.
 * @param {string} root @param {AbortSignal} signal */
async function originRefusal(root, signal) {
  const { origin } = globalThis;
  if (!origin || origin === new URL(root).origin) return undefined;
  const answer = await get(`${root}ws`, "cors", signal);
  return answer?.status === 403 ? new Refusal("origin_refused", answer.text.trim()) : undefined;
}

/** Gives nothing if no answer comes in time. @param {string} url @param {RequestMode} mode @param {AbortSignal} signal */
async function get(url, mode, signal) {
  if (signal.aborted) return undefined;
  const asking = new AbortController();
  pause(SILENCE_MS, signal, asking.signal).then(() => asking.abort());
  try {
    const response = await fetch(url, { mode, cache: "no-store", signal: asking.signal });
    return { status: response.status, text: await response.text() };
  } catch {
    return undefined;
  } finally {
    asking.abort();
  }
}

/** @param {number} ms @param {AbortSignal[]} signals Each can cut it short. @returns {Promise<void>} */
function pause(ms, ...signals) {
  return new Promise((resolve) => {
    const timer = setTimeout(end, ms);
    for (const signal of signals) signal.addEventListener("abort", end);
    function end() {
      clearTimeout(timer);
      for (const signal of signals) signal.removeEventListener("abort", end);
      resolve();
    }
  });
}
