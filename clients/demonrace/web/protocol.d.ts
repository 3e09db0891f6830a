// The protocol's messages. scripts/generate writes this file from the structs in protocol/.

/** As an organiser, make a member an organiser or, with `organiser` false, unmake one but the last. */
export interface Appoint {
  type: "appoint";
  /** The member's id. They need not be online. */
  player: string;
  /** It is true if left out. */
  organiser?: boolean | null;
  /** Anything that you like. The answer repeats it. */
  ref?: string | number | null;
}

/** As the host, give a player a team or a handicap, between races. What is left out stays as it is. */
export interface Assign {
  type: "assign";
  /** The player's id. */
  player: string;
  /** The team's name, under the rules for names. Null clears it. */
  team?: string | null;
  /** How long after `starts_at` their board comes. It must be below the time limit. Null is 0. */
  handicap_s?: number | null;
  /** Anything that you like. The answer repeats it. */
  ref?: string | number | null;
}

/**
 * Play the first of `legal` that goes to a foundation, again and again until there is none. Each card is an
 * ordinary move, with its own `seq`. With no card to bank, this is an `illegal_move`.
 */
export interface Bank {
  type: "bank";
  /** The number of the first move. */
  seq: number;
  /** The race that the moves are for. */
  race?: number | null;
  /** Anything that you like. The answer repeats it. */
  ref?: string | number | null;
}

/** A run of cards is banked and stored. */
export interface BankedRun {
  type: "banked";
  /** The type of the request that this answers, or `?` if that could not be read. A push has none. */
  re?: string | null;
  /** The request's `ref`, if it had one. */
  ref?: string | number | null;
  /** The number of the race in its room, from 1. */
  race: number;
  /** One or more moves, in order, each as `move` would have answered it. */
  moves: Moved[];
}

/** A player's best time. */
export interface BestTime {
  /** The player's id. */
  player: string;
  /** The player's current name. One like another's is `Ada (2)` in a room, and `Ada #3f36` elsewhere. */
  name: string;
  /** The time in which they cleared the deal, in milliseconds. */
  time_ms: number;
  /** The id of the race's record, as in `results.id`. */
  id: string;
  /** When that race ended. */
  ended_at?: number | null;
  /** The start of the player's id, if someone else on the leaderboard has a name like theirs. */
  tag?: string | null;
}

/**
 * A whole board, with its legal moves. It is pushed at the start of a race, on resuming, and whenever the
 * server finds that the one you hold may be out of date. It replaces that one.
 */
export interface Board {
  type: "board";
  /** The type of the request that this answers, or `?` if that could not be read. A push has none. */
  re?: string | null;
  /** The request's `ref`, if it had one. */
  ref?: string | number | null;
  /** The number of the race in its room, from 1. */
  race: number;
  /** Whose board it is. */
  player: string;
  /** The number of moves that have landed. The next move takes this plus 1. */
  seq: number;
  /**
   * Every pile by name, such as `t3` or `f1`, with its top card last. A card is rank and suit, as in `TD`, or
   * `??` if it lies face down.
   */
  piles: { [key: string]: string[] };
  /** Every move that may come next, apart from `undo` and `restart`. */
  legal: string[];
  /** The number of cards on the foundations. */
  score: number;
  /** The number of redeals left. */
  redeals: number;
  /** The rank that the foundations start from, such as `A`. */
  base: string;
  /**
   * `waiting` is not in this race. `racing` is dealt in, from the countdown on. The rest are final:
   * `timed_out` was still racing when the race ended.
   */
  status: string;
  /** Whether the board is dead. The status stays `racing` while `undo` or `restart` can leave it. */
  stuck: boolean;
  /** Whether `undo` would be accepted. */
  can_undo: boolean;
}

/** A line of chat: an answer to its sender, and a push to the others. */
export interface Chat {
  type: "chat";
  /** The type of the request that this answers, or `?` if that could not be read. A push has none. */
  re?: string | null;
  /** The request's `ref`, if it had one. */
  ref?: string | number | null;
  /** Who said it. */
  player: string;
  /** The player's current name. One like another's is `Ada (2)` in a room, and `Ada #3f36` elsewhere. */
  name: string;
  /** What they said. Show it as text, never as markup. */
  text: string;
  /** When they said it. */
  at: number;
}

/** Stop showing a line, or all of someone's. It is an answer to the host, and a push to the others. */
export interface ChatDeleted {
  type: "chat_deleted";
  /** The type of the request that this answers, or `?` if that could not be read. A push has none. */
  re?: string | null;
  /** The request's `ref`, if it had one. */
  ref?: string | number | null;
  /** Who said it. */
  player: string;
  /** When they said it. With null, all their lines go. */
  at?: number | null;
}

/** The room's latest chat, without the lines of those who were put out. */
export interface ChatHistory {
  type: "chat_history";
  /** The type of the request that this answers, or `?` if that could not be read. A push has none. */
  re?: string | null;
  /** The request's `ref`, if it had one. */
  ref?: string | number | null;
  /** Up to 100 lines, the oldest first. */
  lines: ChatLine[];
}

/** A line of chat from earlier. */
export interface ChatLine {
  /** Who said it. */
  player: string;
  /** Their name at the time. */
  name: string;
  /** What they said. Show it as text, never as markup. */
  text: string;
  /** When they said it. */
  at: number;
}

/**
 * Close an open race now. Runs that are going end, and count. A club's race is for its present organisers to
 * close, and any other for whoever opened it.
 */
export interface CloseRace {
  type: "close_race";
  /** The open race's id. A daily deal's is `daily-GAME-YYYY-MM-DD`. */
  id: string;
  /** Anything that you like. The answer repeats it. */
  ref?: string | number | null;
}

/** A club, with one of its seasons. */
export interface Club {
  type: "club";
  /** The type of the request that this answers, or `?` if that could not be read. A push has none. */
  re?: string | null;
  /** The request's `ref`, if it had one. */
  ref?: string | number | null;
  /** The name in its links, which is what to `join` with. */
  name: string;
  /** The title that players see. */
  title: string;
  /** The game, one of `welcome.games`. */
  game: string;
  /** The number of players who are online. */
  online: number;
  /** Whether newcomers must give a password. */
  has_password: boolean;
  /** Whether `directory` lists it. */
  public: boolean;
  /** Whether it waits for the operator to allow its listing. */
  asks_listing: boolean;
  /** Whether it starts its own races while no organiser is online. */
  auto_start: boolean;
  /** Whether you are one of its organisers. */
  organiser: boolean;
  /** All its seasons, the running one last. */
  seasons: SeasonTitle[];
  /** The season that was asked for. */
  season: Season;
  /** Whether the tables are still being worked out. If so, ask again soon. */
  updating: boolean;
  /** It changes whenever a race or a correction changes the club's tables. */
  revision: string;
}

/** The club to found. */
export interface ClubChoice {
  /** The name in its links: 3 to 32 letters a to z, digits, and dashes or spaces. */
  name: string;
  /** What players see, in up to 60 characters. By default, its name. */
  title?: string | null;
  /** Whether to ask the operator to list it. It is false if left out. */
  public?: boolean | null;
}

/** A part of a club's results. The parts, joined as they are, make one CSV file, the oldest race first. */
export interface ClubExport {
  type: "club_export";
  /** The type of the request that this answers, or `?` if that could not be read. A push has none. */
  re?: string | null;
  /** The request's `ref`, if it had one. */
  ref?: string | number | null;
  /** A row for each racer. The first part begins with a byte-order mark and the heading. */
  csv: string;
  /** The `after` that gives the next part, if there is one. */
  next?: number | null;
}

/** Someone who has joined a club, and has not been removed. */
export interface ClubMember {
  /** The player's id. */
  player: string;
  /** The player's current name. One like another's is `Ada (2)` in a room, and `Ada #3f36` elsewhere. */
  name: string;
  /** Whether they are an organiser. */
  organiser: boolean;
  /** Whether they are in the room now. */
  online: boolean;
  /** When they last joined the room. */
  seen_at: number;
}

/** Your run's place among those of a club's members. */
export interface ClubPlace {
  /** The club's name. */
  club: string;
  /** The club's title. */
  title: string;
  /** Your place so far among them, from 1. */
  place: number;
  /** How many members are on the standings, counting you. */
  finished: number;
}

/**
 * As the host, change settings. If that changes the race, nobody is ready afterwards. During a race only
 * `locked`, `password` and `chat` may change.
 */
export interface Configure {
  type: "configure";
  /** Only the settings that change. */
  settings: SettingsChange;
  /** Anything that you like. The answer repeats it. */
  ref?: string | number | null;
}

/**
 * Make a room and become its host, as a player or, with `watch`, as a spectator. If it succeeds, you leave
 * the room that you were in.
 */
export interface Create {
  type: "create";
  /** The settings that differ from the defaults. */
  settings?: SettingsChange | null;
  /** Whether to be a spectator. */
  watch?: boolean | null;
  /** The operator's key, needed if `welcome.needs_key` is true. */
  key?: string | null;
  /** Make the room a club, with you as its first organiser. */
  club?: ClubChoice | null;
  /** Anything that you like. The answer repeats it. */
  ref?: string | number | null;
}

/**
 * Open a race on one secret, winnable deal, which each entrant plays once before it closes. This does not
 * enter you, and you stay in any room that you are in.
 */
export interface CreateOpenRace {
  type: "open_race";
  /** Seconds until it closes. */
  closes_in_s: number;
  /** One of `welcome.games`. By default it is the club's, or `demon-fan`. */
  game?: string | null;
  /** What entrants see, in up to 60 characters. */
  title?: string | null;
  /** As in a room's settings. */
  undo?: "free" | "safe" | null;
  /** Seconds that each run may last, as in a room's settings. */
  time_limit_s?: number | null;
  /** Seconds from `enter` to the board, as in a room's settings. */
  countdown_s?: number | null;
  /** A club that you organise. The race is then for its members, and counts in its season. */
  club?: string | null;
  /** The operator's key, needed if `welcome.needs_key`, except for a club. */
  key?: string | null;
  /** Anything that you like. The answer repeats it. */
  ref?: string | number | null;
}

