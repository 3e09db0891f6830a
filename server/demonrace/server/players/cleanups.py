"""Carries out bans, unbans and erasures, wherever their player is mentioned.

Each is queued first and is idempotent. A node's sweep does it once more some seconds later, and only then
takes it off the queue. So it ends although its process dies, and catches what was written meanwhile.
"""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable, Mapping
from enum import StrEnum
from functools import partial

from demonrace.protocol import ChatDeleted, encode
from demonrace.server.errors import Unavailable
from demonrace.server.redis import atomic_batch
from demonrace.server.redis.connection import Command
from demonrace.server.redis.keys import PARTITIONS, Partition
from demonrace.server.rooms.core import Core
from demonrace.server.rooms.rules import masking
from demonrace.server.rooms.store import mentions

from .revocations import Revocations
from .service import PlayerService

PARTITION = PARTITIONS[0]
KEY = PARTITION.key("cleanups")
_AGAIN_MS = 3000
_JOBS_AT_ONCE, _ROOMS_AT_ONCE = 20, 20

Mentions = Mapping[str, set[str]]


class Job(StrEnum):
    BAN = "ban"
    UNBAN = "unban"
    ERASE = "erase"


class Cleanups:
    def __init__(self, core: Core, players: PlayerService, revocations: Revocations) -> None:
        self.erasers: list[Callable[[str, Mentions], Awaitable[None]]] = []
        """Each deletes what a feature keeps of a player, before the rooms do."""
        self._core = core
        self._players = players
        self._revocations = revocations
        self._router = core.store.router
        self._due: set[str] = set()
        self._wake = asyncio.Event()

    async def begin(self, job: Job, player: str) -> None:
        """From here on, the job is sure to be done."""
        undone = {Job.BAN: Job.UNBAN, Job.UNBAN: Job.BAN}.get(job, job)
        await self._write(("ZREM", KEY, f"{undone} {player}"), self._postponing(job, player))

    async def carry_out(self, job: Job, player: str) -> None:
        players, found = self._players, partial(mentions.find, self._router, player)
        if job == Job.ERASE:
            await players.names.erase(player)
            await self._revocations.tell_nodes(player)
            await players.histories.erase(player)
            for erase in self.erasers:
                await erase(player, await found())
        else:
            await players.bans.set(player, job == Job.BAN)
        codes, name = sorted((await found())[mentions.ROOM]), await players.names.label(player)
        for first in range(0, len(codes), _ROOMS_AT_ONCE):
            batch = codes[first : first + _ROOMS_AT_ONCE]
            await asyncio.gather(*(self._in_room(job, player, name, code) for code in batch))

    async def sweep(self, partition: Partition) -> None:
        if partition is PARTITION:
            command = "ZRANGE", KEY, "-inf", self._core.store.now(), "BYSCORE", "LIMIT", 0, _JOBS_AT_ONCE
            for entry in await self._router.call(partition, command):
                self._due.add(entry.decode())
                self._wake.set()

    async def run(self) -> None:
        while True:
            await self._wake.wait()
            self._wake.clear()
            due, self._due = self._due, set()
            await asyncio.gather(*map(self._finish, due))

    async def _finish(self, entry: str) -> None:
        job, player = entry.split()
        # The sweep reports an outage, and brings the job back after it.
        with contextlib.suppress(Unavailable):
            if await self._write(self._postponing(Job(job), player, "XX", "CH")):
                await self.carry_out(Job(job), player)
                await self._write(("ZREM", KEY, entry))

    async def _in_room(self, job: Job, player: str, name: str, code: str) -> None:
        core = self._core
        if job == Job.UNBAN:
            await core.registry.change(code, partial(masking.unban, player, name))
            return
        await core.registry.change(code, partial(masking.ban if job == Job.BAN else masking.erase, player))
        await core.rooms.publish(code, encode(ChatDeleted(player=player)), here_too=True)
        if job == Job.ERASE:
            await core.chat.delete(code, player)

    def _postponing(self, job: Job, player: str, *flags: str) -> Command:
        return "ZADD", KEY, *flags, self._core.store.now() + _AGAIN_MS, f"{job} {player}"

    async def _write(self, *commands: Command) -> object:
        return await atomic_batch.run(self._router, PARTITION, *commands)
