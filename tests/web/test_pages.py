"""The watch that every browser test relies on does notice faults."""

import pytest

from harness.waiting import eventually

FETCH_ELSEWHERE = "fetch(`http://localhost:${location.port}/healthz`).catch(() => {})"


@pytest.mark.parametrize(
    ("script", "fault"),
    [
        ("console.warn('odd')", "Console warning: odd"),
        ("setTimeout(() => { throw new Error('odd') })", "Uncaught: Error: odd"),
        (FETCH_ELSEWHERE, "another origin"),
        (FETCH_ELSEWHERE, "Policy violation"),
    ],
)
async def test_a_page_that_misbehaves_is_noticed(pages, server, script, fault):
    page = await pages.open(f"{server.http}/healthz", bypass_csp=fault == "another origin")
    await page.evaluate(script)
    await eventually(lambda: fault in "\n".join(pages.faults))
    await page.close()
    pages.faults.clear()
