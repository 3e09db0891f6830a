"""A club's tables, past races and exports, through a real store."""

import asyncio
import contextlib
import csv
import io
import json

import pytest
from msgspec.structs import replace

from demonrace.server import worker
from demonrace.server.clubs import roster, season_tables
from demonrace.server.clubs import season_store as stored
from demonrace.server.clubs.pages import ClubPages
from demonrace.server.clubs.race_lists import RaceLists
from demonrace.server.clubs.rules import leaderboards
from demonrace.server.clubs.rules.seasons import Seasons, Tables, add_races
from demonrace.server.config import Config
from demonrace.server.net.limits.rate_limit import RateLimit
from demonrace.server.redis import atomic_batch
from demonrace.server.redis.keys import PARTITIONS, partition_of
from demonrace.server.rooms.rules.codes import room_key
from demonrace.server.rooms.rules.friends import FriendsPolicy
from demonrace.server.rooms.store import past_races
from demonrace.server.wiring import Services
from harness.races import gather, resume, start
from harness.seasons import drawn_lines, enter, line
from tests.server.steps import CLUB, bank_one, club_race, define_club, delivered, found_club, join_club

KEY = room_key(CLUB)


@pytest.fixture
async def stores(redis):
    """`await stores()` gives the view of Redis that a further node would have."""
    async with contextlib.AsyncExitStack() as stack:

        async def opened(**options):
            services = Services(Config(redis=redis.url, **options))
            await stack.enter_async_context(contextlib.aclosing(services))
            await services.open()
            return services.clubs.store

        yield opened


def figures(club):
    return [(r["place"], r["name"], r["races"], r["wins"], r["points"]) for r in club["season"]["table"]]


def read_csv(text):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))


async def count_all(store, key=KEY):
    while await season_tables.step(store, key):
        pass


async def shown_rows(store):
    _, progress = await store.seasons.load(KEY)
    page = await store.seasons.page(KEY, progress.shown, 1, 0, stored.MAX_ROWS)
    return {(1, person): row for person, _, row in page.rows}


async def test_a_season_is_raced_corrected_and_ended(redis, server, connect):
    ada = await found_club(connect, server, "Ada")
    bo, bot = await join_club(connect, server, "=Bo"), await join_club(connect, server, "Bot", kind="bot")
    first = await club_race(redis, ada, bo, bot)
    await bo.do("leave")
    new_bo = await join_club(connect, server, "=Bo")
    await club_race(redis, new_bo, ada, bot, host=ada)
    club = await bo.do("club", name="Friday Club")
    old, new = (f"=Bo #{each.player[:4]}" for each in (bo, new_bo))
    assert sorted(figures(club)) == [(1, new, 1, 1, 1), (1, "Ada", 2, 1, 1), (3, old, 1, 0, 0)]
    await delivered(redis)
    redis.command("DEL", *redis.command("KEYS", "*:record:*"))

    merged = await ada.do("merge", player=bo.player, into=new_bo.player)
    assert sorted(figures(merged)) == [(1, "=Bo", 2, 1, 1), (1, "Ada", 2, 1, 1)]
    assert figures(await ada.do("strike", id=first)) == [(1, "=Bo", 1, 1, 1), (2, "Ada", 1, 0, 0)]
    races = (await bo.do("past_races", club=CLUB))["races"]
    assert [(r["number"], r["struck"], r["standings"][0]["points"]) for r in races] == [
        (2, False, 1),
        (1, True, None),
    ]
    assert (await ada.do("strike", id=first, struck=False))["season"] == merged["season"]
    assert await ada.refusal("strike", id="0" * 32) == "no_such_record"
    assert await ada.refusal("merge", player="0" * 20, into=ada.player) == "bad_message"

    club = await ada.do("new_season", title="Spring")
    assert ([each["title"] for each in club["seasons"]], figures(club)) == (["Season 1", "Spring"], [])
    assert json.loads((await server.get(f"/api/clubs/{CLUB}?season=1")).body)["season"] == merged["season"]
    table = read_csv((await server.get(f"/api/clubs/{CLUB}.csv?season=1")).body.decode())
    assert {(row["name"], row["player"]) for row in table} == {("'=Bo", new_bo.player), ("Ada", ada.player)}
    rows = read_csv((await ada.do("export_club"))["csv"])
    assert [(r["race"], r["name"], r["counted_as"]) for r in rows if r["player"] == bo.player] == [
        ("1", f"'{old}", new_bo.player)
    ]