/** A game's daily deal. */
export interface Daily {
  type: "daily";
  /** The type of the request that this answers, or `?` if that could not be read. A push has none. */
  re?: string | null;
  /** The request's `ref`, if it had one. */
  ref?: string | number | null;
  /** Today's, by the day in UTC, with its first page. */
  today: OpenRace;
  /** How many of this game's you have entered since you last missed two in a row. */
  streak: number;
  /** Those of the days asked for that had one, the latest first. */
  earlier: OpenRace[];
}

/** As the host, delete one line of chat for everyone. */
export interface DeleteChat {
  type: "delete_chat";
  /** Who said it. */
  player: string;
  /** The line's `at`. */
  at: number;
  /** Anything that you like. The answer repeats it. */
  ref?: string | number | null;
}

/** The public clubs, the busiest first. */
export interface Directory {
  type: "directory";
  /** The type of the request that this answers, or `?` if that could not be read. A push has none. */
  re?: string | null;
  /** The request's `ref`, if it had one. */
  ref?: string | number | null;
  /** The rooms that are listed. */
  rooms: Listing[];
}

/** As the host, put all the players in teams that are even in size and in wins, between races. */
export interface DrawTeams {
  type: "draw_teams";
  /** The number of teams, from 2 to 8, or 0 to have none. */
  teams: number;
  /** Anything that you like. The answer repeats it. */
  ref?: string | number | null;
}

/** As an organiser, change the club that you are in. What is left out stays as it is. */
export interface EditClub {
  type: "edit_club";
  /** What players see, in up to 60 characters. */
  title?: string | null;
  /** Whether `directory` is to list it, once the operator allows that. */
  public?: boolean | null;
  /** Whether it starts its own races while no organiser is online. */
  auto_start?: boolean | null;
  /** Anything that you like. The answer repeats it. */
  ref?: string | number | null;
}

/** As the host, end the countdown or the race now. */
export interface End {
  type: "end";
  /** Anything that you like. The answer repeats it. */
  ref?: string | number | null;
}

/**
 * Begin your one run of an open race, in a room of its own, or resume it. Your `board` follows. It is
 * `not_allowed` once the run or the race is over. If it succeeds, you leave the room that you were in.
 */
export interface Enter {
  type: "enter";
  /** The open race's id. A daily deal's is `daily-GAME-YYYY-MM-DD`. */
  id: string;
  /** Anything that you like. The answer repeats it. */
  ref?: string | number | null;
}

/** Delete your name, chat, history, stats and memberships, for good. Your results stay, with no name. */
export interface Erase {
  type: "erase";
  /** Anything that you like. The answer repeats it. */
  ref?: string | number | null;
}

/** You are erased. Forget your token. The connection now closes with 4003. */
export interface Erased {
  type: "erased";
  /** The type of the request that this answers, or `?` if that could not be read. A push has none. */
  re?: string | null;
  /** The request's `ref`, if it had one. */
  ref?: string | number | null;
}

/**
 * A request was refused. The connection stays open and nothing has changed, except that after `unavailable`
 * the request may have landed.
 */
export interface Error {
  type: "error";
  /** The type of the request that this answers, or `?` if that could not be read. A push has none. */
  re?: string | null;
  /** The request's `ref`, if it had one. */
  ref?: string | number | null;
  /** The kind of refusal, which tells a program what to do next. */
  code: string;
  /** The exact cause, by a name that stays the same. Expect new ones. */
  reason: string;
  /** The numbers and identifiers that go with that `reason`. */
  values: { [key: string]: string | number };
  /** The cause in English. Its wording may change, so show it and never match it. */
  message: string;
  /** With `bad_seq`, the number that the next move must have. */
  expected?: number | null;
  /** The limit that was reached: a field of `welcome.limits`, `max_players` or `storage`. */
  limit?: string | null;
  /** How long to wait, if waiting helps. */
  retry_ms?: number | null;
}

/** As an organiser, ask for all of the club's results as CSV, a part at a time. */
export interface ExportClub {
  type: "export_club";
  /** The `next` of the part before. Leave it out for the first. */
  after?: number | null;
  /** Anything that you like. The answer repeats it. */
  ref?: string | number | null;
}

/** What your races add up to. A race is in them by the time that it is in your `history`. */
export interface Figures {
  type: "figures";
  /** The type of the request that this answers, or `?` if that could not be read. A push has none. */
  re?: string | null;
  /** The request's `ref`, if it had one. */
  ref?: string | number | null;
  /** Each game in which you have a race that counts, the most played first. */
  games: GameFigures[];
}

/** What a review comes to. */
export interface Findings {
  /** The run itself, then the best placed of the other racers, then the ghosts. */
  splits: RunSplits[];
  /** The five positions that lasted longest, the longest first. */
  pauses: Moment[];
  /**
   * The last position from which the solver, which sees every card, finds a win. Later ones need not be lost.
   * Null if the run cleared the deal, or if the solver found no win at all.
   */
  last_winnable?: Moment | null;
  /** The moves that win from `last_winnable`. */
  line: string[];
  /**
   * The open race that this was a run of. Its other runs have records of their own, which `open_standings`
   * names, and a review of one gives its splits.
   */
  open_race?: string | null;
}

/** A player has won, got stuck or resigned. */
export interface Finished {
  type: "finished";
  /** The type of the request that this answers, or `?` if that could not be read. A push has none. */
  re?: string | null;
  /** The request's `ref`, if it had one. */
  ref?: string | number | null;
  /** The number of the race in its room, from 1. */
  race: number;
  /** The player's id. */
  player: string;
  /**
   * `waiting` is not in this race. `racing` is dealt in, from the countdown on. The rest are final:
   * `timed_out` was still racing when the race ended.
   */
  status: string;
  /** The number of cards on the foundations. */
  score: number;
  /** The number of accepted moves. */
  moves: number;
  /** Milliseconds from `starts_at` to the player's last accepted move. Null before the first. */
  time_ms?: number | null;
  /** A winner's place. The others get theirs in `results`. */
  place?: number | null;
}

/**
 * Watch another racer's board, in place of any that you were following. Each of their moves is then pushed as
 * `moved`, until you `unfollow` or the race or the connection ends. Your status must be `won` or `stuck`.
 * With `open_boards`, anyone who is not racing may follow.
 */
export interface Follow {
  type: "follow";
  /** The id of the racer to watch. */
  player: string;
  /** Anything that you like. The answer repeats it. */
  ref?: string | number | null;
}

/** All of a player's races at one game. */
export interface GameFigures {
  /** The number of races that count, alone or not. */
  races: number;
  /** The number of those in which the player cleared the deal. */
  cleared: number;
  /** The number of those that had another racer, and so could be won. */
  contested: number;
  /** The number of wins. The win rate is this out of `contested`. */
  wins: number;
  /** The fastest time, if there is any. */
  best_ms?: number | null;
  /** The median of the latest 20 times, if there is any. */
  typical_ms?: number | null;
  /** The game, one of `welcome.games`. */
  game: string;
  /** The latest 24 months that had a race, oldest first. */
  months: MonthFigures[];
}

/** Ask for the room's latest chat. */
export interface GetChatHistory {
  type: "chat_history";
  /** Anything that you like. The answer repeats it. */
  ref?: string | number | null;
}

/** Ask about a club and its season, from anywhere. One with a password answers only its members. */
export interface GetClub {
  type: "club";
  /** The club's name, read as `join` reads a code. */
  name: string;
  /** A season's number. It is the running one if left out. */
  season?: number | null;
  /** The number of the table's rows to skip. A page has 100. */
  offset?: number | null;
  /** Anything that you like. The answer repeats it. */
  ref?: string | number | null;
}

/** Ask for today's daily deal of a game, with your streak. This does not enter you. */
export interface GetDaily {
  type: "daily";
  /** One of `welcome.games`. It is `demon-fan` if left out. */
  game?: string | null;
  /** How many days to look back as well. It is 0 if left out. */
  earlier?: number | null;
  /** Anything that you like. The answer repeats it. */
  ref?: string | number | null;
}

/** Ask for the public clubs. */
export interface GetDirectory {
  type: "directory";
  /** Anything that you like. The answer repeats it. */
  ref?: string | number | null;
}

/** Ask for your races, wins and times in each game, in all and by month. */
export interface GetFigures {
  type: "figures";
  /** Anything that you like. The answer repeats it. */
  ref?: string | number | null;
}

/** Ask the solver about a position in practice. It is refused while you are racing. */
export interface GetHint {
  type: "hint";
  /** Anything that you like. The answer repeats it. */
  ref?: string | number | null;
  /** The id of the race's record, or `lesson-demon-fan` or `lesson-demons-and-thieves`. */
  id: string;
  /** Whose run `seq` counts the moves of. It is yours if left out. */
  player?: string | null;
  /** Start after so many moves of that run, and not at the opening. */
  seq?: number | null;
  /** All the moves that you have made from there. `undo` is free, and `restart` goes to the opening. */
  moves?: string[] | null;
}

/** Ask for your last 20 races and your personal bests. */
export interface GetHistory {
  type: "history";
  /** Anything that you like. The answer repeats it. */
  ref?: string | number | null;
}

/** Ask for a club's leaderboard, for its own game or another. */
export interface GetLeaderboard {
  type: "leaderboard";
  /** One of `welcome.games`. It is the room's game if left out. */
  game?: string | null;
  /** A club's name, as in `club`. Leave it out for the one that you are in. */
  club?: string | null;
  /** Anything that you like. The answer repeats it. */
  ref?: string | number | null;
}

