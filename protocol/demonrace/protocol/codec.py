"""Frames to structs and back."""

import json
import re
from collections.abc import Callable
from functools import reduce
from operator import or_
from types import ModuleType
from typing import Any, TypeGuard

import msgspec

from .errors import Error
from .frames import AnyRequest, Message
from .messages import MESSAGES
from .races import Move
from .reasons import Reason
from .requests import REQUESTS
from .vocabulary import SUBPROTOCOL_JSON, SUBPROTOCOL_MSGPACK


def type_name(frame: msgspec.Struct | type[msgspec.Struct]) -> str:
    """The `type` that a request or a message, or its class, has in a frame."""
    return str(frame.__struct_config__.tag)


_REQUEST_TYPES = {type_name(kind): kind for kind in REQUESTS}
_MESSAGE_TYPES = {type_name(kind) for kind in MESSAGES}
_HALF_CHARACTER = re.compile("[\ud800-\udfff]")
_REASON_BY_FIELD = {"name": Reason.BAD_NAME_FIELD, "settings": Reason.BAD_SETTING}


class MalformedRequest(ValueError):
    """A frame that is no request. `answer` is the error to send back."""

    def __init__(self, answer: Error) -> None:
        super().__init__(answer.message)
        self.answer = answer


class Codec:
    """One way of putting objects into frames."""

    def __init__(
        self, name: str, form: ModuleType, read_loosely: Callable[[Any], object], *, binary: bool
    ) -> None:
        self.name = name
        self.binary = binary
        self.encode: Callable[[AnyRequest | Message], bytes] = form.Encoder().encode
        self._request: Callable[[str | bytes], AnyRequest] = form.Decoder(reduce(or_, REQUESTS)).decode
        self._message: Callable[[str | bytes], Message] = form.Decoder(reduce(or_, MESSAGES)).decode
        self._read_loosely = read_loosely

    def decode_message(self, frame: str | bytes) -> Message | None:
        try:
            return self._message(frame)
        except msgspec.ValidationError:
            fields = self._read_loosely(frame)
            if not isinstance(fields, dict) or fields.get("type") in _MESSAGE_TYPES:
                raise
            return None

    def decode_request(self, frame: str | bytes) -> AnyRequest:
        """Read a frame from a client, or raise MalformedRequest."""
        if isinstance(frame, str) == self.binary:
            reason = Reason.BINARY_FRAMES_ONLY if self.binary else Reason.TEXT_FRAMES_ONLY
            raise MalformedRequest(_unreadable(reason))
        try:
            return self._request(frame)
        except (ValueError, RecursionError) as fault:
            raise MalformedRequest(self._refusal(frame, fault)) from None

    def decode_move(self, frame: bytes) -> Move | None:
        """Give the move in a frame's bytes, if they are a well-formed one."""
        try:
            # msgspec does not check the UTF-8 of what it skips, and a websocket must.
            request = self._request(frame if self.binary else frame.decode())
        except (ValueError, RecursionError):
            return None
        return request if type(request) is Move else None

    def _refusal(self, frame: str | bytes, fault: Exception) -> Error:
        try:
            return _diagnose(self._read_loosely(frame), fault)
        except RecursionError:
            return _unreadable(Reason.NESTED_TOO_DEEPLY)
        except ValueError:
            return _unreadable(
                Reason.UNREADABLE_FRAME, f"The frame is not {self.name} that can be read: {fault}."
            )


def _unpack_loosely(frame: bytes) -> object:
    """Read a field at a time, so that a broken one, marked as half a character, does not lose the others."""
    fields = {}
    for name, raw in msgspec.msgpack.decode(frame, type=dict[str, msgspec.Raw]).items():
        try:
            fields[name] = msgspec.msgpack.decode(raw)
        except (ValueError, TypeError, RecursionError):
            fields[name] = "\ud800"
    return fields


# The standard parser takes half an emoji where msgspec stops, so `type` and `ref` can still be saved.
JSON = Codec("JSON", msgspec.json, json.loads, binary=False)
MSGPACK = Codec("MessagePack", msgspec.msgpack, _unpack_loosely, binary=True)
CODECS = {SUBPROTOCOL_JSON: JSON, SUBPROTOCOL_MSGPACK: MSGPACK}


def encode(frame: AnyRequest | Message, subprotocol: str = SUBPROTOCOL_JSON) -> bytes:
    """Give a frame's bytes. JSON goes in a text frame, and MessagePack in a binary one."""
    return CODECS[subprotocol].encode(frame)


def decode_message(frame: str | bytes, subprotocol: str = SUBPROTOCOL_JSON) -> Message | None:
    """Read a frame from the server. A type that this version does not know gives None."""
    return CODECS[subprotocol].decode_message(frame)


def _diagnose(fields: object, fault: Exception) -> Error:
    if not isinstance(fields, dict):
        return _unreadable(Reason.NOT_AN_OBJECT)

    kind, ref = fields.get("type"), fields.get("ref")
    if not _is_text(kind):
        answer = _unreadable(Reason.NO_TYPE)
    else:
        known = kind in _REQUEST_TYPES
        answer = _blame(_REQUEST_TYPES[kind], fields, fault) if known else Reason.UNKNOWN_TYPE.error()
        answer.re = kind
    if _is_text(ref) or type(ref) is int:
        answer.ref = ref
    return answer


def _blame(request: type[AnyRequest], fields: dict[str, Any], fault: Exception) -> Error:
    if isinstance(fault, RecursionError):
        return Reason.NESTED_TOO_DEEPLY.error()
    path, message = _field_at_fault(fields, fault)
    if (field := path.partition(".")[0]) not in request.__struct_fields__:
        return Reason.UNREADABLE_FRAME.error(message)
    return _REASON_BY_FIELD.get(field, Reason.BAD_FIELD).error(message, field=path)


def _field_at_fault(fields: dict[str, Any], fault: Exception) -> tuple[str, str]:
    """Give its path, such as `settings.grace_s`, and say what is wrong with it."""
    if isinstance(fault, msgspec.ValidationError):
        named = re.search(r" - at `\$\.([\w.]+)[^`]*`$|^Object missing required field `(\w+)`$", str(fault))
        return (named[1] or named[2]) if named else "", f"{fault}."
    for field, value in fields.items():
        parts = [*value, *value.values()] if isinstance(value, dict) else [value]
        if _is_text(field) and any(isinstance(part, str) and not _is_text(part) for part in parts):
            return field, f"`{field}` holds half a character, such as an emoji cut in two."
    return "", f"{fault}."


def _is_text(value: object) -> TypeGuard[str]:
    return isinstance(value, str) and not _HALF_CHARACTER.search(value)


def _unreadable(reason: Reason, message: str = "") -> Error:
    return msgspec.structs.replace(reason.error(message), re="?")
