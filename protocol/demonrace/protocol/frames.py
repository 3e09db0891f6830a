"""What every message and every request has."""

from typing import Annotated, Generic, TypeVar

from msgspec import UNSET, Struct, UnsetType


class Message(Struct, kw_only=True, tag_field="type", tag=str.lower):
    """What all messages share. An answer has `re`, and the `ref` of its request. A push has neither."""

    re: Annotated[
        str | UnsetType | None,
        "The type of the request that this answers, or `?` if that could not be read. A push has none.",
    ] = UNSET
    ref: Annotated[str | int | UnsetType | None, "The request's `ref`, if it had one."] = UNSET


Answer = TypeVar("Answer", bound=Message, covariant=True)


class Request(
    Struct, Generic[Answer], frozen=True, kw_only=True, omit_defaults=True, tag_field="type", tag=str.lower
):
    """What a client sends. A `Request[Room]` gets exactly one answer: a `Room` or an `Error`."""

    ref: Annotated[str | int | None, "Anything that you like. The answer repeats it."] = None


AnyRequest = Request[Message]