/** As an organiser, ask for the club's members, online or not. */
export interface GetMembers {
  type: "members";
  /** The number of members to skip. A page has 200. */
  offset?: number | null;
  /** Anything that you like. The answer repeats it. */
  ref?: string | number | null;
}

/** Ask for all that the server holds about you. Show its clubs' `if_erased` before you send `erase`. */
export interface GetMyData {
  type: "my_data";
  /** Anything that you like. The answer repeats it. */
  ref?: string | number | null;
}

/** Ask for the latest open races that you opened or entered, or those of a club. */
export interface GetOpenRaces {
  type: "open_races";
  /** A club's name, as in `club`. Leave it out for your own. */
  club?: string | null;
  /** Anything that you like. The answer repeats it. */
  ref?: string | number | null;
}

/** Ask for an open race, with a page of its standings and your own entry. This does not enter you. */
export interface GetOpenStandings {
  type: "open_standings";
  /** The open race's id. A daily deal's is `daily-GAME-YYYY-MM-DD`. */
  id: string;
  /** The number of rows to skip. A page has 50. */
  offset?: number | null;
  /** The names of clubs in which you want your place. */
  clubs?: string[] | null;
  /** Anything that you like. The answer repeats it. */
  ref?: string | number | null;
}

/** Ask for a page of the finished races of a club, or of the room that you are in. */
export interface GetPastRaces {
  type: "past_races";
  /** A club's name, as in `club`. Leave it out for your room. */
  club?: string | null;
  /** Give only races with a lower `number` than this. */
  before?: number | null;
  /** Give only races with a higher `number` than this, the oldest first. */
  after?: number | null;
  /** Whether to give only the first ten rows of an open race, and your own. */
  brief?: boolean | null;
  /** Anything that you like. The answer repeats it. */
  ref?: string | number | null;
}

/** As the host, ask who is watching, and who was put out. */
export interface GetPeople {
  type: "people";
  /** Anything that you like. The answer repeats it. */
  ref?: string | number | null;
}

/**
 * Ask for a board on the deal of a finished race, to practise on. Nothing is stored or counted. It is refused
 * while you are racing.
 */
export interface GetPractice {
  type: "practice";
  /** Whether to go on and bank every card that can be, as `bank` does. */
  bank?: boolean | null;
  /** Anything that you like. The answer repeats it. */
  ref?: string | number | null;
  /** The id of the race's record, or `lesson-demon-fan` or `lesson-demons-and-thieves`. */
  id: string;
  /** Whose run `seq` counts the moves of. It is yours if left out. */
  player?: string | null;
  /** Start after so many moves of that run, and not at the opening. */
  seq?: number | null;
  /** All the moves that you have made from there. `undo` is free, and `restart` goes to the opening. */
  moves?: string[] | null;
}

/** Ask about a room without joining it. A wrong code counts as a guess. */
export interface GetPreview {
  type: "preview";
  /** The room's code, as in `join`. */
  code: string;
  /** Anything that you like. The answer repeats it. */
  ref?: string | number | null;
}

/** Ask for the outline of a finished race, to draw as a chart. */
export interface GetRecap {
  type: "recap";
  /** The id of the race's record, as in `results.id`. */
  id: string;
  /** Anything that you like. The answer repeats it. */
  ref?: string | number | null;
}

/** Ask for the boards of one run in a finished race. The player `solver` gives a winning line. */
export interface GetReplay {
  type: "replay";
  /** The id of the race's record, as in `results.id`. */
  id: string;
  /** The id of a racer or ghost in that race, or `solver`. */
  player: string;
  /** Anything that you like. The answer repeats it. */
  ref?: string | number | null;
}

/** Ask where a run in a finished race lost its time and its way. Ask again until there are `findings`. */
export interface GetReview {
  type: "review";
  /** The id of the race's record, as in `results.id`. */
  id: string;
  /** The id of a racer or ghost in that race. It is yours if left out. */
  player?: string | null;
  /** Anything that you like. The answer repeats it. */
  ref?: string | number | null;
}

/** A won run to race against: the id of a record, and a player in it. */
export interface GhostChoice {
  /** The id of the race's record, as in `results.id`. */
  id: string;
  /** The id of a player who won in that race. */
  player: string;
}

/** A ghost's or pacer's whole run, which always wins. It takes no place. */
export interface GhostRun {
  /** `ghost`, `pacer-slow`, `pacer-steady` or `pacer-fast`. */
  player: string;
  /** The name to show. */
  name: string;
  /** The number of accepted moves. */
  moves: number;
  /** Milliseconds from the start to the winning move. */
  time_ms: number;
}

/** Say who you are: first, and once. The token from an earlier `welcome` makes you that player again. */
export interface Hello {
  type: "hello";
  /** What others see: visible, with no control characters, and within `name_length`. */
  name: string;
  /** The token of an earlier `welcome`, to be that player. */
  token?: string | null;
  /** What is behind the player. It is `human` if left out. */
  kind?: "bot" | "human" | null;
  /** Whether this is a further screen of the token's owner. It only watches, and takes over no seat. */
  onlooker?: boolean | null;
  /** Anything that you like. The answer repeats it. */
  ref?: string | number | null;
}

/** What the solver, which sees every card, makes of a position in practice. */
export interface Hint {
  type: "hint";
  /** The type of the request that this answers, or `?` if that could not be read. A push has none. */
  re?: string | null;
  /** The request's `ref`, if it had one. */
  ref?: string | number | null;
  /** The first of `line` or else a move that gains something, if any does. */
  move?: string | null;
  /**
   * Moves that win. If it is empty the solver found none, which does not show that there are none. Keep to
   * one line: the next `hint` may choose another, and the two can lead in a circle.
   */
  line: string[];
}

/** Your latest races, newest first, and your best time in each game. */
export interface History {
  type: "history";
  /** The type of the request that this answers, or `?` if that could not be read. A push has none. */
  re?: string | null;
  /** The request's `ref`, if it had one. */
  ref?: string | number | null;
  /** Your last 20 races. One appears within about a second of its results. */
  races: PastRace[];
  /** Your fastest `counted` race in each game, with the deal cleared. */
  bests: PastRace[];
  /** Your id, which names your run in a replay. */
  player: string;
}

/**
 * Enter a room by its code or invitation link. Joining again is how a player resumes. Your `board` follows if
 * you are in the running race, and the last `results` follow in the lobby. If it succeeds, you leave the room
 * that you were in.
 */
export interface Join {
  type: "join";
  /** The room's code, in any case and with any spaces or dashes, or a whole invitation link. */
  code: string;
  /** Whether to be a spectator. Someone with a seat in the running race stays a player. */
  watch?: boolean | null;
  /** Needed if the room has one, unless you dropped and are coming back. */
  password?: string | null;
  /** Anything that you like. The answer repeats it. */
  ref?: string | number | null;
}

/** As the host, put a player or a spectator out of the room. They resign, and cannot return unasked. */
export interface Kick {
  type: "kick";
  /** The id of the one to put out. */
  player: string;
  /** Anything that you like. The answer repeats it. */
  ref?: string | number | null;
}

/** A club's best players at one game. */
export interface Leaderboard {
  type: "leaderboard";
  /** The type of the request that this answers, or `?` if that could not be read. A push has none. */
  re?: string | null;
  /** The request's `ref`, if it had one. */
  ref?: string | number | null;
  /** The game, one of `welcome.games`. */
  game: string;
  /** The ISO week in UTC, such as `2026-W52`. */
  week: string;
  /** The best of that week. */
  this_week: Ranking;
  /** The best of all time. */
  all_time: Ranking;
  /** Whether the tables are still being worked out. If so, ask again soon. */
  updating: boolean;
}

/** Leave the room. During a race this resigns. */
export interface Leave {
  type: "leave";
  /** Anything that you like. The answer repeats it. */
  ref?: string | number | null;
}

/** You are out of the room. */
export interface Left {
  type: "left";
  /** The type of the request that this answers, or `?` if that could not be read. A push has none. */
  re?: string | null;
  /** The request's `ref`, if it had one. */
  ref?: string | number | null;
}

/** The limits in force. A refusal names the one that was reached. */
export interface Limits {
  /** The size of a frame that a client may send. */
  frame_bytes: number;
  /** Characters in a name, as a reader counts them. */
  name_length: number;
  /** Characters in a line of chat, as a reader counts them. */
  chat_length: number;
  /** Requests a second from each connection, after the burst. */
  requests_per_s: number;
  /** Requests that a connection may send at once. */
  request_burst: number;
  /** Moves for each player in a race. */
  moves_per_race: number;
  /** Lines of chat from each connection. */
  chats_per_minute: number;
  /** Seconds that a new connection has to say `hello`. */
  hello_timeout_s: number;
  /** Connections from each address. */
  connections_per_address: number;
  /** Connections to each node. */
  connections_per_node: number;
  /** New rooms from each address. */
  rooms_per_minute: number;
  /** Wrong codes, passwords or keys from each address. */
  guesses_per_minute: number;
  /** Replays, leaderboards and such for each address. */
  lookups_per_minute: number;
  /** Rooms on the server. */
  rooms_in_all: number;
  /** Spectators in each room. */
  spectators_per_room: number;
  /** Clubs that players have founded on the server. */
  club_limit: number;
  /** New open races from each address. */
  open_races_per_minute: number;
  /** New runs of open races, and new quick races, from each address. */
  entries_per_minute: number;
}

/** A room's finished race. It can outlast its record. */
export interface ListedRace {
  /** The id of the race's record, as in `results.id`. */
  id: string;
  /** Its number in the room's list, from 1. A club's open races take numbers there too. */
  number: number;
  /** The game, one of `welcome.games`. */
  game: string;
  /** When the race ended. */
  ended_at: number;
  /** Whether it counts, as in `outcome`. */
  counts: boolean;
  /** Who has the win, as in `outcome`. */
  winner?: string | null;
  /** The club's season that counts it, or would if it were not struck. */
  season?: number | null;
  /** Whether an organiser has struck it from the club's tables. */
  struck: boolean;
  /** Every racer, by place, unless `brief` left some out. */
  standings: ListedStanding[];
  /** How many raced. */
  racers: number;
  /** Whether it was an open race. If so, `id` is that race's, and no record's. */
  open_race: boolean;
  /** The path of its replay, or of an open race's page, to follow the server's address. */
  link: string;
}

