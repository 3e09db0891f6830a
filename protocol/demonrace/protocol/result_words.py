"""A race's result in words, for the terminal, the commands and the previews of links.

The server's `Outcome` says who won and what counts. Nothing here works that out again.
"""

from collections.abc import Sequence
from typing import Protocol

from .replays import Run
from .results import GhostRun, Outcome, Standing
from .rooms import Player
from .text import clock, counted, isolated, plain
from .vocabulary import EndReason, Kind, Status

_ENDS: dict[str, str] = {
    EndReason.IDLE: "The race ended because nobody had moved for a while.",
    EndReason.OFFLINE: "The race ended because all who were still racing were offline.",
    EndReason.TIME_LIMIT: "Time ran out.",
    EndReason.CLOSED: "The open race closed during the run.",
    EndReason.HOST: "The host ended the race.",
    EndReason.OPERATOR: "The server's operator ended the race.",
}
_NOT_COUNTED = {
    "ended_early": "It does not count, since nobody had cleared the deal.",
    "nobody_banked": "It does not count, since nobody banked a card.",
    "removed": "It does not count, since only players who were put out had banked a card.",
}
TOO_FAST = "was faster than a person can play, so it counts as a bot's."
_NO_RECORDS = {
    "chosen_seed": "Times set no records, since the deal could be known.",
    "relaxed": "Times set no records, since the room is relaxed.",
}


class Row(Protocol):
    """A racer's line in any table of results."""

    @property
    def player(self) -> str: ...
    @property
    def name(self) -> str: ...
    @property
    def status(self) -> str: ...
    @property
    def score(self) -> int: ...
    @property
    def time_ms(self) -> int | None: ...
    @property
    def place(self) -> int | None: ...


def verdict(
    me: str | None, standings: Sequence[Row], ghosts: Sequence[GhostRun | Run], outcome: Outcome
) -> str:
    """Who won and, if the reader `me` raced, how they did."""
    mine, winner = _row_of(me, standings), _row_of(outcome.winner, standings)
    if mine is None:
        return f"{isolated(winner.name)} won." if winner else _no_winner(standings, outcome)
    sentences = []
    if winner is not None:
        sentences.append("You won!" if winner is mine else f"{isolated(winner.name)} won.")
    elif len(standings) > 1:
        sentences.append("Nobody won.")
    cleared = mine.status == Status.WON
    own = f"You cleared the table in {clock(mine.time_ms)}" if cleared else f"You banked {mine.score}"
    sentences.append(f"{own}: place {mine.place} of {len(standings)}." if winner else f"{own}.")
    if ghost := _faster_ghost(ghosts, [mine]):
        sentences.append(f"{isolated(ghost_name(ghost.player, ghost.name))} was faster.")
    return " ".join(sentences)


def status_word(status: str) -> str:
    """To clear the table is not always to win, so the protocol's `won` is never shown."""
    return "cleared" if status == Status.WON else plain(status).replace("_", " ")


def caveat(outcome: Outcome, standings: Sequence[Standing | Run]) -> str:
    """Why a race ended early, and why it, its times or a run do not count."""
    counting = _NO_RECORDS.get(outcome.no_records or "", "")
    if not outcome.counts:
        counting = _NOT_COUNTED.get(outcome.not_counted or "ended_early", "It does not count.")
    removed = [f"{isolated(row.name)} was put out, so comes last." for row in standings if row.removed][:3]
    return " ".join(
        filter(None, [_ENDS.get(outcome.end_reason), counting, *removed, too_fast_note(standings)])
    )


def too_fast_note(standings: Sequence[Standing | Run]) -> str:
    """Whose runs count as a bot's for their speed, if anyone's do."""
    names = [isolated(row.name) for row in standings if row.too_fast]
    if len(names) > 1:
        return f"{len(names)} runs were faster than a person can play, so they count as bots'."
    return f"The run by {names[0]} {TOO_FAST}" if names else ""


