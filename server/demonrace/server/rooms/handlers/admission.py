"""The checks on `create` and `join`. Each passes or raises Refusal."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager

from demonrace.protocol import Reason
from demonrace.server.errors import NoSuchRoom, Refusal

from .. import passwords
from ..rules import absences, access, membership
from ..rules.state import Presence, RoomState
from .client import Client
from .room_session import RoomSession

# Nodes agree on when a join arrived to about this much, and a client waits longer before it reconnects.
_TIE_MS = 20


def require_key(client: Client, given: str | None, key: str | None) -> None:
    if key:
        client.quota.guesses.check()
        if not passwords.same_key(given or "", key):
            client.quota.guesses.take()
            raise Refusal(Reason.WRONG_KEY)


@contextmanager
def counting_guesses(client: Client) -> Iterator[None]:
    """Count a code that leads to no room."""
    try:
        yield
    except NoSuchRoom:
        client.quota.guesses.take()
        raise


async def look_up(client: Client, code: str) -> bool:
    """Make the features' checks on entry, and say whether the client is enrolled in the room."""
    enrolled, _ = await asyncio.gather(
        client.core.is_enrolled(code, client.person),
        client.core.require_may_enter(code, client.person),
    )
    return enrolled


async def check_password(
    client: Client, session: RoomSession, given: str | None, enrolled: bool
) -> str | None:
    """Give the room's password hash if the client needs the password and has given it.

    Hashing is slow, so it is done before the commit and not in it.
    """
    if not given:
        return None
    room = await session.change()
    if not _is_newcomer(client, room, enrolled) or room.password is None:
        return None
    async with client.quota.turns[passwords]:
        client.quota.guesses.check()
        if not await passwords.matches(given, room.password):
            client.quota.guesses.take()
            raise Refusal(Reason.WRONG_PASSWORD)
    return room.password


class Admission:
    """The change to a room that lets a client in. It is checked on the very room that is committed."""

    def __init__(
        self,
        client: Client,
        session: RoomSession,
        watch: bool,
        password_hash: str | None,
        enrolled: bool = False,
    ) -> None:
        self.client = client
        self.session = session
        self.watch = watch
        self.password_hash = password_hash
        self.enrolled = enrolled
        self._owner = client.core.budget.deployment.caller()

    def adds_no_player(self, room: RoomState) -> bool:
        """Only a new player takes space from their address's share, and so needs a commit of their own."""
        return room.would_watch(self.client.player, self.watch) or self.client.player in room.members

    def __call__(self, room: RoomState, now: int) -> None:
        client = self.client
        self._require_connected()
        if _is_newcomer(client, room, self.enrolled):
            access.require_password(room, self.password_hash)
        watching = room.would_watch(client.player, self.watch)
        if not watching and client.player not in room.players:
            absences.make_place(room, now, client.core.config)
        access.require_place(room, client.player, watching, client.limits.spectators_per_room)
        membership.join(
            room, *client.identity, watching, self.session.subscriber.presence or self._presence(room, now)
        )
        room.members[client.player].owner = self._owner

    def _require_connected(self) -> None:
        """A node that was paused must not take the seat from the connection that came after."""
        if self.client.sender.hung_up:
            raise Refusal(Reason.NO_LONGER_IN_ROOM)

    def _presence(self, room: RoomState, now: int) -> Presence:
        """A client may give up on a slow join unnoticed. That join must not close the client's next one."""
        arrived = now - round((time.monotonic() - self.client.connection.began) * 1000)
        current = room.presence(self.client.player)
        since = max(arrived, current.since) if current else arrived
        # A presence from the future is no later join: the store's clock has been set back.
        if arrived + _TIE_MS < since <= now:
            raise Refusal(Reason.OVERTAKEN_JOIN)
        return Presence(self.client.core.store.node, self.session.subscriber.fence, since)


def _is_newcomer(client: Client, room: RoomState, enrolled: bool) -> bool:
    """Refuse someone whom no password would let in, and say whether this one may need it.

    Those who belong can always resume, whatever someone else at their address is guessing.
    """
    access.require_not_banned(room, client.player)
    room.policy.require_may_enter(room, client.player, client.identity.kind)
    if access.belongs(room, client.player, enrolled):
        return False
    client.quota.guesses.check()
    access.require_unlocked(room)
    return True
