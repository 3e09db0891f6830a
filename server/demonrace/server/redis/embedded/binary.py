"""Finds a Redis program to run: the machine's own, or else one downloaded into the user's cache."""

import fcntl
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

import platformdirs

from demonrace.server.errors import StartupError

Say = Callable[[str], object]

OLDEST_VERSION = 7
DOWNLOAD_TIMEOUT_S = 300
_PROGRAM = "bin/redis-server"


def say_nothing(line: str) -> None:
    """The `Say` of a caller with nobody to tell."""


def find_redis(say: Say = say_nothing) -> Path:
    """Return a Redis or Valkey server that is recent enough. `say` is told if one must be downloaded."""
    if program := next(filter(_is_recent, _on_path()), None):
        return program
    try:
        return _from_cache(say)
    except OSError as error:
        raise StartupError(
            f"Redis {OLDEST_VERSION} or later is not installed and could not be downloaded ({error}). "
            "Install it (apt install redis-server, or brew install redis), or pass --redis URL."
        ) from error


def installed() -> Iterator[Path]:
    """Give every server that is recent enough, with no download."""
    return filter(_is_recent, [*_on_path(), _cache() / "redis" / _PROGRAM])


def _cache() -> Path:
    return platformdirs.user_cache_path("demonrace")


def _on_path() -> Iterator[Path]:
    for name in ("redis-server", "valkey-server"):
        for folder in os.get_exec_path():
            if found := shutil.which(name, path=folder):
                yield Path(found).absolute()


def _is_recent(program: Path) -> bool:
    try:
        answer = subprocess.run([program, "--version"], capture_output=True, timeout=30, check=True)
    except (OSError, subprocess.SubprocessError):
        return False
    version = re.search(rb"\bv=(\d+)\.", answer.stdout)
    return version is not None and int(version[1]) >= OLDEST_VERSION


def _from_cache(say: Say) -> Path:
    prefix = _cache() / "redis"
    prefix.parent.mkdir(parents=True, exist_ok=True)
    with prefix.with_suffix(".lock").open("a") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not _is_recent(prefix / _PROGRAM):
            say(f"Redis {OLDEST_VERSION} or later is not installed. Downloading it, once, into {prefix}")
            try:
                _replace(prefix, lock.fileno())
            except OSError:
                # The one that is here may have failed only for a moment.
                if not _is_recent(prefix / _PROGRAM):
                    raise
    return prefix / _PROGRAM


def _replace(prefix: Path, lock: int) -> None:
    new = prefix.with_suffix(".new")
    shutil.rmtree(new, ignore_errors=True)
    _download(new, lock)
    if not _is_recent(new / _PROGRAM):
        raise OSError("conda-forge's build does not run on this machine")
    shutil.rmtree(prefix, ignore_errors=True)
    new.rename(prefix)


def _download(prefix: Path, lock: int) -> None:
    installer = [sys.executable, "-P", "-m", "demonrace.server.redis.embedded.conda_install"]
    try:
        subprocess.run(
            [*installer, f"redis-server>={OLDEST_VERSION}", prefix],
            capture_output=True,
            timeout=DOWNLOAD_TIMEOUT_S,
            pass_fds=[lock],  # an installer that outlives us must still keep the next one out
            check=True,
        )
    except subprocess.TimeoutExpired:
        raise OSError("conda-forge took too long") from None
    except subprocess.CalledProcessError as error:
        lines = error.stderr.decode(errors="replace").strip().splitlines()
        raise OSError(lines[-1] if lines else "the installer was stopped") from None
