"""Nothing that is made for outsiders holds a way into a room that is not listed."""

import re

from harness.races import start
from tests.server.open_races.steps import open_race, retired, run
from tests.server.steps import CLUB, bank_one, club_race, define_club, found_club, join_club


def names(text, code):
    """A code works in any case, and with any spaces and dashes."""
    return re.search(r"\W*".join(code.replace("-", "")), text, re.IGNORECASE) is not None


async def all_about(node, stranger, race_id, player):
    """Give all that a stranger with the link of a replay can get."""
    paths = "/api/races/{0}", "/api/races/{0}.csv", "/replay/{0}", "/replay/{0}?run={1}", "/ghost/{0}/{1}"
    pages = [await node.get(path.format(race_id, player)) for path in paths]
    assert {page.status for page in pages} == {200}
    await stranger.do("recap", id=race_id)
    await stranger.do("replay", id=race_id, player=player)
    await stranger.do("practice", id=race_id)
    return "".join([*(f"{page.headers}{page.body.decode()}" for page in pages), *stranger.texts])


async def test_a_replay_does_not_lead_to_its_room(redis, server, lobby, connect):
    [ada] = await lobby("Ada")
    await start(ada)
    race = await bank_one(redis, ada)
    await ada.do("resign")
    await ada.expect("results")
    text = await all_about(server, await connect(server, "Eve"), race["id"], ada.player)
    assert not names(text, ada.room["code"])


async def test_a_clubs_replays_open_races_and_files_name_it_only_if_it_is_listed(redis, server, connect):
    ada, bo = await found_club(connect, server, "Ada"), await join_club(connect, server, "Bo")
    race_id, open_id = await club_race(redis, ada, bo), await open_race(ada, club=CLUB)
    run_id = (await run(redis, bo, open_id, 1))["id"]
    await ada.do("close_race", id=open_id)
    await retired(redis, open_id)
    eve = await connect(server, "Eve")

    async def made_for_outsiders():
        paths = f"/api/open/{open_id}", f"/api/clubs/{CLUB}.csv", f"/api/clubs/{CLUB}/races.csv"
        pages = [await server.get(path) for path in paths]
        answers = await eve.do("open_standings", id=open_id), await ada.do("export_club")
        return [*(f"{page.headers}{page.body.decode()}" for page in pages), *map(str, answers)]

    assert not names(await all_about(server, eve, race_id, ada.player), CLUB)
    assert not names(await all_about(server, eve, run_id, bo.player), CLUB)
    assert not names((await server.get(f"/open/{open_id}")).body.decode(), CLUB)
    assert [names(text, CLUB) for text in await made_for_outsiders()] == [False] * 5
    assert (await bo.do("open_standings", id=open_id))["club"] == CLUB
    await define_club(redis, public=True)
    assert [names(text, CLUB) for text in await made_for_outsiders()] == [True] * 5
