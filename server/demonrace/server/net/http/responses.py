"""HTTP responses, with the headers that all of ours carry."""

import re
from collections.abc import Mapping, Sequence
from http import HTTPStatus

import msgspec
from websockets.datastructures import Headers
from websockets.http11 import Response

_POLICY = "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'"
ANY_ORIGIN = {"Access-Control-Allow-Origin": "*"}
# A host comes from the request, so nothing that could widen or end the rule may pass.
_HOST = re.compile(r"[a-z0-9.-]{1,253}(:[0-9]{1,5})?")


def _policy(frame_origins: Sequence[str] = ()) -> str:
    return f"{_POLICY}; frame-ancestors " + (" ".join(frame_origins) or "'none'")


def page_policy(hosts: list[str], frame_origins: Sequence[str] = ()) -> str:
    """Name the socket, because older versions of Safari do not take 'self' to cover it."""
    named = [host for host in dict.fromkeys(hosts) if _HOST.fullmatch(host)][:4]
    sockets = "".join(f" ws://{host} wss://{host}" for host in named)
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


def json_of(answer: msgspec.Struct, without: str = "") -> Response:
    """Give a socket's answer, less its type and a field that is about the asker."""
    fields = msgspec.structs.asdict(answer).items()
    shown = {name: value for name, value in fields if name != without and value is not msgspec.UNSET}
    return respond(HTTPStatus.OK, "application/json", msgspec.json.encode(shown), ANY_ORIGIN)


def csv_download(name: str, body: bytes) -> Response:
    download = {"Content-Disposition": f'attachment; filename="demonrace-{name}.csv"'}
    return respond(HTTPStatus.OK, "text/csv; charset=utf-8", body, download)
