"""Writes the files that are made from the AsyncAPI document, or checks that they are current."""

import argparse
import sys
from pathlib import Path

from demonrace.protocol.schema import asyncapi
from tools.reference import reference
from tools.typescript import declarations

_FILES = {"docs/messages.md": reference, "clients/demonrace/web/protocol.d.ts": declarations}


def generate(root: Path, *, check: bool) -> list[str]:
    """Give the names of the files that were out of date. Without `check` they no longer are."""
    document, stale = asyncapi(), []
    for name, render in _FILES.items():
        path, text = root / name, render(document)
        if not path.exists() or path.read_text("utf-8") != text:
            stale.append(name)
            if not check:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text(text, "utf-8", newline="\n")
    return stale


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/generate", description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a file is stale")
    check = parser.parse_args().check
    stale = generate(Path.cwd(), check=check)
    for name in stale:
        print(f"{name} is out of date. Run scripts/generate." if check else f"Wrote {name}.")
    return int(check and bool(stale))


if __name__ == "__main__":
    sys.exit(main())
