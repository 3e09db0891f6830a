"""The plain HTTP routes, served on the websocket's port."""

import re
from collections.abc import Callable
from http import HTTPStatus

from websockets.asyncio.server import ServerConnection
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from .errors import StoreDown
from .store.store import Store


class Routes:
    """Answers every request but those for `/ws`."""

    def __init__(self, store: Store, is_ready: Callable[[], bool]) -> None:
        self._store = store
        self._is_ready = is_ready

    async def __call__(self, socket: ServerConnection, request: Request) -> Response | None:
        path = request.path.partition("?")[0]
        if path == "/ws":
            return None
        if request.method not in ("GET", "HEAD"):
            response = _text(HTTPStatus.METHOD_NOT_ALLOWED, "Use GET.")
            response.headers["Allow"] = "GET, HEAD"
            return response
        try:
            response = await self._get(path)
        except StoreDown:
            response = _text(HTTPStatus.SERVICE_UNAVAILABLE, "The server cannot reach its store.")
        if request.method == "HEAD":
            response.body = b""
        return response

    async def _get(self, path: str) -> Response:
        if path == "/healthz":
            return _text(HTTPStatus.OK, "ok")
        if path == "/readyz":
            ready = self._is_ready()
            return (
                _text(HTTPStatus.OK, "ready") if ready else _text(HTTPStatus.SERVICE_UNAVAILABLE, "not ready")
            )
        if match := re.fullmatch("/api/races/([0-9a-f]{32})", path):
            if record := await self._store.record(match[1]):
                return _response(HTTPStatus.OK, "application/json", record)
            return _text(HTTPStatus.NOT_FOUND, "No finished race has that id. Its record may have expired.")
        return _text(HTTPStatus.NOT_FOUND, "There is nothing at this address.")


def _text(status: HTTPStatus, text: str) -> Response:
    return _response(status, "text/plain; charset=utf-8", f"{text}\n".encode())


def _response(status: HTTPStatus, content_type: str, body: bytes) -> Response:
    headers = {
        "Content-Type": content_type,
        "Content-Length": str(len(body)),
        "Cache-Control": "no-store",
        "X-Content-Type-Options": "nosniff",
        "Connection": "close",
    }
    return Response(status.value, status.phrase, Headers(headers), body)
