"""Frames to structs and back."""

import json
import re
from typing import Any, get_args

import msgspec

from .messages import AnyMessage, Error, Message
from .requests import AnyRequest, Request
from .vocabulary import ErrorCode

_encoder = msgspec.json.Encoder()
_requests = msgspec.json.Decoder[AnyRequest](AnyRequest)
_messages = msgspec.json.Decoder[AnyMessage](AnyMessage)
_REQUEST_TYPES = {kind.__struct_config__.tag: kind for kind in get_args(AnyRequest)}
_MESSAGE_TYPES = {kind.__struct_config__.tag for kind in get_args(AnyMessage)}
_HALF_CHARACTER = re.compile("[\ud800-\udfff]")
_CODE_BY_FIELD = {"name": ErrorCode.BAD_NAME, "settings": ErrorCode.BAD_SETTINGS}


class MalformedRequest(ValueError):
    """A frame that is no request. `answer` is the error to send back."""

    def __init__(self, answer: Error) -> None:
        super().__init__(answer.message)
        self.answer = answer


def encode(frame: Request | Message) -> bytes:
    """Give the UTF-8 of the JSON, to be sent as a text frame."""
    return _encoder.encode(frame)


def decode_message(frame: str | bytes) -> AnyMessage | None:
    """Read a frame from the server. A type that this version does not know gives None."""
    try:
        return _messages.decode(frame)
    except msgspec.ValidationError:
        if msgspec.json.decode(frame, type=dict[str, Any]).get("type") in _MESSAGE_TYPES:
            raise
        return None


def decode_request(frame: str | bytes) -> AnyRequest:
    """Read a frame from a client, or raise MalformedRequest."""
    if not isinstance(frame, str):
        raise MalformedRequest(_unreadable("Send JSON in a text frame, not a binary one."))
    try:
        return _requests.decode(frame)
    except (msgspec.DecodeError, RecursionError) as fault:
        raise MalformedRequest(_diagnose(frame, fault)) from None


def _diagnose(frame: str, fault: Exception) -> Error:
    # The standard parser takes half an emoji where msgspec stops, so `type` and `ref` can still be saved.
    try:
        fields = json.loads(frame)
    except RecursionError:
        return _unreadable("The frame is nested too deeply.")
    except ValueError:
        return _unreadable(f"The frame is not JSON that can be read: {fault}.")
    if not isinstance(fields, dict):
        return _unreadable("A frame is one JSON object with a `type`.")

    kind, ref = fields.get("type"), fields.get("ref")
    if not _is_text(kind):
        answer = _unreadable("The frame needs a `type`, as text.")
    elif kind not in _REQUEST_TYPES:
        known = ", ".join(map(str, _REQUEST_TYPES))
        answer = Error(re=kind, code=ErrorCode.BAD_MESSAGE, message=f"Unknown `type`. The requests: {known}.")
    else:
        field, message = _blame(fields, fault)
        own = field in _REQUEST_TYPES[kind].__struct_fields__
        code = _CODE_BY_FIELD.get(field, ErrorCode.BAD_MESSAGE) if own else ErrorCode.BAD_MESSAGE
        answer = Error(re=kind, code=code, message=message)
    if _is_text(ref) or type(ref) is int:
        answer.ref = ref
    return answer


def _blame(fields: dict[str, Any], fault: Exception) -> tuple[str, str]:
    """Find the top-level field at fault, and say what is wrong with it."""
    if isinstance(fault, RecursionError):
        return "", "The frame is nested too deeply."
    if isinstance(fault, msgspec.ValidationError):
        named = re.search(r" - at `\$\.(\w+)[^`]*`$|^Object missing required field `(\w+)`$", str(fault))
        return (named[1] or named[2]) if named else "", f"{fault}."
    for field, value in fields.items():
        parts = [*value, *value.values()] if isinstance(value, dict) else [value]
        if _is_text(field) and any(isinstance(part, str) and not _is_text(part) for part in parts):
            return field, f"`{field}` holds half a character, such as an emoji cut in two."
    return "", f"{fault}."


def _is_text(value: object) -> bool:
    return isinstance(value, str) and not _HALF_CHARACTER.search(value)


def _unreadable(message: str) -> Error:
    return Error(re="?", code=ErrorCode.BAD_MESSAGE, message=message)
