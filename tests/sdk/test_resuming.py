"""Connections that drop, nodes that die and a Redis that stalls or forgets."""

import asyncio

import pytest

from demonrace.protocol import Chat, Results, Sync
from demonrace.sdk import Disconnected, Offline, Online, Refused, ResultsMissed, connection
from harness.redis_process import RedisProcess
from tests.sdk.steps import after, racing, through, until, winnable

CUTS = ["cut_before_request", "cut_before_answer"]


@pytest.fixture
async def proxy(server, relay):
    return await relay(server)


async def go_offline(proxy, race):
    events = race.events()
    proxy.refusing = True
    proxy.cut()
    await through(events, Offline)
    return events


@pytest.mark.parametrize("cut", CUTS)
@pytest.mark.slow
async def test_a_whole_race_with_every_move_cut_off_plays_each_once(proxy, player, cut):
    (race,) = await racing(await player(proxy, "Ada"))
    moves = winnable()[1]
    for seq, move in enumerate(moves, 1):
        cut_done = getattr(proxy, cut)()
        board, truth = await race.play(move), after(moves[:seq])
        assert cut_done.done()
        assert (board.seq, board.score, board.redeals) == (seq, truth.score, truth.redeals)
    assert board.status == "won"
    assert (await race.results()).standings[0].moves == len(moves)


@pytest.mark.parametrize("cut", CUTS)
async def test_other_requests_that_are_cut_off_take_effect_once(proxy, player, cut):
    race = await (await player(proxy, "Ada")).create(countdown_s=0)

    async def cut_off(request, **fields):
        cut_done = getattr(proxy, cut)()
        await request(**fields)
        assert cut_done.done()

    await cut_off(race.configure, grace_s=7)
    await cut_off(race.ready)
    assert (race.room.settings.grace_s, race.me.ready) == (7, True)
    for number, stop in enumerate([race.resign, race.end], 1):
        await cut_off(race.start)
        await until(race, lambda: race.board)
        await cut_off(stop)
        assert (await race.results()).race == number
    await cut_off(race.leave)
    with pytest.raises(Refused, match="left"):
        await race.sync()


async def test_a_join_that_is_cut_off_is_repeated(server, proxy, player):
    host, bob = await (await player(server, "Ada")).create(), await player(proxy, "Bob")
    cut_done = proxy.cut_before_answer()
    assert len((await bob.join(host.code)).room.players) == 2
    assert cut_done.done()


async def test_chat_and_create_that_are_cut_off_are_not_repeated(server, proxy, player):
    ada = await player(proxy, "Ada")
    proxy.cut_before_answer()
    with pytest.raises(Disconnected):
        await ada.create()
    race = await ada.create()
    events = (await (await player(server, "Bob")).join(race.code)).events()
    proxy.cut_before_answer()
    with pytest.raises(Disconnected):
        await race.chat("one")
    await race.chat("two")
    assert [(await through(events, Chat))[-1].text for _ in range(2)] == ["one", "two"]


async def test_results_come_once_however_often_we_resume(server, proxy, player):
    host, race = await racing(await player(server, "Ada"), await player(proxy, "Bob"))
    events = await go_offline(proxy, race)
    await host.resign()
    await host.end()
    results = await host.results()
    proxy.refusing = False
    seen = await through(events, Online)
    proxy.cut()
    seen += await through(events, Online)
    assert [event for event in seen if isinstance(event, Results)] == [results]
    assert [p.status for p in race.room.players] == ["resigned", "timed_out"]


async def test_results_that_can_no_longer_come_raise(server, proxy, player):
    host, race = await racing(await player(server, "Ada"), await player(proxy, "Bob"))
    results = asyncio.create_task(race.results())
    await go_offline(proxy, race)
    await host.end()
    await host.start()
    proxy.refusing = False
    with pytest.raises(ResultsMissed):
        await results


async def test_a_connection_that_goes_silent_is_replaced(proxy, player, monkeypatch):
    monkeypatch.setattr(connection, "_KEEPALIVE_S", 0.3)
    (race,) = await racing(await player(proxy, "Ada"))
    proxy.hold()
    assert (await race.play(winnable()[1][0])).seq == 1
    assert proxy.links > 1


async def test_a_cancelled_move_does_not_cost_the_next_one(proxy, player):
    (race,) = await racing(await player(proxy, "Ada"))
    first, second = winnable()[1][:2]
    playing = asyncio.create_task(race.play(first))
    await asyncio.sleep(0)
    playing.cancel()
    assert (await race.play(second)).piles == after([first, second]).view()


async def test_a_race_goes_on_after_its_node_is_killed(nodes, player):
    node = await nodes.spawn()
    (race,) = await racing(await player(node, "Ada"))
    first, second = winnable()[1][:2]
    await race.play(first)
    node.kill()
    board, _ = await asyncio.gather(race.play(second), node.start())
    assert board.piles == after([first, second]).view()


async def test_a_replaced_client_does_not_fight_back(server, proxy, player):
    old = await player(proxy, "Ada")
    race = await old.create()
    await (await player(server, "Ada", token=old.token)).join(race.code)
    with pytest.raises(Disconnected) as caught:
        await race.results()
    assert caught.value.code == 4001
    with pytest.raises(Disconnected):
        await old.join(race.code)
    assert proxy.links == 1


async def test_a_player_kicked_while_offline_learns_it(server, proxy, player):
    host, bob = await (await player(server, "Ada")).create(), await player(proxy, "Bob")
    events = await go_offline(proxy, await bob.join(host.code))
    await host.kick(bob.player)
    proxy.refusing = False
    with pytest.raises(Refused) as caught:
        await through(events, Online)
    assert caught.value.code == "banned"


async def test_a_room_that_is_gone_ends_the_race_but_not_the_client(proxy, player, redis):
    ada = await player(proxy, "Ada")
    (race,) = await racing(ada)
    await go_offline(proxy, race)
    redis.command("FLUSHALL")
    proxy.refusing = False
    with pytest.raises(Refused) as caught:
        await race.play(winnable()[1][0])
    assert caught.value.code == "no_such_room"
    assert (await ada.create()).code != race.code


async def test_a_move_answered_unavailable_is_played_once(private_redis, nodes, player, monkeypatch):
    (race,) = await racing(await player(await nodes.start(redis=private_redis.url), "Ada"))
    move, encode, settled = winnable()[1][0], connection.encode, []

    def wake_redis_for_a_sync(request):
        if isinstance(request, Sync):
            settled.append(True)
            private_redis.resume()
        return encode(request)

    monkeypatch.setattr(connection, "encode", wake_redis_for_a_sync)
    private_redis.pause()
    board = await race.play(move)
    assert settled
    assert (board.seq, board.piles) == (1, after([move]).view())


async def test_the_true_board_is_taken_when_redis_comes_back_with_less(nodes, player, tmp_path):
    with RedisProcess(tmp_path / "forgetful") as redis:
        (race,) = await racing(await player(await nodes.start(redis=redis.url), "Ada"))
        moves, seqs = winnable()[1], []
        async for board in race.boards():
            seqs.append(board.seq)
            if seqs == [0, 1]:
                redis.command("SAVE")
            if seqs == [0, 1, 2, 3]:
                redis.kill()
                redis.start()
            await race.play(moves[board.seq])
        assert seqs == [0, 1, 2, 3, *range(1, len(moves))]
        assert (await race.results()).standings[0].status == "won"
