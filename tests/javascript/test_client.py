"""The JavaScript client in Node, against a real node."""

import asyncio

import pytest

from demonrace.engine import GAMES, deal
from demonrace.protocol import Limits
from harness.races import ending, gather, start
from harness.waiting import PATIENCE_S, eventually
from tests.javascript.conftest import ROOT
from tests.spar.test_trials import ALL, faults, spar

pytestmark = pytest.mark.slow


async def joined(js, address, host, **options):
    link = f"{address.http}/r/{host.room['code']}"
    await js(f"void (client = new Client({link!r}, {{ name: 'Ada' }}))")
    return await js(f"client.join({link!r}, {options!r})")


async def test_the_example_bot_passes_every_trial(redis, node_js):
    async def bot(environment):
        await (await node_js(ROOT / "examples" / "sdk_bot.mjs", environment.link)).wait()

    verdicts = await spar(redis, bot, patience=PATIENCE_S)
    assert (list(verdicts), faults(verdicts)) == (ALL, {})


async def test_moves_asked_for_at_once_win_in_order_past_a_limit_and_a_cut(nodes, connect, relay, js):
    settings, moves = ending("fan-won")
    server = await nodes.start(limits=Limits(requests_per_s=20, request_burst=15))
    [host] = await gather(connect, [server], "Host", **settings)
    proxy = await relay(server)
    await joined(js, proxy, host)
    await start(host)
    await host.do("resign")
    await js("client.until(() => client.board)")
    cut = proxy.cut_before_answer(b'"seq":9,')

    boards = await js(f"Promise.all({moves!r}.map((move) => client.play(move)))")

    assert cut.done()
    assert [board["seq"] for board in boards] == list(range(1, len(moves) + 1))
    assert (boards[-1]["status"], boards[-1]["score"]) == ("won", await js("client.room.winning_score"))
    assert (await js("client.until(() => client.results)"))["standings"][0]["name"] == "Ada"


@pytest.mark.parametrize("game", GAMES)
async def test_a_room_gives_the_score_that_wins(server, connect, game):
    [host] = await gather(connect, [server], "Host", game=game)
    assert host.room["winning_score"] == sum(map(len, deal(game, "any").view().values()))


async def test_a_name_and_a_password_outlast_a_cut_and_leaving_is_for_good(server, connect, relay, js):
    [host] = await gather(connect, [server], "Host", password="sesame")
    proxy = await relay(server)
    assert (await joined(js, proxy, host))["thrown"] == "wrong_password"
    await js(f"client.join({host.room['code']!r}, {{ password: 'sesame' }})")
    await js("client.ask({ type: 'rename', name: 'Bea' })")
    await js("void (seen = [], ['online', 'offline'].map((type) => client.on(type, () => seen.push(type))))")

    proxy.cut()
    assert await js("client.until(() => seen.length === 2 && [seen, client.me.name])") == [
        ["offline", "online"],
        "Bea",
    ]

    await js("client.ask({ type: 'leave' })")
    proxy.cut()
    assert await js("client.until(() => seen.length === 4 && [client.room ?? 'none'])") == ["none"]
    assert len((await host.do("sync"))["players"]) == 1


async def test_a_followed_board_is_kept_whole_and_apart_from_ours(server, connect, js):
    [host] = await gather(connect, [server], "Host", open_boards=True)
    await js(f"void (client = new Client({server.http!r}))")
    await js(f"client.join({host.room['code']!r}, {{ watch: true }})")
    [board] = await start(host)
    await js(f"client.ask({{ type: 'follow', player: {host.player!r} }})")
    moved = await host.do("move", seq=1, move=board["legal"][0])

    followed = await js("client.until(() => client.followed.seq === 1 && client.followed)")
    assert followed["piles"] == board["piles"] | moved["piles"]
    assert (await js("client.play('redeal')"))["thrown"] == "wrong_phase"
    await js("client.ask({ type: 'unfollow' })")
    assert await js("[client.followed, client.board, client.me]") == [None, None, None]


