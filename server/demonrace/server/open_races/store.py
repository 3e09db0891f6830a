"""Open races in Redis. One lies in a single partition with its runs' rooms and records, and its club.

So a run is entered in the commit that makes its room, and counted in the commit that ends its race.
"""

import asyncio
import secrets
from collections.abc import Sequence
from typing import NamedTuple

from msgspec import json

from demonrace.server.players import bans
from demonrace.server.records.kept_results import KeptRow
from demonrace.server.records.store import record_key
from demonrace.server.redis import atomic_batch
from demonrace.server.redis.connection import Command
from demonrace.server.redis.keys import PARTITIONS, Partition, partition_of
from demonrace.server.redis.router import Router
from demonrace.server.redis.scripts import LuaFolder
from demonrace.server.rooms.hooks import RaceEnd
from demonrace.server.rooms.rules.state import RoomState
from demonrace.server.rooms.store.keys import uncounted

from .rules import runs
from .rules.open_race import FinishedRun, OpenRaceConfig, RunResult, ScoreCurve
from .rules.runs import RunPolicy

LUA = LuaFolder(__package__, keys=["run-records"])
MENTION = "open"
"""The kind of mention that an open race has of its opener."""
_BATCH = 50
_read_result = json.Decoder(RunResult).decode


class Keys(NamedTuple):
    """`runs` has each entrant's room, and later their result. `order` has the standings."""

    state: str
    runs: str
    order: str
    running: str
    sealed: str


class Placed(NamedTuple):
    place: int
    result: RunResult


class OpenRaceSnapshot(NamedTuple):
    """An open race at one instant. `room` and `own` are of the player who was named: 0 is no place."""

    config: OpenRaceConfig
    closes_at: int
    closed: bool
    entrants: int
    running: int
    finished: int
    rows: list[Placed]
    spread: list[int]
    room: str | None
    own: Placed | None


class OpenRaceStore:
    def __init__(self, router: Router) -> None:
        self._router = router

    async def read(
        self,
        race_id: str,
        player: str = "",
        offset: int = 0,
        count: int = 0,
        edges: Sequence[int] = (),
        *,
        with_banned: bool = False,
    ) -> tuple[int, OpenRaceSnapshot | None]:
        """Give the store's time too. The spread counts the runs between each two of the `edges`.

        Unless it is `with_banned`, all is as if those whom the operator has banned had not raced.
        """
        partition = partition_of(race_id)
        names = [*keys(race_id), *([] if with_banned else [bans.key(partition)])]
        now, *reply = await self._router.run(partition, "open_race", names, (player, offset, count, *edges))
        if not reply:
            return now, None
        config, closes_at, closed, entrants, running, finished, rows, spread, run, place = reply
        over = run.startswith(b"[")
        return now, OpenRaceSnapshot(
            json.decode(config, type=OpenRaceConfig),
            closes_at,
            bool(closed),
            entrants,
            running,
            finished,
            [Placed(place, _read_result(row)) for place, row in rows],
            spread,
            None if over else run.decode() or None,
            Placed(place, _read_result(run)) if over else None,
        )

    async def sort_keys(self, race_id: str, players: Sequence[str]) -> dict[str, float]:
        """Give those of the players who are on the standings."""
        found = await self._router.call(partition_of(race_id), ("ZMSCORE", keys(race_id).order, *players))
        return {player: float(key) for player, key in zip(players, found, strict=True) if key is not None}

    async def is_open(self, race_id: str) -> bool:
        return bool(await self._router.run(partition_of(race_id), "is_open", [keys(race_id).state], ()))

    async def closed(self, partition: Partition, now: int) -> list[str]:
        """Give some of those that have closed, and whose closing is not complete."""
        command = "ZRANGE", _closings(partition), "-inf", now, "BYSCORE", "LIMIT", 0, _BATCH
        return [each.decode() for each in await self._router.call(partition, command)]

    async def exists(self, race_id: str) -> bool:
        return bool(await self._router.call(partition_of(race_id), ("EXISTS", keys(race_id).state)))

    async def line_and_curves(self, race_id: str) -> tuple[list[str] | None, list[ScoreCurve]]:
        """Give the line that wins the deal, and the curves of the leader and of the latest runs."""
        command = "HMGET", keys(race_id).state, "line", "bars", "bar:best", "bar:0", "bar:1", "bar:2"
        line, count, best, *latest = await self._router.call(partition_of(race_id), command)
        stored = [best, *(latest[(int(count or 0) - age) % len(latest)] for age in range(len(latest)))]
        return line and json.decode(line), [
            json.decode(curve, type=ScoreCurve) for curve in dict.fromkeys(stored) if curve
        ]

    async def create(
        self, config: OpenRaceConfig, line: list[str] | None, closes_at: int, owner: str = ""
    ) -> None:
        """This does nothing if an open race has that id."""
        stored = json.encode(config), json.encode(line), closes_at, owner
        await self._write(config.id, ("create_open_race", *_indexed(config.id), *stored))

    async def replace_config(self, config: OpenRaceConfig) -> None:
        await self._write(config.id, ("replace_terms", keys(config.id).state, json.encode(config)))

    async def all_open(self) -> list[str]:
        calls = (self._router.call(p, ("ZRANGE", _closings(p), 0, -1)) for p in PARTITIONS)
        return [each.decode() for found in await asyncio.gather(*calls) for each in found]

    async def close(self, race_id: str) -> None:
        """Bring the closing time forward to now. No run takes a move after that."""
        await self._write(race_id, ("close_open_race", *_indexed(race_id)))

    async def some_running(self, race_id: str) -> list[str]:
        """Give the codes of some runs' rooms."""
        return await self._some(race_id, keys(race_id).running)

    async def forget_run(self, race_id: str, code: str) -> None:
        """Stop waiting for a run whose room is not there."""
        await self._write(
            race_id, ("SREM", keys(race_id).running, code), ("SREM", uncounted(partition_of(code)), code)
        )

    async def is_counted(self, race_id: str) -> bool:
        """Say whether its club has it. An open race that has gone needs no counting."""
        command = "HMGET", keys(race_id).state, "closes", "counted"
        closes, counted = await self._router.call(partition_of(race_id), command)
        return closes is None or counted is not None

    async def unseal_some(self, race_id: str) -> bool:
        """Unpin some of the runs' records. Say whether there were any."""
        sealed = keys(race_id).sealed
        if records := await self._some(race_id, sealed):
            unpinning = (("unpin", record_key(record), "open") for record in records)
            await self._write(race_id, *unpinning, ("SREM", sealed, *records))
        return bool(records)

    async def retire(self, race: OpenRaceSnapshot) -> None:
        race_id = race.config.id
        closings = _closings(partition_of(race_id))
        await self._write(race_id, ("retire_open_race", *keys(race_id), closings, race_id, race.closes_at))

    async def forget(self, race_id: str) -> None:
        """Delete what is left of an open race."""
        partition, cursor = partition_of(race_id), None
        while cursor != b"0":
            scan = "HSCAN", keys(race_id).runs, cursor or 0, "COUNT", _BATCH
            cursor, flat = await self._router.call(partition, scan)
            if records := [_read_result(run).record for run in flat[1::2] if run.startswith(b"[")]:
                await self._write(race_id, ("HDEL", partition.key("run-records"), *records))
        await self._write(
            race_id, ("ZREM", _closings(partition), race_id), ("delete_open_race", *keys(race_id))
        )

    async def kept_rows(self, record: str) -> list[KeptRow]:
        """Give the row of the run that had this record, if it is on a closed race's standings."""
        partition = partition_of(record)
        if not (found := await self._router.call(partition, ("HGET", partition.key("run-records"), record))):
            return []
        _, race = await self.read(*found.decode().split())
        if not (race and race.closed and race.own and race.own.place):
            return []
        row = race.own.result.row
        return [KeptRow(row.player, race.own.place, row.status, row.score, row.time_ms)]

    async def postpone(self, race_id: str, until: int) -> None:
        await self._write(race_id, ("ZADD", _closings(partition_of(race_id)), "XX", until, race_id))

    async def evict(self, race_id: str) -> bool:
        """Delete an open race that is retired. Say whether."""
        command = "HMGET", keys(race_id).state, "closes", "retired"
        closes, retired = await self._router.call(partition_of(race_id), command)
        if closes and not retired:
            return False
        await self.forget(race_id)
        return True

    async def _some(self, race_id: str, key: str) -> list[str]:
        found = await self._router.call(partition_of(race_id), ("SRANDMEMBER", key, _BATCH))
        return [each.decode() for each in found]

    async def _write(self, race_id: str, *commands: Command) -> object:
        return await atomic_batch.run(self._router, partition_of(race_id), *commands)


