// The page's place in one room: a client that has entered it, and the view that follows from its messages.

import type { AnyMessage, Create, Enter, Join, QuickRace, Welcome } from "../protocol.js";
import { Client, Refusal } from "../sdk.js";
import { SOCKET } from "../ui/address.ts";
import { View } from "./view.ts";
import type { Ask } from "./visit.ts";

export type Entry = Create | Join | Enter | QuickRace;

interface Hello {
  name: string;
  token: string;
  onlooker: boolean;
}

interface Listener {
  welcomed?: (welcome: Welcome) => void;
  /** The view already shows the news. */
  heard: (view: View, news: AnyMessage) => void;
  /** The operator has said something. */
  noticed?: (text: string) => void;
  connected: (online: boolean) => void;
  ended: (reason: Refusal) => void;
}

export class Session {
  ended = false;
  name: string;
  #view: View | undefined;
  #hasEntered = false;
  #entering = Promise.resolve();
  #client;
  #listener;

  /** @param patienceMs The entry is given up unless it has been made by then. */
  constructor(hello: Hello, entry: Entry, listener: Listener, patienceMs?: number) {
    this.name = hello.name;
    this.#listener = listener;
    this.#client = this.#open(hello, entry);
    if (patienceMs) setTimeout(() => this.#view || this.#end(new Refusal("offline", "")), patienceMs);
  }

  get online() {
    return this.#hasEntered && this.#client.online;
  }

  get welcome() {
    return this.#client.welcome;
  }

  /** The server's time. */
  now = () => this.#client.now();

  /** Refuses at once while we are offline, since a tap must not take effect long after it was meant. */
  ask: Ask = (request) =>
    this.online ? this.#client.ask(request) : Promise.reject(new Refusal("offline", ""));

  /** Changes our name in the room, and on later connections. */
  async rename(name: string) {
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

  #open(hello: Hello, entry: Entry) {
    const client = new Client(SOCKET, {
      ...hello,
      keepTrying: true,
      join: entry.type === "join" ? entry : undefined,
    });
    client.on("welcome", (welcome) => this.#listener.welcomed?.(welcome));
    client.on("notice", ({ text }) => this.#listener.noticed?.(text));
    client.on("message", (message) => this.#hear(message));
    client.on("online", () => this.#link());
    client.on("offline", () => this.#listener.connected(false));
    client.on("close", (reason) => {
      if (reason.reason === "bad_token") this.#client = this.#open({ ...hello, token: "" }, entry);
      else this.#end(reason);
    });
    this.#entering = this.#enter(client, entry);
    return client;
  }

  async #enter(client: Client, entry: Entry): Promise<void> {
    try {
      await (entry.type === "join" ? client.until(() => true) : client.ask(entry));
    } catch (fault) {
      if (!(fault instanceof Refusal)) throw fault;
      const isInDoubt = ["offline", "unavailable"].includes(fault.code);
      // Another `create` would make a second room. The others resume whatever the first has begun.
      if (isInDoubt && entry.type !== "create" && !this.ended) return this.#enter(client, entry);
      if (client === this.#client) this.#end(isInDoubt ? new Refusal("unanswered", "") : fault);
      return;
    }
    this.#hasEntered = true;
    this.#link();
  }

  #link() {
    if (!this.online) return;
    if (!this.#client.room) return this.#end(new Refusal("no_such_room", ""));
    // The room works without its old chat, and a lost connection asks again.
    this.ask({ type: "chat_history" }).catch(() => {});
    this.#listener.connected(true);
  }

  #hear(message: AnyMessage) {
    const { welcome, room } = this.#client;
    if (welcome && room) this.#view ??= new View(this.#client, welcome, room);
    if (!this.ended && this.#view?.apply(message)) this.#listener.heard(this.#view, message);
  }

  #end(reason: Refusal) {
    if (this.ended) return;
    this.close();
    this.#listener.ended(reason);
  }
}
