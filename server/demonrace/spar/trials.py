"""What is done to the client in each trial, and what counts as coming through it."""

from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from dataclasses import dataclass

import msgspec

from demonrace.protocol import Reason
from demonrace.sdk import connect

from .client_tracker import ClientTracker, Failed
from .link import Fields, PendingMove

_ATTEMPTS = 3
_UNREPEATABLE_MOVE_WITHIN = 8
_TAKEOVER_WATCH_S = 5.0


class _Inconclusive(Exception):
    """The race ended under the trial, which therefore showed nothing."""


@dataclass(frozen=True)
class Trial:
    name: str
    what: str
    advice: str
    run: Callable[[ClientTracker], Awaitable[None]]


@dataclass(frozen=True)
class Verdict:
    """`fault` is None for a pass. Otherwise it is what the client did, or why the trial was not run."""

    trial: Trial
    fault: str | None = None
    ran: bool = True


async def _plays_on(tracker: ClientTracker, race: int, landed: Fields | None = None) -> PendingMove:
    """The client must have another move accepted in that race, and not repeat the one that `landed`."""

    def repeats(request: Fields) -> str | None:
        if landed is None or not _is_unrepeatable(landed) or request.get("seq") != landed["seq"] + 1:
            return None
        if str(request.get("move")).strip().lower() != landed["move"]:
            return None
        return f"It played `{landed['move']}` twice: as move {landed['seq']}, which landed, and as the next."

    pending, moved = await tracker.stored(repeats)
    await tracker.deliver(pending, moved)
    if moved["race"] != race:
        raise _Inconclusive
    return pending


def _is_unrepeatable(moved: Fields) -> bool:
    """Whether sending this move again can only be a mistake."""
    return moved["move"] not in (*moved["legal"], "undo", "restart")


async def _landed(tracker: ClientTracker) -> tuple[PendingMove, Fields]:
    """Hold the answer to a move that leaves more to play, and if one comes soon, to an unrepeatable one."""
    for left in reversed(range(_UNREPEATABLE_MOVE_WITHIN)):
        pending, moved = await tracker.stored()
        if moved["legal"] and moved["status"] == "racing" and (_is_unrepeatable(moved) or not left):
            return pending, moved
        await tracker.deliver(pending, moved)
    raise _Inconclusive


async def _unsent(tracker: ClientTracker) -> tuple[PendingMove, int]:
    """Hold a move before the node sees it, and give the race that is running."""
    pending = await tracker.next_move()
    await tracker.environment.room_host.race.sync()
    return pending, tracker.environment.room_host.race.room.race


def _unavailable(pending: PendingMove) -> Fields:
    error = msgspec.to_builtins(Reason.IN_DOUBT.error()) | {"re": "move"}
    return error if pending.request.get("ref") is None else {**error, "ref": pending.request["ref"]}


async def _drop_before(tracker: ClientTracker) -> None:
    pending, race = await _unsent(tracker)
    pending.link.cut()
    await _plays_on(tracker, race)


async def _drop_after(tracker: ClientTracker) -> None:
    pending, moved = await _landed(tracker)
    pending.link.cut()
    await _plays_on(tracker, moved["race"], moved)


async def _restart(tracker: ClientTracker) -> None:
    _, race = await _unsent(tracker)
    await tracker.environment.restart_node()
    await _plays_on(tracker, race)


async def _unknown(tracker: ClientTracker) -> None:
    pending, moved = await _landed(tracker)
    await pending.link.push({"type": "weather", "outlook": ["fog", 7]})
    await pending.answer({**moved, "weather": {"outlook": ["fog", 7]}})
    if (await _plays_on(tracker, moved["race"], moved)).link is not pending.link:
        raise Failed("It gave up its connection and made a new one.")


async def _unavailable_lost(tracker: ClientTracker) -> None:
    pending, race = await _unsent(tracker)
    await pending.answer(_unavailable(pending))
    await _plays_on(tracker, race)


