"""Getting in, hosting, coming back and being put out."""

import json
import secrets
import socket

import pytest
from textual.worker import WorkerFailed

from demonrace.sdk import connect
from demonrace.terminal.identity import Identity


async def test_a_closed_terminal_returns_to_its_board_unasked(terminal, server):
    async with terminal(server=server.ws, name="Ada") as ada:
        await ada.clicks("Create a room")
        await ada.sees("Players: 1")
        await ada.app.session.race.configure(countdown_s=0, game="demons-and-thieves")
        ada.types("s")
        await ada.dealt()
        ada.types("space", "space")
        await ada.reaches(2)
        board = ada.board
    async with terminal() as ada:
        await ada.dealt()
        assert (ada.board.seq, ada.board.piles) == (2, board.piles)
        await ada.app.session.race.resign()
        await ada.sees("You banked 1")
    async with terminal() as ada:
        await ada.sees("You banked 1")
        ada.types("ctrl+l")
        await ada.sees("Play alone")
        await ada.clicks("Play alone")
        await ada.sees("0/52")


async def test_the_host_changes_settings_chats_and_removes_a_player(terminal, server):
    async with terminal(server=server.ws, name="Ada") as ada, connect(server.ws, name="Bob") as client:
        await ada.clicks("Create a room")
        await ada.sees("works only on this machine")
        bob = await client.join(ada.app.session.race.code)
        await ada.clicks("Time limit")
        await ada.sees("minutes:seconds")
        await ada.until(lambda: ada.app.focused)
        ada.types(*"1:30", "enter")
        await ada.until(lambda: bob.room.settings.time_limit_s == 90)
        ada.types("slash")
        await ada.sees("Say something")
        ada.types(*"sorry", "enter")
        await ada.sees("Ada: sorry")
        await ada.clicks("Bob")
        await ada.clicks("Remove from the room")
        await ada.clicks("Remove (y)")
        await ada.sees("Players: 1")


async def test_names_and_chat_stay_text(terminal, room):
    name, line = "[b]x[/] [@click=quit]", "[/oops] [link=http://a]b[/link] :smile: $accent"
    bob = await room(name, seed="[/]")
    async with terminal(room=bob.link, name="[/]") as ada:
        await ada.sees(name)
        await bob.chat(line)
        await ada.sees(f"{name}: [/oops]")
        ada.types("pageup")
        await ada.sees(f"{name}: {line}")
        await bob.start()
        await ada.sees("1 [b]x[/]")
        await bob.end()
        await ada.sees("seed [/]")
        await ada.until(lambda: any("timed out" in row and name in row for row in ada.lines))


async def test_being_replaced_or_removed_is_said_plainly(terminal, room, server, identity_file):
    bob = await room()
    async with terminal(room=bob.link, name="Ada") as ada:
        await ada.sees("Players: 2")
        async with connect(server.ws, name="Ada", token=Identity(identity_file).token(server.ws)) as twin:
            await twin.join(bob.code)
            await ada.sees("in another window")
        ada.types("enter")
        await ada.sees("Players: 2")
        await bob.kick(twin.player)
        await ada.sees("The host has put you out of the room.")
    assert Identity(identity_file).room == ""


async def test_a_missing_server_is_said_plainly(terminal):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        async with terminal(room="K7M4QX", server=f"127.0.0.1:{silent.getsockname()[1]}", name="Ada") as ada:
            await ada.sees("Cannot connect")
            await ada.sees("demonrace serve")


async def test_one_server_never_gets_the_token_of_another(terminal, room, server, relay, identity_file):
    bob, other = await room(), await relay(server)
    for address, count in ((server.ws, 2), (other.ws, 3)):
        async with terminal(room=bob.code, server=address, name="Ada") as ada:
            await ada.sees(f"Players: {count}")
    assert len(set(json.loads(identity_file.read_text())["tokens"].values())) == 2


async def test_a_token_that_the_server_refuses_is_replaced_with_a_notice(
    terminal, room, server, identity_file
):
    Identity(identity_file).save({server.ws: "?"})
    async with terminal(room=(await room()).link, name="Ada") as ada:
        await ada.sees("refused your saved token")


async def test_keys_that_outrun_a_closing_dialog_do_no_harm(terminal, room):
    bob = await room()
    async with terminal(room=bob.link, name="Ada") as ada:
        await ada.sees("Players: 2")
        ada.types("question_mark")
        await ada.sees("Esc closes this")
        ada.types("escape", "escape", "enter", "escape")
        await bob.start()
        await ada.dealt()
        ada.types("ctrl+l")
        await ada.sees("Leaving resigns this race.")
        ada.types("y", "y", "n")
        await ada.sees("Play alone")


async def test_a_line_being_typed_when_the_race_starts_plays_no_cards(terminal, room):
    bob = await room()
    async with terminal(room=bob.link, name="Ada") as ada:
        await ada.sees("Players: 2")
        ada.types("slash")
        await ada.sees("Say something")
        ada.types(*"good")
        await ada.sees("good")
        await bob.start()
        await ada.dealt()
        ada.types(*" luck", "enter")
        await ada.sees("Ada: good luck")
        assert ada.board.seq == 0


async def test_the_report_of_a_crash_shows_no_token(
    terminal, room, server, identity_file, monkeypatch, capfd
):
    bob, token = await room(), secrets.token_hex(16)
    Identity(identity_file).save({server.ws: token})
    monkeypatch.setattr("demonrace.terminal.session.connect", lambda *_, **__: 1 / 0)
    with pytest.raises(WorkerFailed):
        async with terminal(room=bob.link, name="Ada") as ada:
            await ada.until(lambda: ada.app.return_code)
    report = "".join(capfd.readouterr())
    assert "ZeroDivisionError" in report
    assert token not in report


async def test_a_create_whose_answer_is_lost_is_not_sent_again_unasked(terminal, server, relay):
    network = await relay(server)
    async with terminal(server=network.ws, name="Ada") as ada:
        lost = network.cut_before_answer(b'"re":"create"')
        await ada.clicks("Create a room")
        await lost
        await ada.sees("connection")
        assert (ada.app.session, network.links) == (None, 1)
