"""A player's stats: what adds to them, that each race does so once, and what they take in Redis."""

import asyncio
import itertools
import random
import secrets
from contextlib import aclosing
from datetime import datetime

import msgspec
import pytest

from demonrace.engine import GAMES
from demonrace.protocol import Outcome, PastRace
from demonrace.server.config import Config
from demonrace.server.players import histories, stats
from demonrace.server.players.totals import PlayerHistory, PlayerTotals
from demonrace.server.wiring import Services
from harness.races import start
from tests.server.steps import delivered, win

ME = "ada"


def past(day="2026-12-01", seconds=None, *, winner=None, counts=True, **fields):
    """A race alone on a secret deal. It was cleared if it has a time."""
    line = {
        "id": secrets.token_hex(16),
        "game": "demon-fan",
        "ended_at": round(
            datetime.fromisoformat(f"{day}Z" if "T" in day else f"{day}T12:00Z").timestamp() * 1000
        ),
        "status": "won" if seconds else "resigned",
        "score": 52 if seconds else 9,
        "time_ms": (seconds or 1) * 1000,
        "place": 1,
        "racers": 2 if winner else 1,
        "counted": counts,
        "outcome": Outcome(end_reason="finished" if counts else "host", counts=counts, winner=winner),
    }
    return PastRace(**line | fields)


def shown(*races):
    totals = PlayerTotals()
    stats.add(totals, ME, races)
    return stats.shown(totals)


def counts(totals):
    return totals.races, totals.cleared, totals.contested, totals.wins


@pytest.fixture
async def services(redis):
    async with aclosing(Services(Config(redis=redis.url))) as services:
        await services.open()
        yield services


def test_a_worked_example_over_the_turn_of_a_month():
    fan, thieves = shown(
        past("2026-11-03", 300),
        past("2026-11-30T23:59:59", 200, winner="bo", place=2),
        past("2026-12-01T00:00:00", 170, winner=ME),
        past("2026-12-02", winner=ME),
        past("2026-12-03", 20, counted=False),
        past("2026-12-04", counts=False, racers=3),
        past("2026-12-05", game="demons-and-thieves"),
    )
    assert (counts(fan), fan.best_ms, fan.typical_ms) == ((5, 4, 3, 2), 170_000, 200_000)
    assert [(month.month, counts(month), month.best_ms, month.typical_ms) for month in fan.months] == [
        ("2026-11", (2, 2, 1, 0), 200_000, 250_000),
        ("2026-12", (3, 2, 2, 2), 170_000, 170_000),
    ]
    assert (counts(thieves), thieves.best_ms, thieves.typical_ms) == ((1, 0, 0, 0), None, None)


def test_neither_order_nor_repeats_change_the_figures():
    days = [f"{year}-{month:02}-09" for year in (2024, 2025, 2026) for month in range(1, 13)]
    days += [f"2026-12-{day}" for day in range(1, 31) if day > 9] * 2
    races = [past(day, 100 + number, winner=ME) for number, day in enumerate(days)]
    [game] = shown(*races)
    assert [game] == shown(*random.Random(1).sample(races * 2, 2 * len(races)))
    assert (game.races, game.best_ms, game.months[0].month) == (len(races), 100_000, "2025-01")
    assert (len(game.months), len(game.months[-1].times)) == (24, 20)


def test_a_race_that_keeps_coming_is_never_forgotten():
    stuck = past()
    [game] = shown(*(race for _ in range(300) for race in (past(), stuck)))
    assert game.races == 301


async def test_races_delivered_twice_and_at_once_are_each_added_once(services):
    races = [past("2026-03-01", counts=False), *(past("2026-03-02", 100 + n) for n in range(8))]
    await asyncio.gather(*(histories.add(services.players.histories, ME, race) for race in races * 2))
    [game] = await histories.stats_of(services.players.histories, ME)
    assert (game.races, [game]) == (8, shown(*races))


def test_the_largest_history_is_small_and_what_was_earned_outlasts_its_single_races():
    history = PlayerHistory()
    for game, year, month, day in itertools.product(GAMES, (2024, 2025, 2026), range(1, 13), range(1, 22)):
        stats.add_race(history, ME, past(f"{year}-{month:02}-{day:02}", 400 + day, game=game))
    assert len(msgspec.msgpack.encode(history)) < 30_000
    whole, earned = stats.shown(history.totals), stats.earned(history)
    for game in whole:
        game.months[:] = [msgspec.structs.replace(month, times=[]) for month in game.months]
    assert (stats.shown(earned.totals), earned.bests, earned.races) == (whole, history.bests, [])


@pytest.mark.slow
async def test_real_races_reach_each_racers_own_figures(redis, server, connect, race):
    ada, bo = await race("Ada", "Bo")
    await win(redis, ada)
    await bo.do("resign")
    time_ms = (await ada.expect("results"))["standings"][0]["time_ms"]
    await start(ada, bo)
    await ada.do("end")
    await ada.expect("results")
    await delivered(redis)

    other_screen = await connect(server, "Ada", token=ada.token, onlooker=True)
    for client, expected in (ada, (1, 1, time_ms)), (other_screen, (1, 1, time_ms)), (bo, (1, 0, None)):
        [game] = (await client.do("figures"))["games"]
        assert (game["contested"], game["wins"], game.get("typical_ms")) == expected
    assert (await (await connect(server, "Cy")).do("figures"))["games"] == []
