"""Records the transcripts from a real node, with no SDK: python -m tests.transcripts.record

A transcript has a line for each step of one player: what they `do`, the `frames` that pass, and what is
`true` afterwards. The truth is the server's answer to a `sync` that the transcript leaves out.
"""

import asyncio
import json
import tempfile
from pathlib import Path

from harness.client import Client
from harness.nodes import Nodes
from harness.races import ending, up_to_score
from harness.redis_process import RedisProcess
from tests.transcripts.transcript import FOLDER, summary

# Longer than the server takes to merge and send its pushes.
_QUIET_S = 0.7
_SETTINGS, _LINE = ending("fan-won")
_MOVES = up_to_score(_SETTINGS, _LINE, 6)


class Recording:
    def __init__(self, node, host):
        self.node, self.host = node, host
        self.steps, self.frames = [], []
        self.client = self.token = None
        self.seq = self.heard = 0

    async def connect(self):
        self.client, self.heard = await Client.open(self.node.ws), 0
        await self.ask("hello", name="Ada", **({"token": self.token} if self.token else {}))
        self.token = self.client.token
        await self.ask("join", code=self.host.room["code"])

    async def ask(self, type, *, lose=None, **fields):
        """`lose` is the "request" or the "answer", and the link goes with it."""
        self.frames.append({"client": {"type": type, **fields}})
        answer = None if lose == "request" else await self.client.ask(type, **fields)
        if lose:
            self.frames.append({"cut": True})
            await self.client.drop()
        else:
            await self.listen()
        return answer

    async def listen(self):
        await asyncio.sleep(_QUIET_S)
        self.frames += [{"server": frame} for frame in self.client.frames[self.heard :]]
        self.heard = len(self.client.frames)

    async def step(self, *action, refused=None):
        await self.listen()
        room = await self.client.do("sync")
        await self.client.do("ping")
        sent = {frame["type"]: frame for frame in self.client.frames[self.heard :]}
        truth = summary(room, sent.get("board"), sent.get("results"))
        self.steps.append({"do": action, "refused": refused, "frames": self.frames, "true": truth})
        self.frames, self.heard = [], len(self.client.frames)

    async def start(self):
        await self.host.do("configure", settings=_SETTINGS)
        await self.host.do("start")
        self.seq = 0
        await self.step("wait")

    async def play(self, *, lose=None, meanwhile=None):
        move, self.seq = _MOVES[self.seq], self.seq + 1
        fields = {"race": self.client.room["race"], "seq": self.seq, "move": move}
        await self.ask("move", lose=lose, **fields)
        if meanwhile:
            await self.host.do(meanwhile)
        if lose:
            await self.connect()
        if lose == "request" and not meanwhile:
            await self.ask("move", **fields)
        await self.step("play", move)


async def race_and_rematch(ada):
    await ada.start()
    for seq, move in enumerate(_MOVES, 1):
        await ada.host.do("move", seq=seq, move=move)
    await ada.step("wait")
    await ada.play()
    refusal = await ada.ask("move", race=1, seq=2, move="t1-t1")
    await ada.step("play", "t1-t1", refused=refusal["code"])
    await ada.play()
    await ada.ask("resign")
    await ada.step("resign")
    await ada.host.do("resign")
    await ada.step("wait")
    await ada.start()
    await ada.play()
    await ada.host.do("end")
    await ada.step("wait")


async def lost_connections(ada):
    await ada.start()
    for lose in ("request", "answer", None, "answer"):
        await ada.play(lose=lose)
    await ada.play(lose="request", meanwhile="end")
    await ada.start()
    await ada.play()


async def record(node, scene):
    host = await Client.open(node.ws)
    await host.do("hello", name="Bob")
    await host.do("create", settings={"countdown_s": 0})
    ada = Recording(node, host)
    await ada.connect()
    await ada.step("join", host.room["code"])
    await scene(ada)
    for client in (host, ada.client):
        await client.drop()
    lines = [json.dumps(step, separators=(",", ":")) + "\n" for step in ada.steps]
    (FOLDER / f"{scene.__name__.replace('_', '-')}.jsonl").write_text("".join(lines))


async def main():
    with tempfile.TemporaryDirectory() as folder, RedisProcess(Path(folder)) as redis:
        nodes = Nodes(redis.url, Path(folder))
        try:
            node = await nodes.start()
            await asyncio.gather(record(node, race_and_rematch), record(node, lost_connections))
        finally:
            await nodes.close()


if __name__ == "__main__":
    asyncio.run(main())
