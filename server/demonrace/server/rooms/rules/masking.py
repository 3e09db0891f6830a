"""What a ban, an unban and an erasure do to a room that mentions the player. Each is idempotent."""

from msgspec.structs import replace

from . import matches, membership
from .state import UNNAMED, Ghost, RoomState, forgotten, remembered


def ban(person: str, room: RoomState, now: int) -> None:
    if person not in room.expelled:
        membership.disqualify(room, person, now)
        room.expelled = remembered(room.expelled, person)
        _rename(room, person, UNNAMED)
        room.policy.on_masked(room, person, True)


def unban(person: str, name: str, room: RoomState, now: int) -> None:
    if person in room.expelled:
        room.expelled = forgotten(room.expelled, person)
        if room.match and person not in room.banned:
            matches.set_removed(room.match, person, False)
        _rename(room, person, name)
        room.policy.on_masked(room, person, False)


def erase(person: str, room: RoomState, now: int) -> None:
    """A race that they are in goes on as if they had left it."""
    membership.leave_on_every_screen(room, person, now)
    _rename(room, person, UNNAMED)
    room.policy.on_erased(room, person)
    room.policy.on_masked(room, person, True)


def _rename(room: RoomState, person: str, name: str) -> None:
    def named(ghost: Ghost) -> Ghost:
        return replace(ghost, name=name) if ghost.runner == person else ghost

    for race in room.races:
        if person in race.seats:
            race.seats[person].name = name
        race.ghosts = {player: named(ghost) for player, ghost in race.ghosts.items()}
        if race.standings:
            race.standings = [replace(s, name=name) if s.player == person else s for s in race.standings]
    if room.challenge:
        room.challenge = replace(room.challenge, ghost=named(room.challenge.ghost))
    if room.match and person in room.match.entrants:
        room.match.entrants[person].name = name
    if person in room.banned_names:
        room.banned_names[person] = name
