"""An error says why by a stable reason and its values."""

import json
import re
from pathlib import Path

import pytest

from demonrace import engine, protocol, server
from demonrace.protocol import Reason, decode_message, encode
from tests.protocol.test_codec import refusal


def test_a_reason_has_one_name_and_a_sentence_of_its_own():
    assert all(name.lower() == reason for name, reason in Reason.__members__.items())
    assert len({reason.sentence for reason in Reason}) == len(Reason)
    assert all(reason.sentence.endswith(".") for reason in Reason)


def test_a_reasons_limit_is_one_that_a_client_can_look_up():
    limits = {None, "max_players", "storage", *protocol.Limits.__struct_fields__}
    assert {reason.limit for reason in Reason} <= limits


def test_every_reason_is_given_somewhere():
    def source(package):
        files = Path(package.__file__).parent.rglob("*.py")
        return "".join(file.read_text("utf-8") for file in files if file.name != "reasons.py")

    named = {name.lower() for name in re.findall(r"Reason\.(\w+)", source(server) + source(protocol))}
    assert set(Reason) - named - set(re.findall(r'"(\w+)"', source(engine))) == set()


def test_an_error_has_its_reasons_code_limit_and_sentence():
    error = decode_message(encode(Reason.NAME_TOO_LONG.error(most=24)))
    assert (error.code, error.limit, error.values) == ("bad_name", "name_length", {"most": 24})
    assert (error.reason, error.message) == ("name_too_long", "A name can have at most 24 characters.")
    assert json.loads(encode(Reason.SEALED.error()))["values"] == {}


@pytest.mark.parametrize(
    ("fields", "reason", "field"),
    [
        ([], "not_an_object", None),
        ({}, "no_type", None),
        ({"type": "dance"}, "unknown_type", None),
        ({"type": "hello"}, "bad_name_field", "name"),
        ({"type": "move", "move": "draw"}, "bad_field", "seq"),
        ({"type": "chat", "text": "\ud83d"}, "bad_field", "text"),
        ({"type": "create", "settings": {"forgiving": True}}, "bad_setting", "settings"),
        ({"type": "create", "settings": {"grace_s": -1}}, "bad_setting", "settings.grace_s"),
        ({"type": "create", "settings": {"pacers": ["idle"]}}, "bad_setting", "settings.pacers"),
    ],
)
def test_a_malformed_request_has_a_reason_and_names_its_field(fields, reason, field):
    answer = refusal(json.dumps(fields))
    assert (answer.reason, answer.values.get("field")) == (reason, field)