/** A player's result in a past race. */
export interface ListedStanding {
  /** The player's id. */
  player: string;
  /** The player's current name. One like another's is `Ada (2)` in a room, and `Ada #3f36` elsewhere. */
  name: string;
  /**
   * `waiting` is not in this race. `racing` is dealt in, from the countdown on. The rest are final:
   * `timed_out` was still racing when the race ended.
   */
  status: string;
  /** The number of cards on the foundations. */
  score: number;
  /** The number of accepted moves. */
  moves: number;
  /** Milliseconds from `starts_at` to the player's last accepted move. Null before the first. */
  time_ms?: number | null;
  /** The place, from 1. Players who banked nothing share one. */
  place: number;
  /** True if the run was quicker than a person's can be, and so counts as a bot's. Otherwise it is absent. */
  too_fast?: boolean | null;
  /**
   * True if they were put out during the race. They come last, and the race is judged as if they had not been
   * in it. Otherwise it is absent.
   */
  removed?: boolean | null;
  /** What was behind the player at the start of the race. */
  kind: string;
  /** What it added to their points, if it is in a season's table. */
  points?: number | null;
}

/** A public club. */
export interface Listing {
  /** What to `join` with. Treat it as opaque text. */
  code: string;
  /** The room's title. */
  title: string;
  /** The game, one of `welcome.games`. */
  game: string;
  /** A room goes from `lobby` to `countdown` to `racing`, and back. */
  phase: string;
  /** The number of players who are online. */
  online: number;
  /** Whether newcomers must give a password. */
  has_password: boolean;
}

/** A room's match. One that is over is shown until the next race begins. */
export interface Match {
  /** How it is won. */
  format: string;
  /** The number of races that count, after which `points` is over. */
  races?: number | null;
  /** The number of races so far that count. */
  played: number;
  /** Whether the match is decided, or given up. */
  over: boolean;
  /** Everyone who has raced in it, by place. */
  table: MatchRow[];
  /** The teams, by place. */
  teams: TeamRow[];
  /** Whether its latest race counted. Null before the first. */
  last_counted?: boolean | null;
  /** When a knockout is given up, unless its next race has begun. */
  gives_up_at?: number | null;
  /** True if it is `over` with no winner, since its races stopped. */
  given_up?: boolean | null;
}

/** The match to begin. */
export interface MatchChoice {
  /** `points` adds up a number of races. `knockout` puts out the worse half after each race. */
  format: "knockout" | "points";
  /** The number of races, for `points` alone. */
  races?: number | null;
}

/** How a player stands in a match. */
export interface MatchRow {
  /** The player's id. */
  player: string;
  /** The player's current name. One like another's is `Ada (2)` in a room, and `Ada #3f36` elsewhere. */
  name: string;
  /** The place, from 1. Players whom nothing sets apart share one. */
  place: number;
  /** In each race, one for each racer placed lower and one for clearing the deal. */
  points: number;
  /** Whether they have been knocked out. */
  out: boolean;
  /** The race of the match, from 1, that knocked them out. */
  out_after?: number | null;
  /** The name of the team that the host has put them in. */
  team?: string | null;
  /** Their wins in this match. */
  wins: number;
  /** The points from the latest race that counted. */
  gained: number;
  /** The place before that race, if they had one. */
  place_before?: number | null;
}

/** A page of a club's members. `people` has those who were removed. */
export interface Members {
  type: "members";
  /** The type of the request that this answers, or `?` if that could not be read. A push has none. */
  re?: string | null;
  /** The request's `ref`, if it had one. */
  ref?: string | number | null;
  /** The members from `offset` on, the last to be seen first. */
  members: ClubMember[];
  /** The number of members. */
  total: number;
}

/** As an organiser, give one player's races, role and seat to another. This cannot be undone. */
export interface Merge {
  type: "merge";
  /** The id that was lost. */
  player: string;
  /** The id that the member has now. */
  into: string;
  /** Anything that you like. The answer repeats it. */
  ref?: string | number | null;
}

/** A position of a run, with what was played there and what could have been. */
export interface Moment {
  /** The number of moves that led to it. Give it to `practice` to play on from here. */
  seq: number;
  /** When it was reached, in milliseconds from the start. */
  time_ms: number;
  /** How long it lasted, until the next move or the end of the run. */
  spent_ms: number;
  /** The number of cards on the foundations. */
  score: number;
  /**
   * Every pile by name, such as `t3` or `f1`, with its top card last. A card is rank and suit, as in `TD`, or
   * `??` if it lies face down.
   */
  piles: { [key: string]: string[] };
  /** The move that was played. Null if the run ended here. */
  played?: string | null;
  /** The move that was there to find, which may be the one played. Null if there was none. */
  move?: string | null;
  /** Whether `move` is known to begin a win, with every card known. False does not mean lost. */
  wins: boolean;
}

/** A player's races at one game in one month. */
export interface MonthFigures {
  /** The number of races that count, alone or not. */
  races: number;
  /** The number of those in which the player cleared the deal. */
  cleared: number;
  /** The number of those that had another racer, and so could be won. */
  contested: number;
  /** The number of wins. The win rate is this out of `contested`. */
  wins: number;
  /** The fastest time, if there is any. */
  best_ms?: number | null;
  /** The median of the latest 20 times, if there is any. */
  typical_ms?: number | null;
  /** The month in UTC, such as `2026-12`. */
  month: string;
  /** `[ended_at, time_ms]` of its latest 20 times, oldest first, dated to the second. */
  times: [number, number][];
}

/** A player's wins. */
export interface MostWins {
  /** The player's id. */
  player: string;
  /** The player's current name. One like another's is `Ada (2)` in a room, and `Ada #3f36` elsewhere. */
  name: string;
  /** The number of wins. */
  wins: number;
  /** The id of the record of the latest. */
  id: string;
  /** When that race ended. */
  ended_at?: number | null;
  /** The start of the player's id, if someone else on the leaderboard has a name like theirs. */
  tag?: string | null;
}

/** Play a move. It is answered once Redis has it. */
export interface Move {
  type: "move";
  /** The number of this move, from 1 in each race. Only the next is taken, so no move is played twice. */
  seq: number;
  /** One of `legal`, or `undo` or `restart`. Case and surrounding spaces do not matter. */
  move: string;
  /** The race that the move is for. Send it, so that a late resend cannot land in the rematch. */
  race?: number | null;
  /** Anything that you like. The answer repeats it. */
  ref?: string | number | null;
}

/** A move is stored: yours or, in a push, that of the player whom you follow. */
export interface Moved {
  type: "moved";
  /** The type of the request that this answers, or `?` if that could not be read. A push has none. */
  re?: string | null;
  /** The request's `ref`, if it had one. */
  ref?: string | number | null;
  /** The number of the race in its room, from 1. */
  race: number;
  /** Who moved. */
  player: string;
  /** The number of this move. */
  seq: number;
  /** The move that was played. */
  move: string;
  /** Only the piles that changed, each whole. */
  piles: { [key: string]: string[] };
  /** Every move that may come next, apart from `undo` and `restart`. */
  legal: string[];
  /** The number of cards on the foundations. */
  score: number;
  /** The number of redeals left. */
  redeals: number;
  /**
   * `waiting` is not in this race. `racing` is dealt in, from the countdown on. The rest are final:
   * `timed_out` was still racing when the race ended.
   */
  status: string;
  /** Whether the board is dead. The status stays `racing` while `undo` or `restart` can leave it. */
  stuck: boolean;
  /** Whether `undo` would be accepted. */
  can_undo: boolean;
}

/** As the host, keep a player or a spectator from chatting or, with `muted` false, let them again. */
export interface Mute {
  type: "mute";
  /** Their id. */
  player: string;
  /** It is true if left out. */
  muted?: boolean | null;
  /** Anything that you like. The answer repeats it. */
  ref?: string | number | null;
}

/** All that the server holds about you, but for the moves in your races' records. */
export interface MyData {
  type: "my_data";
  /** The type of the request that this answers, or `?` if that could not be read. A push has none. */
  re?: string | null;
  /** The request's `ref`, if it had one. */
  ref?: string | number | null;
  /** The player's id. */
  player: string;
  /** The name that your results show, if one is stored. */
  name?: string | null;
  /** Whether the operator has banned you. */
  banned: boolean;
  /** As in `history`. */
  races: PastRace[];
  /** As in `history`. */
  bests: PastRace[];
  /** As in `figures`. */
  games: GameFigures[];
  /** The rooms and clubs that have your name or your chat. */
  rooms: OwnRoom[];
  /** Your clubs. */
  clubs: OwnClub[];
  /** As in `open_races`. */
  open_races: OpenRace[];
  /** Your streak at each game's daily deal. */
  streaks: { [key: string]: number };
}

/** As an organiser, end the season and begin the next. A race that is running counts in the new one. */
export interface NewSeason {
  type: "new_season";
  /** Its title, in up to 60 characters. By default it is numbered. */
  title?: string | null;
  /** Anything that you like. The answer repeats it. */
  ref?: string | number | null;
}

/** A line from the server's operator. It can come in a room or outside one. */
export interface Notice {
  type: "notice";
  /** The type of the request that this answers, or `?` if that could not be read. A push has none. */
  re?: string | null;
  /** The request's `ref`, if it had one. */
  ref?: string | number | null;
  /** What the operator posted. */
  text: string;
  /** When it was posted. */
  at: number;
}

