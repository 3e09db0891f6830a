"""How many clubs a player, an address and the server may have, and which gives up its place."""

import asyncio
from functools import partial

from demonrace.protocol import Limits, Reason
from demonrace.server.errors import Refusal
from demonrace.server.net.limits.quotas import shares_of
from demonrace.server.rooms.core import Core

from .directory_store import DirectoryStore

CLUBS_PER_PLAYER, CLUBS_PER_ADDRESS = 5, 10
_IDLE_S = 365 * 24 * 3600


async def require_place(core: Core, directory: DirectoryStore, player: str, limits: Limits) -> None:
    if not limits.club_limit:
        raise Refusal(Reason.FOUNDING_OFF)
    founded, owner = await directory.founded(), core.budget.deployment.caller()
    most = CLUBS_PER_ADDRESS * shares_of(limits)
    tell = partial(core.budget.notices.refused_by_number, "club")
    if sum(each.player == player for each in founded.values()) >= CLUBS_PER_PLAYER:
        tell("share", f"the player {player} has {CLUBS_PER_PLAYER}")
        raise Refusal(Reason.TOO_MANY_CLUBS, most=CLUBS_PER_PLAYER)
    if sum(each.owner == owner for each in founded.values()) >= most:
        tell("share", f"the address {owner} has {most}")
        raise Refusal(Reason.ADDRESS_HAS_CLUBS, most=most)
    if len(founded) > limits.club_limit or (
        len(founded) == limits.club_limit and not await _free_place(core, list(founded))
    ):
        tell("club_limit", f"--club-limit is {limits.club_limit}")
        raise Refusal(Reason.CLUBS_FULL)


async def _free_place(core: Core, codes: list[str]) -> bool:
    """Delete the club that has been idle longest, if that is a year or more. Say whether."""
    snapshots = dict(zip(codes, await asyncio.gather(*map(core.rooms.load, codes)), strict=True))
    idle = [
        (until, code)
        for code, snapshot in snapshots.items()
        if snapshot.room and (until := snapshot.room.unused_until(_IDLE_S)) is not None
        if until <= snapshot.now and core.budget.deployment.trusts(snapshot.now)
    ]
    if not idle:
        return False
    _, code = min(idle)
    if (await core.rooms.remove(code, snapshots[code])).room:
        return False
    core.budget.notices.evicted_by_number(
        "club", "club_limit", f"{code}, idle for a year", "--club-limit is reached"
    )
    return True
