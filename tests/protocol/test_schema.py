"""The AsyncAPI document: what it says, where it is found, and what is made from it."""

import json
import re

import pytest
from jsonschema import Draft7Validator
from typer.testing import CliRunner

from demonrace import engine
from demonrace import protocol as p
from demonrace.cli import app
from demonrace.protocol import decode_message, encode
from demonrace.protocol.codec import JSON
from demonrace.protocol.messages import MESSAGES as MESSAGE_TYPES
from demonrace.protocol.requests import REQUESTS, answer_of
from demonrace.protocol.schema import asyncapi
from harness.frames import inlined
from tools.generate import generate
from tools.reference import reference

DOCUMENT = asyncapi()
MESSAGES, SCHEMAS = DOCUMENT["components"]["messages"], DOCUMENT["components"]["schemas"]
WITH_EXAMPLES = [key for key, message in MESSAGES.items() if message["examples"]]


def example(key):
    return MESSAGES[key]["examples"][0]["payload"]


def fits(key, frame, strict=False):
    return Draft7Validator(inlined(MESSAGES[key]["payload"], SCHEMAS, strict=strict)).is_valid(frame)


@pytest.mark.parametrize("key", WITH_EXAMPLES)
def test_an_example_fits_its_schema_and_is_read_back_whole(key):
    decode = JSON.decode_request if key.startswith("request-") else decode_message
    assert fits(key, example(key), strict=True)
    assert json.loads(encode(decode(json.dumps(example(key))))) == example(key)


def test_every_request_that_is_declared_is_gathered_with_its_answer():
    exported = [value for value in vars(p).values() if isinstance(value, type)]
    declared = {kind for kind in exported if issubclass(kind, p.Request)} - {p.Request, p.PracticePosition}
    assert declared == set(REQUESTS)
    assert {kind for kind in exported if issubclass(kind, p.Message)} - {p.Message} == set(MESSAGE_TYPES)
    assert (answer_of(p.Join), answer_of(p.GetHint)) == (p.Room, p.Hint)


def test_every_schema_is_draft_7_and_describes_itself_and_its_fields():
    for schema in SCHEMAS.values():
        Draft7Validator.check_schema(schema)
        fields = [field for name, field in schema["properties"].items() if name != "type"]
        assert all(part["description"].endswith(".") for part in [schema, *fields]), schema["title"]


def models(schema):
    """The parts of a schema that a code generator such as Modelina makes a type of."""
    if isinstance(schema, list):
        return [model for part in schema for model in models(part)]
    if not isinstance(schema, dict):
        return []
    inner = [*schema.get("properties", {}).values(), *(schema[key] for key in schema if key != "properties")]
    return [schema] * bool(schema.keys() & {"properties", "enum", "allOf", "anyOf", "oneOf"}) + models(inner)


def test_every_model_has_a_name_of_its_own():
    shapes = {}
    for model in models(list(SCHEMAS.values())):
        assert re.fullmatch(r"[A-Z][A-Za-z0-9]+", model.get("title", "")), model
        shape = inlined(model["allOf"][0] if "allOf" in model else model, SCHEMAS)
        assert shapes.setdefault(model["title"], shape) == shape, f"Two models are called {model['title']}."
    assert SCHEMAS["Room"]["properties"]["settings"]["title"] == "Settings"
    assert {"HelloKind", "HelloKindOrNull", "SettingsChangePacers"} <= shapes.keys()


def test_the_examples_show_a_real_deal():
    room, board, moved = example("message-room"), example("message-board"), example("message-moved")
    seed = example("message-results")["seed"]
    before = engine.deal(room["profile"], seed)
    after = before.play(moved["move"])
    assert room["commitment"] == engine.commitment(room["profile"], seed)
    assert (board["piles"], board["legal"]) == (before.view(), list(before.legal))
    assert (moved["piles"], moved["legal"]) == (after.view(since=before), list(after.legal))
    assert SCHEMAS["Settings"]["properties"]["game"]["examples"] == list(engine.GAMES)


def test_new_fields_and_values_fit_but_an_unknown_setting_does_not():
    assert fits("message-room", example("message-room") | {"phase": "paused", "colour": "red"})
    assert fits("message-error", example("message-error") | {"code": "too_cold"})
    assert fits("request-create", {"type": "create", "colour": "red", "settings": {"seed": None}})
    assert not fits("request-create", {"type": "create", "settings": {"colour": "red"}})
    assert not fits("request-create", {"type": "create", "settings": {"countdown_s": 61}})


async def test_a_node_serves_the_document_to_any_origin(server):
    response = await server.get("/asyncapi.json")
    assert response.status == 200
    assert response.headers["Content-Type"] == "application/json"
    assert response.headers["Access-Control-Allow-Origin"] == "*"
    assert json.loads(response.body) == DOCUMENT


def test_the_command_prints_the_document():
    result = CliRunner().invoke(app, ["schema"])
    assert (result.exit_code, json.loads(result.stdout)) == (0, DOCUMENT)


def test_a_stale_file_is_named_and_left_alone_by_the_check(tmp_path):
    assert len(generate(tmp_path, check=False)) == 3
    assert generate(tmp_path, check=True) == []
    (tmp_path / "docs/messages.md").write_text("Old.")
    assert generate(tmp_path, check=True) == ["docs/messages.md"]
    assert (tmp_path / "docs/messages.md").read_text() == "Old."


def test_the_reference_has_every_example_and_no_broken_link():
    page = reference(DOCUMENT)
    anchors = {*re.findall(r'<a id="(.+)">', page), *map(str.lower, re.findall(r"(?m)^### (\w+)$", page))}
    assert MESSAGES.keys() <= set(re.findall(r"\]\(#(.+?)\)", page)) <= anchors
    assert list(map(json.loads, re.findall(r"(?s)```json(.+?)```", page))) == list(
        map(example, WITH_EXAMPLES)
    )
