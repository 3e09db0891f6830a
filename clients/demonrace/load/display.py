"""The progress of a run: a bar on a terminal, and otherwise a line for each step."""

import sys


class Display:
    """`heading` goes before each step."""

    def __init__(self) -> None:
        self.heading = ""
        self._shown = ""

    def __call__(self, step: str, done: int, total: int) -> None:
        line = f"{self.heading}{step}"
        if sys.stderr.isatty():
            line = f"{line}  {'━' * (20 * min(done, total) // max(total, 1)):─<20}"
        if line != self._shown:
            self._shown = line
            print(
                f"\r\x1b[K{line}" if sys.stderr.isatty() else f"{line}\n", end="", file=sys.stderr, flush=True
            )

    def clear(self) -> None:
        if sys.stderr.isatty():
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)
