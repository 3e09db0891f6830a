"""Making open races and daily deals, and finding one for a reader who may see it."""

import asyncio
import contextlib
from collections import defaultdict
from collections.abc import Sequence
from datetime import timedelta

from msgspec.structs import replace

from demonrace import protocol as p
from demonrace.engine import GAMES, profile_of
from demonrace.protocol import Reason
from demonrace.server.clubs.service import ClubService
from demonrace.server.errors import NoSuchRoom, Refusal, ServerFull, StoreFull
from demonrace.server.net.limits.rate_limit import RateLimit
from demonrace.server.players.cleanups import Mentions
from demonrace.server.players.service import PlayerService
from demonrace.server.redis.keys import partition_of
from demonrace.server.rooms.core import Core
from demonrace.server.rooms.rules import membership

from . import pages
from .close_open_race import Closer
from .club_places import place_in
from .lists import OpenRaceLists
from .rules import daily
from .rules import open_race as rules
from .rules.open_race import OpenRaceConfig, Rights
from .store import MENTION, OpenRaceSnapshot, OpenRaceStore

ROWS_PER_PAGE, ROWS_IN_A_LIST = 50, 3
_WAIT_S = 2.0


class OpenRaceService:
    """`player` is the id of the person who reads, or None for anyone."""

    def __init__(self, core: Core, players: PlayerService, clubs: ClubService) -> None:
        self.store = OpenRaceStore(core.store.router)
        self.lists = OpenRaceLists(core.budget)
        self.closer = Closer(core, self.store, clubs.store)
        self.bans = players.bans
        self.names = players.names
        self.clubs = clubs.pages
        self._club_store = clubs.store
        self._core = core
        self._making_daily: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def require_space(self, race_id: str, what: str, *, daily: bool = False) -> None:
        """This comes before anything is written for a new open race or run."""
        partition = partition_of(race_id)
        self._core.budget.require_space(partition, what, with_reserve=daily)
        try:
            await self._core.store.memory.require_space(partition)
        except StoreFull:
            raise ServerFull from None

    async def page(
        self, text: str, player: str | None, guesses: RateLimit, offset: int = 0, count: int = ROWS_PER_PAGE
    ) -> p.OpenRace:
        race, rights = await self.find(text, player, guesses, offset, count, rules.SPREAD_MS)
        return await self._shown(race, player, rights, offset + count)

    async def club_places(
        self, race_id: str, names: Sequence[str], player: str, lookups: RateLimit
    ) -> list[p.ClubPlace]:
        places = [
            await place_in(self.store, self._club_store, race_id, name, player, lookups) for name in names
        ]
        return list(dict.fromkeys(filter(None, places)))

    async def close(self, race: OpenRaceSnapshot) -> None:
        await self.store.close(race.config.id)
        self.closer.finish_soon([race.config.id])

    async def end_runs_of(self, club: str, player: str) -> None:
        """Put someone who has been removed from a club out of their runs of its open races."""
        race_ids = await self.lists.of_club(club)
        for _, race in await asyncio.gather(*(self.store.read(each, player) for each in race_ids)):
            if race and race.room:
                await self._core.registry.change(
                    race.room, lambda room, now: membership.put_out(room, player, now)
                )

    async def listed(self, race_ids: Sequence[str], player: str) -> list[p.OpenRace]:
        """Give those that are there and that the player may read, the one that closes last coming first."""

        async def one(race_id: str) -> p.OpenRace | None:
            _, race = await self.store.read(race_id, player, 0, ROWS_IN_A_LIST)
            with contextlib.suppress(Refusal):
                if race and not await self.is_hidden(race.config):
                    return await self._shown(race, player, await self._rights(race, player), ROWS_IN_A_LIST)
            return None

        found = filter(None, await asyncio.gather(*map(one, race_ids)))
        return sorted(found, key=lambda race: -race.closes_at)

    async def daily(self, game: str, player: str, guesses: RateLimit, earlier: int) -> p.Daily:
        if not self._core.config.daily:
            raise Refusal(Reason.NO_DAILY)
        now = await self._core.store.time()
        day = daily.day_of(now)
        await self._make_daily(daily.race_id(game, day), now)
        today, streaks, before = await asyncio.gather(
            self.page(daily.race_id(game, day), player, guesses),
            self.lists.streaks(player, game),
            self.listed([daily.race_id(game, day - timedelta(n + 1)) for n in range(earlier)], player),
        )
        return p.Daily(today=today, streak=daily.streak(streaks, day), earlier=before)

    async def find(
        self,
        text: str,
        player: str | None,
        guesses: RateLimit,
        offset: int = 0,
        count: int = 0,
        edges: Sequence[int] = (),
    ) -> tuple[OpenRaceSnapshot, Rights]:
        """Give an open race, and what the player may do with it."""
        race_id = text.lower()
        is_daily = race_id.startswith("daily-")
        if not rules.is_id(race_id) or (is_daily and not self._core.config.daily):
            raise _no_such_race(guesses)

        async def read() -> tuple[int, OpenRaceSnapshot | None]:
            return await self.store.read(race_id, player or "", offset, count, edges)

        now, race = await read()
        if race is None and is_daily and await self._make_daily(race_id, now):
            _, race = await read()
        # A deal that was made while the clock was ahead waits for its day.
        if race is None or (race.config.day or "") > str(daily.day_of(now)):
            raise _no_such_race(guesses)
        rights = await self._rights(race, player)
        if race.closed and (race.running or race.config.club):
            # Whoever reads a closed race expects its last runs in it, and the race in its club's season.
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self.closer.settle(race), _WAIT_S)
            race = (await read())[1] or race
        if await self.is_hidden(race.config):
            race = race._replace(config=replace(race.config, title=None))
        return race, rights

    async def is_hidden(self, config: OpenRaceConfig) -> bool:
        """While its opener is banned, a race has no title or preview, and is on no list."""
        return config.opener is not None and await self.bans.has(config.id, config.opener)

    async def export(self, data: p.MyData, found: Mentions) -> None:
        today = daily.day_of(self._core.store.now())
        streaks = {game: daily.streak(await self.lists.streaks(data.player, game), today) for game in GAMES}
        data.streaks = {game: streak for game, streak in streaks.items() if streak}
        data.open_races = await self.listed(await self.lists.of_player(data.player), data.player)

    async def erase(self, player: str, found: Mentions) -> None:
        """The races that they opened go on, without their titles."""
        await self.lists.erase(player)
        for race_id in found[MENTION]:
            if (race := (await self.store.read(race_id))[1]) and race.config.title:
                await self.store.replace_config(replace(race.config, title=None))

    async def _rights(self, race: OpenRaceSnapshot, player: str | None) -> Rights:
        """Raise Refusal if the player may not even read it. A club's race is its present organisers'."""
        config = race.config
        if config.club is None:
            return Rights(enter=True, close=player is not None and player == config.opener)
        reader = await self.clubs.require_reader(config.club, config.club_id, player)
        return Rights(enter=reader.member, close=reader.organiser, see_club=reader.knows_name)

    async def _make_daily(self, race_id: str, now: int) -> bool:
        """Say whether the id is one of today's. Nodes may each draw a deal, and the first stored stands."""
        day = daily.day_of(now)
        game = next((game for game in GAMES if daily.race_id(game, day) == race_id), None)
        if game is None:
            return False
        if await self.store.exists(race_id):
            return True
        async with self._making_daily[game]:
            if not await self.store.exists(race_id):
                deal = await self._core.dealer.winnable(profile_of(game))
                config = OpenRaceConfig(
                    id=race_id,
                    profile=profile_of(game),
                    seed=deal.seed,
                    settings=rules.run_settings(p.Settings(game=game)),
                    day=str(day),
                )
                await self.store.create(config, deal.line, daily.end_of_day(now))
        return True

    async def _shown(
        self, race: OpenRaceSnapshot, player: str | None, rights: Rights, end: int
    ) -> p.OpenRace:
        return pages.page(race, player, rights, await self.names.labels(pages.players_on(race)), end)


def _no_such_race(guesses: RateLimit) -> Refusal:
    guesses.take()
    return NoSuchRoom(Reason.NO_SUCH_OPEN_RACE)
