"""Steps that the tests of open races share."""

import json

from demonrace.engine import deal
from demonrace.server.open_races.store import keys
from harness.races import play
from harness.waiting import eventually

HOUR_S = 3600


async def open_race(client, **fields):
    """Open a race with no countdown, for an hour. Give its id."""
    return (await client.do("open_race", **{"closes_in_s": HOUR_S, "countdown_s": 0, **fields}))["id"]


def secrets_of(redis, race_id):
    """The seed and the winning line, taken from Redis."""
    terms, line = map(json.loads, redis.command("HMGET", keys(race_id).state, "terms", "line"))
    return terms["seed"], line


async def begin(client, race_id):
    room = await client.do("enter", id=race_id)
    await client.expect("board")
    return room


async def bank(redis, client, race_id, cards):
    """Play the winning line until so many cards are banked or, with None, to its end."""
    seed, line = secrets_of(redis, race_id)
    board, moves = deal(client.room["profile"], seed), []
    goal = None if cards is None else board.score + cards
    for move in line:
        if board.score == goal:
            break
        board, moves = board.play(move), [*moves, move]
    await play(client, moves)


async def run(redis, client, race_id, cards=None):
    """Enter, and clear the deal or resign with so many cards. Give the results."""
    await begin(client, race_id)
    await bank(redis, client, race_id, cards)
    if cards is not None:
        await client.do("resign")
    return await client.expect("results")


async def fetch(node, race_id, query=""):
    response = await node.get(f"/api/open/{race_id}{query}")
    assert response.status == 200, response.body
    return json.loads(response.body)


async def retired(redis, race_id):
    """Wait for the last step of closing."""
    await eventually(lambda: redis.command("HEXISTS", keys(race_id).state, "retired"))
