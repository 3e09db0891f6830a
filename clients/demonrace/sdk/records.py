"""Naming a race's record, and fetching it over HTTP."""

from contextlib import suppress
from http import HTTPStatus
from http.client import HTTPException
from urllib.error import HTTPError

import msgspec

from demonrace.outbound import by_way_of, open_url
from demonrace.protocol import Error, ErrorCode, Reason, Record
from demonrace.protocol.links import race_in

from .connection import LARGEST_ANSWER
from .errors import DemonraceError, Disconnected, Refused

_SILENCE_S = 10
_LARGEST_ERROR = 4096


def record_id(id_or_link: str) -> str:
    return race_in(id_or_link) or id_or_link.strip()


def fetch_record(url: str) -> Record:
    """This blocks, so it belongs in a thread."""
    try:
        with open_url(url, _SILENCE_S, {"Accept": "application/json"}) as response:
            body = response.read(LARGEST_ANSWER + 1)
    except HTTPError as fault:
        with fault:
            raise _refusal(fault, url) from None
    except (OSError, HTTPException, ValueError) as fault:
        raise Disconnected(None, f"Cannot fetch {url}{by_way_of(url)}: {fault}.") from fault
    if len(body) > LARGEST_ANSWER:
        raise DemonraceError(f"The record at {url} is over {LARGEST_ANSWER >> 20} MiB.")
    try:
        return msgspec.json.decode(body, type=Record)
    except msgspec.DecodeError as fault:
        raise DemonraceError(f"What came from {url} is not a whole record: {fault}.") from None


def _refusal(fault: HTTPError, url: str) -> Refused:
    """A proxy may answer with any status too, but not with an error of the protocol."""
    with suppress(OSError, HTTPException, ValueError, RecursionError):
        return Refused.of(msgspec.json.decode(fault.read(_LARGEST_ERROR), type=Error))
    if fault.code == HTTPStatus.NOT_FOUND:
        return Refused.of(Reason.NO_SUCH_RECORD.error())
    return Refused(ErrorCode.UNAVAILABLE, f"The server answered HTTP {fault.code} for {url}{by_way_of(url)}.")
