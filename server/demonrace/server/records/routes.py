"""A record's downloads, and the previews of its links."""

import re
from functools import partial
from http import HTTPStatus
from urllib.parse import parse_qsl

from websockets.http11 import Response

from demonrace.protocol import links
from demonrace.server.net.http.link_previews import LinkPreview, PreviewRoute
from demonrace.server.net.http.responses import ANY_ORIGIN, csv_download, respond
from demonrace.server.net.http.routes import ApiRoute, Routes
from demonrace.server.net.limits.quotas import Quota

from .replay_cache import ReplayCache
from .service import RecordService

_PATH = re.compile(r"/api/races/(?P<id>\w+)(?P<csv>\.csv)?\W*")


def add_routes(routes: Routes, records: RecordService) -> None:
    routes.api.append(ApiRoute(_PATH, partial(_download, records.replays)))
    routes.previews.append(PreviewRoute(links.race_in, partial(_preview, records.replays)))


async def _download(replays: ReplayCache, path: re.Match[str], query: str, quota: Quota) -> Response:
    if path["csv"]:
        return csv_download(path["id"], await replays.csv(path["id"]))
    return respond(HTTPStatus.OK, "application/json", await replays.json(path["id"]), ANY_ORIGIN)


async def _preview(replays: ReplayCache, race_id: str, link: str, quota: Quota) -> LinkPreview | None:
    previews, (path, _, query) = await replays.previews(race_id), link.partition("?")
    if ghost := links.ghost_in(path):
        return previews.ghosts.get(ghost.player)
    run = re.match(r"\w*", dict(parse_qsl(query)).get("run", ""))
    return previews.runs.get(run[0] if run else "", previews.race)
