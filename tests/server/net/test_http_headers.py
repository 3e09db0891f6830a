"""What health checks, proxies and older browsers send, and what they need back."""

import asyncio
import json

import pytest

from harness.waiting import eventually


async def ask(node, request_line, *headers):
    """Give the status, the headers and the body."""
    reader, writer = await asyncio.open_connection("127.0.0.1", node.port)
    writer.write("\r\n".join([request_line, *headers, "", ""]).encode())
    head, _, body = (await reader.read()).partition(b"\r\n\r\n")
    writer.close()
    status, *lines = head.decode().split("\r\n")
    return int(status.split()[1]), dict(line.split(": ", 1) for line in lines), body


async def test_haproxys_check_by_options_follows_readiness(private_redis, nodes):
    async def unready():
        return (await ask(node, "OPTIONS /readyz HTTP/1.0"))[0] == 503

    node = await nodes.start(redis=private_redis.url)
    assert (await ask(node, "OPTIONS /readyz HTTP/1.0"))[0] == 200
    assert (await ask(node, "POST /readyz HTTP/1.0"))[0] == 405
    private_redis.kill()
    await eventually(unready)
    assert (await ask(node, "OPTIONS /healthz HTTP/1.0"))[0] == 200


async def test_gzip_goes_only_to_those_who_accept_it(server):
    refusals = ["gzip;q=0", "br, GZIP ; Q=0.000", "*, gzip;q=0", "identity", "*;q=0", "", "notgzip"]
    offers = ["gzip", "br, gzip;q=0.001", "GZip;q=1.0", "*", "*;q=0, gzip"]
    for value in refusals + offers:
        _, headers, body = await ask(server, "GET / HTTP/1.1", f"Accept-Encoding: {value}")
        zipped = value in offers
        assert ("Content-Encoding" in headers, body.startswith(b"\x1f\x8b")) == (zipped, zipped), value


@pytest.mark.parametrize(
    ("sent", "named"),
    [
        (["Host: Race.example:8765"], ["race.example:8765"]),
        (["Host: backend", "X-Forwarded-Host: race.example, backend"], ["backend", "race.example"]),
        (["Host: a; script-src *", "X-Forwarded-Host: *, *.example, 'unsafe-inline', a b, a/b, [::1]"], []),
        ([], []),
    ],
)
async def test_the_pages_policy_names_its_socket_and_takes_nothing_else_from_a_header(server, sent, named):
    _, headers, _ = await ask(server, "GET /r/K7M4QX HTTP/1.1", *sent)
    rules = dict(rule.split(" ", 1) for rule in headers["Content-Security-Policy"].split("; "))
    sockets = [f"{scheme}://{host}" for host in named for scheme in ("ws", "wss")]
    assert rules["connect-src"].split() == ["'self'", *sockets]
    assert rules["default-src"] == "'self'"
    assert "script-src" not in rules


async def test_a_caller_can_see_the_address_that_its_limits_are_counted_against(server):
    async def seen(node, *headers):
        return json.loads((await ask(node, "GET /api/address HTTP/1.1", *headers))[2])

    forwarded = "X-Forwarded-For: 192.0.2.1"
    assert await seen(server, "X-Forwarded-For: 192.0.2.9", forwarded) == {
        "address": "192.0.2.1",
        "believed": 1,
        "ignored": 1,
        "trusted": False,
    }
    assert await seen(server) == {"address": "127.0.0.1", "believed": 0, "ignored": 0, "trusted": True}


async def test_only_an_overlay_can_be_framed_and_only_by_the_sites_that_were_named(nodes, server):
    async def ancestors(node, path):
        rules = (await node.get(path)).headers["Content-Security-Policy"].split("; ")
        return dict(rule.split(" ", 1) for rule in rules)["frame-ancestors"]

    node = await nodes.start(frame_origins=("https://a.example", "https://b.example"))
    assert await ancestors(node, "/overlay/K7M4QX") == "https://a.example https://b.example"
    for path in ("/", "/r/K7M4QX?screen", "/identity", "/static/built/overlay.html"):
        assert await ancestors(node, path) == "'none'"
    assert await ancestors(server, "/overlay/K7M4QX") == "'none'"


@pytest.mark.parametrize(
    "header", ["X-Forwarded-For: 10.0.0.7", "X-Forwarded-Proto: https", "Forwarded: for=x", "Via: 1.1 Caddy"]
)
async def test_metrics_go_through_a_proxy_only_if_the_operator_makes_them_public(nodes, server, header):
    async def has_metrics(node, *headers):
        return b"demonrace_ready" in (await ask(node, "GET /metrics HTTP/1.1", *headers))[2]

    assert await has_metrics(server)
    assert not await has_metrics(server, header)
    assert await has_metrics(await nodes.start(public_metrics=True), header)


async def test_another_sites_page_can_read_the_status_of_any_api_path(server):
    for path in ("/api/races/", "/api/races/0123", "/api/races/0123.csv", "/api/clubs/a/b", "/api/nothing"):
        response = await server.get(path)
        assert (response.status, response.headers["Access-Control-Allow-Origin"]) == (404, "*"), path
