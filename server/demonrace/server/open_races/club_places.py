"""A run's place among the members of a club, who know each other where the whole field may hold scouts."""

from demonrace import protocol as p
from demonrace.server.clubs.rules.policy import club_of
from demonrace.server.clubs.store import ClubStore
from demonrace.server.net.limits.rate_limit import RateLimit
from demonrace.server.rooms.rules import codes

from .store import OpenRaceStore

# Moves wait behind each reply from Redis.
_MEMBERS_PER_READ = 1000


async def place_in(
    races: OpenRaceStore, clubs: ClubStore, race_id: str, name: str, player: str, lookups: RateLimit
) -> p.ClubPlace | None:
    """Give None alike for a club that is not there and for one that is not the player's."""
    key = codes.room_key(name)
    if key is None or not await clubs.roster.has(key, player):
        return None
    room = (await clubs.rooms.load(key)).room
    if room is None or (club := club_of(room)) is None:
        return None
    members = await clubs.roster.members(key)
    lookups.spend(len(members) // _MEMBERS_PER_READ)
    field: dict[str, float] = {}
    for first in range(0, len(members), _MEMBERS_PER_READ):
        found = await races.sort_keys(race_id, members[first : first + _MEMBERS_PER_READ])
        banned = await clubs.bans.among(race_id, list(found))
        field |= {member: sort_key for member, sort_key in found.items() if member not in banned}
    if player not in field:
        return None
    ahead = sum(sort_key < field[player] for sort_key in field.values())
    return p.ClubPlace(club=room.code, title=club.title, place=ahead + 1, finished=len(field))
