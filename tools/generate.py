"""Writes the files that are made from the protocol, the command and sdk.js, or checks them."""

import argparse
import sys
from pathlib import Path

from demonrace.protocol.schema import asyncapi
from tools.options import options_page
from tools.reference import reference
from tools.typescript import client_declarations, declarations

_FILES = {"docs/messages.md": reference, "clients/demonrace/web/protocol.d.ts": declarations}
_OPTIONS = "docs/options.md"
_CLIENT_TYPES = "clients/demonrace/web/index.d.ts"


def generate(root: Path, *, check: bool) -> list[str]:
    """Give the names of the files that were out of date. Without `check` they no longer are."""
    document = asyncapi()
    texts = {name: render(document) for name, render in _FILES.items()} | {_OPTIONS: options_page()}
    return [name for name, text in texts.items() if _refresh(root / name, text, check)]


def _refresh(path: Path, text: str, check: bool) -> bool:
    """Say whether the file was out of date."""
    is_stale = not path.exists() or path.read_text("utf-8") != text
    if is_stale and not check:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8", newline="\n")
    return is_stale


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/generate", description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a file is stale")
    check = parser.parse_args().check
    stale = generate(Path.cwd(), check=check)
    if _refresh(Path(_CLIENT_TYPES), client_declarations(Path.cwd()), check):
        stale.append(_CLIENT_TYPES)
    for name in stale:
        print(f"{name} is out of date. Run scripts/generate." if check else f"Wrote {name}.")
    return int(check and bool(stale))


if __name__ == "__main__":
    sys.exit(main())
