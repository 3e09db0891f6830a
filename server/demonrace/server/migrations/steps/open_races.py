"""What the steps for names, the ledger and mentions do to open races."""

from datetime import date
from typing import Any

from msgspec import json

from demonrace.server.migrations.step import MOST_COMMANDS, Item
from demonrace.server.open_races.rules.daily import DAY_MS
from demonrace.server.open_races.store import MENTION
from demonrace.server.redis.connection import Command
from demonrace.server.redis.keys import name_of
from demonrace.server.storage.ledger import Tier

from .ledger import is_entered
from .mentions import missing
from .names import has_name, seed

_RACE_BYTES, _ROW_BYTES = 1500, 430
_EPOCH_DAY = date(1970, 1, 1).toordinal()


async def names(item: Item) -> list[Command]:
    if item.key.endswith(":runs"):
        return await _names_in_runs(item)
    if item.key.endswith((":order", ":running", ":sealed")):
        return []
    curves = "bar:best", "bar:0", "bar:1", "bar:2"
    terms, *stored = await item.read("HMGET", item.key, "terms", *curves)
    commands: list[Command] = []
    if terms and "opener_name" in (config := json.decode(terms)):
        if name := config.pop("opener_name"):
            await seed(item, [(config["opener"], name, 0)])
        commands.append(("HSET", item.key, "terms", json.encode(config)))
    for field, text in zip(curves, stored, strict=True):
        if text and len(curve := json.decode(text)) == 4:
            commands.append(("HSET", item.key, field, json.encode([curve[0], *curve[2:]])))
    return commands


async def _names_in_runs(item: Item) -> list[Command]:
    """A run has no time of its own, so its name gives way to any other copy that has one."""
    runs: dict[str, Any] = {}
    async for fields in item.fields(item.key):
        over = (json.decode(run) for run in fields.values() if run.startswith(b"["))
        runs |= {run[0][0]: run for run in over if has_name(run[0])}
        if len(runs) >= MOST_COMMANDS:
            break
    await seed(item, [(player, run[0].pop(1), 0) for player, run in runs.items()])
    return [("HSET", item.key, player, json.encode(run)) for player, run in runs.items()]


async def enter(item: Item) -> list[Command]:
    """It had an expiry once it was retired."""
    race_id = name_of(item.key)[1]
    if ":" in race_id or await is_entered(item, item.key) or not await item.read("EXISTS", item.key):
        return []
    runs, order, index = f"{item.key}:runs", f"{item.key}:order", item.partition.key("run-records")
    commands: list[Command] = []
    async for fields in item.fields(runs):
        over = {json.decode(run)[2]: player for player, run in fields.items() if run.startswith(b"[")}
        known = await item.read("HMGET", index, *over) if over else []
        new = [each for each, found in zip(over.items(), known, strict=True) if not found]
        commands += [("HSET", index, record, f"{race_id} {player}") for record, player in new]
        if len(commands) >= MOST_COMMANDS:
            return commands
    size = _RACE_BYTES + _ROW_BYTES * await item.read("HLEN", runs)
    closes, retired = await item.read("HGET", item.key, "closes"), await item.read("PTTL", item.key) != -1
    return [
        *commands,
        *(("PERSIST", key) for key in (item.key, runs, order)),
        *([("HSET", item.key, "retired", 1)] if retired else []),
        ("enter", item.key, size, int(Tier.KEPT), closes, ""),
    ]


async def enter_list(item: Item) -> list[Command]:
    """The item is a player's list of open races, or their streaks."""
    if await is_entered(item, item.key) or not await item.read("EXISTS", item.key):
        return []
    tier, time = Tier.KEPT if item.key.endswith(":streaks") else Tier.REPLAY, await _last_use(item)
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


async def mention_opener(item: Item) -> list[Command]:
    race_id = name_of(item.key)[1]
    terms = None if ":" in race_id else await item.read("HGET", item.key, "terms")
    opener = json.decode(terms).get("opener") if terms else None
    return await missing(item, [f"{opener} {MENTION} {race_id}"] if opener else [])
