"""The protocol as an AsyncAPI 3 document, made from the structs."""

import inspect
from collections.abc import Iterable
from functools import cache
from typing import Any, get_args, get_type_hints

import msgspec

from .codec import type_name
from .connection import Limits
from .errors import Error
from .examples import EXAMPLES
from .frames import Request
from .messages import MESSAGES, PUSHES
from .reasons import Reason
from .requests import REQUESTS, answer_of
from .settings import Settings, SettingsChange
from .vocabulary import SUBPROTOCOL_JSON, SUBPROTOCOL_MSGPACK, VERSION

Json = dict[str, Any]
StructType = type[msgspec.Struct]

_CHANNEL = "#/channels/socket"

_OVERVIEW = f"""\
A client opens a websocket and exchanges objects with the server, one in each frame. With the subprotocol \
`{SUBPROTOCOL_JSON}`, or with none, they are JSON in text frames. With `{SUBPROTOCOL_MSGPACK}` they are \
MessagePack in binary frames.

Every request is answered once, in the order sent, by the message that it names or by `error`. An answer has \
`re`, and a message without it is a push.

Ignore fields and message types that you do not know, and expect values beyond the known ones. The server \
ignores unknown fields too, except in `settings`. Null and absent mean the same, except for the `seed`, \
`password`, `ghost` and `match` settings and in `assign`. A point in time is milliseconds since the Unix \
epoch, on the clock of `server_time`."""


@cache
def asyncapi_json() -> bytes:
    """The document as it is served and printed."""
    return msgspec.json.format(msgspec.json.encode(asyncapi())) + b"\n"


def asyncapi() -> Json:
    """The document. Its operations are the server's: it receives requests, and sends pushes."""
    frames: list[StructType] = [*REQUESTS, *MESSAGES]
    return {
        "asyncapi": "3.0.0",
        "info": {"title": "Demonrace", "version": str(VERSION), "description": _OVERVIEW},
        "defaultContentType": "application/json",
        "servers": {"plain": _server("ws"), "secure": _server("wss")},
        "channels": {"socket": _channel(frames)},
        "operations": {_key(request): _exchange(request, answer_of(request)) for request in REQUESTS}
        | {f"push-{type_name(push)}": _operation("send", push) for push in PUSHES},
        "x-reasons": {reason.value: _reason(reason) for reason in Reason},
        "components": {
            "messages": {_key(frame): _message(frame) for frame in frames},
            "schemas": _schemas(frames),
        },
    }


def _server(scheme: str) -> Json:
    # Variables, because a node behind a proxy knows neither its public name nor its prefix.
    return {
        "protocol": scheme,
        "host": "{host}",
        "pathname": "{path}",
        "description": "The socket is beside this document: in its address, put `ws` for `asyncapi.json`.",
        "variables": {
            "host": {"description": "The server's name and port.", "default": "localhost:8765"},
            "path": {"description": "The prefix that a proxy serves it under.", "default": "/"},
        },
    }


def _channel(frames: list[StructType]) -> Json:
    subprotocol = {"type": "string", "enum": [SUBPROTOCOL_JSON, SUBPROTOCOL_MSGPACK]}
    headers = {"type": "object", "properties": {"Sec-WebSocket-Protocol": subprotocol}}
    return {
        "address": "ws",
        "bindings": {"ws": {"method": "GET", "headers": headers}},
        "messages": {_key(frame): {"$ref": f"#/components/messages/{_key(frame)}"} for frame in frames},
    }


def _exchange(request: StructType, answer: StructType) -> Json:
    return _operation("receive", request) | {"reply": _on_channel(answer, Error)}


def _operation(action: str, frame: StructType) -> Json:
    return {"action": action, **_on_channel(frame)}


def _on_channel(*frames: StructType) -> Json:
    return {
        "channel": {"$ref": _CHANNEL},
        "messages": [{"$ref": f"{_CHANNEL}/messages/{_key(frame)}"} for frame in frames],
    }


