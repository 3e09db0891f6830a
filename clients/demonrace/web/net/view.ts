// What the page makes of the room that its client keeps.

import type { AnyMessage, Chat, Player, Room, Welcome } from "../protocol.js";
import type { Client } from "../sdk.js";

const CHAT_KEPT = 100;

export class View {
  chat: Chat[] = [];
  #ranks: Map<string, number> = new Map();
  /** It rises whenever someone in the room changes their name. */
  renames = 0;
  player: string;
  /** Whose second screen this is, if it is one. */
  person: string;
  /** It outlasts our leaving, for as long as its screen is up. */
  room: Room;
  #isFollowing = false;
  #client;

  constructor(client: Client, { player, person }: Welcome, room: Room) {
    this.#client = client;
    this.player = player;
    this.person = person ?? player;
    this.room = room;
  }

  get board() {
    return this.#client.board;
  }

  get results() {
    return this.#client.results;
  }

  get followed() {
    return this.#isFollowing ? this.#client.followed : undefined;
  }

  stopFollowing() {
    this.#isFollowing = false;
  }

  /** A spectator has no entry. */
  get me() {
    return this.find(this.player);
  }

  /** Whether we may do what a host can, as every organiser of a club may. */
  get isHost() {
    return this.room.host === this.player || this.isOrganiser;
  }

  get isOrganiser() {
    return Boolean(this.room.club?.organisers.includes(this.player));
  }

  /** Who sets the room's rules. */
  get keeper() {
    const { club } = this.room;
    return !club ? "host" : club.organisers.length ? "organiser" : "operator";
  }

  get isRacing() {
    return this.room.phase !== "lobby" && this.me?.status === "racing";
  }

  get mayFollow() {
    if (this.room.phase !== "racing" || this.isRacing || this.longestWait) return false;
    if (this.find(this.person)?.status === "racing") return false;
    return this.room.settings.open_boards || ["won", "stuck"].includes(this.me?.status ?? "");
  }

  /** Everyone but the ghosts and pacers. */
  get people() {
    return this.room.players.filter((player) => player.kind !== "ghost");
  }

  /** The match that the next race belongs to, if there is one. */
  get runningMatch() {
    const { match } = this.room;
    return match && !match.over ? match : undefined;
  }

  /** Whether a knockout goes on without a player, who is out or came late. */
  sitsOut(id: string) {
    const match = this.runningMatch;
    if (match?.format !== "knockout" || !match.played || !this.find(id)) return false;
    return !match.table.some((row) => row.player === id && !row.out);
  }

  /** Those who are online and may be dealt into the next race. */
  get contenders() {
    return this.people.filter(({ player, online }) => online && !this.sitsOut(player));
  }

  /** Everyone who has a team. Someone who has left keeps theirs while they are on the match's table. */
  get teamMembers() {
    const { match } = this.room;
    // A final table keeps its teams when new ones are drawn.
    const all = [...(match?.over ? [] : this.people), ...(match?.table ?? [])].filter((each) => each.team);
    return [...new Map(all.map((each) => [each.player, each])).values()];
  }

  /** The seconds that are left of a racer's handicap, once the race has begun. */
  waitOf(racer: Player | undefined) {
    const { phase, starts_at } = this.room;
    if (phase !== "racing" || !starts_at || racer?.status !== "racing" || !racer.handicap_s) return 0;
    return Math.max(0, Math.ceil(racer.handicap_s - Math.max(0, this.#client.now() - starts_at) / 1000));
  }

  get longestWait() {
    return Math.max(0, ...this.room.players.map((racer) => this.waitOf(racer)));
  }

  /** Whether the race has begun and our handicap still keeps our cards from us. */
  get awaitsCards() {
    return this.room.phase === "racing" && this.isRacing && !this.board && Boolean(this.me?.handicap_s);
  }

  /** Those in the race, leader first, ghosts included. Drawing level does not overtake. */
  get racers() {
    const last = Number.MAX_SAFE_INTEGER;
    const rank = (racer: Player) => this.#ranks.get(racer.player) ?? last;
    const time = (racer: Player) => (racer.status === "won" ? racer.time_ms : null) ?? last;
    const racers = this.room.players
      .filter((player) => player.status !== "waiting")
      .sort(
        (a, b) =>
          b.score - a.score ||
          time(a) - time(b) ||
          (a.place ?? last) - (b.place ?? last) ||
          rank(a) - rank(b),
      );
    this.#ranks = new Map(racers.map((racer, index) => [racer.player, index]));
    return racers;
  }

  find(id: string) {
    return this.room.players.find((player) => player.player === id);
  }

  isMuted(id: string) {
    return this.room.muted.includes(id);
  }

  /** Whether a host can neither mute nor remove this person. */
  isProtected(id: string) {
    return id === this.room.maker || Boolean(this.room.club?.organisers.includes(id));
  }

  /** Folds a message in, and says whether it concerns the room. */
  apply(message: AnyMessage) {
    if (message.type === "room") {
      const names = new Map(this.room.players.map(({ player, name }) => [player, name]));
      if (message.players.some(({ player, name }) => (names.get(player) ?? name) !== name)) this.renames += 1;
    }
    this.room = this.#client.room ?? this.room;
    switch (message.type) {
      case "board":
        this.#isFollowing ||= message.player !== this.player;
        return true;
      case "room":
      case "banked":
      case "results":
        return true;
      case "moved":
      case "progress":
      case "finished":
        return message.race === this.room.race;
      case "chat":
        if (!this.#knownLine(message)) this.chat = [...this.chat, message].slice(-CHAT_KEPT);
        return true;
      case "chat_deleted":
        this.chat = this.chat.filter(
          ({ player, at }) => player !== message.player || at !== (message.at ?? at),
        );
        return true;
      case "chat_history":
        this.chat = message.lines.map((line) => this.#knownLine(line) ?? { ...line, type: "chat" });
        return true;
      default:
        return false;
    }
  }

  /** A line that is said as we join can come both in the history and by itself. */
  #knownLine({ player, at, text }: Omit<Chat, "type">) {
    return this.chat.find((known) => known.at === at && known.player === player && known.text === text);
  }
}
