"""One Redis server, set up in the ways that people do."""

import pytest

from demonrace.server.errors import StartupError
from demonrace.server.migrations.data_format import FORMAT, FORMAT_KEY
from harness.programs import find
from harness.redis_process import RedisProcess, free_port
from harness.waiting import eventually
from tests.hosting.redis_races import HALF, MOVES, first_half, second_half, two_nodes, whole_race
from tests.hosting.redis_setups import make_certificate, without_commands


async def refusal(nodes, url):
    with pytest.raises(StartupError) as error:
        await nodes.start(redis=url)
    assert "hunter" not in str(error.value)
    assert "\n" not in str(error.value)
    return str(error.value)


async def test_a_password_is_taken_from_the_url_and_never_shown(private_redis, nodes, connect, caplog):
    private_redis.command("CONFIG", "SET", "requirepass", "hunter/2@:#")
    place = f"127.0.0.1:{private_redis.port}"
    assert "authentic" in (await refusal(nodes, f"redis://{place}")).lower()
    assert "password" in await refusal(nodes, f"redis://:hunter3@{place}")
    assert "percent-encoded" in await refusal(nodes, f"redis://:hunter/2@:#@{place}")

    node, _ = await whole_race(nodes, connect, f"redis://:hunter%2F2%40%3A%23@{place}/3")
    ada = await connect(node, "Ada")
    private_redis.kill()
    assert await ada.refusal("create") == "unavailable"
    await eventually(lambda: "cannot be used" in caplog.text)
    assert "hunter" not in caplog.text + repr(node.config) + "".join(ada.texts)


async def test_an_acl_user_needs_only_our_keys_and_no_dangerous_command(
    private_redis, nodes, connect, caplog
):
    rules = ["on", ">hunter2", "~demonrace:*", "&demonrace:*", "+@all", "-@dangerous"]
    private_redis.command("ACL", "SETUSER", "club", *rules)
    await whole_race(nodes, connect, f"redis://club:hunter2@127.0.0.1:{private_redis.port}")
    assert "does not allow INFO" in caplog.text


@pytest.mark.slow
async def test_an_acl_user_without_channels_is_told_so(private_redis, nodes):
    private_redis.command("ACL", "SETUSER", "club", "on", ">hunter2", "~*", "+@all", "resetchannels")
    assert "&demonrace:*" in await refusal(nodes, f"redis://club:hunter2@127.0.0.1:{private_redis.port}")


@pytest.mark.slow
async def test_a_redis_without_sharded_pub_sub_is_not_taken_for_a_lack_of_permission(tmp_path, nodes):
    with RedisProcess(tmp_path / "redis", program=without_commands(tmp_path, "SSUBSCRIBE")) as server:
        assert "needs sharded pub/sub" in await refusal(nodes, server.url)


@pytest.fixture
def tls_url(tmp_path):
    """A URL with a client's certificate, and the file that vouches for the server's."""
    (certificate, key), port = make_certificate(tmp_path / "tls"), free_port()
    files = {"tls-cert-file": certificate, "tls-key-file": key, "tls-ca-cert-file": certificate}
    with RedisProcess(tmp_path / "redis", options={"tls-port": str(port), **files}):
        yield f"rediss://127.0.0.1:{port}?ssl_certfile={certificate}&ssl_keyfile={key}", certificate


async def test_tls_checks_the_certificate_and_its_name(tls_url, nodes, connect):
    url, authority = tls_url
    assert "certificate verify failed" in await refusal(nodes, url)
    assert "No such file" in await refusal(nodes, f"{url}&ssl_ca_certs={authority}.missing")
    url += f"&ssl_ca_certs={authority}"
    assert "mismatch" in await refusal(nodes, url.replace("127.0.0.1", "localhost"))
    await whole_race(nodes, connect, url)


@pytest.mark.parametrize("options", ["ssl=true&ssl_cert_reqs=CERT_NONE", "ssl=True&ssl_cert_reqs=none"])
async def test_tls_may_be_asked_for_as_other_programs_do(tls_url, nodes, options):
    node = await nodes.start(redis=f"{tls_url[0].replace('rediss', 'redis', 1)}&{options}")
    assert (await node.get("/readyz")).status == 200
    await node.stop()


