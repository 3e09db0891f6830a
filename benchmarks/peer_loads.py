"""Room loads that send the peers the same moves, at the same times, as Demonrace gets."""

import asyncio
import json
import secrets
import urllib.request
from typing import Any

import msgspec

from demonrace.load.room_load import Racer, RoomLoad
from demonrace.load.websocket import open_socket

_JOIN_ROOM, _ROOM_DATA = b"\x0a", b"\x0d"
_MOVE = _ROOM_DATA + msgspec.msgpack.encode("move")
_NAMESPACE, _EVENT, _PING, _PONG = b"40/race,", b"42/race,", b"2", b"3"


class PeerRoomLoad(RoomLoad):
    """A peer's room has no races: the next one begins as soon as all have played their moves."""

    async def fill(self, racers: int, spectators: int) -> None:
        self.racers = [Racer(self) for _ in range(racers)]
        for racer in self.racers:
            await self.connect(racer)

    def start(self) -> None:
        for racer in self.racers:
            racer.dealt(racer.race + 1)

    def receive(self, racer: Racer, frame: bytes) -> None:
        racer.answered()
        if racer.done == len(self.line.moves) and all(other.done == racer.done for other in self.racers):
            self.start()


class ColyseusRoomLoad(PeerRoomLoad):
    """Reserves each seat over HTTP, and frames a message as its code, its type and MessagePack."""

    async def connect(self, racer: Racer) -> None:
        seat = await asyncio.to_thread(self._reserve, f"joinById/{self.code}" if self.code else "create/race")
        self.code, joined = seat["room"]["roomId"], asyncio.Event()

        def receive(frame: bytes) -> None:
            if frame.startswith(_ROOM_DATA):
                self.receive(racer, frame)
            elif frame.startswith(_JOIN_ROOM):
                joined.set()

        path = f"{seat['room']['processId']}/{self.code}?sessionId={seat['sessionId']}"
        racer.socket = await open_socket(f"{self.url}/{path}", receive)
        await asyncio.wait_for(joined.wait(), 30)
        racer.socket.put(_JOIN_ROOM, text=False)

    def send_move(self, racer: Racer) -> None:
        seq = len(racer.due_times)
        move = {"seq": seq, "move": self.line.moves[seq - 1], "race": racer.race}
        racer.socket.put(_MOVE + msgspec.msgpack.encode(move), text=False)

    def _reserve(self, route: str) -> Any:
        url = f"http{self.url.removeprefix('ws')}/matchmake/{route}"
        request = urllib.request.Request(url, b"{}", {"Content-Type": "application/json"})
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(
            request, timeout=30
        ) as response:
            return json.load(response)


class BoardgameRoomLoad(PeerRoomLoad):
    """Speaks Socket.IO. Every seat is sent each move, and the log at the frame's end says whose it was."""

    async def connect(self, racer: Racer) -> None:
        self.code, racer.player = self.code or secrets.token_hex(8), str(self.racers.index(racer))
        synced, own = asyncio.Event(), f'"playerID":"{racer.player}"'.encode()

        def receive(frame: bytes) -> None:
            if frame.startswith(_EVENT + b'["update"'):
                if own in frame:
                    self.receive(racer, frame)
            elif frame.startswith(_EVENT + b'["sync"'):
                synced.set()
            elif frame.startswith(_NAMESPACE):
                self._emit(racer, "sync", self.code, racer.player, None, len(self.racers))
            elif frame == _PING:
                racer.socket.put(_PONG)

        racer.socket = await open_socket(f"{self.url}/socket.io/?EIO=4&transport=websocket", receive)
        racer.socket.put(_NAMESPACE)
        await asyncio.wait_for(synced.wait(), 30)

    def send_move(self, racer: Racer) -> None:
        seq = len(racer.due_times)
        move = {"type": "play", "args": [seq, self.line.moves[seq - 1]], "playerID": racer.player}
        self._emit(racer, "update", {"type": "MAKE_MOVE", "payload": move}, 0, self.code, racer.player)

    def _emit(self, racer: Racer, *event: object) -> None:
        racer.socket.put(_EVENT + msgspec.json.encode(event))
