"""One player who uses every feature, and the search for what is left of them."""

import contextlib
import zlib

from harness.races import start
from tests.server.open_races.steps import open_race, run
from tests.server.steps import CLUB, club_race, define_club, delivered, join_club, win

NAME, WORDS = "Zzyzx", "quoggle"


class Evening:
    """Every name and word of `player`'s holds NAME or WORDS. Ada and Bo are the others."""

    def __init__(self, redis, node, connect):
        self.redis, self.node, self.connect = redis, node, connect
        self.records, self.open_races, self.rooms = [], [], []

    async def play(self):
        redis = self.redis
        await define_club(redis, public=True)
        self.ada, self.bo, self.player = ada, bo, player = [
            await join_club(self.connect, self.node, name) for name in ("Ada", "Bo", NAME)
        ]
        await player.do("chat", text=f"{WORDS} in the club")
        await ada.do("chat", text="Good evening")
        for client in (ada, bo, player):
            await client.do("ready")
        await player.expect("board")
        await win(redis, player)
        for client in (ada, bo):
            await client.do("resign")
        self.records.append(best := (await player.expect("results"))["id"])
        await player.do("leave")

        # A room that has them in its match, its chat and its list of those put out.
        await ada.do("create", settings={"countdown_s": 0, "match": {"format": "points", "races": 3}})
        for client in (bo, player):
            await client.do("join", code=ada.room["code"])
        self.rooms.append(ada.room["code"])
        await player.do("chat", text=f"{WORDS} among friends")
        self.records += [await club_race(redis, player, ada, bo, host=ada) for _ in range(2)]
        await ada.do("kick", player=player.player)
        self.player = player = await self.connect(self.node, NAME, token=player.token)

        # A room and a history that have their ghost.
        await bo.do("create", settings={"countdown_s": 0, "ghost": {"id": best, "player": player.player}})
        self.rooms.append(bo.room["code"])
        await start(bo)
        await bo.do("resign")
        self.records.append((await bo.expect("results", lambda results: results["ghosts"]))["id"])

        for opener, title in (ada, None), (player, f"{WORDS} cup"):
            self.open_races.append(race_id := await open_race(opener, title=title))
            self.records.append((await run(redis, player, race_id, 2))["id"])
        await player.do("enter", id=(await player.do("daily"))["today"]["id"])
        await ada.do("enter", id=self.open_races[1])
        await ada.do("review", id=best)
        await delivered(redis)

    async def found_clubs(self, count):
        for number in range(count):
            club = {"name": f"{WORDS}-{number}", "title": f"{NAME}'s {WORDS}", "public": True}
            await self.player.do("create", club=club)

    async def all_that_is_served(self):
        """Give every answer and page that Ada, Bo and a stranger can get."""
        node, texts = self.node, []
        paths = [f"/api/clubs/{CLUB}{part}" for part in ("", ".csv", "/races", "/races.csv")]
        paths += [f"/club/{CLUB}", *(f"/{way}/{WORDS}-0" for way in ("r", "club", "api/clubs"))]
        paths += [f"/{way}/{id}" for id in self.open_races for way in ("open", "api/open")]
        for id in self.records:
            paths += [f"/api/races/{id}", f"/api/races/{id}.csv", f"/replay/{id}"]
            paths.append(f"/ghost/{id}/{self.player.player}")
        requests = [
            *(("recap", {"id": id}) for id in self.records),
            *(("open_standings", {"id": id}) for id in self.open_races),
            *((kind, {}) for kind in ("directory", "history", "open_races", "daily")),
            ("review", {"id": self.records[0]}),
            ("preview", {"code": f"{WORDS}-0"}),
            ("enter", {"id": self.open_races[1]}),
        ]
        for code in [CLUB, *self.rooms]:
            in_room = "chat_history", "past_races", "people", "leaderboard"
            requests += [("join", {"code": code}), *((kind, {}) for kind in in_room)]
        self.ada = await self.connect(node, "Ada", token=self.ada.token)
        self.bo = await self.connect(node, "Bo", token=self.bo.token)
        for client in self.ada, self.bo, await self.connect(node, "Cy"):
            for kind, fields in requests:
                await client.ask(kind, **fields)
            texts += client.texts
        return [*texts, *[(await node.get(path)).body.decode() for path in paths]]


def traces(texts):
    return [text for text in texts if NAME.lower() in text.lower() or WORDS in text.lower()]


def all_that_is_stored(redis):
    """Give every key with its value as text, and whatever is packed in one unpacked."""
    readers = {
        b"string": ("GET",),
        b"hash": ("HGETALL",),
        b"list": ("LRANGE", 0, -1),
        b"set": ("SMEMBERS",),
        b"zset": ("ZRANGE", 0, -1),
    }
    texts = []
    for key in redis.command("KEYS", "*"):
        if reader := readers.get(redis.command("TYPE", key)):
            value = redis.command(reader[0], key, *reader[1:]) or []
            parts = [value] if isinstance(value, bytes) else [*value]
            parts += value.values() if isinstance(value, dict) else ()
            texts += [(key + b" " + part + _unpacked(part)).decode(errors="replace") for part in parts]
    return texts


def _unpacked(value):
    found = b""
    for start_at in (0, value.find(b"\n") + 1):
        with contextlib.suppress(zlib.error):
            found += zlib.decompress(value[start_at:])
    return found
