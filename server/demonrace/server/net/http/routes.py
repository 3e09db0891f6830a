"""Which answer each path gets."""

import asyncio
import logging
import math
import re
import time
from collections.abc import Callable
from http import HTTPStatus
from urllib.parse import parse_qsl, quote

import msgspec
from websockets.http11 import Request, Response

from demonrace.protocol import ErrorCode, links
from demonrace.protocol.schema import asyncapi_json
from demonrace.server.clubs import routes as clubs
from demonrace.server.errors import Refusal, StoreDown, WorkerDown
from demonrace.server.open_races import routes as open_races
from demonrace.server.services import Services

from ..limits.quotas import Quota
from ..websocket import Socket
from .callers import find_caller, refused_origin
from .connections import Connections
from .link_previews import find_preview, has_preview
from .qr import qr_response
from .responses import ANY_ORIGIN, csv_download, respond, text
from .scrape import Scrape
from .static_files import StaticFiles

log = logging.getLogger("demonrace")

_STATUS: dict[str, HTTPStatus] = {
    ErrorCode.BAD_MESSAGE: HTTPStatus.BAD_REQUEST,
    ErrorCode.NOT_ALLOWED: HTTPStatus.FORBIDDEN,
}
# HAProxy checks with this method unless it is told another.
_CHECKS_BY_OPTIONS = {("OPTIONS", "/healthz"), ("OPTIONS", "/readyz")}
# How long a download may wait for its address's limit, and how long any answer may take in all.
_LIMIT_WAIT_S, _ANSWER_S = 4, 9


class Routes:
    """Answers every request but those for a websocket that may be opened."""

    def __init__(self, services: Services, connections: Connections, is_draining: Callable[[], bool]) -> None:
        self._services = services
        self._connections = connections
        self._is_draining = is_draining
        self._origin_logged_at = -math.inf
        self._static_files = StaticFiles(services.config.frame_origins)
        self.scrape = Scrape(services.config, services.metrics)

    async def __call__(self, socket: Socket, request: Request) -> Response | None:
        path, _, query = request.path.partition("?")
        if path == links.SOCKET_PATH:
            return self._refuse_socket(request)
        if request.method not in ("GET", "HEAD") and (request.method, path) not in _CHECKS_BY_OPTIONS:
            refusal = text(HTTPStatus.METHOD_NOT_ALLOWED, "Use GET.")
            refusal.headers["Allow"] = "GET, HEAD"
            return refusal
        preview = None
        if has_preview(path):
            with self._connections.quota(socket) as quota:
                preview = await find_preview(self._services, quota, path, query)
        response = self._static_files.respond(path, request, preview) or self._check(path)
        if response is None:
            with self._connections.quota(socket) as quota:
                response = await self._get_in_turn(socket, request, quota)
        if request.method == "HEAD":
            response.body = b""
        return response

    def is_ready(self) -> bool:
        services = self._services
        return services.sweep.working and services.store.router.subscribed and not self._is_draining()

    def _refuse_socket(self, request: Request) -> Response | None:
        if self._is_draining():
            return text(HTTPStatus.SERVICE_UNAVAILABLE, "This node is stopping.")
        origin = refused_origin(request.headers, self._services.config.origins)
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
            ready = self.is_ready()
            return (
                text(HTTPStatus.OK, "ready") if ready else text(HTTPStatus.SERVICE_UNAVAILABLE, "not ready")
            )
        return None

    async def _get_in_turn(self, socket: Socket, request: Request, quota: Quota) -> Response:
        try:
            async with asyncio.timeout(_ANSWER_S), quota.http:
                return await self._get(socket, request, quota)
        except Refusal as refusal:
            error = refusal.answer
            if error.code != ErrorCode.RATE_LIMITED:
                return text(_STATUS.get(error.code, HTTPStatus.NOT_FOUND), error.message)
            self._services.metrics.limits.labels(error.limit).inc()
            response = text(HTTPStatus.TOO_MANY_REQUESTS, f"{error.limit}: {error.message}")
            response.headers["Retry-After"] = str(math.ceil((error.retry_ms or 0) / 1000))
            return response
        except StoreDown:
            return text(HTTPStatus.SERVICE_UNAVAILABLE, "The server cannot reach its store.")
        except (WorkerDown, TimeoutError):
            return text(HTTPStatus.SERVICE_UNAVAILABLE, "The server is too busy. Try again.")

    async def _get(self, socket: Socket, request: Request, quota: Quota) -> Response:
        path, _, query = request.path.partition("?")
        if path == "/api/address":
            caller = find_caller(socket.peer, request.headers, self._services.config.trusted_proxies)
            return respond(HTTPStatus.OK, "application/json", msgspec.json.encode(caller))
        if path == "/qr.svg":
            return qr_response(dict(parse_qsl(query)).get("link", ""))
        if path == "/asyncapi.json":
            return respond(HTTPStatus.OK, "application/json", asyncapi_json(), ANY_ORIGIN)
        if path == "/metrics":
            return respond(
                HTTPStatus.OK, "text/plain; version=0.0.4; charset=utf-8", await self.scrape.text()
            )
        record, club = re.fullmatch(r"/api/races/(\w+)(\.csv)?\W*", path), clubs.PATH.fullmatch(path)
        open_race = open_races.PATH.fullmatch(path)
        if record or club or open_race:
            # A script that fetches one after another is slowed down, and never refused.
            await quota.lookups.wait_and_take(_LIMIT_WAIT_S)
        if record:
            response = await self._record(record[1], as_csv=bool(record[2]))
        elif club:
            response = await clubs.club_response(self._services.clubs, club, query, quota)
        elif open_race:
            response = await open_races.open_race_response(self._services.open_races, open_race, query, quota)
        else:
            return text(HTTPStatus.NOT_FOUND, "There is nothing at this address.")
        quota.downloads.take(socket, len(response.body))
        return response

    async def _record(self, race_id: str, as_csv: bool) -> Response:
        replays = self._services.replays
        if not as_csv:
            return respond(HTTPStatus.OK, "application/json", await replays.json(race_id), ANY_ORIGIN)
        return csv_download(race_id, await replays.csv(race_id))
