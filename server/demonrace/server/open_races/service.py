"""Making open races and daily deals, and finding one for a reader who may see it."""

import asyncio
import contextlib
from collections import defaultdict
from collections.abc import Sequence
from datetime import timedelta

from demonrace import protocol as p
from demonrace.engine import GAMES, profile_of
from demonrace.protocol import ErrorCode
from demonrace.server.clubs.pages import ClubPages
from demonrace.server.errors import NoSuchRoom, Refusal, ServerFull, StoreFull
from demonrace.server.net.limits.rate_limit import RateLimit
from demonrace.server.redis.keys import partition_of
from demonrace.server.redis.store import Store
from demonrace.server.rooms.deals.dealer import Dealer

from . import pages
from .close_open_race import Closing
from .rules import daily
from .rules import open_race as rules
from .rules.open_race import Terms
from .store import Reading

ROWS_PER_PAGE, ROWS_IN_A_LIST = 50, 3
_WAIT_S = 2.0


class OpenRaces:
    """`player` is the id of the person who reads, or None for anyone."""

    def __init__(self, store: Store, dealer: Dealer, closing: Closing, clubs: ClubPages) -> None:
        self._store = store
        self._dealer = dealer
        self._closing = closing
        self._clubs = clubs
        self._making_daily: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def require_space(self, race_id: str) -> None:
        """What is sealed cannot be evicted, so nothing more is taken once it fills the budget."""
        partition = partition_of(race_id)
        if partition in self._store.memory.over_budget:
            raise ServerFull
        try:
            await self._store.memory.require_space(partition)
        except StoreFull:
            raise ServerFull from None

    async def page(
        self, text: str, player: str | None, guesses: RateLimit, offset: int = 0, count: int = ROWS_PER_PAGE
    ) -> p.OpenRace:
        race, invited = await self.find(text, player, guesses, offset, count, rules.SPREAD_MS)
        return await self._shown(race, player, invited, offset + count)

    async def close(self, race: Reading) -> None:
        await self._store.open_races.close(race.terms.id)
        self._closing.finish_soon([race.terms.id])

    async def listed(self, race_ids: Sequence[str], player: str) -> list[p.OpenRace]:
        """Give those that are there and that the player may read, the one that closes last coming first."""

        async def one(race_id: str) -> p.OpenRace | None:
            _, race = await self._store.open_races.read(race_id, player, 0, ROWS_IN_A_LIST)
            with contextlib.suppress(Refusal):
                if race:
                    return await self._shown(race, player, await self._invites(race, player), ROWS_IN_A_LIST)
            return None

        found = filter(None, await asyncio.gather(*map(one, race_ids)))
        return sorted(found, key=lambda race: -race.closes_at)

    async def daily(self, game: str, player: str, guesses: RateLimit, earlier: int) -> p.Daily:
        if not self._store.config.daily:
            raise Refusal(ErrorCode.NOT_ALLOWED, "This server has no daily deal.")
        now = await self._store.time()
        day = daily.day_of(now)
        await self._make_daily(daily.race_id(game, day), now)
        today, streak, before = await asyncio.gather(
            self.page(daily.race_id(game, day), player, guesses),
            self._store.open_race_lists.streak(player, game),
            self.listed([daily.race_id(game, day - timedelta(n + 1)) for n in range(earlier)], player),
        )
        return p.Daily(today=today, streak=daily.streak(*streak, day), earlier=before)

    async def find(
        self,
        text: str,
        player: str | None,
        guesses: RateLimit,
        offset: int = 0,
        count: int = 0,
        edges: Sequence[int] = (),
    ) -> tuple[Reading, bool]:
        """Give an open race, and whether the player is one of those whom it is for."""
        race_id = text.lower()
        is_daily = race_id.startswith("daily-")
        if not rules.is_id(race_id) or (is_daily and not self._store.config.daily):
            raise _no_such_race(guesses)

        async def read() -> tuple[int, Reading | None]:
            return await self._store.open_races.read(race_id, player or "", offset, count, edges)

        now, race = await read()
        if race is None and is_daily and await self._make_daily(race_id, now):
            _, race = await read()
        if race is None:
            raise _no_such_race(guesses)
        invited = await self._invites(race, player)
        if race.closed and (race.running or race.terms.club):
            # Whoever reads a closed race expects its last runs in it, and the race in its club's season.
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._closing.settle(race), _WAIT_S)
            race = (await read())[1] or race
        return race, invited

    async def _invites(self, race: Reading, player: str | None) -> bool:
        """Raise Refusal if the player may not even read it."""
        terms = race.terms
        return terms.club is None or await self._clubs.require_reader(terms.club, terms.club_id, player)

    async def _make_daily(self, race_id: str, now: int) -> bool:
        """Say whether the id is one of today's. Nodes may each draw a deal, and the first stored stands."""
        day = daily.day_of(now)
        game = next((game for game in GAMES if daily.race_id(game, day) == race_id), None)
        if game is None:
            return False
        if await self._store.open_races.exists(race_id):
            return True
        async with self._making_daily[game]:
            if not await self._store.open_races.exists(race_id):
                deal = await self._dealer.winnable(profile_of(game))
                terms = Terms(
                    id=race_id,
                    profile=profile_of(game),
                    seed=deal.seed,
                    settings=rules.run_settings(p.Settings(game=game)),
                    day=str(day),
                )
                await self._store.open_races.create(terms, deal.line, daily.end_of_day(now))
        return True

    async def _shown(self, race: Reading, player: str | None, invited: bool, end: int) -> p.OpenRace:
        banned = await self._store.bans.among(race.terms.id, [row.result.placing.player for row in race.rows])
        return pages.page(race, player, invited, banned, end)


def _no_such_race(guesses: RateLimit) -> Refusal:
    guesses.take()
    return NoSuchRoom("No open race has that id. It may be mistyped, or the race has expired.")
