"""Turns of events that a real server gives only by chance, played from a script over a real socket."""

import contextlib
import json
import time

import pytest
from websockets.asyncio.server import serve

from demonrace.protocol import Results
from demonrace.sdk import Disconnected, connect

SERVER_TIME = 1_000_000
ME = {"player": "p", "name": "Ada", "status": "racing", "score": 0, "moves": 0}
WELCOME = {"type": "welcome", "player": "p", "name": "Ada", "token": "t", "protocol": 1, "games": []}
WELCOME |= {"server_time": SERVER_TIME, "limits": {}}
WELCOME |= dict.fromkeys(["needs_key", "may_found", "club_needs_key", "has_daily"], False)
RESULTS = {"type": "results", "race": 1, "id": "r", "seed": "s"}
RESULTS |= {"standings": [ME | {"status": "timed_out", "place": 1}], "ghosts": []}
RESULTS |= {"outcome": {"end_reason": "time_limit", "counts": True}}


def room(phase="racing", status="racing"):
    me = ME | {"kind": "human", "online": True, "ready": True, "wins": 0, "handicap_s": 0, "status": status}
    fields = {"code": "C", "version": 1, "race": 1, "settings": {}, "seed_chosen": False, "profile": "x"}
    fields |= {"has_password": False, "winning_score": 52, "waits_for": [], "muted": []}
    return {"type": "room", "phase": phase, "players": [me], "spectators": 0, **fields}


def board(seq):
    fields = {"race": 1, "player": "p", "piles": {}, "legal": ["redeal"], "score": 0, "redeals": 6 - seq}
    return {
        "type": "board",
        "seq": seq,
        "base": "A",
        "status": "racing",
        "stuck": False,
        "can_undo": False,
    } | fields


def error(code):
    return {"type": "error", "code": code, "reason": code, "values": {}, "message": code}


@contextlib.asynccontextmanager
async def scripted(*steps):
    """A step is the request to expect, its answer, and pushes. Gives the client, race and requests."""
    script, requests = [("hello", WELCOME), ("join", room(), board(0)), *steps], []

    async def follow(socket):
        async for frame in socket:
            request = json.loads(frame)
            if request["type"] == "ping":
                kind, answer, pushes = "ping", {"type": "pong", "server_time": SERVER_TIME}, []
            else:
                requests.append(request)
                kind, answer, *pushes = script.pop(0)
            for message in [answer | {"re": kind}, *pushes]:
                await socket.send(json.dumps(message))

    async with serve(follow, "127.0.0.1", 0) as server:
        async with connect(f"127.0.0.1:{server.sockets[0].getsockname()[1]}", name="Ada") as client:
            yield client, await client.join("C"), requests
        assert [request["type"] for request in requests[2:]] == [step[0] for step in steps]


async def test_a_move_that_lands_after_unavailable_and_after_the_sync_is_not_played_again():
    async with scripted(
        ("move", error("unavailable")),
        ("sync", room(), board(0)),
        ("move", error("bad_seq")),
        ("sync", room(), board(1)),
    ) as (_, race, requests):
        assert (await race.play("redeal")).seq == 1
    assert requests[2] == requests[4] == {"type": "move", "seq": 1, "move": "redeal", "race": 1}


async def test_a_move_refused_before_the_news_of_the_end_gives_the_final_board():
    ended = room("lobby", "timed_out")
    async with scripted(("move", error("wrong_phase")), ("sync", ended, RESULTS)) as (_, race, _):
        assert (await race.play("redeal")).status == "timed_out"


async def test_results_that_come_before_their_room_end_the_race():
    async with scripted(("sync", room(), RESULTS)) as (_, race, _):
        await race.sync()
        assert isinstance(await race.results(), Results)
        assert (race.room.phase, race.me.ready, race.board.status) == ("lobby", False, "timed_out")


async def test_unknown_messages_and_fields_are_ignored():
    async with scripted(("sync", room(), {"type": "weather"}, board(3) | {"hint": 1})) as (_, race, _):
        await race.sync()
        assert race.board.seq == 3


async def test_a_message_that_breaks_the_protocol_ends_the_client():
    async with scripted(("sync", {"type": "room"})) as (_, race, _):
        with pytest.raises(Disconnected, match="does not speak this protocol"):
            await race.sync()


async def test_the_time_is_the_servers():
    began = time.monotonic()
    async with scripted() as (client, _, _):
        assert 0 <= client.now() - SERVER_TIME <= (time.monotonic() - began) * 1000 + 1


async def test_a_recap_of_200_long_runs_arrives_whole():
    run = ME | {"kind": "bot", "banked": [[1_000_000 + n, n % 52] for n in range(1000)], "redeals": []}
    recap = {"type": "recap", "id": "r", "game": "g", "seed": "s", "starts_at": 0, "ended_at": 1}
    recap["outcome"] = RESULTS["outcome"]
    async with scripted(("recap", recap | {"runs": [run] * 200})) as (client, _, _):
        assert [len(run.banked) for run in (await client.recap("r")).runs] == [1000] * 200


async def test_an_answer_past_the_limit_is_not_asked_for_again(monkeypatch):
    monkeypatch.setattr("demonrace.sdk.connection.LARGEST_ANSWER", 2000)
    async with scripted(("history", {"type": "history", "races": "x" * 3000})) as (client, _, _):
        with pytest.raises(Disconnected, match="sent over"):
            await client.history()
