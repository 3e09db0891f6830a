"""Compares what the racers were told with the stored records, and replays those on the engine."""

from collections import Counter, defaultdict
from typing import NamedTuple

from demonrace.engine import IllegalMove, commitment, deal
from demonrace.protocol import Moved, Standing, Status

LOST = "acknowledged move lost"
TWICE = "move played twice"
UNSENT = "stored move never sent"
REPLAY = "replay differs"
RESULT = "not one result"
STANDINGS = "standings differ"
TAKEN_BACK = "result taken back"
SEED = "seed shown too early"
TABLE = "table differs"
STOPPED = "client hung or closed"


class Violation(NamedTuple):
    kind: str
    detail: str


def check(journals, records):
    """Give every broken promise. All races must be over."""
    found = [Violation(STOPPED, f"{journal.name} {journal.ending}") for journal in journals if journal.ending]
    # Each deal is secret, and so has its own commitment.
    stored = defaultdict(list)
    for record in records:
        stored[record.commitment].append(record)
    races = defaultdict(list)
    for journal in journals:
        for number, seat in journal.seats.items():
            races[journal.room, number].append((journal, seat))

    earlier = defaultdict(list)
    for (room, number), seats in sorted(races.items(), key=lambda race: race[0]):
        where = f"race {number} of {room}"
        deals = set().union(*(seat.commitments for _, seat in seats))
        matches = [record for told in deals for record in stored.pop(told, [])]
        if len(deals) != 1 or len(matches) != 1:
            found.append(Violation(RESULT, f"{where} has {len(deals)} deals and {len(matches)} records"))
            continue
        [record] = matches
        earlier[room].append(record)
        found += [Violation(kind, f"{where}: {detail}") for kind, detail in check_places(record)]
        for journal, seat in seats:
            faults = [*check_seat(journal.player, seat, record), *_check_match(seat, earlier[room])]
            found += [Violation(kind, f"{journal.name} in {where}: {detail}") for kind, detail in faults]
    strays = [record for unclaimed in stored.values() for record in unclaimed]
    return found + [Violation(RESULT, f"nobody was told of the race {record.id}") for record in strays]


def check_seat(player, seat, record):
    entry = next((entry for entry in record.standings if entry.player == player), None)
    log = [move for _, move in entry.log] if entry else []
    yield from _check_kept(seat, log)
    yield from _check_sent(seat, log)
    if entry:
        yield from _check_replay(seat, log, entry, record)
    yield from _check_outcomes(seat, record)


def _check_kept(seat, log):
    """A board acknowledges its moves too. One that steps back shows a loss, even if it is made good."""
    known = 0
    for told in seat.boards:
        is_answer = isinstance(told, Moved)
        if told.seq - is_answer < known:
            yield LOST, f"after move {known} the board was back at {told.seq - is_answer}"
        elif told.seq > len(log):
            yield LOST, f"move {told.seq} was acknowledged, and {len(log)} are stored"
        elif is_answer and log[told.seq - 1] != told.move:
            yield (
                LOST,
                f"move {told.seq} was acknowledged as {told.move}, and is stored as {log[told.seq - 1]}",
            )
        known = told.seq


def _check_sent(seat, log):
    for seq, move in enumerate(log, 1):
        if (seq, move) not in seat.sent:
            yield TWICE if move in log[: seq - 1] else UNSENT, f"move {seq} is stored as {move}"


def _check_replay(seat, log, entry, record):
    boards = [deal(record.profile, record.seed, undo=record.settings.undo)]
    try:
        for move in log:
            boards.append(boards[-1].play(move))
    except IllegalMove as fault:
        yield REPLAY, f"move {len(boards)} is illegal: {fault}"
        return
    for told in seat.boards:
        if told.seq < len(boards):
            board = boards[told.seq]
            piles = board.view(since=boards[told.seq - 1] if isinstance(told, Moved) else None)
            if (told.piles, told.score) != (piles, board.score):
                yield REPLAY, f"the board told at move {told.seq} is not the engine's"
    last = boards[-1]
    if (entry.moves, entry.score, entry.status == Status.WON) != (len(log), last.score, last.won):
        yield REPLAY, f"{len(log)} moves score {last.score}, but the standing is {_standing(entry)}"


def _check_outcomes(seat, record):
    standings = [_standing(entry) for entry in record.standings]
    yield from ((TAKEN_BACK, how) for how in seat.taken_back)
    if seat.seed_shown_at and seat.seed_shown_at < record.ended_at:
        yield SEED, f"the seed was shown {record.ended_at - seat.seed_shown_at:.0f} ms before the race ended"
    for results in seat.results:
        sealed = record.open_race and not results.seed
        if results.id != record.id or not (sealed or results.seed == record.seed):
            yield RESULT, f"the results name the record {results.id}, not {record.id}"
        if results.standings != standings:
            yield STANDINGS, f"told {results.standings}, stored {standings}"
    figures = {entry.player: _figures(entry) for entry in standings}
    places = {entry.player: entry.place for entry in standings}
    for told in seat.finishes:
        if _figures(told) != figures.get(told.player) or told.place not in (None, places[told.player]):
            yield STANDINGS, f"told {told}, stored {figures.get(told.player)}"


def _check_match(seat, records):
    """No host ends a race of a fault run, so a match has all its room's races in which a card was banked."""
    points, records = Counter(), list(filter(counts, records))
    for record in records:
        for entry in record.standings:
            below = [other for other in record.standings if other.place > entry.place]
            points[entry.player] += len(below) + (entry.status == Status.WON)
    for match in seat.matches:
        told = {row.player: row.points for row in match.table}
        if (match.played, told) != (len(records), dict(points)):
            yield TABLE, f"told {told} after {match.played} races, and the records give {dict(points)}"


def counts(record):
    return record.open_race is not None or any(entry.order is not None for entry in record.standings)


def check_places(record):
    if commitment(record.profile, record.seed) != record.commitment:
        yield REPLAY, "the seed is not the one that was committed to"
    ranks = [(-entry.score, entry.order or 0) for entry in record.standings]
    for entry, rank in zip(record.standings, ranks, strict=True):
        if entry.place != 1 + sum(other < rank for other in ranks):
            yield STANDINGS, f"{entry.name} has not earned place {entry.place}"


def _standing(entry):
    return Standing(**{name: getattr(entry, name) for name in Standing.__struct_fields__})


def _figures(outcome):
    return outcome.status, outcome.score, outcome.moves, outcome.time_ms
