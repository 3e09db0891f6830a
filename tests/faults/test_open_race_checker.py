"""The checker passes an honest open race, and names each way of spoiling it."""

import pytest
from msgspec.structs import replace

from demonrace.protocol import OpenRace, OpenStanding
from tests.faults import checker
from tests.faults.entrants import Attempt, HeldRace, Sight
from tests.faults.journal import Journal
from tests.faults.open_race_checker import CLOSING, COUNTED, LATE, SECOND, check_open_races
from tests.faults.test_checker import Evidence

CLOSES_AT = 100_000


class OpenEvidence(Evidence):
    """Ada's win is the one run of an open race, which is seen before and after it closes."""

    def __init__(self):
        super().__init__()
        [record] = self.records = [replace(self.records[0], open_race="race")]
        [entry] = record.standings
        self.seat.results[0].seed, self.seat.seed_shown_at = "", None
        figures = {name: getattr(entry, name) for name in ("status", "score", "moves", "time_ms")}
        row = OpenStanding(player="a", name="Ada", place=1, reached_ms=0, **figures)
        self.sealed = OpenRace(
            id="race",
            game=record.settings.game,
            undo=record.settings.undo,
            time_limit_s=60,
            countdown_s=0,
            commitment=record.commitment,
            closes_at=CLOSES_AT,
            closed=False,
            entrants=1,
            running=0,
            finished=1,
            standings=[row],
            spread=[],
        )
        final = replace(self.sealed, closed=True, seed=record.seed, standings=[replace(row, id=record.id)])
        self.attempt = Attempt(self.journal, rooms=["ROOM", "ROOM"], record_shown_at=CLOSES_AT)
        self.held = HeldRace(
            self.sealed, False, attempts=[self.attempt], final=final, rows=[*final.standings]
        )
        self.see(CLOSES_AT - 5, self.sealed)
        self.see(CLOSES_AT + 5, final)

    def see(self, at, page, **changes):
        self.held.sights.append(Sight(at, at, replace(page, **changes)))

    def kinds(self):
        return {violation.kind for violation in check_open_races([self.held], self.records)}


@pytest.fixture
def race():
    return OpenEvidence()


def test_an_honest_open_race_passes(race):
    assert race.kinds() == set()


@pytest.mark.parametrize("times", [0, 2])
def test_a_run_has_to_be_in_the_standings_once(race, times):
    race.held.rows *= times
    race.held.final = replace(race.held.final, entrants=times, finished=times)
    assert race.kinds() == {COUNTED}


def test_an_acknowledged_entry_that_left_no_trace_is_caught(race):
    race.held.attempts.append(Attempt(Journal("Bo", "b", "race"), rooms=["LOST"]))
    assert race.kinds() == {COUNTED}


def test_a_run_that_nobody_asked_for_is_caught(race):
    race.held.attempts.clear()
    assert race.kinds() == {COUNTED}


def test_a_run_of_an_unknown_race_is_caught(race):
    race.records.append(replace(race.records[0], open_race="other"))
    assert race.kinds() == {COUNTED}


@pytest.mark.parametrize("change", [{"entrants": 2}, {"finished": 2}, {"running": 1}])
def test_the_counts_have_to_be_those_of_the_rows(race, change):
    race.held.final = replace(race.held.final, **change)
    assert race.kinds() == {COUNTED}


@pytest.mark.parametrize(("times", "kinds"), [(1, set()), (0, {COUNTED}), (2, {COUNTED})])
def test_a_club_has_to_list_its_open_race_once(race, times, kinds):
    race.held.final, race.held.in_club = replace(race.held.final, club="club"), times
    assert race.kinds() == kinds


@pytest.mark.parametrize(
    "change", [{"score": 7}, {"moves": 1}, {"reached_ms": 9}, {"place": 2}, {"id": "two"}]
)
def test_a_row_has_to_agree_with_its_record(race, change):
    race.held.rows[0] = replace(race.held.rows[0], **change)
    assert race.kinds() == {checker.STANDINGS}


def test_a_row_that_changed_after_it_was_shown_is_caught(race):
    race.see(1, race.sealed, standings=[replace(race.sealed.standings[0], status="resigned")])
    assert race.kinds() == {checker.STANDINGS}


def test_a_run_on_another_deal_is_caught(race):
    race.held.opened = replace(race.sealed, commitment="other")
    assert race.kinds() == {checker.STANDINGS}


def test_an_acknowledged_move_missing_from_a_run_is_lost(race):
    race.store_moves(race.moves[:-1])
    assert checker.LOST in race.kinds()


def test_a_second_room_is_a_second_attempt(race):
    race.attempt.rooms.append("OTHER")
    assert race.kinds() == {SECOND}


def test_a_second_record_is_a_second_attempt(race):
    race.records *= 2
    assert race.kinds() == {SECOND}


def test_entering_after_the_end_of_the_run_is_a_second_attempt(race):
    race.attempt.entered_when_over = True
    assert race.kinds() == {SECOND}


@pytest.mark.parametrize("field", ["seed", "standings"])
def test_a_page_that_shows_the_seed_or_a_records_id_before_closing_is_caught(race, field):
    race.see(CLOSES_AT - 1, race.sealed, **{field: getattr(race.held.final, field)})
    assert race.kinds() == {checker.SEED}


def test_results_that_show_the_seed_before_closing_are_caught(race):
    race.seat.seed_shown_at = CLOSES_AT - 1
    assert race.kinds() == {checker.SEED}


def test_a_record_that_is_shown_before_closing_is_caught(race):
    race.attempt.record_shown_at = CLOSES_AT - 1
    assert race.kinds() == {checker.SEED}


def test_a_move_after_closing_is_caught(race):
    race.store(log=[(CLOSES_AT + 1, move) for move in race.moves])
    assert LATE in race.kinds()


def test_an_entry_after_closing_is_caught(race):
    race.store_moves([])
    race.records = [replace(race.records[0], starts_at=2 * CLOSES_AT)]
    assert LATE in race.kinds()


def test_a_race_that_is_open_again_is_caught(race):
    race.see(CLOSES_AT + 9, race.sealed)
    assert race.kinds() == {CLOSING}


def test_a_race_that_closed_twice_is_caught(race):
    race.see(CLOSES_AT, race.held.final, closes_at=CLOSES_AT - 9)
    assert race.kinds() == {CLOSING}


def test_a_race_that_closed_at_another_time_is_caught(race):
    race.held.opened = replace(race.sealed, closes_at=CLOSES_AT + 9)
    assert race.kinds() == {CLOSING}


@pytest.mark.parametrize(("answered_at", "kinds"), [(CLOSES_AT, set()), (CLOSES_AT - 1, {CLOSING})])
def test_a_race_has_to_be_closed_once_its_opener_is_told_so(race, answered_at, kinds):
    race.held.early, race.held.closed_by = True, answered_at
    assert race.kinds() == kinds


def test_a_race_that_never_closes_or_has_gone_is_caught(race):
    for final in race.sealed, None:
        race.held.final = final
        assert race.kinds() == {CLOSING}


def test_an_entrant_who_hangs_is_caught(race):
    race.held.failures.append("Ada hung")
    assert race.kinds() == {checker.STOPPED}
