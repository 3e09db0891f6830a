"""A refusal's reason and values reach a program, over the socket and over HTTP."""

import asyncio
import json
from urllib.error import HTTPError

import pytest

from demonrace.outbound import open_url
from demonrace.sdk import Refused


async def refusal(call):
    with pytest.raises(Refused) as caught:
        await call
    return caught.value.code, caught.value.reason, caught.value.values


async def test_a_refusal_has_its_reason_and_values(server, player):
    ada, bob = await player(server, "Ada"), await player(server, "Bob")
    race = await ada.create(max_players=1, seed="picnic", countdown_s=0)
    assert await refusal(bob.join(race.code)) == ("room_full", "players_full", {"most": 1})
    too_long = await refusal(race.configure(countdown_s=61))
    assert too_long == ("bad_settings", "bad_setting", {"field": "settings.countdown_s"})
    await race.start()
    await anext(race.boards())
    early = "illegal_move", "bank_too_early", {"card": "5D", "needed": "AD"}
    assert await refusal(race.play("t1-f")) == early
    await race.resign()
    results = await race.results()
    assert await refusal((await ada.practise(results.id)).move("t1-f")) == early
    assert await refusal(ada.practise(results.id, seq=9)) == ("bad_message", "past_end_of_run", {"moves": 0})


async def test_a_record_that_is_sealed_or_unknown_says_so(server, player):
    ada = await player(server, "Ada")
    run = await ada.enter((await ada.open_race(3600, countdown_s=0)).id)
    await anext(run.boards())
    await run.resign()
    assert await refusal(ada.record((await run.results()).id)) == ("not_allowed", "sealed", {})
    assert await refusal(ada.record("0" * 32)) == ("no_such_record", "no_such_record", {})


@pytest.mark.parametrize("accept", ["application/json", "text/html,*/*"])
async def test_only_a_caller_that_accepts_json_gets_the_error_as_json(server, accept):
    with pytest.raises(HTTPError) as caught:
        await asyncio.to_thread(open_url, f"{server.http}/api/clubs/no-club", 5, {"Accept": accept})
    with caught.value as response:
        status, body = response.code, response.read().decode()
    assert status == 404
    if accept == "application/json":
        assert json.loads(body)["reason"] == "no_such_club"
    else:
        assert body.startswith("No club has that name.")
