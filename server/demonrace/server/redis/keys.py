"""The names of keys and channels. They are part of the storage format."""

import secrets
import zlib
from collections.abc import Callable

FORMAT = 2


class Partition:
    """A share of the rooms. Its keys have one hash tag, so a script may touch any of them on a cluster."""

    def __init__(self, number: int) -> None:
        self.number = number
        # Keys have kept the names of format 1.
        self.prefix = f"demonrace:1:{{p{number}}}:"
        self.deadlines = self.prefix + "deadlines"
        self.heartbeats = self.prefix + "pulses"
        self.barrier = self.prefix + "barrier"
        self.banned = self.prefix + "banned"
        self.outbox = self.prefix + "races:outbox"
        self.format_1_outbox = self.prefix + "outbox"
        self.set_aside = self.prefix + "set-aside"
        self.ghost_logs = self.prefix + "ghost-logs"
        self.founded = self.prefix + "founded"
        self.closings = self.prefix + "closings"
        self.run_rooms = self.prefix + "run-rooms"
        self.pins = self.prefix + "pins"
        self.ledgers = [
            f"{self.prefix}{kind}-ledger{part}"
            for kind in ("record", "history", "open", "review")
            for part in ("", ":ranks", ":expiries")
        ]
        # A room's code completes the first two, a race's id the next four and a node's id the last two.
        self.rooms = self.prefix + "room:"
        self.chat = self.prefix + "chat:"
        self.records = self.prefix + "record:"
        self.counted = self.prefix + "counted:"
        self.open_races = self.prefix + "open:"
        self.served_by = self.prefix + "served:"
        self.channels = self.prefix + "inbox:"

    def log(self, code: str, player: str) -> str:
        return f"{self.prefix}log:{code}:{player}"

    def leaders(self, code: str, game: str) -> str:
        return f"{self.prefix}leaders:{code}:{game}"

    def races(self, code: str) -> str:
        return f"{self.prefix}past-races:{code}"

    def club(self, code: str, part: str) -> str:
        return f"{self.prefix}club:{code}:{part}"

    def review(self, name: str) -> str:
        return f"{self.prefix}review:{name}"

    def review_claim(self, name: str) -> str:
        return f"{self.prefix}reviewing:{name}"

    def history(self, player: str) -> str:
        return f"{self.prefix}history:{player}"

    def totals(self, player: str) -> str:
        return f"{self.prefix}totals:{player}"

    def best(self, player: str, game: str) -> str:
        return f"{self.prefix}best:{player}:{game}"


PARTITIONS = tuple(Partition(number) for number in range(32))
NOTICES = PARTITIONS[0].prefix + "notices"
PUBLIC_ROOMS = PARTITIONS[0].prefix + "public"
DEAL_POOLS = PARTITIONS[0].prefix + "stock:"
# The one key that every format shares, by which a node sees that the data has moved on without it.
FORMAT_KEY = "demonrace:{p0}:format"


def partition_of(name: str) -> Partition:
    """Find the partition of a room's code, a race's id or a player's."""
    return PARTITIONS[zlib.crc32(name.encode()) % len(PARTITIONS)]


def name_of(key: str) -> tuple[str, str]:
    """Give the kind of a key, such as "record", and the code or id that follows it."""
    kind, _, rest = key.partition("}:")[2].partition(":")
    return kind, rest


def new_race_id(code: str) -> str:
    """Draw an id in the room's own partition, so that results and record are written in one step."""
    return drawn_beside(code, lambda: secrets.token_hex(16))


def new_open_race_id() -> str:
    return secrets.token_hex(8)


def drawn_beside(name: str, draw: Callable[[], str]) -> str:
    """Draw until the result falls in the partition of `name`."""
    while partition_of(drawn := draw()) is not partition_of(name):
        pass
    return drawn
