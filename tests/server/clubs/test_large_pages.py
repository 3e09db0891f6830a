"""A page of past races is bounded, however large its open races were."""

from msgspec.structs import replace

from harness.seasons import drawn_lines, enter


async def club_with_open_races(server, connect):
    ada = await connect(server, "Ada")
    await ada.do("create", club={"name": "large"})
    lines = [replace(line, combined=True) for line in drawn_lines(5, 400, 400)]
    last = lines[-1].standings
    last[-1] = replace(last[-1], player=ada.player)
    await enter(server.services.clubs.store, "large", lines)
    return ada


async def test_a_page_ends_early_and_the_next_goes_on_from_it(server, connect):
    ada, pages, before = await club_with_open_races(server, connect), [], None
    for more in True, True, False:
        page = await ada.do("past_races", before=before)
        assert page["more"] == more
        pages.append([(race["number"], len(race["standings"])) for race in page["races"]])
        before = page["races"][-1]["number"]
    assert pages == [[(5, 400), (4, 400)], [(3, 400), (2, 400)], [(1, 400)]]


async def test_a_brief_page_has_the_first_rows_and_the_readers_own(server, connect):
    ada = await club_with_open_races(server, connect)
    whole, races = (await ada.do("past_races"))["races"][0], (await ada.do("past_races", brief=True))["races"]
    assert [(race["racers"], len(race["standings"])) for race in races] == [(400, 11), *[(400, 10)] * 4]
    assert races[0]["standings"] == [*whole["standings"][:10], whole["standings"][-1]]
