"""Turns a closed race's logs into its record, without holding up other rooms however long they are."""

from demonrace.server import worker
from demonrace.server.open_races.rules import runs
from demonrace.server.open_races.rules.open_race import FinishedRun
from demonrace.server.records import codec

from ..rules import ghosts, results
from ..rules.finished_race import FinishedRace
from ..rules.race_line import RaceLine
from ..rules.state import RoomState, Tally
from ..store.room_layout import read_log
from ..store.rooms import Rooms

Conclusion = tuple[RoomState, bytes, RaceLine, FinishedRace, FinishedRun | None]
"""The room back in its lobby, the packed record, the line for its list of races, the event, and any run
of an open race."""
_MS_PER_MOVE, _MS_PER_SEAT = 0.002, 0.02
# Other rooms' moves wait behind each reply from Redis.
_MOVES_PER_READ = 20_000


async def concluded(rooms: Rooms, code: str, room: RoomState, tallies: dict[str, Tally]) -> Conclusion:
    race = room.race
    assert race is not None
    players = list(race.seats)
    lengths = [race.tally(player, tallies).seq for player in players]
    moves = sum(lengths) + sum(ghosts.summary(*ghost).moves for ghost in race.ghosts.items())
    step = max(1, _MOVES_PER_READ // max([1, *lengths]))
    async with worker.turn(moves * _MS_PER_MOVE + len(players) * _MS_PER_SEAT) as runner:
        logs: dict[str, bytes] = {}
        for first in range(0, len(players), step):
            logs |= await rooms.logs(code, players[first : first + step])
        after, packed, line, finished, run = await runner.run(_conclude, code, room, tallies, logs)
    # Ghosts have not changed, and a worker's copies of their logs would each be unpacked again.
    assert after.race is not None
    after.race.ghosts, after.challenge, after.previous = race.ghosts, room.challenge, room.previous
    return after, packed, line, finished, run


def _conclude(code: str, room: RoomState, tallies: dict[str, Tally], logs: dict[str, bytes]) -> Conclusion:
    entries = {player: read_log(log) for player, log in logs.items()}
    record = results.conclude(room, tallies, entries)
    return (
        room,
        codec.pack(record),
        RaceLine.of(room),
        FinishedRace.of(record, club=code if room.club else None),
        runs.finished(room, entries[room.run.player]) if room.run else None,
    )
