"""One whole race in Firefox and one in WebKit, from the invitation to the record."""

import asyncio

import pytest

from harness.races import ending, gather, record_of, start
from harness.web.board_driver import BOARD, aim
from harness.web.screens import link
from tests.web import firefox, webkit

pytestmark = [pytest.mark.slow, pytest.mark.timeout(600)]

ENTER = "\ue007"
TABLE = f"document.querySelector('{BOARD}')"
SETTINGS, MOVES = ending("hard-won")


async def play(tab, move):
    if move == "redeal":
        await tab.type("r")
        return
    source, target = move.split("-")
    grip = (await aim(tab, source))["grip"]
    await tab.drag(grip, (await aim(tab, "f1" if target == "f" else target))["grip"])


async def join(tab, invitation):
    await tab.goto(invitation)
    await tab.evaluate("() => localStorage.setItem('demonrace.aces', 'off')")
    await tab.until("document.activeElement.matches('input')")
    await tab.type(f"Ada{ENTER}")
    await tab.until("document.querySelectorAll('[aria-label=Players] li').length === 2")


async def win_with_a_reload(tab, server, host):
    for seq, move in enumerate(MOVES):
        if seq == len(MOVES) // 2:
            await tab.goto(link(server, host))
        await tab.until(f"{TABLE}?.dataset.seq === '{seq}' && {TABLE}.dataset.idle === 'true'")
        await play(tab, move)
    await tab.until("document.querySelector('[aria-label=Results]')?.textContent.includes('You win!')")
    record = await record_of(server, await host.expect("results"))
    assert [move for _, move in record["standings"][0]["log"]] == MOVES


async def test_a_race_calls_a_hidden_firefox_back_and_is_won_there(server, connect, tmp_path):
    [host] = await gather(connect, [server], "Host", grace_s=0, **SETTINGS)
    async with firefox.launch(tmp_path) as tab:
        await join(tab, link(server, host))
        async with tab.hidden():
            await start(host)
            await tab.until("document.title.includes('Your race is starting')")
        await tab.until("document.title.startsWith('Racing')")
        await win_with_a_reload(tab, server, host)
    assert not tab.faults


async def test_a_race_is_won_in_webkit(server, connect, tmp_path):
    if not await asyncio.to_thread(webkit.is_available):
        pytest.skip("Install webkit2gtk-driver and xvfb.")
    [host] = await gather(connect, [server], "Host", grace_s=0, **SETTINGS)
    async with webkit.launch(tmp_path) as tab:
        await join(tab, link(server, host))
        await start(host)
        await win_with_a_reload(tab, server, host)
