"""The page on errors has a row, with advice, for everything that the protocol defines."""

import re
from pathlib import Path

import msgspec

from demonrace.protocol import CloseCode, ErrorCode, Limits

PAGE = (Path(__file__).parents[2] / "docs" / "errors.md").read_text(encoding="utf-8")


def table(heading):
    section = PAGE.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    rows = re.findall(r"^\| `(\w+)` \|(.*)\|$", section, re.MULTILINE)
    cells = {name: [cell.strip() for cell in rest.split("|")] for name, rest in rows}
    assert all(len(row) >= 2 and all(row) for row in cells.values())
    return cells


def test_every_error_code_is_explained():
    assert set(table("Errors")) == set(ErrorCode)


def test_every_close_code_is_explained():
    assert {int(code) for code in table("Close codes")} == set(CloseCode)


def test_every_limit_is_explained_with_its_default():
    defaults = {name: int(row[0].replace(",", "")) for name, row in table("Limits").items()}
    assert defaults == msgspec.structs.asdict(Limits())
