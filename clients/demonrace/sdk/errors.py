"""What the SDK raises."""


class DemonraceError(Exception):
    """The base of the SDK's errors. Its text is meant for a person."""


class Refused(DemonraceError):
    """A request was refused. `code` is one of the protocol's error codes, and `message` names the cause.

    If a limit was reached, `limit` is its name in `Client.limits`.
    """

    def __init__(self, code: str, message: str, limit: str | None = None) -> None:
        super().__init__(code, message)
        self.limit = limit
        self.code = code
        self.message = message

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
