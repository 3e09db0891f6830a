"""`demonrace spar` as a user runs it."""

import pytest


@pytest.mark.slow
async def test_the_bot_command_passes_every_trial(demonrace):
    spar = demonrace("spar", "--port", 0)
    demonrace("bot", (await spar.prints(r"http://\S+"))[0], "--races", 0, "--pace", 0.1)
    assert "Passed 8 of 8." in await spar.output()


@pytest.mark.slow
async def test_a_failure_says_what_to_change_and_exits_with_1(demonrace):
    spar = demonrace("spar", "--port", 0, "--patience", 2, "--only", "Rematch")
    demonrace("bot", (await spar.prints(r"http://\S+"))[0], "--pace", 0)
    assert await spar.status() == 1
    assert "FAIL     rematch" in spar.out
    assert "Stay after `results`" in spar.out


async def test_an_unknown_trial_is_refused_with_the_known_ones(demonrace):
    spar = demonrace("spar", "--only", "flood")
    assert await spar.status() == 2
    assert "drop-before" in spar.err