async def test_coming_back_as_a_bot_does_not_take_a_loss_off_the_table(redis, server, connect):
    ada = await found_club(connect, server, "Ada")
    bo = await join_club(connect, server, "Bo")
    await start(ada, bo)
    bot = await join_club(connect, server, "Bo", token=bo.token, kind="bot")
    await bank_one(redis, ada)
    for client in (ada, bot):
        await client.do("resign")
    await ada.expect("results")
    assert sorted(figures(await ada.do("club", name=CLUB))) == [(1, "Ada", 1, 1, 1), (2, "Bo", 1, 0, 0)]


async def test_any_room_lists_its_races_to_those_in_it(server, connect):
    [ada] = await gather(connect, [server], "Ada", seed="picnic")
    await start(ada)
    await ada.do("end")
    results = await ada.expect("results")
    [race] = (await (await resume(connect, server, ada)).do("past_races"))["races"]
    assert (race["id"], race["counts"], race["season"]) == (results["id"], False, None)
    bo = await connect(server, "Bo")
    assert await bo.refusal("past_races") == "not_in_room"
    assert await bo.refusal("past_races", club=ada.room["code"]) == "no_such_room"
    assert (await server.get(f"/api/clubs/{ada.room['code']}/races")).status == 404


@pytest.mark.slow
async def test_pages_join_up(server, connect, stores):
    ada, store = await found_club(connect, server, "Ada"), await stores()
    await enter(store, CLUB, drawn_lines(150, 300, 8))
    await count_all(store)
    whole = json.loads((await server.get(f"/api/clubs/{CLUB}")).body)["season"]["table"]
    pages = [(await ada.do("club", name=CLUB, offset=offset))["season"] for offset in (0, 100, 200)]
    assert [row for page in pages for row in page["table"]] == whole
    assert [page["next_offset"] for page in pages] == [100, 200, None]
    merits = [(row["points"], row["wins"]) for row in whole]
    assert [row["place"] for row in whole] == [1 + sum(other > m for other in merits) for m in merits]

    page = json.loads((await server.get(f"/api/clubs/{CLUB}/races?before=21")).body)
    assert ([race["number"] for race in page["races"]], page["more"]) == (list(range(20, 0, -1)), False)
    assert (await server.get(f"/api/clubs/{CLUB}/races.csv")).headers["Link"] == '<?before=131>; rel="next"'
    assert (await server.get(f"/api/clubs/{CLUB}/races?before=x")).status == 400
    page = json.loads((await server.get(f"/api/clubs/{CLUB}/races?after=125")).body)
    assert ([race["number"] for race in page["races"]], page["more"]) == (list(range(126, 146)), True)
    assert page["races"][0]["link"] == f"/replay/{page['races'][0]['id']}"
    assert (await server.get(f"/api/clubs/{CLUB}/races.csv?after=0")).headers[
        "Link"
    ] == '<?after=20>; rel="next"'
    first = await ada.do("export_club")
    last = await ada.do("export_club", after=first["next"])
    assert last["next"] is None
    numbers = [int(row["race"]) for row in read_csv(first["csv"] + last["csv"])]
    assert numbers == [number for number in range(1, 151) for _ in range(8)]


@pytest.mark.slow
async def test_nodes_that_count_at_once_count_each_race_once_and_any_finishes_a_recount(redis, stores):
    await define_club(redis)
    lines, three = list(drawn_lines(1600, 30, 6)), [await stores() for _ in range(3)]
    await enter(three[0], CLUB, lines)
    await asyncio.gather(*map(count_all, three))
    before = add_races(Tables(), lines, Seasons()).rows
    assert await shown_rows(three[0]) == before
    await season_tables.strike(three[0], KEY, lines[0].id, True)
    await season_tables.step(three[0], KEY)
    assert await shown_rows(three[0]) == before
    await count_all(three[1])
    assert await shown_rows(three[2]) == add_races(Tables(), lines[1:], Seasons()).rows


async def test_races_beyond_the_budget_are_dropped_and_still_count_after_a_correction(redis, stores):
    await define_club(redis)
    store = await stores(club_mb=0.001)
    lines = [line(n, **{"old" if n < 4 else "a": 9, "b": 1}) for n in range(1, 21)]
    await enter(store, CLUB, lines)
    await count_all(store)
    kept = await store.past_races.latest(KEY, 20)
    assert 2 < len(kept) < 10
    assert await store.race_numbers.find(KEY, lines[0].id) is None
    await season_tables.strike(store, KEY, lines[-2].id, True)
    await count_all(store)
    lines[-2] = replace(lines[-2], struck=True)
    assert await shown_rows(store) == add_races(Tables(), lines, Seasons()).rows
    await season_tables.merge(store, KEY, "old", "a")
    await count_all(store)
    rows = await shown_rows(store)
    board = await ClubPages(store).leaderboard(KEY, "demon-fan")
    assert [(row.player, row.wins) for row in board.all_time.wins] == [("a", 19)]
    assert {person: (row.races, row.points) for (_, person), row in rows.items()} == {
        "a": (19, 19),
        "b": (19, 0),
    }


