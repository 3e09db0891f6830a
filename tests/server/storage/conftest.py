"""Nodes that believe X-Forwarded-For, and clients from several addresses."""

from ipaddress import ip_network

import pytest

from demonrace.protocol import Limits
from harness.client import Client


@pytest.fixture
def start_node(nodes):
    limits = Limits(rooms_per_minute=10_000, open_races_per_minute=10_000)
    proxies = (ip_network("127.0.0.1"),)
    return lambda **config: nodes.start(**{"trusted_proxies": proxies, "limits": limits, **config})


@pytest.fixture
async def arrive(nodes):
    """`await arrive(node, 7)` gives a client from the address 192.0.2.7."""
    clients = []

    async def arrive(node, address, name="Ada", **hello):
        client = await Client.open(node.ws, additional_headers={"X-Forwarded-For": f"192.0.2.{address}"})
        clients.append(client)
        await client.do("hello", name=name, **hello)
        return client

    yield arrive
    for client in clients:
        await client.drop()
