"""TypeScript declarations: the document's schemas, laid out as Biome would, and the JavaScript client."""

import json
import subprocess
import tempfile
import textwrap
from pathlib import Path

from demonrace.protocol.schema import Json
from tools.document import answers, frames, options, target

_WIDTH = 110
_HEADER = "// The protocol's messages. scripts/generate writes this file from the structs in protocol/."


def declarations(document: Json) -> str:
    schemas = sorted(document["components"]["schemas"].items())
    blocks = [
        _HEADER,
        *(_interface(name, schema) for name, schema in schemas),
        _union("AnyMessage", frames(document, "message")),
        _union("AnyRequest", frames(document, "request")),
        _answers(document),
        _reasons(document),
    ]
    return "\n\n".join(blocks) + "\n"


def client_declarations(root: Path) -> str:
    """TypeScript reads no JSDoc in an installed package, so the package carries this."""
    with tempfile.TemporaryDirectory() as folder:
        options = ["--ignoreConfig", "--allowJs", "--strict", "--declaration", "--emitDeclarationOnly"]
        source = root / "clients/demonrace/web/sdk.js"
        subprocess.run([root / "node_modules/.bin/tsc", source, *options, "--outDir", folder], check=True)
        text = Path(folder, "sdk.d.ts").read_text("utf-8")
    return f"// The client's types. scripts/generate writes this file from the JSDoc in sdk.js.\n\n{text}"


def _interface(name: str, schema: Json) -> str:
    lines = [*_comment(schema["description"], ""), f"export interface {name} {{"]
    for key, field in schema["properties"].items():
        if "description" in field:
            lines += _comment(field["description"], "  ")
        lines.append(f"  {key}{'' if key in schema['required'] else '?'}: {_type(field)};")
    return "\n".join([*lines, "}"])


def _union(name: str, messages: dict[str, Json]) -> str:
    members = "".join(f"\n  | {target(message['payload'])}" for message in messages.values())
    return f"export type {name} ={members};"


def _answers(document: Json) -> str:
    messages = document["components"]["messages"]
    rows = [
        f"  {messages[request]['title']}: {target(messages[answer]['payload'])};"
        for request, (answer, *_) in answers(document).items()
    ]
    return "\n".join(["/** The answer to each type of request. */", "export interface Answers {", *rows, "}"])


def _reasons(document: Json) -> str:
    members = "".join(f'\n  | "{name}"' for name in document["x-reasons"])
    return f"/** The reasons for an error that this version knows. */\nexport type Reason ={members};"


def _comment(text: str, indent: str) -> list[str]:
    if "\n" not in text and len(line := f"{indent}/** {text} */") <= _WIDTH:
        return [line]
    margin = f"{indent} * "
    return [
        f"{indent}/**",
        *(margin + line for line in textwrap.wrap(text.replace("\n\n", " "), _WIDTH - len(margin))),
        f"{indent} */",
    ]


def _type(schema: Json) -> str:
    return " | ".join(dict.fromkeys(map(_plain_type, options(schema))))


def _plain_type(schema: Json) -> str:
    match schema:
        case {"$ref": _}:
            return target(schema)
        case {"const": value}:
            return json.dumps(value)
        case {"enum": values}:
            return " | ".join(map(json.dumps, values))
        case {"items": list(parts)}:
            return f"[{', '.join(map(_type, parts))}]"
        case {"items": items}:
            item = _type(items)
            return f"({item})[]" if " | " in item else f"{item}[]"
        case {"additionalProperties": values}:
            return f"{{ [key: string]: {_type(values)} }}"
    return "number" if schema["type"] == "integer" else str(schema["type"])
