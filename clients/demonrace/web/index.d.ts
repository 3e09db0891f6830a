// The client's types. scripts/generate writes this file from the JSDoc in sdk.js.

import type { Answers, AnyMessage, AnyRequest, Board, Player, Results, Room, Welcome } from "./protocol.js";
export type Options = {
    /**
     * What others see. The default is "Guest".
     */
    name?: string;
    /**
     * From an earlier `welcome`, to be the same player.
     */
    token?: string;
    kind?: "bot" | "human";
    /**
     * Whether this is a further screen, which only watches.
     */
    onlooker?: boolean;
    /**
     * A room to enter with the
     * greeting, which saves a round trip. If it is refused, the client closes with that refusal.
     */
    join?: {
        code: string;
        watch?: boolean | null;
        password?: string | null;
    };
    /**
     * Whether to wait for a server that cannot be reached at the start.
     */
    keepTrying?: boolean;
    /**
     * For a runtime that has none of its own.
     */
    WebSocket?: new (url: string) => unknown;
};
export type Events = {
    [Message in AnyMessage as Message["type"]]: Message;
} & {
    message: AnyMessage;
    online: null;
    offline: null;
    close: Refusal;
};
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
export declare class Refusal extends Error {
    /** The server's error code, or one of the client's own, such as "offline" when no answer came. */
    code: string;
    /** The exact cause, by its stable name. A refusal of the client's own has its code here. */
    reason: string;
    /** The numbers and identifiers that go with that reason. */
    values: Record<string, string | number>;
    /** The name of the limit that was reached. */
    limit: string | null;
    /** How long to wait before that limit lets the request through. */
    retry_ms: number | null;
    name: string;
    /**
     * @param {string} code
     * @param {string} message
     * @param {{ reason?: string, values?: Record<string, string | number>, limit?: string | null,
     *   retry_ms?: number | null }} [details]
     */
    constructor(code: string, message: string, { reason, values, limit, retry_ms }?: {
        reason?: string;
        values?: Record<string, string | number>;
        limit?: string | null;
        retry_ms?: number | null;
    });
}
/** One player on one server. It connects at once, and keeps its place in a room across any number of connections. */
export declare class Client {
    #private;
    /** @param {string | URL} address The server's URL, or a link to one of its rooms. @param {Options} [options] */
    constructor(address: string | URL, options?: Options);
    /** The server's latest greeting, with our id and token. */
    get welcome(): Welcome | undefined;
    /** The room that we are in, with the latest scores and finishes. */
    get room(): Room | undefined;
    /** Our entry in the room. A spectator has none. */
    get me(): Player | undefined;
    /** Our whole board in the room's latest race, once it is dealt. */
    get board(): Board | undefined;
    /** The whole board of the racer whom we last followed in that race. */
    get followed(): Board | undefined;
    /** The results of that race, once it is over. */
    get results(): Results | undefined;
    /** Whether we are connected, and the room and the board are up to date. */
    get online(): boolean;
    /** The server's time in milliseconds since the Unix epoch. */
    now(): number;
    /**
     * Calls a listener with each message of a type, once the room and the board show it.
     * @template {keyof Events} Type
     * @param {Type} type
     * @param {(event: Events[Type]) => unknown} listener
     * @returns {() => void} Removes the listener.
     */
    on<Type extends keyof Events>(type: Type, listener: (event: Events[Type]) => unknown): () => void;
    /**
     * Waits until we are online and a condition is truthy, and gives its value. It rejects if the client closes.
     * @template Value
     * @param {() => Value} condition Is tried now, and after each message.
     * @returns {Promise<Exclude<Value, false | null | undefined>>}
     */
    until<Value>(condition: () => Value): Promise<Exclude<Value, false | null | undefined>>;
    /**
     * Sends any request once, as soon as we are online. It gives the answer, or rejects with a `Refusal`.
     * @template {AnyRequest} Request
     * @param {Request} request
     * @returns {Promise<Answers[Request["type"]]>}
     */
    ask<Request extends AnyRequest>(request: Request): Promise<Answers[Request["type"]]>;
    /**
     * Enters a room, or resumes our seat in it, whatever happens to the connection.
     * @param {string} code The room's code or link, or a club's name.
     * @param {{ watch?: boolean | null, password?: string | null }} [options]
     * @returns {Promise<Room>}
     */
    join(code: string, { watch, password }?: {
        watch?: boolean | null;
        password?: string | null;
    }): Promise<Room>;
    /**
     * Takes a seat with whoever else has asked for a game, whatever happens to the connection.
     * @param {string} [game]
     * @returns {Promise<Room>}
     */
    quickRace(game?: string): Promise<Room>;
    /**
     * Plays a move exactly once, after any that are under way, and gives the board after it. If the board that the move was
     * meant for is gone, as when the race has ended, it gives the board as it stands.
     * @param {string} move
     * @returns {Promise<Board>}
     */
    play(move: string): Promise<Board>;
    /** Disconnects for good, and keeps the seat. */
    close(): void;
}
