"""Whose address a connection counts against, and which pages may connect."""

from ipaddress import ip_network

import pytest
from websockets.datastructures import Headers
from websockets.exceptions import InvalidStatus

from demonrace.protocol import Limits
from demonrace.server.config import Config
from demonrace.server.net.http.callers import believed_proxies, client_address, is_nearby
from harness.client import Client


@pytest.mark.parametrize(
    ("peer", "forwarded", "client"),
    [
        ("192.0.2.1", ["198.51.100.7"], "192.0.2.1"),
        ("10.0.0.1", [], "10.0.0.1"),
        ("10.0.0.1", ["198.51.100.7"], "198.51.100.7"),
        ("::ffff:10.0.0.1", ["198.51.100.7:4711"], "198.51.100.7"),
        ("10.0.0.1", ["203.0.113.9, 198.51.100.7, 10.0.0.2"], "198.51.100.7"),
        ("10.0.0.1", ["203.0.113.9", "198.51.100.7"], "198.51.100.7"),
        ("10.0.0.1", ["203.0.113.9, unknown"], "10.0.0.1"),
        ("10.0.0.1", ["[2001:db8::1:2]:4711"], "2001:db8::/64"),
        ("2001:db8::9", ["198.51.100.7"], "2001:db8::/64"),
    ],
)
def test_a_client_is_the_last_hop_that_is_not_a_named_proxy(peer, forwarded, client):
    headers = Headers([("X-Forwarded-For", value) for value in forwarded])
    assert client_address(peer, headers, [ip_network("10.0.0.0/8")]) == client


@pytest.mark.parametrize(
    ("host", "believed"),
    [("127.0.0.1", True), ("::1", True), ("localhost", True), ("0.0.0.0", False), ("::", False), ("", False)],
)
def test_a_proxy_on_this_machine_is_believed_by_a_node_that_listens_only_on_loopback(host, believed):
    headers, proxies = Headers({"X-Forwarded-For": "192.0.2.1"}), believed_proxies(Config("", host=host))
    assert (client_address("127.0.0.1", headers, proxies) == "192.0.2.1") == believed


def test_only_this_machine_and_private_networks_are_nearby():
    near, far = ["127.0.0.1", "::1", "10.1.2.3", "::ffff:172.18.0.2", "fd00::5"], ["11.0.0.1", "2600::1", ""]
    assert [peer for peer in near + far if is_nearby(peer, Headers())] == near


@pytest.mark.parametrize(
    ("peer", "named", "second"),
    [
        ("127.0.0.1", [], "room"),
        ("127.0.0.2", [], "rate_limited"),
        ("127.0.0.2", ["10.0.0.0/8"], "rate_limited"),
        ("127.0.0.2", ["127.0.0.2"], "room"),
    ],
)
async def test_forwarded_addresses_have_their_own_limits_only_behind_a_believed_proxy(
    nodes, peer, named, second
):
    node = await nodes.start(trusted_proxies=tuple(map(ip_network, named)), limits=Limits(rooms_per_minute=1))
    outcomes = []
    for address in ("192.0.2.1", "192.0.2.2", "192.0.2.1"):
        client = await Client.open(
            node.ws, additional_headers={"X-Forwarded-For": address}, local_addr=(peer, 0)
        )
        await client.do("hello", name="Ada")
        answer = await client.ask("create")
        outcomes.append(answer["code"] if answer["type"] == "error" else answer["type"])
        await client.drop()
    assert outcomes == ["room", second, "rate_limited"]


async def status_for(node, origin):
    try:
        client = await Client.open(node.ws, origin=origin)
    except InvalidStatus as refusal:
        return refusal.response.status_code
    await client.drop()
    return 101


async def test_only_our_own_pages_named_origins_and_programs_connect(nodes, caplog):
    node = await nodes.start(origins=("https://club.example",))
    for origin in (None, node.http, "https://club.example", "https://CLUB.example"):
        assert await status_for(node, origin) == 101
    others = ("https://club.example.test", "http://club.example", "http://127.0.0.1:1", "null")
    assert [await status_for(node, origin) for origin in others] == [403] * 4
    assert "--origin https://club.example.test" in caplog.text


async def test_a_star_lets_any_page_connect(nodes):
    assert await status_for(await nodes.start(origins=("*",)), "https://other.example") == 101
