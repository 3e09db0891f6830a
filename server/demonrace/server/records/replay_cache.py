"""All that is made from a stored record: downloads, recaps, replays, ghosts and links' previews."""

import asyncio
import contextlib
from bisect import bisect
from collections.abc import Callable
from copy import copy
from typing import Any, TypeVar

from demonrace import protocol as p
from demonrace.protocol import Reason
from demonrace.server import worker
from demonrace.server.errors import Refusal
from demonrace.server.rooms.rules.state import Challenge

from . import codec, kept_results, link_previews, recorded_runs, replays
from .csv_export import standings_csv
from .kept_results import Finder, Labels
from .store import RecordStore

Result = TypeVar("Result")
_MOST_RESULTS = 128
_MOST_BYTES = 32 * 1024 * 1024
_QUEUES = worker.INLINE, worker.SMALL, worker.MEDIUM, worker.LARGE
# The stored bytes from which a job takes each further queue. One run's replay may need the solver.
_READING, _ONE_RUN, _ALL_RUNS = (4000, 500_000, 5_000_000), (0, 250_000, 5_000_000), (0, 40_000, 400_000)


class ReplayCache:
    """A whole room asks for the same recap at once, so work on a record is shared and kept for a while."""

    def __init__(self, records: RecordStore, labels: Labels) -> None:
        self.finders: list[Finder] = []
        """These are asked for the result of a race whose record has gone."""
        self._labels = labels
        self._records = records
        self._running: dict[object, asyncio.Task[Any]] = {}
        self._results: dict[object, Any] = {}

    async def json(self, race_id: str) -> bytes:
        return await self._with_names(_READING, codec.to_json, race_id)

    async def csv(self, race_id: str) -> bytes:
        return await self._with_names(_READING, standings_csv, race_id)

    async def previews(self, race_id: str) -> link_previews.RacePreviews:
        return await self._with_names(_READING, link_previews.of_record, race_id)

    async def recap(self, race_id: str, binary: bool) -> p.Recap:
        return copy(await self._with_names(_ALL_RUNS, replays.recap, race_id, binary))

    async def replay(self, race_id: str, player: str, binary: bool) -> p.Replay:
        replay = await self._work_out(_ONE_RUN, replays.replay, race_id, player, binary)
        if replay is None:
            raise Refusal(Reason.NO_SOLVER_LINE if player == p.SOLVER else Reason.NO_SUCH_RUN)
        return copy(replay)

    async def run(self, race_id: str, player: str | None) -> bytes:
        """Give an encoded `RecordedRun`. With no player it has only the deal. Its players have no names."""
        run = await self._work_out(_READING, recorded_runs.of_record, race_id, player)
        if run is None:
            raise Refusal(Reason.NO_SUCH_RUN)
        return run

    async def challenge(self, run: p.GhostChoice) -> Challenge:
        challenge = await self._with_names(_ONE_RUN, replays.challenge, run.id, run.player)
        if challenge is None:
            raise Refusal(Reason.GHOST_DID_NOT_CLEAR)
        return challenge

    async def names(self, race_id: str) -> dict[str, str]:
        """Give the name that is shown for each run that has a player behind it."""
        runners = await self._work_out(_READING, codec.runners, race_id)
        labels = await self._labels(runners.values())
        return {run: labels[player] for run, player in runners.items()}

    async def _with_names(
        self, sizes: tuple[int, ...], job: Callable[..., Result], race_id: str, *arguments: object
    ) -> Result:
        """The names are among the job's arguments, so no result that has an old one is used again."""
        names = tuple((await self.names(race_id)).items())
        return await self._work_out(sizes, _on_named, race_id, names, job, *arguments)

    async def _work_out(
        self, sizes: tuple[int, ...], job: Callable[..., Result], race_id: str, *arguments: object
    ) -> Result:
        """Only a job whose turn has come is shared, so nobody waits in another address's queue."""
        key, size = (job, race_id, *arguments), await self._records.size(race_id)
        if not size:
            raise await kept_results.refusal(race_id, self.finders, self._labels)
        if key not in self._results and key not in self._running:
            queue = _QUEUES[bisect(sizes, size)]
            async with contextlib.AsyncExitStack() as stack:
                await stack.enter_async_context(queue.turn())
                if key not in self._results and key not in self._running:
                    # The job keeps the turn, and its result is kept, even if this request runs out of time.
                    self._running[key] = task = asyncio.create_task(self._run(stack.pop_all(), queue, key))
                    task.add_done_callback(lambda _: task.cancelled() or task.exception())
        result: Result = (
            self._results[key] if key in self._results else await asyncio.shield(self._running[key])
        )
        return result

    async def _run(self, turn: contextlib.AsyncExitStack, queue: worker.Queue, key: tuple[Any, ...]) -> Any:
        job, race_id, *arguments = key
        async with turn:
            turn.callback(self._running.pop, key)
            stored = await self._records.read(race_id)
            if stored is None:
                raise Refusal(Reason.NO_SUCH_RECORD)
            result = self._results[key] = await queue.run_in_turn(job, stored, *arguments)
        results = self._results
        while len(results) > _MOST_RESULTS or (
            len(results) > 1 and sum(map(size_of, results.values())) > _MOST_BYTES
        ):
            del results[next(iter(results))]
        return result


def _on_named(
    stored: bytes, names: tuple[tuple[str, str], ...], job: Callable[..., Result], *arguments: object
) -> Result:
    return job(codec.named(stored, dict(names)), *arguments)


def size_of(result: object) -> int:
    """Give about how many bytes a result takes to send."""
    match result:
        case (bytes() as body) | p.Recap(runs=body) | p.Replay(steps=body):
            return len(body)
    return 0
