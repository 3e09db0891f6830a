"""A ban hides all that a player did, and an erasure deletes all that says who they were."""

import asyncio
import logging

import msgspec
import pytest

from demonrace.protocol import Record
from demonrace.server.admin import administer
from demonrace.server.errors import AdminError
from demonrace.server.players.cleanups import Job
from demonrace.server.rooms.rules import masking
from demonrace.verify.checker import check
from harness.races import gather
from harness.waiting import eventually
from tests.server.players.traces import NAME, WORDS, Evening, all_that_is_stored, traces
from tests.server.steps import CLUB, found_club, join_club, left_behind


@pytest.fixture
async def evening(redis, server, connect):
    evening = Evening(redis, server, connect)
    await evening.play()
    return evening


async def finished(redis):
    await eventually(lambda: not redis.command("KEYS", "*:cleanups"))


async def season(client):
    table = (await client.do("club", name=CLUB))["season"]["table"]
    return [(row["name"], row["place"], row["points"], row["rating"]) for row in table]


async def test_two_commands_undo_a_joker_and_an_unban_puts_him_back(evening, server, caplog):
    caplog.set_level(logging.INFO, "demonrace")
    await evening.found_clubs(5)
    async with administer(server.config) as admin:
        await admin.clubs.allow(f"{WORDS}-0")
        before, table = traces(await evening.all_that_is_served()), await season(evening.bo)
        [joker] = await admin.people.who(NAME.lower())
        await admin.people.ban(joker.player)
        await eventually(lambda: _no_listing(evening.bo))
        assert traces(await evening.all_that_is_served()) == []
        assert [(each.player, each.name) for each in await admin.people.bans()] == [(joker.player, NAME)]
        with pytest.raises(AdminError, match="banned already"):
            await admin.people.ban(joker.player)

        await admin.people.unban(joker.player)
        assert await season(evening.bo) == table
        assert len(traces(await evening.all_that_is_served())) > len(before) * 0.7
        with pytest.raises(AdminError, match="not banned"):
            await admin.people.unban(joker.player)
    back = await join_club(evening.connect, server, NAME, token=evening.player.token)
    assert (await back.do("chat_history"))["lines"][0]["text"] == f"{WORDS} in the club"
    assert (await back.do("join", code=f"{WORDS}-1"))["host"] == joker.player
    assert f"Admin: ban {joker.player}" in caplog.messages
    assert f"The club {WORDS}-1 was founded by {joker.player}" in caplog.messages


async def _no_listing(client):
    return [room["code"] for room in (await client.do("directory"))["rooms"]] == [CLUB]


async def test_an_erased_player_is_in_no_key_and_their_results_stand(evening, redis, server, connect):
    await evening.found_clubs(2)
    player, table = evening.player, await season(evening.bo)
    await player.do("replace_token")
    data = await player.do("my_data")
    assert (data["name"], len(data["bests"]), data["streaks"]) == (NAME, 1, {"demon-fan": 1})
    assert sorted(line["text"] for room in data["rooms"] for line in room["chat"]) == [
        f"{WORDS} among friends",
        f"{WORDS} in the club",
    ]
    assert [(club["if_erased"], len(club["seasons"])) for club in data["clubs"]] == [
        (None, 1),
        *[("deleted", 0)] * 2,
    ]
    assert len(data["open_races"]) == 2
    assert len(traces(all_that_is_stored(redis))) > 10

    await player.do("erase")
    assert await player.closed() == 4003
    assert traces(all_that_is_stored(redis)) == []
    assert traces(await evening.all_that_is_served()) == []
    assert await season(evening.bo) == [("Someone", *table[0][1:]), *table[1:]]
    for id in evening.records[:4]:
        check(msgspec.json.decode((await server.get(f"/api/races/{id}")).body, type=Record))
    assert redis.command("KEYS", f"*{player.player}*") == [
        key for key in redis.command("KEYS", f"*{player.player}*") if b":review" in key
    ]
    again = await (await connect(server)).ask("hello", name=NAME, token=player.token)
    assert (again["code"], again["reason"]) == ("token_revoked", "player_erased")
    async with administer(server.config) as admin:
        with pytest.raises(AdminError, match="erased already"):
            await admin.people.erase(player.player)


@pytest.mark.slow
@pytest.mark.parametrize("job", [Job.BAN, Job.ERASE])
async def test_another_node_finishes_what_one_that_died_halfway_began(
    evening, redis, nodes, job, monkeypatch
):
    await evening.found_clubs(2)
    await evening.node.stop()
    dying, done, change = await nodes.start(), [], getattr(masking, job)

    def die_at_the_second_room(*arguments):
        if done:
            work.cancel()
            raise asyncio.CancelledError
        done.append(change(*arguments))

    with monkeypatch.context() as patch:
        patch.setattr(masking, job, die_at_the_second_room)
        await dying.services.cleanups.begin(job, evening.player.player)
        work = asyncio.create_task(dying.services.cleanups.carry_out(job, evening.player.player))
        await asyncio.wait([work])
        await dying.stop()
    assert work.cancelled()
    assert sum(":room:" in text for text in traces(all_that_is_stored(redis))) > 1
    evening.node = await nodes.spawn()
    await finished(redis)
    assert traces(await evening.all_that_is_served()) == []
    assert job == Job.BAN or traces(all_that_is_stored(redis)) == []


