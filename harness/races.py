"""The steps that most tests share: gather players in a room, start a race, play a known line."""

import itertools
import json
from pathlib import Path

from demonrace.engine import deal

_ENDINGS = Path(__file__).parents[1] / "tests" / "engine" / "vectors" / "endings.json"


def ending(name):
    """A line of play that ends as its name says: the settings that deal it, and its moves."""
    line = json.loads(_ENDINGS.read_text())[name]
    return {key: line[key] for key in ("game", "seed", "undo")}, line["moves"]


def boards_along(settings, moves):
    """The engine's opening board, then its board after each move."""
    opening = deal(settings["game"], settings["seed"], undo=settings["undo"])
    return list(itertools.accumulate(moves, lambda board, move: board.play(move), initial=opening))


def up_to_score(settings, moves, score):
    """The start of a line, as far as the move that reaches `score`."""
    return moves[: [board.score for board in boards_along(settings, moves)].index(score)]


def seat(room, client):
    """The client's entry in a room's players, or None."""
    return next((entry for entry in room["players"] if entry["player"] == client.player), None)


def standing(results, client):
    """The client's entry in the standings of results or of a record."""
    [entry] = [entry for entry in results["standings"] if entry["player"] == client.player]
    return entry


async def gather(connect, nodes, *names, **settings):
    """Put players in a new room, spread over the nodes. The first is its host. There is no countdown."""
    clients = [await connect(node, name) for node, name in zip(itertools.cycle(nodes), names)]
    room = await clients[0].do("create", settings={"countdown_s": 0, **settings})
    for client in clients[1:]:
        await client.do("join", code=room["code"])
    return clients


async def start(*clients):
    """Have the first start a race, and give everyone's opening board."""
    race = (await clients[0].do("start"))["race"]
    return [await client.expect("board", lambda board: board["race"] == race) for client in clients]


async def play(client, moves, seq=1):
    """Send moves without waiting, then give their answers. Each has to be accepted."""
    for number, move in enumerate(moves, seq):
        await client.send("move", seq=number, move=move)
    answers = [await client.answer() for _ in moves]
    assert [answer for answer in answers if answer["type"] != "moved"] == []
    assert [answer["seq"] for answer in answers] == list(range(seq, seq + len(moves)))
    return answers


async def resume(connect, node, client):
    """Join the client's room as the same player, on a new connection."""
    again = await connect(node, client.name, token=client.token)
    await again.do("join", code=client.room["code"])
    return again


async def record_of(node, results):
    response = await node.get(f"/api/races/{results['id']}")
    assert response.status == 200
    return json.loads(response.body)
