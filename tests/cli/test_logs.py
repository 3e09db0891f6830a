"""The server's log, for a person and for a program."""

import json
import os
import pty
import re
import subprocess
import sys

import pytest
from websockets.exceptions import InvalidStatus

from harness.client import Client
from harness.races import gather, start

FORGERY = "x\n12:00:00 INFO    forged\r\x1b[2J\u2028"
LOGGER = f"""
import logging, sys
from demonrace.cli.logs import LogFormat, LogLevel, start_logging
start_logging(LogFormat(sys.argv[1]), LogLevel.WARNING)
log = logging.getLogger("demonrace")
log.info("Too slight")
log.warning("Said %s", {FORGERY!r})
log.error("Broke", exc_info=ValueError({FORGERY!r}))
"""


def logged(form, terminal):
    reader, writer = pty.openpty() if terminal else os.pipe()
    subprocess.run([sys.executable, "-c", LOGGER, form], stderr=writer, check=True)
    os.write(writer, b"\0")
    output = b""
    while not output.endswith(b"\0"):
        output += os.read(reader, 4096)
    os.close(reader)
    os.close(writer)
    return output[:-1].decode().splitlines()


@pytest.mark.parametrize(("form", "terminal"), [("auto", True), ("text", False)])
def test_text_has_one_unindented_line_for_each_event_whatever_it_quotes(form, terminal):
    lines = logged(form, terminal)
    warning, error = [line for line in lines if not line.startswith("    ")]
    assert re.match(r"\d\d:\d\d:\d\d WARNING Said x.*forged", warning)
    assert error.endswith("ERROR   Broke")
    assert "\x1b" not in "".join(lines)


@pytest.mark.parametrize(("form", "terminal"), [("auto", False), ("json", True)])
def test_json_has_one_line_for_each_event_whatever_it_quotes(form, terminal):
    warning, error = map(json.loads, logged(form, terminal))
    assert (warning["level"], warning["message"]) == ("warning", f"Said {FORGERY}")
    assert FORGERY in error["exception"]


async def test_a_node_asked_for_json_prints_nothing_else(nodes, connect):
    node = await nodes.spawn(None, "--log-format", "JSON")
    [ada] = await gather(connect, [node], "Ada")
    await start(ada)
    await ada.do("end")
    with pytest.raises(InvalidStatus, match="403"):
        await Client.open(node.ws, origin='https://a"}, {"level": "forged')
    assert await node.stop() == 0

    lines = [json.loads(line) for line in node.log.splitlines()]
    assert {line["level"] for line in lines} == {"info", "warning"}
    assert [(line["racers"], line["end"]) for line in lines if "game" in line] == [(1, "host")]
    assert any("--origin" in line["message"] for line in lines)
