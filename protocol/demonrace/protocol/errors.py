"""The answer to a request that is refused."""

from typing import Annotated

from .frames import Message
from .vocabulary import ErrorCode


class Error(Message, kw_only=True, omit_defaults=True):
    """A request was refused.

    The connection stays open and nothing has changed, except that after `unavailable` the request may have
    landed.
    """

    code: Annotated[str, "The kind of refusal, which tells a program what to do next.", ErrorCode]
    reason: Annotated[str, "The exact cause, by a name that stays the same. Expect new ones."]
    values: Annotated[dict[str, str | int], "The numbers and identifiers that go with that `reason`."]
    message: Annotated[str, "The cause in English. Its wording may change, so show it and never match it."]
    expected: Annotated[int | None, "With `bad_seq`, the number that the next move must have."] = None
    limit: Annotated[
        str | None, "The limit that was reached: a field of `welcome.limits`, `max_players` or `storage`."
    ] = None
    retry_ms: Annotated[int | None, "How long to wait, if waiting helps."] = None
