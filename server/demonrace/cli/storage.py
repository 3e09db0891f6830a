"""Where a subcommand that is given no Redis keeps its rooms and races."""

import sys
from pathlib import Path

import platformdirs

from demonrace.server.errors import StartupError


def data_folder(chosen: Path | None) -> Path:
    """The folder that `--data` means. No shell expands the ~ in `--data=~/races` or in a service file."""
    try:
        return chosen.expanduser().absolute() if chosen else platformdirs.user_data_path("demonrace")
    except RuntimeError:
        raise StartupError("Cannot find that home folder. Pass --data with a whole path.") from None


def running_redis(chosen: Path | None) -> str:
    """The URL of the embedded Redis of a server that is running."""
    folder = data_folder(chosen)
    if sys.platform != "win32":
        from demonrace.server.redis.embedded.process import running_url

        if url := running_url(folder):
            return url
    raise StartupError(f"No server is running on {folder}. Start it, or pass its --data or --redis.")
