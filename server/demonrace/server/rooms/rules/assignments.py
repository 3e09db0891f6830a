"""The teams and handicaps that a host gives to players."""

import random

from msgspec import UNSET

from demonrace.protocol import Assign, Phase, Reason
from demonrace.server.errors import Refusal

from .access import require_host
from .state import MAX_REMEMBERED, RoomState
from .text import looks

_DRAWN_TEAMS = "Red", "Blue", "Green", "Gold", "Purple", "Orange", "Silver", "Pink"


def assign(room: RoomState, player: str, request: Assign) -> None:
    _require_host_in_lobby(room, player)
    target = request.player
    if target not in room.players and target not in room.teams and target not in room.handicaps:
        raise Refusal(Reason.NO_SUCH_PLAYER)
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
    """Deal those online out there and back, by their wins here, so that sizes and strengths are close."""
    _require_host_in_lobby(room, player)
    players = [each for each, member in room.players.items() if member.presence]
    if count and not 2 <= count <= min(len(players), len(_DRAWN_TEAMS)):
        raise Refusal(Reason.BAD_TEAM_COUNT)
    random.shuffle(players)
    players.sort(key=lambda each: -room.wins.get(each, 0))
    order = [*_DRAWN_TEAMS[:count], *reversed(_DRAWN_TEAMS[:count])]
    room.teams = {each: order[turn % len(order)] for turn, each in enumerate(players)} if count else {}


def require_time_for_handicaps(room: RoomState) -> None:
    """The host cannot see the handicap of someone who has gone, so one that no longer fits is dropped."""
    limit = room.settings.time_limit_s
    room.handicaps = {
        p: seconds for p, seconds in room.handicaps.items() if p in room.members or seconds < limit
    }
    longest = max(room.handicaps.values(), default=0)
    if longest >= limit:
        raise Refusal(Reason.HANDICAP_TOO_LONG, handicap_s=longest, time_limit_s=limit)


def forget_the_absent(room: RoomState) -> None:
    """Someone who has gone keeps their handicap, and their team for as long as they are in a match."""
    kept = room.members.keys() | (room.match.entrants.keys() if room.match else set())
    room.teams = {player: team for player, team in room.teams.items() if player in kept}
    room.handicaps = dict(list(room.handicaps.items())[-MAX_REMEMBERED:])


def _require_host_in_lobby(room: RoomState, player: str) -> None:
    require_host(room, player)
    if room.phase != Phase.LOBBY:
        raise Refusal(Reason.TEAMS_IN_RACE)


def _as_spelt_before(room: RoomState, team: str) -> str:
    return next((other for other in room.teams.values() if set(looks(other)) & set(looks(team))), team)
