"""The outbox in Redis: finished races that have yet to reach every consumer."""

import contextlib

import msgspec

from demonrace.server.redis import atomic_batch
from demonrace.server.redis.connection import Command
from demonrace.server.redis.keys import Partition, partition_of
from demonrace.server.redis.router import Router
from demonrace.server.rooms.hooks import RaceEnd
from demonrace.server.rooms.rules.finished_race import FinishedRace

from .store import OUTBOX, RecordStore

_OUTBOX, SET_ASIDE = "races:outbox", "set-aside"
_MOST_READ = 50
_MOST_SET_ASIDE = 100


class OutboxStore:
    def __init__(self, router: Router, records: RecordStore) -> None:
        self._router = router
        self._records = records

    async def waiting(self, partition: Partition) -> list[bytes]:
        """Give some of the entries."""
        return list(await self._router.call(partition, ("SRANDMEMBER", partition.key(_OUTBOX), _MOST_READ)))

    async def remove(self, partition: Partition, entry: bytes) -> None:
        await atomic_batch.run(self._router, partition, *self._removal(partition, entry))

    async def set_aside(self, partition: Partition, entry: bytes) -> None:
        await atomic_batch.run(
            self._router,
            partition,
            ("LPUSH", partition.key(SET_ASIDE), entry),
            ("LTRIM", partition.key(SET_ASIDE), 0, _MOST_SET_ASIDE - 1),
            *self._removal(partition, entry),
        )

    def _removal(self, partition: Partition, entry: bytes) -> list[Command]:
        commands: list[Command] = [("SREM", partition.key(_OUTBOX), entry)]
        with contextlib.suppress(ValueError):
            race_id = read_entry(entry).id
            commands += self._records.pin_commands(OUTBOX, {race_id}, set())
        return commands


def entry_of(race: FinishedRace) -> bytes:
    return msgspec.json.encode(race)


def read_entry(entry: bytes) -> FinishedRace:
    """Raise ValueError if it is no entry."""
    return msgspec.json.decode(entry, type=FinishedRace)


def entry_commands(end: RaceEnd) -> list[Command]:
    return [("SADD", partition_of(end.code).key(_OUTBOX), entry_of(end.event))]