/** How you stand with an open race. */
export interface OpenEntry {
  /** Whether you opened it. */
  opened: boolean;
  /** Whether it is open, and `close_race` would close it. */
  may_close: boolean;
  /** Whether `enter` would begin or resume your run. */
  may_enter: boolean;
  /** How far your one run is. */
  run: string;
  /** The code of your run's room, while it is `running`. */
  room?: string | null;
  /** Your row, once your run is `over`. A bot has none in a daily deal. */
  standing?: OpenStanding | null;
  /** True if the run was quicker than a person's can be, and so counts as a bot's. Otherwise it is absent. */
  too_fast?: boolean | null;
  /** True if the closing ended your run. Otherwise it is absent. */
  cut_short?: boolean | null;
  /** Your place in each of the `clubs` asked for that you belong to. Absent without a `standing`. */
  clubs?: ClubPlace[] | null;
}

/** An open race, with a page of its standings. */
export interface OpenRace {
  type: "open_race";
  /** The type of the request that this answers, or `?` if that could not be read. A push has none. */
  re?: string | null;
  /** The request's `ref`, if it had one. */
  ref?: string | number | null;
  /** The open race's id. A daily deal's is `daily-GAME-YYYY-MM-DD`. */
  id: string;
  /** The game, one of `welcome.games`. */
  game: string;
  /** The title that it was given, if any. Show it as text. */
  title?: string | null;
  /** For a daily deal, its day in UTC, such as `2026-12-29`. */
  day?: string | null;
  /** The club whose members it is for. Only they are told, unless the club is listed. */
  club?: string | null;
  /** The name of whoever opened it. A daily deal has none. */
  opened_by?: string | null;
  /** As in a room's settings. */
  undo: string;
  /** Seconds that each run may last. */
  time_limit_s: number;
  /** Seconds from `enter` to the board. */
  countdown_s: number;
  /** A hash of profile and seed that fixes the deal. */
  commitment: string;
  /** When it closes, or did. */
  closes_at: number;
  /** Whether it has closed. */
  closed: boolean;
  /** The seed of the deal. Absent until the race is closed. */
  seed?: string | null;
  /** How many have entered. A daily deal counts no bots. */
  entrants: number;
  /** The runs that are going. Once it is closed and this is 0, the places are final. */
  running: number;
  /** The number of rows in the whole standings. */
  finished: number;
  /** The rows from `offset` on, by place. In a list, the first 3. */
  standings: OpenStanding[];
  /** The `offset` of the next page, if there is one. */
  next_offset?: number | null;
  /** The times of those who cleared the deal. In a list it is empty. */
  spread: TimeBand[];
  /** Your own entry. Over HTTP there is none. */
  you?: OpenEntry | null;
}

/** Open races that have not expired, without the daily deals. */
export interface OpenRaces {
  type: "open_races";
  /** The type of the request that this answers, or `?` if that could not be read. A push has none. */
  re?: string | null;
  /** The request's `ref`, if it had one. */
  ref?: string | number | null;
  /** Up to 30, the one that closes last coming first. */
  races: OpenRace[];
}

/** A run that is over, in an open race. */
export interface OpenStanding {
  /** The player's id. */
  player: string;
  /** The player's current name. One like another's is `Ada (2)` in a room, and `Ada #3f36` elsewhere. */
  name: string;
  /** The place so far, from 1, by `score` and then `reached_ms`. Those level on both share one. */
  place: number;
  /**
   * `waiting` is not in this race. `racing` is dealt in, from the countdown on. The rest are final:
   * `timed_out` was still racing when the race ended.
   */
  status: string;
  /** The number of cards on the foundations. */
  score: number;
  /** The number of accepted moves. */
  moves: number;
  /** Milliseconds from `starts_at` to the player's last accepted move. Null before the first. */
  time_ms?: number | null;
  /** When the run first reached its score. Null if it banked nothing. */
  reached_ms?: number | null;
  /** The id of the run's record. Absent until the race is closed. */
  id?: string | null;
}

/** What a finished race comes to. */
export interface Outcome {
  /** Why the race ended. */
  end_reason: string;
  /** Whether it goes into matches, tables and stats. */
  counts: boolean;
  /**
   * Why it does not count: the host or the operator ended it before anyone had cleared the deal, nobody
   * banked a card, or all who did were put out. It is absent if it counts, and before version 0.3.0.
   */
  not_counted?: string | null;
  /**
   * Who has the win, if anyone: an unshared first place, with a card banked, in a race that counts and has
   * another racer. A ghost is not a racer.
   */
  winner?: string | null;
  /**
   * Who gets a medal: the `winner`, then the second and the third if they banked a card. It is empty with no
   * winner.
   */
  podium: string[];
  /**
   * Why the race's times set no records, or null if they do: a player could know the deal, the room was
   * `relaxed`, or the race does not count.
   */
  no_records?: string | null;
}

/** A club that you are a member of. */
export interface OwnClub {
  /** The name in its links. */
  name: string;
  /** The title that players see. */
  title: string;
  /** Whether you are one of its organisers. */
  organiser: boolean;
  /**
   * If you are its last organiser, what `erase` does to it: it is deleted since it has no other member, or
   * else it goes on and starts its own races until the operator appoints someone.
   */
  if_erased?: string | null;
  /** Your row in each season that you raced in, by its number. */
  seasons: { [key: string]: SeasonRow };
}

/** A room or a club that has your name or your chat. */
export interface OwnRoom {
  /** What to `join` with. Treat it as opaque text. */
  code: string;
  /** Your lines that it still keeps. */
  chat: SaidLine[];
}

/** How a player did in a race. Only one that is `counted` can be a personal best. */
export interface PastRace {
  /** The id of the race's record, as in `results.id`. */
  id: string;
  /** The game, one of `welcome.games`. */
  game: string;
  /** When the race ended. */
  ended_at: number;
  /**
   * `waiting` is not in this race. `racing` is dealt in, from the countdown on. The rest are final:
   * `timed_out` was still racing when the race ended.
   */
  status: string;
  /** The number of cards on the foundations. */
  score: number;
  /** Milliseconds from `starts_at` to the player's last accepted move. Null before the first. */
  time_ms?: number | null;
  /** The place, from 1. Players who banked nothing share one. */
  place: number;
  /** The number of players in the race. */
  racers: number;
  /** Whether the race's times set records. */
  counted: boolean;
  /** For a race of version 0.1.0, its reasons and any other player who won it are `unknown`. */
  outcome: Outcome;
  /** The fastest ghost or pacer, if it beat the player. */
  faster_ghost?: GhostRun | null;
  /** The id of the open race, if it was a run of one. That seals it until it closes. */
  open_race?: string | null;
}

/** A page of a room's finished races. */
export interface PastRaces {
  type: "past_races";
  /** The type of the request that this answers, or `?` if that could not be read. A push has none. */
  re?: string | null;
  /** The request's `ref`, if it had one. */
  ref?: string | number | null;
  /** Up to 20, fewer if they are large: the newest first or, with `after`, the oldest. */
  races: ListedRace[];
  /** Whether there are more. Ask with the last one's `number` as `before` or `after`. */
  more: boolean;
}

/** Those whom `room.players` does not list. */
export interface People {
  type: "people";
  /** The type of the request that this answers, or `?` if that could not be read. A push has none. */
  re?: string | null;
  /** The request's `ref`, if it had one. */
  ref?: string | number | null;
  /** Those who are watching, and are not also players. */
  spectators: Person[];
  /** Those who were put out, the latest last. */
  removed: Person[];
}

/** Someone whom a host may want to act on. */
export interface Person {
  /** The player's id. */
  player: string;
  /** The player's current name. One like another's is `Ada (2)` in a room, and `Ada #3f36` elsewhere. */
  name: string;
}

/** Ask for the server's time. */
export interface Ping {
  type: "ping";
  /** Your own clock's time, which `pong` repeats. */
  client_time?: number | null;
  /** Anything that you like. The answer repeats it. */
  ref?: string | number | null;
}

/** A player in a room, and how they stand in the running race or, in the lobby, the last one. */
export interface Player {
  /** The player's id. */
  player: string;
  /** The player's current name. One like another's is `Ada (2)` in a room, and `Ada #3f36` elsewhere. */
  name: string;
  /** What is behind the player. A pacer is a `ghost` too. */
  kind: string;
  /** Whether they are connected. One who drops keeps seat, board and clock. */
  online: boolean;
  /** Whether they are ready for the next race. */
  ready: boolean;
  /**
   * `waiting` is not in this race. `racing` is dealt in, from the countdown on. The rest are final:
   * `timed_out` was still racing when the race ended.
   */
  status: string;
  /** The number of cards on the foundations. */
  score: number;
  /** The number of accepted moves. */
  moves: number;
  /** Milliseconds from `starts_at` to the player's last accepted move. Null before the first. */
  time_ms?: number | null;
  /** The place, from 1, once it is known. A ghost has none. */
  place?: number | null;
  /** The races in this room whose `outcome` named them as the `winner`. */
  wins: number;
  /** The name of the team that the host has put them in. */
  team?: string | null;
  /** How long after `starts_at` their board comes. */
  handicap_s: number;
}

/** The server's time, with the time that you sent. */
export interface Pong {
  type: "pong";
  /** The type of the request that this answers, or `?` if that could not be read. A push has none. */
  re?: string | null;
  /** The request's `ref`, if it had one. */
  ref?: string | number | null;
  /** What the `ping` held. */
  client_time?: number | null;
  /** The time now. */
  server_time: number;
}

/** A board that counts for nothing. Its `race` is 0. */
export interface Practice {
  type: "practice";
  /** The type of the request that this answers, or `?` if that could not be read. A push has none. */
  re?: string | null;
  /** The request's `ref`, if it had one. */
  ref?: string | number | null;
  /** The id of the race's record, as in `results.id`. */
  id: string;
  /** The game, one of `welcome.games`. */
  game: string;
  /** The board after all the moves, those in `banked` included. */
  board: Board;
  /** The moves that `bank` made. Add them to your `moves`. */
  banked: Moved[];
}

