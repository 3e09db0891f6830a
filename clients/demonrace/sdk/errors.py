"""What the SDK raises."""

from collections.abc import Mapping
from typing import Self

from demonrace.protocol import Error


class DemonraceError(Exception):
    """The base of the SDK's errors. Its text is meant for a person."""


class Refused(DemonraceError):
    """A request was refused. `code` is one of the protocol's error codes, and `message` names the cause.

    `reason` is the cause's stable name, and `values` go with it. A refusal of the SDK's own has its code
    for a reason. If a limit was reached, `limit` is its name in `Client.limits`.
    """

    def __init__(
        self,
        code: str,
        message: str,
        limit: str | None = None,
        reason: str = "",
        values: Mapping[str, str | int] = {},
    ) -> None:
        super().__init__(code, message)
        self.reason = reason or code
        self.values = dict(values)
        self.limit = limit
        self.code = code
        self.message = message

    @classmethod
    def of(cls, error: Error) -> Self:
        """The server's error, as something to raise."""
        return cls(error.code, error.message, error.limit, error.reason, error.values)

    def __str__(self) -> str:
        return self.message


class Disconnected(DemonraceError):
    """There is no connection to do this on. `code` is the close code, or None if none ever opened."""

    def __init__(self, code: int | None, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message


class ResultsMissed(DemonraceError):
    """A race's results will never come: the room moved on while we were offline, or the server lost it."""


class TimedOut(DemonraceError, TimeoutError):
    """A request took longer than the `timeout` given to `connect`. It may still take effect."""
