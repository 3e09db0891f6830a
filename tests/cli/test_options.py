"""The options of `serve` that an operator tunes, and its way of stopping."""

import asyncio
import dataclasses
from importlib import import_module
from ipaddress import ip_network

import pytest
from typer.testing import CliRunner
from websockets.exceptions import InvalidStatus

from demonrace.cli import app
from demonrace.protocol import Limits
from demonrace.server.config import Config
from tests.harness.races import ending, gather, play, resume, start
from tests.harness.waiting import eventually

LIMITS = {name: 2000 + number for number, name in enumerate(Limits.__struct_fields__)}
TIMES = {f.name: 3000 + n for n, f in enumerate(dataclasses.fields(Config)) if f.name.endswith("_s")}


@pytest.fixture
def parse(monkeypatch):
    """Give the Config that `serve` would run with, or its complaint."""
    seen, serve = [], import_module("demonrace.cli.serve")
    monkeypatch.setattr("demonrace.cli.process.run", lambda *_: None)
    monkeypatch.setattr(serve, "start_logging", lambda *_: None)
    monkeypatch.setattr(serve, "_serve", lambda _, __, options, **___: seen.append(options))

    def parse(*words, **environment):
        result = CliRunner().invoke(app, ["serve", *words], env=environment)
        return result.output if result.exit_code else Config(redis="", **seen.pop())

    return parse


def test_with_no_options_the_defaults_hold(parse):
    assert parse() == Config(redis="")


def test_every_limit_and_time_is_an_option_and_a_variable(parse):
    options = [f"--{name.replace('_', '-')}={value}" for name, value in (LIMITS | TIMES).items()]
    variables = {f"DEMONRACE_{name.upper()}": str(value) for name, value in (LIMITS | TIMES).items()}
    expected = Config(redis="", limits=Limits(**LIMITS), **TIMES)
    assert parse(*options) == expected
    assert parse(**variables) == expected
    assert parse(*options, **dict.fromkeys(variables, "5000")) == expected
    assert parse(**dict.fromkeys(variables, "")) == Config(redis="")


def test_origins_proxies_and_the_key_are_read_as_people_write_them(parse):
    config = parse(
        DEMONRACE_ORIGIN="https://Club.example:443/play/, http://a.example:8080",
        DEMONRACE_TRUSTED_PROXY="10.1.2.3/8,::1",
        DEMONRACE_CREATE_KEY="sesame\n",
    )
    assert config.origins == ("https://club.example", "http://a.example:8080")
    assert config.trusted_proxies == (ip_network("10.0.0.0/8"), ip_network("::1"))
    assert config.create_key == "sesame"


@pytest.mark.parametrize(
    "option",
    ["--rooms-in-all=0", "--drain-s=-1", "--node-timeout-s=1", "--origin=club.example", "--trusted-proxy=a"],
)
def test_a_value_that_cannot_work_is_refused_by_name(parse, option):
    assert f"Invalid value for {option.partition('=')[0]}" in parse(option).replace("'", "")


@pytest.mark.slow
async def test_sigterm_turns_unready_finishes_writes_and_sends_clients_elsewhere(
    private_redis, nodes, connect
):
    async def unready():
        return (await node.get("/readyz")).status == 503

    node = await nodes.spawn(private_redis.url, "--drain-s", 2)
    settings, moves = ending("fan-won")
    [ada] = await gather(connect, [node], "Ada", **settings)
    bo = await connect(node, "Bo")
    await start(ada)
    stopped = asyncio.create_task(node.stop())
    await eventually(unready)
    assert (await node.get("/healthz")).status == 200
    with pytest.raises(InvalidStatus, match="503"):
        await connect(node)
    await play(ada, moves[:1])

    # The second move is in hand, waiting for Redis, when the drain runs out.
    private_redis.pause()
    await ada.send("move", seq=2, move=moves[1])
    assert await bo.closed() == 1012
    private_redis.resume()
    assert (await ada.answer())["seq"] == 2
    assert await ada.closed() == 1012
    assert await stopped == 0

    ada = await resume(connect, await nodes.start(redis=private_redis.url), ada)
    assert (await ada.expect("board"))["seq"] == 2
