"""The checker passes an honest race, and names each way of spoiling it."""

import pytest
from msgspec.structs import asdict, replace

from demonrace.engine import commitment
from demonrace.protocol import (
    Finished,
    Match,
    MatchRow,
    Moved,
    Outcome,
    Player,
    Record,
    RecordEntry,
    Results,
    Room,
    Settings,
    Standing,
)
from harness.races import boards_along, ending
from tests.faults import checker
from tests.faults.earnings import Regular, check_stats, check_streaks
from tests.faults.journal import Journal
from tests.faults.organiser import Club
from tests.faults.season_checker import check_season


class Evidence:
    """Ada wins a race, and is told so."""

    def __init__(self):
        settings, self.moves = ending("fan-won")
        boards = boards_along(settings, self.moves)
        profile, seed = boards[0].profile, settings["seed"]
        figures = {"player": "a", "status": "won", "score": boards[-1].score, "moves": len(self.moves)}
        standing = Standing(name="Ada", time_ms=0, place=1, **figures)
        entry = RecordEntry(**asdict(standing), kind="bot", log=[(0, move) for move in self.moves], order=1)
        record = Record(
            format=1,
            id="one",
            profile=profile,
            seed=seed,
            seed_chosen=True,
            commitment=commitment(profile, seed),
            settings=Settings(game=settings["game"], undo=settings["undo"]),
            starts_at=0,
            ended_at=0,
            end_reason="finished",
            standings=[entry],
        )
        self.records = [record]
        self.journal = Journal("Ada", "a", "ROOM")
        self.seat = self.journal.seats[1]
        self.seat.commitments.add(record.commitment)
        self.seat.sent.update(enumerate(self.moves, 1))
        for seq in range(1, len(boards)):
            self.journal.note(_moved(seq, boards[seq - 1], boards[seq]))
        self.journal.note(Finished(race=1, time_ms=0, place=1, **figures))
        outcome = Outcome(end_reason="finished", counts=True)
        self.journal.note(
            Results(race=1, id="one", seed=seed, standings=[standing], ghosts=[], outcome=outcome)
        )

    def store(self, **changes):
        [record] = self.records
        self.records = [replace(record, standings=[replace(record.standings[0], **changes)])]

    def store_moves(self, moves):
        self.store(log=[(0, move) for move in moves])

    def kinds(self):
        return {violation.kind for violation in checker.check([self.journal], self.records)}


def _moved(seq, before, after):
    shown = {name: getattr(after, name) for name in ("legal", "score", "redeals", "stuck", "can_undo")}
    piles = after.view(since=before)
    return Moved(race=1, player="a", seq=seq, move=after.last_move, piles=piles, status="racing", **shown)


@pytest.fixture
def race():
    return Evidence()


def test_an_honest_race_passes(race):
    assert race.kinds() == set()


def test_an_acknowledged_move_missing_from_the_record_is_lost(race):
    race.store_moves(race.moves[:-1])
    assert checker.LOST in race.kinds()


def test_an_acknowledged_move_stored_as_another_is_lost(race):
    race.seat.boards[0].move = "restart"
    assert race.kinds() == {checker.LOST}


def test_a_move_that_had_to_be_made_again_was_lost(race):
    race.seat.boards.insert(0, race.seat.boards[0])
    assert race.kinds() == {checker.LOST}


def test_a_move_sent_once_and_stored_twice_is_caught(race):
    race.store_moves([*race.moves, race.moves[-1]])
    assert checker.TWICE in race.kinds()


def test_a_stored_move_that_was_never_sent_is_caught(race):
    race.seat.sent.remove((1, race.moves[0]))
    assert race.kinds() == {checker.UNSENT}


def test_a_stored_move_against_the_rules_is_caught(race):
    race.seat.sent.add((len(race.moves) + 1, "undo"))
    race.store_moves([*race.moves, "undo"])
    assert race.kinds() == {checker.REPLAY}


def test_cards_that_the_engine_would_not_show_are_caught(race):
    race.seat.boards[3].piles = {}
    assert race.kinds() == {checker.REPLAY}


def test_a_score_that_the_moves_do_not_make_is_caught(race):
    race.store(score=7)
    assert checker.REPLAY in race.kinds()


def test_a_seed_other_than_the_one_committed_to_is_caught(race):
    race.records = [replace(race.records[0], commitment="other")]
    race.seat.commitments = {"other"}
    assert race.kinds() == {checker.REPLAY}


@pytest.mark.parametrize("count", [0, 2])
def test_a_race_needs_exactly_one_record(race, count):
    race.records *= count
    assert race.kinds() == {checker.RESULT}


