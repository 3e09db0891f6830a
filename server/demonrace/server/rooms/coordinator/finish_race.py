"""Turns a closed race's logs into its results, without holding up other rooms however long they are."""

from typing import NamedTuple

from msgspec.structs import replace

from demonrace.server import worker
from demonrace.server.redis.connection import Command

from ..hooks import FinishCommands, RaceEnd
from ..rules import results
from ..rules.finished_race import FinishedRace
from ..rules.race_line import RaceLine
from ..rules.state import RoomState, Tally
from ..store import keys, past_races
from ..store.room_layout import read_log
from ..store.rooms import Rooms

# Other rooms' moves wait behind each reply from Redis.
_MOVES_PER_READ = 20_000
_MOVES_PER_SEAT = 10
"""A seat is as much work as so many moves."""


class Finish(NamedTuple):
    """The room back in its lobby, the event, and all else that its commit writes."""

    room: RoomState
    event: FinishedRace
    commands: list[Command]


async def finish_race(
    rooms: Rooms, hooks: list[FinishCommands], code: str, room: RoomState, tallies: dict[str, Tally]
) -> Finish:
    race = room.race
    assert race is not None
    players = list(race.seats)
    lengths = [race.tally(player, tallies).seq for player in players]
    moves = sum(lengths) + sum(len(ghost.log) for ghost in race.ghosts.values())
    step = max(1, _MOVES_PER_READ // max([1, *lengths]))
    queue = _queue(moves + _MOVES_PER_SEAT * len(players))
    async with queue.turn():
        logs: dict[str, bytes] = {}
        for first in range(0, len(players), step):
            logs |= await rooms.logs(code, players[first : first + step])
        finish = await queue.run_in_turn(_finish, hooks, code, room, tallies, logs)
    # Ghosts have not changed, and a worker's copies of their logs would each be unpacked again.
    after = finish.room
    assert after.race is not None
    after.race.ghosts, after.challenge, after.previous = race.ghosts, room.challenge, room.previous
    return finish


def _queue(moves: int) -> worker.Queue:
    if moves <= 375:
        return worker.INLINE
    return worker.SMALL if moves <= 50_000 else worker.MEDIUM if moves <= 500_000 else worker.LARGE


def _finish(
    hooks: list[FinishCommands], code: str, room: RoomState, tallies: dict[str, Tally], logs: dict[str, bytes]
) -> Finish:
    entries = {player: read_log(log) for player, log in logs.items()}
    record = results.conclude(room, tallies, entries)
    assert room.race is not None
    owners = {player: seat.owner for player, seat in room.race.seats.items()}
    event = replace(FinishedRace.of(record, code, room.policy.kind), owners=owners)
    end = RaceEnd(code, room, record, entries, RaceLine.of(room), event)
    commands = [
        *(("DEL", keys.log(code, player)) for player in logs),
        *past_races.line_commands(code, end.line, room.policy.races_kept),
        *(command for hook in hooks for command in hook(end)),
    ]
    return Finish(room, event, commands)