def _message(frame: StructType) -> Json:
    examples = [example for example in EXAMPLES if type(example) is frame]
    return {
        "name": _key(frame),
        "title": type_name(frame),
        "description": _description(frame),
        "correlationId": {"location": "$message.payload#/ref"},
        "payload": {"$ref": f"#/components/schemas/{frame.__name__}"},
        "examples": [{"payload": msgspec.json.decode(msgspec.json.encode(example))} for example in examples],
    }


def _reason(reason: Reason) -> Json:
    return {"code": reason.code.value, "sentence": reason.sentence, "values": reason.value_names}


def _key(frame: StructType) -> str:
    """A request and its answer may share a `type`, so the key says which way it goes."""
    return f"{'request' if issubclass(frame, Request) else 'message'}-{type_name(frame)}"


def _description(struct: StructType) -> str:
    return "\n\n".join(
        part.replace("\n", " ") for part in inspect.cleandoc(struct.__doc__ or "").split("\n\n")
    )


def _schemas(frames: list[StructType]) -> Json:
    _, schemas = msgspec.json.schema_components(frames, ref_template="#/components/schemas/{name}")
    for struct in _structs_in(frames):
        _describe(struct, schemas[struct.__name__])
    return {name: _as_draft_7(schema) for name, schema in schemas.items()}


def _structs_in(hints: Iterable[Any]) -> set[StructType]:
    found = set()
    for hint in hints:
        if isinstance(hint, type) and issubclass(hint, msgspec.Struct):
            found |= {hint} | _structs_in(get_type_hints(hint).values())
        else:
            found |= _structs_in(get_args(hint))
    return found


def _describe(struct: StructType, schema: Json) -> None:
    """Add what msgspec does not know: the descriptions, the known values, and what is always sent."""
    notes = (_notes(Settings) if struct is SettingsChange else {}) | _notes(struct)
    fields = schema["properties"]
    for name in struct.__struct_fields__:
        field = fields[name]
        field["description"], *known = notes[name]
        values = field.get("items", field)
        if known and not any("enum" in one.get("items", one) for one in field.get("anyOf", [])):
            values["examples"] = [str(value) for value in known[0]]
        _add_titles(field, struct.__name__ + name.title().replace("_", ""))
        if struct not in (Settings, Limits):
            field.pop("default", None)
    if tag := struct.__struct_config__.tag:
        fields["type"] = {"type": "string", "const": tag}
    schema["description"] = _description(struct)
    schema["required"] = [name for name in fields if {"type": "null"} not in fields[name].get("anyOf", [])]


def _add_titles(schema: Json, title: str) -> None:
    """A code generator makes a model of each closed set and union, and numbers those that have no title."""
    if "enum" in schema:
        schema["title"] = title
    elif "anyOf" in schema:
        schema["title"] = title + ("OrNull" if {"type": "null"} in schema["anyOf"] else "Union")
    parts = [*schema.get("anyOf", []), schema.get("items"), schema.get("additionalProperties")]
    for part in parts:
        if isinstance(part, dict):
            _add_titles(part, title)
    for place, part in enumerate(schema.get("prefixItems", []), 1):
        _add_titles(part, f"{title}{place}")


def _notes(struct: StructType) -> dict[str, tuple[Any, ...]]:
    hints = get_type_hints(struct, include_extras=True)
    return {
        name: tuple(note for note in hint.__metadata__ if not isinstance(note, msgspec.Meta))
        for name, hint in hints.items()
        if hasattr(hint, "__metadata__")
    }


def _as_draft_7(schema: Any) -> Any:
    """msgspec writes JSON Schema 2020-12. AsyncAPI reads draft 7, where a tuple's parts go in `items`."""
    if isinstance(schema, list | tuple):
        return [_as_draft_7(part) for part in schema]
    if not isinstance(schema, dict):
        return schema
    schema = {key: _as_draft_7(value) for key, value in schema.items()}
    if "prefixItems" in schema:
        schema["items"] = schema.pop("prefixItems")
    if "$ref" in schema and len(schema) > 1:
        # Draft 7 ignores whatever stands beside a `$ref`. A code generator takes the wrapper for a model of
        # its own, unless it has the title of the one that it wraps.
        schema["title"] = schema["$ref"].rpartition("/")[2]
        schema["allOf"] = [{"$ref": schema.pop("$ref")}]
    return schema