/** A room from outside, and how you stand with it. */
export interface Preview {
  type: "preview";
  /** The type of the request that this answers, or `?` if that could not be read. A push has none. */
  re?: string | null;
  /** The request's `ref`, if it had one. */
  ref?: string | number | null;
  /** What to `join` with. Treat it as opaque text. */
  code: string;
  /** The title of a club. */
  title?: string | null;
  /** The game, one of `welcome.games`. */
  game: string;
  /** A room goes from `lobby` to `countdown` to `racing`, and back. */
  phase: string;
  /** The number of players who are online. */
  online: number;
  /** Whether the lock would keep you out. */
  locked: boolean;
  /** Whether you would need a password. */
  has_password: boolean;
  /** Whether you have a place in the room. */
  member: boolean;
  /** Whether you are dealt into its running race, and have not finished. */
  racing: boolean;
}

/**
 * The scores that changed, as totals. It is pushed within 250 ms of a change of score. Pushes are merged to
 * about five a second.
 */
export interface Progress {
  type: "progress";
  /** The type of the request that this answers, or `?` if that could not be read. A push has none. */
  re?: string | null;
  /** The request's `ref`, if it had one. */
  ref?: string | number | null;
  /** The number of the race in its room, from 1. */
  race: number;
  /** Only the players whose score changed. */
  players: Score[];
}

/**
 * As the host, hand that role to someone else who is online in the room. In a club, this makes them an
 * organiser too.
 */
export interface Promote {
  type: "promote";
  /** The id of the new host. */
  player: string;
  /** Anything that you like. The answer repeats it. */
  ref?: string | number | null;
}

/** Your oldest unanswered request is waiting for its turn. Begin again to time its answer. */
export interface Queued {
  type: "queued";
  /** The type of the request that this answers, or `?` if that could not be read. A push has none. */
  re?: string | null;
  /** The request's `ref`, if it had one. */
  ref?: string | number | null;
}

/**
 * Be seated with whoever else has asked for a game, leaving any other room. The race starts within 10 s.
 * Someone who is alone gets a pacer, and bots are seated only with bots. The room has one race, and no host,
 * chat or settings. Asking again while it gathers or you are racing resumes your seat, and afterwards finds
 * you another race. A connection that ends while the room gathers loses its seat, so ask again on the next.
 */
export interface QuickRace {
  type: "quick_race";
  /** One of `welcome.games`. It is `demon-fan` if left out. */
  game?: string | null;
  /** Anything that you like. The answer repeats it. */
  ref?: string | number | null;
}

/** The ten best of a period, by wins and by time. */
export interface Ranking {
  /** By wins, the most first. */
  wins: MostWins[];
  /** By time, the fastest first. */
  times: BestTime[];
}

/** As the host, let someone who was put out join again, past any lock or password. */
export interface Readmit {
  type: "readmit";
  /** An id from `people.removed`. */
  player: string;
  /** Anything that you like. The answer repeats it. */
  ref?: string | number | null;
}

/**
 * Say that you are ready for the next race or, with `ready` false, that you are not. The countdown begins
 * when two or more players are online and all of those are ready. Outside the lobby this has no effect.
 */
export interface Ready {
  type: "ready";
  /** It is true if left out. */
  ready?: boolean | null;
  /** Anything that you like. The answer repeats it. */
  ref?: string | number | null;
}

/** A finished race in outline, to draw as a chart. */
export interface Recap {
  type: "recap";
  /** The type of the request that this answers, or `?` if that could not be read. A push has none. */
  re?: string | null;
  /** The request's `ref`, if it had one. */
  ref?: string | number | null;
  /** The id of the race's record, as in `results.id`. */
  id: string;
  /** The game, one of `welcome.games`. */
  game: string;
  /** The seed of the deal, which was secret until the race ended. It is empty while an open race seals it. */
  seed: string;
  /** When the race started. */
  starts_at: number;
  /** When the race ended. */
  ended_at: number;
  /** The racers by place, then the ghosts. */
  runs: Run[];
  /** Who won, and whether the race counts. */
  outcome: Outcome;
  /** The id of the open race, if this was one run of it. */
  open_race?: string | null;
}

/** Change your name. This has to wait while you are in a running race. */
export interface Rename {
  type: "rename";
  /** The new name, under the rules of `hello`. */
  name: string;
  /** Anything that you like. The answer repeats it. */
  ref?: string | number | null;
}

/**
 * Get a new token for the same player, as when your identity link has got out. The old one stops working, and
 * its other connections close with 4003, once the answer has reached you. If the answer is lost, the old
 * token still works, so ask again.
 */
export interface ReplaceToken {
  type: "replace_token";
  /** Anything that you like. The answer repeats it. */
  ref?: string | number | null;
}

/** One run of a finished race: the opening board, and each move with what it changed. */
export interface Replay {
  type: "replay";
  /** The type of the request that this answers, or `?` if that could not be read. A push has none. */
  re?: string | null;
  /** The request's `ref`, if it had one. */
  ref?: string | number | null;
  /** The id of the race's record, as in `results.id`. */
  id: string;
  /** Whose run it is. */
  player: string;
  /** The rank that the foundations start from, such as `A`. */
  base: string;
  /**
   * Every pile by name, such as `t3` or `f1`, with its top card last. A card is rank and suit, as in `TD`, or
   * `??` if it lies face down.
   */
  piles: { [key: string]: string[] };
  /** The score of the opening board. */
  score: number;
  /** The redeals left on the opening board. */
  redeals: number;
  /** Every move, in order. */
  steps: Step[];
}

/**
 * Give up the running race, and stay in the room. Your status becomes `stuck` if your board is, and otherwise
 * `resigned`.
 */
export interface Resign {
  type: "resign";
  /** Anything that you like. The answer repeats it. */
  ref?: string | number | null;
}

/**
 * A race is over. It is pushed after the last `finished`, once the record can be read, and after a `join` or
 * `sync` in the lobby.
 */
export interface Results {
  type: "results";
  /** The type of the request that this answers, or `?` if that could not be read. A push has none. */
  re?: string | null;
  /** The request's `ref`, if it had one. */
  ref?: string | number | null;
  /** The number of the race in its room, from 1. */
  race: number;
  /** The id of the record, for `recap`, `replay` and `/api/races/ID`. */
  id: string;
  /** The seed of the deal, which was secret until the race ended. It is empty while an open race seals it. */
  seed: string;
  /** Every racer, by place. */
  standings: Standing[];
  /** The whole run of each ghost and pacer. */
  ghosts: GhostRun[];
  /** Who won, and whether the race counts. */
  outcome: Outcome;
}

/** The review of one run in a finished race, or how far the server has come with it. */
export interface Review {
  type: "review";
  /** The type of the request that this answers, or `?` if that could not be read. A push has none. */
  re?: string | null;
  /** The request's `ref`, if it had one. */
  ref?: string | number | null;
  /** The id of the race's record, as in `results.id`. */
  id: string;
  /** Whose run it is. */
  player: string;
  /** How much of the work is done. It is 0 while the review waits for its turn. */
  percent: number;
  /** When to ask again, while there are no `findings`. */
  retry_ms?: number | null;
  /** The review, once it is done. */
  findings?: Findings | null;
}

/**
 * The whole room. Each replaces the one before. It is pushed when anything but a score changes. Pushes are
 * merged to about five a second, so you may not see every step, and the one that returns to the lobby can
 * come just before the last `finished` and the `results`.
 */
export interface Room {
  type: "room";
  /** The type of the request that this answers, or `?` if that could not be read. A push has none. */
  re?: string | null;
  /** The request's `ref`, if it had one. */
  ref?: string | number | null;
  /** What to `join` with. Treat it as opaque text. */
  code: string;
  /** It rises as the room changes, and never goes down. */
  version: number;
  /** A room goes from `lobby` to `countdown` to `racing`, and back. */
  phase: string;
  /** The number of the running or last race. It is 0 until the first countdown. */
  race: number;
  /** The host's id. Null until there is one, and in a club with no organiser online. */
  host?: string | null;
  /** The id of whoever is its host whenever they are online. A club has none. */
  maker?: string | null;
  /** The settings in force. */
  settings: Settings;
  /** Whether someone chose the seed, and so may know the deal. */
  seed_chosen: boolean;
  /** Whether newcomers must give a password. */
  has_password: boolean;
  /** The frozen rules that the game is played by, such as `demon-fan/1`. */
  profile: string;
  /** The score that clears a deal of that profile. */
  winning_score: number;
  /** A hash of profile and seed that fixes the deal. The countdown sets it. */
  commitment?: string | null;
  /** When the countdown ends and the race starts. */
  starts_at?: number | null;
  /** When the race ends at the latest. */
  ends_at?: number | null;
  /** The players and, in a race, its ghosts. Someone who leaves a race is listed until it ends. */
  players: Player[];
  /** The number of spectators who are online. */
  spectators: number;
  /** The run to beat, if the `ghost` setting names one. */
  ghost?: GhostRun | null;
  /** The title of a club. */
  title?: string | null;
  /** When a club's next countdown begins, once a player is online. */
  next_race_at?: number | null;
  /** The id of the record of the last race that is over. */
  last_record?: string | null;
  /** When the race will end as `idle`, unless a racer moves. */
  idle_ends_at?: number | null;
  /** When the race will end as `offline`, unless someone who is still racing comes back. */
  offline_ends_at?: number | null;
  /** In a race, whether it would count if the host ended it now. */
  counts_if_ended?: boolean | null;
  /** The players who dropped, and for whom the race is held back. */
  waits_for: string[];
  /** When the countdown begins without those in `waits_for`. */
  waits_until?: number | null;
  /** When those who are ready may `start` without the host, for whom they are waiting. */
  others_start_at?: number | null;
  /** The ids of those whom the host keeps from chatting. */
  muted: string[];
  /** The match that is being played, or has just ended. */
  match?: Match | null;
  /** The club, if the room is one. */
  club?: RoomClub | null;
  /** True in the room of a quick race, which starts at `next_race_at`. */
  quick?: boolean | null;
  /**
   * The open race, if the room holds a run of one. Its ghosts are then earlier runs, with only their scores,
   * and may end with any final status. The room goes soon after its `results`.
   */
  open_race?: RoomOpenRace | null;
}

