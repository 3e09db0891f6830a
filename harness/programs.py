"""Finds a program that a test needs: the machine's own, or else conda-forge's, in the user's cache."""

import fcntl
import re
import shutil
import subprocess
import sys
from pathlib import Path

import platformdirs


def find(name, conda_spec) -> Path:
    """`find("caddy", "caddy>=2.10")`."""
    found = shutil.which(name)
    return Path(found).absolute() if found else download(name, conda_spec)


def download(name, *conda_specs) -> Path:
    """Workers that ask at once share one download."""
    packages = " ".join(conda_specs)
    prefix = platformdirs.user_cache_path("demonrace") / "programs" / re.sub(r"\W+", "-", packages)
    prefix.parent.mkdir(parents=True, exist_ok=True)
    with prefix.with_suffix(".lock").open("a") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (prefix / "complete").exists():
            shutil.rmtree(prefix, ignore_errors=True)
            installer = [
                sys.executable,
                "-P",
                "-m",
                "demonrace.server.redis.embedded.conda_install",
                *conda_specs,
                prefix,
            ]
            subprocess.run(installer, pass_fds=[lock.fileno()], check=True)
            (prefix / "complete").touch()
    found = shutil.which(name, path=prefix / "bin") or shutil.which(name, path=prefix / "sbin")
    assert found, f"conda-forge's {packages} has no program named {name}."
    return Path(found)
