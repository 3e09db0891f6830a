"""The outbox in Redis: finished races that have yet to reach histories and leaderboards."""

import contextlib

import msgspec

from demonrace.protocol import Kind, PastRace
from demonrace.server.redis import atomic_batch
from demonrace.server.redis.connection import Command
from demonrace.server.redis.keys import Partition, partition_of
from demonrace.server.redis.router import Router
from demonrace.server.rooms.rules.finished_race import FinishedRace, Result

from .store import OUTBOX, Records

_MOST_READ = 50
_MOST_SET_ASIDE = 100
# Once a race is out of the outbox, only a node that has hung with it in hand can deliver it again.
_COUNTED_MS = 24 * 3600 * 1000


class OutboxEntries:
    def __init__(self, router: Router, records: Records) -> None:
        self._router = router
        self._records = records

    def entry(self, race: FinishedRace) -> bytes:
        return msgspec.json.encode(race)

    def read(self, entry: bytes) -> FinishedRace:
        """Raise ValueError if it is no entry."""
        return msgspec.json.decode(entry, type=FinishedRace) if entry[:1] == b"{" else _read_format_1(entry)

    def write(self, code: str, entry: bytes) -> Command:
        return "SADD", partition_of(code).outbox, entry

    async def waiting(self, partition: Partition) -> list[FinishedRace]:
        """Give what a sweep would find, less any entry that cannot be read."""
        races = []
        for entry in await self._router.call(partition, ("SRANDMEMBER", partition.outbox, _MOST_READ)):
            with contextlib.suppress(ValueError):
                races.append(self.read(entry))
        return races

    async def remove(self, partition: Partition, entry: bytes) -> None:
        await atomic_batch.run(self._router, partition, *self._removal(partition, entry))

    async def set_aside(self, partition: Partition, entry: bytes) -> None:
        await atomic_batch.run(
            self._router,
            partition,
            ("LPUSH", partition.set_aside, entry),
            ("LTRIM", partition.set_aside, 0, _MOST_SET_ASIDE - 1),
            *self._removal(partition, entry),
        )

    def _removal(self, partition: Partition, entry: bytes) -> list[Command]:
        commands: list[Command] = [("SREM", partition.outbox, entry)]
        with contextlib.suppress(ValueError):
            race_id = self.read(entry).id
            commands += self._records.pin_writes(partition, OUTBOX, {race_id}, set())
            commands.append(("PEXPIRE", partition.counted + race_id, _COUNTED_MS))
        return commands


def _read_format_1(entry: bytes) -> FinishedRace:
    """That was one player's id and the line for their history. Its leaderboard was written with the race."""
    player, line = entry.decode().split(" ", 1)
    past = msgspec.json.decode(line, type=PastRace)
    result = Result(
        player=player,
        name="",
        kind=Kind.HUMAN,
        status=past.status,
        score=past.score,
        time_ms=past.time_ms,
        place=past.place,
    )
    return FinishedRace(
        id=past.id,
        game=past.game,
        ended_at=past.ended_at,
        sets_records=past.counted,
        racers=past.racers,
        results=[result],
    )
