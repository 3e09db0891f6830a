"""The parts that keep what belongs to a player."""

from demonrace.server.redis.store import Store

from .bans import Bans
from .history_store import HistoryStore
from .names import Names


class PlayerService:
    def __init__(self, store: Store) -> None:
        self.names = Names(store.router)
        self.bans = Bans(store.router)
        self.histories = HistoryStore(store.router, store.config)
