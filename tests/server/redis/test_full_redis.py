"""A Redis at its `maxmemory`: running races come first, and all recovers by itself."""

import pytest

from demonrace.protocol import SettingsChange
from demonrace.server.admin import administer
from demonrace.server.errors import StartupError
from demonrace.server.migrations.data_format import FORMAT, FORMAT_KEY
from harness.races import ending, gather, play, record_of, resume, standing
from harness.waiting import eventually
from tests.server.steps import define_club, get_ready, join_club, scrape, win

SETTINGS, MOVES = ending("fan-won")


@pytest.fixture
def redis(private_redis):
    private_redis.command("CONFIG", "SET", "maxmemory", "20mb")
    return private_redis


def fill(redis):
    """Another program takes all the memory, and more."""
    redis.command("SETRANGE", "another program's", 25 * 2**20, "x")


def free(redis):
    redis.command("DEL", "another program's")


async def refused_as_full(client, type, **fields):
    error = await client.ask(type, **fields)
    assert (error.get("code"), error.get("limit")) == ("rate_limited", "storage"), error
    assert "storage is full" in error["message"]


async def test_a_running_race_is_played_rejoined_and_ended(redis, nodes, server, race, connect):
    ada, bo = await race("Ada", "Bo", pacers=["slow"], **SETTINGS)
    await play(ada, MOVES[:10])
    node = await nodes.start()
    fill(redis)
    await play(ada, MOVES[10:20], seq=11)
    await server.stop()
    redis.command("SCRIPT", "FLUSH")
    ada, bo = [await resume(connect, node, client) for client in (ada, bo)]
    await (await connect(node, "Sam")).do("join", code=ada.room["code"], watch=True)
    await bo.do("resign")
    await play(ada, MOVES[20:], seq=21)
    record = await record_of(node, await bo.expect("results"))
    assert [move for _, move in standing(record, ada)["log"]] == MOVES

    async def in_history():
        return (await ada.do("history"))["races"]

    await eventually(in_history)


async def test_a_clubs_race_reaches_its_leaderboard(redis, server, connect):
    await define_club(redis)
    ada = await join_club(connect, server, "Ada")
    await get_ready(ada)
    fill(redis)
    await win(redis, ada)
    results = await ada.expect("results")
    assert [row["id"] for row in (await ada.do("leaderboard"))["all_time"]["times"]] == [results["id"]]


async def test_what_is_new_is_refused_until_there_is_memory(redis, server, race, connect, caplog):
    caplog.set_level("INFO", "demonrace")
    [ada], cy = await race("Ada", **SETTINGS), await connect(server, "Cy")
    await play(ada, MOVES)
    ghost = {"id": (await ada.expect("results"))["id"], "player": ada.player}
    requests = [
        (cy, "create", {}),
        (cy, "join", {"code": ada.room["code"]}),
        (ada, "configure", {"settings": {"ghost": ghost}}),
        (ada, "start", {}),
    ]

    async def shown_full(value):
        return (await scrape(server))["store_full"] == value

    fill(redis)
    for client, type, fields in requests:
        await refused_as_full(client, type, **fields)
    assert (await ada.do("sync"))["phase"] == "lobby"
    await eventually(lambda: shown_full(1))
    assert (await scrape(server))["limits_reached_total storage"] == 4
    assert (await server.get("/readyz")).status == 200, "a balancer must still send racers here"
    [error] = [record.getMessage() for record in caplog.records if record.levelname == "ERROR"]
    assert "OOM command not allowed when used memory > 'maxmemory'" in error

    free(redis)
    for client, type, fields in requests:
        await client.do(type, **fields)
    await eventually(lambda: shown_full(0))
    assert "Redis has memory again" in caplog.messages


async def test_chat_is_passed_on_but_not_kept(redis, nodes, server, connect):
    ada, bo = await gather(connect, [server, await nodes.start()], "Ada", "Bo")
    await ada.do("chat", text="before")
    fill(redis)
    await ada.do("chat", text="during")
    await bo.expect("chat", lambda line: line["text"] == "during")
    assert [line["text"] for line in (await bo.do("chat_history"))["lines"]] == ["before"]


async def test_chat_stops_being_kept_before_anything_is_refused(redis, nodes, connect):
    redis.command("CONFIG", "SET", "maxmemory", "1gb")
    fill(redis)
    redis.command("CONFIG", "SET", "maxmemory", round(redis.command("INFO", "memory")["used_memory"] / 0.9))
    node = await nodes.start()

    async def measured():
        return (await scrape(node))["archive_budget_bytes"]

    await eventually(measured)
    [ada] = await gather(connect, [node], "Ada")
    await ada.do("chat", text="hello")
    assert (await ada.do("chat_history"))["lines"] == []
    await ada.do("start")


@pytest.mark.slow
async def test_a_race_that_would_start_by_itself_waits_and_says_why(redis, server, lobby, connect):
    ada, bo = await lobby("Ada", "Bo")
    await define_club(redis)
    cy = await join_club(connect, server, "Cy")
    fill(redis)
    await define_club(redis, pause_s=0)
    await ada.do("ready")
    await bo.do("ready")
    waiting = (ada, bo, cy)
    for client in waiting:
        assert "storage is full" in (await client.expect("notice"))["text"]
    await refused_as_full(ada, "start")
    version = cy.room["version"]
    assert (await cy.room_where(lambda room: room["version"] > version))["phase"] == "lobby"
    free(redis)
    for client in waiting:
        await client.expect("board")
        assert len(client.received("notice")) == 1
    assert cy.room["version"] < version + 5, "the wait is no busy loop"


async def test_a_new_node_starts_or_names_the_cause(redis, nodes):
    fill(redis)
    # A full Redis 7.0 lets a client subscribe, and a full Redis 8.8 does not.
    if "denyoom" in str(redis.command("COMMAND", "INFO", "SSUBSCRIBE")):
        with pytest.raises(StartupError, match=r"used memory > 'maxmemory'\. It is full"):
            await nodes.start()
        free(redis)
    await nodes.start()
    assert int(redis.command("GET", FORMAT_KEY)) == FORMAT


async def test_the_operator_can_do_everything(redis, server, race):
    ada, bo = await race("Ada", "Bo")
    fill(redis)
    async with administer(server.config) as admin:
        [report] = await admin.memory()
        assert (report.full, report.shares["rooms"].keys) == (True, 1)
        await admin.people.ban(bo.player)
        await admin.people.unban(bo.player)
        await admin.notice("We are full")
        await admin.clubs.stand("friday-club", SettingsChange(), True)
        await admin.close(ada.room["code"])
        assert [room.code async for room in admin.rooms()] == ["friday-club"]
        assert (await ada.expect("results"))["outcome"]["end_reason"] == "operator"

        async def purged():
            return await admin.purge(0) == (1, 0)

        await eventually(purged)
