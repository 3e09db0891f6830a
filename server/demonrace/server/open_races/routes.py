"""An open race with a page of its standings, as JSON."""

import re
from urllib.parse import unquote

from websockets.http11 import Response

from demonrace.server.net.http.queries import number
from demonrace.server.net.http.responses import json_of
from demonrace.server.net.limits.quotas import Quota

from .service import OpenRaces

PATH = re.compile(r"/api/open/(?P<id>[^/]+)/?")


async def open_race_response(races: OpenRaces, path: re.Match[str], query: str, quota: Quota) -> Response:
    race = await races.page(unquote(path["id"]), None, quota.guesses, number(query, "offset") or 0)
    return json_of(race, without="you")
