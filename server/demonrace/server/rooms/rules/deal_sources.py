"""Where a deal comes from. Its source says who may know the seed."""

from dataclasses import dataclass
from typing import ClassVar

from demonrace.protocol import Record

from .state import Ghost, Race, RoomState


@dataclass(frozen=True)
class DealSource:
    """`seed` is None while the server has yet to draw one."""

    seed: str | None = None
    chosen: ClassVar[bool]
    """Whether a player may know the deal before the race."""

    def ghosts(self) -> dict[str, Ghost]:
        return {}

    def shown_seed(self, race: Race) -> str:
        """Give the seed as a client may see it, which is empty while it is secret."""
        return "" if race.standings is None or race.sealed else race.seed


class SecretDeal(DealSource):
    """The server draws the seed."""

    chosen = False


class ChosenDeal(DealSource):
    """The host gave the seed."""

    chosen = True


@dataclass(frozen=True, kw_only=True)
class GhostDeal(ChosenDeal):
    """The deal of a recorded run, which races on it again."""

    ghost: Ghost

    def ghosts(self) -> dict[str, Ghost]:
        return {"ghost": self.ghost}


def for_next_race(room: RoomState) -> DealSource:
    if room.challenge:
        return GhostDeal(room.challenge.seed, ghost=room.challenge.ghost)
    return SecretDeal() if room.next_seed is None else ChosenDeal(room.next_seed)


def of(race: Race | Record) -> DealSource:
    """Once it is dealt, a ghost's deal is a chosen one like any other."""
    return ChosenDeal(race.seed) if race.seed_chosen else SecretDeal(race.seed)
