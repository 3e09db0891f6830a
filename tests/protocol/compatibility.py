"""What a later AsyncAPI document would break for a client that was written to an earlier one."""

import math

from harness.frames import inlined
from tools.document import answers, options, pushes


def breaks(released, current):
    """A line for each break. A server may take more than it did, and may promise more, but never less."""
    return [*_routes(released, current), *_payloads(released, current)]


def _routes(released, current):
    now = answers(current)
    for request, replies in answers(released).items():
        if now.get(request) != replies:
            yield f"{request}: answered otherwise"
    for push in pushes(released):
        if push not in pushes(current):
            yield f"{push}: no longer pushed"


def _payloads(released, current):
    old, new = released["components"], current["components"]
    for key, message in old["messages"].items():
        if key not in new["messages"]:
            yield f"{key}: removed"
            continue
        before = inlined(message["payload"], old["schemas"])
        after = inlined(new["messages"][key]["payload"], new["schemas"])
        yield from _value(before, after, key, key.startswith("request-"))


def _value(before, after, path, asked):
    old, new = _by_type(before), _by_type(after)
    # A message may stop being null, but a client relies on each of its other types.
    lost = old.keys() - new.keys() - (set() if asked else {"null"})
    if lost or (not asked and new.keys() - old.keys()):
        yield f"{path}: retyped"
    for kind in sorted(old.keys() & new.keys()):
        if _narrower(old[kind], new[kind]):
            yield f"{path}: narrowed"
        yield from _contents(old[kind], new[kind], path, asked)


def _by_type(schema):
    return {option.get("type", "string"): option for option in options(schema)}


def _narrower(old, new):
    floors, ceilings = (
        ("minimum", "exclusiveMinimum", "minLength", "minItems"),
        ("maximum", "exclusiveMaximum", "maxLength", "maxItems"),
    )
    return (
        any(new.get(key, -math.inf) > old.get(key, -math.inf) for key in floors)
        or any(new.get(key, math.inf) < old.get(key, math.inf) for key in ceilings)
        or any(key in new and new[key] != old.get(key) for key in ("const", "pattern", "multipleOf"))
        or ("enum" in new and not ("enum" in old and set(old["enum"]) <= set(new["enum"])))
        or (new.get("additionalProperties") is False and old.get("additionalProperties") is not False)
    )


def _contents(old, new, path, asked):
    if "properties" in old:
        yield from _fields(old, new, path, asked)
    for key in ("items", "additionalProperties"):
        before, after = old.get(key), new.get(key)
        if isinstance(before, dict) and isinstance(after, dict):
            yield from _value(before, after, f"{path}[]", asked)
        elif isinstance(before, list) and isinstance(after, list) and len(before) == len(after):
            for index, pair in enumerate(zip(before, after, strict=True)):
                yield from _value(*pair, f"{path}[{index}]", asked)
        elif before:
            yield f"{path}: retyped"


def _fields(old, new, path, asked):
    for name, field in old["properties"].items():
        if name not in new.get("properties", {}):
            yield f"{path}.{name}: removed"
            continue
        yield from _value(field, new["properties"][name], f"{path}.{name}", asked)
        if not asked and name in old["required"] and name not in new["required"]:
            yield f"{path}.{name}: now optional"
    for name in new.get("required", []):
        if asked and name not in old["required"]:
            yield f"{path}.{name}: now required"
