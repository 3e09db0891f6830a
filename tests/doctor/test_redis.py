"""The doctor's verdict on real Redis servers, each healthy or broken in one way."""

import contextlib
import re
import shutil
from importlib.resources import files
from pathlib import Path

import pytest

from demonrace.doctor.findings import Level
from demonrace.doctor.redis_checks import check_redis
from demonrace.doctor.redis_commands import NEEDED
from demonrace.server.migrations.data_format import FORMAT_KEY
from harness.programs import download, find
from harness.redis_process import RedisProcess, free_port
from harness.waiting import eventually
from tests.hosting.redis_setups import cluster_of, start_sentinel, without_commands

TOPICS = ["version", "policy", "persistence", "replicas", "memory", "commands"]


async def examine(url):
    findings = [finding async for _, found in check_redis(url) for finding in found]
    assert "hunter" not in repr(findings)
    return findings


async def faults(url):
    """All that is not ok, as text by topic."""
    found = [finding for finding in await examine(url) if finding.level != Level.OK]
    assert all(finding.advice for finding in found)
    return {finding.topic: f"{finding.level}: {finding.fact} {finding.advice}" for finding in found}


async def only_fault(url, topic):
    found = await faults(url)
    assert list(found) == [topic], found
    return found[topic]


async def test_a_healthy_redis_passes_every_check_and_is_left_as_it_was(private_redis):
    findings = await examine(private_redis.url)
    assert [(finding.topic, finding.level) for finding in findings] == [(topic, Level.OK) for topic in TOPICS]
    assert private_redis.command("INFO")["rdb_changes_since_last_save"] == 0


@pytest.mark.parametrize(("stored", "verdict"), [(2, "warning: .*format 2, until"), (4, "PROBLEM: .*newer")])
async def test_data_of_another_format_is_named_and_left_alone(private_redis, stored, verdict):
    private_redis.command("SET", FORMAT_KEY, stored)
    assert re.match(verdict, await only_fault(private_redis.url, "format"))
    assert int(private_redis.command("GET", FORMAT_KEY)) == stored


def test_the_list_of_commands_is_what_the_store_sends(redis):
    folder = Path(str(files("demonrace.server")))
    source = "".join(path.read_text() for path in folder.rglob("*") if path.suffix in (".py", ".lua"))
    known = {name.upper() for name in redis.command("COMMAND")}
    # A node does without these, or sends them to find the primaries.
    optional = {"INFO", "CLUSTER", "MEMORY"}
    optional.add("BGREWRITEAOF")  # Only the embedded Redis is sent this.
    sent = set(re.findall(r"""["']([A-Z]{3,})["']""", source)) & known - optional
    assert sent == {name for name, *_ in NEEDED}, "Bring the doctor's list up to date."


@pytest.mark.parametrize(
    ("setting", "topic", "words"),
    [
        ("maxmemory-policy allkeys-lru", "policy", "PROBLEM.*allkeys-lru.*Set maxmemory-policy noeviction"),
        ("appendonly no", "persistence", "warning.*Set appendonly yes"),
        ("appendfsync no", "persistence", "warning.*Set appendfsync"),
        ("min-replicas-to-write 1", "commands", "PROBLEM.*Not enough good replicas"),
    ],
)
async def test_a_wrong_setting_is_named_with_its_cure(private_redis, setting, topic, words):
    private_redis.command("CONFIG", "SET", *setting.split())
    assert re.match(words, await only_fault(private_redis.url, topic))


