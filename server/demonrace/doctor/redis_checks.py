"""Finds a deployment's Redis primaries and checks each. Nothing that is stored is changed."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress

from demonrace.server.errors import StoreDown
from demonrace.server.migrations.data_format import FORMAT_KEY, needs_converting, why_not_served
from demonrace.server.redis.address import Address
from demonrace.server.redis.connection import RedisConnection, RedisError, ResponseError, parse_info
from demonrace.server.redis.error_advice import explained
from demonrace.server.redis.keys import PARTITIONS, Partition
from demonrace.server.redis.url import Endpoint, RedisUrl

from . import redis_info
from .findings import Finding, ok, problem, warning
from .redis_commands import ask, check_commands

_TIMEOUT_S = 10
_FEWEST_SENTINELS = 3


async def check_redis(text: str) -> AsyncIterator[tuple[str, list[Finding]]]:
    """Give a heading and findings for each server. Raises StartupError if the URL cannot be read."""
    url, address = RedisUrl(text), Address(text)
    try:
        places = await address.locate()
    except StoreDown as fault:
        yield f"Redis at {url}", [_unreachable(fault, url)]
        return
    finally:
        await address.close()
    if url.mode == "sentinel":
        yield f"Sentinels at {url}", [await _check_sentinels(address, url)]
    for place, partition in sorted({place: partition for partition, place in places.items()}.items()):
        heading = f"Primary at {place[0]}:{place[1]}" if url.mode else f"Redis at {url}"
        found = await _check_primary(address.connection(place), partition, url)
        if place == places[PARTITIONS[0]] and all(finding.topic != "connection" for finding in found):
            found += await _check_format(address.connection(place))
        yield heading, found


async def _check_primary(connection: RedisConnection, partition: Partition, url: RedisUrl) -> list[Finding]:
    found: list[Finding] = []
    try:
        async with asyncio.timeout(_TIMEOUT_S):
            info = await _info(connection)
            if not info:
                fact = "This user may not send INFO, so neither this check nor a node can see Redis's state."
                found.append(warning("report", fact, "Add +info to its ACL rules."))
            elif wrong := redis_info.wrong_kind(info, url.mode):
                return [wrong]
            else:
                found += redis_info.judge(info, await _fsync(connection), url.mode)
            found += await check_commands(connection, partition)
    except (RedisError, OSError) as fault:
        found.append(_unreachable(fault, url))
    finally:
        await connection.close()
    return found


async def _check_format(connection: RedisConnection) -> list[Finding]:
    """Give nothing if nodes of this version serve the data as it is, or another check has said why not."""
    stored = None
    with suppress(RedisError, OSError):
        async with asyncio.timeout(_TIMEOUT_S):
            stored = await ask(connection, "GET", FORMAT_KEY)
    await connection.close()
    if not stored or not (why := why_not_served(stored)):
        return []
    fact = f"This version cannot serve it, as {why}."
    if needs_converting(stored):
        return [warning("format", fact, "Take a backup, and then start such a node.")]
    return [problem("format", fact, "Run the version that wrote the data, or a later one.")]


async def _check_sentinels(address: Address, url: RedisUrl) -> Finding:
    fault: Exception = TimeoutError()
    for seed in url.seeds:
        try:
            return await _ask_sentinel(address, url, seed)
        except (RedisError, OSError) as error:
            fault = error
    return _unreachable(fault, url)


async def _ask_sentinel(address: Address, url: RedisUrl, seed: Endpoint) -> Finding:
    connection = address.connection(seed, db=0, **url.sentinel_login)
    try:
        async with asyncio.timeout(_TIMEOUT_S):
            others = await ask(connection, "SENTINEL", "SENTINELS", url.service)
            await ask(connection, "SENTINEL", "CKQUORUM", url.service)
    except ResponseError as refusal:
        if "NOQUORUM" not in str(refusal):
            raise
        return problem("quorum", "Too few Sentinels answer for a failover.", "Start those that are down.")
    finally:
        await connection.close()
    count = len(others) + 1
    if count < _FEWEST_SENTINELS:
        advice = f"Run {_FEWEST_SENTINELS} or more, on separate machines."
        return warning("quorum", f"With {count}, the loss of one Sentinel prevents a failover.", advice)
    return ok("quorum", f"Enough of the {count} Sentinels answer for a failover.")


async def _info(connection: RedisConnection) -> redis_info.Info:
    try:
        reply = await ask(connection, "INFO")
    except ResponseError as refusal:
        if "'info'" in str(refusal).lower():
            return {}
        raise
    return parse_info(reply)


async def _fsync(connection: RedisConnection) -> str | None:
    """Managed services often forbid CONFIG."""
    with suppress(ResponseError, IndexError):
        return str((await ask(connection, "CONFIG", "GET", "appendfsync"))[1].decode())
    return None


def _unreachable(fault: Exception, url: RedisUrl) -> Finding:
    advice = "Check that it is running, and that the URL is the one that the nodes are given."
    return problem("connection", f"It cannot be used: {explained(str(fault), url)}", advice)
