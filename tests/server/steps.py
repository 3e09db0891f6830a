"""Steps that the tests of deals, ghosts, clubs, leaderboards and storage share."""

import json
import re

from prometheus_client.parser import text_string_to_metric_families

from demonrace.engine import deal
from demonrace.protocol import SettingsChange
from demonrace.server.admin import administer
from demonrace.server.config import Config
from demonrace.server.redis.keys import partition_of
from demonrace.server.rooms.rules.codes import room_key
from harness.races import ending, play, start
from harness.waiting import eventually

CLUB = "friday-club"


def stored_race(redis, client):
    """The race in the client's room as Redis has it, secrets and all."""
    key = room_key(client.room["code"])
    return json.loads(redis.command("HGET", partition_of(key).key("room", key), "state"))["race"]


async def win(redis, client):
    """Win a secret deal by the solver's line, taken from Redis."""
    await play(client, stored_race(redis, client)["solution"])


async def bank_one(redis, client):
    """Follow the solver's line until a card is banked. Give the stored race."""
    race = stored_race(redis, client)
    board = deal(client.room["settings"]["game"], race["seed"])
    for seq, move in enumerate(race["solution"], 1):
        await client.do("move", seq=seq, move=move)
        if (board := board.play(move)).score > race["opening_score"]:
            break
    return race


async def define_club(redis, name=CLUB, *, public=None, title=None, pause_s=3600, idle_s=None, **settings):
    """Define or change a club. By default it starts only when all are ready, with no countdown."""
    async with administer(Config(redis=redis.url)) as admin:
        change = SettingsChange(countdown_s=0, **settings)
        await admin.clubs.stand(name, change, public, title=title, pause_s=pause_s, idle_s=idle_s)


async def join_club(connect, node, name, **hello):
    client = await connect(node, name, **hello)
    await client.do("join", code=CLUB)
    return client


async def found_club(connect, node, name, **settings):
    client = await connect(node, name)
    await client.do("create", club={"name": CLUB}, settings={"countdown_s": 0, **settings})
    return client


async def club_race(redis, *clients, host=None):
    """Run a race in which the first client alone banks a card. Give its id."""
    await start(*dict.fromkeys([host or clients[0], *clients]))
    race = await bank_one(redis, clients[0])
    for client in clients:
        await client.do("resign")
    await clients[-1].expect("results", lambda results: results["id"] == race["id"])
    return race["id"]


async def get_ready(*clients):
    """Have everyone get ready, and wait for their boards."""
    rooms = [await client.do("ready") for client in clients]
    for client in clients:
        await client.expect("board", lambda board: board["race"] == rooms[-1]["race"])


async def finish_race(connect, node, *, moves=0, kind="human", token=None, **settings):
    """Have one player make so many moves in a new room and end the race. Give its id."""
    settings_of_deal, line = ending("fan-won")
    client = await connect(node, "Ada", kind=kind, token=token)
    await client.do("create", settings={"countdown_s": 0, **settings_of_deal, **settings})
    await start(client)
    await play(client, line[:moves])
    await client.do("end")
    return (await client.expect("results"))["id"]


async def delivered(redis):
    """Wait until every finished race has reached histories and leaderboards."""
    await eventually(lambda: not redis.command("KEYS", "*outbox"))


def left_behind(redis):
    """Give the keys that are not the deployment's own, or players' names with their place in the ledger."""
    items = [item for key in redis.command("KEYS", "*}:ledger") for item in redis.command("HKEYS", key)]
    lasting = re.compile(rb":(format|deployment|storage-notices|heartbeats|names|ledger[:\w]*)$")
    keys = [key for key in redis.command("KEYS", "*") if not lasting.search(key)]
    return sorted(keys + [item for item in items if not item.startswith(b"name:")])


async def scrape(node):
    """Give each of our samples by its short name and the values of its labels."""
    response = await node.get("/metrics")
    assert response.headers["Content-Type"].startswith("text/plain; version=0.0.4")
    return {
        " ".join([sample.name.removeprefix("demonrace_"), *sample.labels.values()]): sample.value
        for family in text_string_to_metric_families(response.body.decode())
        for sample in family.samples
    }


async def tier_of(node, kind, id):
    return await node.services.budget.ledger.tier(partition_of(id), kind, id)
