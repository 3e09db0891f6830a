"""The Lua scripts, read from their files."""

import hashlib
from importlib.resources import files


def _read(name: str) -> str:
    return (files(__package__) / "lua" / f"{name}.lua").read_text(encoding="utf-8")


class Script:
    """A script with the prelude and `parts` put in after its header line, which `header` can replace."""

    def __init__(self, name: str, *parts: str, header: str | None = None) -> None:
        own_header, body = _read(name).split("\n", 1)
        self.source = "\n".join([header or own_header, *map(_read, ("prelude", *parts)), body])
        self.sha = hashlib.sha1(self.source.encode(), usedforsecurity=False).hexdigest()


LOAD = Script("load")
_COMMANDS = "ledger", "commands", "open_race_commands"
COMMIT = Script("commit", *_COMMANDS)
# A full Redis refuses a script that has no flags.
COMMIT_UNLESS_FULL = Script("commit", *_COMMANDS, header="#!lua")
WRITE = Script("write", *_COMMANDS)
SEASONS = Script("seasons", "ledger", "commands")
SURVEY = Script("survey", "ledger")
PROBE = Script("probe")
APPEND = Script("append")
PUBLISH = Script("publish")
CHAT = Script("chat")
BARRIER = Script("barrier")
SWEEP = Script("sweep")
REVISIONS = Script("revisions")
OPEN_RACE = Script("open_race")
IS_OPEN = Script("is_open")
TIME = Script("time")
ALL = (
    LOAD,
    COMMIT,
    COMMIT_UNLESS_FULL,
    WRITE,
    SEASONS,
    SURVEY,
    PROBE,
    APPEND,
    PUBLISH,
    CHAT,
    BARRIER,
    SWEEP,
    REVISIONS,
    OPEN_RACE,
    IS_OPEN,
    TIME,
)
