// The page's place in one room: a client that has entered it, and the view that follows from its messages.

/** @import { Answers, AnyMessage, AnyRequest, Create, Enter, Join, Welcome } from "../../protocol.js" */

import { Client, Refusal } from "../../sdk.js";
import { SOCKET } from "../address.js";
import { View } from "./view.js";

const OFFLINE = "There is no connection. Try again in a moment.";
const UNANSWERED = "The server did not confirm your room. Try again.";
const RUN_OVER = "Your run ended while you were offline.";

/** @typedef {Create | Join | Enter} Entry */

/**
 * @typedef {object} Listener
 * @property {(welcome: Welcome) => void} welcomed
 * @property {(view: View, news: AnyMessage) => void} heard The view already shows the news.
 * @property {(text: string) => void} noticed The operator has said something.
 * @property {(online: boolean) => void} connected
 * @property {(reason: Refusal) => void} ended
 */

export class Session {
  clock = { now: () => this.#client.now() };
  ended = false;
  /** @type {View | undefined} */
  #view;
  #hasEntered = false;
  #entering = Promise.resolve();
  #client;
  #listener;

  /** @param {{ name: string, token: string, onlooker: boolean }} hello @param {Entry} entry @param {Listener} listener */
  constructor(hello, entry, listener) {
    this.name = hello.name;
    this.#listener = listener;
    this.#client = this.#open(hello, entry);
  }

  get online() {
    return this.#hasEntered && this.#client.online;
  }

  get welcome() {
    return this.#client.welcome;
  }

  /**
   * Refuses at once while we are offline, since a tap must not take effect long after it was meant.
   * @template {AnyRequest} Request
   * @param {Request} request
   * @returns {Promise<Answers[Request["type"]]>}
   */
  ask(request) {
    return this.online ? this.#client.ask(request) : Promise.reject(new Refusal("offline", OFFLINE));
  }

  /** Changes our name in the room, and on later connections. @param {string} name */
  async rename(name) {
    await this.ask({ type: "rename", name });
    this.name = name;
  }

  /** Waits until the view is up to date again, or the session has ended. */
  async resumed() {
    await this.#entering;
    await this.#client.until(() => true).catch(() => {});
  }

  /** Disconnects, and keeps the seat. */
  close() {
    this.ended = true;
    this.#client.close();
  }

  /** @param {{ name: string, token: string, onlooker: boolean }} hello @param {Entry} entry */
  #open(hello, entry) {
    const client = new Client(SOCKET, { ...hello, keepTrying: true });
    client.on("welcome", this.#listener.welcomed);
    client.on("notice", ({ text }) => this.#listener.noticed(text));
    client.on("message", (message) => this.#hear(message));
    client.on("online", () => this.#link());
    client.on("offline", () => this.#listener.connected(false));
    client.on("close", (reason) => {
      const isTokenDamaged = reason.code === "bad_message" && hello.token && !client.welcome;
      if (isTokenDamaged) this.#client = this.#open({ ...hello, token: "" }, entry);
      else this.#end(reason);
    });
    this.#entering = this.#enter(client, entry);
    return client;
  }

  /** @param {Client} client @param {Entry} entry @returns {Promise<void>} */
  async #enter(client, entry) {
    try {
      await (entry.type === "join" ? client.join(entry.code, entry) : client.ask(entry));
    } catch (fault) {
      if (!(fault instanceof Refusal)) throw fault;
      const isInDoubt = ["offline", "unavailable"].includes(fault.code);
      // Another `enter` resumes a run that has begun, but another `create` would make a second room.
      if (isInDoubt && entry.type === "enter") return this.#enter(client, entry);
      if (client === this.#client) this.#end(isInDoubt ? new Refusal("unanswered", UNANSWERED) : fault);
      return;
    }
    this.#hasEntered = true;
    this.#link();
  }

  #link() {
    if (!this.online) return;
    if (!this.#client.room) return this.#end(new Refusal("no_such_room", RUN_OVER));
    // The room works without its old chat, and a lost connection asks again.
    this.ask({ type: "chat_history" }).catch(() => {});
    this.#listener.connected(true);
  }

  /** @param {AnyMessage} message */
  #hear(message) {
    const { welcome, room } = this.#client;
    if (welcome && room) this.#view ??= new View(this.#client, welcome, room);
    if (!this.ended && this.#view?.apply(message)) this.#listener.heard(this.#view, message);
  }

  /** @param {Refusal} reason */
  #end(reason) {
    if (this.ended) return;
    this.close();
    this.#listener.ended(reason);
  }
}
