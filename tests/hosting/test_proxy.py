"""The documented recipes, run by real proxies in front of a node's process."""

import asyncio
import ssl

import pytest
from playwright.async_api import expect
from websockets.exceptions import InvalidStatus

from demonrace.cli.process import allow_many_sockets
from harness.client import Client
from harness.redis_process import free_port
from harness.waiting import eventually
from harness.web.chromium import LAN_HOST
from harness.web.screens import create_room, open_as, players
from tests.hosting.recipes import NGINX, caddy, edited, nginx, nginx_site, recipes
from tests.web import conftest as web

pytestmark = pytest.mark.slow
browser, pages = web.browser, web.pages

PREFIX = "/games/race"


def proxy(heading, folder, node, port, changes=()):
    folder = folder / f"proxy-{port}"
    folder.mkdir()
    recipe = nginx_site() if heading == NGINX else recipes("hosting.md", heading)[0]
    recipe = edited(recipe, {"race.example.com": LAN_HOST, ":8765": f":{node.port}", **dict(changes)})
    if heading == NGINX:
        return nginx(folder, edited(recipe, {"listen 443": f"listen 127.0.0.1:{port}", "/etc/ssl": folder}))
    return caddy(folder, recipe, port, tls=True)


def call(port, path=f"{PREFIX}/ws", **options):
    """A raw client, which takes the proxy's own certificate on trust."""
    trust = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    trust.check_hostname, trust.verify_mode = False, ssl.CERT_NONE
    return Client.open(f"wss://{LAN_HOST}:{port}{path}", ssl=trust, host="127.0.0.1", **options)


@pytest.mark.parametrize(
    ("heading", "prefix"), [("Caddy", ""), ("Caddy, under a path", PREFIX), (NGINX, PREFIX)]
)
async def test_page_assets_socket_and_invitation_keep_the_prefix_and_the_scheme(
    nodes, pages, tmp_path, heading, prefix
):
    node, port = await nodes.spawn(None), free_port()
    site = f"https://{LAN_HOST}:{port}{prefix}"
    async with proxy(heading, tmp_path, node, port):
        ada = await pages.open(ignore_https_errors=True, reduced_motion="reduce")
        fetched, sockets = [], []
        ada.on("response", lambda response: fetched.append(response.url))
        ada.on("websocket", lambda socket: sockets.append(socket.url))
        await ada.goto(site)
        invitation = await create_room(ada, "Ada")
        assert invitation.startswith(f"{site}/r/")
        bo = await open_as(pages, invitation, "Bo", ignore_https_errors=True)
        await expect(players(ada)).to_have_count(2)
        await expect(players(bo)).to_have_count(2)
        assert len(fetched) > 3
        assert [url for url in fetched if not url.startswith(site)] == []
        assert set(sockets) == {f"wss://{LAN_HOST}:{port}{prefix}/ws"}
        with pytest.raises(InvalidStatus, match="404"):
            await call(port, f"{prefix}/metrics")
        pages.allow_outage()
        async with ada.expect_request(f"{site}/readyz"):
            node.kill()
        await pages.close()


async def test_an_idle_lobby_outlasts_a_proxy_that_drops_quiet_sockets(nodes, tmp_path):
    impatient = {"proxy_read_timeout 60s": "proxy_read_timeout 3s"}
    pinging, silent = await nodes.spawn(None, "--keepalive-s", 1), await nodes.spawn()
    ports = free_port(), free_port()
    async with (
        proxy(NGINX, tmp_path, pinging, ports[0], impatient),
        proxy(NGINX, tmp_path, silent, ports[1], impatient),
    ):
        ada = await call(ports[0])
        await ada.do("hello", name="Ada")
        await ada.do("create")
        for _ in range(2):
            assert await (await call(ports[1])).closed() == 1006
        assert (await ada.do("sync"))["phase"] == "lobby"
        await ada.drop()


async def test_the_nginx_recipe_holds_more_sockets_than_nginx_does_by_default(nodes, tmp_path):
    allow_many_sockets()
    node, port = await nodes.spawn(), free_port()
    async with proxy(NGINX, tmp_path, node, port):
        clients = [await call(port) for _ in range(300)]
        await asyncio.gather(*(client.do("hello", name="Ada") for client in clients))
        await asyncio.gather(*(client.drop() for client in clients))


async def test_a_rewritten_host_keeps_out_only_the_pages_of_other_sites(nodes, pages, tmp_path):
    node, port = await nodes.spawn(), free_port()
    async with proxy(NGINX, tmp_path, node, port, {"Host $http_host": "Host backend"}):
        page = await open_as(pages, f"https://{LAN_HOST}:{port}{PREFIX}/", ignore_https_errors=True)
        invitation = await create_room(page, "Ada")
        program = await call(port)
        await program.do("hello", name="Bo")
        await program.do("join", code=invitation)
        await expect(players(page)).to_have_count(2)
        await program.drop()

        with pytest.raises(InvalidStatus, match="403"):
            await call(port, origin="https://other.test")
        await eventually(lambda: "--origin https://other.test" in node.log)
        await pages.close()
