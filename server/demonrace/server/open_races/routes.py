"""An open race with a page of its standings, as JSON, and the previews of its links."""

import re
from functools import partial
from urllib.parse import unquote

from websockets.http11 import Response

from demonrace.protocol import links
from demonrace.server.config import Config
from demonrace.server.net.http.link_previews import LinkPreview, PreviewRoute
from demonrace.server.net.http.queries import number
from demonrace.server.net.http.responses import json_of
from demonrace.server.net.http.routes import ApiRoute, Routes
from demonrace.server.net.limits.quotas import Quota
from demonrace.server.records.link_previews import ROWS_SHOWN

from .link_previews import of_daily, of_open_race
from .service import OpenRaceService

_PATH = re.compile(r"/api/open/(?P<id>[^/]+)/?")


def add_routes(routes: Routes, races: OpenRaceService, config: Config) -> None:
    routes.api.append(ApiRoute(_PATH, partial(_respond, races)))
    routes.previews.append(PreviewRoute(links.open_race_in, partial(_preview, races)))
    if config.daily:
        routes.previews.append(PreviewRoute(links.daily_in, _daily_preview))


async def _respond(races: OpenRaceService, path: re.Match[str], query: str, quota: Quota) -> Response:
    race = await races.page(unquote(path["id"]), None, quota.guesses, number(query, "offset") or 0)
    return json_of(race, without="you")


async def _preview(races: OpenRaceService, race_id: str, link: str, quota: Quota) -> LinkPreview | None:
    race, _ = await races.find(race_id, None, quota.guesses)
    if await races.is_hidden(race.config):
        return None
    return of_open_race(await races.page(race_id, None, quota.guesses, 0, ROWS_SHOWN))


async def _daily_preview(game: str, link: str, quota: Quota) -> LinkPreview:
    return of_daily(game)
