"""A TCP link to a port on loopback, which fails in the ways that networks do."""

import asyncio
import contextlib
import time

from harness.nodes import Address


class Relay(Address):
    """A context manager. Connect to its `ws` or `port`, and the bytes go to `target`, another port.

    `delay_s` is added each way. While `refusing` is true, new connections are closed at once. `links`
    counts those that got through.
    """

    def __init__(self, target):
        self.target = target
        self.delay_s = 0
        self.refusing = False
        self.links = 0
        self._open = {}
        self._held = set()
        self._muted = set()
        self._planned_cut = None

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._link, "127.0.0.1", 0)
        self.port = self._server.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *_):
        self.refusing = True
        self._server.close()
        self.cut()
        await asyncio.gather(*self._open)

    def cut(self):
        """Break every open link now."""
        for link in self._open:
            self._break(link)

    def cut_before_request(self, containing=b""):
        """Lose the next bytes from a client that hold `containing`, and break that link. Gives a future."""
        return self._plan_cut("up", containing)

    def cut_before_answer(self, containing=b'"re":'):
        """Lose the next bytes from the server that hold `containing`, and break that link. Gives a future."""
        return self._plan_cut("down", containing)

    def hold(self):
        """Make every open link half open: nothing more gets through, and neither end is told."""
        self._held.update(self._open)

    def lose_answers(self):
        """On every open link requests still get through, but nothing more comes back."""
        self._muted.update(self._open)

    def cancel_cut(self):
        """Call off a cut that has not happened yet."""
        self._planned_cut = None

    async def _dial(self):
        return await asyncio.open_connection("127.0.0.1", self.target)

    def _due(self, direction, data):
        return time.monotonic() + self.delay_s

    def _plan_cut(self, direction, containing):
        done = asyncio.get_running_loop().create_future()
        self._planned_cut = direction, containing, done
        return done

    def _is_cut_due(self, direction, data):
        if self._planned_cut is None or self._planned_cut[0] != direction or self._planned_cut[1] not in data:
            return False
        self._planned_cut[2].set_result(None)
        self._planned_cut = None
        return True

    def _break(self, link):
        for writer in self._open[link]:
            writer.transport.abort()

    async def _link(self, client_reader, client_writer):
        link = asyncio.current_task()
        self._open[link] = [client_writer]
        with contextlib.suppress(OSError):
            if not self.refusing:
                server_reader, server_writer = await self._dial()
                self._open[link].append(server_writer)
                self.links += 1
                await asyncio.gather(
                    self._carry(link, "up", client_reader, server_writer),
                    self._carry(link, "down", server_reader, client_writer),
                )
        self._break(link)
        del self._open[link]

    async def _carry(self, link, direction, reader, writer):
        """Reading goes on while earlier bytes are delayed, so that each is late by `delay_s` and no more."""
        delayed = asyncio.Queue()
        delivery = asyncio.create_task(self._deliver(delayed, writer))
        with contextlib.suppress(OSError):
            while data := await reader.read(65536):
                if link in self._held or (direction == "down" and link in self._muted):
                    continue
                if self._is_cut_due(direction, data):
                    self._break(link)
                    break
                if writer.is_closing():
                    break
                delayed.put_nowait((self._due(direction, data), data))
                await writer.drain()
        delayed.put_nowait(None)
        if writer.is_closing():
            delivery.cancel()
        await asyncio.wait([delivery])
        if link not in self._held:
            writer.close()

    async def _deliver(self, delayed, writer):
        while item := await delayed.get():
            due, data = item
            await asyncio.sleep(due - time.monotonic())
            if not writer.is_closing():
                writer.write(data)
