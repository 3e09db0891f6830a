"""Names and times in a terminal."""

import pytest
from rich.console import Console

from demonrace.cli.standings import clock, standings_table, verdict_text
from demonrace.protocol import Outcome, Standing


def row_of(name):
    standing = Standing(player="p", name=name, status="won", score=52, moves=90, time_ms=62_345, place=1)
    console = Console(width=100, color_system=None)
    with console.capture() as capture:
        console.print(standings_table([standing]))
    [row] = [line for line in capture.get().splitlines() if "1:02.345" in line]
    return row.strip()


@pytest.mark.parametrize("name", ["[bold]x[/]", "[/oops]", ":smile:", "<b>x</b>", "👩\u200d👩\u200d👧"])
def test_a_name_is_shown_as_it_stands(name):
    assert row_of(name).endswith(f" {name}")


def test_a_right_to_left_name_is_isolated_from_the_numbers():
    assert row_of("ليلى").endswith(" \u2068ليلى\u2069")


@pytest.mark.parametrize("control", ["\x1b", "\x9b", "\n", "\u202e", "\u2069"])
def test_a_name_cannot_command_the_terminal(control):
    assert row_of(f"a{control}b").endswith(" a\ufffdb")


@pytest.mark.parametrize(
    ("time_ms", "text"),
    [(None, "-"), (0, "0:00.000"), (59_999, "0:59.999"), (600_007, "10:00.007"), (3_662_345, "1:01:02.345")],
)
def test_a_time_reads_like_a_stopwatch(time_ms, text):
    assert clock(time_ms) == text


@pytest.mark.parametrize(
    ("racers", "outcome", "words"),
    [
        (2, {"winner": "p1"}, "Ada won."),
        (
            2,
            {"winner": "p1", "no_records": "relaxed"},
            "Ada won. Times set no records, since the room is",
        ),
        (2, {}, "No winner: nobody banked a card."),
        (1, {}, "No winner: a win needs a rival."),
        (2, {"counts": False, "end_reason": "host"}, "No winner. The host ended the race. It does not count"),
    ],
)
def test_the_verdict_names_the_winner_or_says_why_there_is_none(racers, outcome, words):
    rows = [
        Standing(player=f"p{number}", name=name, status="resigned", score=0, moves=0, place=place)
        for number, name in enumerate(["Ada", "Bo"][:racers], 1)
        for place in [number if "winner" in outcome else 1]
    ]
    verdict = verdict_text(rows, Outcome(**{"end_reason": "finished", "counts": True, **outcome}))
    assert verdict.plain.startswith(words)
