"""The table from requests to handlers is whole, and the type checker holds it so."""

import subprocess
import sys
from pathlib import Path

import pytest

from demonrace.server.net import dispatch


@pytest.mark.slow
def test_a_request_with_no_handler_fails_the_type_check(tmp_path):
    source = Path(dispatch.__file__)
    rows = source.read_text().splitlines(keepends=True)
    (tmp_path / "dispatch.py").write_text("".join(row for row in rows if "case p.Kick()" not in row))
    shadow = ["--cache-dir", tmp_path / "cache", "--shadow-file", source, tmp_path / "dispatch.py", source]
    root = Path(__file__).parents[3]
    check = subprocess.run([sys.executable, "-m", "mypy", *shadow], cwd=root, capture_output=True, text=True)
    assert 'has incompatible type "Kick"' in check.stdout
