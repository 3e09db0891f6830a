"""Long logs, written straight into Redis, since playing a million moves would take minutes."""

import functools
import itertools
import random
from collections.abc import Callable, Sequence

from demonrace import engine
from demonrace.server.redis.keys import partition_of
from demonrace.server.rooms.rules.codes import require_key

GAME, SEED = "demon-fan", "2"
SETTINGS = {"game": GAME, "seed": SEED, "undo": "free", "countdown_s": 0, "max_players": 200}
_OPENING = engine.deal(GAME, SEED, undo="free")
_BANK = next(move for move in _OPENING.legal if move.endswith("-f"))


def filler(count: int) -> list[str]:
    """Bank a card and take it back, by turns. Each move changes the score, which makes the largest recap."""
    return list(itertools.islice(itertools.cycle((_BANK, "undo")), count))


def winning(count: int) -> list[str]:
    """Give a line that wins in this many moves, or one fewer."""
    line = list(engine.solve(GAME, SEED) or ())
    return filler((count - len(line)) // 2 * 2) + line


def write_logs(command: Callable[..., object], code: str, players: Sequence[str], moves: list[str]) -> None:
    """Store `moves` for each player of a running race on SETTINGS. The players then have to join again."""
    key, (log, last) = require_key(code), _log(*moves)
    partition, tally = partition_of(key), "{} {} {} {} racing 0 {}".format(len(moves), *last.split())
    for player in players:
        command("SET", partition.key("log", key, player), log)
        command("HSET", partition.key("room", key), f"tally:{player}", tally, "order", len(moves))


@functools.cache
def _log(*moves: str) -> tuple[bytes, str]:
    """Give a log and its last line."""
    times = itertools.accumulate(random.Random(0).choices(range(1, 10), k=len(moves)))
    _, *boards = itertools.accumulate(moves, engine.Board.play, initial=_OPENING)
    steps = enumerate(zip(times, boards, strict=True), 1)
    lines = [f"{time} {order} {board.score} {board.last_move}\n" for order, (time, board) in steps]
    return "".join(lines).encode(), lines[-1]
