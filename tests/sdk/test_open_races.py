"""Opening, entering and reading open races and the daily deal."""

import pytest

from demonrace.sdk import Refused
from tests.server.open_races.steps import secrets_of

pytestmark = pytest.mark.slow


async def test_a_run_outlasts_a_cut_and_its_record_opens_at_closing(redis, server, player, relay):
    proxy = await relay(server)
    ada, bob = await player(server, "Ada"), await player(proxy, "Bob")
    opened = await ada.open_race(3600, title="By Sunday", countdown_s=0)
    _, line = secrets_of(redis, opened.id)
    race = await bob.enter(ada.open_race_link(opened.id))
    async for board in race.boards():
        if board.seq == 5:
            proxy.cut()
        await race.play(line[board.seq])
    results = await race.results()
    assert (results.seed, race.room.open_race.title) == ("", "By Sunday")
    assert [board async for board in race.boards()] == []
    assert (await bob.open_standings(opened.id)).you.standing.status == "won"
    assert [each.id for each in await bob.open_races()] == [opened.id]
    for refused in bob.enter(opened.id), bob.record(results.id):
        with pytest.raises(Refused) as refusal:
            await refused
        assert refusal.value.code == "not_allowed"
    assert (await ada.close_race(opened.id)).seed == (await bob.record(results.id)).seed


async def test_a_wrong_id_leaves_a_daily_run_alone(server, player):
    ada = await player(server, "Ada")
    today = (await ada.daily("demons-and-thieves")).today
    race = await ada.enter(today.id)
    for refused in ada.open_standings("0" * 16), ada.enter("0" * 16), ada.open_races("nobodys"):
        with pytest.raises(Refused, match="No"):
            await refused
    await race.sync()
    assert (ada.has_daily, race.room.open_race.day) == (True, today.day)
    assert (await ada.daily(today.game)).streak == 1
