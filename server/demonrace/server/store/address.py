"""Where Redis is: the `--redis` URL, and connections made from it."""

from urllib.parse import urlsplit

from redis.asyncio import ConnectionPool
from redis.asyncio.connection import AbstractConnection

from ..errors import StartupError


class Address:
    """A Redis URL. As text it has no password."""

    def __init__(self, url: str) -> None:
        try:
            parts = urlsplit(url.strip())
            # RESP2 keeps replies plain. Time-outs and retries are ours: redis-py would run a script twice.
            self._pool = ConnectionPool.from_url(url.strip(), protocol=2, socket_timeout=None)
            self._pool.make_connection()
            # An unescaped / ? or # cuts the URL short, and would put part of the password on show.
            if "@" in parts.path + parts.query + parts.fragment and parts.scheme != "unix":
                raise ValueError
        except (ValueError, TypeError):
            raise StartupError(
                "The Redis URL cannot be read. Write it as redis://[:PASSWORD@]HOST[:PORT][/DB], "
                "rediss://... or unix:///PATH, with special characters in the password percent-encoded."
            ) from None
        self._shown = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"

    def __str__(self) -> str:
        return self._shown

    def connection(self) -> AbstractConnection:
        """Make a connection that is not open yet."""
        connection: AbstractConnection = self._pool.make_connection()
        return connection