async def _unavailable_landed(tracker: ClientTracker) -> None:
    pending, moved = await _landed(tracker)
    await pending.answer(_unavailable(pending))
    await _plays_on(tracker, moved["race"], moved)


async def _rematch(tracker: ClientTracker) -> None:
    pending, last = await tracker.stored()
    await pending.answer(last)
    await tracker.environment.room_host.end(last["race"])

    def is_stale(request: Fields) -> str | None:
        # A move that was on its way when the race ended has the old `race` too, but a later `seq`.
        if (request.get("race"), request.get("seq")) == (last["race"], 1):
            return f"It began the new race with a stale `race`, {last['race']}."
        return None

    await tracker.deliver(*await tracker.stored(is_stale))


async def _takeover(tracker: ClientTracker) -> None:
    link = (await tracker.next_move()).link
    async with connect(
        tracker.environment.node_address, name="Twin", token=link.token, reconnect_for=0
    ) as second:
        await second.join(tracker.environment.code)
        if await tracker.comes_back(min(tracker.patience, _TAKEOVER_WATCH_S)):
            raise Failed("It reconnected and took the seat back. Two such clients would fight for ever.")


TRIALS = (
    Trial(
        "drop-before",
        "the link drops before a move is stored or answered",
        "When a connection ends, open another, send `hello` with your token and `join`, "
        "and play on from the `board` that follows.",
        _drop_before,
    ),
    Trial(
        "drop-after",
        "the link drops after a move is stored, and its answer is lost",
        "A move with no answer may have landed. Resume and play on from the `board` that follows `join`. "
        "Resend a move only with the `seq` that it first had.",
        _drop_after,
    ),
    Trial(
        "restart",
        "the node closes with 1012, and is away for a second",
        "Resume after close code 1012 too, and keep trying, with pauses, while connecting fails.",
        _restart,
    ),
    Trial(
        "unknown",
        "an unknown message arrives, and an unknown field in `moved`",
        "Ignore types and fields that you do not know. Only a message with `re` is an answer.",
        _unknown,
    ),
    Trial(
        "unavailable-lost",
        "a move is answered `unavailable`, and did not land",
        "After `unavailable`, send `sync` and play on from the `board` that follows.",
        _unavailable_lost,
    ),
    Trial(
        "unavailable-landed",
        "a move is answered `unavailable`, but did land",
        "The move may have landed. Send `sync` and play on from the `board` that follows.",
        _unavailable_landed,
    ),
    Trial(
        "rematch",
        "the host ends the race and starts another",
        "Stay after `results`, and expect `wrong_phase` for a move that was on its way. "
        "Take `race` and `seq` afresh from each `board`.",
        _rematch,
    ),
    Trial(
        "takeover",
        "a second connection takes the seat, and the first is closed with 4001",
        "Do not reconnect after close code 4001.",
        _takeover,
    ),
)


async def run_trials(tracker: ClientTracker, names: Collection[str]) -> AsyncIterator[Verdict]:
    """Give a verdict on each named trial as it ends. After a failure any client may carry on."""
    # The first wait is the long one, because someone has yet to copy the link.
    wait: float | None = 10 * tracker.patience
    absent = None
    for trial in (trial for trial in TRIALS if trial.name in names):
        if wait and not absent:
            try:
                await tracker.first_move(wait)
            except Failed as failure:
                absent = str(failure)
        fault = absent or await _fault_in(trial, tracker)
        wait = tracker.patience if fault else None
        yield Verdict(trial, fault, ran=not absent)


async def _fault_in(trial: Trial, tracker: ClientTracker) -> str | None:
    for _ in range(_ATTEMPTS):
        try:
            await trial.run(tracker)
        except _Inconclusive:
            continue
        except Failed as failure:
            return str(failure)
        return None
    return f"Its race ended during the trial, {_ATTEMPTS} times running. Play on instead of resigning."
