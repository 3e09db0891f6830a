"""Whether a Redis takes every command that a node sends.

They are queued in a transaction that is then discarded. Redis checks each as it is queued, and runs none.
"""

from typing import Any

from demonrace.server.redis.connection import RedisConnection, ResponseError, pack
from demonrace.server.redis.keys import Partition
from demonrace.server.wiring import SCRIPTS

from .findings import Finding, ok, problem, warning

# With `k` for a key or a channel. Scripts send many of these, with the same user's permissions.
_COMMANDS = """
    APPEND k 0, COPY k k, DEL k, EVALSHA 0 1 k, EXISTS k, GET k, GETRANGE k 0 0, HDEL k 0, HGET k 0,
    HGETALL k, HINCRBY k 0 0, HMGET k 0, HSET k 0 0, HSETNX k 0 0, HSTRLEN k 0, LLEN k, LPOP k, LPUSH k 0,
    LRANGE k 0 0, LTRIM k 0 0, MGET k, PERSIST k, PEXPIRE k 0, PING, PTTL k, RPUSH k 0,
    SADD k 0, SCAN 0, SCARD k, SCRIPT LOAD 0, SET k 0, SISMEMBER k 0, SMEMBERS k, SMISMEMBER k 0,
    SPUBLISH k 0, SRANDMEMBER k, SREM k 0, SSCAN k 0, SSUBSCRIBE k, STRLEN k, TIME, UNLINK k, WAIT 0 1,
    ZADD k 0 0, ZCARD k, ZCOUNT k 0 0, ZRANGE k 0 0, ZREM k 0, ZREMRANGEBYRANK k 0 0, ZREMRANGEBYSCORE k 0 0,
    ZSCORE k 0, HEXISTS k 0, HKEYS k, HLEN k, HSCAN k 0, ZINCRBY k 0 0, INCR k, ZINTER 1 k, ZMSCORE k 0,
    ZRANK k 0, LREM k 0 0
"""
NEEDED = [command.split() for command in _COMMANDS.split(",")]


async def ask(connection: RedisConnection, *words: str) -> Any:
    await connection.send([pack(words)])
    return await connection.read()


async def check_commands(connection: RedisConnection, partition: Partition) -> list[Finding]:
    """`partition` is one that this server holds."""
    try:
        await ask(connection, "MULTI")
    except ResponseError:
        advice = "Allow this user MULTI and DISCARD, which only this check needs."
        return [warning("commands", "They were not checked.", advice)]
    refusals = await _refusals(connection, partition.prefix + "doctor")
    # Closing discards the transaction, even if this user may not send DISCARD.
    await connection.close()
    return _judge(refusals) or [await _check_scripts(connection)]


async def _refusals(connection: RedisConnection, key: str) -> dict[str, str]:
    refusals = {}
    for command in NEEDED:
        words = [key if word == "k" else word for word in command]
        try:
            await ask(connection, *words)
        except ResponseError as refusal:
            refusals[words[0]] = str(refusal)
    return refusals


def _judge(refusals: dict[str, str]) -> list[Finding]:
    missing = [name for name, why in refusals.items() if "unknown" in why]
    forbidden = [name for name, why in refusals.items() if "permission" in why]
    others = [why for name, why in refusals.items() if name not in missing + forbidden]
    found = []
    if missing:
        advice = "Take out their rename-command lines, or use a Redis 7 or later that has them."
        found.append(problem("commands", f"Missing: {', '.join(missing)}.", advice))
    if forbidden:
        advice = "Give it the ACL rules ~demonrace:* &demonrace:* +@all -@dangerous +info."
        found.append(problem("commands", f"This user may not send {', '.join(forbidden)}.", advice))
    if others:
        advice = "Put that right, and nodes will go on with no restart."
        found.append(problem("commands", f"Redis refuses: {others[0]}", advice))
    return found


async def _check_scripts(connection: RedisConnection) -> Finding:
    try:
        for source in SCRIPTS.sources.values():
            await ask(connection, "SCRIPT", "LOAD", source)
    except ResponseError as refusal:
        return problem("commands", f"A script does not load: {refusal}", "Use Redis or Valkey 7 or later.")
    return ok("commands", f"All {len(NEEDED)} are allowed, and the scripts load.")
