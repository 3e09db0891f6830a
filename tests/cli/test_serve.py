"""`demonrace serve`, from its start to its end."""

import socket
from types import SimpleNamespace

import pytest
from ifaddr import IP, Adapter

from demonrace.cli import banner
from harness.redis_process import free_port


async def address_of(command):
    port = (await command.prints(r"(?s)\A[^\n]*http://\S+:(\d+)\n.*Ctrl-C"))[1]
    return SimpleNamespace(port=int(port), ws=f"ws://127.0.0.1:{port}/ws")


async def test_with_no_options_it_is_private_and_says_how_to_let_others_in(demonrace, tmp_path):
    command = demonrace("serve", DEMONRACE_PORT="0")
    address = await address_of(command)
    assert command.out.splitlines()[0].endswith(f"http://127.0.0.1:{address.port}")
    for hint in ("--lan", address.ws, " bot --count", str(tmp_path / "data")):
        assert hint in command.out


@pytest.mark.parametrize("how", ["ctrl-c", "sigterm"])
async def test_a_stop_tells_clients_to_reconnect_and_exits_quietly(demonrace, connect, how):
    command = demonrace("serve", "--port", 0)
    ada = await connect(await address_of(command), "Ada")
    await ada.do("create")
    command.ctrl_c() if how == "ctrl-c" else command.process.terminate()
    assert await ada.closed() == 1012
    assert await command.status() == 0
    assert "WARNING" not in command.err
    assert "ERROR" not in command.err


async def test_a_race_goes_on_after_kill_9_and_a_restart(demonrace, connect):
    command = demonrace("serve", "--port", 0)
    ada = await connect(await address_of(command), "Ada")
    room = await ada.do("create", settings={"countdown_s": 0, "seed": "demo 2"})
    await ada.do("start")
    await ada.do("move", seq=1, move=(await ada.expect("board"))["legal"][0])
    command.process.kill()
    await command.status()

    ada = await connect(await address_of(demonrace("serve", "--port", 0)), "Ada", token=ada.token)
    await ada.do("join", code=room["code"])
    assert (await ada.expect("board"))["seq"] == 1


async def test_a_port_in_use_gets_one_line(demonrace):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert str(port) in await demonrace("serve", "--port", port).failure()


async def test_a_second_server_on_the_folder_gets_one_line(demonrace):
    await address_of(demonrace("serve", "--port", 0))
    assert "Another Demonrace server" in await demonrace("serve", "--port", 0).failure()


async def test_an_unwritable_folder_gets_one_line(demonrace, tmp_path):
    (tmp_path / "file").touch()
    data = tmp_path / "file" / "data"
    assert f"Cannot write to {data}" in await demonrace("serve", "--port", 0, "--data", data).failure()


@pytest.mark.parametrize(
    "words",
    [
        "--redis redis://:hunter2@127.0.0.1:{closed}",
        "--redis redis://nobody:hunter2@127.0.0.1:{open}",
        "--redis http://:hunter2@127.0.0.1:{closed}",
        "--redis redis://127.0.0.1:{closed}?password=hunter2",
        "redis://:hunter2@127.0.0.1:{closed}",
    ],
)
async def test_a_wrong_redis_url_gets_one_line_without_its_password(demonrace, redis, words):
    command = demonrace("serve", "--port", 0, *words.format(closed=free_port(), open=redis.port).split())
    assert "redis" in (await command.failure()).lower()
    assert "hunter2" not in command.out + command.err


async def test_a_given_redis_needs_no_data_folder(demonrace, redis, connect, tmp_path):
    ada = await connect(await address_of(demonrace("serve", "--port", 0, DEMONRACE_REDIS=redis.url)), "Ada")
    await ada.do("create")
    assert redis.command("DBSIZE") > 0
    assert not (tmp_path / "data").exists()


async def test_lan_and_host_together_are_refused(demonrace):
    assert "--lan and --host" in await demonrace("serve", "--host", "127.0.0.1", DEMONRACE_LAN="1").failure()


def print_lan_banner(monkeypatch, **interfaces):
    adapters = [Adapter(name, name, [IP(ip, 24, name)]) for name, ip in interfaces.items()]
    monkeypatch.setattr(banner.ifaddr, "get_adapters", lambda: adapters)
    banner.print_banner("0.0.0.0", 8765, None)


def test_lan_shows_the_address_that_a_phone_can_reach_as_text_and_qr_code(monkeypatch, capsys):
    print_lan_banner(
        monkeypatch, lo="127.0.0.1", docker0="172.17.0.1", eth0=("fe80::1", 0, 2), wlan0="192.168.1.20"
    )
    output = capsys.readouterr().out
    banner.segno.make_qr("http://192.168.1.20:8765").terminal(compact=True)
    assert output.splitlines()[0].endswith("http://192.168.1.20:8765")
    assert "http://172.17.0.1:8765" in output
    assert capsys.readouterr().out in output


def test_lan_with_no_network_says_so(monkeypatch, capsys):
    print_lan_banner(monkeypatch, lo="127.0.0.1")
    assert "No network was found" in capsys.readouterr().out
