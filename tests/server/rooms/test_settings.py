"""A room's settings: defaults, ranges, changes and chosen seeds."""

import hashlib
import re

import pytest

from demonrace.engine import deal
from harness.races import record_of, start

DEFAULTS = {
    "game": "demon-fan",
    "countdown_s": 3,
    "time_limit_s": 1800,
    "grace_s": 120,
    "undo": "safe",
    "max_players": 16,
    "open_boards": False,
    "locked": False,
    "chat": True,
    "winnable": True,
    "pacers": [],
    "relaxed": False,
}
RANGES = {"countdown_s": (0, 60), "time_limit_s": (1, 86400), "grace_s": (0, 3600), "max_players": (1, 200)}
BAD = [
    *[(key, value) for key, (low, high) in RANGES.items() for value in (low - 1, high + 1, "3", 2.5, True)],
    *[("seed", value) for value in ("", " \u3000", "x" * 129, "\ufdfa" * 8, 1.5, True, [], 10**200)],
    ("game", "chess"),
    ("game", ""),
    ("undo", "never"),
    ("open_boards", 1),
    ("countdown", 3),
]


async def test_a_new_room_has_the_default_settings(server, connect):
    room = await (await connect(server, "Ada")).do("create")
    assert room["settings"] == DEFAULTS
    assert (room["profile"], room["seed_chosen"]) == ("demon-fan/1", False)


async def test_each_end_of_each_range_is_taken_and_changes_only_its_setting(lobby):
    [ada] = await lobby("Ada")
    changes = [(key, value) for key, ends in RANGES.items() for value in ends]
    for key, value in [*changes, ("undo", "free"), ("open_boards", True), ("open_boards", False)]:
        expected = {**ada.room["settings"], key: value}
        assert (await ada.do("configure", settings={key: value}))["settings"] == expected


@pytest.mark.parametrize("request_type", ["create", "configure"])
async def test_a_bad_setting_is_refused_by_name_and_changes_nothing(lobby, request_type):
    [ada] = await lobby("Ada")
    before = await ada.do("sync")
    for key, value in BAD:
        answer = await ada.ask(request_type, settings={"undo": "free", key: value})
        assert answer.get("code") == "bad_settings", (key, value)
        assert key in answer["message"]
    assert await ada.do("sync") == before


@pytest.mark.parametrize(
    ("typed", "game"),
    [(" Demon-Fan-HARD ", "demon-fan-hard"), ("DEMONS-AND-THIEVES\n", "demons-and-thieves")],
)
async def test_a_game_may_be_typed_in_any_case_with_spaces_around(lobby, typed, game):
    [ada] = await lobby("Ada", game=typed)
    assert (ada.room["settings"]["game"], ada.room["profile"]) == (game, f"{game}/1")
    assert (await ada.do("configure", settings={"game": "Demon-Fan"}))["profile"] == "demon-fan/1"


async def test_a_change_reaches_everyone_and_clears_ready(lobby):
    ada, bo = await lobby("Ada", "Bo")
    await bo.do("ready")
    assert await bo.refusal("configure", settings={"undo": "free"}) == "not_host"
    await ada.do("configure", settings={"undo": "free"})
    room = await bo.room_where(lambda room: room["settings"]["undo"] == "free")
    assert [entry["ready"] for entry in room["players"]] == [False, False]


@pytest.mark.parametrize(
    ("typed", "seed"),
    [
        (" Friday \u00a0NIGHT ", "friday night"),
        (42, "42"),
        (0, "0"),
        (2**53 + 1, "9007199254740993"),
        (2**64 + 1, "18446744073709551617"),
        ("007", "007"),
        ("ß" * 64, "ss" * 64),
        ("ß\u0301", "ss\u0301"),  # Normalising this a second time would change it.
    ],
    ids=ascii,
)
async def test_a_chosen_seed_is_normalised_once_and_comes_back_as_text(server, lobby, typed, seed):
    [ada] = await lobby("Ada", seed=typed)
    assert ada.room["seed_chosen"]
    assert "seed" not in ada.room["settings"]
    [board] = await start(ada)
    assert board["piles"] == deal("demon-fan", seed).view()
    assert ada.room["seed_chosen"]
    assert ada.room["commitment"] == hashlib.sha256(f"demon-fan/1|commit|{seed}".encode()).hexdigest()
    await ada.do("resign")
    results = await ada.expect("results")
    assert results["seed"] == (await record_of(server, results))["seed"] == seed


async def seed_of_next_race(host):
    await start(host)
    await host.do("end")
    return (await host.expect("results"))["seed"]


async def test_a_chosen_seed_outlasts_other_changes_but_serves_one_race(lobby):
    [ada] = await lobby("Ada", seed="friday")
    assert (await ada.do("configure", settings={"undo": "free"}))["seed_chosen"]
    assert await seed_of_next_race(ada) == "friday"
    assert not (await ada.do("sync"))["seed_chosen"]
    await ada.expect("results")
    drawn = {await seed_of_next_race(ada) for _ in range(2)}
    assert len(drawn) == 2
    assert all(re.fullmatch("[0-9a-f]{32}", seed) for seed in drawn)


async def test_a_null_seed_returns_to_a_secret_deal(lobby):
    [ada] = await lobby("Ada", seed="friday")
    assert not (await ada.do("configure", settings={"seed": None}))["seed_chosen"]
    assert re.fullmatch("[0-9a-f]{32}", await seed_of_next_race(ada))
