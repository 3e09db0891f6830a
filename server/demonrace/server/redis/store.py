"""A node's whole view of Redis, from which the other layers reach each kind of thing that it keeps."""

import secrets
import time
from collections.abc import Callable
from typing import NamedTuple

from demonrace.server.clubs.directory_store import Directory
from demonrace.server.clubs.leaderboard_store import Leaderboards
from demonrace.server.clubs.roster import Roster
from demonrace.server.clubs.season_store import SeasonTables
from demonrace.server.config import Config
from demonrace.server.errors import StartupError, StoreDown
from demonrace.server.migrations.data_format import DataFormat
from demonrace.server.open_races.lists import OpenRaceLists
from demonrace.server.open_races.store import OpenRaces
from demonrace.server.players.bans import Bans
from demonrace.server.players.history_store import Histories
from demonrace.server.records.ledger import Ledger
from demonrace.server.records.outbox_store import OutboxEntries
from demonrace.server.records.store import Records
from demonrace.server.reviews.store import Reviews
from demonrace.server.rooms.store.chat import ChatLines
from demonrace.server.rooms.store.deal_pool import DealPool
from demonrace.server.rooms.store.moves import Moves, MoveWriter
from demonrace.server.rooms.store.past_races import PastRaces
from demonrace.server.rooms.store.rooms import Rooms

from . import scripts
from .address import Address
from .health import read_info, risks
from .keys import NOTICES, PARTITIONS, Partition
from .memory import Memory
from .router import Router


class SweepResult(NamedTuple):
    """A partition's count of rooms, those that are due, those linked to each silent node, and its outbox.

    The rooms of runs are not counted. `closed` has the open races whose closing is not complete.
    """

    rooms: int
    due: list[str]
    abandoned: dict[str, list[str]]
    outbox: list[bytes]
    closed: list[str]


class Store:
    """Each method here and in its parts gives what Redis holds, or raises StoreDown."""

    def __init__(self, config: Config, observe: Callable[[float], object] = lambda seconds: None) -> None:
        self.node = secrets.token_hex(6)
        self.config = config
        self._address = Address(config.redis)
        self._clock_offset = 0.0
        self.router = router = Router(self._address, self.node, observe, wait=config.wait_for_replicas)
        self.format = DataFormat(router)
        self.rooms = Rooms(router, self.node, config)
        self._moves = Moves(router, self.node)
        self.memory = Memory(router)
        self.chat = ChatLines(router, self.rooms, self.memory, self.node)
        self.records = Records(router, config)
        self.reviews = Reviews(router, config)
        self.outbox = OutboxEntries(router, self.records)
        self.histories = Histories(router, config)
        self.leaderboards = Leaderboards(router)
        self.past_races = PastRaces(router)
        self.seasons = SeasonTables(router)
        self.open_races = OpenRaces(router, config)
        self.open_race_lists = OpenRaceLists(router, config)
        self.roster = Roster(router)
        self.deal_pool = DealPool(router)
        self.directory = Directory(router)
        self.ledger = Ledger(router)
        self.bans = Bans(router)

    async def open(self) -> list[str]:
        """Check that Redis can be used, or raise StartupError. Give the ways in which it could lose races."""
        try:
            await self.router.connect()
            infos = [await read_info(pipeline) for pipeline in self.router.pipelines.values()]
            if self._address.mode != "cluster" and infos[0].get("cluster_enabled") == "1":
                raise StoreDown("it is part of a cluster, so start the URL with redis+cluster://")
            await self.format.check()
            await self.sweep(PARTITIONS[0])
        except StoreDown as fault:
            raise self.startup_error(fault) from None
        return sorted({risk for info in infos for risk in risks(info)})

    def startup_error(self, fault: StoreDown) -> StartupError:
        return StartupError(self._address.complaint(fault))

    async def aclose(self) -> None:
        await self.router.close()

    def now(self) -> int:
        """Tell the time on the store's clock, from its last reading."""
        return round(time.monotonic() * 1000 + self._clock_offset)

    async def time(self) -> int:
        """Read the store's clock."""
        return int(await self.router.run(PARTITIONS[0], scripts.TIME, [PARTITIONS[0].deadlines], ()))

    def move_writer(self, code: str, player: str, fence: str) -> MoveWriter:
        return MoveWriter(self._moves, code, player, fence)

    async def announce(self, body: bytes) -> None:
        """Send a push to everyone on every node."""
        update = b"push * %d %s" % (self.now(), body)
        await self.router.call(PARTITIONS[0], ("SPUBLISH", NOTICES, update), repeatable=False)

    async def sweep(self, partition: Partition) -> SweepResult:
        timeout_ms = round(self.config.node_timeout_s * 1000)
        now, rooms, due, abandoned, outbox, closed = await self.router.run(
            partition,
            scripts.SWEEP,
            [
                partition.deadlines,
                partition.heartbeats,
                partition.outbox,
                partition.format_1_outbox,
                partition.closings,
                partition.run_rooms,
            ],
            (partition.rooms, partition.served_by, self.node, timeout_ms),
        )
        self._clock_offset = now - time.monotonic() * 1000
        return SweepResult(
            rooms,
            _texts(due),
            {node.decode(): _texts(codes) for node, codes in abandoned},
            outbox,
            _texts(closed),
        )


def _texts(words: list[bytes]) -> list[str]:
    return [word.decode() for word in words]
