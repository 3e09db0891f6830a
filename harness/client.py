"""A client of plain JSON, which shares no code with the SDK and keeps every frame."""

import asyncio
import contextlib
import json
from collections import deque

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from harness.frames import FRAMES
from harness.waiting import PATIENCE_S


class Client:
    """`texts` holds the frames as they came, and `frames` the same as dicts. `room` is the latest room."""

    def __init__(self, socket):
        self.socket = socket
        self.texts = []
        self.frames = []
        self.room = None
        self.player = self.name = self.token = None
        self._answers = deque()
        self._pushes = []
        self._changed = asyncio.Event()
        self._ended = False
        self._reader = asyncio.create_task(self._read())

    @classmethod
    async def open(cls, url, **options):
        return cls(await connect(url, proxy=None, max_size=None, ping_interval=None, **options))

    async def send(self, type, /, **fields):
        """Send a request without waiting for its answer."""
        await self.socket.send(json.dumps({"type": type, **fields}))

    async def answer(self):
        """The oldest answer not yet taken."""
        return await self._until(lambda: self._answers and self._answers.popleft(), "an answer")

    async def ask(self, type, /, **fields):
        """Send a request and give its answer, which may be an error."""
        await self.send(type, **fields)
        return await self.answer()

    async def ask_raw(self, frame):
        """Send text or bytes as they stand, and give the answer."""
        await self.socket.send(frame)
        return await self.answer()

    async def do(self, type, /, **fields):
        """Send a request that has to be granted, and give its answer."""
        answer = await self.ask(type, **fields)
        assert answer["type"] != "error", answer
        assert answer["re"] == type
        return answer

    async def refusal(self, type, /, **fields):
        """Send a request that has to be refused, and give the error's code."""
        answer = await self.ask(type, **fields)
        assert answer["type"] == "error", answer
        assert answer["re"] == type
        assert answer["message"]
        return answer["code"]

    async def expect(self, type, predicate=lambda _: True):
        """Take the oldest push of this type that fits, whether it has come already or not."""

        def take():
            for index, push in enumerate(self._pushes):
                if push["type"] == type and predicate(push):
                    return self._pushes.pop(index)
            return None

        return await self._until(take, f"a fitting `{type}`")

    async def room_where(self, predicate):
        """Wait until the latest room, pushed or answered, fits."""
        return await self._until(lambda: self.room and predicate(self.room) and self.room, "a fitting room")

    def received(self, type):
        """Every frame of this type so far."""
        return [frame for frame in self.frames if frame["type"] == type]

    async def closed(self):
        """Wait for the connection to end, and give the close code."""
        await self._until(lambda: self._ended, "the close")
        return self.socket.close_code

    async def drop(self):
        """Vanish without a closing handshake."""
        self.socket.transport.abort()
        await self._reader

    async def _read(self):
        try:
            with contextlib.suppress(ConnectionClosed):
                async for text in self.socket:
                    self._note(text)
        finally:
            self._ended = True
            self._changed.set()

    def _note(self, text):
        assert isinstance(text, str), "JSON comes in text frames"
        frame = json.loads(text)
        FRAMES.see(frame)
        self.texts.append(text)
        self.frames.append(frame)
        (self._pushes if frame.get("re") is None else self._answers).append(frame)
        if frame["type"] == "welcome":
            self.player, self.name, self.token = frame["player"], frame["name"], frame["token"]
        elif frame["type"] == "room":
            self.room = frame
        self._changed.set()

    async def _until(self, check, wanted):
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE_S):
                while not (found := check()) and not self._ended:
                    self._changed.clear()
                    await self._changed.wait()
                if found:
                    return found
        why = f"closed with {self.socket.close_code}" if self._ended else "timed out"
        last = "\n".join(text[:600] for text in self.texts[-5:])
        raise AssertionError(f"{self.name} waited for {wanted}, but {why}. The last frames:\n{last}")
