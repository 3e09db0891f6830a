"""Every reason for which a request is refused."""

from enum import StrEnum
from string import Formatter
from typing import Self

from .errors import Error
from .vocabulary import ErrorCode as Code


class Reason(StrEnum):
    """A reason's stable name, with its code, its sentence and any limit that it stands for.

    The sentence names its values in braces. A value is a number or an identifier, and never English, so that
    a client can put the error into any language from the reason and the values alone.
    """

    code: Code
    sentence: str
    limit: str | None

    def __new__(
        cls, name: str, code: Code = Code.BAD_MESSAGE, sentence: str = "", limit: str | None = None
    ) -> Self:
        reason = str.__new__(cls, name)
        reason._value_, reason.code, reason.sentence, reason.limit = name, code, sentence, limit
        return reason

    @property
    def value_names(self) -> list[str]:
        """The values that an error with this reason has."""
        return [name for _, name, _, _ in Formatter().parse(self.sentence) if name]

    def error(self, message: str = "", /, **values: str | int) -> Error:
        """Give the answer. A `message` takes the sentence's place, where a parser has more to tell."""
        expected = values.get("expected")
        return Error(
            code=self.code,
            reason=self,
            values=values,
            message=message or self.sentence.format(**values),
            expected=expected if isinstance(expected, int) else None,
            limit=self.limit,
        )

    # fmt: off
    # Frames and fields
    TEXT_FRAMES_ONLY = "text_frames_only", Code.BAD_MESSAGE, "This connection speaks JSON, in text frames."
    BINARY_FRAMES_ONLY = "binary_frames_only", Code.BAD_MESSAGE, "This connection speaks MessagePack, in binary frames."
    UNREADABLE_FRAME = "unreadable_frame", Code.BAD_MESSAGE, "The frame cannot be read."
    NESTED_TOO_DEEPLY = "nested_too_deeply", Code.BAD_MESSAGE, "The frame is nested too deeply."
    NOT_AN_OBJECT = "not_an_object", Code.BAD_MESSAGE, "A frame is one object with a `type`."
    NO_TYPE = "no_type", Code.BAD_MESSAGE, "The frame needs a `type`, as text."
    UNKNOWN_TYPE = "unknown_type", Code.BAD_MESSAGE, "Unknown `type`. Begin with `hello`; this server's /asyncapi.json lists every request."
    BAD_FIELD = "bad_field", Code.BAD_MESSAGE, "`{field}` is missing, or cannot have that value."
    BAD_NAME_FIELD = "bad_name_field", Code.BAD_NAME, "`{field}` is missing, or is not text."
    BAD_PARAMETER = "bad_parameter", Code.BAD_MESSAGE, "`{parameter}` must be a whole number of up to 9 digits."
    UNKNOWN_GAME = "unknown_game", Code.BAD_MESSAGE, "This server has no such game."

    # The connection and the server
    HELLO_FIRST = "hello_first", Code.HELLO_FIRST, "Send `hello` first."
    SECOND_HELLO = "second_hello", Code.BAD_MESSAGE, "`hello` comes once on each connection."
    BAD_TOKEN = "bad_token", Code.BAD_MESSAGE, "`token` is not from `welcome`. Leave it out to get one."
    TOKEN_REPLACED = "token_replaced", Code.TOKEN_REVOKED, "This identity link has been replaced. Open the new one, or go on as a new player."
    PLAYER_ERASED = "player_erased", Code.TOKEN_REVOKED, "This player has been erased. You can go on as a new one."
    ONLOOKER = "onlooker", Code.NOT_ALLOWED, "An onlooker can only watch and chat."
    WRONG_KEY = "wrong_key", Code.WRONG_KEY, "That takes the key of this server's operator."
    BANNED_FROM_SERVER = "banned_from_server", Code.BANNED, "The operator has banned you from this server."
    BUSY = "busy", Code.UNAVAILABLE, "The server is too busy. Try again."
    WORKER_FAILED = "worker_failed", Code.UNAVAILABLE, "The server's worker process failed. Try again."
    STORE_UNREACHABLE = "store_unreachable", Code.UNAVAILABLE, "The server cannot reach its store."
    IN_DOUBT = "in_doubt", Code.UNAVAILABLE, "The server is too busy, or cannot reach its store. The request may have taken effect: `sync` tells."

    # Limits
    TOO_MANY_REQUESTS = "too_many_requests", Code.RATE_LIMITED, "Too many requests. Wait a moment and try again.", "requests_per_s"
    TOO_MANY_CHATS = "too_many_chats", Code.RATE_LIMITED, "Too many chat lines. Wait a moment and try again.", "chats_per_minute"
    TOO_MANY_ROOMS = "too_many_rooms", Code.RATE_LIMITED, "Too many new rooms from your address. Wait a moment and try again.", "rooms_per_minute"
    TOO_MANY_OPEN_RACES = "too_many_open_races", Code.RATE_LIMITED, "Too many new open races from your address. Wait a moment and try again.", "open_races_per_minute"
    TOO_MANY_ENTRIES = "too_many_entries", Code.RATE_LIMITED, "Too many entries from your address. Wait a moment and try again.", "entries_per_minute"
    TOO_MANY_GUESSES = "too_many_guesses", Code.RATE_LIMITED, "Too many wrong codes, passwords or keys from your address. Wait a moment and try again.", "guesses_per_minute"
    TOO_MANY_LOOKUPS = "too_many_lookups", Code.RATE_LIMITED, "Too many look-ups from your address. Wait a moment and try again.", "lookups_per_minute"
    UNREAD_DOWNLOADS = "unread_downloads", Code.RATE_LIMITED, "Your address has yet to read its earlier downloads. Wait a moment and try again.", "lookups_per_minute"
    TOO_MANY_MOVES = "too_many_moves", Code.RATE_LIMITED, "A race allows each player {most} moves.", "moves_per_race"
    ROOMS_FULL = "rooms_full", Code.RATE_LIMITED, "This server has all the rooms it can hold.", "rooms_in_all"
    CLUBS_FULL = "clubs_full", Code.RATE_LIMITED, "This server has all the clubs it can hold.", "club_limit"
    TOO_MANY_CLUBS = "too_many_clubs", Code.RATE_LIMITED, "You have founded {most} clubs, which is all that one player may.", "club_limit"
    ADDRESS_HAS_CLUBS = "address_has_clubs", Code.RATE_LIMITED, "Your address has lately founded {most} clubs, which is all that it may.", "club_limit"
    SHARE_USED = "share_used", Code.RATE_LIMITED, "Your address has used its share of this server's storage. Try again later.", "storage"
    STORAGE_FULL = "storage_full", Code.RATE_LIMITED, "This server's storage is full, so it takes no new rooms, races or players. Try again later.", "storage"

    # Names, titles and chat
    NAME_BLANK = "name_blank", Code.BAD_NAME, "A name needs at least one visible character."
    NAME_TOO_LONG = "name_too_long", Code.BAD_NAME, "A name can have at most {most} characters.", "name_length"
    NAME_HAS_CONTROL = "name_has_control", Code.BAD_NAME, "A name cannot hold the control character {character}."
    NAME_HAS_PILED_MARKS = "name_has_piled_marks", Code.BAD_NAME, "A name cannot pile so many marks on one character."
    TITLE_BLANK = "title_blank", Code.BAD_NAME, "A title needs at least one visible character."
    TITLE_TOO_LONG = "title_too_long", Code.BAD_NAME, "A title can have at most {most} characters."
    TITLE_HAS_CONTROL = "title_has_control", Code.BAD_NAME, "A title cannot hold the control character {character}."
    TITLE_HAS_PILED_MARKS = "title_has_piled_marks", Code.BAD_NAME, "A title cannot pile so many marks on one character."
    CHAT_BLANK = "chat_blank", Code.BAD_MESSAGE, "A chat line needs at least one visible character."
    CHAT_TOO_LONG = "chat_too_long", Code.BAD_MESSAGE, "A chat line can have at most {most} characters.", "chat_length"
    CHAT_HAS_CONTROL = "chat_has_control", Code.BAD_MESSAGE, "A chat line cannot hold the control character {character}."
    CHAT_HAS_PILED_MARKS = "chat_has_piled_marks", Code.BAD_MESSAGE, "A chat line cannot pile so many marks on one character."
    CHAT_OFF = "chat_off", Code.NOT_ALLOWED, "The host has switched chat off."
    NO_SUCH_LINE = "no_such_line", Code.BAD_MESSAGE, "This room's chat has no such line."
    MUTED = "muted", Code.NOT_ALLOWED, "The host has muted you."

    # Entering a room
    NO_SUCH_ROOM = "no_such_room", Code.NO_SUCH_ROOM, "No room has that code. It may be mistyped, or the room has expired."
    NOT_IN_ROOM = "not_in_room", Code.NOT_IN_ROOM, "Create or join a room first."
    NO_LONGER_IN_ROOM = "no_longer_in_room", Code.NOT_IN_ROOM, "This connection is no longer in the room."
    OVERTAKEN_JOIN = "overtaken_join", Code.UNAVAILABLE, "A later join of yours got in first. Join again to take over."
    JOIN_AGAIN = "join_again", Code.UNAVAILABLE, "Reconnect and join again, then repeat the request."
    PUT_OUT = "put_out", Code.BANNED, "You were put out of this room."
    ROOM_LOCKED = "room_locked", Code.ROOM_LOCKED, "The host has locked this room."
    PASSWORD_NEEDED = "password_needed", Code.WRONG_PASSWORD, "This room has a password."
    WRONG_PASSWORD = "wrong_password", Code.WRONG_PASSWORD, "That is not this room's password."
    PLAYERS_FULL = "players_full", Code.ROOM_FULL, "The room has its {most} players. You can still watch.", "max_players"
    SPECTATORS_FULL = "spectators_full", Code.ROOM_FULL, "The room has its {most} spectators.", "spectators_per_room"

    # Settings
    BAD_SETTING = "bad_setting", Code.BAD_SETTINGS, "`{field}` is missing, holds an unknown setting, or cannot have that value."
    UNKNOWN_GAME_SETTING = "unknown_game_setting", Code.BAD_SETTINGS, "This server has no such game to race at."
    BAD_SEED = "bad_seed", Code.BAD_SETTINGS, "A seed is 1 to {most} whole characters, not all of them spaces."
    PASSWORD_TOO_LONG = "password_too_long", Code.BAD_SETTINGS, "A password can have at most {most} characters."
    BAD_MATCH = "bad_match", Code.BAD_SETTINGS, "A match for points needs a number of races, and a knockout takes none."
    GHOST_WITH_DEAL = "ghost_with_deal", Code.BAD_SETTINGS, "A ghost brings its own game and seed, so leave those out."
    GHOST_DID_NOT_CLEAR = "ghost_did_not_clear", Code.BAD_SETTINGS, "A ghost must be a player who cleared that race's deal."
    TOO_FEW_SEATS = "too_few_seats", Code.BAD_SETTINGS, "`max_players` is fewer than the {players} players in the room."
    HANDICAP_TOO_LONG = "handicap_too_long", Code.BAD_SETTINGS, "A handicap of {handicap_s} s leaves no time in a race of {time_limit_s} s."
    SETTINGS_IN_RACE = "settings_in_race", Code.WRONG_PHASE, "Only the lock, the password and chat can change during a race."

    # The lobby and its host
    NOT_HOST = "not_host", Code.NOT_HOST, "Only the host can do that."
    WATCHING = "watching", Code.WRONG_PHASE, "You are watching. Join again as a player to race."
    RACE_UNDER_WAY = "race_under_way", Code.WRONG_PHASE, "A race is already under way."
    NOBODY_TO_RACE = "nobody_to_race", Code.WRONG_PHASE, "There is nobody here to race."
    TEAMS_IN_RACE = "teams_in_race", Code.WRONG_PHASE, "Teams and handicaps can change only between races."
    RENAME_IN_RACE = "rename_in_race", Code.WRONG_PHASE, "You can change your name once this race is over."
    BAD_TEAM_COUNT = "bad_team_count", Code.BAD_MESSAGE, "A draw makes 2 to 8 teams, and needs a player for each."
    NO_SUCH_PERSON = "no_such_person", Code.BAD_MESSAGE, "That person is not in this room."
    NO_SUCH_PLAYER = "no_such_player", Code.BAD_MESSAGE, "That person is no player in this room."
    PERSON_OFFLINE = "person_offline", Code.BAD_MESSAGE, "That person is not online in this room."
    PERSON_NOT_PUT_OUT = "person_not_put_out", Code.BAD_MESSAGE, "That person was not put out of this room."
    KICK_YOURSELF = "kick_yourself", Code.BAD_MESSAGE, "You cannot kick yourself. Leave the room instead."
    MAKER_PROTECTED = "maker_protected", Code.NOT_ALLOWED, "Whoever made this room cannot be muted or put out of it."

    # A race
    NO_RACE = "no_race", Code.WRONG_PHASE, "No race is running."
    RACE_NOT_STARTED = "race_not_started", Code.WRONG_PHASE, "The race has not started yet."
    NOT_IN_RACE = "not_in_race", Code.WRONG_PHASE, "You are not in this race."
    OWN_RACE_OVER = "own_race_over", Code.WRONG_PHASE, "Your race is over."
    RACE_CLOSED_TO_MOVES = "race_closed_to_moves", Code.WRONG_PHASE, "The race is closed to moves."
    HANDICAP_RUNNING = "handicap_running", Code.WRONG_PHASE, "Your handicap has not run out yet."
    OTHER_RACE = "other_race", Code.WRONG_PHASE, "That move is for another race. This is race {race}."
    BAD_SEQ = "bad_seq", Code.BAD_SEQ, "Your next move is number {expected}."
    NO_BOARDS = "no_boards", Code.WRONG_PHASE, "There are boards to watch only during a race."
    FOLLOW_IN_HANDICAP = "follow_in_handicap", Code.WRONG_PHASE, "Boards can be watched once every handicap has run out."
    FOLLOW_WHILE_RACING = "follow_while_racing", Code.NOT_ALLOWED, "You cannot watch another board while you are racing."
    BOARDS_CLOSED = "boards_closed", Code.NOT_ALLOWED, "Boards are closed here: only those who won or got stuck may watch."
    FOLLOW_GHOST = "follow_ghost", Code.NOT_ALLOWED, "A ghost or pacer has no board to watch until the replay."
    NO_SUCH_RACER = "no_such_racer", Code.BAD_MESSAGE, "You can watch only someone else who is in this race."

    # Illegal moves. The engine names these, and its fuller account is the `message`.
    ILLEGAL_MOVE = "illegal_move", Code.ILLEGAL_MOVE, "That move cannot be played."
    NOT_A_MOVE = "not_a_move", Code.ILLEGAL_MOVE, "That is not a move."
    ALREADY_WON = "already_won", Code.ILLEGAL_MOVE, "The game is already won."
    RESTART_NOT_FREE = "restart_not_free", Code.ILLEGAL_MOVE, "Restart is open only when undo is set to free."
    NOTHING_TO_UNDO = "nothing_to_undo", Code.ILLEGAL_MOVE, "There is no move to take back."
    UNDO_AFTER_REDEAL = "undo_after_redeal", Code.ILLEGAL_MOVE, "Safe undo does not take back a redeal."
    UNDO_AFTER_BANKING = "undo_after_banking", Code.ILLEGAL_MOVE, "Safe undo does not take back a move to a foundation."
    UNDO_AFTER_TURNING = "undo_after_turning", Code.ILLEGAL_MOVE, "Safe undo does not take back a move that turned a card face up."
    NO_REDEALS = "no_redeals", Code.ILLEGAL_MOVE, "There are no redeals left."
    MOVE_LEFT = "move_left", Code.ILLEGAL_MOVE, "You may redeal only when no move is left, and {move} is one."
    STOCK_NOT_EMPTY = "stock_not_empty", Code.ILLEGAL_MOVE, "You may redeal only when the stock is empty."
    WASTE_EMPTY = "waste_empty", Code.ILLEGAL_MOVE, "The waste is empty, so there is nothing to turn over."
    NO_STOCK = "no_stock", Code.ILLEGAL_MOVE, "This game has no stock to draw from."
    STOCK_EMPTY = "stock_empty", Code.ILLEGAL_MOVE, "The stock is empty."
    NO_SUCH_PILE = "no_such_pile", Code.ILLEGAL_MOVE, "This game has no such pile."
    EMPTY_PILE = "empty_pile", Code.ILLEGAL_MOVE, "That pile is empty."
    SAME_PILE = "same_pile", Code.ILLEGAL_MOVE, "A card must move to another pile."
    FROM_FOUNDATION = "from_foundation", Code.ILLEGAL_MOVE, "A card never leaves a foundation."
    FROM_STOCK = "from_stock", Code.ILLEGAL_MOVE, "A card leaves the stock only by a draw."
    NUMBERED_FOUNDATION = "numbered_foundation", Code.ILLEGAL_MOVE, "Write `f` with no number: a card goes to the first foundation that takes it."
    NOT_ONTO_TABLEAU = "not_onto_tableau", Code.ILLEGAL_MOVE, "Nothing is played onto the reserve, the waste or the stock."
    ONTO_EMPTY_FAN = "onto_empty_fan", Code.ILLEGAL_MOVE, "An empty fan takes no card, not even a king."
    TOP_CARD_ONLY = "top_card_only", Code.ILLEGAL_MOVE, "Only the top card of that pile moves, one at a time."
    TOO_FEW_CARDS = "too_few_cards", Code.ILLEGAL_MOVE, "That pile does not hold {count} cards."
    NOT_IN_COLOUR_ORDER = "not_in_colour_order", Code.ILLEGAL_MOVE, "Cards move together from there only if they go down in alternating colours."
    NOT_IN_SUIT_ORDER = "not_in_suit_order", Code.ILLEGAL_MOVE, "Cards move together from there only if they go down in suit."
    BUILDS_BY_COLOUR = "builds_by_colour", Code.ILLEGAL_MOVE, "The {card} cannot go on the {top}: that pile builds down in alternating colours."
    BUILDS_BY_SUIT = "builds_by_suit", Code.ILLEGAL_MOVE, "The {card} cannot go on the {top}: that pile builds down in suit."
    BANK_ONE_AT_A_TIME = "bank_one_at_a_time", Code.ILLEGAL_MOVE, "Cards go to a foundation one at a time."
    BANK_TOO_EARLY = "bank_too_early", Code.ILLEGAL_MOVE, "The {card} needs the {needed} on its foundation first."
    NOTHING_TO_BANK = "nothing_to_bank", Code.ILLEGAL_MOVE, "No card can go to a foundation now."

    # Records and reviews
    NO_SUCH_RECORD = "no_such_record", Code.NO_SUCH_RECORD, "No finished race has that id. Its record may have gone to make room."
    REPLAY_GONE = "replay_gone", Code.NO_SUCH_RECORD, "This race's replay has gone. Its result is kept, with each time or count of cards: {result}."
    NO_SUCH_RUN = "no_such_run", Code.NO_SUCH_RECORD, "That player was not in the race."
    NO_SOLVER_LINE = "no_solver_line", Code.NO_SUCH_RECORD, "The solver found no line for this deal."
    SEALED = "sealed", Code.NOT_ALLOWED, "That run is sealed until its open race closes."
    PRACTICE_WHILE_RACING = "practice_while_racing", Code.NOT_ALLOWED, "There is no practice and no hint while you are racing."
    PAST_END_OF_RUN = "past_end_of_run", Code.BAD_MESSAGE, "`seq`: that run has {moves} moves."

    # Clubs
    NO_SUCH_CLUB = "no_such_club", Code.NO_SUCH_ROOM, "No club has that name. It may be mistyped, or the club has expired."
    CLUB_GONE = "club_gone", Code.NO_SUCH_ROOM, "The club that this belonged to has gone."
    NOT_A_CLUB = "not_a_club", Code.NOT_ALLOWED, "That room is not a club."
    FOUNDING_OFF = "founding_off", Code.NOT_ALLOWED, "Only the operator can make a club on this server."
    BAD_CLUB_NAME = "bad_club_name", Code.BAD_NAME, "A club's name is 3 to 32 letters a to z and digits, with dashes between words."
    CLUB_NAME_TAKEN = "club_name_taken", Code.NAME_TAKEN, "That name is taken, or could be a room's code. Choose another."
    CLUB_NAME_IS_A_ROOM = "club_name_is_a_room", Code.BAD_NAME, "An ordinary room has that code at the moment."
    CLUB_DEALS_SECRET = "club_deals_secret", Code.BAD_SETTINGS, "A club plays secret deals, until an organiser sets a seed, ghost or match."
    CLUB_HAS_PASSWORD = "club_has_password", Code.NOT_ALLOWED, "This club has a password. Join it to see its results."
    NOT_ORGANISER = "not_organiser", Code.NOT_HOST, "Only an organiser of the club can do that."
    ORGANISER_PROTECTED = "organiser_protected", Code.NOT_ALLOWED, "An organiser cannot be muted or removed. Unmake them first."
    LAST_ORGANISER = "last_organiser", Code.NOT_ALLOWED, "You are the last organiser. Appoint another first."
    TOO_MANY_ORGANISERS = "too_many_organisers", Code.NOT_ALLOWED, "A club can have at most {most} organisers."
    NO_SUCH_MEMBER = "no_such_member", Code.BAD_MESSAGE, "That player is no member. They must join the club first."
    MEMBER_REMOVED = "member_removed", Code.NOT_ALLOWED, "That player was removed from the club."
    NO_SUCH_SEASON = "no_such_season", Code.BAD_MESSAGE, "None of this club's seasons has that number."
    TOO_MANY_SEASONS = "too_many_seasons", Code.NOT_ALLOWED, "A club can have at most {most} seasons."
    NO_SUCH_CLUB_RACE = "no_such_club_race", Code.NO_SUCH_RECORD, "This club keeps no such race."
    MERGE_UNKNOWN = "merge_unknown", Code.BAD_MESSAGE, "`{field}` is no member of this club, and has no rating."
    MERGE_WITH_SELF = "merge_with_self", Code.BAD_MESSAGE, "A merge takes two different players."
    ALREADY_MERGED = "already_merged", Code.BAD_MESSAGE, "One of the two has been merged into another player already."
    TOO_MANY_MERGES = "too_many_merges", Code.NOT_ALLOWED, "A club can merge at most {most} players."

    # Quick races
    NO_QUICK_RACE = "no_quick_race", Code.NOT_ALLOWED, "This server has no quick races."
    NO_HOST = "no_host", Code.NOT_HOST, "A quick race has no host, and runs by itself."
    NOT_YOUR_QUICK_RACE = "not_your_quick_race", Code.NO_SUCH_ROOM, "That quick race has no seat for you. Ask for another."

    # Open races
    NO_SUCH_OPEN_RACE = "no_such_open_race", Code.NO_SUCH_ROOM, "No open race has that id. It may be mistyped, or the race has expired."
    NO_DAILY = "no_daily", Code.NOT_ALLOWED, "This server has no daily deal."
    OPEN_RACE_CLOSED = "open_race_closed", Code.NOT_ALLOWED, "This race has closed."
    ALREADY_ENTERED = "already_entered", Code.NOT_ALLOWED, "You have had your one run of this race."
    MEMBERS_ONLY = "members_only", Code.NOT_ALLOWED, "This race is for the members of its club. Join the club first."
    ENTRANTS_FULL = "entrants_full", Code.ROOM_FULL, "This race has its {most} entrants."
    NOT_OPENER = "not_opener", Code.NOT_ALLOWED, "Only whoever opened a race can close it, or in a club only an organiser."
    PRIVATE_RUN = "private_run", Code.NOT_ALLOWED, "This room holds someone's run of an open race, and is theirs alone."
    # fmt: on
