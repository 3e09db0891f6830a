"""The faults that the server expects: a client's, the store's and the operator's."""

from demonrace.protocol import Error, ErrorCode


class Refusal(Exception):
    """A request cannot be granted. `answer` is the error to send."""

    def __init__(
        self,
        code: ErrorCode,
        message: str,
        *,
        expected: int | None = None,
        limit: str | None = None,
        retry_ms: int | None = None,
    ) -> None:
        super().__init__(message)
        self.answer = Error(code=code, message=message, expected=expected, limit=limit, retry_ms=retry_ms)


class StoreDown(Exception):
    """Redis did not answer, or refused. What was asked of it may have happened."""


class WorkerDown(StoreDown):
    """No child process would do a job. As when Redis is down, the cure is to try again later."""


class StartupError(Exception):
    """The server cannot start. The text is one line for whoever runs it."""
