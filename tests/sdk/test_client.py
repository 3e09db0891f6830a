"""Connecting, and entering rooms."""

import asyncio
import logging
import re
import sys
import time
from pathlib import Path

import pytest

from demonrace.engine import GAMES
from demonrace.protocol import Limits
from demonrace.sdk import Disconnected, Refused, connect
from harness.redis_process import free_port
from tests.sdk.steps import racing, until, winnable

MANUAL = Path(__file__).parents[2] / "docs" / "sdk.md"


async def python(program, *arguments):
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-W", "error", "-c", program, *arguments, stdout=-1, stderr=-1
    )
    output, errors = await process.communicate()
    assert (process.returncode, errors.decode()) == (0, "")
    return output.decode()


async def test_the_manuals_example_races_to_the_results(server):
    example = re.search(r"```python\n(.*?)```", MANUAL.read_text(), re.DOTALL)[1]
    lines = (await python(example, server.http)).splitlines()
    assert sorted(line.split()[1] for line in lines) == ["Ada", "Imp"]


async def test_the_sdk_loads_neither_server_nor_engine_nor_redis_nor_textual():
    modules = (await python("import sys, demonrace.sdk; print(*sys.modules)")).split()
    assert "demonrace.sdk" in modules
    assert not {"demonrace.server", "demonrace.engine", "redis", "rich", "textual"} & set(modules)


async def test_the_welcome_is_on_the_client(server, player):
    ada = await player(server, "Ada")
    assert (ada.name, ada.games, ada.limits, ada.online) == ("Ada", list(GAMES), Limits(), True)
    assert (await player(server, "Ada", token=ada.token)).player == ada.player


async def test_no_server_is_a_clear_error():
    address = f"127.0.0.1:{free_port()}"
    with pytest.raises(Disconnected, match=f"ws://{address}/ws: no server") as caught:
        async with connect(address, name="Ada"):
            pass
    assert caught.value.code is None


async def test_a_wrong_prefix_is_a_clear_error(server):
    with pytest.raises(Disconnected, match="404"):
        async with connect(f"{server.http}/elsewhere", name="Ada"):
            pass


async def test_a_bad_name_is_refused(server, player):
    with pytest.raises(Refused) as caught:
        await player(server, "\x1b[2J")
    assert caught.value.code == "bad_name"


async def test_an_invitation_link_is_both_address_and_code(server, player):
    race = await (await player(server, "Ada")).create()
    assert race.link == f"{server.http}/r/{race.code}"
    async with connect(race.link, name="Bob") as bob:
        assert [p.name for p in (await bob.join(race.link)).room.players] == ["Ada", "Bob"]


@pytest.mark.parametrize("settings", [{"countdown": 1}, {"countdown_s": "soon"}, {"game": "poker"}])
async def test_bad_settings_are_refused(server, player, settings):
    with pytest.raises(Refused) as caught:
        await (await player(server, "Ada")).create(**settings)
    assert caught.value.code == "bad_settings"


@pytest.mark.parametrize("text", ["x" * 20_000, "\ud83d"], ids=["oversized", "half an emoji"])
async def test_what_cannot_be_sent_is_refused_and_costs_no_connection(server, player, relay, text):
    proxy = await relay(server)
    race = await (await player(proxy, "Ada")).create()
    with pytest.raises(Refused):
        await race.chat(text)
    await race.sync()
    assert proxy.links == 1


async def test_a_wrong_code_leaves_us_where_we_were(server, player):
    ada = await player(server, "Ada")
    race = await ada.create()
    with pytest.raises(Refused) as caught:
        await ada.join("ZZZZZZ")
    assert caught.value.code == "no_such_room"
    await race.ready()
    assert race.me.ready


async def test_a_handle_cannot_act_in_the_next_room(server, player):
    ada = await player(server, "Ada")
    first = await ada.create()
    second = await ada.create()
    with pytest.raises(Refused) as caught:
        await first.ready()
    assert caught.value.code == "not_in_room"
    await first.leave()
    await second.sync()
    assert not second.me.ready


async def test_a_wrong_local_clock_does_not_matter(server, player, monkeypatch):
    true_time = time.time
    before = true_time() * 1000
    ada = await player(server, "Ada")
    monkeypatch.setattr(time, "time", lambda: true_time() + 300)
    assert before - 60_000 < ada.now() < true_time() * 1000 + 60_000


async def test_closing_keeps_the_seat_and_leaves_no_task(server, player):
    async with connect(server.ws, name="Ada") as ada:
        (race,) = await racing(ada)
        events = race.events()
        await race.play(winnable()[1][0])
    assert not [task for task in asyncio.all_tasks() if "/demonrace/sdk/" in repr(task.get_coro())]
    assert [event async for event in events]
    with pytest.raises(Disconnected, match="closed"):
        await race.sync()
    resumed = await (await player(server, "Ada", token=ada.token)).join(race.code)
    assert resumed.board == race.board


async def test_the_token_is_in_no_repr_or_log(nodes, player, relay, caplog):
    proxy = await relay(await nodes.spawn())
    caplog.set_level(logging.DEBUG)
    ada = await player(proxy, "Ada")
    race = await ada.create()
    proxy.cut()
    await until(race, lambda: proxy.links == 2 and ada.online)
    assert "Reconnecting" in caplog.text
    # websockets shortens the frames that it logs, so a part of the token would be as bad.
    assert '"type"' not in caplog.text
    assert ada.token not in f"{caplog.text} {ada!r} {race!r} {vars(ada)} {vars(race)}"
