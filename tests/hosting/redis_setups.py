"""Redis as people run it, on loopback: with TLS, behind a Sentinel, and as a cluster."""

import contextlib
import subprocess

from redis.crc import key_slot

from demonrace.server.redis.embedded.process import find_redis
from demonrace.server.redis.keys import partition_of
from harness.redis_process import RedisProcess, free_port
from harness.waiting import eventually


def make_certificate(folder, name="IP:127.0.0.1"):
    """Give the files of a self-signed certificate for that name, and of its key."""
    folder.mkdir()
    request = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 -subj /CN=test "
        f"-addext subjectAltName={name} -keyout key.pem -out certificate.pem"
    )
    subprocess.run(request.split(), cwd=folder, check=True, capture_output=True)
    return folder / "certificate.pem", folder / "key.pem"


def without_commands(folder, *commands):
    """The program of a Redis that lacks these commands, as some managed ones do."""
    (folder / "lacking.conf").write_text("".join(f'rename-command {command} ""\n' for command in commands))
    return [find_redis(), folder / "lacking.conf"]


def start_sentinel(stack, folder, primary, *lines):
    """Start a Sentinel that watches `primary` under the name `club`, and fails over by itself."""
    folder.mkdir()
    watch = [
        f"sentinel monitor club 127.0.0.1 {primary.port} 1",
        "sentinel down-after-milliseconds club 1500",
    ]
    (folder / "sentinel.conf").write_text("\n".join([*watch, *lines, ""]))
    return stack.enter_context(RedisProcess(folder, program=[find_redis(), "sentinel.conf", "--sentinel"]))


class Cluster:
    """Primaries that share the slots evenly."""

    def __init__(self, primaries):
        self.primaries = primaries
        self.url = "redis+cluster://" + ",".join(f"127.0.0.1:{primary.port}" for primary in primaries)

    def owner(self, code):
        """The primary that had the room's slot at the start."""
        return self.primaries[slot_of(code) * len(self.primaries) // 16384]


class Migration:
    """The move of a room's slot to another primary, in the steps that `redis-cli --cluster` takes."""

    def __init__(self, cluster, code):
        self._slot, self._source = slot_of(code), cluster.owner(code)
        self._others = [primary for primary in cluster.primaries if primary is not self._source]
        self.target = self._others[0]
        self.target.command("CLUSTER", "SETSLOT", self._slot, "IMPORTING", _id(self._source))
        self._source.command("CLUSTER", "SETSLOT", self._slot, "MIGRATING", _id(self.target))

    def move(self, *keys):
        self._source.command("MIGRATE", "127.0.0.1", self.target.port, "", 0, 5000, "KEYS", *keys)

    def finish(self):
        self.move(*self._source.command("CLUSTER", "GETKEYSINSLOT", self._slot, 1000))
        for primary in (self.target, self._source, *self._others[1:]):
            primary.command("CLUSTER", "SETSLOT", self._slot, "NODE", _id(self.target))


@contextlib.asynccontextmanager
async def cluster_of(count, folder):
    with contextlib.ExitStack() as stack:
        primaries = []
        for number in range(count):
            bus = free_port()
            options = {"cluster-enabled": "yes", "cluster-port": str(bus)}
            primary = stack.enter_context(RedisProcess(folder / f"primary-{number}", options=options))
            first, beyond = (-(-16384 * n // count) for n in (number, number + 1))
            primary.command("CLUSTER", "ADDSLOTSRANGE", first, beyond - 1)
            primary.command("CLUSTER", "SET-CONFIG-EPOCH", number + 1)
            for earlier in primaries:
                earlier.command("CLUSTER", "MEET", "127.0.0.1", primary.port, bus)
            primaries.append(primary)
        await eventually(
            lambda: all("cluster_state:ok" in str(p.command("CLUSTER", "INFO")) for p in primaries), 30
        )
        yield Cluster(primaries)


def slot_of(code):
    return key_slot(partition_of(code).prefix.encode())


def _id(primary):
    return primary.command("CLUSTER", "MYID")
