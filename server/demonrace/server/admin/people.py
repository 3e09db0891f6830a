"""What an operator can see of people, and do to them."""

from collections.abc import Sequence
from typing import NamedTuple

from demonrace.server.errors import AdminError
from demonrace.server.players.cleanups import Job
from demonrace.server.players.tokens import ERASED
from demonrace.server.rooms.rules.codes import require_key
from demonrace.server.rooms.rules.state import UNNAMED, person_of
from demonrace.server.rooms.rules.text import looks
from demonrace.server.rooms.store import mentions
from demonrace.server.wiring import Services


class Sighting(NamedTuple):
    """`online_in` has the rooms that they are in now, and `known_in` the others that mention them."""

    player: str
    name: str
    banned: bool
    online_in: list[str]
    known_in: list[str]


class People:
    """A method that takes several players checks them all before it changes anything."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._players = services.players

    async def who(self, name: str | None = None) -> list[Sighting]:
        """Give those who are in a room now or, with a `name`, all whose name looks like it or holds it."""
        names: dict[str, str] = {}
        online: dict[str, list[str]] = {}
        async for snapshot in self._services.core.rooms.all():
            for player, member in snapshot.room.members.items() if snapshot.room else ():
                if snapshot.room and (member.presence or name):
                    names[person_of(player)] = member.own_name
                if snapshot.room and member.presence:
                    online.setdefault(person_of(player), []).append(snapshot.room.code)
        if name:
            names = {player: each async for player, each in self._players.names.all()} | names
            wanted = [look.partition(" ")[2] for look in looks(name)]
            names = {
                player: each
                for player, each in names.items()
                if any(part in look.partition(" ")[2] for part, look in zip(wanted, looks(each), strict=True))
            }
        return [await self._sighting(player, each, online.get(player, [])) for player, each in names.items()]

    async def bans(self) -> list[Sighting]:
        banned = sorted(await self._players.bans.all(""))
        return [await self._sighting(p, await self._players.names.stored(p) or UNNAMED, []) for p in banned]

    async def ban(self, *players: str) -> None:
        await self.require_known(players)
        if banned := await self._players.bans.among("", players):
            raise AdminError(f"{min(banned)} is banned already.")
        await self._carry_out(Job.BAN, players)

    async def unban(self, *players: str) -> None:
        if others := set(players) - await self._players.bans.among("", players):
            raise AdminError(f"{min(others)} is not banned.")
        await self._carry_out(Job.UNBAN, players)

    async def erase(self, *players: str) -> None:
        await self.require_known(players, unerased=True)
        await self._carry_out(Job.ERASE, players)

    async def reissue(self, *players: str) -> list[tuple[str, str]]:
        """Give each player's new token and their name."""
        await self.require_known(players, unerased=True)
        await self._services.core.rooms.log_admin(f"reissue {' '.join(players)}")
        tokens, names = self._players.tokens, self._players.names
        return [(await tokens.reissue(player), await names.stored(player) or "") for player in players]

    async def _carry_out(self, job: Job, players: Sequence[str]) -> None:
        cleanups = self._services.cleanups
        for player in players:
            await cleanups.begin(job, player)
        await self._services.core.rooms.log_admin(f"{job} {' '.join(players)}")
        for player in players:
            await cleanups.carry_out(job, player)

    async def require_known(self, players: Sequence[str], *, unerased: bool = False) -> None:
        for player in players:
            state = await self._players.tokens.state(player)
            if unerased and state == ERASED:
                raise AdminError(f"{player} is erased already.")
            if not (state or await self._players.names.stored(player) or await self._mentions(player)):
                raise AdminError(f"No player has the id {player}. `demonrace admin who NAME` finds ids.")

    async def _sighting(self, player: str, name: str, online_in: list[str]) -> Sighting:
        keys = (await self._mentions(player))[mentions.ROOM] - set(map(require_key, online_in))
        return Sighting(
            player, name, await self._players.bans.has("", player), sorted(set(online_in)), sorted(keys)
        )

    async def _mentions(self, player: str) -> dict[str, set[str]]:
        return await mentions.find(self._services.store.router, player)
