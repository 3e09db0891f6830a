"""Formats 1 and 2 let records, histories and open races expire, and had no ledger of all that is stored.

Each loses its expiry here, and enters the ledger. Nothing says which address made it, so it has no owner.
"""

import asyncio
import secrets
import zlib
from collections.abc import AsyncIterator
from datetime import date

from msgspec import json, msgpack

from demonrace.protocol import PastRace
from demonrace.server.clubs import race_numbers
from demonrace.server.clubs.keys import clubs_key
from demonrace.server.migrations.step import Item
from demonrace.server.open_races.rules.daily import DAY_MS
from demonrace.server.players import history_store
from demonrace.server.players.totals import PlayerHistory, PlayerTotals
from demonrace.server.records.store import prize_command
from demonrace.server.redis import atomic_batch
from demonrace.server.redis.connection import Command
from demonrace.server.redis.keys import name_of, partition_of
from demonrace.server.storage.ledger import Tier

from .histories import GAMES

_AT_ONCE, _MOST_COMMANDS = 200, 4000
_ROOM_BYTES, _OPEN_RACE_BYTES, _ROW_BYTES, _MEMBER_BYTES = 2048, 1500, 430, 90
_EPOCH_DAY = date(1970, 1, 1).toordinal()
_read_line = json.Decoder(PastRace).decode


async def of_room(item: Item) -> list[Command]:
    """A club that has held any race is taken to have held one that counts."""
    if not (stored := await item.read("HGET", item.key, "state")):
        return []
    room, code = json.decode(stored), name_of(item.key)[1]
    policy, kind = room["policy"], room["policy"]["type"]
    key = item.partition.key("run" if kind == "run" else "room", code)
    if await _is_entered(item, key):
        return []
    since = room["empty_since"] if room["phase"] == "lobby" else None
    tier = int(Tier.IDLE if kind == "friends" and since else Tier.KEPT)
    lines, chat = item.partition.key("past-races", code), item.partition.key("chat", code)
    commands: list[Command] = [("enter", key, len(stored) + _ROOM_BYTES, tier, since or 0, "")]
    if kind != "run":
        size = sum([_MEMBER_BYTES + len(line) async for line in _members(item, lines)])
        commands.append(("enter", lines, size * (2 if kind == "club" else 1), tier, since or 0, ""))
    if said := await item.read("LRANGE", chat, 0, -1):
        commands.append(("enter", chat, sum(map(len, said)), int(Tier.IDLE), said[0].split()[0], ""))
    if kind == "club":
        policy["has_counted"] = bool(room["race"] or room["extra_races"])
        # The founder was not stored, and is the first organiser unless they have stepped down.
        policy["founder"] = next(iter(policy["organisers"]), "") if policy.get("founded") else ""
        founder = f"{policy['founder']} " if policy.get("founded") else ""
        commands += [
            ("HSET", item.key, "state", json.encode(room), "rev", secrets.token_hex(8)),
            ("HSET", clubs_key(item.partition), code, founder),
        ]
    return commands


async def of_record(item: Item) -> list[Command]:
    if await _is_entered(item, item.key) or not (stored := await item.read("GET", item.key)):
        return []
    heading, _, packed = stored.partition(b"\n")
    try:
        record = json.decode(zlib.decompress(packed))
    except zlib.error as fault:
        raise ValueError(fault) from None
    tier = Tier.EXPENDABLE
    if any(entry["kind"] == "human" and entry.get("order") is not None for entry in record["standings"]):
        clubs = [club.decode() for club in await item.read("HKEYS", clubs_key(item.partition))]
        listed = (item.read("HEXISTS", race_numbers.key(club), record["id"]) for club in clubs)
        tier = Tier.PRIZED if any(await asyncio.gather(*listed)) else Tier.REPLAY
    _, ended_at, *digests = heading.partition(b"@")[0].split()
    return [
        ("SET", item.key, b"%d%s" % (tier, stored[1:])),
        ("enter_record", item.key, ended_at, "", *digests),
    ]


