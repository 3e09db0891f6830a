"""Compares what a node answers for a sample with what version 0.2.0 answered for it."""

import json

from harness.races import record_of
from tests.server.steps import delivered

# These change with each join, or are gone from the protocol.
_NOT_COMPARED = {"version", "seen_at", "forgiving", "maker"}
# Ratings are worked out again, by another model.
_NOT_COMPARED |= {"rating"}


async def changed_answers(sample, redis, node, connect):
    await delivered(redis)
    found, client = [], None
    for asked in sample["answers"]:
        name, fields = asked["by"], dict(asked["request"])
        if client is None or client.name != name:
            client = await connect(node, name, token=sample["tokens"][name])
        label = f"{name}'s {fields['type']}"
        answer = _corrected(asked["answer"]) if label == "Kim's leaderboard" else asked["answer"]
        found += _differences(answer, await client.do(fields.pop("type"), **fields), label)
        if "results" in asked:
            found += _differences(asked["results"], await client.expect("results"), f"results of {label}")
    # A record no longer names its room.
    for id, text in sample["records"].items():
        found += _differences(json.loads(text) | {"room": None}, await record_of(node, {"id": id}), id)
    return found


def _corrected(board):
    """Leaderboards now follow Kim's club's merge of Lu's two ids, and its strike of her last win."""
    phone, kim, lu = board["all_time"]["wins"]
    wins = [
        phone | {"player": lu["player"], "name": "Lu", "wins": phone["wins"] + lu["wins"]},
        {"player": kim["player"], "name": "Kim", "wins": kim["wins"] - 1},
    ]
    return board | {period: {"wins": wins, "times": []} for period in ("this_week", "all_time")}


def _differences(released, current, path):
    """Name what `current` lacks or has otherwise. It may have more fields."""
    if isinstance(released, dict) and isinstance(current, dict):
        pairs = [(key, released[key], current.get(key)) for key in released.keys() - _NOT_COMPARED]
    elif isinstance(released, list) and isinstance(current, list) and len(released) == len(current):
        pairs = zip(range(len(released)), released, current, strict=True)
    else:
        return [] if released == current else [f"{path}: {released!r} is now {current!r}"]
    return [line for key, old, new in pairs for line in _differences(old, new, f"{path}/{key}")]
