"""What a chat program shows for a record's link. It names neither its room nor its seed."""

import unicodedata
from typing import NamedTuple

from demonrace.engine.games import describe
from demonrace.protocol import GhostRun, OpenStanding, Status
from demonrace.server.net.http.link_previews import LinkPreview
from demonrace.server.rooms.rules.finished_race import FinishedRace, Result

from . import codec

ROWS_SHOWN = 3


class RacePreviews(NamedTuple):
    """For a race's replay, for each player's run in it, and for the ghost of each who cleared the deal."""

    race: LinkPreview
    runs: dict[str, LinkPreview]
    ghosts: dict[str, LinkPreview]


def of_record(stored: bytes) -> RacePreviews:
    race = FinishedRace.of(codec.unpack(stored))
    game = describe(race.game).title
    description = _description(race)
    return RacePreviews(
        LinkPreview(_verdict(race, game), description),
        {row.player: LinkPreview(_run(race, row, game), description) for row in race.results},
        {row.player: _challenge(row, game) for row in race.results if row.status == Status.WON},
    )


def _verdict(race: FinishedRace, game: str) -> str:
    assert race.outcome is not None
    if not (race.outcome.counts and race.results):
        return f"A race of {game} that ended early"
    first = race.results[0]
    if race.racers == 1:
        return _deed(first, game)
    if not race.outcome.winner:
        return f"A race of {game} with no winner"
    how = (
        f"in {_time(first.time_ms)}" if first.status == Status.WON else f"with {counted(first.score, 'card')}"
    )
    return f"{isolated(first.name)} won {game} {how}"


def _run(race: FinishedRace, row: Result, game: str) -> str:
    assert race.outcome is not None
    return _verdict(race, game) if row.player == race.outcome.winner else _deed(row, game)


def _deed(row: Result, game: str) -> str:
    if row.status == Status.WON:
        return f"{isolated(row.name)} cleared {game} in {_time(row.time_ms)}"
    return f"{isolated(row.name)} banked {counted(row.score, 'card')} in {game}"


def _description(race: FinishedRace) -> str:
    assert race.outcome is not None
    sentences = []
    if not race.outcome.counts:
        sentences.append("The race does not count.")
    elif race.racers > 1 and not race.outcome.winner:
        sentences.append("Nobody banked a card.")
    elif race.racers > 1:
        rows = [(row.place, row.name, result_text(row)) for row in race.results[:ROWS_SHOWN]]
        sentences.append(leaders_line(rows, race.racers))
    if ghost := _faster_ghost(race):
        name = isolated(ghost.name) + (
            "\N{RIGHT SINGLE QUOTATION MARK}s ghost" if ghost.player == "ghost" else ""
        )
        sentences.append(f"{name} was faster, in {_time(ghost.time_ms)}.")
    return " ".join([*sentences, "Watch the replay."])


def _faster_ghost(race: FinishedRace) -> GhostRun | None:
    ghost, times = race.fastest_ghost, [row.time_ms or 0 for row in race.results if row.status == Status.WON]
    return ghost if ghost and all(ghost.time_ms < time for time in times) else None


def _challenge(row: Result, game: str) -> LinkPreview:
    return LinkPreview(
        f"Beat {isolated(row.name)}\N{RIGHT SINGLE QUOTATION MARK}s {_time(row.time_ms)} at {game}",
        "You get the same deal, and their ghost races beside you. No account needed.",
    )


def leaders_line(rows: list[tuple[int, str, str]], everyone: int) -> str:
    listed = " · ".join(f"{place}. {isolated(name)} ({figure})" for place, name, figure in rows)
    return f"{listed} · and {everyone - len(rows)} more." if everyone > len(rows) else f"{listed}."


def result_text(row: Result | OpenStanding) -> str:
    return _time(row.time_ms) if row.status == Status.WON else counted(row.score, "card")


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def _time(time_ms: int | None) -> str:
    """To a tenth of a second, as the page shows it."""
    minutes, tenths = divmod((time_ms or 0) // 100, 600)
    head = f"{minutes // 60}:{minutes % 60:02}" if minutes >= 60 else str(minutes)
    return f"{head}:{tenths // 10:02}.{tenths % 10}"


def isolated(name: str) -> str:
    """Keep a name that is written from the right from reordering the figures beside it."""
    if any(unicodedata.bidirectional(character) in ("R", "AL", "AN") for character in name):
        return f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"
    return name
