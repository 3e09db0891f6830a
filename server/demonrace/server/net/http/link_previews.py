"""Finds the preview that a page's link should have in a chat program."""

import asyncio
import logging
import re
from urllib.parse import parse_qsl

from demonrace.protocol import links
from demonrace.server.errors import Refusal, StoreDown, WorkerDown
from demonrace.server.records.link_previews import ROWS_SHOWN, LinkPreview, of_club, of_daily, of_open_race
from demonrace.server.rooms.rules import codes
from demonrace.server.services import Services

from ..limits.quotas import Quota

log = logging.getLogger("demonrace")

# A person may be waiting for the page. Work on a record goes on after this, for the next request to use.
_PATIENCE_S = 2


def has_preview(path: str) -> bool:
    named = links.race_in(path) or _club_in(path) or links.open_race_in(path)
    return links.is_page(path) and bool(named or links.daily_in(path) is not None)


async def find_preview(services: Services, quota: Quota, path: str, query: str) -> LinkPreview | None:
    """Give None for whatever reason there is none, since the page must load all the same."""
    try:
        async with asyncio.timeout(_PATIENCE_S), quota.http:
            quota.lookups.take()
            if name := _club_in(path):
                club = await services.clubs.find(name, None, quota.guesses)
                return of_club(await services.clubs.club(club, None, None, 0, ROWS_SHOWN))
            if race_id := links.open_race_in(path):
                return of_open_race(
                    await services.open_races.page(race_id, None, quota.guesses, 0, ROWS_SHOWN)
                )
            if (game := links.daily_in(path)) is not None:
                return of_daily(game) if services.config.daily else None
            return await _of_race(services, path, query)
    except (Refusal, StoreDown, WorkerDown, TimeoutError):
        return None
    except Exception:
        log.exception("Could not make a link's preview")
        return None


def _club_in(path: str) -> str | None:
    """A club's invitation has its preview too. An ordinary room's costs no look-up."""
    key = codes.room_key(path) if links.room_in(path) else None
    return key if key and not codes.could_be_drawn(key) else None


async def _of_race(services: Services, path: str, query: str) -> LinkPreview | None:
    previews = await services.replays.previews(links.race_in(path) or "")
    if ghost := links.ghost_in(path):
        return previews.ghosts.get(ghost.player)
    run = re.match(r"\w*", dict(parse_qsl(query)).get("run", ""))
    return previews.runs.get(run[0] if run else "", previews.race)
