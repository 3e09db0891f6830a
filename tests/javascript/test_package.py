"""The JavaScript client as a program gets it: installed by path, or downloaded from a server."""

import asyncio
import json
import re
import subprocess
import tomllib

import pytest

from harness.programs import find
from harness.waiting import PATIENCE_S
from tests.javascript.conftest import PACKAGE, ROOT

TYPED_PROGRAM = """
import { Client } from "demonrace";
import type { Room } from "demonrace/protocol";

const client = new Client("http://127.0.0.1:8765");
export const room: Room = await client.join("K7M4QX");
// @ts-expect-error A request is checked.
await client.ask({ type: "join" });
"""


def run(folder, *command):
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture
def installed(tmp_path):
    (tmp_path / "package.json").write_text('{"type": "module"}')
    # A copy, where npm would make a link, so that only the files that the package lists are there.
    run(tmp_path, find("npm", "nodejs>=22"), "install", "--install-links", "--offline", "--no-audit", PACKAGE)
    return tmp_path


@pytest.fixture
async def downloaded(server, tmp_path):
    package = tmp_path / "node_modules" / "demonrace"
    package.mkdir(parents=True)
    (package / "package.json").write_text('{"type": "module", "exports": "./sdk.js"}')
    (package / "sdk.js").write_bytes((await server.get("/sdk.js")).body)
    return tmp_path


@pytest.fixture(params=["installed", "downloaded"])
def project(request):
    return request.getfixturevalue(request.param)


@pytest.mark.slow
async def test_the_manual_s_program_runs(project, server, node_js):
    [program, *_] = re.findall(r"```js\n(.*?)```", (ROOT / "docs" / "javascript.md").read_text(), re.DOTALL)
    (project / "race.mjs").write_text(program)

    process = await node_js(project / "race.mjs", server.http)
    output, _ = await asyncio.wait_for(process.communicate(), 6 * PATIENCE_S)

    assert process.returncode == 0
    assert re.fullmatch(r"1 Ada (resigned|stuck|won) \d+\n", output.decode())


@pytest.mark.slow
def test_the_installed_package_brings_its_types(installed):
    (installed / "program.ts").write_text(TYPED_PROGRAM)
    tsc = ROOT / "node_modules" / ".bin" / "tsc"
    run(installed, tsc, "--strict", "--noEmit", "--module", "nodenext", "program.ts")


def test_the_package_has_the_project_s_version():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert json.loads((PACKAGE / "package.json").read_text())["version"] == version
