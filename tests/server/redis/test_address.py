"""Reading the `--redis` URL. Nothing here connects."""

import pytest
from redis.asyncio.connection import SSLConnection

from demonrace.server.errors import StartupError
from demonrace.server.redis.address import Address


@pytest.mark.parametrize(
    ("url", "shown", "mode", "tls"),
    [
        (" redis://:hunter2@a:1/2\n", "redis://a:1/2", None, False),
        ("REDISS://club:hunter2@a", "rediss://a", None, True),
        ("valkeys://a?password=hunter2", "valkeys://a", None, True),
        ("rediss+sentinel://:hunter2@a,b:2/club/3", "rediss+sentinel://a,b:2/club/3", "sentinel", True),
        ("redis+cluster://:hunter2@[::1]:1,b", "redis+cluster://[::1]:1,b", "cluster", False),
        ("redis://:hunter2@a?ssl=True", "redis://a", None, True),
        ("redis://:hunter2@a?ssl=false", "redis://a", None, False),
        ("unix:///run/r.sock?password=hunter2", "unix:///run/r.sock", None, False),
    ],
)
def test_the_url_chooses_the_kind_and_is_shown_without_its_password(url, shown, mode, tls):
    address = Address(url)
    connection = address.connection(("a", 1)).raw
    assert (str(address), address.mode, isinstance(connection, SSLConnection)) == (shown, mode, tls)
    assert connection.password == "hunter2"


@pytest.mark.parametrize(
    ("url", "endpoint"), [("redis://", ("localhost", 6379)), ("redis://[::1]:7/0", ("::1", 7))]
)
async def test_one_server_holds_every_partition(url, endpoint):
    assert set((await Address(url).locate()).values()) == {endpoint}


@pytest.mark.parametrize(
    "url",
    [
        "",
        "a:6379",
        "http://:hunter2@a",
        "redis://:hunter2@a,b",
        "redis://:hunter2@a:port",
        "redis://:hunter2@a:70000",
        "redis://:hunter2@a/first",
        "redis://:hunter2/@a",
        "redis://:1?hunter2@a",
        "redis://:1#hunter2@a",
        "redis://:hunter2",
        "redis+sentinel://:hunter2@a",
    ],
)
def test_a_url_that_cannot_be_read_gets_the_forms_and_no_echo(url):
    with pytest.raises(StartupError, match="Write it as redis://") as error:
        Address(url)
    assert "hunter2" not in str(error.value)


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("redis://:hunter2@a?colour=red", "'colour' is unknown"),
        ("redis://:hunter2@a?db=first", "'db' has a wrong value"),
        ("unix:///r.sock?colour=red", "'colour' is unknown"),
        ("unix://", "no path"),
        ("redis://a?password=x&hunter2=y", "an option after the password"),
        ("redis+sentinel://a/club?sentinel_password=x&hunter2=y", "an option after the password"),
        ("redis://:hunter2@a?ssl=maybe", "ssl must be true or false"),
        ("rediss://:hunter2@a?ssl=false", "ssl=false turns it off"),
        ("redis://:hunter2@a?ssl_cert_reqs=none", "Start it with rediss"),
        ("rediss://:hunter2@a?ssl_cert_reqs=never", "required, optional or none"),
        ("redis://:hunter2@a,b", "several hosts"),
    ],
)
def test_a_wrong_url_is_not_blamed_on_its_password(url, cause):
    with pytest.raises(StartupError, match=cause) as error:
        Address(url)
    assert "hunter2" not in str(error.value)
    assert "percent" not in str(error.value)
