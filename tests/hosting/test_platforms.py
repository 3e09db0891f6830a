"""The systemd unit and the image, as far as they run without systemd and Docker."""

import asyncio
import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import asynccontextmanager
from pathlib import Path

import pytest

from demonrace.server.redis.embedded.process import find_redis
from harness.nodes import Address
from harness.races import gather, play, resume, start
from harness.redis_process import free_port
from tests.hosting.recipes import ROOT, edited, recipes

pytestmark = pytest.mark.slow

BIN = Path(sys.executable).parent
UNIT = (ROOT / "deploy" / "demonrace.service").read_text().replace("/opt/demonrace/bin", str(BIN))
IMAGE = (ROOT / "Dockerfile").read_text()


def variables(line):
    return dict(pair.split("=", 1) for pair in line.split())


@asynccontextmanager
async def serving(command, environment):
    path = os.pathsep.join([str(BIN), str(find_redis().parent), os.defpath])
    environment = environment | {"PATH": path, "DEMONRACE_STOCK": "0"}
    process = await asyncio.create_subprocess_exec(*command, stdout=subprocess.PIPE, env=environment)
    try:
        node = Address()
        node.port = int(re.search(rb":(\d+)\n", await process.stdout.readline())[1])
        yield node
    finally:
        process.terminate()
        await process.communicate()
    assert process.returncode == 0


async def race_across_a_restart(connect, command, environment):
    async with serving(command, environment) as node:
        [ada] = await gather(connect, [node], "Ada", game="demons-and-thieves")
        await start(ada)
        await play(ada, ["draw"])
    async with serving(command, environment) as node:
        assert (await (await resume(connect, node, ada)).expect("board"))["seq"] == 1
    return node


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="This machine has no systemd.")
def test_systemd_accepts_the_unit(tmp_path):
    unit = tmp_path / "demonrace.service"
    unit.write_text(UNIT)
    done = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert (done.returncode, "demonrace" in done.stdout + done.stderr) == (0, False), done.stderr


async def test_the_units_command_keeps_a_race_in_its_state_folder(tmp_path, connect):
    unit = dict(re.findall(r"^(\w+)=(.*)", edited(UNIT, {"/var/": f"{tmp_path}/"}), re.M))
    environment = variables(unit["Environment"]) | {"DEMONRACE_PORT": "0"}
    await race_across_a_restart(connect, unit["ExecStart"].split(), environment)
    assert (tmp_path / "lib" / unit["StateDirectory"] / "redis").is_dir()


@pytest.fixture
def container(tmp_path):
    """The image's command and variables, on loopback, with its user's home in a folder of the test's."""
    assert re.search(r"useradd --create-home .* demonrace\n", IMAGE)
    assert not re.search(r"^VOLUME", IMAGE, re.M | re.I), "Railway refuses to build that."
    assert " -v demonrace:/home/demonrace " in recipes("hosting.md", "One container")[0]
    given = variables(edited(re.search(r"^ENV (.*)", IMAGE, re.M)[1], {"0.0.0.0": "127.0.0.1"}))
    (home := tmp_path / "home").mkdir()
    given |= {"HOME": str(home), "PORT": str(free_port()), "DEMONRACE_PORT": "tcp://10.0.0.11:8765"}
    return json.loads(re.search(r"^CMD (.*)", IMAGE, re.M)[1]), given


async def test_the_image_takes_a_platforms_port_and_redis(container, redis, connect, tmp_path):
    command, environment = container
    node = await race_across_a_restart(connect, command, environment | {"REDIS_URL": redis.url})
    assert str(node.port) == environment["PORT"]
    assert redis.command("KEYS", "*room:*")
    assert list((tmp_path / "home").iterdir()) == []


async def test_with_no_redis_the_image_keeps_its_data_in_its_volume(container, connect, tmp_path):
    await race_across_a_restart(connect, *container)
    assert list((tmp_path / "home").rglob("*.aof"))
