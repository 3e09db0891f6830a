"""Reading a request's query."""

import re
from urllib.parse import parse_qsl

from demonrace.protocol import Reason
from demonrace.server.errors import Refusal


def number(query: str, name: str) -> int | None:
    text = dict(parse_qsl(query)).get(name)
    if text is not None and not re.fullmatch("[0-9]{1,9}", text):
        raise Refusal(Reason.BAD_PARAMETER, parameter=name)
    return None if text is None else int(text)
