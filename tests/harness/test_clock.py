"""Redis follows the harness's clock."""

import pytest

from harness.redis_process import RedisProcess

DAY_MS = 86_400_000


def time_of(redis):
    seconds, microseconds = redis.command("EVAL", "return redis.call('TIME')", 0)
    return int(seconds) * 1000 + int(microseconds) // 1000


@pytest.mark.parametrize("days", [400, -400])
def test_every_redis_jumps_with_it_and_keeps_to_it_after_a_restart(redis, clock, tmp_path, days):
    with RedisProcess(tmp_path, clock=clock) as other:
        target = time_of(redis) + days * DAY_MS
        clock.set(target)
        assert target <= time_of(redis) <= time_of(other) <= clock.now() < target + DAY_MS
        other.kill()
        other.start()
        assert target <= time_of(other) <= clock.now()


def test_keys_expire_by_it(redis, clock):
    redis.command("SET", "key", "value", "PX", DAY_MS)
    clock.jump(DAY_MS // 2)
    assert redis.command("EXISTS", "key")
    clock.jump(DAY_MS)
    assert not redis.command("EXISTS", "key")
