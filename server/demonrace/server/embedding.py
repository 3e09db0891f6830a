"""A whole server inside another program: a node, and a Redis of its own unless one is given.

Every worker and command loads this module with the package, so it imports the heavy parts only on use.
"""

import logging
import os
import sys
import tempfile
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from pathlib import Path

from .config import Config
from .errors import StartupError

log = logging.getLogger("demonrace")

_LOOPBACK_OF = {"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}


@asynccontextmanager
async def serve(
    *,
    host: str = "127.0.0.1",
    port: int = 0,
    redis: str | None = None,
    data: str | os.PathLike[str] | None = None,
    create_key: str | None = None,
    floor: bool = True,
) -> AsyncIterator[str]:
    """Run a server for the length of the block, and give its address, such as `http://127.0.0.1:40123`.

    The arguments are the options of `demonrace serve`. With neither `redis` nor `data`, the server starts
    empty and leaves nothing behind. Raises StartupError if it cannot start.
    """
    from . import node

    if redis and data:
        raise ValueError("`data` is the folder of the embedded Redis. Give either it or `redis`.")
    async with AsyncExitStack() as stack:
        if not redis:
            folder = data or stack.enter_context(tempfile.TemporaryDirectory(prefix="demonrace-data-"))
            redis = await stack.enter_async_context(own_redis(_whole_path(folder), log.warning))
        # With no stock of deals, a server that lives for one test solves only those that it races.
        config = Config(
            redis=redis, host=host, port=port, create_key=create_key or None, floor=floor, stock=0
        )
        running = await stack.enter_async_context(node.serve(config))
        name = _LOOPBACK_OF.get(host, host)
        yield f"http://[{name}]:{running.port}" if ":" in name else f"http://{name}:{running.port}"


def own_redis(folder: Path, say: Callable[[str], object]) -> AbstractAsyncContextManager[str]:
    """The embedded Redis, whose module can be imported only where Redis itself runs."""
    if sys.platform == "win32":
        raise StartupError("Redis does not run on Windows. Use WSL, or run demonrace serve --redis URL.")
    from .redis.embedded.process import embedded_redis

    return embedded_redis(folder, say)


def _whole_path(folder: str | os.PathLike[str]) -> Path:
    return Path(folder).expanduser().absolute()
