"""Installs a program from conda-forge. The command line gives its match specs and then the folder.

It runs as a process of its own, so that the server never carries the installer's threads and memory.
"""

import asyncio
import sys
import tempfile
from pathlib import Path

import rattler

from demonrace.outbound import by_way_of


async def install(specs: list[str], prefix: Path) -> None:
    # The package index is far larger than the program and is needed once, so it is not kept.
    with tempfile.TemporaryDirectory(dir=prefix.parent) as scratch:
        records = await rattler.solve(
            ["conda-forge"],
            specs,
            gateway=rattler.Gateway(cache_dir=Path(scratch, "index")),
            virtual_packages=rattler.VirtualPackage.detect(),
        )
        await rattler.install(records, prefix, cache_dir=Path(scratch, "packages"), show_progress=False)


if __name__ == "__main__":
    try:
        asyncio.run(install(sys.argv[1:-1], Path(sys.argv[-1])))
    except Exception as error:  # rattler's errors share no base class
        sys.exit(" ".join(str(error).split()) + by_way_of(rattler.Channel("conda-forge").base_url))
