"""HTTP responses, with the headers that all of ours carry."""

import math
from collections.abc import Mapping, Sequence
from http import HTTPStatus

import msgspec
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from demonrace.protocol import Error, ErrorCode

_POLICY = "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'"
ANY_ORIGIN = {"Access-Control-Allow-Origin": "*", "Access-Control-Expose-Headers": "Link, Retry-After"}
_STATUS: dict[str, HTTPStatus] = {
    ErrorCode.BAD_MESSAGE: HTTPStatus.BAD_REQUEST,
    ErrorCode.NOT_ALLOWED: HTTPStatus.FORBIDDEN,
    ErrorCode.RATE_LIMITED: HTTPStatus.TOO_MANY_REQUESTS,
    ErrorCode.UNAVAILABLE: HTTPStatus.SERVICE_UNAVAILABLE,
}


def _policy(frame_origins: Sequence[str] = ()) -> str:
    return f"{_POLICY}; frame-ancestors " + (" ".join(frame_origins) or "'none'")


def page_policy(hosts: list[str], frame_origins: Sequence[str] = ()) -> str:
    """Name the socket, because older versions of Safari do not take 'self' to cover it."""
    sockets = "".join(f" ws://{host} wss://{host}" for host in hosts)
    return f"{_policy(frame_origins)}; connect-src 'self'{sockets}"


def respond(status: HTTPStatus, content_type: str, body: bytes, extra: Mapping[str, str] = {}) -> Response:
    headers = {
        "Content-Type": content_type,
        "Content-Length": str(len(body)),
        "Cache-Control": "no-store",
        "Content-Security-Policy": _policy(),
        # The address of a page holds its room's code.
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
        "Connection": "close",
        **extra,
    }
    return Response(status.value, status.phrase, Headers(headers), body)


def text(status: HTTPStatus, line: str, extra: Mapping[str, str] = {}) -> Response:
    return respond(status, "text/plain; charset=utf-8", f"{line}\n".encode(), extra)


def error_response(error: Error, request: Request) -> Response:
    """A program that accepts JSON gets the protocol's error, and a person a line of text."""
    status, line = _STATUS.get(error.code, HTTPStatus.NOT_FOUND), error.message
    headers = dict(ANY_ORIGIN)
    if error.code == ErrorCode.RATE_LIMITED:
        line, headers["Retry-After"] = f"{error.limit}: {line}", str(math.ceil((error.retry_ms or 0) / 1000))
    if any("application/json" in accepted.lower() for accepted in request.headers.get_all("Accept")):
        return respond(status, "application/json", msgspec.json.encode(error), headers)
    return text(status, line, headers)


def json_of(answer: msgspec.Struct, without: str = "") -> Response:
    """Give a socket's answer, less its type and a field that is about the asker."""
    fields = msgspec.structs.asdict(answer).items()
    shown = {name: value for name, value in fields if name != without and value is not msgspec.UNSET}
    return respond(HTTPStatus.OK, "application/json", msgspec.json.encode(shown), ANY_ORIGIN)


def csv_download(name: str, body: bytes) -> Response:
    download = {"Content-Disposition": f'attachment; filename="demonrace-{name}.csv"'}
    return respond(HTTPStatus.OK, "text/csv; charset=utf-8", body, download | ANY_ORIGIN)
