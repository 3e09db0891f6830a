"""The Lua scripts, put together from the `lua` folders of the server's packages.

A file that begins with `#!lua` is a script, and any other is a part. The line `-- include NAME` stands for
the part of that name from every folder that has one, in order.
"""

import hashlib
import re
from collections.abc import Sequence
from importlib.resources import files
from typing import NamedTuple


class LuaFolder(NamedTuple):
    """`keys` are those in each partition that the folder's `commands.lua` uses without being given them."""

    package: str
    keys: Sequence[str] = ()


class Scripts:
    """`sources` and `shas` are by the script's file name."""

    def __init__(self, folders: Sequence[LuaFolder]) -> None:
        self._files = [
            (file.name.removesuffix(".lua"), file.read_text(encoding="utf-8"))
            for folder in (LuaFolder(__package__), *folders)
            for file in files(folder.package).joinpath("lua").iterdir()
        ]
        self.implicit_keys = [key for folder in folders for key in folder.keys]
        self.sources = {
            name: self._expanded(text.replace("\n", "\n-- include prelude\n", 1))
            for name, text in self._files
            if text.startswith("#!lua")
        }
        self.shas = {
            name: hashlib.sha1(source.encode(), usedforsecurity=False).hexdigest()
            for name, source in self.sources.items()
        }

    def _expanded(self, text: str) -> str:
        return re.sub(r"(?m)^-- include (\w+)$", lambda line: self._part(line[1]), text)

    def _part(self, wanted: str) -> str:
        return "\n".join(self._expanded(text) for name, text in self._files if name == wanted)
