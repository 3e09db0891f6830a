"""Made-up races for the tests and the benchmark of seasons."""

import asyncio
import random

from msgspec.structs import replace

from demonrace.server.clubs import race_numbers, roster
from demonrace.server.redis import atomic_batch
from demonrace.server.redis.keys import partition_of
from demonrace.server.rooms.rules.codes import room_key
from demonrace.server.rooms.rules.race_line import RaceLine, ResultRow
from demonrace.server.rooms.store import past_races


def line(number, changes=None, /, **scores):
    """A race with these scores, the best first. A name that starts with `bot` is a bot's."""
    scorers = sum(score > 0 for score in scores.values())
    standings = [
        ResultRow(
            player=player,
            kind="bot" if player.startswith("bot") else "human",
            status="won" if score == 52 else "resigned",
            score=score,
            moves=score,
            time_ms=1000 * score or None,
            place=min(place, scorers + 1),
            banked=score > 0,
        )
        for place, (player, score) in enumerate(scores.items(), 1)
    ]
    race = RaceLine(
        id=f"{number:032x}",
        number=number,
        game="demon-fan",
        ended_at=1_798_200_000_000 + number,
        counts=True,
        secret=True,
        sets_records=True,
        winner=standings[0].player if scorers and len(standings) > 1 else None,
        standings=standings,
    )
    return replace(race, **changes or {})


def drawn_lines(races, members, racers):
    """Always the same races, each among some of the members."""
    draw, people = random.Random(1), [f"{number:020x}" for number in range(members)]
    for number in range(1, races + 1):
        scores = sorted((draw.choice([0, 7, 20, 52]) for _ in range(racers)), reverse=True)
        yield line(number, **dict(zip(draw.sample(people, racers), scores, strict=True)))


async def enter(store, name, lines):
    """Put races on a club's list and their racers on its roster, as playing them would."""
    key, lines = room_key(name), list(lines)
    commands = [command for each in lines for command in past_races.line_commands(key, each)]
    commands += [race_numbers.index_command(key, each) for each in lines]
    people = {row.player for each in lines for row in each.standings}
    commands += roster.enrol_commands(key, people, 0)
    await asyncio.gather(*(store.names.keep(person, person.title()) for person in people))
    for at in range(0, len(commands), 600):
        await atomic_batch.run(store.router, partition_of(key), *commands[at : at + 600])
