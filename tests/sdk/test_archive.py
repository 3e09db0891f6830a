"""Finished races, ghosts, pacers and clubs."""

from contextlib import aclosing

import pytest

from demonrace.protocol import Limits, Notice
from demonrace.protocol.requests import REQUESTS
from demonrace.sdk import Refused, connection, run_bot
from demonrace.server.admin import administer
from tests.sdk.steps import after, define_club, racing, through, until, win_by_a_card, winnable, won


async def test_every_request_has_a_method(server, player, monkeypatch):
    sent, encode = set(), connection.encode
    monkeypatch.setattr(connection, "encode", lambda request: sent.add(type(request)) or encode(request))
    ada, bob, cy = [await player(server, name) for name in ("Ada", "Bob", "Cy")]
    race, bobs, _ = await racing(ada, bob, cy, open_boards=True)
    await race.play(winnable()[1][0])
    await race.bank()
    await race.resign()
    async with aclosing(race.follow(bob.player)) as boards:
        await anext(boards)
    await race.kick(cy.player)
    await race.people()
    await race.readmit(cy.player)
    await race.mute(bob.player)
    await race.end()
    results = await race.results()
    await race.configure(grace_s=5)
    await race.draw_teams(2)
    await race.assign(bob.player, handicap_s=5)
    await race.ready()
    await race.chat("Again?")
    await race.delete_chat((await race.chat_history())[0])
    await race.chat_history()
    await race.rename("Grace")
    await race.promote(bob.player)
    await race.sync()
    await bobs.leave()
    await ada.recap(results.id)
    await ada.review(results.id)
    await (await ada.practise(results.id)).hint()
    await ada.replay(results.id, ada.player)
    await bob.preview(race.code)
    await bob.vacate(race.code)
    await ada.history()
    await ada.figures()
    await define_club(server)
    await (await ada.join((await ada.directory())[0].code)).leaderboard()
    club = await ada.found_club("chess-club", countdown_s=0, winnable=False)
    last = await win_by_a_card(club, await bob.join(club.code))
    await anext(club.past_races())
    await ada.club(club.code)
    await club.organiser.edit(title="Chess")
    await club.organiser.appoint(bob.player)
    await club.organiser.members()
    await club.organiser.strike(last.id)
    await club.organiser.merge(bob.player, into=ada.player)
    await club.organiser.new_season()
    await club.organiser.export()
    opened = await ada.open_race(3600)
    await ada.enter(opened.id)
    await ada.close_race(opened.id)
    await ada.open_standings(opened.id)
    await ada.open_races()
    await ada.daily()
    await ada.quick_race()
    assert await ada.ping() > 0
    old = ada.token
    assert await ada.replace_token() == ada.token != old
    assert (await ada.my_data()).player == ada.player
    await ada.erase()
    assert sent == set(REQUESTS)


async def test_a_finished_race_is_read_by_its_id_or_a_link(server, player):
    ada = await player(server, "Ada")
    results, (seed, moves) = await won(ada), winnable()
    for name in (results.id, ada.replay_link(results.id), f" {ada.ghost_link(results.id)}/?from=chat\n"):
        record, replay = await ada.record(name), await ada.replay(name, ada.player)
        assert (record.seed, [move for _, move in record.standings[0].log]) == (seed, moves)
        assert (replay.piles, [step.move for step in replay.steps]) == (after([]).view(), moves)
        assert (await ada.recap(name)).runs[0].banked[-1][1] == 52


@pytest.mark.parametrize("name", ["nothing", "", "../../healthz", "é ?"])
async def test_a_missing_record_is_refused(server, player, name):
    ada = await player(server, "Ada")
    for fetch in (ada.record, ada.recap):
        with pytest.raises(Refused) as refused:
            await fetch(name)
        assert refused.value.code == "no_such_record"


async def test_a_ghosts_link_is_made_and_accepted(server, player):
    ada, bob = await player(server, "Ada"), await player(server, "Bob")
    first = await won(ada)
    race = await bob.create(ghost=ada.ghost_link(first.id), pacers=["slow"], countdown_s=0)
    assert race.room.ghost.time_ms == first.standings[0].time_ms
    await race.start()
    await until(race, lambda: race.board)
    assert [seat.kind for seat in race.room.players] == ["human", "ghost", "ghost"]
    assert race.board.piles == after([]).view()
    await race.resign()
    assert {run.name for run in (await race.results()).ghosts} == {"Ada", "Slow pacer"}
    assert [seat.name for seat in race.room.players] == ["Bob"]
    with pytest.raises(Refused, match="/ghost/ID/PLAYER"):
        await race.configure(ghost=race.link)


async def test_the_last_results_are_there_on_joining(server, player):
    (race,) = await racing(await player(server, "Ada"))
    assert race.last_results is None
    await race.resign()
    results = await race.results()
    assert (await (await player(server, "Bob")).join(race.code)).last_results == results


@pytest.mark.parametrize("pause_s", [0, 600])
async def test_a_bot_races_on_in_a_club(server, player, pause_s):
    await define_club(server, pause_s=pause_s)
    race = await (await player(server, "Imp", kind="bot")).join("friday-club")
    assert [results.race for results in await run_bot(race, pace=0, races=2)] == [1, 2]


async def test_a_notice_comes_outside_a_room(server, player):
    events = (await player(server, "Ada")).events()
    async with administer(server.config) as operator:
        await operator.notice("Back at nine")
    assert (await through(events, Notice))[-1].text == "Back at nine"


async def test_a_refusal_names_its_limit(nodes, player):
    (race,) = await racing(await player(await nodes.start(limits=Limits(moves_per_race=1)), "Ada"))
    await race.play(winnable()[1][0])
    with pytest.raises(Refused) as refused:
        await race.play(winnable()[1][1])
    assert refused.value.limit == "moves_per_race"
