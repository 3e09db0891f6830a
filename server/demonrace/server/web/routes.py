"""Which answer each path gets."""

import re
from collections.abc import Callable
from http import HTTPStatus
from urllib.parse import parse_qsl

from websockets.asyncio.server import ServerConnection
from websockets.http11 import Request, Response

from ..errors import StoreDown
from ..store.store import Store
from .qr import qr_response
from .responses import respond, text
from .site import Site


class Routes:
    """Answers every request but those for `/ws`."""

    def __init__(self, store: Store, is_ready: Callable[[], bool]) -> None:
        self._store = store
        self._is_ready = is_ready
        self._site = Site()

    async def __call__(self, socket: ServerConnection, request: Request) -> Response | None:
        path, _, query = request.path.partition("?")
        if path == "/ws":
            return None
        if request.method not in ("GET", "HEAD"):
            response = text(HTTPStatus.METHOD_NOT_ALLOWED, "Use GET.")
            response.headers["Allow"] = "GET, HEAD"
            return response
        try:
            response = self._site.respond(path, request) or await self._get(path, dict(parse_qsl(query)))
        except StoreDown:
            response = text(HTTPStatus.SERVICE_UNAVAILABLE, "The server cannot reach its store.")
        if request.method == "HEAD":
            response.body = b""
        return response

    async def _get(self, path: str, query: dict[str, str]) -> Response:
        if path == "/qr.svg":
            return qr_response(query.get("link", ""))
        if path == "/healthz":
            return text(HTTPStatus.OK, "ok")
        if path == "/readyz":
            ready = self._is_ready()
            return (
                text(HTTPStatus.OK, "ready") if ready else text(HTTPStatus.SERVICE_UNAVAILABLE, "not ready")
            )
        if match := re.fullmatch("/api/races/([0-9a-f]{32})", path):
            if record := await self._store.record(match[1]):
                return respond(HTTPStatus.OK, "application/json", record)
            return text(HTTPStatus.NOT_FOUND, "No finished race has that id. Its record may have expired.")
        return text(HTTPStatus.NOT_FOUND, "There is nothing at this address.")
