// The protocol's messages, as the browser client's types.

export interface Board {
  type: "board";
  re?: string | null;
  ref?: string | number | null;
  race: number;
  player: string;
  seq: number;
  piles: { [key: string]: string[] };
  legal: string[];
  score: number;
  redeals: number;
  base: string;
  status: string;
  stuck: boolean;
  can_undo: boolean;
}

export interface Chat {
  type: "chat";
  re?: string | null;
  ref?: string | number | null;
  player: string;
  name: string;
  text: string;
  at: number;
}

export interface Configure {
  type: "configure";
  settings: SettingsChange;
  ref?: string | number | null;
}

export interface Create {
  type: "create";
  settings?: SettingsChange | null;
  watch?: boolean | null;
  key?: string | null;
  ref?: string | number | null;
}

export interface End {
  type: "end";
  ref?: string | number | null;
}

export interface Error {
  type: "error";
  re?: string | null;
  ref?: string | number | null;
  code: string;
  message: string;
  expected?: number | null;
  limit?: string | null;
  retry_ms?: number | null;
}

export interface Finished {
  type: "finished";
  re?: string | null;
  ref?: string | number | null;
  race: number;
  player: string;
  status: string;
  score: number;
  moves: number;
  time_ms?: number | null;
  place?: number | null;
}

export interface Follow {
  type: "follow";
  player: string;
  ref?: string | number | null;
}

export interface Hello {
  type: "hello";
  name: string;
  token?: string | null;
  kind?: "bot" | "human" | null;
  ref?: string | number | null;
}

export interface Join {
  type: "join";
  code: string;
  watch?: boolean | null;
  password?: string | null;
  ref?: string | number | null;
}

export interface Kick {
  type: "kick";
  player: string;
  ref?: string | number | null;
}

export interface Leave {
  type: "leave";
  ref?: string | number | null;
}

export interface Left {
  type: "left";
  re?: string | null;
  ref?: string | number | null;
}

export interface Limits {
  frame_bytes: number;
  name_length: number;
  chat_length: number;
  requests_per_s: number;
  request_burst: number;
  moves_per_race: number;
  chats_per_minute: number;
  hello_timeout_s: number;
  connections_per_address: number;
  connections_per_node: number;
  rooms_per_minute: number;
  guesses_per_minute: number;
  rooms_in_all: number;
  spectators_per_room: number;
}

export interface Message {
  re?: string | null;
  ref?: string | number | null;
}

export interface Move {
  type: "move";
  seq: number;
  move: string;
  race?: number | null;
  ref?: string | number | null;
}

export interface Moved {
  type: "moved";
  re?: string | null;
  ref?: string | number | null;
  race: number;
  player: string;
  seq: number;
  move: string;
  piles: { [key: string]: string[] };
  legal: string[];
  score: number;
  redeals: number;
  status: string;
  stuck: boolean;
  can_undo: boolean;
}

export interface Notice {
  type: "notice";
  re?: string | null;
  ref?: string | number | null;
  text: string;
  at: number;
}

export interface Ping {
  type: "ping";
  client_time?: number | null;
  ref?: string | number | null;
}

export interface Player {
  player: string;
  name: string;
  kind: string;
  online: boolean;
  ready: boolean;
  status: string;
  score: number;
  moves: number;
  time_ms?: number | null;
  place?: number | null;
  wins: number;
}

export interface Pong {
  type: "pong";
  re?: string | null;
  ref?: string | number | null;
  client_time?: number | null;
  server_time: number;
}

export interface Progress {
  type: "progress";
  re?: string | null;
  ref?: string | number | null;
  race: number;
  players: Score[];
}

export interface Promote {
  type: "promote";
  player: string;
  ref?: string | number | null;
}

export interface Ready {
  type: "ready";
  ready?: boolean | null;
  ref?: string | number | null;
}

export interface Record {
  format: number;
  id: string;
  profile: string;
  seed: string;
  seed_chosen: boolean;
  commitment: string;
  settings: Settings;
  starts_at: number;
  ended_at: number;
  end_reason: string;
  standings: RecordEntry[];
}

export interface RecordEntry {
  player: string;
  name: string;
  status: string;
  score: number;
  moves: number;
  time_ms?: number | null;
  place: number;
  kind: string;
  log: [number, string][];
  resigned_ms?: number | null;
  order?: number | null;
}

export interface Request {
  ref?: string | number | null;
}

export interface Resign {
  type: "resign";
  ref?: string | number | null;
}

export interface Results {
  type: "results";
  re?: string | null;
  ref?: string | number | null;
  race: number;
  id: string;
  seed: string;
  standings: Standing[];
}

export interface Room {
  type: "room";
  re?: string | null;
  ref?: string | number | null;
  code: string;
  version: number;
  phase: string;
  race: number;
  host?: string | null;
  settings: Settings;
  seed_chosen: boolean;
  has_password: boolean;
  profile: string;
  commitment?: string | null;
  starts_at?: number | null;
  ends_at?: number | null;
  players: Player[];
  spectators: number;
}

export interface Say {
  type: "chat";
  text: string;
  ref?: string | number | null;
}

export interface Score {
  player: string;
  score: number;
  moves: number;
}

export interface Settings {
  game: string;
  countdown_s: number;
  time_limit_s: number;
  grace_s: number;
  undo: string;
  max_players: number;
  open_boards: boolean;
  locked: boolean;
  chat: boolean;
}

export interface SettingsChange {
  game?: string | null;
  seed?: string | number | null;
  countdown_s?: number | null;
  time_limit_s?: number | null;
  grace_s?: number | null;
  undo?: "free" | "safe" | null;
  max_players?: number | null;
  open_boards?: boolean | null;
  locked?: boolean | null;
  chat?: boolean | null;
  password?: string | null;
}

export interface Standing {
  player: string;
  name: string;
  status: string;
  score: number;
  moves: number;
  time_ms?: number | null;
  place: number;
}

export interface Start {
  type: "start";
  ref?: string | number | null;
}

export interface Sync {
  type: "sync";
  ref?: string | number | null;
}

export interface Unfollow {
  type: "unfollow";
  ref?: string | number | null;
}

export interface Welcome {
  type: "welcome";
  re?: string | null;
  ref?: string | number | null;
  player: string;
  name: string;
  token: string;
  protocol: number;
  server_time: number;
  games: string[];
  limits: Limits;
  needs_key: boolean;
}

export type AnyMessage =
  Welcome | Room | Board | Moved | Progress | Finished | Results | Chat | Notice | Left | Pong | Error;

export type AnyRequest =
  | Hello
  | Create
  | Join
  | Ready
  | Start
  | Move
  | Resign
  | Sync
  | Configure
  | Kick
  | Promote
  | End
  | Follow
  | Unfollow
  | Say
  | Leave
  | Ping;
