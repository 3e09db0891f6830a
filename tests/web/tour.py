"""One newcomer's way through every screen, in any language. It finds controls by their catalogue's words."""

import re

from playwright.async_api import expect

from harness.races import ending, gather, play, start, up_to_score
from harness.web import board_driver as driver
from harness.web.screens import link

# No name here has a run of ASCII letters, so none can be taken for a word of the page's.
NAMES = "Åđå", "Ëłï", "Žøë"


class Tour:
    """`await look(name)` is called on each screen."""

    def __init__(self, page, server, connect, catalogue, look):
        self.page, self.server, self.connect, self.look = page, server, connect, look
        self.words = dict(re.findall(r"(?m)^([\w-]+) = (.+)$", catalogue))

    def control(self, word):
        named = {"name": self.words[word], "exact": True}
        return self.page.get_by_role("button", **named).or_(self.page.get_by_role("link", **named)).last

    async def press(self, *words):
        for word in words:
            await self.control(word).click()

    async def follow(self, word):
        """Open here a link that would open in a new tab."""
        await self.page.goto(await self.control(word).get_attribute("href"))

    async def see(self, name, selector):
        await expect(self.page.locator(selector).first).to_be_visible()
        await self.look(name)

    async def unfold(self):
        await self.page.locator(".fold summary").first.click()

    async def dialog(self, *words):
        await self.press(*words)
        await self.see(words[-1], "dialog[open]")
        while await self.page.locator("dialog[open]").count():
            await self.page.keyboard.press("Escape")

    async def resign(self):
        await self.press("menu", "resign")
        await self.see("resign", "dialog[open]")
        await self.press("resign")

    async def go(self, path):
        await self.page.goto(self.server.http + path)

    async def getting_in(self):
        """The front page, the lesson, a quick race and the daily deal."""
        await self.go("/")
        await self.see("front", ".ways")
        await self.page.locator("#name").fill(NAMES[0])
        await self.dialog("how-to-play")
        await self.dialog("preferences")
        await self.unfold()
        await self.see("more", ".other-ways")
        await self.press("new-here")
        await self.see("lesson", ".practice-bar p:not(:empty)")
        await self.press("skip", "race-now")
        await self.see("gathering", ".lobby.quick")
        await driver.settled(self.page)
        await self.look("quick-race")
        await self.resign()
        await self.see("quick-results", ".lobby.quick .results")
        await self.press("leave-room", "daily-deal")
        await self.see("daily", ".own-run")
        await self.press("start-attempt")
        await driver.settled(self.page)
        await self.resign()
        await self.see("daily-result", ".own-run dl")
        await self.go("/")
        await self.see("front-again", ".way small:has-text('1')")

    async def with_friends(self):
        """An invitation, a race to the end, what follows it, and a club."""
        settings, moves = ending("fan-won")
        host, rival = await gather(self.connect, [self.server], *NAMES[1:], grace_s=600, **settings)
        await self.page.goto(link(self.server, host))
        await self.see("invited", ".invited")
        await self.page.locator("#name").fill(NAMES[0])
        await self.press("join-the-race")
        await self.see("lobby", ".lobby .players")
        await host.do("chat", text="¡Öł€!")
        await start(host, rival)
        await driver.play(self.page, up_to_score(settings, moves, 3), by=driver.touch)
        await play(host, moves)
        await self.look("race")
        await self.resign()
        await self.see("waiting", ".waiting-view")
        await rival.do("resign")
        await self.see("results", ".lobby .results")
        await self.follow("review")
        await self.see("review", ".review .pauses, .review .last-winnable")
        await self.go(f"/replay/{(await host.expect('results'))['id']}")
        await self.see("replay", ".board [data-card]")
        await self.page.goto(f"{link(self.server, host)}?screen")
        await self.see("big-screen", ".big-screen")
        await self.go("/")
        await self.dialog("preferences", "other-device")
        await self.go("/me")
        await self.see("figures", ".own-page .listing")
        await self.go("/?open")
        await self.see("opening", "form")
        await self.go("/r/K7MXPQ")
        await self.see("no-room", ".notice .headline")
        await self.go("/?found")
        await self.see("founding", "form")
        await self.page.locator("#club-title").fill("Ðé 12 34")
        await self.press("found-the-club")
        await self.see("club-lobby", ".lobby .players")
        await self.unfold()
        await self.see("settings", "#setting-seed")
        await self.dialog("manage-club")
        await self.follow("clubs-page")
        await self.see("club", ".club-page")
