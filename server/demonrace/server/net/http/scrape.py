"""What `/metrics` gives. A scrape reaches any one of a port's workers, so that one asks the others."""

import asyncio
import contextlib
import socket
from collections.abc import AsyncIterator, Iterable

import msgspec
from prometheus_client import Metric, generate_latest

from demonrace.server.config import Config
from demonrace.server.metrics import Metrics

_ASK_S = 1.0
# A metric's name, meaning and kind, and the name, labels and value of each of its samples.
_Family = tuple[str, str, str, list[tuple[str, dict[str, str], float]]]


class Scrape:
    """Workers meet on sockets in Linux's abstract namespace, which need no folder that can be written."""

    def __init__(self, config: Config, metrics: Metrics) -> None:
        self._metrics = metrics
        self._others = list(config.worker_sockets)
        self._own = self._others.pop(config.worker - 1) if config.worker and self._others else None

    @contextlib.asynccontextmanager
    async def sharing(self) -> AsyncIterator[None]:
        """Answer the other workers for the length of the block."""
        with contextlib.ExitStack() as stack:
            if self._own:
                stack.callback((await asyncio.start_unix_server(self._tell, self._own)).close)
            yield

    async def text(self) -> bytes:
        """A worker that is down or hangs is left out."""
        if not self._others:
            return self._metrics.text()
        merged = _Merged()
        for families in [self._families(), *await asyncio.gather(*map(_ask, self._others))]:
            merged.add(families)
        return generate_latest(merged)

    def _families(self) -> list[_Family]:
        return [
            (each.name, each.documentation, each.type, [(s.name, s.labels, s.value) for s in each.samples])
            for each in self._metrics.collect()
        ]

    def _tell(self, _: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        writer.write(msgspec.msgpack.encode(self._families()))
        writer.close()


class _Merged:
    """Prometheus wants all the samples of a metric together, under one heading."""

    def __init__(self) -> None:
        self._by_name: dict[str, Metric] = {}

    def add(self, families: list[_Family]) -> None:
        for name, meaning, kind, samples in families:
            metric = self._by_name.setdefault(name, Metric(name, meaning, kind))
            for sample in samples:
                metric.add_sample(*sample)

    def collect(self) -> Iterable[Metric]:
        return self._by_name.values()


async def _ask(name: str) -> list[_Family]:
    loop, reply = asyncio.get_running_loop(), b""
    try:
        with socket.socket(socket.AF_UNIX) as link:
            link.setblocking(False)
            link.connect(name)
            async with asyncio.timeout(_ASK_S):
                while part := await loop.sock_recv(link, 2**16):
                    reply += part
        return msgspec.msgpack.decode(reply, type=list[_Family])
    except (OSError, msgspec.DecodeError):
        return []
