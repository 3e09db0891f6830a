"""A Redis that hangs, dies or forgets: nobody waits long, and play goes on once it is back."""

import asyncio
import time

import pytest

from harness.races import gather, play, record_of, start
from harness.waiting import eventually


@pytest.fixture
async def node(private_redis, nodes):
    return await nodes.start(redis=private_redis.url)


@pytest.fixture
async def racers(node, connect):
    clients = await gather(connect, [node], "Ada", "Bo", game="demons-and-thieves")
    await start(*clients)
    await play(clients[0], ["draw"])
    return clients


async def readiness_becomes(node, status):
    async def check():
        return (await node.get("/readyz")).status == status

    await eventually(check)


async def true_board(client):
    """Sync, and give the board that follows."""
    await client.do("sync")
    await client.do("ping")
    return client.received("board")[-1]


@pytest.mark.parametrize(("fail", "mend"), [("pause", "resume"), ("kill", "start")])
async def test_an_outage_is_answered_within_5_s_and_the_race_goes_on(
    private_redis, node, connect, racers, fail, mend
):
    ada, bo = racers
    cy = await connect(node, "Cy")
    requests = [
        *[(ada, "move", {"seq": seq, "move": "draw"}) for seq in range(2, 8)],
        (bo, "chat", {"text": "hi"}),
        (bo, "sync", {}),
        (bo, "ready", {}),
        (cy, "create", {}),
        (cy, "join", {"code": ada.room["code"]}),
        (cy, "create", {}),
    ]
    getattr(private_redis, fail)()
    began = time.monotonic()
    for client, kind, fields in requests:
        await client.send(kind, **fields)
    probes = asyncio.gather(readiness_becomes(node, 503), node.get("/healthz"))
    answers = [await client.answer() for client, *_ in requests]
    assert time.monotonic() - began < 5
    assert [(answer["re"], answer.get("code")) for answer in answers] == [
        (kind, "unavailable") for _, kind, _ in requests
    ]
    assert (await probes)[1].status == 200

    getattr(private_redis, mend)()
    await readiness_becomes(node, 200)
    board = await true_board(ada)
    assert 1 <= board["seq"] == len(board["piles"]["w"]) - 1
    await play(ada, ["draw"], seq=board["seq"] + 1)
    await ada.do("resign")
    assert (await bo.expect("finished"))["moves"] == board["seq"] + 1
    await bo.do("resign")
    await record_of(node, await ada.expect("results"))


async def test_a_record_is_503_and_not_404_while_redis_is_gone(private_redis, node, racers):
    await racers[0].do("end")
    results = await racers[0].expect("results")
    private_redis.kill()
    assert (await node.get(f"/api/races/{results['id']}")).status == 503


async def test_a_long_pipeline_is_answered_within_5_s_while_redis_hangs(private_redis, racers):
    ada, bo = racers
    private_redis.pause()
    began = time.monotonic()
    for seq in range(2, 62):
        await ada.send("move", seq=seq, move="draw")
        await bo.do("ping")  # Lets the node read each move on its own, as a real network would.
    codes = {(await ada.answer())["code"] for _ in range(2, 62)}
    waited_s = time.monotonic() - began
    private_redis.resume()
    assert codes == {"unavailable"}
    assert waited_s < 5
