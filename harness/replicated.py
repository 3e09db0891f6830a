"""Redis with replicas, on loopback: behind Sentinels, as a cluster, and behind one address that moves."""

import asyncio
import contextlib

import redis

from demonrace.server.redis.embedded.process import find_redis
from harness.redis_process import RedisProcess, free_port
from harness.relay import Relay
from harness.waiting import eventually

PATIENCE_S = 90
_OPTIONS = {"repl-diskless-sync-delay": "0", "repl-ping-replica-period": "1"}


class Replicated:
    """An async context manager. `servers` are the primaries and their replicas, and `url` leads to them."""

    def __init__(self, folder, replicas=1, options=None):
        self.servers = []
        self._folder = folder
        self._replicas = replicas
        self._options = _OPTIONS | (options or {})
        self._stack = contextlib.AsyncExitStack()

    async def __aenter__(self):
        try:
            await self._set_up()
            await self.whole()
        except BaseException:
            await self._stack.aclose()
            raise
        return self

    async def __aexit__(self, *_):
        await self._stack.aclose()

    def primaries(self):
        return [server for server in self.servers if _replication(server).get("role") == "master"]

    def replicas_of(self, primary):
        return [server for server in self.servers if _replication(server).get("master_port") == primary.port]

    async def whole(self):
        """Wait until every primary has all its replicas, and could be failed over."""

        def is_whole():
            primaries = self.primaries()
            online = [str(_replication(primary)).count("'online'") for primary in primaries]
            return len(primaries) + sum(online) == len(self.servers) and all(online) and self._is_ready()

        await eventually(lambda: asyncio.to_thread(is_whole), PATIENCE_S)

    async def fail_over(self, primary):
        """Order a failover, and wait until a replica has taken over."""
        replicas = self.replicas_of(primary)
        await self._order(primary, replicas[0])
        await self._promoted(replicas)

    async def kill(self, primary):
        """Kill a primary, and wait until a replica has taken over."""
        replicas = self.replicas_of(primary)
        primary.kill()
        await self._notice_death(primary, replicas[0])
        await self._promoted(replicas)

    async def revive(self, server):
        await asyncio.to_thread(server.start)

    async def _promoted(self, replicas):
        await eventually(lambda: set(replicas) & set(self.primaries()), PATIENCE_S)

    async def _notice_death(self, primary, replica):
        """Sentinels and clusters notice by themselves."""

    def _is_ready(self):
        return True

    def _start(self, **options):
        folder = self._folder / f"redis-{len(self.servers)}"
        server = RedisProcess(folder, durable=True, options=self._options | options)
        self.servers.append(self._stack.enter_context(server))
        return server

    def _start_one_primary(self):
        primary = self._start()
        for _ in range(self._replicas):
            self._start().command("REPLICAOF", "127.0.0.1", primary.port)
        return primary


class Sentinels(Replicated):
    """Three Sentinels. Orders go to the last, so that the one which a node asks first hears of them late."""

    async def _set_up(self):
        primary = self._start_one_primary()
        await eventually(lambda: _replication(primary)["connected_slaves"] == self._replicas)
        self.sentinels = [self._start_sentinel(number, primary) for number in range(3)]
        self.url = f"redis+sentinel://{_hosts(self.sentinels)}/club"

    def _start_sentinel(self, number, primary):
        folder = self._folder / f"sentinel-{number}"
        folder.mkdir()
        (folder / "sentinel.conf").write_text(
            f"sentinel monitor club 127.0.0.1 {primary.port} 2\n"
            "sentinel down-after-milliseconds club 2000\n"
            "sentinel failover-timeout club 4000\n"
        )
        program = [find_redis(), "sentinel.conf", "--sentinel"]
        return self._stack.enter_context(RedisProcess(folder, program=program))

    def _is_ready(self):
        def is_ready(sentinel):
            replicas = str(sentinel.command("SENTINEL", "REPLICAS", "club"))
            knows_others = len(sentinel.command("SENTINEL", "SENTINELS", "club")) == 2
            return knows_others and replicas.count("'ok'") == self._replicas and "_down" not in replicas

        return all(map(is_ready, self.sentinels))

    async def _order(self, primary, replica):
        def order():
            with contextlib.suppress(redis.ResponseError):  # An earlier failover may not be over.
                return self.sentinels[-1].command("SENTINEL", "FAILOVER", "club")

        await eventually(order, PATIENCE_S)


class Cluster(Replicated):
    """Three primaries. An order is `FORCE`, since a plain one has Redis itself hold back the writes."""

    async def _set_up(self):
        buses = [free_port() for _ in range(3 * (1 + self._replicas))]
        timing = {"cluster-node-timeout": "3000", "cluster-replica-validity-factor": "0"}
        for number, bus in enumerate(buses):
            member = self._start(**timing, **{"cluster-enabled": "yes", "cluster-port": str(bus)})
            member.command("CLUSTER", "SET-CONFIG-EPOCH", number + 1)
            self.servers[0].command("CLUSTER", "MEET", "127.0.0.1", member.port, bus)
        for number, primary in enumerate(self.servers[:3]):
            primary.command("CLUSTER", "ADDSLOTSRANGE", 16384 * number // 3, 16384 * (number + 1) // 3 - 1)
        known = f"cluster_known_nodes:{len(buses)}"
        await eventually(lambda: self._all_say("cluster_state:ok") and self._all_say(known), PATIENCE_S)
        for number, replica in enumerate(self.servers[3:]):
            replica.command("CLUSTER", "REPLICATE", self.servers[number % 3].command("CLUSTER", "MYID"))
        self.url = f"redis+cluster://{_hosts(self.servers[:3])}"

    def _all_say(self, line):
        return all(line in str(server.command("CLUSTER", "INFO")) for server in self.servers)

    def _is_ready(self):
        tables = [str(server.command("CLUSTER", "NODES")) for server in self.servers]
        replicas = len(self.servers) - 3
        return all("fail" not in table and table.count("slave") == replicas for table in tables)

    async def _order(self, primary, replica):
        def order():
            if replica in self.primaries():
                return True
            # Primaries vote only once in a while for a replica of the same primary.
            with contextlib.suppress(redis.ResponseError):
                replica.command("CLUSTER", "FAILOVER", "FORCE")
            return False

        for _ in range(PATIENCE_S):
            if order():
                return
            await asyncio.sleep(1)


class MovingAddress(Replicated):
    """One address, as a hosted Redis has. It moves for new connections only, as a name in the DNS does."""

    async def _set_up(self):
        self.address = await self._stack.enter_async_context(Relay(self._start_one_primary().port))
        self.url = f"redis://127.0.0.1:{self.address.port}"

    async def revive(self, server):
        await super().revive(server)
        self._follow()

    async def _order(self, primary, replica):
        replica.command("REPLICAOF", "NO", "ONE")
        await asyncio.sleep(0.5)
        self.address.target = replica.port
        self._follow()

    async def _notice_death(self, primary, replica):
        await self._order(primary, replica)

    def _follow(self):
        for server in self.servers:
            if server.port != self.address.target and _replication(server):
                server.command("REPLICAOF", "127.0.0.1", self.address.target)


KINDS = {"sentinel": Sentinels, "cluster": Cluster, "address": MovingAddress}


def _replication(server):
    """Nothing if the server is down."""
    try:
        return server.command("INFO", "replication")
    except redis.RedisError:
        return {}


def _hosts(servers):
    return ",".join(f"127.0.0.1:{server.port}" for server in servers)
