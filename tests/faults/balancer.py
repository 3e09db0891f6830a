"""A load balancer with no stickiness, whose links can be broken one by one."""

import asyncio
import contextlib
from collections import deque

from harness.relay import Relay

_HALF_OPEN_S = 3


class Balancer(Relay):
    """Gives each new connection to the next node that accepts it. It is told of no fault."""

    def __init__(self, ports):
        super().__init__(None)
        self._ports = deque(ports)

    def cut_some(self, rng, share):
        """Break a share of the links at both ends."""
        for link in self._some(rng, share):
            self._break(link)

    def half_open_some(self, rng, share):
        """Break a share of the links at the client's end alone, and tell the node only some seconds later."""
        for link in self._some(rng, share):
            self._held.add(link)
            self._open[link][0].transport.abort()
            asyncio.get_running_loop().call_later(_HALF_OPEN_S, self._open[link][-1].transport.abort)

    def _some(self, rng, share):
        links = [link for link in self._open if link not in self._held]
        return rng.sample(links, round(share * len(links)))

    async def _dial(self):
        self._ports.rotate()
        for port in list(self._ports):
            with contextlib.suppress(OSError):
                return await asyncio.open_connection("127.0.0.1", port)
        raise ConnectionRefusedError
