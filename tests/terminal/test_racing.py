"""Races played at the terminal, against a real server."""

import re

from harness.races import boards_along, ending


async def test_a_race_goes_from_a_link_to_the_results_and_a_rematch(terminal, room, no_pace):
    settings, moves = ending("fan-won")
    bob = await room(**settings, countdown_s=1)
    await bob.ready()
    async with terminal(room=bob.link) as ada:
        await ada.sees("What the others call you")
        ada.types(*"Ada", "enter")
        await ada.sees("Players: 2, ready: 1")
        ada.types("r")
        await ada.dealt()
        ada.plays(moves)
        await ada.sees("You cleared the table in")
        await bob.resign()
        await ada.sees("You won!")
        await ada.sees("place 1 of 2")
        await ada.sees(f"seed {settings['seed']}")
        await ada.sees("▸ 1")
        assert [line.split()[3:] for line in ada.lines if "▸ 1" in line] == [
            ["52", "71", "cleared", "1", "Ada"]
        ]

        await bob.results()
        await bob.ready()
        await ada.clicks("Rematch")
        await ada.until(lambda: ada.board and ada.board.race == 2)


async def test_keys_typed_while_offline_are_played_in_order(terminal, room, relay, server):
    settings, moves = ending("fan-won")
    bob, proxy = await room(**settings), await relay(server)
    async with terminal(room=bob.code, server=proxy.ws, name="Ada") as ada:
        await ada.sees("Players: 2")
        await bob.start()
        await ada.dealt()
        proxy.refusing = True
        proxy.cut()
        await ada.sees("Reconnecting")
        ada.plays(moves[:8])
        proxy.refusing = False
        await ada.reaches(8)
        assert ada.board.piles == boards_along(settings, moves)[8].view()


async def test_one_stroke_plays_the_best_move_and_refusals_say_why(terminal, room):
    settings, _ = ending("fan-won")
    bob = await room(**settings, relaxed=True)
    async with terminal(room=bob.link, name="Ada") as ada:
        await ada.sees("Players: 2")
        await bob.start()
        await ada.dealt()
        ada.types(ada.keys["t14"])
        await ada.reaches(1)
        assert ada.board.score == 1
        ada.types("enter")
        await ada.until(lambda: not any(move.endswith("-f") for move in ada.board.legal))
        seq, idle = ada.board.seq, ada.idle_key()
        await ada.reaches(seq)
        for typed, reason in [
            ([idle], "has nowhere to go"),
            ([idle.upper(), "enter"], "foundation"),
            (["enter"], "No card can be banked"),
            (["space"], " redeal "),
        ]:
            ada.types(*typed)
            await ada.sees(reason)
            assert not re.search(r"\bt\d|`|Frozen", "\n".join(ada.lines))
        assert ada.board.seq == seq
        [lit] = [
            line[line.index("▸") + 1 :].split()[0]
            for line in (line[:60] for line in ada.lines)
            if "▸" in line
        ]
        await ada.sees(f"The {lit} can move.")


async def test_the_mouse_clicks_drags_and_moves_a_packet(terminal, room):
    settings, moves = ending("thieves-won-from-tableau")
    assert moves[:6] == ["r-t3", "t7-t2", "t9-t1", "t8-t4", "w-t2", "t1-t2x2"]
    bob = await room(**settings)
    async with terminal(room=bob.link, name="Ada") as ada:
        await ada.sees("Players: 2")
        await bob.start()
        await ada.dealt()
        await ada.pilot.click(offset=ada.cell("r"), button=3)
        await ada.sees("[d]")
        await ada.pilot.click(offset=ada.cell("t3"))
        await ada.reaches(1)
        ada.plays(moves[1:5])
        await ada.reaches(5)
        await ada.pilot.mouse_down(offset=ada.cell("t1", 0))
        await ada.pilot.mouse_up(offset=(ada.cell("t2")[0], 20))
        await ada.reaches(6)
        await ada.pilot.click(offset=ada.cell("s"))
        await ada.reaches(7)
        assert ada.board.piles == boards_along(settings, [*moves[:6], "draw"])[-1].view()


async def test_being_stuck_is_explained_and_can_be_undone_or_resigned(terminal, room):
    settings, moves = ending("stuck-can-undo")
    bob = await room(**settings)
    async with terminal(room=bob.link, name="Ada") as ada:
        await ada.sees("Players: 2")
        await bob.start()
        await ada.dealt()
        for move in moves:
            await ada.app.session.race.play(move)
        await ada.sees("Stuck: no move from here gets you further. Undo or resign.")
        ada.types("z")
        await ada.reaches(len(moves) + 1)
        ada.types("ctrl+g")
        await ada.sees("Give up this race?")
        ada.types("y")
        await ada.sees("Results soon")
        assert ada.board.status != "racing"
