"""Commands and the SDK on a machine whose environment names a proxy."""

import asyncio
import os
import traceback

import pytest

from demonrace import sdk
from demonrace.outbound import proxy_for
from demonrace.verify.checker import Fault
from demonrace.verify.reader import read_record
from harness.races import gather, start
from harness.redis_process import free_port
from tests.cli.conftest import demonrace  # noqa: F401
from tests.hosting.forward_proxies import PASSWORD, ForwardProxy
from tests.hosting.recipes import caddy

SITE = "race.test"


@pytest.fixture(autouse=True)
def set_proxy(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)

    def set_proxy(url):
        for name in ("HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY"):
            monkeypatch.setenv(name, url)

    return set_proxy


@pytest.fixture
async def race_id(server, connect):
    [ada] = await gather(connect, [server], "Ada", game="demons-and-thieves")
    await start(ada)
    await ada.do("end")
    return (await ada.expect("results"))["id"]


async def use(site, race_id):
    """Open a socket and fetch a record with the SDK, and fetch it again as `verify` does."""
    async with sdk.connect(site, name="Bo") as client:
        assert (await client.record(race_id)).id == race_id
    assert (await asyncio.to_thread(read_record, f"{site}/replay/{race_id}")).id == race_id


@pytest.mark.parametrize("proxy", ["http://127.0.0.1:{}", "socks5://127.0.0.1:{}", "nonsense://"])
async def test_this_machine_is_reached_without_the_proxy(server, race_id, set_proxy, proxy):
    set_proxy(proxy.format(free_port()))
    await use(server.http, race_id)
    for host in (
        "localhost",
        "LocalHost.",
        "a.localhost",
        "127.9.9.9",
        "[::1]",
        "0.0.0.0",
        "[::ffff:7f00:1]",
    ):
        assert proxy_for(f"ws://{host}:8765/ws") is None


@pytest.mark.parametrize("scheme", ["http", "socks5h"])
async def test_another_machine_is_reached_through_it(server, race_id, set_proxy, scheme):
    async with ForwardProxy(server.port).listening() as proxy:
        set_proxy(proxy.url(scheme))
        await use(f"http://{SITE}", race_id)
        assert proxy.asked == [SITE] * 3


@pytest.mark.slow
async def test_tls_runs_through_either_kind(server, race_id, set_proxy, tmp_path, monkeypatch):
    port, site = free_port(), f"{SITE} {{\nreverse_proxy 127.0.0.1:{server.port}\n}}"
    async with caddy(tmp_path, site, port, tls=True), ForwardProxy(port).listening() as proxy:
        for scheme in ("http", "socks5h"):
            set_proxy(proxy.url(scheme))
            with pytest.raises(Fault, match="certificate verify failed"):
                await asyncio.to_thread(read_record, f"https://{SITE}/replay/{race_id}")
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "caddy/pki/authorities/local/root.crt"))
        for scheme in ("http", "socks5h"):
            set_proxy(proxy.url(scheme))
            await use(f"https://{SITE}", race_id)


@pytest.mark.parametrize("scheme", ["http", "socks5h", "gopher"])
@pytest.mark.parametrize("fault", ["password", "down"])
async def test_an_error_names_the_proxy_and_not_its_password(set_proxy, scheme, fault):
    async with ForwardProxy(None).listening() as proxy:
        proxy.port = free_port() if fault == "down" else proxy.port
        set_proxy(proxy.url(scheme, PASSWORD + "x"))
        named = f"through the proxy {scheme}://127.0.0.1:{proxy.port} "
        with pytest.raises(sdk.Disconnected, match=named) as socket_error:
            async with sdk.connect(f"http://{SITE}", name="Bo"):
                pass
        with pytest.raises(Fault, match=named) as fetch_error:
            await asyncio.to_thread(read_record, f"http://{SITE}/replay/abc")
    for error in (socket_error, fetch_error):
        assert PASSWORD not in "".join(traceback.format_exception(error.value))


def test_no_proxy_and_the_short_ways_of_naming_one_are_understood(set_proxy, monkeypatch):
    set_proxy("proxy.test:3128\r")
    assert proxy_for(f"wss://{SITE}/ws") == "http://proxy.test:3128"
    set_proxy("socks://proxy.test:1080/")
    assert proxy_for(f"https://{SITE}/") == "socks5h://proxy.test:1080/"
    monkeypatch.setenv("NO_PROXY", "other.test, .test")
    assert proxy_for(f"ws://{SITE}:8765/ws") is None


@pytest.mark.slow
async def test_the_commands_that_stay_on_this_machine_work(demonrace, server, set_proxy):  # noqa: F811
    set_proxy(f"socks5h://127.0.0.1:{free_port()}")
    assert "bots race" in await demonrace("demo", "--pace", 0).output()
    assert "racers made" in await demonrace("loadtest", server.http, "--racers", 2, "--seconds", 1).output()
    assert (
        "through the proxy socks5h://"
        in await demonrace("bot", "--server", server.ws.replace("127.0.0.1", SITE)).failure()
    )


@pytest.mark.slow
async def test_a_download_of_redis_that_fails_names_the_proxy(demonrace, set_proxy, tmp_path):  # noqa: F811
    set_proxy(f"http://club:{PASSWORD}@127.0.0.1:{free_port()}")
    demo = demonrace("demo", PATH="", HOME=str(tmp_path), XDG_CACHE_HOME=str(tmp_path))
    assert await demo.status() == 1
    assert "through the proxy http://127.0.0.1:" in demo.err
    assert PASSWORD not in demo.err