def keys(race_id: str) -> Keys:
    state = partition_of(race_id).key("open", race_id)
    return Keys(state, *(f"{state}:{part}" for part in Keys._fields[1:]))


def new_id() -> str:
    return secrets.token_hex(8)


def begin_run_commands(code: str, before: RoomState | None, room: RoomState, now: int) -> list[Command]:
    """Give the commands that come first in the commit that makes a run's room, and enter its player."""
    run = room.policy
    if before or not isinstance(run, RunPolicy):
        return []
    race = keys(run.open_race)
    return [
        ("begin_run", *race, run.player, code, int(run.ranks(room.members[run.player].kind))),
        ("HSET", partition_of(code).key("room", code), "closer", race.state),
    ]


def finish_commands(end: RaceEnd) -> list[Command]:
    run = end.room.policy
    if not isinstance(run, RunPolicy):
        return []
    finished = runs.finished(end.room, run, end.logs[run.player])
    commands = [end_run_command(run.open_race, end.code, finished)]
    [entry] = end.record.standings
    if not finished.ranked and (entry.too_fast or (entry.removed and run.ranks(finished.result.row.kind))):
        # It was counted as an entrant's when it began.
        commands.append(("HINCRBY", keys(run.open_race).state, "entrants", -1))
    return commands


def end_run_command(race_id: str, code: str, run: FinishedRun) -> Command:
    """Give the command that counts a run and seals its record, to follow those that write the record."""
    result = run.result
    return (
        "end_run",
        *keys(race_id),
        record_key(result.record),
        result.row.player,
        code,
        json.encode(result),
        result.sort_key if run.ranked else "",
        json.encode(run.curve) if run.curve.scores else "",
    )


def mark_counted_command(race_id: str) -> Command:
    return "HSET", keys(race_id).state, "counted", 1


def _closings(partition: Partition) -> str:
    return partition.key("closings")


def _indexed(race_id: str) -> tuple[str, str, str]:
    return keys(race_id).state, _closings(partition_of(race_id)), race_id
