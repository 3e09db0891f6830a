"""Which answer each path gets."""

import asyncio
import logging
import math
import re
import time
from collections.abc import Awaitable, Callable
from http import HTTPStatus
from typing import NamedTuple
from urllib.parse import parse_qsl, quote

import msgspec
from websockets.http11 import Request, Response

from demonrace.protocol import ErrorCode, Reason, links
from demonrace.protocol.schema import asyncapi_json
from demonrace.server.config import Config
from demonrace.server.errors import Refusal, StoreDown, WorkerDown
from demonrace.server.metrics import Metrics

from ..limits.quotas import Quota
from ..websocket import Socket
from .callers import find_caller, is_nearby, refused_origin
from .connections import Connections
from .link_previews import LinkPreview, PreviewRoute, find_preview
from .qr import qr_response
from .responses import ANY_ORIGIN, error_response, respond, text
from .scrape import Scrape
from .static_files import StaticFiles

log = logging.getLogger("demonrace")

# HAProxy checks with this method unless it is told another.
_CHECKS_BY_OPTIONS = {("OPTIONS", "/healthz"), ("OPTIONS", "/readyz")}
# How long a download may wait for its address's limit, and how long any answer may take in all.
_LIMIT_WAIT_S, ANSWER_S = 4, 9


class ApiRoute(NamedTuple):
    """`respond` is given the match of the whole path, the query and the caller's quota."""

    path: re.Pattern[str]
    respond: Callable[[re.Match[str], str, Quota], Awaitable[Response]]


class Routes:
    """Answers every request but those for a websocket that may be opened."""

    def __init__(
        self,
        config: Config,
        metrics: Metrics,
        connections: Connections,
        is_ready: Callable[[], bool],
        is_draining: Callable[[], bool],
    ) -> None:
        self.api: list[ApiRoute] = []
        self.previews: list[PreviewRoute] = []
        self.scrape = Scrape(config, metrics)
        self._config = config
        self._metrics = metrics
        self._connections = connections
        self._is_ready = is_ready
        self._is_draining = is_draining
        self._origin_logged_at = -math.inf
        self._static_files = StaticFiles(config.frame_origins)

    async def __call__(self, socket: Socket, request: Request) -> Response | None:
        path = request.path.partition("?")[0]
        if path == links.SOCKET_PATH:
            return self._refuse_socket(request)
        if request.method not in ("GET", "HEAD") and (request.method, path) not in _CHECKS_BY_OPTIONS:
            refusal = text(HTTPStatus.METHOD_NOT_ALLOWED, "Use GET.", ANY_ORIGIN)
            refusal.headers["Allow"] = "GET, HEAD"
            return refusal
        preview = await self._preview(socket, path, request) if links.is_page(path) else None
        response = self._static_files.respond(path, request, preview) or self._check(path)
        if response is None:
            with self._connections.quota(socket) as quota:
                response = await self._get_in_turn(socket, request, quota)
        if request.method == "HEAD":
            response.body = b""
        return response

    async def _preview(self, socket: Socket, path: str, request: Request) -> LinkPreview | None:
        for route in self.previews:
            if (subject := route.subject(path)) is not None:
                with self._connections.quota(socket) as quota:
                    return await find_preview(route, subject, request.path, quota)
        return None

    def _refuse_socket(self, request: Request) -> Response | None:
        if self._is_draining():
            return text(HTTPStatus.SERVICE_UNAVAILABLE, "This node is stopping.")
        origin = refused_origin(request.headers, self._config.origins)
        if origin is None:
            return None
        option = f"--origin {quote(origin[:200], '/:[]')}"
        if time.monotonic() - self._origin_logged_at > 1:
            self._origin_logged_at = time.monotonic()
            log.warning("Refused a page of another site. To allow it, add %s", option)
        # A browser hides a refused handshake from the page, which can fetch this path to read why.
        reason = f"Pages of that origin may not connect. Ask the server's operator to add {option}"
        return text(HTTPStatus.FORBIDDEN, reason, ANY_ORIGIN)

    def _check(self, path: str) -> Response | None:
        """A balancer's checks wait for nothing."""
        if path == "/healthz":
            return text(HTTPStatus.OK, "ok")
        if path == "/readyz":
            ready = self._is_ready()
            return (
                text(HTTPStatus.OK, "ready") if ready else text(HTTPStatus.SERVICE_UNAVAILABLE, "not ready")
            )
        return None

    async def _get_in_turn(self, socket: Socket, request: Request, quota: Quota) -> Response:
        try:
            async with asyncio.timeout(ANSWER_S), quota.http.turn():
                return await self._get(socket, request, quota)
        except Refusal as refusal:
            error = refusal.answer
            if error.code == ErrorCode.RATE_LIMITED:
                self._metrics.limits.labels(error.limit).inc()
        except StoreDown:
            error = Reason.STORE_UNREACHABLE.error()
        except (WorkerDown, TimeoutError):
            error = Reason.BUSY.error()
        return error_response(error, request)

    async def _get(self, socket: Socket, request: Request, quota: Quota) -> Response:
        path, _, query = request.path.partition("?")
        if path == "/api/address":
            caller = find_caller(socket.peer, request.headers, self._connections.proxies)
            return respond(HTTPStatus.OK, "application/json", msgspec.json.encode(caller))
        if path == "/qr.svg":
            return qr_response(dict(parse_qsl(query)).get("link", ""))
        if path == links.ABOUT_PATH and self._config.about:
            return text(HTTPStatus.OK, self._config.about)
        if path == "/asyncapi.json":
            return respond(HTTPStatus.OK, "application/json", asyncapi_json(), ANY_ORIGIN)
        if path == "/metrics" and (self._config.public_metrics or is_nearby(socket.peer, request.headers)):
            return respond(
                HTTPStatus.OK, "text/plain; version=0.0.4; charset=utf-8", await self.scrape.text()
            )
        for route in self.api:
            if match := route.path.fullmatch(path):
                # A script that fetches one after another is slowed down, and never refused.
                await quota.lookups.wait_and_take(_LIMIT_WAIT_S)
                response = await route.respond(match, query, quota)
                quota.downloads.take(socket, len(response.body))
                return response
        return text(HTTPStatus.NOT_FOUND, "There is nothing at this address.", ANY_ORIGIN)
