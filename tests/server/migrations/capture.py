"""Writes a sample: `python -m tests.server.migrations.capture`. Released ones never change."""

import asyncio
import json
import tempfile
from pathlib import Path

from demonrace.engine import solve
from demonrace.protocol import SettingsChange
from demonrace.server.admin import administer
from demonrace.server.migrations.data_format import FORMAT
from demonrace.server.redis.keys import partition_of
from harness.client import Client
from harness.nodes import Nodes
from harness.races import ending, play, record_of, start
from harness.redis_process import RedisProcess
from harness.waiting import eventually
from tests.server.migrations.dump import SAMPLES, dump
from tests.server.open_races.steps import bank, begin, open_race, retired, run
from tests.server.steps import club_race, delivered


async def play_season(redis, organiser, member):
    """Three races of a match of four, with teams. The organiser wins two, and strikes the first of them."""
    settings = {"countdown_s": 0, "match": {"format": "points", "races": 4}}
    await organiser.do("create", club={"name": "monday-club"}, settings=settings)
    await member.do("join", code="monday-club")
    await organiser.do("assign", player=member.player, team="Owls")
    first = await club_race(redis, organiser, member)
    await club_race(redis, member, organiser, host=organiser)
    await club_race(redis, organiser, member)
    await delivered(redis)
    club = await organiser.do("strike", id=first)
    return {
        "tokens": [organiser.token, member.token],
        "struck": first,
        "season": club["season"],
        "match": organiser.room["match"],
    }


async def play_open_races(redis, opener, entrant):
    """One that has closed, with a review, and one that is open, with a run over and another in progress."""
    closed, still_open = [await open_race(opener, title=title) for title in ("Last week", "By Sunday")]
    results = await run(redis, opener, closed, 2)
    await opener.do("close_race", id=closed)
    await retired(redis, closed)

    async def reviewed():
        return (await opener.do("review", id=results["id"])).get("findings")

    findings = await eventually(reviewed)
    await run(redis, opener, still_open)
    await begin(entrant, still_open)
    await bank(redis, entrant, still_open, 1)
    await delivered(redis)
    return {
        "tokens": [opener.token, entrant.token],
        "closed": await opener.do("open_standings", id=closed),
        "open": still_open,
        "findings": findings,
        "figures": (await opener.do("figures"))["games"],
    }


async def fill(node, redis):
    """Leave one of everything in the store, and give what a test needs to find it again."""

    async def person(name):
        client = await Client.open(node.ws)
        await client.do("hello", name=name)
        return client

    ada, bo, cy, di = [await person(name) for name in ("Ada", "Bo", "مريم", "Di")]
    await (outlaw := await person("Outlaw")).do("create")
    async with administer(node.config) as admin:
        await admin.clubs.stand("friday-club", SettingsChange(countdown_s=0), True, pause_s=3600)
        await admin.people.ban(outlaw.player)

    await ada.do("join", code="friday-club")
    await ada.do("ready")
    state = redis.command("HGET", partition_of("FRIDAYCLUB").key("room", "FRIDAYCLUB"), "state")
    await play(ada, solve("demon-fan", json.loads(state)["race"]["seed"]))
    results = await ada.expect("results")

    async def in_history():
        return (await ada.do("history"))["bests"]

    await eventually(in_history)
    await di.do("create", settings={"ghost": {"id": results["id"], "player": ada.player}})
    await di.do("start")
    await di.do("end")
    against_ghost = await di.expect("results")

    club = await play_season(redis, await person("Kim"), await person("Lu"))
    open_races = await play_open_races(redis, await person("Max"), await person("Noor"))

    settings, moves = ending("fan-won")
    await bo.do("create", settings={**settings, "countdown_s": 0, "pacers": ["slow"], "password": "sesame"})
    await cy.do("join", code=bo.room["code"], password="sesame")
    await start(bo, cy)
    await play(bo, moves[:20])
    await play(cy, moves[:5])
    await cy.do("resign")
    await eventually(lambda: len(redis.command("KEYS", "*pool*")) == 3)
    return {
        "tokens": {"ada": ada.token, "bo": bo.token, "outlaw": outlaw.token},
        "record": await record_of(node, results),
        "ghost_race": against_ghost["id"],
        "ghost_room": di.room["code"],
        "running": {"code": bo.room["code"], "played": moves[:20], "left": moves[20:]},
        "club": club,
        "open_races": open_races,
        **dump(redis.url),
    }


async def main():
    with tempfile.TemporaryDirectory() as folder, RedisProcess(Path(folder)) as redis:
        nodes = Nodes(redis.url, Path(folder))
        try:
            return await fill(await nodes.start(stock=1), redis)
        finally:
            await nodes.close()


if __name__ == "__main__":
    sample = json.dumps(asyncio.run(main()), indent=1)
    with (SAMPLES / f"format-{FORMAT}.json").open("x") as file:
        print(sample, file=file)
