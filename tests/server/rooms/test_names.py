"""Names and chat: what is taken whole, what is refused, and how namesakes are told apart."""

import pytest

from harness.races import record_of, resume, seat, standing

FAMILY = "👨\u200d👩\u200d👧\u200d👦"


@pytest.mark.parametrize(
    "name",
    [FAMILY, FAMILY * 24, "ليلى", "علی\u200cرضا", "<b>x</b>", "李", "🇬🇧" * 24, "x" * 24, '"\\{a}%s', "1e3"],  # noqa: RUF001
    ids=ascii,
)
async def test_a_name_survives_whole_into_the_record(server, race, name):
    [player] = await race(name)
    assert player.name == seat(player.room, player)["name"] == name
    assert (await player.do("chat", text="hi"))["name"] == name
    await player.do("resign")
    results = await player.expect("results")
    assert standing(results, player)["name"] == name
    assert standing(await record_of(server, results), player)["name"] == name


async def test_a_name_that_is_invisible_unsafe_or_too_long_is_refused_with_the_reason(server, connect):
    invisible = ["", "   ", "\u3164", "\u200b", "\u200d", "\u2800", "\ufe0f", "\u00ad", "\u115f\u1160"]
    unsafe = ["A\x00", "A\x1b[2J", "A\x9b2J", "A\x7f", "A\ud83d", "A\x07B"]
    too_long = ["x" * 25, FAMILY * 25, "e" + "\u0301" * 2000]
    client = await connect(server)
    for name in [*invisible, *unsafe, *too_long, None, 7, ["Ada"]]:
        answer = await client.ask("hello", name=name)
        assert answer.get("code") == "bad_name", ascii(name)
        assert answer["message"].isprintable()
    assert await client.refusal("hello") == "bad_name"
    reasons = {(await client.ask("hello", name=name))["message"] for name in ["\u3164", "A\x1b", "x" * 25]}
    assert len(reasons) == 3
    await client.do("hello", name="Ada")


@pytest.mark.parametrize("gap", ["\n", "\r", "\t", "\u2028"], ids=ascii)
async def test_a_name_never_holds_a_line_break_or_a_tab(server, connect, gap):
    answer = await (await connect(server)).ask("hello", name=f"Ada{gap}King")
    assert answer.get("code") == "bad_name" or answer["name"] == "Ada King"


async def test_spaces_around_a_name_are_dropped(server, connect):
    assert (await connect(server, "  Ada ")).name == "Ada"


async def test_namesakes_all_get_in_and_keep_their_own_names(server, connect, lobby):
    first, second, third = await lobby("Ada", "Ada", "Ada (2)")
    room = await first.do("sync")
    assert [seat(room, client)["name"] for client in (first, second)] == ["Ada", "Ada (2)"]
    assert seat(room, third)["name"] not in ("Ada", "Ada (2)")
    again = await resume(connect, server, second)
    assert seat(again.room, again)["name"] == (await again.do("chat", text="hi"))["name"] == "Ada (2)"


@pytest.mark.parametrize(
    "names",
    [
        ("Zoë", "Zoe\u0308"),
        ("Ada", "Ada\u200d"),
        ("Nora", "N\u043era"),
        ("Hal", "\u041daI"),
        ("Eva", "E\u03bda"),
        ("Ian", "ian"),
        ("\u041d\u0438\u043a", "\u043d\u0438\u043a"),
    ],
    ids=ascii,
)
async def test_names_that_look_the_same_are_told_apart(lobby, names):
    _, second = await lobby(*names)
    assert seat(second.room, second)["name"].endswith("(2)")


async def test_names_that_can_be_told_apart_are_left_alone(lobby):
    names = ["Ian", "Lan", "Zoe", "Zoë", "Bot 1", "Bot 2", "ليلى", "علي", "李", "王"]
    clients = await lobby(*names)
    assert [player["name"] for player in clients[-1].room["players"]] == names


async def test_pasted_text_goes_without_the_marks_that_would_reorder_its_neighbours(lobby):
    [ada] = await lobby("\u202aAda\u202c \u2067L\u2069")
    assert ada.name == "Ada L"
    assert (await ada.do("chat", text="\u202bليلى\u202c \u202e!"))["text"] == "ليلى !"


async def test_chat_reaches_the_room_once_and_in_order(lobby, enter):
    ada, bo = await lobby("Ada", "Bo")
    spectator = await enter(ada, "Sam", watch=True)
    [outsider] = await lobby("Oz")
    texts = [f"<b>{FAMILY}</b> ليلى", "x" * 500, "🂡" * 500]
    said = [await ada.do("chat", text=text) for text in texts]
    assert [(line["player"], line["name"], line["text"]) for line in said] == [
        (ada.player, "Ada", text) for text in texts
    ]
    for other in (bo, spectator):
        assert [await other.expect("chat") | {"re": "chat"} for _ in texts] == said
    await spectator.do("chat", text="bye")
    assert (await ada.expect("chat"))["name"] == "Sam"
    await outsider.do("ping")
    assert outsider.received("chat") == []


async def test_chat_that_is_empty_unsafe_or_too_long_is_refused(lobby):
    ada, bo = await lobby("Ada", "Bo")
    for text in ["", "  ", "x" * 501, "\x1b[2J", "a\x00"]:
        assert await ada.refusal("chat", text=text) == "bad_message", ascii(text)
    await ada.do("chat", text="hi")
    assert (await bo.expect("chat"))["text"] == "hi"
