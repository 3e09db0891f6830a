"""The hosting pages and the image's list of files keep up with the product."""

import asyncio
import os
import re
import sys
import tomllib
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
import typer

from demonrace.cli.admin import admin
from demonrace.cli.serve import serve
from demonrace.server.metrics import Metrics
from harness.nodes import Address
from harness.races import gather, play, resume, start
from tests.hosting.recipes import ROOT, doc, edited, recipes
from tools.generate import generate


def test_every_option_is_documented_with_its_default_and_its_variable_follows_the_rule():
    app = typer.Typer(add_completion=False)
    app.command()(serve)
    options = {
        (option.secondary_opts or option.opts)[0]: option for option in typer.main.get_command(app).params
    }
    documented = dict(re.findall(r"^\| `(--[\w-]+)` \| (.*?) \|", doc("options.md"), re.M))
    assert documented.keys() == options.keys()
    for flag, option in options.items():
        assert option.envvar == "DEMONRACE_" + option.opts[0][2:].upper().replace("-", "_")
        if type(option.default) in (int, float):
            assert float(documented[flag]) == option.default, flag


async def test_every_metric_is_documented_with_its_kind():
    served = re.findall(r"^# TYPE (demonrace_\w+)(?<!_created) (\w+)", Metrics(None).text().decode(), re.M)
    assert set(re.findall(r"^\| `(demonrace_\w+)` \| (\w+)", doc("operating.md"), re.M)) == set(served)


def test_a_stale_page_of_options_fails_the_check(tmp_path):
    generate(tmp_path, check=False)
    page = tmp_path / "docs" / "options.md"
    assert page.read_text() == doc("options.md")
    page.write_text(edited(page.read_text(), {"| 8765 |": "| 8000 |"}))
    assert generate(tmp_path, check=True) == ["docs/options.md"]


def test_every_admin_command_is_documented():
    steering = doc("operating.md").partition("## Steering")[2].partition("##")[0]
    assert set(typer.main.get_command(admin).commands) <= set(re.findall(r"`([\w-]+)", steering))


def test_the_image_is_given_every_file_that_the_wheel_is_built_from():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    packages = project["tool"]["hatch"]["build"]["targets"]["wheel"]["only-include"]
    given = re.findall(r"^!(.*)", (ROOT / ".dockerignore").read_text(), re.M)
    assert {*packages, project["project"]["readme"], "pyproject.toml", "constraints.txt"} <= set(given)


@asynccontextmanager
async def serving(data):
    command = [Path(sys.executable).with_name("demonrace"), "serve", "--port", "0", "--data", data]
    environment = {name: value for name, value in os.environ.items() if not name.startswith("DEMONRACE_")}
    process = await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.PIPE, env=environment)
    try:
        node = Address()
        async for line in process.stdout:
            if found := re.search(rb"http://[\d.]+:(\d+)", line):
                node.port = int(found[1])
                break
        yield node
    finally:
        process.terminate()
        await process.communicate()


@pytest.mark.slow
async def test_the_documented_backup_of_the_embedded_redis_restores_a_running_race(tmp_path, connect):
    backup, restore = recipes("operating.md", "With the embedded Redis")
    data = tmp_path / "my data"

    async def follow(recipe):
        environment = {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}", "DATA": str(data)}
        shell = await asyncio.create_subprocess_shell(recipe, cwd=tmp_path, env=environment)
        assert await shell.wait() == 0

    async with serving(data) as node:
        [ada] = await gather(connect, [node], "Ada", game="demons-and-thieves")
        await start(ada)
        await play(ada, ["draw"])
        await follow(backup)
        await play(ada, ["draw"], seq=2)
    await follow(restore)
    async with serving(data) as node:
        assert (await (await resume(connect, node, ada)).expect("board"))["seq"] == 1