async def test_memory_is_a_warning_before_it_is_a_problem(private_redis):
    private_redis.command("SETRANGE", "filler", 30 * 2**20, "x")
    used = private_redis.command("INFO")["used_memory"]
    private_redis.command("CONFIG", "SET", "maxmemory", used * 2)
    assert await faults(private_redis.url) == {}
    private_redis.command("CONFIG", "SET", "maxmemory", int(used * 1.1))
    assert (await only_fault(private_redis.url, "memory")).startswith("warning: Nearly full")
    private_redis.command("CONFIG", "SET", "maxmemory", used // 2)
    assert re.match("PROBLEM: Full.*Raise maxmemory", (await faults(private_redis.url))["memory"])


async def test_a_disk_that_cannot_be_written_is_a_problem(private_redis):
    shutil.rmtree(private_redis.folder)
    private_redis.command("BGSAVE")
    await eventually(lambda: private_redis.command("INFO")["rdb_last_bgsave_status"] == "err")
    assert "failed to write to its disk" in await only_fault(private_redis.url, "persistence")


async def test_missing_commands_are_listed(tmp_path):
    program = without_commands(tmp_path, "SSUBSCRIBE", "SPUBLISH", "CONFIG")
    with RedisProcess(tmp_path / "redis", durable=True, program=program) as server:
        assert "Missing: SPUBLISH, SSUBSCRIBE." in await only_fault(server.url, "commands")


@pytest.mark.parametrize(
    ("rules", "topic", "words"),
    [
        ("resetchannels", "commands", "PROBLEM: This user may not send SPUBLISH, SSUBSCRIBE."),
        ("resetkeys", "commands", "PROBLEM: This user may not send APPEND, COPY, DEL"),
        ("-@scripting", "commands", "PROBLEM: This user may not send EVALSHA, SCRIPT."),
        ("-multi", "commands", "warning: They were not checked"),
        ("-info", "report", "warning: This user may not send INFO"),
    ],
)
async def test_the_advised_acl_rules_pass_and_fewer_do_not(private_redis, rules, topic, words):
    advised = "~demonrace:* &demonrace:* +@all -@dangerous +info"
    url = f"redis://club:hunter2@127.0.0.1:{private_redis.port}"
    private_redis.command("ACL", "SETUSER", "club", "on", ">hunter2", *advised.split())
    assert await faults(url) == {}
    private_redis.command("ACL", "SETUSER", "club", rules)
    found = await only_fault(url, topic)
    assert found.startswith(words)
    assert advised in found or found.startswith("warning")
    assert private_redis.command("DBSIZE") == 0


async def test_a_redis_that_is_down_or_takes_no_such_password_is_one_problem(private_redis, tmp_path):
    assert "PROBLEM" in await only_fault(f"redis://:hunter2@127.0.0.1:{free_port()}", "connection")
    assert "PROBLEM" in await only_fault(f"redis+cluster://:hunter2@127.0.0.1:{free_port()}", "connection")
    private_redis.command("CONFIG", "SET", "requirepass", "hunter2")
    assert "password" in await only_fault(f"redis://:hunter3@127.0.0.1:{private_redis.port}", "connection")
    with RedisProcess(tmp_path / "lacking", program=without_commands(tmp_path, "AUTH")) as server:
        assert "AUTH" in await only_fault(f"redis://:hunter2@127.0.0.1:{server.port}", "connection")


@pytest.mark.slow
async def test_redis_6_is_too_old_and_valkey_is_not(tmp_path):
    with RedisProcess(
        tmp_path / "6", durable=True, program=[download("redis-server", "redis-server=6")]
    ) as old:
        found = await faults(old.url)
        assert re.match(r"PROBLEM: Redis 6\.\S+ is too old", found["version"])
        assert re.search("Missing: .*SPUBLISH, SSUBSCRIBE", found["commands"])
    program = [find("valkey-server", "valkey-server>=8")]
    with RedisProcess(tmp_path / "valkey", durable=True, program=program) as valkey:
        assert await faults(valkey.url) == {}
        assert (await examine(valkey.url))[0].fact.startswith("Valkey")


@contextlib.asynccontextmanager
async def replica_of(primary, folder):
    primary.command("CONFIG", "SET", "repl-diskless-sync-delay", 0)
    with RedisProcess(folder) as replica:
        replica.command("REPLICAOF", "127.0.0.1", primary.port)
        await eventually(lambda: primary.command("INFO").get("slave0", {}).get("state") == "online")
        yield replica


@pytest.mark.slow
async def test_a_replica_that_hangs_or_has_gone_is_a_warning(private_redis, tmp_path):
    async with replica_of(private_redis, tmp_path / "replica") as replica:
        assert "1 in step." in [finding.fact for finding in await examine(private_redis.url)]
        assert "This is a replica" in await only_fault(replica.url, "kind")
        replica.pause()
        await eventually(lambda: faults(private_redis.url))
        assert f"127.0.0.1:{replica.port}" in await only_fault(private_redis.url, "replicas")
    await eventually(lambda: private_redis.command("INFO")["connected_slaves"] == 0)
    assert "None is connected" in await only_fault(private_redis.url, "replicas")


@pytest.mark.slow
async def test_sentinels_are_counted_and_their_primary_is_checked(private_redis, tmp_path):
    async def healthy():
        return await faults(url) == {}

    async def no_quorum():
        return "PROBLEM: Too few" in (await faults(url)).get("quorum", "")

    with contextlib.ExitStack() as stack:
        first = start_sentinel(stack, tmp_path / "first", private_redis)
        url = f"redis+sentinel://127.0.0.1:{free_port()},127.0.0.1:{first.port}/club"
        assert list(await faults(url)) == ["quorum", "replicas"]
        assert "redis+sentinel://" in await only_fault(first.url, "kind")
        assert "no primary named other" in await only_fault(url.replace("club", "other"), "connection")
        async with replica_of(private_redis, tmp_path / "replica"):
            others = [start_sentinel(stack, tmp_path / name, private_redis) for name in ("second", "third")]
            await eventually(healthy, 30)
            for other in others:
                other.kill()
            await eventually(no_quorum, 30)


@pytest.mark.slow
async def test_each_primary_of_a_cluster_is_checked(tmp_path):
    async with cluster_of(2, tmp_path) as cluster:
        odd = cluster.primaries[1]
        odd.command("CONFIG", "SET", "maxmemory-policy", "volatile-lru")
        reports = {heading: found async for heading, found in check_redis(cluster.url)}
        problems = [(h, f.topic) for h, found in reports.items() for f in found if f.level == Level.PROBLEM]
        assert len(reports) == 2
        assert problems == [(f"Primary at 127.0.0.1:{odd.port}", "policy")]
        assert "redis+cluster://" in await only_fault(odd.url, "kind")
