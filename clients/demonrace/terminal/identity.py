"""What the client remembers between runs: a name, a token for each server, the last room and clubs."""

import json
import os
import re
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

import platformdirs

FORMAT = 1
_PAIR = re.compile(r'"([^"\n]+)"\s*:\s*("(?:[^"\\\n]|\\.)*")')
_WORDS = ("name", "server", "room", "clubs")
_CLUBS_KEPT = 12


class Identity:
    """Reading and saving never raise. `trouble` says what went wrong, until someone takes it."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._fields: dict[str, Any] = {"format": FORMAT, "tokens": {}}
        self.trouble = ""
        try:
            self._read()
        except OSError as fault:
            self.trouble = f"Cannot read {path}: {fault.strerror}."

    @classmethod
    def of_user(cls) -> Self:
        return cls(platformdirs.user_data_path("demonrace") / "terminal.json")

    @property
    def name(self) -> str:
        return self._word("name")

    @property
    def server(self) -> str:
        return self._word("server")

    @property
    def room(self) -> str:
        return self._word("room")

    @property
    def clubs(self) -> list[str]:
        """The names of the clubs that we have been in, the latest first."""
        return self._word("clubs").split()[:_CLUBS_KEPT]

    def note_club(self, name: str) -> None:
        self.save(clubs=" ".join(dict.fromkeys([name, *self.clubs])))

    def token(self, socket: str) -> str | None:
        """The token that the server at this websocket URL gave us."""
        return str(self._fields["tokens"].get(socket, "")).strip() or None

    def misses(self, race: str) -> tuple[Any, ...]:
        """The numbers that `save_misses` kept for this race, or none."""
        match self._fields.get("misses"):
            case [saved, int() | float() as clear_at, int() | float() as frozen_until, int(best)] if (
                saved == race
            ):
                return clear_at, frozen_until, best
        return ()

    def save_misses(self, race: str, numbers: tuple[float, ...]) -> None:
        self.save(misses=[race, *numbers])

    def save(self, tokens: dict[str, str] | None = None, **fields: object) -> None:
        """Change only what is given, since another terminal may have saved since we read."""
        try:
            try:
                self._read()
            finally:
                self._fields |= fields
                self._fields["tokens"] |= tokens or {}
            _write(self._path, self._encoded())
        except OSError as fault:
            self.trouble = f"Cannot save {self._path}: {fault.strerror}. You will not be able to resume."

    def _word(self, key: str) -> str:
        return (self._fields.get(key) or "").strip()

    def _encoded(self) -> bytes:
        return json.dumps(self._fields, indent=2).encode() + b"\n"

    def _read(self) -> None:
        try:
            data = self._path.read_bytes()
        except FileNotFoundError:
            return
        text = _decoded(data)
        if (fields := _parsed(text)) is not None:
            self._fields = {"format": FORMAT, "tokens": {}, **fields}
            return
        self._salvage(text)
        handle, copy = tempfile.mkstemp(dir=self._path.parent, prefix=f"{self._path.name}.damaged-")
        with os.fdopen(handle, "wb") as file:
            file.write(data)
        _write(self._path, self._encoded())
        self.trouble = f"Your saved identity was damaged. What could be read is kept; the original is {copy}."

    def _salvage(self, text: str) -> None:
        for key, quoted in _PAIR.findall(text.translate({ord("“"): '"', ord("”"): '"'})):
            with suppress(ValueError):
                if key in _WORDS:
                    self._fields[key] = json.loads(quoted)
                elif "://" in key:
                    self._fields["tokens"][key] = json.loads(quoted)


def _decoded(data: bytes) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeError:
        return data.decode("cp1252", errors="replace").replace("\0", "")


def _parsed(text: str) -> dict[str, Any] | None:
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError):
        return None
    sound = (
        isinstance(fields, dict)
        and isinstance(fields.get("tokens", {}), dict)
        and all(isinstance(fields.get(key), str | None) for key in _WORDS)
    )
    return fields if sound else None


def _write(path: Path, data: bytes) -> None:
    """Replace the file in one step, with one that only its owner can read."""
    path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}-")
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(handle)
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)
