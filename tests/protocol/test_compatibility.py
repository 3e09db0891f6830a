"""The protocol still keeps the promises of release 0.2.0."""

import json
from pathlib import Path

import pytest

from demonrace.protocol.schema import asyncapi
from tests.protocol.compatibility import breaks

RELEASED = Path(__file__).with_name("released-asyncapi.json").read_text()
DELIBERATE = {
    "request-create.settings.forgiving: removed",
    "request-configure.settings.forgiving: removed",
    "message-room.settings.forgiving: removed",
}
GONE = object()
TEXT, NULL = {"type": "string"}, {"type": "null"}


def breaks_after(path, value):
    """What breaks if the released document gets `value` at `path`."""
    place = changed = json.loads(RELEASED)
    *steps, last = (int(step) if step.isdigit() else step for step in path.split("/"))
    for step in steps:
        place = place[step]
    if value is GONE:
        del place[last]
    else:
        place[last] = value
    return breaks(json.loads(RELEASED), changed)


def test_nothing_that_was_released_is_broken_but_what_the_changelog_names():
    assert set(breaks(json.loads(RELEASED), asyncapi())) == DELIBERATE


@pytest.mark.parametrize(
    ("path", "value", "complaint"),
    [
        ("messages/message-notice", GONE, "message-notice: removed"),
        ("messages/request-sync", GONE, "request-sync: removed"),
        ("schemas/Player/properties/wins", GONE, "message-room.players[].wins: removed"),
        ("schemas/Join/properties/watch", GONE, "request-join.watch: removed"),
        ("schemas/Move/properties/seq", TEXT, "request-move.seq: retyped"),
        ("schemas/Hello/properties/token", TEXT, "request-hello.token: retyped"),
        ("schemas/Chat/properties/text", {"anyOf": [TEXT, NULL]}, "message-chat.text: retyped"),
        ("schemas/Board/properties/piles/additionalProperties", TEXT, "message-board.piles[]: retyped"),
        ("schemas/Run/properties/banked/items/items/1", TEXT, "message-recap.runs[].banked[][1]: retyped"),
        (
            "schemas/SettingsChange/properties/grace_s/anyOf/0/maximum",
            9,
            "request-create.settings.grace_s: narrowed",
        ),
        ("schemas/Move/properties/seq/minimum", 1, "request-move.seq: narrowed"),
        ("schemas/Hello/properties/kind/anyOf/0/enum", ["human"], "request-hello.kind: narrowed"),
        ("schemas/Ping/additionalProperties", False, "request-ping: narrowed"),
        ("schemas/Move/required", ["type", "seq", "move", "race"], "request-move.race: now required"),
        ("schemas/Start/required", ["type", "why"], "request-start.why: now required"),
        ("schemas/Pong/required", ["type"], "message-pong.server_time: now optional"),
    ],
)
def test_a_breaking_change_is_named(path, value, complaint):
    assert complaint in breaks_after(f"components/{path}", value)


def test_another_answer_or_a_lost_push_is_named():
    left = {"$ref": "#/channels/socket/messages/message-left"}
    assert breaks_after("operations/request-end/reply/messages/0", left) == [
        "request-end: answered otherwise"
    ]
    assert breaks_after("operations/push-chat", GONE) == ["message-chat: no longer pushed"]


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("schemas/Join/properties/colour", {"anyOf": [TEXT, NULL]}),
        ("schemas/Room/properties/colour", TEXT),
        ("schemas/Room/properties/title", TEXT),
        ("schemas/Room/properties/phase/examples", ["lobby", "countdown", "racing", "paused"]),
        ("schemas/Pong/required", ["type", "server_time", "client_time"]),
        ("schemas/Move/required", ["type", "move"]),
        ("schemas/SettingsChange/properties/grace_s/anyOf/0/maximum", 7200),
        ("schemas/Hello/properties/kind/anyOf/0/enum", ["human", "bot", "team"]),
    ],
)
def test_growth_breaks_nothing(path, value):
    assert breaks_after(f"components/{path}", value) == []
