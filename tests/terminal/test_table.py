"""Misses, slips and slow connections at the table."""

import contextlib
import time

import pytest
from textual import events

from demonrace.terminal.keyboards import as_qwerty
from harness.races import ending
from harness.waiting import eventually

FAN, FAN_MOVES = ending("fan-won")


@pytest.fixture
def at_table(terminal, room):
    """`async with at_table(**settings) as ada`: she is racing Bob, who is the host."""

    @contextlib.asynccontextmanager
    async def at_table(proxy=None, **settings):
        bob = await room(**FAN | settings)
        async with terminal(
            room=bob.code if proxy else bob.link, server=proxy and proxy.ws, name="Ada"
        ) as ada:
            await ada.sees("Players: 2")
            await bob.start()
            await ada.dealt()
            yield ada

    return at_table


@pytest.mark.slow
async def test_misses_freeze_the_table_and_say_why(at_table):
    async with at_table() as ada:
        ada.types(ada.idle_key())
        await ada.sees("has nowhere to go")
        await ada.until(
            lambda: ada.types(ada.idle_key()) or any("Frozen for 1." in line for line in ada.lines)
        )
        await ada.sees("too many tries that played nothing")
        ada.types(ada.keys["t14"])
        await ada.stops_seeing("Frozen")
        assert ada.board.seq == 0
        ada.types(ada.keys["t14"])
        await ada.reaches(1)


@pytest.mark.slow
async def test_quitting_does_not_clear_the_misses(at_table, terminal):
    async with at_table() as ada:
        ada.types(ada.idle_key())
        await ada.sees("has nowhere to go")
        misses = ada.app.session.misses
    async with terminal() as ada:
        await ada.dealt()
        assert ada.app.session.misses.clear_at == misses.clear_at > 0


@pytest.mark.slow
async def test_a_slow_connection_is_shown_and_the_clock_stays_true(at_table, server, relay):
    proxy = await relay(server)
    proxy.delay_s = 0.15
    async with at_table(proxy, game="demons-and-thieves") as ada:
        ada.types(*"     ")
        await ada.sees("Slow link")
        await ada.reaches(5)
        assert abs(ada.app.session.client.now() - time.time() * 1000) < 100


@pytest.mark.slow
async def test_a_card_that_is_dragged_away_and_back_stays(at_table):
    async with at_table() as ada:
        await ada.pilot.mouse_down(offset=ada.cell("t14"))
        await ada.pilot.hover(offset=ada.cell("t3"))
        await ada.pilot.mouse_up(offset=ada.cell("t14"))
        ada.types(ada.idle_key())
        await ada.sees("has nowhere to go")
        await ada.app.session.race.sync()
        assert ada.board.seq == 0


@pytest.mark.slow
async def test_a_click_that_closes_the_help_plays_no_card_and_keys_work_at_once(at_table):
    async with at_table() as ada:
        cell = ada.cell("t14")
        ada.types("question_mark")
        await ada.sees("a lone slip is free")
        await ada.sees("Esc closes this")
        await ada.pilot.click(offset=cell)
        ada.types(ada.idle_key())
        await ada.sees("has nowhere to go")
        await ada.app.session.race.sync()
        assert ada.board.seq == 0


@pytest.mark.slow
async def test_a_double_press_does_not_skip_the_question_before_a_restart(at_table):
    async with at_table(undo="free") as ada:
        ada.types(ada.keys["t14"], "ctrl+r", "ctrl+r")
        await ada.reaches(1)
        await ada.pilot.click(offset=await ada.sees("Restart (y)"), times=1)
        await ada.reaches(2)
        await ada.stops_seeing("Go back")
        ada.types("ctrl+r")
        await ada.sees("Restart (y)")
        yes = ada.app.screen.query_one("#yes")
        yes.post_message(events.Click(yes, 1, 0, 0, 0, 1, False, False, False, chain=2))
        await ada.pilot.pause()
        await ada.clicks("Cancel (n)")
        await ada.app.session.race.sync()
        assert ada.board.seq == 2


@pytest.mark.slow
async def test_being_stuck_alone_keeps_the_board_and_the_reason_until_dismissed(terminal, server):
    settings, moves = ending("stuck-no-undo")
    async with terminal(server=server.ws, name="Ada") as ada:
        await ada.clicks("Create a room")
        await ada.sees("Players: 1")
        race = ada.app.session.race
        await race.configure(**settings, countdown_s=0)
        await race.start()
        await ada.dealt()
        for move in moves:
            await race.play(move)
        await eventually(lambda: ada.app.session.results)
        await ada.pilot.press("enter", "space", "n")
        await ada.sees("You are stuck: no move leads anywhere")
        await ada.sees("Redeals left: 0")
        ada.types("v")
        await ada.sees("You banked")
        assert race.room.race == 1


async def test_keys_work_under_a_russian_layout_and_chat_keeps_its_letters(at_table):
    async with at_table() as ada:
        assert ada.keys["t14"] == "g"
        ada.types("п")
        await ada.reaches(1)
        ada.types("slash")
        await ada.sees("Say something")
        ada.types(*"удачи", "enter")
        await ada.sees("Ada: удачи")


@pytest.mark.parametrize(
    ("key", "read"),
    [
        ("Й", "Q"),
        ("я", "z"),
        ("Σ", "S"),
        ("ς", "w"),
        ("ש", "a"),
        ("ش", "a"),
        ("ctrl+п", "ctrl+g"),
        ("é", "é"),
    ],
)
def test_a_letter_of_another_alphabet_is_read_by_its_place(key, read):
    assert as_qwerty(events.Key(key, key if len(key) == 1 else None)).key == read


@pytest.mark.parametrize("opening", ["slash", "n"])
@pytest.mark.slow
async def test_what_is_being_typed_when_the_countdown_ends_plays_no_cards(terminal, room, opening):
    bob = await room(**FAN, countdown_s=1)
    async with terminal(room=bob.link, name="Ada") as ada:
        await ada.sees("Players: 2")
        ada.types(opening)
        await ada.sees("Say something" if opening == "slash" else "Your name:")
        await bob.start()
        await ada.until(lambda: ada.board and ada.app.page.board)
        ada.types(*"gg go")
        await ada.sees("gg go")
        assert ada.board.seq == 0


async def test_a_bell_rings_once_when_a_race_starts(terminal, room, monkeypatch):
    bob, rung = await room(countdown_s=1), []
    async with terminal(room=bob.link, name="Ada") as ada:
        monkeypatch.setattr(ada.app, "bell", lambda: rung.append(ada.app.session.race.room.race))
        await ada.sees("Players: 2")
        await bob.start()
        await ada.dealt()
        assert rung == [1]
