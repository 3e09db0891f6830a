"""A club's table and races, as JSON or CSV."""

import re
from urllib.parse import unquote

from websockets.http11 import Response

from demonrace.server import worker
from demonrace.server.net.http.queries import number
from demonrace.server.net.http.responses import csv_download, json_of
from demonrace.server.net.limits.quotas import Quota
from demonrace.server.records.csv_export import season_csv

from .pages import ClubPages, FoundClub
from .season_store import MAX_ROWS

PATH = re.compile(r"/api/clubs/(?P<name>[^/]+?)(?P<races>/races)?(?P<csv>\.csv)?/?")
_MS_PER_ROW = 0.02


async def club_response(pages: ClubPages, path: re.Match[str], query: str, quota: Quota) -> Response:
    club = await pages.find(unquote(path["name"]), None, quota.guesses)
    if path["races"]:
        return await _races(pages, club, number(query, "before"), as_csv=bool(path["csv"]))
    answer = await pages.club(club, None, number(query, "season"), 0, MAX_ROWS)
    if not path["csv"]:
        return json_of(answer, without="organiser")
    text = await worker.run(_MS_PER_ROW * len(answer.season.table), season_csv, answer)
    return csv_download(f"{answer.name}-season-{answer.season.number}", text.encode())


async def _races(pages: ClubPages, club: FoundClub, before: int | None, *, as_csv: bool) -> Response:
    if not as_csv:
        return json_of(await pages.races(club.key, club.room, before))
    text, earlier = await pages.races_csv(club.key, club.room, before)
    response = csv_download(f"{club.room.code}-races", text.encode())
    if earlier:
        response.headers["Link"] = f'<?before={earlier}>; rel="next"'
    return response
