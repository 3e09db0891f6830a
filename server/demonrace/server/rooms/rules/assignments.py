"""The teams and handicaps that a host gives to players."""

import random

from msgspec import UNSET

from demonrace.protocol import Assign, ErrorCode, Phase
from demonrace.server.errors import Refusal

from .access import require_host
from .state import RoomState
from .text import looks

_DRAWN_TEAMS = "Red", "Blue", "Green", "Gold", "Purple", "Orange", "Silver", "Pink"


def assign(room: RoomState, player: str, request: Assign) -> None:
    _require_host_in_lobby(room, player)
    target = request.player
    if target not in room.players and target not in room.teams and target not in room.handicaps:
        raise Refusal(ErrorCode.BAD_MESSAGE, "`player` is no player in this room.")
    if request.team is not UNSET:
        room.teams.pop(target, None)
        if request.team:
            room.teams[target] = _as_spelt_before(room, request.team)
    if request.handicap_s is not UNSET:
        room.handicaps.pop(target, None)
        if request.handicap_s:
            room.handicaps[target] = request.handicap_s
    require_time_for_handicaps(room)


def draw_teams(room: RoomState, player: str, count: int) -> None:
    """Deal the players out there and back, by their wins here, so that sizes and strengths are close."""
    _require_host_in_lobby(room, player)
    players = list(room.players)
    if count and not 2 <= count <= min(len(players), len(_DRAWN_TEAMS)):
        raise Refusal(ErrorCode.BAD_MESSAGE, "A draw makes 2 to 8 teams, and needs a player for each.")
    random.shuffle(players)
    players.sort(key=lambda each: -room.wins.get(each, 0))
    order = [*_DRAWN_TEAMS[:count], *reversed(_DRAWN_TEAMS[:count])]
    room.teams = {each: order[turn % len(order)] for turn, each in enumerate(players)} if count else {}


def require_time_for_handicaps(room: RoomState) -> None:
    longest, limit = max(room.handicaps.values(), default=0), room.settings.time_limit_s
    if longest >= limit:
        raise Refusal(
            ErrorCode.BAD_SETTINGS, f"A handicap of {longest} s leaves no time in a race of {limit} s."
        )


def forget_the_absent(room: RoomState) -> None:
    """Someone who has gone keeps their team and handicap only for as long as they are in a match."""
    kept = room.members.keys() | (room.match.entrants.keys() if room.match else set())
    room.teams = {player: team for player, team in room.teams.items() if player in kept}
    room.handicaps = {player: seconds for player, seconds in room.handicaps.items() if player in kept}


def _require_host_in_lobby(room: RoomState, player: str) -> None:
    require_host(room, player, "choose teams and handicaps")
    if room.phase != Phase.LOBBY:
        raise Refusal(ErrorCode.WRONG_PHASE, "Teams and handicaps can change only between races.")


def _as_spelt_before(room: RoomState, team: str) -> str:
    return next((other for other in room.teams.values() if set(looks(other)) & set(looks(team))), team)
