"""A node and what it holds, at one size. All is made afresh from seeds that nothing was tuned on."""

import asyncio
import contextlib
import itertools
import os
import shutil
import tempfile
from collections.abc import AsyncIterator
from pathlib import Path
from random import Random
from typing import Any

from msgspec.structs import replace
from redis import Redis

from demonrace import protocol as p
from demonrace.load.meter import Meter
from demonrace.load.room_load import Line, Racer, RoomLoad
from demonrace.protocol.identity_links import IdentityLink
from demonrace.server.clubs import season_tables
from demonrace.server.config import Config
from demonrace.server.open_races import store as open_races
from demonrace.server.open_races.rules.open_race import FinishedRun
from demonrace.server.redis import atomic_batch
from demonrace.server.redis.embedded.data_files import FILES
from demonrace.server.redis.keys import partition_of
from demonrace.server.rooms.rules.codes import require_key
from demonrace.server.rooms.store import keys
from demonrace.server.wiring import Services
from harness import long_logs, seasons
from harness.client import Client
from harness.races import boards_along, play

from .. import targets
from ..targets import Target

CLUB = "large-club"
USUAL = {
    "players in a room": 19,
    "lines of chat": 10,
    "moves by each": 100,
    "members": 100,
    "races in the club": 200,
    "entrants": 5000,
    "listed clubs": 15,
    "races of one player": 10,
}


class _Crowd(RoomLoad):
    """They only listen."""

    kind = "human"

    def receive(self, racer: Racer, frame: bytes) -> None:
        if racer.asked:
            super().receive(racer, frame)