def test_a_race_that_was_dealt_twice_is_caught(race):
    race.seat.commitments.add("other")
    assert checker.RESULT in race.kinds()


def test_a_record_of_a_race_that_nobody_saw_is_caught(race):
    race.records.append(replace(race.records[0], id="two", commitment="other"))
    assert race.kinds() == {checker.RESULT}


def test_results_that_name_another_record_are_caught(race):
    race.seat.results[0].id = "two"
    assert race.kinds() == {checker.RESULT}


def test_standings_other_than_the_stored_ones_are_caught(race):
    [results] = race.seat.results
    results.standings = [replace(results.standings[0], place=2)]
    assert race.kinds() == {checker.STANDINGS}


def test_a_finish_other_than_the_stored_one_is_caught(race):
    race.seat.finishes[0].status = "resigned"
    assert race.kinds() == {checker.STANDINGS}


@pytest.mark.parametrize(
    ("phase", "status", "kinds"),
    [
        ("lobby", "won", set()),
        ("racing", "won", {checker.TAKEN_BACK}),
        ("lobby", "racing", {checker.TAKEN_BACK}),
    ],
)
def test_a_race_or_a_run_that_goes_on_after_its_end_was_told_is_caught(race, phase, status, kinds):
    [record] = race.records
    ada = Player(
        player="a",
        name="Ada",
        kind="bot",
        online=True,
        ready=False,
        status=status,
        score=0,
        moves=0,
        wins=0,
        handicap_s=0,
    )
    shown = {"settings": record.settings, "profile": record.profile, "commitment": record.commitment}
    race.journal.note(
        Room(
            code="ROOM",
            version=9,
            phase=phase,
            race=1,
            seed_chosen=True,
            players=[ada],
            spectators=0,
            has_password=False,
            winning_score=52,
            waits_for=[],
            muted=[],
            **shown,
        )
    )
    assert race.kinds() == kinds


@pytest.mark.parametrize(("times", "kinds"), [(1, set()), (0, {checker.TABLE}), (2, {checker.TABLE})])
def test_a_match_has_to_count_each_race_once(race, times, kinds):
    row = MatchRow(player="a", name="Ada", place=1, points=times, out=False, wins=0, gained=1)
    race.seat.matches.append(Match(format="points", races=9, played=times, over=False, table=[row], teams=[]))
    assert race.kinds() == kinds


@pytest.mark.parametrize(
    ("change", "passes"),
    [({}, True), ({"races": 2}, False), ({"points": 0}, False), ({"rating": 1000}, False)],
)
def test_a_season_has_to_count_each_race_once(race, change, passes):
    [ada] = race.records[0].standings
    bo = replace(ada, player="b", status="resigned", place=2)
    records = [replace(race.records[0], race=1, standings=[ada, bo])]
    table = [
        {"player": "a", "races": 1, "wins": 1, "points": 2, "rating": 1079, **change},
        {"player": "b", "races": 1, "wins": 0, "points": 0, "rating": 921},
    ]
    listed = [{"id": "one", "struck": False}]
    assert (check_season(Club("club", set(), listed, table), records) == []) == passes
    assert check_season(Club("club", {"one"}, listed, table), records)
    assert check_season(Club("club", set(), listed * 2, table), records)


def test_a_seed_that_is_shown_before_its_race_ends_is_caught(race):
    race.records = [replace(race.records[0], ended_at=race.seat.seed_shown_at + 5)]
    assert race.kinds() == {checker.SEED}


def test_a_place_that_the_scores_do_not_give_is_caught(race):
    race.seat.results.clear()
    race.seat.finishes.clear()
    race.store(place=2)
    assert race.kinds() == {checker.STANDINGS}


@pytest.mark.parametrize(
    ("stats", "passes"), [((1, 0, 1), True), ((2, 0, 2), False), ((1, 0, 0), False), (None, False)]
)
def test_stats_have_to_count_each_race_once(race, stats, passes):
    race.store(kind="human")
    shown = {("a", race.records[0].settings.game): stats} if stats else {}
    assert (check_stats(shown, race.records) == []) == passes


@pytest.mark.parametrize(("last", "passes"), [(3, True), (4, True), (1, False), (5, False)])
def test_a_streak_has_to_count_each_acknowledged_entry(last, passes):
    regular = Regular(tried={1, 10, 11, 12, 13}, streaks=[(1, 1), (10, 1), (12, 2), (13, last)])
    assert (check_streaks(regular) == []) == passes
