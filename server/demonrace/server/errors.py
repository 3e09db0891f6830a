"""The faults that the server expects: a client's, the store's and the operator's."""

from demonrace.engine import IllegalMove
from demonrace.protocol import Reason


class Refusal(Exception):
    """A request cannot be granted, as in `Refusal(Reason.TOO_MANY_SEASONS, most=50)`. `answer` is the error.

    A `message` is only for a parser's fuller account. Any other wording belongs in the reason's sentence.
    """

    def __init__(
        self, reason: Reason, message: str = "", /, *, retry_ms: int | None = None, **values: str | int
    ) -> None:
        self.answer = reason.error(message, **values)
        self.answer.retry_ms = retry_ms
        super().__init__(self.answer.message)


class NoSuchRoom(Refusal):
    def __init__(self, reason: Reason = Reason.NO_SUCH_ROOM) -> None:
        super().__init__(reason)


class Sealed(Refusal):
    def __init__(self) -> None:
        super().__init__(Reason.SEALED)


class ServerFull(Refusal):
    def __init__(self) -> None:
        super().__init__(Reason.STORAGE_FULL)


def illegal_move(fault: IllegalMove) -> Refusal:
    """The engine does not know the protocol, so it gives its reason by name."""
    return Refusal(Reason(fault.reason), str(fault), retry_ms=None, **fault.values)


class Unavailable(Exception):
    """Something that the node depends on has failed. The cure is to try again later."""


class StoreDown(Unavailable):
    """Redis did not answer, or refused. What was asked of it may have happened."""


class StoreFull(StoreDown):
    """Redis has reached `maxmemory`, and did nothing of what was asked. The text is Redis's own."""


class WrongKeyType(StoreDown):
    """A key holds something that no node put there, so trying again will not help."""


class NoReplica(StoreDown):
    """Redis has lost a replica or been replaced by one, and it is not yet known which."""


class WorkerDown(Unavailable):
    """No child process would do a job."""


class AdminError(Exception):
    """An operator's command cannot be carried out, and has changed nothing. The text is one line for them."""


class StartupError(Exception):
    """The server cannot start. The text is one line for whoever runs it."""


class TaskFailure(Exception):
    """A background task kept failing, and the server stopped. The text is one line for whoever runs it."""
