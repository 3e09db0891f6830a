"""The embedded Redis's files: disk space kept for its last writes, and the repair of a torn last write."""

import logging
import os
import shlex
import shutil
import time
from pathlib import Path

log = logging.getLogger("demonrace")

FILES, MANIFEST = "appendonlydir", "appendonly.aof.manifest"
RESERVE = "reserve"
RESERVE_MB = 4


def make_reserve(folder: Path) -> None:
    """Take the space that Redis is given back when it stops. Raise OSError if the disk lacks it.

    Redis answers the batch whose write first fails, and holds it in memory until there is space.
    """
    # Random, because some file systems store zeros in no space at all.
    (folder / RESERVE).write_bytes(os.urandom(RESERVE_MB * 2**20))


def free_reserve(folder: Path) -> None:
    (folder / RESERVE).unlink(missing_ok=True)


def ends_in_zeros(folder: Path) -> bool:
    """A power cut can leave them, and Redis would take those that fit a value for that value."""
    newest = _newest(folder)
    if newest is None or not newest.stat().st_size:
        return False
    with newest.open("rb") as file:
        file.seek(-1, os.SEEK_END)
        return file.read() == b"\0"


def begin_repair(folder: Path) -> None:
    """Keep a copy of the newest file, and cut any zeros off it. Redis itself drops a command cut short."""
    newest = _newest(folder)
    if newest is None:
        return
    copy = folder / f"damaged-{time.strftime('%Y%m%d-%H%M%S')}-{newest.name}"
    try:
        shutil.copy(newest, copy)
    except OSError:
        copy.unlink(missing_ok=True)
        raise
    os.truncate(newest, len(newest.read_bytes().rstrip(b"\0")))
    log.warning(
        "The end of Redis's append-only file is missing or zeroed, as after a power cut, so the last moves "
        "may be lost. Everything before it is loaded. The file as it was is kept at %s",
        copy,
    )


def repair_advice(folder: Path, program: Path) -> str:
    checker = program.with_name(program.name.replace("server", "check-aof"))
    command = shlex.join([str(checker), "--fix", str(folder / FILES / MANIFEST)])
    return f"Restore a backup. Or copy {folder} and then drop everything from the damage on, with: {command}"


def _newest(folder: Path) -> Path | None:
    files = (folder / FILES).glob("appendonly.aof.*.incr.aof")
    return max(files, key=lambda file: (len(file.name), file.name), default=None)
