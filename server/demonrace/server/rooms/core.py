"""The parts of the core that all of a node's connections share."""

from collections.abc import Callable

from demonrace.server.config import Config
from demonrace.server.metrics import Metrics
from demonrace.server.net.sender import Push
from demonrace.server.storage.budget import Budget

from .coordinator.race_transitions import RaceTransitions
from .coordinator.registry import Registry
from .coordinator.sweep import Sweep
from .deals.dealer import Dealer
from .hooks import Hooks
from .store.chat import ChatLines
from .store.deal_pool import DealPool
from .store.moves import Moves
from .store.past_races import PastRaces
from .store.rooms import Rooms


class Core:
    def __init__(
        self, budget: Budget, metrics: Metrics, hooks: Hooks, announce: Callable[[Push], None]
    ) -> None:
        self.store = store = budget.store
        self.budget = budget
        self.metrics = metrics
        self.hooks = hooks
        self.rooms = Rooms(budget, hooks)
        self.moves = Moves(store.router, store.node)
        self.chat = ChatLines(store.router, self.rooms, store.memory, store.node)
        self.past_races = PastRaces(store.router)
        self.dealer = Dealer(DealPool(store.router))
        self.transitions = RaceTransitions(budget, self.rooms, self.dealer, hooks)
        self.registry = Registry(self.transitions, hooks, announce)
        self.sweep = Sweep(store, self.rooms, self.registry, hooks)

    @property
    def config(self) -> Config:
        return self.store.config

    async def require_may_enter(self, code: str, person: str) -> None:
        for check in self.hooks.entry_checks:
            await check(code, person)

    async def is_enrolled(self, code: str, person: str) -> bool:
        return any([await has(code, person) for has in self.hooks.enrolments])
