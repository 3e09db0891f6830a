"""The faults, and the order that a seed gives them. Each mends what it broke."""

import asyncio
import contextlib
import math
import random
import time
from functools import partial

from harness.replicated import KINDS
from harness.waiting import eventually
from tests.faults.deployment import CAN_JUMP, MAX_MEMORY
from tests.faults.journal import now_ms

_OF_NODES = ("kill_node", "stop_node", "pause_node", "cut_sockets", "half_open_sockets", "fill_redis")
ROUNDS = {
    "single": (
        *_OF_NODES,
        *["drop_replies"] * 3,
        *["kill_node", "kill_redis"] * 2,
        *["stop_node", "pause_node_long", "mute_redis", "back_up", "add_slow_replica"],
        *["jump_clock"] * CAN_JUMP,
    ),
    **dict.fromkeys(KINDS, (*_OF_NODES, "fail_over", "fail_over", "kill_primary", "kill_replica")),
}
# Longer than a node waits for Redis (3 s), the SDK for a sign of life (10 s) and nodes for each other (10 s).
_LONG_PAUSE_S = 12
_KILL_WATCH_S = 2.5
_JUMPS_S = 90, 86400, 86400, 40 * 86400
# What a lost reply holds: anything, a move's tally, or the answer to a commit that succeeded.
_REPLIES = (b"", b" racing ", b"*2\r\n:1\r\n*3")


def schedule(seed, count, redis="single"):
    """Give `count` faults' names, in shuffled rounds.

    To save time only the first of every three has its long pause, and only the second kills all the nodes.
    """
    rng, names, full = random.Random(seed), [], ROUNDS[redis]
    brief = [name.removesuffix("_long") for name in full]
    for number in range(math.ceil(count / len(full))):
        kinds = (full, [*brief, "kill_all_nodes"], brief)[number % 3]
        names += rng.sample(kinds, len(kinds))
    return names[:count]


