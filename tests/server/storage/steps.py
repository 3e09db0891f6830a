"""Steps that the tests of storage share."""

from demonrace.server.redis.keys import PARTITIONS
from demonrace.server.storage.eviction import Eviction
from harness.races import boards_along, ending, play, start, up_to_score

DAY_MS = 86_400_000
_SETTINGS, _LINE = ending("fan-won")


def stored(redis, kind):
    return {key.decode().split(":", 4)[4] for key in redis.command("KEYS", f"*}}:{kind}:*")}


async def race_alone(client, *, banking=True):
    """Race in a new room, leave it, and give the race's id."""
    await client.do("create", settings={"countdown_s": 0, **_SETTINGS})
    await start(client)
    await play(
        client, up_to_score(_SETTINGS, _LINE, boards_along(_SETTINGS, [])[0].score + 1) if banking else []
    )
    await client.do("resign")
    results = await client.expect("results")
    await client.do("leave")
    return results["id"]


async def usage(node):
    return await node.services.budget.measure(PARTITIONS)


async def evict_down_to(node, size):
    """Make one pass with a budget of so many bytes, and with no limit on an address."""
    budget = node.services.budget
    measure = budget.measure

    async def smaller(partitions):
        return (await measure(partitions))._replace(allowed=size)

    await Eviction(_With(budget, smaller), PARTITIONS).run()


class _With:
    def __init__(self, budget, measure):
        self._budget, self.measure = budget, measure

    def __getattr__(self, name):
        return getattr(self._budget, name)
