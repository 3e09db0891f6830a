"""The document as a page of the manual."""

import json
from collections.abc import Iterable

from demonrace.protocol.schema import Json
from tools.document import answers, frames, options, pushes, target

_WIDTH = 110
_OPENING = """\
<!-- scripts/generate writes this page from the structs in protocol/. -->

# Messages

Every request and message of the [protocol](protocol.md). A server gives the same as an AsyncAPI 3 document at
`/asyncapi.json`, and `demonrace schema` prints it. Cards, piles and moves are written as in the
[rules](rules.md)."""
_CONVENTIONS = """\
A field marked ? may be null or absent. Any request may have a `ref`, a string or an integer, which its answer
repeats. An answer's `re` is the type of its request, or `?` if that could not be read."""
_REASONS = """\
Every `reason` of an [`error`](#message-error). The names in braces are the keys of its `values`. A card is
written as in a pile, and a `field` is a path such as `settings.grace_s`. The `message` is this sentence,
except that the one for a malformed request or an illegal move tells more.
The document lists them as `x-reasons`."""
_ENVELOPE = ("type", "re", "ref")


def reference(document: Json) -> str:
    schemas = document["components"]["schemas"]
    requests, messages = frames(document, "request"), frames(document, "message")
    answered, pushed = answers(document), pushes(document)
    payloads = {target(message["payload"]): key for key, message in (requests | messages).items()}
    parts = sorted(schemas.keys() - payloads.keys())

    blocks = [_OPENING, document["info"]["description"], _CONVENTIONS, "## Requests", _links(requests)]
    for key, request in requests.items():
        blocks += _section(key, request, schemas, f"Answer: {_links(answered[key][:1])}.")
    blocks += ["## Messages from the server", _links(messages)]
    for key, message in messages.items():
        asked = [request for request in answered if key in answered[request]]
        askers = "any request" if len(asked) == len(requests) else _links(asked)
        ways = ["as a push"] * (key in pushed) + [f"in answer to {askers}"] * bool(asked)
        blocks += _section(key, message, schemas, f"Sent {', and '.join(ways)}.")
    blocks += ["## Reasons", _REASONS, _reasons(document), "## Parts of messages"]
    for name in parts:
        blocks += [f"### {name}", schemas[name]["description"], *_table(schemas[name])]
    page = "\n\n".join(blocks) + "\n"
    # A message that is also a part of another has only the one section.
    for name, key in payloads.items():
        page = page.replace(f"(#{name.lower()})", f"(#{key})")
    return page


def _section(key: str, message: Json, schemas: Json, route: str) -> list[str]:
    return [
        f'<a id="{key}"></a>',
        f"### `{message['title']}` {key.partition('-')[0]}",
        message["description"],
        route,
        *_table(schemas[target(message["payload"])]),
        *(f"```json\n{_layout(example['payload'])}\n```" for example in message["examples"]),
    ]


def _reasons(document: Json) -> str:
    rows = [
        f"| `{name}` | `{reason['code']}` | {reason['sentence']} |"
        for name, reason in document["x-reasons"].items()
    ]
    return "\n".join(["| reason | code | sentence |", "| --- | --- | --- |", *rows])


def _links(keys: Iterable[str]) -> str:
    return ", ".join(f"[`{key.partition('-')[2]}`](#{key})" for key in keys)


def _table(schema: Json) -> list[str]:
    rows = [
        f"| `{name}`{'' if name in schema['required'] else '?'} | {_type(field)} | {_meaning(field)} |"
        for name, field in schema["properties"].items()
        if name not in _ENVELOPE
    ]
    return ["\n".join(["| field | type | meaning |", "| --- | --- | --- |", *rows])] if rows else []


def _meaning(field: Json) -> str:
    sentences = [field["description"]]
    if known := field.get("items", field).get("examples"):
        sentences.append(f"Known values: {', '.join(f'`{value}`' for value in known)}.")
    if "default" in field:
        sentences.append(f"Default: {_literal(field['default'])}.")
    return " ".join(sentences)


def _literal(value: object) -> str:
    return f"`{value if isinstance(value, str) else json.dumps(value)}`"


def _type(schema: Json) -> str:
    return " or ".join(_plain_type(option) for option in options(schema) if option.get("type") != "null")


def _plain_type(schema: Json) -> str:
    match schema:
        case {"$ref": _}:
            return f"[{target(schema)}](#{target(schema).lower()})"
        case {"enum": values}:
            return " or ".join(map(_literal, values))
        case {"items": list(parts)}:
            return f"\\[{', '.join(map(_type, parts))}\\]"
        case {"items": items, "maxItems": most}:
            return f"list of up to {most} of {_type(items)}"
        case {"items": items}:
            return f"list of {_type(items)}"
        case {"additionalProperties": values}:
            return f"map to {_type(values)}"
        case {"minimum": least, "maximum": most}:
            return f"{schema['type']}, {least} to {most}"
    return str(schema["type"])


def _layout(value: object, indent: str = "", taken: int = 0) -> str:
    """JSON that breaks only what does not fit on a line, and fills each line with what does."""
    flat = json.dumps(value)
    if len(indent) + taken + len(flat) < _WIDTH or not isinstance(value, dict | list):
        return flat
    inner = indent + "  "
    pairs = (
        [(f'"{key}": ', part) for key, part in value.items()]
        if isinstance(value, dict)
        else [("", part) for part in value]
    )
    lines: list[str] = []
    for label, part in pairs:
        item = label + _layout(part, inner, len(label))
        if lines and "\n" not in lines[-1] + item and len(lines[-1]) + len(item) + 2 < _WIDTH:
            lines[-1] += f", {item}"
        else:
            lines.append(inner + item)
    return flat[0] + "\n" + ",\n".join(lines) + "\n" + indent + flat[-1]