def headline(game: str, standings: Sequence[Row], outcome: Outcome) -> str:
    """A title for a whole race of the game with that title."""
    if not standings or _ended_early(outcome):
        return f"A race of {game} that ended early"
    if len(standings) == 1 or outcome.winner:
        return run_headline(game, standings[0], outcome)
    return f"A race of {game} with no winner"


def run_headline(game: str, row: Row, outcome: Outcome) -> str:
    """A title for one racer's run."""
    name, cleared = isolated(row.name), row.status == Status.WON
    if row.player == outcome.winner:
        return f"{name} won {game} {'in' if cleared else 'with'} {achieved(row)}"
    return (
        f"{name} cleared {game} in {achieved(row)}" if cleared else f"{name} banked {achieved(row)} in {game}"
    )


def summary(
    standings: Sequence[Row], ghosts: Sequence[GhostRun], outcome: Outcome, most_rows: int
) -> list[str]:
    """The sentences that go under a headline."""
    sentences = []
    if not outcome.counts:
        sentences.append("The race does not count.")
    elif len(standings) > 1 and not outcome.winner:
        sentences.append("A win needs a rival." if _has_leader(standings) else "Nobody banked a card.")
    elif len(standings) > 1:
        rows = [(row.place, row.name, achieved(row)) for row in standings[:most_rows]]
        sentences.append(leaders_line(rows, len(standings)))
    if ghost := _faster_ghost(ghosts, standings):
        name = isolated(ghost.name) + (
            "\N{RIGHT SINGLE QUOTATION MARK}s ghost" if ghost.player == "ghost" else ""
        )
        sentences.append(f"{name} was faster, in {_tenths(ghost.time_ms)}.")
    return sentences


def leaders_line(rows: Sequence[tuple[int | None, str, str]], everyone: int) -> str:
    """The top of a table of `everyone` rows on one line, from each one's place, name and achievement."""
    listed = " · ".join(f"{place}. {isolated(name)} ({what})" for place, name, what in rows)
    return f"{listed} · and {everyone - len(rows)} more." if everyone > len(rows) else f"{listed}."


def achieved(row: Row) -> str:
    """The time of a racer who cleared the deal, or else the cards that they banked."""
    return _tenths(row.time_ms) if row.status == Status.WON else counted(row.score, "card")


def ghost_label(player: str) -> str:
    """What to call the ghost with this id. Its name cannot tell, since a ghost has its player's."""
    return "pacer" if player.startswith("pacer-") else "ghost"


def ghost_name(player: str, name: str) -> str:
    """A name that says what it is, even when its end is cut off. A pacer's own does already."""
    if player.startswith("earlier-"):
        return f"Earlier: {name}"
    return f"Ghost of {name}" if ghost_label(player) == "ghost" else name


def full_name(seat: Player) -> str:
    return ghost_name(seat.player, seat.name) if seat.kind == Kind.GHOST else seat.name


def _row_of(player: str | None, standings: Sequence[Row]) -> Row | None:
    return next((row for row in standings if row.player == player), None)


def _ended_early(outcome: Outcome) -> bool:
    return not outcome.counts and (outcome.not_counted or "ended_early") == "ended_early"


def _has_leader(standings: Sequence[Row]) -> bool:
    return sum(row.place == 1 for row in standings) == 1


def _no_winner(standings: Sequence[Row], outcome: Outcome) -> str:
    if not outcome.counts:
        return "No winner."
    return "No winner: " + ("a win needs a rival." if _has_leader(standings) else "nobody banked a card.")


def _faster_ghost(ghosts: Sequence[GhostRun | Run], rows: Sequence[Row]) -> GhostRun | Run | None:
    """The fastest ghost, if it beat all of `rows`."""
    ghost = min(ghosts, key=lambda run: run.time_ms or 0, default=None)
    times = [row.time_ms or 0 for row in rows if row.status == Status.WON]
    return ghost if ghost and all((ghost.time_ms or 0) < time for time in times) else None


def _tenths(time_ms: int | None) -> str:
    """A time to a tenth of a second, as the browser shows it."""
    return clock(time_ms or 0)[:-2]
