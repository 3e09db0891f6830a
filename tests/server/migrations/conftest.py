import pytest

from demonrace.server.migrations import migration
from tests.server.migrations.dump import load, restore


@pytest.fixture(autouse=True)
def _no_old_nodes(monkeypatch):
    monkeypatch.setattr(migration, "OLD_NODES_STOP_S", 0)


@pytest.fixture
def upgraded(redis, clock):
    """The sample that has most, in the test's Redis, at the time when it was taken."""
    sample = load("format-2-upgraded")
    clock.set(sample["taken_at"])
    restore(redis.url, sample, to_present=False)
    return sample
