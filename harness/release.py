"""The released Demonrace, taken from git's history, to run beside today's."""

import subprocess
import sys
from pathlib import Path

RELEASE = "dfcf315"
_FOLDERS = "engine", "protocol", "server", "clients"
_MAIN = """
import demonrace.cli
assert demonrace.cli.__file__.startswith({folder!r})
demonrace.cli.main()
"""


class NoRelease(Exception):
    """The checkout has no history, or too little."""


def released_command(folder):
    """Unpack the release into `folder`, and give the words that run its `demonrace`."""
    checkout = Path(__file__).parents[1]
    archive = subprocess.run(
        ["git", "archive", RELEASE, *_FOLDERS], cwd=checkout, capture_output=True, check=False
    )
    if archive.returncode:
        raise NoRelease(f"This checkout lacks the commit {RELEASE}.")
    folder.mkdir(parents=True)
    subprocess.run(["tar", "-x"], cwd=folder, input=archive.stdout, check=True)
    paths = ":".join(str(folder / name) for name in _FOLDERS)
    return "env", f"PYTHONPATH={paths}", sys.executable, "-c", _MAIN.format(folder=str(folder))