async def test_a_kick_ends_every_wait_and_lets_node_exit(server, connect, js):
    [host] = await gather(connect, [server], "Host")
    await joined(js, server, host)
    player = await js("client.welcome.player")
    await js("void (waiting = client.until(() => client.board).catch(({ code }) => code))")
    await host.do("kick", player=player)

    assert await js("waiting") == "kicked"
    assert (await js("client.ask({ type: 'ping' })"))["thrown"] == "kicked"
    js.process.stdin.close()
    assert await asyncio.wait_for(js.process.wait(), PATIENCE_S) == 0


async def test_a_server_that_is_down_at_the_start_is_reported_or_waited_for(server, relay, js):
    proxy = await relay(server)
    proxy.refusing = True
    assert (await js(f"new Client({proxy.http!r}).ask({{ type: 'ping' }})"))["thrown"] == "offline"

    await js(f"void (client = new Client({proxy.ws!r}, {{ keepTrying: true }}))")
    await js("new Promise((resolve) => client.on('offline', resolve))")
    proxy.refusing = False
    assert (await js("client.ask({ type: 'ping' })"))["type"] == "pong"


async def test_mistakes_are_named(server, js):
    assert "Give a server's URL" in (await js("new Client('localhost:8765')"))["message"]
    assert (await js(f"new Client({server.http!r}, {{ name: '' }}).join('X')"))["thrown"] == "bad_name"
    assert (await js(f"new Client({server.http!r}).join('XXXXXX')"))["thrown"] == "no_such_room"

    await js("void (Socket = WebSocket, delete globalThis.WebSocket)")
    assert "--experimental-websocket" in (await js(f"new Client({server.http!r})"))["message"]
    given = f"new Client({server.http!r}, {{ WebSocket: Socket }}).ask({{ type: 'ping' }})"
    assert (await js(given))["type"] == "pong"


async def test_an_address_keeps_its_prefix_and_loses_its_page(js):
    sockets = {
        "https://race.example": "wss://race.example/ws",
        " HTTP://Race.example:8765/games/r/K7M4QX/?watch#top ": "ws://race.example:8765/games/ws",
        "https://race.example/club/r/friday-club": "wss://race.example/club/ws",
        "https://race.example/daily": "wss://race.example/ws",
        "https://race.example/games/daily/demon-fan-hard": "wss://race.example/games/ws",
        "wss://race.example/daily/ws": "wss://race.example/daily/ws",
        "wss://race.example/club/games/ws": "wss://race.example/club/games/ws",
    }
    # It stops the client before anything is sent.
    socket = "class { constructor(url) { throw new Error(url); } }"
    for address, url in sockets.items():
        assert (await js(f"new Client({address!r}, {{ WebSocket: {socket} }})"))["message"] == url


async def test_a_run_in_an_open_race_is_resumed_like_any_race(server, relay, js):
    proxy = await relay(server)
    await js(f"void (client = new Client({proxy.http!r}))")
    opened = await js("client.ask({ type: 'open_race', closes_in_s: 600, countdown_s: 0 })")
    await js(f"client.ask({{ type: 'enter', id: {opened['id']!r} }})")
    await js("client.until(() => client.board)")
    cut = proxy.cut_before_answer(b'"re":"move"')
    boards = [await js("client.play(client.board.legal[0])") for _ in range(2)]
    assert [board.get("seq", board) for board in boards] == [1, 2]
    assert cut.done()


async def test_the_client_outlasts_the_room_of_a_finished_run(clock, redis, server, relay, js):
    proxy = await relay(server)
    await js(f"void (client = new Client({proxy.http!r}))")
    opened = await js("client.ask({ type: 'open_race', closes_in_s: 600, countdown_s: 0 })")
    await js(f"client.ask({{ type: 'enter', id: {opened['id']!r} }})")
    await js("client.until(() => client.board).then(() => client.ask({ type: 'resign' }))")
    await js("client.until(() => client.results)")
    await js("void (wait = client.until(() => false).catch((fault) => fault.code))")
    clock.jump(61_000)
    await eventually(lambda: not redis.command("KEYS", "*:room:*"))
    proxy.cut()
    assert await js("wait") == "no_such_room"
    page = await js(f"client.ask({{ type: 'open_standings', id: {opened['id']!r} }})")
    assert (page["you"]["run"], await js("client.room")) == ("over", None)