class World:
    """One player, the veteran, hosts the room, organises the club and has the history.

    `names` has the codes and ids that requests refer to.
    """

    def __init__(self, target: Target, services: Services, scale: float, folder: Path) -> None:
        self.target = target
        self.redis = Redis("127.0.0.1", target.redis_port)
        self.size = {what: max(2, round(count * scale)) for what, count in USUAL.items()}
        self.names: dict[str, Any] = {"club": CLUB, "data": folder}
        self._services = services
        self._crowd = _Crowd(target.url, Line("", "", []), Meter)
        self._members = (f"{number:020x}" for number in itertools.count())
        self._guest: Any = None

    async def build(self) -> None:
        veteran = await self._connect("Veteran")
        self.names |= {"me": veteran.player, "token": veteran.token}
        for _ in range(self.size["races of one player"]):
            await veteran.do("create", settings=long_logs.SETTINGS)
            await veteran.do("start")
            await play(veteran, long_logs.winning(100))
            await veteran.expect("results")
            await veteran.do("open_race", closes_in_s=7200)
        await self._found_clubs(veteran)
        await self._fill_open_race(veteran)
        await self._fill_room(veteran)
        await veteran.drop()

    async def guest_returns(self) -> None:
        if self._guest:
            await self._guest.drop()
        self._guest = await self._connect("Guest", self._guest and self._guest.token)
        await self._guest.do("join", code=self.names["room"])
        self.names["guest"] = self._guest.player

    async def guest_hands_back(self) -> None:
        await self._guest.do("promote", player=self.names["me"])

    async def play_ahead(self) -> None:
        """Give every racer a long log, played in turns at the very start, so that the record verifies."""
        moves = long_logs.filler(self.size["moves by each"] // 2 * 2)
        players = [self.names["me"], self.names["guest"], *(racer.player for racer in self._crowd.racers)]
        code, boards = self.names["room"], boards_along(long_logs.SETTINGS, moves)[1:]
        for seat, player in enumerate(players, 1):
            lines = [f"0 {turn * len(players) + seat} {board.score} " for turn, board in enumerate(boards)]
            self.redis.set(keys.log(code, player), "".join(map("{}{}\n".format, lines, moves)))
            self.redis.hset(keys.room(code), f"tally:{player}", f"{len(moves)} {lines[-1]}racing 0 undo")
        self.redis.hset(keys.room(code), "order", str(len(moves) * len(players)))
        self.names |= {"move": moves[0], "first": len(moves) + 1, "second": len(moves) + 2}
        self.names |= {"third": len(moves) + 3}

    async def crowd_returns(self) -> None:
        for racer in self._crowd.racers:
            await self._crowd.connect(racer)
            await self._crowd.join(racer)

    async def crowd_drops(self) -> None:
        for racer in self._crowd.racers:
            racer.socket.abort()

    async def next_member(self) -> None:
        self.names |= {"member": next(self._members), "heir": next(self._members)}
        self.names["struck"] = f"{int(self.names['heir'], 16):032x}"

    async def prepare_commands(self) -> None:
        """Make an identity link, and a copy of the data as a server with its own Redis keeps it."""
        newcomer = await self._connect("Terminal")
        self.names["link"] = IdentityLink(self.names["http"], newcomer.token, "Terminal").text()
        await newcomer.drop()
        config: Any = self.redis.config_get("dir")
        shutil.copytree(Path(config["dir"], FILES), self.names["data"] / "redis" / FILES)

    async def _connect(self, name: str, token: str | None = None) -> Any:
        client = await Client.open(self.target.url)
        await client.do("hello", name=name, token=token)
        return client

    async def _fill_room(self, veteran: Any) -> None:
        room = await veteran.do("create", settings={**long_logs.SETTINGS, "open_boards": True})
        self.names["room"] = self._crowd.code = room["code"]
        self._crowd.racers = [Racer(self._crowd) for _ in range(self.size["players in a room"])]
        await self.crowd_returns()
        await self.guest_returns()
        for number, racer in zip(range(self.size["lines of chat"]), itertools.cycle(self._crowd.racers)):
            await self._crowd.ask(racer, p.Say(text=f"Line {number} of the evening's talk."))

    async def _found_clubs(self, veteran: Any) -> None:
        """The large club's last races are open ones, which every member entered."""
        names = [CLUB, *(f"club-{number}" for number in range(1, self.size["listed clubs"]))]
        for name in names:
            founder = await self._connect("Veteran", veteran.token if name == CLUB else None)
            await founder.do("create", club={"name": name, "public": True})
            await founder.drop()
        await run(self.target.admin("allow", *names))
        members, races = max(self.size["members"], 30), max(self.size["races in the club"], 30)
        lines = list(seasons.drawn_lines(races, members, 8))
        for line in seasons.drawn_lines(3, members, members):
            lines.append(replace(line, id=f"{len(lines) + 1:032x}", number=len(lines) + 1, combined=True))
        await seasons.enter(self._services.clubs.store, CLUB, lines)
        while await season_tables.step(self._services.clubs.store, require_key(CLUB)):
            pass

    async def _fill_open_race(self, veteran: Any) -> None:
        """One run is played. The rest are copies of it with other times, written by the store's commands."""
        store, stored, random = self._services.store, self._services.open_races.store, Random(25)
        race = self.names["open"] = (await veteran.do("open_race", closes_in_s=7200, countdown_s=0))["id"]
        await veteran.do("enter", id=race)
        await play(veteran, (await stored.line_and_curves(race))[0])
        await veteran.expect("results")
        (_, snapshot), (_, [curve]) = await stored.read(race, count=1), await stored.line_and_curves(race)
        assert snapshot is not None
        [(_, won)], partition, entrants = snapshot.rows, partition_of(race), self.size["entrants"]
        curve = replace(curve, scores=[(5000 * score, score) for _, score in curve.scores])
        for first in range(1, entrants, 100):
            commands = []
            for number in range(first, min(first + 100, entrants)):
                player, time_ms = f"e{number:019x}", random.randrange(60_000, 1_800_000)
                row = replace(won.row, player=player, time_ms=time_ms)
                result = replace(won, row=row, reached_ms=time_ms, record=keys.new_race_id(race))
                finished = FinishedRun(result, replace(curve, player=player), True)
                commands += [
                    ("begin_run", *open_races.keys(race), player, race, 1),
                    open_races.end_run_command(race, race, finished),
                ]
            await atomic_batch.run(store.router, partition, *commands)


async def run(command: list[str]) -> bytes:
    process = await asyncio.create_subprocess_exec(
        *command, stdout=asyncio.subprocess.PIPE, stderr=asyncio.subprocess.STDOUT
    )
    output, _ = await process.communicate()
    if process.returncode:
        raise RuntimeError(f"{command[1:]} failed: {output.decode()}")
    return output


@contextlib.asynccontextmanager
async def open_world(scale: float) -> AsyncIterator[World]:
    async with targets.demonrace("--archive-mb=1024", "--club-limit=1000") as target:
        config = Config(redis=f"redis://127.0.0.1:{target.redis_port}")
        async with contextlib.aclosing(Services(config)) as services:
            await services.open()
            with tempfile.TemporaryDirectory() as folder:
                # The commands must not touch the identity of whoever runs this.
                os.environ["XDG_DATA_HOME"] = folder
                world = World(target, services, scale, Path(folder))
                await world.build()
                yield world
