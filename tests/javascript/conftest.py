"""The fixture that runs JavaScript in Node."""

import asyncio
import json
from pathlib import Path

import pytest

from harness.programs import find
from harness.waiting import PATIENCE_S

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "clients" / "demonrace" / "web"


@pytest.fixture
async def node_js(nodes):
    """`await node_js(file, *arguments)` gives a process with pipes, and ends it before the nodes stop."""
    processes = []

    async def start(*arguments, **options):
        pipes = {"stdin": asyncio.subprocess.PIPE, "stdout": asyncio.subprocess.PIPE}
        command = [find("node", "nodejs>=22"), "--experimental-websocket", "--no-warnings", *arguments]
        processes.append(await asyncio.create_subprocess_exec(*command, **pipes, **options))
        return processes[-1]

    yield start
    for process in processes:
        if process.returncode is None:
            process.kill()
        await process.communicate()


@pytest.fixture
async def js(node_js):
    """`await js("client.play('draw')")` gives the value in one Node, or `{"thrown": code, "message": …}`."""
    process = await node_js(Path(__file__).with_name("driver.mjs"))

    async def evaluate(expression):
        process.stdin.write(f"{json.dumps(expression)}\n".encode())
        return json.loads(await asyncio.wait_for(process.stdout.readline(), 3 * PATIENCE_S))

    evaluate.process = process
    return evaluate
