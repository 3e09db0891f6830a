"""The partitions, and the names of keys and channels. They are part of the storage format."""

import zlib
from collections.abc import Callable


class Partition:
    """A share of the data. Its keys have one hash tag, so a script may touch any of them on a cluster."""

    def __init__(self, number: int) -> None:
        self.number = number
        self.prefix = f"demonrace:1:{{p{number}}}:"
        self.channels = self.key("inbox", "")
        """A node's id completes this."""

    def key(self, *words: str) -> str:
        return self.prefix + ":".join(words)


PARTITIONS = tuple(Partition(number) for number in range(32))
NOTICES = PARTITIONS[0].prefix + "notices"


def partition_of(name: str) -> Partition:
    """Find the partition of a code or an id."""
    return PARTITIONS[zlib.crc32(name.encode()) % len(PARTITIONS)]


def name_of(key: str) -> tuple[str, str]:
    """Give the kind of a key, such as "record", and the code or id that follows it."""
    kind, _, rest = key.partition("}:")[2].partition(":")
    return kind, rest


def drawn_beside(name: str, draw: Callable[[], str]) -> str:
    """Draw until the result falls in the partition of `name`."""
    while partition_of(drawn := draw()) is not partition_of(name):
        pass
    return drawn
