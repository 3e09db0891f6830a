"""Calls on a deployment at its public address, as a browser would. No room is made or joined."""

import asyncio
from email.message import Message
from http import HTTPStatus
from http.client import HTTPException
from typing import NamedTuple
from urllib.error import HTTPError, URLError
from urllib.parse import urlsplit

import msgspec
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus, WebSocketException

from demonrace.outbound import by_way_of, open_url, proxy_for
from demonrace.protocol import Hello, Welcome, decode_message, encode
from demonrace.sdk.address import Address
from demonrace.server.net.http.callers import Caller

from . import addresses
from .findings import Finding, Level, ok, problem, warning

_TIMEOUT_S = 10
_LARGEST_BODY = 2**20
_OTHER_SITE = "https://doctor.invalid"
_SOCKET_FAULTS = (OSError, EOFError, ValueError, WebSocketException)
_PASS_HOST = "Have the proxy pass on Host with its port, or send X-Forwarded-Host"


class _Reply(NamedTuple):
    status: int
    url: str
    headers: Message
    body: bytes


async def check_site(site: Address) -> list[Finding]:
    found: list[Finding] = []
    try:
        page = await _get(site, "/")
        found.append(_judge_page(page))
        if found[0].level == Level.OK:
            visit = _Visit(page)
            found += [await visit.readiness(), socket := await visit.socket()]
            found += [await visit.origin()] if socket.level == Level.OK else []
            found += [await visit.addresses(), *await visit.metrics()]
    except (*_SOCKET_FAULTS, HTTPException) as fault:
        why = str(fault.reason if isinstance(fault, URLError) else fault) or "no answer"
        advice = "Check the address, its certificate, the firewall, and that the server and its proxy run."
        found.append(problem("connection", f"It cannot be reached{by_way_of(site.link('/'))}: {why}", advice))
    return found


def _judge_page(page: _Reply) -> Finding:
    if page.status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        advice = "Check that a node runs where the proxy looks for it."
        return problem("page", f"The proxy answers HTTP {page.status}.", advice)
    if page.status != HTTPStatus.OK or b"static/built/start-" not in page.body:
        advice = "Check the address. A proxy that serves the game under a path must strip that path."
        return problem("page", f"The answer, HTTP {page.status}, is not Demonrace's page.", advice)
    return ok("page", f"It is served at {Address.parse(page.url).link('/')}")


class _Visit:
    """The checks that follow once the page has loaded, at the address that any redirect led to."""

    def __init__(self, page: _Reply) -> None:
        self._page = page
        self._site = site = Address.parse(page.url)
        self._own_address: str | None = None
        # A node has no TLS and no prefix, and sends neither of these headers.
        self._proxied = site.secure or "/" in site.site or "Server" in page.headers or "Via" in page.headers

    async def readiness(self) -> Finding:
        status = (await _get(self._site, "/readyz")).status
        if status == HTTPStatus.OK:
            return ok("node", "It is ready.")
        if status == HTTPStatus.SERVICE_UNAVAILABLE:
            return problem(
                "node", "It is not ready.", "It is stopping or cannot use Redis. Its log says which."
            )
        advice = "Have the proxy pass it on, since the page asks for it before it reconnects."
        return warning("node", f"/readyz answers HTTP {status}.", advice)

    async def socket(self) -> Finding:
        try:
            await self._greet({})
        except InvalidStatus as refusal:
            advice = "Have the proxy carry websockets to /ws: HTTP/1.1, with Upgrade and Connection."
            return problem("socket", f"It is refused with HTTP {refusal.response.status_code}.", advice)
        except _SOCKET_FAULTS as fault:
            advice = "Unless that names a limit of the node's, look for what cuts or buffers websockets."
            return problem("socket", f"It gets no welcome: {str(fault) or 'no answer'}", advice)
        return ok("socket", "It opens, and the node answers on it.")

    async def origin(self) -> Finding:
        parts = urlsplit(self._site.link("/").lower())
        host = parts.netloc.removesuffix(":443" if self._site.secure else ":80")
        origin = {"Origin": f"{parts.scheme}://{host}"}
        cookies = [cookie.partition(";")[0] for cookie in self._page.headers.get_all("Set-Cookie", [])]
        if not await self._admits(origin | ({"Cookie": "; ".join(cookies)} if cookies else {})):
            advice = f"{_PASS_HOST}, or start the nodes with --origin {origin['Origin']}."
            return problem("origin", "The node refuses its own page's socket.", advice)
        if await self._admits({"Origin": _OTHER_SITE}):
            advice = "Unless you want that, take out --origin *, and have the proxy leave Origin as it is."
            return warning("origin", "The pages of any other site may connect.", advice)
        if not await self._admits(origin):
            fact = "The node knows its own page only by a cookie, so a browser that blocks it cannot connect."
            return warning("origin", fact, f"{_PASS_HOST}.")
        return ok("origin", "This site's page may connect, and another site's may not.")

    async def addresses(self) -> Finding:
        claims: list[dict[str, str]] = [{}, {"X-Forwarded-For": addresses.CLAIMED}]
        replies = [await _get(self._site, "/api/address", claim) for claim in claims]
        try:
            plain, claiming = (msgspec.json.decode(reply.body, type=Caller) for reply in replies)
        except msgspec.DecodeError:
            advice = "Upgrade the nodes, or have the proxy pass on /api/address."
            return warning("addresses", "They could not be checked.", advice)
        self._proxied |= bool(plain.believed or plain.ignored)
        return addresses.judge(plain, claiming, proxied=self._proxied, own=self._own_address)

    async def metrics(self) -> list[Finding]:
        """With no proxy between, a node gives them to callers on its own network, as this one may be."""
        if not self._proxied:
            return []
        if b"demonrace_ready" in (await _get(self._site, "/metrics")).body:
            advice = "Take out --public-metrics, and have the proxy send X-Forwarded-For."
            return [warning("metrics", "Anyone can read /metrics.", advice)]
        return [ok("metrics", "They are not public.")]

    async def _admits(self, headers: dict[str, str]) -> bool:
        try:
            await self._greet(headers)
        except InvalidStatus:
            return False
        return True

    async def _greet(self, headers: dict[str, str]) -> None:
        url = self._site.socket
        proxy = proxy_for(url)
        async with (
            asyncio.timeout(_TIMEOUT_S),
            connect(url, additional_headers=headers, proxy=proxy, close_timeout=1) as socket,
        ):
            self._own_address = None if proxy else socket.local_address[0]
            await socket.send(encode(Hello(name="Doctor")), text=True)
            if not isinstance(answer := decode_message(await socket.recv(decode=False)), Welcome):
                raise ValueError(getattr(answer, "message", "the answer is something else"))


async def _get(site: Address, path: str, headers: dict[str, str] | None = None) -> _Reply:
    def fetch() -> _Reply:
        try:
            with open_url(site.link(path), _TIMEOUT_S, headers) as response:
                return _Reply(response.status, response.url, response.headers, response.read(_LARGEST_BODY))
        except HTTPError as refusal:
            refusal.close()
            return _Reply(refusal.code, refusal.url, refusal.headers, b"")

    return await asyncio.to_thread(fetch)
