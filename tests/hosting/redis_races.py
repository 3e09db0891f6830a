"""A race between two nodes, in halves, so that a test can do something to Redis in between."""

from demonrace.protocol import Limits
from harness.races import ending, gather, play, record_of, standing, start
from harness.waiting import eventually

SETTINGS, MOVES = ending("fan-won")
HALF = len(MOVES) // 2


async def two_nodes(nodes, url):
    # `recovered` chats until it is heard.
    return [await nodes.start(redis=url, limits=Limits(chats_per_minute=10_000)) for _ in range(2)]


async def first_half(connect, pair, **settings):
    ada, bo = await gather(connect, pair, "Ada", "Bo", **SETTINGS | settings, grace_s=0)
    await start(ada, bo)
    await play(ada, MOVES[:HALF])
    return ada, bo


async def second_half(pair, ada, bo):
    """Ada wins, and both nodes tell the same of it."""
    # Only pub/sub brings a line of chat unasked.
    await bo.do("chat", text="Good luck")
    await ada.expect("chat", lambda line: line["text"] == "Good luck")
    await play(ada, MOVES[HALF:], HALF + 1)
    results = await ada.expect("results")
    assert await bo.expect("results") == results
    assert standing(results, ada)["status"] == "won"
    assert [move for _, move in standing(await record_of(pair[1], results), ada)["log"]] == MOVES


async def whole_race(nodes, connect, url):
    pair = await two_nodes(nodes, url)
    await second_half(pair, *await first_half(connect, pair))
    return pair


async def recovered(ada, bo):
    """Wait until the nodes of both reach the room, and each other, again."""

    async def heard(speaker, listener):
        answer = await speaker.ask("sync")
        if answer["type"] == "room":
            answer = await speaker.ask("chat", text="Still there?")
        assert answer.get("code") in (None, "unavailable"), answer
        return any(line["player"] == speaker.player for line in listener.received("chat"))

    await eventually(lambda: heard(ada, bo), 40)
    await eventually(lambda: heard(bo, ada), 40)
