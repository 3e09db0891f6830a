"""The ways in which one address does its worst. Each sets its scene, and gives the loops that then run."""

import asyncio
import itertools
import json
from collections.abc import Awaitable, Callable, Coroutine
from functools import partial
from typing import Any
from urllib.parse import urlsplit

import redis
from websockets.frames import Frame, Opcode

from harness.long_logs import SETTINGS, filler, winning, write_logs

from ..targets import Target
from .client import GREEDY, Client, granted

Loop = Callable[[], Coroutine[Any, Any, None]]
_AT_ONCE = 50


class Greedy:
    """It never pauses, whatever it is told. `shrink` divides its numbers of connections."""

    def __init__(self, target: Target, shrink: int) -> None:
        self._target = target
        self._shrink = shrink
        self._opening = asyncio.Semaphore(_AT_ONCE)
        self._clients: list[Client] = []

    def close(self) -> None:
        for client in self._clients:
            client.socket.abort()

    async def nothing(self) -> list[Loop]:
        return []

    async def download(self, connections: int, *, reading: bool = True) -> list[Loop]:
        [[host, *_]] = await self._races(1, 200, filler(5000), rejoin=1)
        path = f"/api/races/{await self._end(host)}"
        host.socket.abort()
        fetch = partial(self._fetch, reading=reading)
        return [partial(_repeat, partial(fetch, path), partial(fetch, f"{path}.csv"))] * self._few(
            connections
        )

    async def resume(self, kind: str, rooms: int, size: int) -> list[Loop]:
        clients = itertools.chain(*await self._races(rooms, size, filler(4998)))
        return [partial(_repeat, partial(client.ask, kind, code=client.code)) for client in clients]

    async def reconnect(self) -> list[Loop]:
        """Alone in its room, a player finds nothing of their board on the node each time."""

        async def come_back(client: Client) -> None:
            again = await Client.open(self._target.url, GREEDY, client.token)
            try:
                await again.ask("join", code=client.code)
            finally:
                again.socket.abort()

        rooms = await self._races(120, 1, filler(4998), rejoin=0)
        return [partial(_repeat, partial(come_back, client)) for [client] in rooms]

    async def follow(self) -> list[Loop]:
        loops: list[Loop] = []
        for [racer] in await self._races(100, 1, filler(4998), open_boards=True):
            for watcher in await self._connect(9):
                await watcher.do("join", code=racer.code, watch=True)
                steps = partial(watcher.ask, "follow", player=racer.player), partial(watcher.ask, "unfollow")
                loops.append(partial(_repeat, *steps))
        return loops

    async def ghost(self) -> list[Loop]:
        *line, last = winning(4911)
        [[winner]] = await self._races(1, 1, line)
        await winner.do("move", seq=len(line) + 1, move=last)
        run = {"id": await self._end(winner), "player": winner.player}
        return await self.start_and_end({"ghost": run})

    async def start_and_end(self, settings: dict[str, object]) -> list[Loop]:
        hosts = await self._connect(self._few(100))
        for host in hosts:
            await host.do("create", settings={"countdown_s": 0, **settings})
        return [partial(_repeat, partial(host.ask, "start"), partial(host.ask, "end")) for host in hosts]

    async def end_and_recap(self) -> list[Loop]:
        """Each of the 200 asks for the recap of its race, and goes on asking."""

        async def run(room: list[Client]) -> None:
            race = await self._end(room[0])
            await asyncio.gather(*(_repeat(partial(client.ask, "recap", id=race)) for client in room))

        return [partial(run, room) for room in await self._races(1, 200, filler(5000))]

    async def ping_and_move(self) -> list[Loop]:
        async def run(client: Client) -> None:
            seq, moves = 1, filler(2)
            while True:
                client.socket.protocol.send_ping(b"")
                client.socket.send_data()
                seq += granted(await client.ask("move", seq=seq, move=moves[(seq - 1) % 2]))

        return [partial(run, client) for client in itertools.chain(*await self._races(100, 10, []))]

    async def ping_and_move_blindly(self) -> list[Loop]:
        """Each connection sends what its limit allows, answered or not."""
        requests = [{"type": "move", "seq": seq, "move": move} for seq, move in enumerate(filler(5000), 1)]
        ping = Frame(Opcode.PING, b"").serialize(mask=True)
        pairs = [ping + Frame(Opcode.TEXT, json.dumps(r).encode()).serialize(mask=True) for r in requests]

        async def run(client: Client) -> None:
            for first in range(0, len(pairs), 100):
                if not client.socket.transport.is_closing():
                    client.socket.transport.write(b"".join(pairs[first : first + 100]))
                await asyncio.sleep(1)

        return [partial(run, client) for client in itertools.chain(*await self._races(100, 10, []))]

    async def as_newcomers(self, deed: Callable[[Client], Awaitable[object]]) -> list[Loop]:
        """Each deed is done by a fresh identity, which then vanishes."""

        async def once() -> None:
            client = await Client.open(self._target.url, GREEDY)
            try:
                await deed(client)
            finally:
                client.socket.abort()

        return [partial(_repeat, once)] * self._few(8)

    async def enter_own_race(self) -> list[Loop]:
        [opener] = await self._connect(1)
        race = await opener.do("open_race", closes_in_s=86400, time_limit_s=86400)
        return await self.as_newcomers(lambda client: client.ask("enter", id=race["id"]))

    def _few(self, count: int) -> int:
        return max(1, count // self._shrink)

    async def _open(self, token: str | None = None) -> Client:
        async with self._opening:
            client = await Client.open(self._target.url, GREEDY, token)
        self._clients.append(client)
        return client

    async def _connect(self, count: int) -> list[Client]:
        return await asyncio.gather(*(self._open() for _ in range(count)))

    async def _races(
        self, rooms: int, size: int, moves: list[str], rejoin: int | None = None, **settings: object
    ) -> list[list[Client]]:
        """Give running races in which everyone has played `moves`. In each, the first `rejoin` are online."""
        rooms, size = (self._few(rooms), size) if rooms > size else (rooms, self._few(size))
        races = []
        for _ in range(rooms):
            players = await self._connect(size)
            code = (await players[0].do("create", settings=SETTINGS | settings))["code"]
            for player in players:
                await player.do("join", code=code)
            await players[0].do("start")
            for player in players:
                player.code = code
                await player.socket.close()
            if moves:
                with redis.Redis("127.0.0.1", self._target.redis_port) as store:
                    write_logs(store.execute_command, code, [player.player for player in players], moves)
            for index, player in enumerate(players[:rejoin]):
                players[index] = await self._open(player.token)
                players[index].code = code
                await players[index].do("join", code=code)
            races.append(players)
        return races

    async def _end(self, host: Client) -> str:
        await host.ask("end")
        while not (race := (await host.do("sync"))["last_record"]):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        return str(race)

    async def _fetch(self, path: str, *, reading: bool) -> None:
        reader, writer = await asyncio.open_connection("127.0.0.1", urlsplit(self._target.url).port)
        try:
            headers = "".join(f"{name}: {value}\r\n" for name, value in GREEDY.items())
            writer.write(f"GET {path} HTTP/1.1\r\nHost: node\r\n{headers}\r\n".encode())
            is_granted = b" 200 " in await reader.readline()
            Client.answers[is_granted] += 1
            if is_granted and not reading:
                await asyncio.Future()
            while await reader.read(2**20):
                pass
        except OSError:
            Client.answers[False] += 1
        finally:
            writer.transport.abort()


async def _race_one_move(client: Client) -> None:
    if granted(await client.ask("create", settings=SETTINGS)):
        await client.ask("start")
        await client.ask("move", seq=1, move=filler(2)[0])
        await client.ask("resign")


async def _race_and_chat(client: Client) -> None:
    await _race_one_move(client)
    for _ in range(21):
        await client.ask("chat", text="\N{GRINNING FACE}" * 500)


async def _found_clubs(client: Client) -> None:
    await client.ask("create", club={"name": f"club-{client.player}"})
    await client.ask("start")
    await client.ask("end")
    await client.ask("open_race", closes_in_s=86400)


async def _repeat(*steps: Callable[[], Awaitable[object]]) -> None:
    for step in itertools.cycle(steps):
        await step()


WAYS: dict[str, Callable[[Greedy], Awaitable[list[Loop]]]] = {
    "nothing": Greedy.nothing,
    "download a record, one after another": lambda greedy: greedy.download(1),
    "download it on 1,000 connections": lambda greedy: greedy.download(1000),
    "download it on 1,000, and never read": lambda greedy: greedy.download(1000, reading=False),
    "`sync`, in 100 rooms of 10": lambda greedy: greedy.resume("sync", 100, 10),
    "`sync`, in 5 rooms of 200": lambda greedy: greedy.resume("sync", 5, 200),
    "`join`, in 100 rooms of 10": lambda greedy: greedy.resume("join", 100, 10),
    "connect and `join`, in 120 rooms": Greedy.reconnect,
    "`follow`, by 900 spectators": Greedy.follow,
    "`start` and `end` with a ghost, in 100 rooms": Greedy.ghost,
    "`start` and `end`, in 100 rooms": lambda greedy: greedy.start_and_end({"game": "demons-and-thieves"}),
    "`end` a race of 200, then `recap`": Greedy.end_and_recap,
    "a ping frame and a move, on 1,000 connections": Greedy.ping_and_move,
    "a ping frame and a move, without waiting": Greedy.ping_and_move_blindly,
}
FILLING: dict[str, Callable[[Greedy], Awaitable[list[Loop]]]] = {
    "race as a fresh identity": lambda greedy: greedy.as_newcomers(_race_one_move),
    "enter its open race as a fresh identity": Greedy.enter_own_race,
    "make a room, race and chat": lambda greedy: greedy.as_newcomers(_race_and_chat),
    "found a club and open a race": lambda greedy: greedy.as_newcomers(_found_clubs),
}
"""The ways that fill the store. They run on a small budget, so that seconds stand for an hour."""
WAYS |= FILLING
