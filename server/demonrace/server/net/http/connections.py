"""Whose each connection is, and the limits on how many there are."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from websockets.datastructures import Headers

from demonrace.server.config import Config
from demonrace.server.metrics import Metrics

from ..limits.quotas import Quota, Quotas
from ..websocket import Socket
from .callers import believed_proxies, client_address


class Connections:
    """Websockets count, and so does an HTTP connection that lingers."""

    def __init__(self, config: Config, metrics: Metrics) -> None:
        self.proxies = believed_proxies(config)
        self._config = config
        self._metrics = metrics
        self._quotas = Quotas(config.limits)
        self._count = 0

    def quota(self, socket: Socket) -> AbstractContextManager[Quota]:
        headers = socket.request.headers if socket.request else Headers()
        return self._quotas.of(client_address(socket.peer, headers, self.proxies))

    @contextmanager
    def counted(self, socket: Socket) -> Iterator[Quota | str]:
        """Count a connection for the length of the block. Give its quota, or else why it is one too many."""
        limits = self._config.limits
        with self.quota(socket) as quota:
            if self._count >= limits.connections_per_node:
                yield self._refusal("connections_per_node", "this server is full")
            elif quota.connections >= limits.connections_per_address:
                yield self._refusal("connections_per_address", "your address has too many connections")
            else:
                self._count += 1
                quota.connections += 1
                try:
                    yield quota
                finally:
                    self._count -= 1
                    quota.connections -= 1

    def _refusal(self, limit: str, reason: str) -> str:
        self._metrics.limits.labels(limit).inc()
        return f"{limit}: {reason}."
