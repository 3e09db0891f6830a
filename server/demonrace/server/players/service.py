"""The parts that keep what belongs to a player."""

from demonrace.server.records.store import RecordStore
from demonrace.server.storage.budget import Budget

from .bans import Bans
from .headcount import Headcount
from .history_store import HistoryStore
from .names import Names
from .tokens import Tokens


class PlayerService:
    def __init__(self, budget: Budget, records: RecordStore) -> None:
        store = budget.store
        self.names = Names(budget)
        self.tokens = Tokens(budget)
        self.bans = Bans(store.router)
        self.headcount = Headcount()
        self.histories = HistoryStore(store, records)