/** The club that a room is. */
export interface RoomClub {
  /** The name in its links, which is also the room's code. */
  name: string;
  /** The ids of its organisers. Each may do all that a host can. */
  organisers: string[];
  /** Whether it starts its own races while no organiser is online. */
  auto_start: boolean;
  /** It rises with each strike, merge, new season, ban or unban. Read the tables again. */
  corrections: number;
}

/** The open race that a room holds one run of. */
export interface RoomOpenRace {
  /** The open race's id. A daily deal's is `daily-GAME-YYYY-MM-DD`. */
  id: string;
  /** The title that it was given, if any. Show it as text. */
  title?: string | null;
  /** For a daily deal, its day in UTC, such as `2026-12-29`. */
  day?: string | null;
  /** When it closes, or did. */
  closes_at: number;
}

/** One player's or ghost's way through a deal. */
export interface Run {
  /** The player's id. */
  player: string;
  /** The player's current name. One like another's is `Ada (2)` in a room, and `Ada #3f36` elsewhere. */
  name: string;
  /** What is behind the player. A pacer is a `ghost` too. */
  kind: string;
  /**
   * `waiting` is not in this race. `racing` is dealt in, from the countdown on. The rest are final:
   * `timed_out` was still racing when the race ended.
   */
  status: string;
  /** The number of cards on the foundations. */
  score: number;
  /** The number of accepted moves. */
  moves: number;
  /** Milliseconds from `starts_at` to the player's last accepted move. Null before the first. */
  time_ms?: number | null;
  /** The place, from 1. A ghost has none. */
  place?: number | null;
  /** True if the run was quicker than a person's can be, and so counts as a bot's. Otherwise it is absent. */
  too_fast?: boolean | null;
  /**
   * True if they were put out during the race. They come last, and the race is judged as if they had not been
   * in it. Otherwise it is absent.
   */
  removed?: boolean | null;
  /** `[time_ms, score]` at the start and at each change of score. */
  banked: [number, number][];
  /** The `time_ms` of each redeal. */
  redeals: number[];
}

/** A run's time at each eighth of the deal. */
export interface RunSplits {
  /** The player's id. */
  player: string;
  /** The player's current name. One like another's is `Ada (2)` in a room, and `Ada #3f36` elsewhere. */
  name: string;
  /** By score, the lowest first. Every run has the same scores. */
  splits: Split[];
}

/** A line of your own chat. */
export interface SaidLine {
  /** What you said. */
  text: string;
  /** When you said it. */
  at: number;
}

/** Send a line of chat. The others in the room get it as a push. */
export interface Say {
  type: "chat";
  /** The line, within `chat_length`. */
  text: string;
  /** Anything that you like. The answer repeats it. */
  ref?: string | number | null;
}

/** How far a player has come. */
export interface Score {
  /** The player's id. */
  player: string;
  /** The number of cards on the foundations. */
  score: number;
  /** The number of accepted moves. */
  moves: number;
}

/** A season, with a page of its table. */
export interface Season {
  /** Its number, from 1. */
  number: number;
  /** The title that players see. */
  title: string;
  /** The number of races that it counts. */
  races: number;
  /** The number of rows in the whole table. */
  players: number;
  /** The rows from `offset` on, by place. */
  table: SeasonRow[];
  /** The `offset` of the next page, if there is one. */
  next_offset?: number | null;
}

/** How a person stands in a season. */
export interface SeasonRow {
  /** The player's id. */
  player: string;
  /** The player's current name. One like another's is `Ada (2)` in a room, and `Ada #3f36` elsewhere. */
  name: string;
  /** The place, from 1, by points and then wins. Those level on both share one. */
  place: number;
  /** The season's races that they were in. */
  races: number;
  /** Their wins, with bots left out. */
  wins: number;
  /** In each race, one for each person placed lower and one for clearing the deal. */
  points: number;
  /** Their rating after their latest race of the season. A newcomer has 1000. */
  rating: number;
  /** Whether the rating has yet to settle, which takes about 20 races. */
  provisional: boolean;
}

/** One of a club's seasons. */
export interface SeasonTitle {
  /** Its number, from 1. */
  number: number;
  /** The title that players see. */
  title: string;
}

/** The settings of a room. Secret ones are never here. */
export interface Settings {
  /** The game, one of `welcome.games`. */
  game: string;
  /** Seconds from the start of the countdown to the race. */
  countdown_s: number;
  /** Seconds that a race may last. */
  time_limit_s: number;
  /** Seconds that the others have after the first win. */
  grace_s: number;
  /**
   * `safe` undo stops at a move that turned up or banked a card, or redealt. `free` takes back any move, and
   * allows `restart`.
   */
  undo: string;
  /** The number of players that the room holds. */
  max_players: number;
  /** Whether those who are not racing may see the boards. */
  open_boards: boolean;
  /** Whether newcomers are kept out. */
  locked: boolean;
  /** Whether chat is on. */
  chat: boolean;
  /** Whether a secret deal must have a known winning line. */
  winnable: boolean;
  /** The pacers that run in each race. */
  pacers: string[];
  /** Whether clients let misses go free. The room's times then set no records. */
  relaxed: boolean;
}

/**
 * The settings to change. One that is left out stays as it is, and an unknown one is refused. Null clears
 * `seed`, `password`, `ghost` or `match`, and leaves any other as it is.
 */
export interface SettingsChange {
  /** The game, one of `welcome.games`. */
  game?: string | null;
  /**
   * Text or a whole number that fixes the deal, for the next race only. Null returns to a secret deal, which
   * is the default.
   */
  seed?: string | number | null;
  /** Seconds from the start of the countdown to the race. */
  countdown_s?: number | null;
  /** Seconds that a race may last. */
  time_limit_s?: number | null;
  /** Seconds that the others have after the first win. */
  grace_s?: number | null;
  /**
   * `safe` undo stops at a move that turned up or banked a card, or redealt. `free` takes back any move, and
   * allows `restart`.
   */
  undo?: "free" | "safe" | null;
  /** The number of players that the room holds. */
  max_players?: number | null;
  /** Whether those who are not racing may see the boards. */
  open_boards?: boolean | null;
  /** Whether newcomers are kept out. */
  locked?: boolean | null;
  /** Whether chat is on. */
  chat?: boolean | null;
  /**
   * Up to 128 characters that newcomers must give. Null or empty clears it. `room` shows only `has_password`.
   */
  password?: string | null;
  /** Whether a secret deal must have a known winning line. */
  winnable?: boolean | null;
  /** The pacers that run in each race. */
  pacers?: ("fast" | "slow" | "steady")[] | null;
  /** Race that run, on its deal, until null, a `seed` or another `game` clears it. */
  ghost?: GhostChoice | null;
  /** Whether clients let misses go free. The room's times then set no records. */
  relaxed?: boolean | null;
  /** Begin a new match or, with null, give one up. */
  match?: MatchChoice | null;
}

/** When a run reached a score. */
export interface Split {
  /** The number of cards on the foundations. */
  score: number;
  /** Milliseconds from the start until it first did. Null if it never did. */
  time_ms?: number | null;
}

/** A player's result in a race. */
export interface Standing {
  /** The player's id. */
  player: string;
  /** The player's current name. One like another's is `Ada (2)` in a room, and `Ada #3f36` elsewhere. */
  name: string;
  /**
   * `waiting` is not in this race. `racing` is dealt in, from the countdown on. The rest are final:
   * `timed_out` was still racing when the race ended.
   */
  status: string;
  /** The number of cards on the foundations. */
  score: number;
  /** The number of accepted moves. */
  moves: number;
  /** Milliseconds from `starts_at` to the player's last accepted move. Null before the first. */
  time_ms?: number | null;
  /** The place, from 1. Players who banked nothing share one. */
  place: number;
  /** True if the run was quicker than a person's can be, and so counts as a bot's. Otherwise it is absent. */
  too_fast?: boolean | null;
  /**
   * True if they were put out during the race. They come last, and the race is judged as if they had not been
   * in it. Otherwise it is absent.
   */
  removed?: boolean | null;
}

/**
 * As the host, start the countdown without waiting for anyone. One player is enough. From
 * `room.others_start_at` on, any player who is ready may do this too.
 */
export interface Start {
  type: "start";
  /** Anything that you like. The answer repeats it. */
  ref?: string | number | null;
}

/** A move of a replay, with what it changed. */
export interface Step {
  /** Milliseconds from the start of the race. */
  time_ms: number;
  /** The move that was played. */
  move: string;
  /** Only the piles that changed, each whole. */
  piles: { [key: string]: string[] };
  /** The number of cards on the foundations. */
  score: number;
  /** The number of redeals left. */
  redeals: number;
}

/** As an organiser, take a race out of the club's tables or, with `struck` false, put it back. */
export interface Strike {
  type: "strike";
  /** The id of the race's record, as in `results.id`. */
  id: string;
  /** It is true if left out. */
  struck?: boolean | null;
  /** Anything that you like. The answer repeats it. */
  ref?: string | number | null;
}

/** Ask for the room again. As after `join`, your `board` or the last `results` follow. */
export interface Sync {
  type: "sync";
  /** Anything that you like. The answer repeats it. */
  ref?: string | number | null;
}

/** How a team stands in a match. */
export interface TeamRow {
  /** The team's name. */
  team: string;
  /** The place, from 1. */
  place: number;
  /**
   * In each race, the mean of its members' points. An absent member's are 0. Whoever changes team takes their
   * part along.
   */
  points: number;
}

