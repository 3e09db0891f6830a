"""The words that the protocol uses as values.

Each set is open: a later server may send a word that is not here. So messages hold plain
strings and numbers, which compare equal to these members.
"""

from enum import IntEnum, StrEnum

VERSION = 1
SUBPROTOCOL_JSON = "demonrace.v1.json"
SUBPROTOCOL_MSGPACK = "demonrace.v1.msgpack"


class Phase(StrEnum):
    """Where a room is in its cycle."""

    LOBBY = "lobby"
    COUNTDOWN = "countdown"
    RACING = "racing"


class Status(StrEnum):
    """How a player stands in a race. All but the first two are final."""

    WAITING = "waiting"
    RACING = "racing"
    WON = "won"
    STUCK = "stuck"
    RESIGNED = "resigned"
    TIMED_OUT = "timed_out"


class Kind(StrEnum):
    """What is behind a player."""

    HUMAN = "human"
    BOT = "bot"
    GHOST = "ghost"


class EndReason(StrEnum):
    """Why a race ended."""

    FINISHED = "finished"
    TIME_LIMIT = "time_limit"
    GRACE = "grace"
    HOST = "host"
    OPERATOR = "operator"
    IDLE = "idle"
    CLOSED = "closed"
    OFFLINE = "offline"


class ErrorCode(StrEnum):
    """Why a request was refused."""

    BAD_MESSAGE = "bad_message"
    HELLO_FIRST = "hello_first"
    BAD_NAME = "bad_name"
    NAME_TAKEN = "name_taken"
    BAD_SETTINGS = "bad_settings"
    NO_SUCH_ROOM = "no_such_room"
    NO_SUCH_RECORD = "no_such_record"
    ROOM_FULL = "room_full"
    ROOM_LOCKED = "room_locked"
    WRONG_PASSWORD = "wrong_password"
    WRONG_KEY = "wrong_key"
    BANNED = "banned"
    TOKEN_REVOKED = "token_revoked"
    NOT_IN_ROOM = "not_in_room"
    NOT_HOST = "not_host"
    NOT_ALLOWED = "not_allowed"
    WRONG_PHASE = "wrong_phase"
    ILLEGAL_MOVE = "illegal_move"
    BAD_SEQ = "bad_seq"
    RATE_LIMITED = "rate_limited"
    UNAVAILABLE = "unavailable"


class CloseCode(IntEnum):
    """Why the server closed a connection."""

    NO_HELLO = 1008
    TOO_LARGE = 1009
    RECONNECT = 1012
    OVERLOADED = 1013
    REPLACED = 4001
    KICKED = 4002
    TOKEN_REVOKED = 4003
