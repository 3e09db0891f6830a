"""The doctor's verdict through real proxies, set up by the documented recipes and then broken in one way."""

import re
import sys
from contextlib import asynccontextmanager
from ipaddress import ip_network

import pytest

from demonrace.doctor import addresses
from demonrace.doctor.findings import Level
from demonrace.doctor.site_checks import check_site
from demonrace.protocol import Limits
from demonrace.sdk.address import Address
from demonrace.server.net.http.callers import Caller
from harness.redis_process import free_port
from harness.waiting import eventually
from tests.hosting.recipes import caddy, edited, nginx, nginx_site, recipes

TOPICS = ["page", "node", "socket", "origin", "addresses", "metrics"]
# The proxy calls the node from an address of its own, so that it can be told from the doctor.
PROXY = "127.0.0.2"
SENDS_ADDRESS = "X-Forwarded-For $remote_addr"
REWRITES_HOST = {"Host $http_host": "Host backend"}
KEEPS_CLAIM = {
    "$remote_addr": "$kept",
    "server {": 'map $http_x_forwarded_for $kept { "" $remote_addr; ~(.+) $1; } server {',
}
with_proxy = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason=f"It needs {PROXY}.")]


async def faults(url):
    found = [finding for finding in await check_site(Address.parse(url)) if finding.level != Level.OK]
    return [f"{finding.level} {finding.topic}: {finding.fact} {finding.advice}" for finding in found]


@asynccontextmanager
async def behind_nginx(folder, node, changes):
    """The documented recipe, with no TLS."""
    port, recipe = free_port(), nginx_site()
    places = {"listen 443 ssl": f"listen 127.0.0.1:{port}", "/etc/ssl": folder, ":8765": f":{node.port}"}
    places["proxy_http_version"] = f"proxy_bind {PROXY}; proxy_http_version"
    async with nginx(folder, edited(edited(recipe, places), changes)):
        yield f"http://127.0.0.1:{port}/games/race"


async def test_a_node_with_no_proxy_passes_and_nothing_is_stored(server, redis):
    keys = set(redis.command("KEYS", "*"))
    findings = await check_site(Address.parse(server.http))
    assert [(finding.topic, finding.level) for finding in findings] == [(t, Level.OK) for t in TOPICS[:-1]]
    assert {
        key for key in set(redis.command("KEYS", "*")) - keys if not key.endswith(b":heartbeats")
    } == set()


async def test_nothing_listening_is_one_problem():
    [fault] = await faults(f"127.0.0.1:{free_port()}")
    assert fault.startswith("PROBLEM connection")


async def test_a_node_that_has_lost_redis_is_not_ready(private_redis, nodes):
    node = await nodes.start(redis=private_redis.url)
    private_redis.kill()
    found = await eventually(lambda: faults(node.http))
    assert found[0].startswith("PROBLEM node: It is not ready")


async def test_a_full_node_is_named_by_its_limit(nodes, connect):
    node = await nodes.start(limits=Limits(connections_per_node=1))
    await connect(node, "Ada")
    [fault] = await faults(node.http)
    assert re.match("PROBLEM socket.*connections_per_node", fault)


def case(name, expected, changes=(), **config):
    return pytest.param(dict(changes), config, expected, id=name, marks=with_proxy)


@pytest.mark.parametrize(
    ("changes", "config", "expected"),
    [
        case("as documented", None),
        case("addresses appended", None, {"$remote_addr": "$proxy_add_x_forwarded_for"}),
        case("no node", "PROBLEM page.*502", {"proxy_pass http://127.0.0.1": f"proxy_pass http://{PROXY}"}),
        case("path kept", "PROBLEM page.*404.*strip", {"/;\n        proxy_bind": ";\n proxy_bind"}),
        case("no upgrade", "PROBLEM socket.*426.*Upgrade", {"Upgrade $http_upgrade": "X-Unused 1"}),
        case("readyz hidden", "warning node", {"location /": "location ~ readyz { return 404; } location /"}),
        case("host rewritten", "warning origin.*cookie.*X-Forwarded-Host", REWRITES_HOST),
        case(
            "host rewritten and cookies dropped",
            r"PROBLEM origin.*--origin http://127.0.0.1:\d+\.",
            {"Host $http_host": 'Host backend; proxy_set_header Cookie ""'},
        ),
        case("any origin", "warning origin.*any other site", origins=("*",)),
        case(
            "proxy not trusted",
            f"PROBLEM addresses.*not believe.*--trusted-proxy {PROXY}",
            trusted_proxies=(),
        ),
        case("no address sent", "PROBLEM addresses.*sends no address", {SENDS_ADDRESS: "X-Unused 1"}),
        case("nonsense sent", "PROBLEM addresses.*sends no address", {"$remote_addr": "unknown"}),
        case("client's header kept", "PROBLEM addresses.*passes on a client's own", KEEPS_CLAIM),
        case("hidden as by Docker", "warning addresses.*172.18.0.1.*Docker", {"$remote_addr": "172.18.0.1"}),
        case("metrics public", "warning metrics", public_metrics=True),
    ],
)
async def test_each_fault_of_a_proxy_is_named_with_its_cure(nodes, tmp_path, changes, config, expected):
    node = await nodes.start(**{"trusted_proxies": (ip_network(PROXY),), **config})
    async with behind_nginx(tmp_path, node, changes) as url:
        found = await faults(url)
    # A proxy that adds no header of its own looks like a caller on this machine.
    if SENDS_ADDRESS in changes or changes == KEEPS_CLAIM:
        found = [fault for fault in found if not fault.startswith("warning metrics")]
    assert len(found) == bool(expected), found
    assert not expected or re.match(expected, found[0]), found


@pytest.mark.slow
async def test_caddy_passes_over_tls_once_its_certificate_is_trusted(nodes, tmp_path, monkeypatch):
    node, port = await nodes.start(), free_port()
    recipe = edited(
        recipes("hosting.md", "Caddy")[0], {"race.example.com": "localhost", ":8765": f":{node.port}"}
    )
    async with caddy(tmp_path, recipe, port, tls=True):
        [fault] = await faults(f"https://localhost:{port}")
        assert re.match("PROBLEM connection.*certificate verify failed", fault)
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "caddy/pki/authorities/local/root.crt"))
        findings = await check_site(Address.parse(f"https://localhost:{port}/r/K7M4QX"))
    assert [(finding.topic, finding.level) for finding in findings] == [(topic, Level.OK) for topic in TOPICS]


def test_a_public_address_is_fine_unless_the_trusted_networks_cover_it():
    """Loopback has no such address, so these are answers as a node would give them."""
    public, claimed = "93.184.216.34", Caller(addresses.CLAIMED, 2, 0, trusted=True)
    honest, covered = Caller(public, 1, 0, trusted=False), Caller(public, 1, 0, trusted=True)
    assert addresses.judge(honest, honest, proxied=True, own="192.168.1.2").level == Level.OK
    assert "--trusted-proxy covers" in addresses.judge(covered, claimed, proxied=True, own=None).fact
