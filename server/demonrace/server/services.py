"""The parts of a node that all its connections share."""

import asyncio
from dataclasses import dataclass, field

from .clubs.directory import Directory
from .clubs.pages import ClubPages
from .config import Config
from .metrics import Metrics
from .open_races.service import OpenRaces
from .records.outbox import Outbox
from .records.replay_cache import ReplayCache
from .redis.store import Store
from .reviews.reviewer import Reviewer
from .rooms.coordinator.registry import Registry
from .rooms.coordinator.sweep import Sweep
from .rooms.deals.dealer import Dealer


@dataclass(frozen=True)
class Services:
    config: Config
    metrics: Metrics
    store: Store
    registry: Registry
    sweep: Sweep
    outbox: Outbox
    replays: ReplayCache
    reviewer: Reviewer
    directory: Directory
    clubs: ClubPages
    open_races: OpenRaces
    dealer: Dealer
    founding: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Clubs are counted and founded one at a time."""