async def test_a_tls_port_without_rediss_is_told_so(tls_url, nodes):
    assert "rediss" in await refusal(nodes, tls_url[0].replace("rediss", "redis", 1).partition("?")[0])


@pytest.mark.slow
async def test_a_tls_cluster_that_announces_addresses_is_told_both_cures(tmp_path, nodes, connect):
    (certificate, key), port = make_certificate(tmp_path / "tls", "DNS:localhost"), free_port()
    options = {"tls-cert-file": certificate, "tls-key-file": key, "tls-ca-cert-file": certificate}
    options |= {"tls-port": str(port), "tls-auth-clients": "no", "tls-cluster": "yes"}
    options |= {
        "cluster-enabled": "yes",
        "cluster-port": str(free_port()),
        "cluster-announce-ip": "127.0.0.1",
    }
    with RedisProcess(tmp_path / "redis", options=options) as server:
        server.command("CLUSTER", "ADDSLOTSRANGE", 0, 16383)
        await eventually(lambda: "cluster_state:ok" in str(server.command("CLUSTER", "INFO")))
        url = f"rediss+cluster://localhost:{port}?ssl_ca_certs={certificate}"
        assert "announces addresses" in await refusal(nodes, url)
        await whole_race(nodes, connect, f"{url}&ssl_check_hostname=false")
        server.command("CONFIG", "SET", "cluster-announce-hostname", "localhost")
        server.command("CONFIG", "SET", "cluster-preferred-endpoint-type", "hostname")
        await whole_race(nodes, connect, url)


@pytest.fixture
def valkey(tmp_path):
    with RedisProcess(tmp_path / "valkey", program=[find("valkey-server", "valkey-server>=8")]) as process:
        yield process


@pytest.mark.slow
async def test_valkey_holds_a_race(valkey, nodes, connect):
    assert valkey.command("INFO")["server_name"] == "valkey"
    await whole_race(nodes, connect, f"valkey://127.0.0.1:{valkey.port}")


async def test_options_meant_for_other_programs_do_no_harm(redis, nodes, connect):
    await whole_race(nodes, connect, f"{redis.url}?decode_responses=true&protocol=3&health_check_interval=1")


async def test_only_a_redis_that_could_lose_races_gets_warnings(private_redis, redis, nodes, caplog):
    async def warnings(server):
        caplog.clear()
        await nodes.start(redis=server.url)
        return [
            record.getMessage()
            for record in caplog.records
            if (record.levelname, record.module) == ("WARNING", "node")
        ]

    assert await warnings(private_redis) == []
    [warning] = await warnings(redis)
    assert "appendonly yes" in warning
    private_redis.command("CONFIG", "SET", "maxmemory-policy", "allkeys-lru")
    [warning] = await warnings(private_redis)
    assert "allkeys-lru" in warning
    assert "noeviction" in warning


@pytest.mark.parametrize("stored", [str(FORMAT + 1), "two"])
async def test_a_newer_format_is_refused_at_the_start_and_left_alone(redis, nodes, stored):
    redis.command("SET", FORMAT_KEY, stored)
    assert f"format {stored}" in await refusal(nodes, redis.url)
    assert redis.command("KEYS", "*") == [FORMAT_KEY.encode()]
    assert redis.command("GET", FORMAT_KEY) == stored.encode()


@pytest.mark.slow
async def test_a_running_node_stops_writing_while_the_format_is_newer(redis, nodes, connect, caplog):
    async def all_answer(status):
        return {(await node.get("/readyz")).status for node in pair} == {status}

    pair = await two_nodes(nodes, redis.url)
    ada, bo = await first_half(connect, pair)
    assert redis.command("GET", FORMAT_KEY) == b"3"
    redis.command("SET", FORMAT_KEY, FORMAT + 1)
    await eventually(lambda: all_answer(503))
    assert await ada.refusal("move", seq=HALF + 1, move=MOVES[HALF]) == "unavailable"
    assert "newer" in caplog.text

    redis.command("SET", FORMAT_KEY, FORMAT)
    await eventually(lambda: all_answer(200))
    await second_half(pair, ada, bo)
