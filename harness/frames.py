"""Checks the frames that servers send against the AsyncAPI document, with a validator that is not ours.

The check is stricter than the document: a field or a value that it does not list is a fault here.
"""

import json

import msgpack
from jsonschema import Draft7Validator

from demonrace.protocol.schema import asyncapi_json
from tools.document import answers, frames, pushes


def inlined(schema, schemas, *, strict=False):
    """A schema with no `$ref` left. With `strict`, its objects and its open sets are closed."""
    if isinstance(schema, list):
        return [inlined(part, schemas, strict=strict) for part in schema]
    if not isinstance(schema, dict):
        return schema
    if "$ref" in schema:
        return inlined(schemas[schema["$ref"].rpartition("/")[2]], schemas, strict=strict)
    schema = {key: inlined(value, schemas, strict=strict) for key, value in schema.items()}
    if strict and "properties" in schema:
        schema["additionalProperties"] = False
    if strict and "examples" in schema:
        schema["enum"] = [*schema["examples"], None]
    return schema


class FrameCheck:
    """Faults are kept, not raised, since frames are seen in tasks where nobody would notice."""

    def __init__(self, document):
        schemas = document["components"]["schemas"]
        self._validators = {
            key: Draft7Validator(inlined(message["payload"], schemas, strict=True))
            for key, message in frames(document, "message").items()
        }
        self._answers, self._pushes = answers(document), pushes(document)
        self._words = {"type", "re"} | {
            name
            for schema in schemas.values()
            for name, field in schema["properties"].items()
            if "examples" in field.get("items", field)
        }
        self._passed = set()
        self._faults = []

    def see_bytes(self, frame, *, binary):
        self.see(msgpack.unpackb(frame) if binary else json.loads(frame))

    def see(self, frame):
        shape = self._shape(frame)
        if shape in self._passed:
            return
        if faults := [
            f"{fault}, in {json.dumps(frame, default=repr):.400}" for fault in self._faults_in(frame)
        ]:
            self._faults += faults
        else:
            self._passed.add(shape)

    def take_faults(self):
        faults, self._faults = self._faults, []
        return faults

    def _faults_in(self, frame):
        key, request = f"message-{frame.get('type')}", frame.get("re")
        if key not in self._validators:
            yield "no such message"
            return
        if key not in (
            self._pushes if request is None else self._answers.get(f"request-{request}", ["message-error"])
        ):
            yield "no such push" if request is None else "no such answer"
        for error in self._validators[key].iter_errors(frame):
            yield f"{error.json_path}: {error.message:.200}"

    def _shape(self, value, name=None):
        """All that the schemas can tell apart: keys, types, the length of pairs, and words from a set."""
        if isinstance(value, dict):
            return tuple((key, self._shape(part, key)) for key, part in value.items())
        if isinstance(value, list):
            parts = [self._shape(part, name) for part in value]
            return (list, *parts) if len(parts) <= 2 else frozenset(parts)
        return value if name in self._words and isinstance(value, str) else type(value)


FRAMES = FrameCheck(json.loads(asyncapi_json()))
