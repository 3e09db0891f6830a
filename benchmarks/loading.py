"""How long the page takes on a phone's link, and a move from tap to paint. Exits 1 if a load is too slow."""

import asyncio
import statistics
import sys
import time

from playwright.async_api import Page

from harness.races import ending
from harness.relay import Relay
from harness.web import board_driver as driver
from harness.web.screens import link, open_as

from .browser import open_room

ROUND_TRIP_S = 0.15
BYTES_A_SECOND = 1_600_000 / 8
MOST_TRIPS = {"invitation": 14, "reload": 8}
ROUNDS = 3
# The frame that follows a tap has been painted by the time that a task queued from it runs.
_TIME_TAPS = """window.paints = [];
addEventListener("pointerup", ({ timeStamp }) => requestAnimationFrame(() => setTimeout(
    () => paints.push(performance.now() - timeStamp))), true)"""


class PhoneLink(Relay):  # type: ignore[misc]
    """All connections share one rate, and a new one costs a round trip, as TCP's handshake does."""

    _free_at = 0.0

    async def _dial(self) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        await asyncio.sleep(ROUND_TRIP_S)
        return await asyncio.open_connection("127.0.0.1", self.target)

    def _due(self, direction: str, data: bytes) -> float:
        if direction == "up":
            return time.monotonic() + ROUND_TRIP_S / 2
        self._free_at = max(self._free_at, time.monotonic()) + len(data) / BYTES_A_SECOND
        return self._free_at + ROUND_TRIP_S / 2


async def trips_until(page: Page, selector: str, began: float) -> float:
    await page.wait_for_function(f"() => document.querySelector('{selector}')")
    return (time.monotonic() - began) / ROUND_TRIP_S


async def load(locale: str) -> dict[str, float]:
    async with open_room(countdown_s=0) as room, PhoneLink(room.node.port) as phone:
        page = await open_as(room.pages, phone.http, "Ada", blank=True, phone=True, locale=locale)
        began = time.monotonic()
        await page.goto(link(phone, room.host), wait_until="commit")
        invitation = await trips_until(page, ".lobby", began)
        await room.start()
        await driver.settled(page)
        began = time.monotonic()
        await page.reload(wait_until="commit")
        return {"invitation": invitation, "reload": await trips_until(page, ".board [data-card]", began)}


async def taps_to_paint() -> list[float]:
    settings, moves = ending("fan-won")
    async with open_room(**settings, countdown_s=0) as room:
        page = await open_as(room.pages, link(room.node, room.host), "Ada", phone=True)
        await page.locator(".lobby").wait_for()
        await room.start()
        await page.evaluate(_TIME_TAPS)
        devtools = await page.context.new_cdp_session(page)
        await devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        await driver.play(page, moves[:-1], by=driver.touch)
        paints: list[float] = await page.evaluate("paints")
    return paints


async def main() -> None:
    is_quick = True
    for locale in "en-GB", "ja-JP":
        rounds = [await load(locale) for _ in range(ROUNDS)]
        for what, most in MOST_TRIPS.items():
            trips = statistics.median(each[what] for each in rounds)
            print(f"{locale} {what}: {trips:.1f} round trips, {trips * ROUND_TRIP_S:.2f} s", flush=True)
            is_quick &= trips <= most
    paints = sorted(await taps_to_paint())
    median, p90 = statistics.median(paints), paints[len(paints) * 9 // 10]
    print(f"tap to paint, with a quarter of the CPU: median {median:.0f} ms, p90 {p90:.0f} ms")
    sys.exit(not is_quick)


if __name__ == "__main__":
    asyncio.run(main())
