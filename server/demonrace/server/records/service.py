"""The parts that keep and serve finished races."""

from demonrace.server.redis.store import Store

from .kept_results import Labels
from .outbox import Outbox
from .outbox_store import OutboxStore
from .replay_cache import ReplayCache
from .store import RecordStore


class RecordService:
    def __init__(self, store: Store, records: RecordStore, labels: Labels) -> None:
        self.store = records
        self.outbox = Outbox(OutboxStore(store.router, self.store))
        self.replays = ReplayCache(self.store, labels)
