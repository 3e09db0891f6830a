"""One player's part in clubs, as they download it and as it is erased."""

from collections.abc import AsyncIterator

from msgspec.structs import asdict

from demonrace import protocol as p
from demonrace.server.players.cleanups import Mentions
from demonrace.server.redis import atomic_batch
from demonrace.server.redis.keys import partition_of
from demonrace.server.rooms.rules.codes import could_be_drawn
from demonrace.server.rooms.rules.state import UNNAMED
from demonrace.server.rooms.store import mentions
from demonrace.server.rooms.store.room_layout import Snapshot

from . import roster
from .rules.policy import ClubPolicy, club_of
from .store import ClubStore


async def export(store: ClubStore, data: p.MyData, found: Mentions) -> None:
    async for code, snapshot, club in _clubs_of(store, data.player, found):
        assert snapshot.room is not None
        _, progress = await store.seasons.load(code)
        rows = await store.seasons.rows_of(code, progress.shown, data.player, len(progress.seasons.starts))
        seasons = {
            str(number): p.SeasonRow(
                player=data.player, name=data.name or UNNAMED, place=place, **asdict(row)
            )
            for number, (_, place, row) in rows.items()
        }
        data.clubs.append(
            p.OwnClub(
                name=snapshot.room.code,
                title=club.title,
                organiser=data.player in club.organisers,
                if_erased=await _fate(store, code, club, data.player),
                seasons=seasons,
            )
        )


async def erase(store: ClubStore, player: str, found: Mentions) -> None:
    async for code, snapshot, club in _clubs_of(store, player, found):
        if await _fate(store, code, club, player) == "deleted":
            while (snapshot := await store.rooms.remove(code, snapshot)).room:
                pass
        await atomic_batch.run(store.router, partition_of(code), roster.dismiss_command(code, player))


async def _clubs_of(
    store: ClubStore, player: str, found: Mentions
) -> AsyncIterator[tuple[str, Snapshot, ClubPolicy]]:
    for code in sorted(found[mentions.ROOM]):
        if not could_be_drawn(code) and await store.roster.has(code, player):
            snapshot = await store.rooms.load(code)
            if club := club_of(snapshot.room):
                yield code, snapshot, club


async def _fate(store: ClubStore, code: str, club: ClubPolicy, player: str) -> str | None:
    """Say what becomes of a club without this player, if they are its last organiser."""
    if club.organisers != (player,):
        return None
    _, members = await store.roster.page(code, 0, 1)
    return "deleted" if club.founded and members == 1 else "unorganised"
