"""Compares what an open race's entrants saw with its last standings and its runs' records."""

from collections import Counter, defaultdict
from contextlib import suppress

from demonrace.engine import IllegalMove, deal
from tests.faults.checker import SEED, STANDINGS, STOPPED, Violation, check_places, check_seat

COUNTED = "run not counted once"
SECOND = "second attempt"
LATE = "play after closing"
CLOSING = "closing moved or taken back"


def check_open_races(races, records):
    """Give every broken promise. All the races must have closed, and `records` are those of runs."""
    stored, found = defaultdict(list), []
    for record in records:
        stored[record.open_race].append(record)
    for race in races:
        faults = _check_race(race, stored.pop(race.opened.id, []))
        found += [Violation(kind, f"open race {race.opened.id}: {detail}") for kind, detail in faults]
    return found + [Violation(COUNTED, f"nobody entered the open race {stray}") for stray in stored]


def _check_race(race, records):
    yield from ((STOPPED, failure) for failure in race.failures)
    if race.final is None or not race.final.closed:
        yield CLOSING, "it has gone, or has not closed"
        return
    yield from _check_closing(race)
    yield from _check_seal(race)
    yield from _check_count(race, records)
    yield from _check_rows(race, records)
    for record in records:
        yield from check_places(record)
        yield from _check_in_time(record, race.final.closes_at)
    for attempt in race.attempts:
        yield from (
            (kind, f"{attempt.journal.name}: {how}") for kind, how in _check_attempt(attempt, records)
        )


def _check_closing(race):
    closes_at, planned = race.final.closes_at, race.opened.closes_at
    if closes_at > race.closed_by if race.early else closes_at != planned:
        yield CLOSING, f"it closed at {closes_at}, not {race.closed_by if race.early else planned:.0f}"
    for asked_at, _, page in race.sights:
        if page.closed and (page.closes_at, page.seed) != (closes_at, race.final.seed):
            yield CLOSING, f"it was shown as closed at {page.closes_at}, and closed at {closes_at}"
        # The store's clock drops the part of a millisecond.
        if not page.closed and asked_at > closes_at + 1:
            yield CLOSING, f"it was open {asked_at - closes_at:.0f} ms after closing"


def _check_seal(race):
    shown = [
        ("a page showed the seed or a record's id", answered_at)
        for _, answered_at, page in race.sights
        if page.seed or any(row.id for row in _rows_on(page))
    ]
    for attempt in race.attempts:
        shown.append(("results showed the seed", attempt.journal.seats[1].seed_shown_at))
        shown.append(("a record was shown", attempt.record_shown_at))
    for what, at in shown:
        if at and at < race.final.closes_at:
            yield SEED, f"{what} {race.final.closes_at - at:.0f} ms before closing"


def _check_count(race, records):
    page, rows = race.final, Counter(row.player for row in race.rows)
    # An entry whose answer was lost is a run too, so there may be more runs than those who know of one.
    told = {attempt.journal.player for attempt in race.attempts if attempt.rooms}
    asked = {attempt.journal.player for attempt in race.attempts}
    if rows != Counter({record.standings[0].player for record in records}) or not told <= set(rows) <= asked:
        yield COUNTED, f"{len(told)} were let in, and there are {len(records)} records and the rows {rows}"
    if (page.entrants, page.finished, page.running) != (len(race.rows), len(race.rows), 0):
        yield COUNTED, f"{page.entrants} entered, {page.finished} finished and {page.running} are running"
    if race.in_club != bool(page.club and rows):
        yield COUNTED, f"the club lists it {race.in_club} times"


def _check_rows(race, records):
    """A row never changes once it has been shown, but for its place."""
    figures = {record.standings[0].player: _figures(record) for record in records}
    ids = {record.standings[0].player: record.id for record in records}
    for row in race.rows + [row for sight in race.sights for row in _rows_on(sight.page)]:
        if (row.status, row.score, row.moves, row.time_ms, row.reached_ms) != figures.get(row.player):
            yield STANDINGS, f"told {row}, stored {figures.get(row.player)}"
    ranks = [(-row.score, row.reached_ms or 0) for row in race.rows]
    for row, rank in zip(race.rows, ranks, strict=True):
        if (row.place, row.id) != (1 + sum(other < rank for other in ranks), ids.get(row.player)):
            yield STANDINGS, f"{row.name} has not earned place {row.place} with the record {row.id}"
    if any(
        (record.seed, record.commitment) != (race.final.seed, race.opened.commitment) for record in records
    ):
        yield STANDINGS, "a run was on another deal"


def _check_in_time(record, closes_at):
    """What comes just before an opener's closing may share its millisecond."""
    [entry] = record.standings
    entered_at = record.starts_at - record.settings.countdown_s * 1000
    last = max([entered_at, *(record.starts_at + time_ms for time_ms, _ in entry.log)])
    if last > closes_at:
        yield LATE, f"{entry.name} entered or moved {last - closes_at} ms after closing"


def _check_attempt(attempt, records):
    journal = attempt.journal
    own = [record for record in records if record.standings[0].player == journal.player]
    if len(set(attempt.rooms)) > 1 or len(own) > 1 or attempt.entered_when_over:
        yield SECOND, f"was let into {attempt.rooms}, and has {len(own)} records"
    elif own:
        yield from check_seat(journal.player, journal.seats[1], own[0])


def _rows_on(page):
    return [*page.standings, *([page.you.standing] if page.you and page.you.standing else [])]


def _figures(record):
    [entry] = record.standings
    board, reached = deal(record.profile, record.seed, undo=record.settings.undo), {}
    opening = board.score
    with suppress(IllegalMove):  # `check_seat` reports it.
        for time_ms, move in entry.log:
            board = board.play(move)
            if board.score > opening:
                reached.setdefault(board.score, time_ms)
    return entry.status, entry.score, entry.moves, entry.time_ms, reached.get(entry.score)
