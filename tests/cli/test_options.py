"""The options of `serve` that an operator tunes, and its way of stopping."""

import asyncio
import dataclasses
import os
import re
from importlib import import_module
from ipaddress import ip_network
from unittest import mock

import pytest
from typer.main import get_command
from typer.testing import CliRunner
from websockets.exceptions import InvalidStatus

from demonrace.cli import app
from demonrace.cli.environment import tidy
from demonrace.protocol import Limits
from demonrace.server.config import Config
from harness.races import ending, gather, play, resume, start
from harness.waiting import eventually

LIMITS = {name: 2000 + number for number, name in enumerate(Limits.__struct_fields__)}
TIMES = {f.name: 3000 + n for n, f in enumerate(dataclasses.fields(Config)) if f.name.endswith("_s")}


@pytest.fixture
def parse(monkeypatch):
    """Give the Config that `serve` would run with, or its complaint."""
    seen, serve = [], import_module("demonrace.cli.serve")
    monkeypatch.setattr("demonrace.cli.process.run", lambda *_: None)
    monkeypatch.setattr(serve, "start_logging", lambda *_: None)
    monkeypatch.setattr(
        serve, "_serve", lambda redis, _, options, **__: seen.append({"redis": redis or "", **options})
    )

    def parse(*words, **environment):
        with mock.patch.dict(os.environ, environment, clear=True):
            result = CliRunner().invoke(app, ["serve", *words])
        return result.output if result.exit_code else Config(**seen.pop())

    return parse


def test_with_no_options_the_defaults_hold(parse):
    assert parse() == Config(redis="")


def test_the_help_shows_ten_options_first_and_all_the_others_in_groups():
    text = CliRunner().invoke(app, ["serve", "--help"], terminal_width=80).output
    _, *groups = re.split(r"(?m)^\w.*:$", text)
    main, *others = [re.findall(r"(?m)^  (--[\w-]+)(?: [A-Z]+)?(?:  |$)", part) for part in groups]
    assert len(main) == 10
    assert {"--lan", "--port", "--data", "--redis"} <= set(main)
    assert len(main) + sum(map(len, others)) == len(get_command(app).commands["serve"].params)
    assert max(map(len, text.splitlines())) <= 80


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
        DEMONRACE_FRAME_ORIGIN="https://Club.example/live *",
        DEMONRACE_TRUSTED_PROXY="10.1.2.3/8,::1",
        DEMONRACE_CREATE_KEY="sesame\n",
    )
    assert config.origins == ("https://club.example", "http://a.example:8080")
    assert config.frame_origins == ("https://club.example", "*")
    assert config.trusted_proxies == (ip_network("10.0.0.0/8"), ip_network("::1"))
    assert config.create_key == "sesame"


def test_kubernetes_service_links_are_not_taken_for_options(parse):
    links = {
        "DEMONRACE_PORT": "tcp://10.0.0.11:8765",
        "DEMONRACE_PORT_8765_TCP": "tcp://10.0.0.11:8765",
        "DEMONRACE_SERVICE_HOST": "10.0.0.11",
        "DEMONRACE_SERVICE_PORT": "80",
        "DEMONRACE_REDIS_PORT": "tcp://10.0.0.12:6379",
    }
    assert parse(**links) == Config(redis="")
    assert parse(**links, DEMONRACE_PLATFORM="1", PORT="9000").port == 9000


@pytest.mark.parametrize("form", ["{}\r", '"{}"', "'{}'\r", " {} "])
def test_values_are_read_as_env_files_leave_them(parse, form):
    values = {"HOST": "::1", "PORT": "9000", "LOG_LEVEL": "error", "LOG_FORMAT": "json", "STOCK": "3"}
    values |= {"ORIGIN": "https://a.example", "TRUSTED_PROXY": "::1", "DRAIN_S": "", "REDIS": "redis://a"}
    expected = parse(**{f"DEMONRACE_{name}": value for name, value in values.items()})
    assert (expected.port, expected.redis) == (9000, "redis://a")
    assert parse(**{f"DEMONRACE_{name}": form.format(value) for name, value in values.items()}) == expected
    assert parse(DEMONRACE_LAN=form.format("true")).host == "0.0.0.0"


def test_a_key_keeps_its_quotes_with_a_warning_that_does_not_show_it(parse, caplog):
    assert parse(DEMONRACE_CREATE_KEY="sesame\r").create_key == "sesame"
    assert caplog.messages == []
    assert parse(DEMONRACE_CREATE_KEY='"sesame"\r').create_key == '"sesame"'
    [warning] = caplog.messages
    assert "--create-key starts and ends with a quote" in warning
    assert "sesame" not in warning


def test_a_folder_loses_its_carriage_return_unless_data_was_stored_under_that_name(tmp_path):
    environment = {"DEMONRACE_DATA": f"{tmp_path}/races\r"}
    tidy(new := dict(environment))
    assert new == {"DEMONRACE_DATA": f"{tmp_path}/races"}
    (tmp_path / "races\r").mkdir()
    tidy(used := dict(environment))
    assert used == environment


def test_a_platforms_variables_count_only_when_asked_for_and_ours_win(parse, caplog):
    platform = {"PORT": "9000", "REDIS_URL": "redis://:hunter2@theirs"}
    assert parse(**platform) == Config(redis="")
    [warning] = caplog.messages
    assert "REDIS_URL is set" in warning
    assert "hunter2" not in warning

    assert parse(DEMONRACE_PLATFORM="1") == Config(redis="")
    platform["DEMONRACE_PLATFORM"] = "1"
    assert parse(**platform) == Config(redis="redis://:hunter2@theirs", port=9000)
    ours = {"DEMONRACE_PORT": "9001", "DEMONRACE_REDIS": "redis://ours"}
    assert parse(**platform, **ours) == Config(redis="redis://ours", port=9001)
    assert caplog.messages == [warning]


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
