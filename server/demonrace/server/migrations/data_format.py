"""The number of the stored data's format, which keeps nodes of an older version from serving it."""

from demonrace.server.errors import StoreDown
from demonrace.server.redis import atomic_batch
from demonrace.server.redis.keys import PARTITIONS, Partition
from demonrace.server.redis.router import Router

FORMAT = 2
# The one key that every format shares, by which a node sees that the data has moved on without it.
FORMAT_KEY = "demonrace:{p0}:format"


class DataFormat:
    def __init__(self, router: Router) -> None:
        self._router = router
        self._raising = False

    def raise_from_now_on(self) -> None:
        """Have `check` mark older data as current, which stops the nodes of older versions.

        This version reads all older data as it lies, but they would drop or misread what it writes.
        """
        self._raising = True

    async def sweep(self, partition: Partition) -> None:
        if partition is PARTITIONS[0]:
            await self.check()

    async def check(self) -> None:
        """Refuse all work while the data is in a newer format than this version knows."""
        pipeline = self._router.pipeline(PARTITIONS[0])
        stored = await pipeline.call(("GET", FORMAT_KEY))
        if stored is not None and not (stored.isdigit() and int(stored) <= FORMAT):
            shown = stored[:20].decode(errors="replace")
            self._router.refusal = (
                f"its data is in format {shown}, newer than this Demonrace's {FORMAT}: upgrade"
            )
            raise StoreDown(self._router.refusal)
        if stored is None:
            await pipeline.call(
                atomic_batch.script_call(self._router, PARTITIONS[0], ("SET", FORMAT_KEY, FORMAT, "NX"))
            )
        elif self._raising and int(stored) < FORMAT:
            await pipeline.call(
                atomic_batch.script_call(self._router, PARTITIONS[0], ("SET", FORMAT_KEY, FORMAT))
            )
        self._router.refusal = None
