"""Runs changes to one room against the store, and passes the outcome to the room's broadcaster."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from demonrace.protocol import Status
from demonrace.server.errors import StoreDown, Unavailable
from demonrace.server.redis.keys import partition_of

from ..push.broadcaster import Broadcaster
from ..push.cached_board import CachedBoard
from ..push.subscriber import Subscriber
from ..rules import lifecycle, membership
from ..rules.state import Presence, RoomState, Tally
from ..store.room_layout import Snapshot
from .changes import Action, Change, Condition, drafted, first_group
from .checkpoints import Checkpoints
from .race_transitions import RaceTransitions

log = logging.getLogger("demonrace")

_RETRY_S = 0.25
_SET_ASIDE_MS = 60_000


class RoomCoordinator:
    """It owns nothing: any node may change any room, and it lasts only while this node has use for it."""

    def __init__(
        self, code: str, transitions: RaceTransitions, on_idle: Callable[["RoomCoordinator"], None]
    ) -> None:
        self.code = code
        self.partition = partition_of(code)
        self.broadcaster = Broadcaster()
        self.revision = ""
        self._transitions = transitions
        self._store = transitions.store
        self._rooms = transitions.rooms
        self._on_idle = on_idle
        self._checkpoints = Checkpoints()
        self._lock = asyncio.Lock()
        self._waiting: list[Change] = []
        self._dead_nodes: set[str] = set()
        self._stale = self._overdue = False
        self._refresher: asyncio.Task[None] | None = None
        self._timer: asyncio.TimerHandle | None = None

    def subscribe(self, subscriber: Subscriber) -> None:
        self.broadcaster.subscribers[subscriber.fence] = subscriber

    def unsubscribe(self, subscriber: Subscriber) -> None:
        del self.broadcaster.subscribers[subscriber.fence]
        self.broadcaster.followed.unfollow(subscriber)
        room = self.broadcaster.room
        presence = room.presence(subscriber.player) if room else None
        if presence and presence.fence == subscriber.fence:
            self.refresh()
        self._retire_if_idle()

    async def create(self, room: RoomState, action: Action) -> bool:
        """Store a new room with `action` applied. Give False if a room has its code already."""
        async with self._turn(writing=True):
            snapshot = await self._rooms.load(self.code)
            if snapshot.room:
                return False
            action(room, snapshot.now)
            lifecycle.advance(room, snapshot.now, self._store.config)
            done, snapshot = await self._transitions.commit(self.code, snapshot, room)
            self._show(snapshot)
            return done

    async def change(
        self, action: Action | None = None, *, log_of: str | None = None, shares_if: Condition | None = None
    ) -> Snapshot:
        """Bring the room up to date, apply `action` once, and do all that it sets off.

        The snapshot has the log of the player `log_of`. Its room is None if there is none.
        """
        self._waiting.append(change := Change(action, log_of, shares_if))
        try:
            async with self._turn(writing=action is not None):
                return change.snapshot or await self._make_group(change)
        finally:
            self._waiting.remove(change)

    async def board_of(
        self, player: str, action: Action | None = None, shares_if: Condition | None = None
    ) -> tuple[Snapshot, CachedBoard | None]:
        """As `change`, with the player's stored board if they have one."""
        snapshot = await self.change(action, log_of=player, shares_if=shares_if)
        while (room := snapshot.room) and room.has_board(player):
            if cached := self._checkpoints.board(room, player, snapshot.logs[player]):
                return snapshot, cached
            await self._checkpoints.advance(room, player, snapshot.logs[player])
            # The room was not held meanwhile, and what is sent must be current.
            snapshot = await self.change(log_of=player)
        return snapshot, None

    def refresh(self, dead_node: str | None = None, *, overdue: bool = False) -> None:
        """Read the room again soon, and keep trying until that works.

        The stored deadline of an `overdue` room is rewritten, since it may date from other settings.
        """
        self._stale = True
        self._overdue |= overdue
        if dead_node:
            self._dead_nodes.add(dead_node)
        if self._refresher is None:
            self._refresher = asyncio.create_task(self._refresh())

    async def refreshed(self) -> bool:
        """Bring the room up to date now, or raise Unavailable. Say whether it may still be there."""
        # This takes its turn afterwards. It carries on after a fault, and lets the coordinator go.
        self.refresh()
        try:
            return (await self.change()).room is not None
        except Unavailable:
            raise
        except Exception:
            return True

    def moved(self, race: int, player: str, tally: Tally, move: str) -> None:
        """Take in a stored move, made on this node or another."""
        broadcaster = self.broadcaster
        current = race == broadcaster.race
        if current:
            broadcaster.note(player, tally)
            if broadcaster.followed.has(player):
                broadcaster.followed.play(player, tally.seq, move)
                self.catch_up_followed()
        if not current or tally.status != Status.RACING or broadcaster.warned_of_idling:
            self.refresh()

    def catch_up_followed(self) -> None:
        """Fetch the moves of followed boards whose updates were lost."""
        if self.broadcaster.followed.behind(self.broadcaster.tallies):
            self.refresh()

    def close(self) -> None:
        self.broadcaster.close()
        for pending in (self._timer, self._refresher):
            if pending:
                pending.cancel()

    @asynccontextmanager
    async def _turn(self, *, writing: bool) -> AsyncIterator[None]:
        """A room's changes go one by one, since those of one node would only undo each other's work."""
        try:
            async with self._lock:
                yield
        except (Unavailable, asyncio.CancelledError):
            if writing:
                # The commit may have landed unseen.
                self.refresh()
            raise

    async def _make_group(self, first: Change) -> Snapshot:
        """The others of the group have their turns next, so nothing comes between the outcome and them."""
        group = first_group(self._waiting[self._waiting.index(first) :])
        logs_of = tuple({change.log_of for change in group if change.log_of})
        # A refusal must not throw away what was due, so an action gets only a settled room.
        snapshot = await self._settle(await self._rooms.load(self.code, logs_of))
        applied = not any(change.action for change in group)
        while snapshot.room and not applied:
            group = first_group([change for change in group if change in self._waiting], snapshot.room)
            applied, snapshot = await self._apply(group, snapshot)
            snapshot = await self._settle(snapshot)
        self._show(snapshot)
        for change in group:
            change.snapshot = snapshot
        return snapshot

    async def _apply(self, group: list[Change], snapshot: Snapshot) -> tuple[bool, Snapshot]:
        """Commit a group, unless the room has changed since `snapshot`. Say whether."""
        self._show(snapshot)
        room = drafted(group, snapshot)
        await self._transitions.advance(self.code, room, snapshot.now)
        if room == snapshot.room:
            return True, snapshot
        return await self._transitions.commit(self.code, snapshot, room)

    async def _settle(self, snapshot: Snapshot) -> Snapshot:
        """Commit what is due, one step at a time, until nothing is."""
        while snapshot.room:
            room = snapshot.draft()
            self._take_in_events(room, snapshot)
            if room.running and room.running.end_reason:
                snapshot = await self._transitions.conclude(self.code, snapshot, room)
                continue
            room.policy.observe(room, snapshot.tallies, snapshot.closes_at, snapshot.now)
            await self._transitions.advance(self.code, room, snapshot.now)
            if room != snapshot.room:
                _, snapshot = await self._transitions.commit(self.code, snapshot, room)
            elif self._may_go(room, snapshot.now):
                snapshot = await self._rooms.remove(self.code, snapshot)
            else:
                break
        return snapshot

    def _may_go(self, room: RoomState, now: int) -> bool:
        trusted = room.policy.single_race or self._transitions.budget.deployment.trusts(now)
        return trusted and lifecycle.has_expired(room, now, self._store.config)

    def _deadline(self, snapshot: Snapshot) -> int | None:
        room, now = snapshot.room, snapshot.now
        if room and lifecycle.has_expired(room, now, self._store.config) and not self._may_go(room, now):
            return now + _SET_ASIDE_MS
        return lifecycle.deadline(room, self._store.config) if room else None

    def _take_in_events(self, room: RoomState, snapshot: Snapshot) -> None:
        """Write into the room what has happened outside it: lost writes, lost connections and last moves."""
        shown = self.broadcaster.room
        if shown and room.version < shown.version:
            # Redis has lost writes. Clients start afresh, and versions go on from the last that they saw.
            self.broadcaster.dismiss()
            room.version = shown.version
        membership.drop(room, self._is_gone, snapshot.now)
        lifecycle.note_finishes(room, snapshot.tallies)

    def _is_gone(self, presence: Presence) -> bool:
        if presence.node == self._store.node:
            return presence.fence not in self.broadcaster.subscribers
        return presence.node in self._dead_nodes

    def _show(self, snapshot: Snapshot) -> None:
        self.revision = snapshot.revision
        self.broadcaster.show(snapshot.room, snapshot.tallies, snapshot.now)
        self._dead_nodes &= snapshot.room.nodes if snapshot.room else set()
        if self._timer:
            self._timer.cancel()
        if (deadline := self._deadline(snapshot)) is not None:
            self._timer = asyncio.get_running_loop().call_later(
                (deadline - snapshot.now) / 1000, self.refresh
            )

    async def _refresh(self) -> None:
        while self._stale:
            self._stale = False
            try:
                snapshot = await self.change()
                if self._overdue and snapshot.room:
                    await self._rooms.reschedule(self.code, snapshot, self._deadline(snapshot))
                self._overdue = False
                await self._read_followed_logs()
            except Unavailable:
                self._stale = True
                await asyncio.sleep(_RETRY_S)
            except Exception:
                log.exception("Room %s could not be brought up to date, and is set aside", self.code)
                # While it is overdue, it takes one of the few places in each sweep.
                with suppress(StoreDown):
                    await self._rooms.postpone(self.code, self._store.now() + _SET_ASIDE_MS)
                break
        self._refresher = None
        self._retire_if_idle()

    async def _read_followed_logs(self) -> None:
        followed = self.broadcaster.followed
        for player in followed.behind(self.broadcaster.tallies):
            snapshot, stored = await self.board_of(player)
            if stored:
                followed.catch_up(player, snapshot, stored)
                self.catch_up_followed()

    def _retire_if_idle(self) -> None:
        if not self.broadcaster.subscribers and self._refresher is None:
            self.close()
            self._on_idle(self)
