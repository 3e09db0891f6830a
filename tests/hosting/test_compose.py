"""The Compose file is valid, and its commands make a working service when they run as plain processes."""

import asyncio
import os
import re
import ssl
import subprocess
import sys

import pytest

from demonrace.server.net.http.routes import ANSWER_S
from harness import programs
from harness.client import Client
from harness.races import ending, gather, play, record_of, resume, standing, start
from harness.waiting import eventually
from tests.hosting.recipes import ROOT, edited, recipes
from tests.hosting.stack import Stack, compose_config

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="The nodes need several loopback addresses."),
]


def test_only_the_proxy_is_published_and_every_service_is_checked_and_restarted(tmp_path):
    config = compose_config(tmp_path)
    services = config["services"]
    assert [name for name, service in services.items() if "ports" in service] == ["proxy"]
    assert services["node"]["deploy"]["replicas"] == 2
    assert all(config["networks"][name]["internal"] for name in services["redis"]["networks"])
    assert ("volume", "/data") in [(mount["type"], mount["target"]) for mount in services["redis"]["volumes"]]
    for service in services.values():
        assert service["restart"] == "unless-stopped"
        assert service["healthcheck"]["test"]


def test_the_proxy_alone_is_on_a_network_with_ipv6_unless_that_is_turned_off(tmp_path):
    config = compose_config(tmp_path)
    assert [name for name, service in config["services"].items() if "edge" in service["networks"]] == [
        "proxy"
    ]
    assert config["networks"]["edge"]["enable_ipv6"] is True
    assert not compose_config(tmp_path, IPV6="false")["networks"]["edge"].get("enable_ipv6")


def test_the_proxy_waits_for_an_answer_longer_than_a_node_may_take():
    waits = re.search(r"response_header_timeout (\d+)s", (ROOT / "deploy" / "Caddyfile").read_text())
    assert int(waits[1]) > ANSWER_S


# It notes each word that it is given, and answers with ids as Docker does.
DOCKER = """#!/bin/sh
(IFS=,; echo "$*") >>calls
case "$1 $2" in
"compose ps") printf 'aa\\nbb\\n' ;;
stop*) shift; printf '%s\\n' "$@" ;;
esac
"""


@pytest.mark.parametrize(("shell", "options"), [("sh", []), ("bash", []), ("zsh", ["-f", "-i"])])
def test_the_upgrade_steps_pasted_into_any_shell_stop_each_old_node(tmp_path, shell, options):
    (tmp_path / "docker").write_text(DOCKER)
    (tmp_path / "docker").chmod(0o755)
    steps, environment = recipes("operating.md", "Upgrades")[0], {"PATH": f"{tmp_path}:{os.defpath}"}
    command = [programs.find(shell, shell), *options]
    subprocess.run(command, input=steps.encode(), cwd=tmp_path, env=environment, start_new_session=True)
    *_, started, stopped, removed = (tmp_path / "calls").read_text().splitlines()
    assert started.endswith("--scale,node=4,node")
    assert (stopped, removed) == ("stop,aa,bb", "rm,-v,aa,bb")


async def test_a_race_outlives_a_killed_node_a_deploy_and_a_killed_redis(tmp_path, connect):
    settings, moves = ending("fan-won")
    async with Stack(tmp_path).running() as stack:
        first, second = stack.nodes
        assert await stack.is_healthy("proxy")
        assert await stack.is_healthy("node", first)
        assert [(await stack.get(path)).status for path in ("/", "/metrics", "/metrics?x")] == [200, 404, 404]
        for setting, value in {"appendfsync": "always", "maxmemory-policy": "noeviction"}.items():
            assert (await stack.run(f"redis-cli config get {setting}")).stdout.split() == [setting, value]
        ada, bo = await gather(connect, [stack], "Ada", "Bo", **settings)
        await start(ada, bo)
        await play(ada, moves[:10])

        stack.nodes[first].kill()  # Its address stays in the DNS, so the proxy has to try another.
        await eventually(lambda: ada.socket.close_code or bo.socket.close_code)
        ada, bo = await resume(connect, stack, ada), await resume(connect, stack, bo)
        await play(ada, moves[10:20], seq=11)

        third = await stack.add_node()
        stack.nodes.pop(second).terminate()
        assert (await ada.closed(), await bo.closed()) == (1012, 1012)
        ada = await resume(connect, stack, ada)
        await play(ada, moves[20:30], seq=21)

        async def unhealthy():
            return not await stack.is_healthy("node", third)

        stack.redis.kill()
        await eventually(unhealthy)
        assert not await stack.is_healthy("redis")
        stack.nodes[third].kill()
        await stack.up()
        ada, bo = await resume(connect, stack, ada), await resume(connect, stack, bo)
        await play(ada, moves[30:], seq=31)
        await bo.do("resign")
        record = await record_of(stack, await bo.expect("results"))
        assert [move for _, move in standing(record, ada)["log"]] == moves


async def test_a_domain_name_turns_tls_on_and_limits_count_the_real_client(tmp_path):
    settings = {"SITE": "games.test", "NODES": 1, "DEMONRACE_CONNECTIONS_PER_ADDRESS": 1}
    async with Stack(tmp_path, **settings).running() as stack:
        trust = ssl.create_default_context(cafile=tmp_path / "caddy/pki/authorities/local/root.crt")

        def call_from(address, **options):
            place = {"host": "127.0.0.1", "port": stack.port, "local_addr": (address, 0)}
            return Client.open("wss://games.test/ws", ssl=trust, **place, **options)

        clients = [await call_from("127.0.1.1"), await call_from("127.0.1.2")]
        for client in clients:
            await client.do("hello", name="Ada")
        spoofed = await call_from("127.0.1.1", additional_headers={"X-Forwarded-For": "127.0.1.3"})
        assert await spoofed.closed() == 1013
        await asyncio.gather(*(client.drop() for client in clients))


async def follow(stack, recipe):
    """Do what each line asks of Docker."""
    whole_stack = {"docker compose stop": stack.stop, "docker compose up -d": stack.up}
    for line in recipe.splitlines():
        if line in whole_stack:
            await whole_stack[line]()
        else:
            command = line.partition(" redis ")[2]
            places = {"/deploy/": f"'{ROOT}'/deploy/", "backup.rdb": "../backup.rdb"}
            done = await stack.run(edited(command, places))
            assert done.returncode == 0, done.stderr


async def test_the_documented_backup_restores_a_running_race(tmp_path, connect):
    backup, restore = recipes("operating.md", "With Compose")
    async with Stack(tmp_path, NODES=1).running() as stack:
        [ada] = await gather(connect, [stack], "Ada", game="demons-and-thieves")
        await start(ada)
        await play(ada, ["draw"] * 2)
        await follow(stack, backup)
        assert "repl_backlog_active:0" in (await stack.run("redis-cli info replication")).stdout
        await play(ada, ["draw"] * 3, seq=3)

        files = sorted(stack.volume.rglob("*"))
        torn = await stack.run(f"head -c 200 ../backup.rdb | sh '{ROOT}'/deploy/restore.sh")
        assert (torn.returncode, sorted(stack.volume.rglob("*"))) == (1, files)

        await follow(stack, restore)
        ada = await resume(connect, stack, ada)
        assert (await ada.expect("board"))["seq"] == 2
        await play(ada, ["draw"], seq=3)
        await stack.stop()
        await stack.up()
        assert (await (await resume(connect, stack, ada)).expect("board"))["seq"] == 3
