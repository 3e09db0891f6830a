"""Opens pages, each in a browser profile of its own, and notes whatever a clean page would not do."""

import re
from urllib.parse import urlsplit

from harness.waiting import PATIENCE_S

DESKTOP = {"width": 1280, "height": 800}
PHONE = {"width": 360, "height": 640}

_FAILED_CONNECTION = re.compile(
    r"WebSocket connection to .* failed|Failed to load resource: (net::ERR_|.* status of 50[234])"
)
_REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) =>
    console.error(`Policy violation: ${event.violatedDirective} ${event.blockedURI}`))"""
_UNFOLD = """new MutationObserver(() => {
    for (const fold of document.querySelectorAll("details.fold:not([open])")) fold.open = true;
}).observe(document, { childList: true, subtree: true })"""


class Pages:
    """`await pages.open(url)` gives a Playwright page. `faults` has what any of them did wrong."""

    def __init__(self, browser):
        self.faults = []
        self._browser = browser
        self._contexts = []
        self._allowed = []

    async def open(self, url=None, *, phone=False, folded=False, **options):
        """`phone` is a small touch screen. Unless `folded`, what is one tap away is opened for the test.

        The other keywords go to Playwright's `new_context`.
        """
        device = {"viewport": PHONE, "has_touch": True, "is_mobile": True} if phone else {"viewport": DESKTOP}
        context = await self._browser.new_context(**{"locale": "en-GB", **device, **options})
        self._contexts.append(context)
        context.set_default_timeout(2 * PATIENCE_S * 1000)
        context.on("page", self._watch)
        await context.add_init_script(_REPORT_VIOLATIONS)
        if not folded:
            await context.add_init_script(_UNFOLD)
        page = await context.new_page()
        if url:
            await page.goto(url)
        return page

    def allow_outage(self):
        """From now on, let Chromium complain of connections that fail."""
        self._allowed.append(_FAILED_CONNECTION)

    async def close(self):
        self.allow_outage()
        for context in self._contexts:
            await context.close()

    def _watch(self, page):
        page.on("console", self._on_console)
        page.on("pageerror", lambda error: self.faults.append(f"Uncaught: {error.stack or error}"))
        page.on("crash", lambda _: self.faults.append("The page crashed."))
        page.on("websocket", lambda socket: self._on_request(page, socket.url))
        page.on("request", lambda request: self._on_request(page, request.url, request))

    def _on_console(self, message):
        if message.type in ("error", "warning", "assert") and not any(
            pattern.search(message.text) for pattern in self._allowed
        ):
            self.faults.append(f"Console {message.type}: {message.text} ({message.location['url']})")

    def _on_request(self, page, url, request=None):
        if request and request.is_navigation_request() and request.frame is page.main_frame:
            return
        address = urlsplit(url)
        if address.scheme not in ("data", "blob") and address.netloc != urlsplit(page.url).netloc:
            self.faults.append(f"Request to another origin: {url}")