async def of_history(item: Item) -> list[Command]:
    """A player's races, totals and bests become one key."""
    kind, name = name_of(item.key)
    player, _, part = name.partition(":")
    if kind == "history" and part:
        return await _of_list(item, Tier.KEPT if part == "streaks" else Tier.REPLAY)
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


async def of_open_race(item: Item) -> list[Command]:
    """It had an expiry once it was retired."""
    race_id = name_of(item.key)[1]
    if ":" in race_id or await _is_entered(item, item.key) or not await item.read("EXISTS", item.key):
        return []
    runs, order, index = f"{item.key}:runs", f"{item.key}:order", item.partition.key("run-records")
    commands: list[Command] = []
    async for fields in _fields(item, runs):
        over = {json.decode(run)[2]: player for player, run in fields.items() if run.startswith(b"[")}
        known = await item.read("HMGET", index, *over) if over else []
        new = [each for each, found in zip(over.items(), known, strict=True) if not found]
        commands += [("HSET", index, record, f"{race_id} {player}") for record, player in new]
        if len(commands) >= _MOST_COMMANDS:
            return commands
    size = _OPEN_RACE_BYTES + _ROW_BYTES * await item.read("HLEN", runs)
    closes, retired = await item.read("HGET", item.key, "closes"), await item.read("PTTL", item.key) != -1
    return [
        *commands,
        *(("PERSIST", key) for key in (item.key, runs, order)),
        *([("HSET", item.key, "retired", 1)] if retired else []),
        ("enter", item.key, size, int(Tier.KEPT), closes, ""),
    ]


async def of_names(item: Item) -> list[Command]:
    commands: list[Command] = []
    async for names in _fields(item, item.key):
        entries = await item.read("HMGET", item.partition.key("ledger"), *(f"name:{each}" for each in names))
        new = [each for each, entry in zip(names.items(), entries, strict=True) if not entry]
        commands += [("put_name", item.key, "HSET", player, name, int(Tier.KEPT), "") for player, name in new]
        if len(commands) >= _MOST_COMMANDS:
            break
    return commands


async def _of_list(item: Item, tier: Tier) -> list[Command]:
    if await _is_entered(item, item.key) or not await item.read("EXISTS", item.key):
        return []
    time = await _last_use(item)
    # The second entry gives the size, and the first has it keep its tier.
    entries = (
        ("enter", item.key, 0, int(tier), time, ""),
        ("enter_player_list", item.key, int(tier), time, ""),
    )
    return [("PERSIST", item.key), *entries]


async def _last_use(item: Item) -> int:
    """A list of open races has times as its scores, and a streak starts with the ordinal of its last day."""
    if item.key.endswith(":open"):
        return int((await item.read("ZRANGE", item.key, -1, -1, "WITHSCORES"))[1])
    last_day = max(int(streak.split()[0]) for streak in (await item.read("HGETALL", item.key))[1::2])
    return (last_day - _EPOCH_DAY) * DAY_MS


async def _is_entered(item: Item, key: str) -> bool:
    return bool(
        await item.read("HEXISTS", item.partition.key("ledger"), key.removeprefix(item.partition.prefix))
    )


async def _members(item: Item, key: str) -> AsyncIterator[bytes]:
    for first in range(0, await item.read("ZCARD", key), _AT_ONCE):
        for member in await item.read("ZRANGE", key, first, first + _AT_ONCE - 1):
            yield member


async def _fields(item: Item, key: str) -> AsyncIterator[dict[str, bytes]]:
    cursor = None
    while cursor != b"0":
        cursor, flat = await item.read("HSCAN", key, cursor or 0, "COUNT", _AT_ONCE)
        if flat:
            yield {field.decode(): value for field, value in zip(flat[::2], flat[1::2], strict=True)}
