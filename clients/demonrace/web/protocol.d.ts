// The protocol's messages, as the browser client's types.

export interface BestTime {
  player: string;
  name: string;
  time_ms: number;
  id: string;
}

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

export interface Directory {
  type: "directory";
  re?: string | null;
  ref?: string | number | null;
  rooms: Listing[];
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

export interface GetDirectory {
  type: "directory";
  ref?: string | number | null;
}

export interface GetHistory {
  type: "history";
  ref?: string | number | null;
}

export interface GetLeaderboard {
  type: "leaderboard";
  game?: string | null;
  ref?: string | number | null;
}

export interface GetRecap {
  type: "recap";
  id: string;
  ref?: string | number | null;
}

export interface GetReplay {
  type: "replay";
  id: string;
  player: string;
  ref?: string | number | null;
}

export interface GhostChoice {
  id: string;
  player: string;
}

export interface GhostRun {
  player: string;
  name: string;
  moves: number;
  time_ms: number;
}

export interface Hello {
  type: "hello";
  name: string;
  token?: string | null;
  kind?: "bot" | "human" | null;
  ref?: string | number | null;
}

export interface History {
  type: "history";
  re?: string | null;
  ref?: string | number | null;
  races: PastRace[];
  bests: PastRace[];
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

export interface Leaderboard {
  type: "leaderboard";
  re?: string | null;
  ref?: string | number | null;
  game: string;
  week: string;
  this_week: Ranking;
  all_time: Ranking;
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
  lookups_per_minute: number;
  rooms_in_all: number;
  spectators_per_room: number;
}

export interface Listing {
  code: string;
  title: string;
  game: string;
  phase: string;
  online: number;
  has_password: boolean;
}

export interface Message {
  re?: string | null;
  ref?: string | number | null;
}

export interface MostWins {
  player: string;
  name: string;
  wins: number;
  id: string;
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

export interface PastRace {
  id: string;
  game: string;
  ended_at: number;
  status: string;
  score: number;
  time_ms?: number | null;
  place: number;
  racers: number;
  counted: boolean;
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

export interface Ranking {
  wins: MostWins[];
  times: BestTime[];
}

export interface Ready {
  type: "ready";
  ready?: boolean | null;
  ref?: string | number | null;
}

export interface Recap {
  type: "recap";
  re?: string | null;
  ref?: string | number | null;
  id: string;
  game: string;
  seed: string;
  starts_at: number;
  ended_at: number;
  runs: Run[];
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
  ghosts: RecordGhost[];
  solution?: string[] | null;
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

export interface RecordGhost {
  player: string;
  name: string;
  moves: number;
  time_ms: number;
  log: [number, string][];
}

export interface Replay {
  type: "replay";
  re?: string | null;
  ref?: string | number | null;
  id: string;
  player: string;
  base: string;
  piles: { [key: string]: string[] };
  score: number;
  redeals: number;
  steps: Step[];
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
  ghosts: GhostRun[];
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
  ghost?: GhostRun | null;
  title?: string | null;
  next_race_at?: number | null;
}

export interface Run {
  player: string;
  name: string;
  kind: string;
  status: string;
  score: number;
  moves: number;
  time_ms?: number | null;
  place?: number | null;
  banked: [number, number][];
  redeals: number[];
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
  winnable: boolean;
  pacers: string[];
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
  winnable?: boolean | null;
  pacers?: ("fast" | "slow" | "steady")[] | null;
  ghost?: GhostChoice | null;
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

export interface Step {
  time_ms: number;
  move: string;
  piles: { [key: string]: string[] };
  score: number;
  redeals: number;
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
  | Welcome
  | Room
  | Board
  | Moved
  | Progress
  | Finished
  | Results
  | Chat
  | Notice
  | Recap
  | Replay
  | Directory
  | Leaderboard
  | History
  | Left
  | Pong
  | Error;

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
  | GetRecap
  | GetReplay
  | GetDirectory
  | GetLeaderboard
  | GetHistory
  | Ping;