class Faults:
    """`kills` holds when each killed node's players were watched, from and until, in monotonic seconds."""

    def __init__(self, site, racers, entrants, seed, wait_for_replicas):
        self.kills = []
        self.exit_statuses = []
        self.dropped_replies = 0
        self._site = site
        self.racers = racers
        self._entrants = entrants
        self._wait_for_replicas = wait_for_replicas
        self._seeds = random.Random(seed)
        self._paused = None
        self._resumes_at = 0
        self._resume_timer = None

    async def inject(self, name):
        # A generator of its own, because how much a fault draws depends on timing.
        rng = random.Random(self._seeds.random())
        gap_s = rng.uniform(0.2, 0.8)
        await getattr(self, name)(rng)
        await asyncio.sleep(gap_s)

    async def end_of_pause(self):
        """Wait out a long pause."""
        if self._paused:
            await asyncio.sleep(self._resumes_at - time.monotonic())
            self.resume()

    def resume(self):
        if self._paused:
            self._resume_timer.cancel()
            self._paused.resume()
            self._paused = None

    async def kill_node(self, rng):
        """Recovery from it is timed, so everyone is online first and the next fault waits."""
        await self.end_of_pause()
        await self.racers.until_online()
        node, began = self._node(rng), time.monotonic()
        node.kill()
        await asyncio.sleep(_KILL_WATCH_S)
        self.kills.append((began, time.monotonic()))
        # Not sooner, since starting takes a core from the nodes that are being timed.
        await node.start()

    async def kill_all_nodes(self, rng):
        """They stay away until an open race with entrants has passed its closing time."""
        await self.end_of_pause()
        closes_at = 0
        with contextlib.suppress(TimeoutError):
            closes_at = await eventually(self._entrants.coming_closing, 30)
        for node in self._site.nodes:
            node.kill()
        await asyncio.sleep(max(0, closes_at - now_ms()) / 1000 + rng.uniform(0.1, 1))
        for node in self._site.nodes:
            await node.start()

    async def stop_node(self, rng):
        node = self._node(rng)
        self.exit_statuses.append(await node.stop())
        await node.start()

    async def pause_node(self, rng):
        node = self._node(rng)
        node.pause()
        await asyncio.sleep(rng.uniform(0.3, 1.5))
        node.resume()

    async def pause_node_long(self, rng):
        """The next faults happen during it."""
        await self.end_of_pause()
        self._paused = self._node(rng)
        self._paused.pause()
        self._resumes_at = time.monotonic() + _LONG_PAUSE_S
        self._resume_timer = asyncio.get_running_loop().call_later(_LONG_PAUSE_S, self.resume)

    async def kill_redis(self, rng):
        self._site.redis.kill()
        await asyncio.sleep(rng.uniform(0, 1))
        await asyncio.to_thread(self._site.redis.start)

    async def back_up(self, rng):
        """The Compose backup takes a snapshot, and `admin backup` has the append-only file rewritten."""
        redis = self._site.redis

        def is_idle():
            info = redis.command("INFO", "persistence")
            return not (info["rdb_bgsave_in_progress"] or info["aof_rewrite_in_progress"])

        await eventually(is_idle, 60)
        redis.command(rng.choice(["BGSAVE", "BGREWRITEAOF"]))
        await eventually(is_idle, 60)

    async def add_slow_replica(self, rng):
        """It goes again once the nodes have begun to wait for it."""
        await self.end_of_pause()
        with self._site.slow_replica(rng.uniform(2, 9)) as replica:
            replica.command("REPLICAOF", "127.0.0.1", self._site.redis.port)
            await self._until_nodes_wait_for(1)
        await self._until_nodes_wait_for(0)

    async def jump_clock(self, rng):
        self._site.jump_clock(1000 * rng.choice(_JUMPS_S))

    async def fail_over(self, rng):
        await self._site.replicated.fail_over(await self._primary(rng))
        await self._until_replicated()

    async def kill_primary(self, rng):
        """Play has to go on with no replica before the old primary comes back as one."""
        primary = await self._primary(rng)
        await self._site.replicated.kill(primary)
        await asyncio.sleep(rng.uniform(1, 4))
        await self._site.replicated.revive(primary)
        await self._until_replicated()

    async def kill_replica(self, rng):
        """It stays away for less or more than the nodes wait before they go on alone."""
        [replica] = self._site.replicated.replicas_of(await self._primary(rng))
        replica.kill()
        await asyncio.sleep(rng.uniform(0, 9))
        await self._site.replicated.revive(replica)
        await self._until_replicated()

    async def fill_redis(self, rng):
        """Something else takes all of a primary's memory for a few seconds."""
        in_use = [(p, key) for p in self._site.primaries() for key in p.command("KEYS", "*:deadlines")]
        primary, key = rng.choice(in_use)
        key += b":ballast"
        await asyncio.to_thread(primary.command, "SETRANGE", key, MAX_MEMORY, "x")
        await asyncio.sleep(rng.uniform(1, 4))
        primary.command("DEL", key)

    async def cut_sockets(self, rng):
        self._site.balancer.cut_some(rng, rng.uniform(0.1, 0.6))

    async def half_open_sockets(self, rng):
        """Twice, so that the second catches some clients as they join again."""
        for _ in range(2):
            self._site.balancer.half_open_some(rng, rng.uniform(0.1, 0.4))
            await asyncio.sleep(rng.uniform(0.04, 0.1))

    async def drop_replies(self, rng):
        """Redis runs a command, and the link breaks in place of the reply: up to five times for each node."""

        async def drop(link, replies):
            for reply in replies:
                await asyncio.shield(link.cut_before_answer(reply))
                self.dropped_replies += 1

        links = self._site.redis_links
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(1):
                await asyncio.gather(*(drop(link, rng.choices(_REPLIES, k=5)) for link in links))
        for link in links:
            link.cancel_cut()

    async def mute_redis(self, rng):
        """Redis runs one node's commands, and that node hears nothing until it gives up on the link."""
        rng.choice(self._site.redis_links).lose_answers()

    async def _primary(self, rng):
        await self._until_replicated()
        return rng.choice(self._site.primaries())

    async def _until_replicated(self):
        """A second failure before the nodes wait for a replica again is one that can lose moves."""
        await self._site.replicated.whole()
        await self._until_nodes_wait_for(1)

    async def _until_nodes_wait_for(self, replicas):
        async def is_waiting(node):
            return b"demonrace_store_replicas %d" % replicas in (await node.get("/metrics")).body

        for node in self._site.nodes if self._wait_for_replicas else ():
            await eventually(partial(is_waiting, node), 60)

    def _node(self, rng):
        return rng.choice([node for node in self._site.nodes if node is not self._paused])
