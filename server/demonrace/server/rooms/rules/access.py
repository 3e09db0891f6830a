"""Who may come into a room, and who may see what. Each check passes or raises Refusal."""

from demonrace.protocol import Phase, Reason, Status
from demonrace.server.errors import Refusal

from .state import RoomState, person_of


def belongs(room: RoomState, player: str, enrolled: bool = False) -> bool:
    """Say whether someone runs the room or is coming back, so that neither lock nor password applies."""
    person = person_of(player)
    was_here = person == room.host or person in room.returning or bool(room.screens(person))
    return was_here or room.policy.lets_in(person, enrolled)


def require_host(room: RoomState, player: str) -> None:
    room.policy.require_host(room, player)


def require_not_muted(room: RoomState, player: str) -> None:
    if person_of(player) in room.muted:
        raise Refusal(Reason.MUTED)


def require_not_banned(room: RoomState, player: str) -> None:
    if person_of(player) in room.banned:
        raise Refusal(Reason.PUT_OUT)


def require_unlocked(room: RoomState) -> None:
    if room.settings.locked:
        raise Refusal(Reason.ROOM_LOCKED)


def require_password(room: RoomState, password_hash: str | None) -> None:
    """`password_hash` is the one that the newcomer's password has matched."""
    if room.password not in (None, password_hash):
        raise Refusal(Reason.PASSWORD_NEEDED)


def require_place(room: RoomState, player: str, watching: bool, max_spectators: int) -> None:
    member, players = room.members.get(player), len(room.players)
    if member and member.watching == watching:
        return
    if watching and len(room.members) - players >= max_spectators:
        raise Refusal(Reason.SPECTATORS_FULL, most=max_spectators)
    if not watching and players >= room.settings.max_players:
        raise Refusal(Reason.PLAYERS_FULL, most=players)


def require_may_follow(room: RoomState, player: str, target: str) -> None:
    seat = room.seat(player)
    if room.phase != Phase.RACING:
        raise Refusal(Reason.NO_BOARDS)
    if (own := room.seat(person_of(player))) and own.status == Status.RACING:
        raise Refusal(Reason.FOLLOW_WHILE_RACING)
    if not room.settings.open_boards and not (seat and seat.status in (Status.WON, Status.STUCK)):
        raise Refusal(Reason.BOARDS_CLOSED)
    if room.race and room.race.late_starts:
        raise Refusal(Reason.FOLLOW_IN_HANDICAP)
    if room.race and target in room.race.ghosts:
        raise Refusal(Reason.FOLLOW_GHOST)
    if target == player or not room.has_board(target):
        raise Refusal(Reason.NO_SUCH_RACER)
