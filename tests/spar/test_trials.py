"""Correct clients pass every trial, and each flaw fails where it should."""

import asyncio

import pytest

from demonrace.sdk import Disconnected, connect, run_bot
from demonrace.spar.client_tracker import ClientTracker
from demonrace.spar.environment import open_environment
from demonrace.spar.trials import TRIALS, run_trials
from harness.nodes import Address
from tests.spar.plain_client import PlainClient

ALL = [trial.name for trial in TRIALS]


async def spar(redis, client, names=ALL, patience=2):
    """Give the verdicts on `client(environment)`, by trial."""
    async with open_environment(redis.url, 0) as environment:
        playing = asyncio.create_task(client(environment))
        try:
            return {
                verdict.trial.name: verdict
                async for verdict in run_trials(ClientTracker(environment, patience), names)
            }
        finally:
            playing.cancel()
            await asyncio.wait([playing])
            assert playing.cancelled() or playing.result() is None


def faults(verdicts):
    return {name: verdict.fault for name, verdict in verdicts.items() if verdict.fault}


async def test_the_sdk_passes_every_trial(redis):
    async def bot(environment):
        async with connect(environment.link, name="Imp") as client:
            with pytest.raises(Disconnected) as ended:
                await run_bot(await client.join(environment.link), pace=0, races=None)
            assert ended.value.code == 4001

    verdicts = await spar(redis, bot, patience=3)
    assert (list(verdicts), faults(verdicts)) == (ALL, {})


async def test_resending_the_same_seq_in_messagepack_passes_every_trial(redis):
    verdicts = await spar(
        redis, lambda environment: PlainClient(environment, binary=True, resends=True).run()
    )
    assert (list(verdicts), faults(verdicts)) == (ALL, {})


@pytest.mark.parametrize(
    ("flaw", "trial", "fault"),
    [
        ("forgets token", "drop-before", "Keep the `token`"),
        ("resigns", "drop-before", "instead of resigning"),
        ("renumbers", "drop-after", "twice"),
        ("tries once", "restart", "not back in the room"),
        ("strict", "unknown", "made a new one"),
        ("ignores errors", "unavailable-lost", "stopped playing"),
        ("renumbers", "unavailable-landed", "twice"),
        ("stale race", "rematch", "stale `race`"),
        ("fights", "takeover", "took the seat back"),
    ],
)
async def test_a_flaw_fails_its_trial_and_is_named(redis, flaw, trial, fault):
    verdicts = await spar(
        redis, lambda environment: PlainClient(environment, flaw).run(), [trial], patience=1.5
    )
    assert verdicts[trial].ran
    assert fault in verdicts[trial].fault


@pytest.mark.slow
@pytest.mark.parametrize(
    ("flaw", "failed"),
    [
        ("forgets token", ["drop-before", "drop-after", "restart"]),
        ("renumbers", ["drop-after", "unavailable-landed"]),
        ("strict", ["unknown"]),
        ("fights", ["takeover"]),
    ],
)
async def test_a_flaw_fails_no_other_trial(redis, flaw, failed):
    assert list(faults(await spar(redis, lambda environment: PlainClient(environment, flaw).run()))) == failed


async def test_trials_are_not_run_once_the_client_is_gone(redis):
    verdicts = await spar(
        redis, lambda environment: PlainClient(environment, "never reconnects").run(), patience=0.7
    )
    assert list(faults(verdicts)) == ALL
    assert [name for name, verdict in verdicts.items() if verdict.ran] == ["drop-before"]


async def test_a_client_that_is_started_again_goes_on_to_the_next_trial(redis):
    async def twice(environment):
        await PlainClient(environment, "never reconnects").run()
        await PlainClient(environment).run()

    assert list(faults(await spar(redis, twice, ["drop-before", "drop-after"]))) == ["drop-before"]


async def test_the_link_serves_the_browser_client(redis):
    async with open_environment(redis.url, 0) as environment:
        proxy, node = Address(), Address()
        proxy.port, node.port = environment.proxy.port, environment.node_port
        page = await proxy.get(f"/r/{environment.code}")
        direct = await node.get(f"/r/{environment.code}", headers={"Host": f"127.0.0.1:{proxy.port}"})
        assert (page.status, page.body) == (200, direct.body)
        assert (await proxy.get("/nothing")).status == 404
