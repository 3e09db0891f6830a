"""Formats 1 and 2 let records and histories expire, and had no ledger of all that is stored.

Each loses its expiry here, and enters the ledger. Nothing says which address made it, so it has no owner.
"""

import zlib
from collections.abc import Awaitable, Callable

from msgspec import json, msgpack

from demonrace.protocol import PastRace
from demonrace.server.migrations.step import MOST_COMMANDS, Item
from demonrace.server.players import history_store
from demonrace.server.players.totals import PlayerHistory, PlayerTotals
from demonrace.server.records.store import prize_command
from demonrace.server.redis import atomic_batch
from demonrace.server.redis.connection import Command
from demonrace.server.redis.keys import name_of, partition_of
from demonrace.server.storage.ledger import Tier

from .histories import GAMES

_ROOM_BYTES, _MEMBER_BYTES = 2048, 90
_read_line = json.Decoder(PastRace).decode


async def of_room(item: Item, copies: int = 1) -> list[Command]:
    """`copies` is how many times its list of races is reckoned."""
    if not (stored := await item.read("HGET", item.key, "state")):
        return []
    room, code = json.decode(stored), name_of(item.key)[1]
    kind = room["policy"]["type"]
    key = item.partition.key("run" if kind == "run" else "room", code)
    if await is_entered(item, key):
        return []
    since = room["empty_since"] if room["phase"] == "lobby" else None
    tier = int(Tier.IDLE if kind == "friends" and since else Tier.KEPT)
    lines, chat = item.partition.key("past-races", code), item.partition.key("chat", code)
    commands: list[Command] = [("enter", key, len(stored) + _ROOM_BYTES, tier, since or 0, "")]
    if kind != "run":
        size = sum([_MEMBER_BYTES + len(line) async for line in item.members(lines)])
        commands.append(("enter", lines, size * copies, tier, since or 0, ""))
    if said := await item.read("LRANGE", chat, 0, -1):
        commands.append(("enter", chat, sum(map(len, said)), int(Tier.IDLE), said[0].split()[0], ""))
    return commands


async def of_record(is_prized: Callable[[Item, str], Awaitable[bool]], item: Item) -> list[Command]:
    if await is_entered(item, item.key) or not (stored := await item.read("GET", item.key)):
        return []
    heading, _, packed = stored.partition(b"\n")
    try:
        record = json.decode(zlib.decompress(packed))
    except zlib.error as fault:
        raise ValueError(fault) from None
    tier = Tier.EXPENDABLE
    if any(entry["kind"] == "human" and entry.get("order") is not None for entry in record["standings"]):
        tier = Tier.PRIZED if await is_prized(item, record["id"]) else Tier.REPLAY
    _, ended_at, *digests = heading.partition(b"@")[0].split()
    return [
        ("SET", item.key, b"%d%s" % (tier, stored[1:])),
        ("enter_record", item.key, ended_at, "", *digests),
    ]


async def of_history(item: Item) -> list[Command]:
    """A player's races, totals and bests become one key."""
    kind, name = name_of(item.key)
    player, _, part = name.partition(":")
    if part and kind == "history":  # Another step has these.
        return []
    lines, totals = item.partition.key("history", player), item.partition.key("totals", player)
    bests = [item.partition.key("best", player, game) for game in GAMES]
    if not await item.read("EXISTS", lines, totals, *bests):
        return []
    stored = await item.read("GET", totals)
    best_lines = [_read_line(line) for key in bests for line in await item.read("ZRANGE", key, 0, 0)]
    history = PlayerHistory(
        msgpack.decode(stored, type=PlayerTotals) if stored else PlayerTotals(),
        {line.game: line for line in best_lines},
        list(map(_read_line, await item.read("ZRANGE", lines, 0, -1, "REV"))),
    )
    for line in best_lines:
        partition = partition_of(line.id)
        call = atomic_batch.script_call(item.router, partition, prize_command(line.id, player, True))
        await item.router.pipeline(partition).call(call)
    time = max((line.ended_at for line in (*history.races, *best_lines)), default=0)
    return [*history_store.write_commands(player, history, time, ""), ("DEL", lines, totals, *bests)]


async def of_names(item: Item) -> list[Command]:
    commands: list[Command] = []
    async for names in item.fields(item.key):
        entries = await item.read("HMGET", item.partition.key("ledger"), *(f"name:{each}" for each in names))
        new = [each for each, entry in zip(names.items(), entries, strict=True) if not entry]
        commands += [("put_name", item.key, "HSET", player, name, int(Tier.KEPT), "") for player, name in new]
        if len(commands) >= MOST_COMMANDS:
            break
    return commands


async def is_entered(item: Item, key: str) -> bool:
    return bool(
        await item.read("HEXISTS", item.partition.key("ledger"), key.removeprefix(item.partition.prefix))
    )
