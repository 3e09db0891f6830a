"""Who may come into a room, and who may see what. Each check passes or raises Refusal."""

from demonrace.protocol import ErrorCode, Phase, Status
from demonrace.server.errors import Refusal

from .state import RoomState, person_of


def belongs(room: RoomState, player: str, enrolled: bool = False) -> bool:
    """Say whether someone runs the room or is coming back, so that neither lock nor password applies."""
    person = person_of(player)
    was_here = person == room.host or person in room.returning or bool(room.screens(person))
    return was_here or room.policy.lets_in(person, enrolled)


def require_host(room: RoomState, player: str, deed: str) -> None:
    room.policy.require_host(room, player, deed)


def require_not_muted(room: RoomState, player: str) -> None:
    if person_of(player) in room.muted:
        raise Refusal(ErrorCode.NOT_ALLOWED, "The host has muted you.")


def require_not_banned(room: RoomState, player: str) -> None:
    if person_of(player) in room.banned:
        raise Refusal(ErrorCode.BANNED, "You were put out of this room.")


def require_unlocked(room: RoomState) -> None:
    if room.settings.locked:
        raise Refusal(ErrorCode.ROOM_LOCKED, "The host has locked this room.")


def require_password(room: RoomState, password_hash: str | None) -> None:
    """`password_hash` is the one that the newcomer's password has matched."""
    if room.password not in (None, password_hash):
        raise Refusal(ErrorCode.WRONG_PASSWORD, "This room has a password.")


def require_place(room: RoomState, player: str, watching: bool, max_spectators: int) -> None:
    member, players = room.members.get(player), len(room.players)
    if member and member.watching == watching:
        return
    if watching and len(room.members) - players >= max_spectators:
        raise Refusal(
            ErrorCode.ROOM_FULL, f"The room has its {max_spectators} spectators.", limit="spectators_per_room"
        )
    if not watching and players >= room.settings.max_players:
        raise Refusal(
            ErrorCode.ROOM_FULL,
            f"The room has its {players} players. You can still watch.",
            limit="max_players",
        )


def require_may_follow(room: RoomState, player: str, target: str) -> None:
    seat = room.seat(player)
    if room.phase != Phase.RACING:
        raise Refusal(ErrorCode.WRONG_PHASE, "There are boards to watch only during a race.")
    if seat and seat.status == Status.RACING:
        raise Refusal(ErrorCode.NOT_ALLOWED, "You cannot watch another board while you are racing.")
    if not room.settings.open_boards and not (seat and seat.status in (Status.WON, Status.STUCK)):
        raise Refusal(
            ErrorCode.NOT_ALLOWED, "Boards are closed here: only those who won or got stuck may watch."
        )
    if room.race and room.race.late_starts:
        raise Refusal(ErrorCode.WRONG_PHASE, "Boards can be watched once every handicap has run out.")
    if room.race and target in room.race.ghosts:
        raise Refusal(ErrorCode.NOT_ALLOWED, "A ghost or pacer has no board to watch until the replay.")
    if target == player or not room.has_board(target):
        raise Refusal(ErrorCode.BAD_MESSAGE, "`player` must be someone else in this race.")