/** The runs that cleared the deal within a span of time. */
export interface TimeBand {
  /** The least time in the band. */
  from_ms: number;
  /** Where the next band begins. Null for the last. */
  to_ms?: number | null;
  /** The number of runs. */
  runs: number;
}

/** Your new token. Save it in place of the old one. This connection goes on with it. */
export interface Token {
  type: "token";
  /** The type of the request that this answers, or `?` if that could not be read. A push has none. */
  re?: string | null;
  /** The request's `ref`, if it had one. */
  ref?: string | number | null;
  /** Your id, which stays the same. */
  player: string;
  /** Send it in every later `hello`. */
  token: string;
}

/** Stop watching a board. */
export interface Unfollow {
  type: "unfollow";
  /** Anything that you like. The answer repeats it. */
  ref?: string | number | null;
}

/**
 * Give up your place in a room where you are offline, unless you are still racing there. The answer shows
 * whether you have it still. You may come back, past any lock or password.
 */
export interface Vacate {
  type: "vacate";
  /** The room's code, as in `join`. */
  code: string;
  /** Anything that you like. The answer repeats it. */
  ref?: string | number | null;
}

/** Who you are. Keep the token, and keep it secret: it is your identity. */
export interface Welcome {
  type: "welcome";
  /** The type of the request that this answers, or `?` if that could not be read. A push has none. */
  re?: string | null;
  /** The request's `ref`, if it had one. */
  ref?: string | number | null;
  /** Your id. */
  player: string;
  /** Your name, as the server has tidied it. */
  name: string;
  /** Send it in a later `hello` to be this player again. */
  token: string;
  /** The version of the protocol. */
  protocol: number;
  /** The time now. Take your clock's offset from it. */
  server_time: number;
  /** The games that a room may play. */
  games: string[];
  /** The limits in force on this server. */
  limits: Limits;
  /** Whether `create` needs a `key`. */
  needs_key: boolean;
  /** Whether players may found clubs here. */
  may_found: boolean;
  /** Whether founding a club needs a `key`. */
  club_needs_key: boolean;
  /** Whether this server has a daily deal. */
  has_daily: boolean;
  /** Whether this server takes `quick_race`. */
  has_quick_race: boolean;
  /** How many people were in its rooms a moment ago. */
  online: number;
  /** Whether `/about` has the operator's rules and contact, as text. */
  has_about: boolean;
  /** For an `onlooker`, the id of the token's owner, which its chat has. */
  person?: string | null;
}

export type AnyMessage =
  | Room
  | Board
  | Moved
  | Progress
  | Finished
  | Results
  | Chat
  | ChatDeleted
  | Notice
  | Queued
  | Welcome
  | Pong
  | People
  | Left
  | Preview
  | BankedRun
  | ChatHistory
  | Recap
  | Replay
  | Review
  | Practice
  | Hint
  | History
  | Figures
  | Directory
  | Leaderboard
  | Club
  | PastRaces
  | Members
  | ClubExport
  | OpenRace
  | OpenRaces
  | Daily
  | Token
  | MyData
  | Erased
  | Error;

export type AnyRequest =
  | Hello
  | Ping
  | Create
  | Join
  | Ready
  | Start
  | Sync
  | Configure
  | Assign
  | DrawTeams
  | Kick
  | Readmit
  | Mute
  | Rename
  | Promote
  | End
  | GetPeople
  | Leave
  | GetPreview
  | Vacate
  | Move
  | Bank
  | Resign
  | Follow
  | Unfollow
  | Say
  | DeleteChat
  | GetChatHistory
  | GetRecap
  | GetReplay
  | GetReview
  | GetPractice
  | GetHint
  | GetHistory
  | GetFigures
  | GetDirectory
  | GetLeaderboard
  | GetClub
  | NewSeason
  | Strike
  | Merge
  | GetPastRaces
  | EditClub
  | Appoint
  | GetMembers
  | ExportClub
  | CreateOpenRace
  | Enter
  | CloseRace
  | GetOpenStandings
  | GetOpenRaces
  | GetDaily
  | QuickRace
  | ReplaceToken
  | GetMyData
  | Erase;

/** The answer to each type of request. */
export interface Answers {
  hello: Welcome;
  ping: Pong;
  create: Room;
  join: Room;
  ready: Room;
  start: Room;
  sync: Room;
  configure: Room;
  assign: Room;
  draw_teams: Room;
  kick: Room;
  readmit: Room;
  mute: Room;
  rename: Room;
  promote: Room;
  end: Room;
  people: People;
  leave: Left;
  preview: Preview;
  vacate: Preview;
  move: Moved;
  bank: BankedRun;
  resign: Room;
  follow: Board;
  unfollow: Room;
  chat: Chat;
  delete_chat: ChatDeleted;
  chat_history: ChatHistory;
  recap: Recap;
  replay: Replay;
  review: Review;
  practice: Practice;
  hint: Hint;
  history: History;
  figures: Figures;
  directory: Directory;
  leaderboard: Leaderboard;
  club: Club;
  new_season: Club;
  strike: Club;
  merge: Club;
  past_races: PastRaces;
  edit_club: Room;
  appoint: Room;
  members: Members;
  export_club: ClubExport;
  open_race: OpenRace;
  enter: Room;
  close_race: OpenRace;
  open_standings: OpenRace;
  open_races: OpenRaces;
  daily: Daily;
  quick_race: Room;
  replace_token: Token;
  my_data: MyData;
  erase: Erased;
}

/** The reasons for an error that this version knows. */
export type Reason =
  | "text_frames_only"
  | "binary_frames_only"
  | "unreadable_frame"
  | "nested_too_deeply"
  | "not_an_object"
  | "no_type"
  | "unknown_type"
  | "bad_field"
  | "bad_name_field"
  | "bad_parameter"
  | "unknown_game"
  | "hello_first"
  | "second_hello"
  | "bad_token"
  | "token_replaced"
  | "player_erased"
  | "onlooker"
  | "wrong_key"
  | "banned_from_server"
  | "busy"
  | "worker_failed"
  | "store_unreachable"
  | "in_doubt"
  | "too_many_requests"
  | "too_many_chats"
  | "too_many_rooms"
  | "too_many_open_races"
  | "too_many_entries"
  | "too_many_guesses"
  | "too_many_lookups"
  | "unread_downloads"
  | "too_many_moves"
  | "rooms_full"
  | "clubs_full"
  | "too_many_clubs"
  | "address_has_clubs"
  | "share_used"
  | "storage_full"
  | "name_blank"
  | "name_too_long"
  | "name_has_control"
  | "name_has_piled_marks"
  | "title_blank"
  | "title_too_long"
  | "title_has_control"
  | "title_has_piled_marks"
  | "chat_blank"
  | "chat_too_long"
  | "chat_has_control"
  | "chat_has_piled_marks"
  | "chat_off"
  | "no_such_line"
  | "muted"
  | "no_such_room"
  | "not_in_room"
  | "no_longer_in_room"
  | "overtaken_join"
  | "join_again"
  | "put_out"
  | "room_locked"
  | "password_needed"
  | "wrong_password"
  | "players_full"
  | "spectators_full"
  | "bad_setting"
  | "unknown_game_setting"
  | "bad_seed"
  | "password_too_long"
  | "bad_match"
  | "ghost_with_deal"
  | "ghost_did_not_clear"
  | "too_few_seats"
  | "handicap_too_long"
  | "settings_in_race"
  | "not_host"
  | "watching"
  | "race_under_way"
  | "nobody_to_race"
  | "teams_in_race"
  | "rename_in_race"
  | "bad_team_count"
  | "no_such_person"
  | "no_such_player"
  | "person_offline"
  | "person_not_put_out"
  | "kick_yourself"
  | "maker_protected"
  | "no_race"
  | "race_not_started"
  | "not_in_race"
  | "own_race_over"
  | "race_closed_to_moves"
  | "handicap_running"
  | "other_race"
  | "bad_seq"
  | "no_boards"
  | "follow_in_handicap"
  | "follow_while_racing"
  | "boards_closed"
  | "follow_ghost"
  | "no_such_racer"
  | "illegal_move"
  | "not_a_move"
  | "already_won"
  | "restart_not_free"
  | "nothing_to_undo"
  | "undo_after_redeal"
  | "undo_after_banking"
  | "undo_after_turning"
  | "no_redeals"
  | "move_left"
  | "stock_not_empty"
  | "waste_empty"
  | "no_stock"
  | "stock_empty"
  | "no_such_pile"
  | "empty_pile"
  | "same_pile"
  | "from_foundation"
  | "from_stock"
  | "numbered_foundation"
  | "not_onto_tableau"
  | "onto_empty_fan"
  | "top_card_only"
  | "too_few_cards"
  | "not_in_colour_order"
  | "not_in_suit_order"
  | "builds_by_colour"
  | "builds_by_suit"
  | "bank_one_at_a_time"
  | "bank_too_early"
  | "nothing_to_bank"
  | "no_such_record"
  | "replay_gone"
  | "no_such_run"
  | "no_solver_line"
  | "sealed"
  | "practice_while_racing"
  | "past_end_of_run"
  | "no_such_club"
  | "club_gone"
  | "not_a_club"
  | "founding_off"
  | "bad_club_name"
  | "club_name_taken"
  | "club_name_is_a_room"
  | "club_deals_secret"
  | "club_has_password"
  | "not_organiser"
  | "organiser_protected"
  | "last_organiser"
  | "too_many_organisers"
  | "no_such_member"
  | "member_removed"
  | "no_such_season"
  | "too_many_seasons"
  | "no_such_club_race"
  | "merge_unknown"
  | "merge_with_self"
  | "already_merged"
  | "too_many_merges"
  | "no_quick_race"
  | "no_host"
  | "not_your_quick_race"
  | "no_such_open_race"
  | "no_daily"
  | "open_race_closed"
  | "already_entered"
  | "members_only"
  | "entrants_full"
  | "not_opener"
  | "private_run";
