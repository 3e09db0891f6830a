"""The HTTP routes on the websocket's port."""

import asyncio

import pytest
from websockets.exceptions import InvalidStatus

from harness.client import Client


async def test_a_node_that_has_started_is_healthy_and_ready(server):
    for path in ("/healthz", "/readyz", "/healthz?probe=1"):
        assert (await server.get(path)).status == 200


async def test_head_is_answered_without_a_body(server):
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    writer.write(b"HEAD /healthz HTTP/1.1\r\nHost: x\r\n\r\n")
    head, _, body = (await reader.read()).partition(b"\r\n\r\n")
    writer.close()
    assert (head.split()[1], body) == (b"200", b"")


async def test_a_record_is_json_and_any_other_id_is_404(server, race):
    [ada] = await race("Ada")
    code = ada.room["code"]
    await ada.do("end")
    real = (await ada.expect("results"))["id"]
    response = await server.get(f"/api/races/{real}?download=1")
    assert (response.status, response.headers.get_content_type()) == (200, "application/json")
    for wrong in [
        "",
        code,
        real[:-1],
        real + "0",
        f"{real}/x",
        "*",
        "%00",
        "%ff",
        "{a}",
        "../..",
        "x" * 4000,
    ]:
        assert (await server.get(f"/api/races/{wrong}")).status == 404, wrong


async def test_the_socket_is_at_ws_alone(server):
    assert (await server.get("/nowhere")).status == 404
    with pytest.raises(InvalidStatus, match="404"):
        await Client.open(server.ws + "x")
    client = await Client.open(server.ws + "?v=1")
    await client.do("hello", name="Ada")
    await client.drop()
