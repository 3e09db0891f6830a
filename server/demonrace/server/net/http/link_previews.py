"""Finds the preview that a page's link should have in a chat program."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from demonrace.server.errors import Refusal, StoreDown, WorkerDown

from ..limits.quotas import Quota

log = logging.getLogger("demonrace")

# A person may be waiting for the page. Work on a record goes on after this, for the next request to use.
_PATIENCE_S = 2


class LinkPreview(NamedTuple):
    """Plain text, which holds people's names."""

    title: str
    description: str


class PreviewRoute(NamedTuple):
    """`subject` gives what a path names, or None if it is not this route's.

    `preview` is given that subject, the whole link from its path on, and the caller's quota.
    """

    subject: Callable[[str], str | None]
    preview: Callable[[str, str, Quota], Awaitable[LinkPreview | None]]


async def find_preview(route: PreviewRoute, subject: str, link: str, quota: Quota) -> LinkPreview | None:
    """Give None for whatever reason there is none, since the page must load all the same."""
    try:
        async with asyncio.timeout(_PATIENCE_S), quota.http.turn():
            quota.lookups.take()
            return await route.preview(subject, link, quota)
    except (Refusal, StoreDown, WorkerDown, TimeoutError):
        return None
    except Exception:
        log.exception("Could not make a link's preview")
        return None
