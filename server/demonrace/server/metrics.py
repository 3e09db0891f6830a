"""What a node counts and times. No label has more than a few values at a time."""

import asyncio
from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    Metric,
    ProcessCollector,
    generate_latest,
)
from prometheus_client.core import CounterMetricFamily, HistogramMetricFamily

from demonrace.protocol import BankedRun, Error, ErrorCode, Message, Moved

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5)
_LAG_INTERVAL_S = 0.25


class Metrics:
    """The metrics of one node, in a registry of its own."""

    def __init__(self, worker: int | None) -> None:
        self._worker = worker
        self._registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)

        def gauge(name: str, meaning: str, *labels: str) -> Gauge:
            return Gauge(f"demonrace_{name}", meaning, labels, registry=registry)

        def counter(name: str, meaning: str, *labels: str) -> Counter:
            return Counter(f"demonrace_{name}_total", meaning, labels, registry=registry)

        def histogram(name: str, meaning: str) -> Histogram:
            return Histogram(f"demonrace_{name}_seconds", meaning, buckets=_SECONDS, registry=registry)

        self.ready = gauge("ready", "1 while /readyz answers 200.")
        self.connections = gauge("connections", "Open websockets on this node.")
        self.replicas = gauge(
            "store_replicas", "Replicas that are waited for, at the primary with the fewest."
        )
        self.rooms = gauge("rooms", "Rooms in the store, on all nodes.")
        self.local_rooms = gauge("local_rooms", "Rooms with someone on this node.")
        self.store_full = gauge("store_full", "1 while a Redis is at its maxmemory.")
        self.archive = gauge("archive_bytes", "The memory that counts against the budget.")
        self.archive_kept = gauge("archive_kept_bytes", "The part of it that cannot be evicted.")
        self.archive_budget = gauge("archive_budget_bytes", "The budget.")
        self.address_bytes = gauge("address_bytes", "What the three largest addresses have, by tag.", "tag")
        self.evictions = counter("evictions", "Items evicted by this node.", "kind", "cause")
        self.storage_refusals = counter(
            "storage_refusals", "What was refused for lack of space.", "kind", "cause"
        )
        gauge("tasks", "Tasks in the event loop.").set_function(lambda: len(asyncio.all_tasks()))
        # These two change with every move, and the library's own take a lock each time.
        self._moves = 0
        self._answers, self._answers_s = [0] * (len(_SECONDS) + 1), 0.0
        self._refusals = counter("refusals", "Requests refused, by error code.", "code")
        self.limits = counter("limits_reached", "Requests and connections refused, by limit.", "limit")
        self.store = histogram("store", "A round trip to Redis, for one batch of commands.")
        self._lag = histogram("event_loop_lag", "How late a timer fires.")
        for code in ErrorCode:
            self._refusals.labels(code)

    def count(self, answer: Message, seconds: float) -> None:
        self._answers[bisect_left(_SECONDS, seconds)] += 1
        self._answers_s += seconds
        if type(answer) is Moved:
            self._moves += 1
        elif type(answer) is BankedRun:
            self._moves += len(answer.moves)
        elif isinstance(answer, Error):
            self._refusals.labels(answer.code).inc()
            if answer.limit:
                self.limits.labels(answer.limit).inc()

    def text(self) -> bytes:
        return generate_latest(self)

    def collect(self) -> Iterator[Metric]:
        """Each of a port's workers keeps its series apart, since each can restart by itself."""
        buckets = list(zip([*map(str, map(float, _SECONDS)), "+Inf"], accumulate(self._answers), strict=True))
        own = (
            CounterMetricFamily("demonrace_moves", "Moves stored and answered.", self._moves),
            HistogramMetricFamily(
                "demonrace_answer_seconds",
                "From reading a request to answering it.",
                buckets,
                self._answers_s,
            ),
        )
        for family in (*own, *self._registry.collect()):
            if self._worker is not None:
                family.samples = [
                    s._replace(labels={**s.labels, "worker": str(self._worker)}) for s in family.samples
                ]
            yield family

    async def watch_the_loop(self) -> None:
        loop = asyncio.get_running_loop()
        while True:
            due = loop.time() + _LAG_INTERVAL_S
            await asyncio.sleep(_LAG_INTERVAL_S)
            self._lag.observe(max(0, loop.time() - due))