@pytest.mark.slow
async def test_an_erasure_is_finished_after_kill_9(evening, redis, nodes, connect):
    await evening.node.stop()
    node = await nodes.spawn()
    await (await connect(node, NAME, token=evening.player.token)).send("erase")
    await eventually(lambda: redis.command("KEYS", "*:cleanups"))
    node.kill()
    await nodes.start()
    await finished(redis)
    assert traces(all_that_is_stored(redis)) == []


async def test_erasing_costs_the_same_however_much_others_have_stored(redis, server, connect):
    async def commands_to_erase():
        [ada] = await gather(connect, [server], "Ada")
        await ada.do("chat", text="Hello")
        counted, call = [], server.services.store.router.call

        def counting(*arguments, **options):
            counted.append(asyncio.current_task())
            return call(*arguments, **options)

        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(server.services.store.router, "call", counting)
            await server.services.cleanups.carry_out(Job.ERASE, ada.player)
        return counted.count(asyncio.current_task())

    few = await commands_to_erase()
    for number in range(8):
        await (await connect(server, "Bo")).do("create", club={"name": f"club-{number}"})
        await gather(connect, [server], "Cy", "Di")
    assert await commands_to_erase() == few > 0


async def test_a_club_with_members_outlives_its_last_organiser(server, connect):
    ada = await found_club(connect, server, "Ada", password="Open")
    bo = await connect(server, "Bo")
    await bo.do("join", code=CLUB, password="Open")
    await bo.do("leave")
    assert [club["if_erased"] for club in (await ada.do("my_data"))["clubs"]] == ["unorganised"]
    await ada.do("erase")
    club = (await bo.do("join", code=CLUB))["club"]
    assert (club["organisers"], club["auto_start"]) == ([], True)


async def test_the_members_of_a_banned_founders_club_keep_it_and_a_new_organiser_shows_it_again(
    server, connect
):
    ada, bo = await found_club(connect, server, "Ada"), await join_club(connect, server, "Bo")
    cy = await connect(server, "Cy")
    async with administer(server.config) as admin:
        await admin.people.ban(ada.player)
        await bo.do("join", code=CLUB)
        assert await cy.refusal("join", code=CLUB) == "no_such_room"
        await admin.clubs.appoint(CLUB, [bo.player], True)
    await cy.do("join", code=CLUB)


async def test_the_host_deletes_one_line_on_every_screen(redis, nodes, connect):
    one, two = await nodes.start(), await nodes.start()
    ada, bo, cy = await gather(connect, [one, two], "Ada", "Bo", "Cy")
    kept = await ada.do("chat", text="Hello")
    line = {"player": bo.player, "at": (await bo.do("chat", text="Rude"))["at"]}
    assert await bo.refusal("delete_chat", **line) == "not_host"
    await ada.do("delete_chat", **line)
    for client in (bo, cy):
        assert (await client.expect("chat_deleted"))["at"] == line["at"]
    assert [each["at"] for each in (await cy.do("chat_history"))["lines"]] == [kept["at"]]
    for wrong in line, {"player": "", "at": kept["at"]}:
        assert (await ada.ask("delete_chat", **wrong))["reason"] == "no_such_line"


async def test_the_index_of_mentions_goes_with_what_it_lists(redis, server, connect):
    ada, bo = await found_club(connect, server, "Ada"), await join_club(connect, server, "Bo")
    for number in range(110):
        await (ada, bo)[number % 2].do("chat", text="Hello")
    [index] = redis.command("KEYS", "*:mentions")
    assert redis.command("ZCARD", index) <= 2 + 2 + 100
    await server.services.core.rooms.remove("FRIDAYCLUB", await server.services.core.rooms.load("FRIDAYCLUB"))
    assert left_behind(redis) == []


async def test_a_founded_club_is_listed_only_as_the_operator_allowed_it(server, connect):
    ada = await connect(server, "Ada")
    await ada.do("create", club={"name": CLUB, "public": True})

    async def listing():
        club = await ada.do("club", name=CLUB)
        return club["public"], club["asks_listing"]

    async with administer(server.config) as admin:
        await ada.do("edit_club", public=True)
        assert await listing() == (False, True)
        await admin.clubs.allow(CLUB)
        await ada.do("edit_club", title="Friday Club", auto_start=True, public=True)
        assert await listing() == (True, False)
        await ada.do("edit_club", title="Something rude")
        assert await listing() == (False, True)
        await ada.do("edit_club", public=False)
        with pytest.raises(AdminError, match="has not asked"):
            await admin.clubs.allow(CLUB)
        assert await listing() == (False, False)