async def test_an_ordinary_room_keeps_its_last_hundred_races(stores):
    store = await stores()
    commands = [
        each
        for n in range(1, 103)
        for each in past_races.line_commands("ROOM", line(n, a=1), FriendsPolicy.races_kept)
    ]
    await atomic_batch.run(store.router, partition_of("ROOM"), *commands)
    assert [race.number for race in await store.past_races.latest("ROOM", 200)] == list(range(102, 2, -1))


async def test_a_table_and_a_roster_are_bounded(redis, stores, monkeypatch):
    monkeypatch.setattr(stored, "MAX_ROWS", 2)
    monkeypatch.setattr(roster, "MAX_MEMBERS", 2)
    await define_club(redis)
    store = await stores()
    await enter(store, CLUB, [line(1, a=3, b=2, c=1)])
    await count_all(store)
    assert set(await shown_rows(store)) == {(1, "a"), (1, "b")}
    _, progress = await store.seasons.load(KEY)
    assert set((await store.seasons.read(KEY, progress.shown, [(1, p) for p in "abc"])).skills) == {"a", "b"}
    assert (await store.roster.page(KEY, 0, 10))[1] == 2


async def test_a_flood_of_visitors_displaces_no_member_who_has_raced(redis, stores, monkeypatch):
    monkeypatch.setattr(roster, "MAX_MEMBERS", 6)
    await define_club(redis)
    store = await stores()
    await enter(store, CLUB, [line(1, a=3, b=2, c=1)])
    await count_all(store)
    for time in range(1, 21):
        commands = roster.enrol_commands(KEY, [f"visitor-{time}"], time)
        await atomic_batch.run(store.router, partition_of(KEY), *commands)
    assert await store.roster.members(KEY) == ["a", "b", "c", "visitor-18", "visitor-19", "visitor-20"]


@pytest.mark.slow
async def test_a_large_club_takes_no_more_from_redis_than_a_small_one(redis, stores, monkeypatch):
    """The small one has just enough for a full page and leaderboard. Work is commands and bytes read."""
    monkeypatch.setattr(worker, "SMALL", worker.INLINE)
    monkeypatch.setattr(leaderboards, "KEPT", 50)
    store, work = await stores(), {}
    for name, races, members in ("small", 60, 110), ("large", 5000, 500):
        await define_club(redis, name)
        *past, last = drawn_lines(races + 1, members, 8)
        await enter(store, name, past)
        await count_all(store, room_key(name))
        await enter(store, name, [last])
        with monkeypatch.context() as patch:
            replies, call = [], store.router.call

            def noted(partition, command, *, replies=replies, call=call, **options):
                replies.append((command, call(partition, command, **options)))
                return replies[-1][1]

            patch.setattr(store.router, "call", noted)
            await count_all(store, room_key(name))
            pages = ClubPages(store)
            club = await pages.find(name, None, RateLimit(1, 1))
            assert len((await pages.club(club, None, None, 0, 100)).season.table) == 100
            assert len((await RaceLists(store).page(club.key, club.room, None, None)).races) == 20
        # Each of the two pages reads names, and bans with them, once from each partition of its people.
        for_names = sum(str(command[1]).endswith(":names") for command, _ in replies)
        assert for_names <= 2 * len(PARTITIONS)
        work[name] = len(replies) - 2 * for_names, sum(len(repr(reply.result())) for _, reply in replies)
    assert work["large"][0] == work["small"][0]
    assert work["large"][1] < 1.1 * work["small"][1]


async def test_a_ban_hides_what_a_player_has_from_dropped_races_until_it_is_lifted(redis, stores):
    await define_club(redis)
    store = await stores(club_mb=0.001)
    await enter(store, CLUB, [line(n, **{"cheat" if n < 4 else "a": 52, "b": 1}) for n in range(1, 21)])
    await count_all(store)
    for banned, people in (True, {"a"}), (False, {"a", "cheat"}):
        await store.bans.set("cheat", banned)
        await count_all(store)
        assert {person for _, person in await shown_rows(store)} == {*people, "b"}
        assert {
            row.player for row in (await ClubPages(store).leaderboard(KEY, "demon-fan")).all_time.times
        } == people
