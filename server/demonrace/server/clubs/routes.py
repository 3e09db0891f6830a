"""A club's table and races, as JSON or CSV, and the previews of its links."""

import re
from functools import partial
from urllib.parse import unquote, urlencode

from websockets.http11 import Response

from demonrace.protocol import links
from demonrace.server import worker
from demonrace.server.net.http.link_previews import LinkPreview, PreviewRoute
from demonrace.server.net.http.queries import number
from demonrace.server.net.http.responses import csv_download, json_of
from demonrace.server.net.http.routes import ApiRoute, Routes
from demonrace.server.net.limits.quotas import Quota
from demonrace.server.records.link_previews import ROWS_SHOWN
from demonrace.server.rooms.rules import codes

from .csv_export import season_csv
from .link_previews import of_club
from .pages import ClubPages, FoundClub
from .race_lists import RaceLists
from .season_store import MAX_ROWS
from .service import ClubService

_PATH = re.compile(r"/api/clubs/(?P<name>[^/]+?)(?P<races>/races)?(?P<csv>\.csv)?/?")


def add_routes(routes: Routes, clubs: ClubService) -> None:
    routes.api.append(ApiRoute(_PATH, partial(_respond, clubs)))
    routes.previews.append(PreviewRoute(_club_in, partial(_preview, clubs.pages)))


async def _respond(clubs: ClubService, path: re.Match[str], query: str, quota: Quota) -> Response:
    club = await clubs.pages.find(unquote(path["name"]), None, quota.guesses)
    if path["races"]:
        return await _races(clubs.races, club, query, as_csv=bool(path["csv"]))
    answer = await clubs.pages.club(club, None, number(query, "season"), 0, MAX_ROWS)
    if not path["csv"]:
        return json_of(answer, without="organiser")
    text = await worker.SMALL.run(season_csv, answer)
    return csv_download(
        f"{answer.name if answer.public else 'club'}-season-{answer.season.number}", text.encode()
    )


async def _races(races: RaceLists, club: FoundClub, query: str, *, as_csv: bool) -> Response:
    before, after = number(query, "before"), number(query, "after")
    if not as_csv:
        return json_of(await races.page(club.key, club.room, before, after))
    text, name, last = await races.page_csv(club.key, club.room, before, after)
    response = csv_download(f"{name or 'club'}-races", text.encode())
    if last:
        bounds = (
            {"before": last} if after is None else {"after": last} | ({"before": before} if before else {})
        )
        response.headers["Link"] = f'<?{urlencode(bounds)}>; rel="next"'
    return response


def _club_in(path: str) -> str | None:
    """A club's invitation has its preview too. An ordinary room's costs no look-up."""
    key = codes.room_key(path) if links.room_in(path) else None
    return key if key and not codes.could_be_drawn(key) else None


async def _preview(pages: ClubPages, name: str, link: str, quota: Quota) -> LinkPreview:
    club = await pages.find(name, None, quota.guesses)
    return of_club(await pages.club(club, None, None, 0, ROWS_SHOWN))
