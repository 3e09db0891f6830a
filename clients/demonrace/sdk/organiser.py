"""What an organiser can do in a club, beyond what any host can."""

from demonrace.protocol import (
    Appoint,
    ClubMember,
    EditClub,
    ExportClub,
    GetMembers,
    Merge,
    NewSeason,
    Strike,
)

from .membership import Membership
from .records import record_id
from .session import Session
from .settling import settle


class Organiser:
    """The requests of a club's organisers. Get it from `Race.organiser`. The server refuses anyone else."""

    def __init__(self, session: Session, membership: Membership) -> None:
        self._session, self._membership = session, membership

    async def edit(
        self, *, title: str | None = None, public: bool | None = None, auto_start: bool | None = None
    ) -> None:
        """Change the club. What is left out stays as it is. Its settings change by `Race.configure`."""
        request = EditClub(title=title, public=public, auto_start=auto_start)
        await self._session.ask_with_retries(request, self._membership)

    async def appoint(self, player: str, organiser: bool = True) -> None:
        """Make a member an organiser, or unmake one. They need not be online."""

        def is_settled() -> bool:
            club = self._membership.view.room.club
            return club is not None and (player in club.organisers) == organiser

        request = Appoint(player=player, organiser=organiser)
        async with self._session.in_time():
            await settle(self._session, self._membership, request, is_settled)

    async def members(self) -> list[ClubMember]:
        """Fetch all the members, online or not, the last to be seen first."""
        members: list[ClubMember] = []
        while True:
            request = GetMembers(offset=len(members))
            page = await self._session.ask_with_retries(request, self._membership)
            members += page.members
            if not page.members or len(members) >= page.total:
                # Someone who joins between two pages pushes another member on to both.
                return list({member.player: member for member in members}.values())

    async def new_season(self, title: str | None = None) -> None:
        """End the season and begin the next. A lost answer raises: it is never sent twice."""
        await self._session.ask_once(NewSeason(title=title), self._membership)

    async def strike(self, id: str, struck: bool = True) -> None:
        """Take a race out of its season and the ratings, or put it back. `id` may be a link to the race."""
        await self._session.ask_with_retries(Strike(id=record_id(id), struck=struck), self._membership)

    async def merge(self, player: str, *, into: str) -> None:
        """Count one player's races as another's, for good. A lost answer raises: it is never sent twice."""
        await self._session.ask_once(Merge(player=player, into=into), self._membership)

    async def export(self) -> str:
        """Fetch all the club's results as the text of a CSV file, the oldest race first."""
        parts, after = [], None
        while True:
            request = ExportClub(after=after)
            part = await self._session.ask_with_retries(request, self._membership)
            parts.append(part.csv)
            if (after := part.next) is None:
                return "".join(parts)
