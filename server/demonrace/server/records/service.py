"""The parts that keep and serve finished races."""

from demonrace.server.redis.store import Store

from .budget import Budget
from .outbox import Outbox
from .outbox_store import OutboxStore
from .replay_cache import Labels, ReplayCache
from .store import RecordStore


class RecordService:
    def __init__(self, store: Store, labels: Labels) -> None:
        self.store = RecordStore(store.router, store.config)
        self.outbox = Outbox(OutboxStore(store.router, self.store))
        self.replays = ReplayCache(self.store, labels)
        self.budget = Budget(store)
