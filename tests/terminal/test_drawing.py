"""Boards and bars in the room that 80 by 24 cells leave them, and the choice of a move."""

import pytest
from msgspec.structs import replace
from rich.cells import cell_len

from demonrace.engine import GAMES, deal
from demonrace.protocol import Board, Chat, Player, Room, Settings
from demonrace.terminal import games
from demonrace.terminal.canvas import Canvas
from demonrace.terminal.intents import Carry, known_move
from demonrace.terminal.rivals import bars
from demonrace.terminal.selection import Selection
from demonrace.terminal.session import TerminalSession
from demonrace.terminal.transfers import Spot

SPADES_AND_HEARTS = [rank + suit for suit in "SH" for rank in "KQJT98765432A"]


def board_of(game, legal=(), **piles):
    opening = deal(game, "1")
    return Board(
        race=1, player="p", seq=0, piles=opening.view() | piles, legal=list(legal), score=0, redeals=2,
        base=opening.base, status="racing", stuck=False, can_undo=False,
    )  # fmt: skip


def drawn(game, board, size=(60, 22), colour=True):
    canvas = Canvas(*size, colour=colour)
    games.GAMES[game].layout(canvas, board, "", 0, ()).draw()
    return canvas


def room_of(names):
    players = [
        Player(
            player=str(number), name=name, kind="human", online=True, ready=False, status="racing",
            score=50 - number // 2, moves=0, wins=0, handicap_s=0,
        )
        for number, name in enumerate(names)
    ]  # fmt: skip
    return Room(
        code="C", version=1, phase="racing", race=1, settings=Settings(), seed_chosen=False, profile="",
        players=players, spectators=0, has_password=False, winning_score=52, waits_for=[], muted=[],
    )  # fmt: skip


async def test_80_by_24_shows_a_column_of_20_cards(terminal, room, monkeypatch):
    bob = await room(game="demons-and-thieves")
    async with terminal(room=bob.link, name="Ada") as ada:
        await ada.sees("Players: 2")
        await bob.start()
        await ada.dealt()
        long = replace(ada.board, piles=ada.board.piles | {"t9": SPADES_AND_HEARTS[:20]})
        monkeypatch.setattr(type(bob), "board", long)
        await ada.until(lambda: "7♥" in ada.lines[21])
        shown = " ".join(line[55:59].strip() for line in ada.lines[2:22])
        assert shown == "K♠ Q♠ J♠ 10♠ 9♠ 8♠ 7♠ 6♠ 5♠ 4♠ 3♠ 2♠ A♠ K♥ Q♥ J♥ 10♥ 9♥ 8♥ 7♥"


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("size", [(60, 22), (76, 28), (91, 22), (60, 60), (114, 42), (260, 70)])
def test_every_pile_and_tableau_card_can_be_clicked(game, size):
    board = board_of(game)
    canvas = drawn(game, board, size)
    spots = set(canvas.cards.values())
    assert {spot.pile for spot in spots} >= set(board.piles)
    for pile, cards in board.piles.items():
        assert pile[0] != "t" or {Spot(pile, index) for index in range(len(cards))} <= spots
    assert all(zone.right <= size[0] for zone in canvas.zones.values())


def test_a_pile_too_long_to_fit_folds_its_deepest_cards():
    lines = [
        strip.text[55:59].strip()
        for strip in drawn(GAMES[2], board_of(GAMES[2], t9=SPADES_AND_HEARTS)).strips()
    ]
    assert (lines[2], lines[3], lines[21]) == ("+7", "6♠", "A♥")


def test_red_suits_are_hollow_without_colour():
    text = "".join(strip.text for strip in drawn(GAMES[0], board_of(GAMES[0]), colour=False).strips())
    assert set(text) & set("♥♦♡♢♠") == set("♡♢♠")


def test_the_best_move_banks_or_else_spares_an_empty_column():
    legal = ["t5-t1", "t5-t1x2", "t5-t6x2"]
    assert known_move(Carry(Spot("t5")), board_of(GAMES[2], legal, t1=[])) == "t5-t6x2"
    assert known_move(Carry(Spot("t5")), board_of(GAMES[2], [*legal, "t5-f"], t1=[])) == "t5-f"


@pytest.mark.parametrize(
    ("steps", "move"), [([], "t5-t1x3"), ([-1], "t5-t1x2"), ([-1] * 4, "t5-t1"), ([1], "t5-t1x3")]
)
def test_arrows_choose_how_many_cards_go_to_an_empty_column(steps, move):
    board, selection = board_of(GAMES[2], ["t5-t1", "t5-t1x2", "t5-t1x3"], t1=[]), Selection()
    selection.pick(board, Spot("t5"))
    for step in steps:
        selection.resize(board, step)
    assert known_move(selection.tap(board, Spot("t1")), board) == move


def test_among_100_racers_the_leaders_and_my_neighbours_show():
    lines = [line.plain for line in bars(room_of(f"P{number}" for number in range(100)), "70", 20, 8)]
    assert [line.split()[-1] for line in lines[:-1]] == ["P0", "P1", "P2", "P3", "P69", "P70", "P71"]
    assert lines[-1] == " and 93 more"


@pytest.mark.parametrize("height", [4, 8])
def test_no_name_moves_a_column_or_overflows(height):
    lines = [
        line.plain for line in bars(room_of(["山田" * 12, "ليلى" * 6, "Ada", "\x1b[2J"]), "2", 20, height)
    ]
    assert max(map(cell_len, lines)) <= 20
    assert len({line.index("━") for line in lines if "━" in line}) == 1
    assert [line[-1] for line in lines if "\u2068" in line] == ["\u2069"]
    assert "\x1b" not in "".join(lines)


async def test_escapes_from_a_careless_server_are_defused(room):
    session = TerminalSession(None, await room(), None)
    session.take(Chat(player="p", name="\x1b]0;x\x07", text="a\x9b2J\u202e\nb", at=0))
    assert session.log.lines[-1].plain == "\ufffd]0;x\ufffd: a\ufffd2J\ufffd\ufffdb"


@pytest.mark.parametrize("height", [3, 6])
def test_a_ghost_that_leads_is_labelled_and_takes_no_place(height):
    room = room_of(["Ada", "Bob"])
    room = replace(room, players=[replace(room.players[0], kind="ghost"), room.players[1]])
    text = "\n".join(line.plain for line in bars(room, "1", 30, height))
    assert text.index("Ghost of Ada") < text.index("▸1 ")
