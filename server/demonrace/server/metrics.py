"""What a node counts and times. Each label takes its values from a fixed list."""

import asyncio

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector, generate_latest

from demonrace.protocol import Error, ErrorCode, Message, Moved

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5)
_LAG_INTERVAL_S = 0.25


class Metrics:
    """The metrics of one node, in a registry of its own."""

    def __init__(self) -> None:
        self._registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)

        def gauge(name: str, meaning: str) -> Gauge:
            return Gauge(f"demonrace_{name}", meaning, registry=registry)

        def counter(name: str, meaning: str, *labels: str) -> Counter:
            return Counter(f"demonrace_{name}_total", meaning, labels, registry=registry)

        def histogram(name: str, meaning: str) -> Histogram:
            return Histogram(f"demonrace_{name}_seconds", meaning, buckets=_SECONDS, registry=registry)

        self.ready = gauge("ready", "1 while /readyz answers 200.")
        self.connections = gauge("connections", "Open websockets on this node.")
        self.rooms = gauge("rooms", "Rooms in the store, on all nodes.")
        self.local_rooms = gauge("local_rooms", "Rooms with someone on this node.")
        gauge("tasks", "Tasks in the event loop.").set_function(lambda: len(asyncio.all_tasks()))
        self._moves = counter("moves", "Moves stored and answered.")
        self._refusals = counter("refusals", "Requests refused, by error code.", "code")
        self.limits = counter("limits_reached", "Requests and connections refused, by limit.", "limit")
        self._answer = histogram("answer", "From reading a request to answering it.")
        self.store = histogram("store", "A round trip to Redis, for one batch of commands.")
        self._lag = histogram("event_loop_lag", "How late a timer fires.")
        for code in ErrorCode:
            self._refusals.labels(code)

    def count(self, answer: Message, seconds: float) -> None:
        self._answer.observe(seconds)
        if isinstance(answer, Moved):
            self._moves.inc()
        elif isinstance(answer, Error):
            self._refusals.labels(answer.code).inc()
            if answer.limit:
                self.limits.labels(answer.limit).inc()

    def text(self) -> bytes:
        return generate_latest(self._registry)

    async def watch_the_loop(self) -> None:
        loop = asyncio.get_running_loop()
        while True:
            due = loop.time() + _LAG_INTERVAL_S
            await asyncio.sleep(_LAG_INTERVAL_S)
            self._lag.observe(max(0, loop.time() - due))
