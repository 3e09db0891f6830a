"""Frames to structs and back, with no server."""

import json

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from demonrace import protocol
from demonrace.protocol import decode_message, encode
from demonrace.protocol.codec import JSON, MalformedRequest

REQUESTS = [
    (protocol.Hello(name="Ada", token="t"), {"type": "hello", "name": "Ada", "token": "t"}),
    (protocol.Create(watch=True), {"type": "create", "watch": True}),
    (protocol.Join(code="K7M4QX", ref=0), {"type": "join", "code": "K7M4QX", "ref": 0}),
    (protocol.Ready(ready=False), {"type": "ready", "ready": False}),
    (protocol.Start(), {"type": "start"}),
    (protocol.Move(seq=1, move="draw", race=2), {"type": "move", "seq": 1, "move": "draw", "race": 2}),
    (protocol.Resign(), {"type": "resign"}),
    (protocol.Sync(), {"type": "sync"}),
    (protocol.Configure(protocol.SettingsChange()), {"type": "configure", "settings": {}}),
    (
        protocol.Configure(protocol.SettingsChange(seed=None)),
        {"type": "configure", "settings": {"seed": None}},
    ),
    (protocol.Kick(player="p"), {"type": "kick", "player": "p"}),
    (protocol.End(), {"type": "end"}),
    (protocol.Say(text="hi"), {"type": "chat", "text": "hi"}),
    (protocol.Leave(), {"type": "leave"}),
    (protocol.Ping(client_time=1.5), {"type": "ping", "client_time": 1.5}),
]
KEYS = st.sampled_from(sorted({key for _, fields in REQUESTS for key in fields} - {"type", "ref"}))
TEXT = st.text(st.sampled_from('a"\\\x00é🂡\ud83d'), max_size=4)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | TEXT,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(TEXT | st.just("seed"), inner, max_size=2),
    max_leaves=4,
)


def refusal(frame):
    with pytest.raises(MalformedRequest) as caught:
        JSON.decode_request(frame)
    return caught.value.answer


@pytest.mark.parametrize(("struct", "fields"), REQUESTS, ids=[fields["type"] for _, fields in REQUESTS])
def test_a_request_has_its_published_form(struct, fields):
    assert json.loads(encode(struct)) == fields
    assert JSON.decode_request(json.dumps(fields | {"unknown": [{}]})) == struct


@pytest.mark.parametrize(
    ("fields", "code", "culprit"),
    [
        ({"type": "hello"}, "bad_name", "name"),
        ({"type": "hello", "name": "\ud83d"}, "bad_name", "name"),
        ({"type": "hello", "name": "Ada", "token": 1}, "bad_message", "token"),
        ({"type": "create", "settings": {"sead": 1}}, "bad_settings", "sead"),
        ({"type": "create", "settings": {"grace_s": -1}}, "bad_settings", "grace_s"),
        ({"type": "create", "settings": {"\ud83d": 1}}, "bad_settings", "settings"),
        ({"type": "create", "settings": {"x` - at `$.name": 1}}, "bad_settings", "settings"),
        ({"type": "create", "settings": {}, "watch": 1}, "bad_message", "watch"),
        ({"type": "configure"}, "bad_settings", "settings"),
        ({"type": "move", "move": "draw", "name": 1}, "bad_message", "seq"),
    ],
)
def test_a_fault_gets_the_code_of_its_field_and_keeps_the_ref(fields, code, culprit):
    answer = refusal(json.dumps(fields | {"ref": 7}))
    assert (answer.re, answer.ref, answer.code) == (fields["type"], 7, code)
    assert culprit in answer.message


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.sampled_from(REQUESTS), st.dictionaries(KEYS, VALUES, max_size=2))
def test_any_fields_give_a_request_or_an_error_that_can_be_sent(request_, changes):
    fields = request_[1] | changes | {"ref": "r"}
    try:
        outcome = JSON.decode_request(json.dumps(fields))
    except MalformedRequest as malformed:
        outcome = malformed.answer
    sent = json.loads(encode(outcome))
    assert (sent.get("re", sent["type"]), sent["ref"]) == (fields["type"], "r")


def test_a_push_has_neither_re_nor_ref():
    assert json.loads(encode(protocol.Left())) == {"type": "left"}
    assert json.loads(encode(protocol.Left(re="leave", ref=0))) == {"type": "left", "re": "leave", "ref": 0}


def test_a_later_servers_types_fields_and_words_are_tolerated():
    assert decode_message('{"type":"fireworks","colour":"red"}') is None
    error = decode_message(
        '{"type":"error","re":null,"code":"too_cold","reason":"frost","values":{},"message":"Brr.","degrees":-4}'
    )
    assert error.code == "too_cold"
    finished = decode_message(
        '{"type":"finished","race":1,"player":"p","status":"napping","score":0,"moves":0}'
    )
    assert (finished.status, finished.time_ms, finished.place) == ("napping", None, None)


def test_a_known_message_of_the_wrong_shape_is_not_taken_for_an_unknown_one():
    with pytest.raises(msgspec.ValidationError, match="server_time"):
        decode_message('{"type":"pong"}')
