"""Results hold ids, and show each player's current name."""

import json
import zlib

from demonrace.server.players.namesakes import told_apart
from harness.races import gather, record_of
from tests.server.steps import CLUB, club_race, delivered, found_club, join_club


def labels(**names):
    return [shown.label for shown in told_apart(names).values()]


def names(rows):
    return [row["name"] for row in rows]


def test_only_names_that_look_alike_get_a_tag():
    assert labels(aaaa1="Nora", bbbb1="n\u043era", cccc1="Ada") == ["Nora #aaaa", "n\u043era #bbbb", "Ada"]


def test_neither_a_copied_tag_nor_a_like_id_passes_for_another_player():
    assert labels(aaaa1111x="Sam", aaaa2222x="Sam") == ["Sam #aaaa1111", "Sam #aaaa2222"]
    assert labels(aaaa1111="Sam", bbbb1111="Sam", cccc1111="Sam #aaaa") == [
        "Sam #aaaa1111",
        "Sam #bbbb",
        "Sam #aaaa #cccc",
    ]


async def shown_everywhere(server, reader, race_id):
    """Give each list of the two racers' names."""
    record = await record_of(server, {"id": race_id})
    return [
        names(record["standings"]),
        names((await reader.do("recap", id=race_id))["runs"]),
        names((await reader.do("club", name=CLUB))["season"]["table"]),
        names((await reader.do("past_races", club=CLUB))["races"][0]["standings"]),
    ]


async def test_a_new_name_reaches_every_table_page_export_and_record(redis, server, connect):
    ada, bo = await found_club(connect, server, "Samwise"), await join_club(connect, server, "Samwise")
    race_id = await club_race(redis, ada, bo)
    tagged = [f"Samwise #{client.player[:4]}" for client in (ada, bo)]
    assert await shown_everywhere(server, bo, race_id) == [tagged] * 4

    await ada.do("rename", name="Adaline")
    elsewhere = await connect(server, "Bobby", token=bo.token)
    await elsewhere.do("create")
    assert await shown_everywhere(server, bo, race_id) == [["Adaline", "Bobby"]] * 4
    assert sorted(names((await ada.do("members"))["members"])) == ["Adaline", "Bobby"]
    paths = f"/api/races/{race_id}.csv", f"/api/clubs/{CLUB}.csv", f"/api/clubs/{CLUB}/races.csv"
    texts = [
        (await server.get(path)).body.decode() for path in (*paths, f"/replay/{race_id}", f"/club/{CLUB}")
    ]
    for text in [*texts, (await ada.do("export_club"))["csv"]]:
        assert ("Adaline" in text, "Bobby" in text, "Samwise" in text) == (True, True, False)


async def test_a_name_is_stored_once_and_only_for_those_who_race(redis, server, connect):
    ada, bo = await gather(connect, [server], "Adaline", "Bobby")
    assert not redis.command("KEYS", "*:names")
    await club_race(redis, ada, bo)
    await delivered(redis)
    keys = redis.command("KEYS", "*:names")
    assert sorted(name for key in keys for name in redis.command("HVALS", key)) == [b"Adaline", b"Bobby"]
    assert {redis.command("TTL", key) for key in keys} == {-1}
    [record], [lines] = redis.command("KEYS", "*:record:*"), redis.command("KEYS", "*:past-races:*")
    stored = json.loads(zlib.decompress(redis.command("GET", record).partition(b"\n")[2]))
    assert names(stored["standings"]) == ["", ""]
    assert b"Adaline" not in redis.command("ZRANGE", lines, 0, -1)[0]
