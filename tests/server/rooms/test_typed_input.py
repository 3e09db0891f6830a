"""Codes and passwords, as the world's keyboards type them."""

import hashlib

import pytest

from demonrace.server.rooms import passwords
from tests.server.steps import define_club

CURLY, STRAIGHT = "pim\u2019s den", "pim's den"


@pytest.mark.parametrize(
    "typed",
    [
        "quiz-\u0664\u0662",
        "quiz-\u06f4\u06f2",
        "quiz \u096a\u0968",
        "qu\u0456z-42",
        "<http://club.test/r/quiz-42>.",
    ],
    ids=ascii,
)
async def test_a_room_is_found_from_any_keyboard(redis, server, connect, typed):
    await define_club(redis, "quiz-42")
    assert (await (await connect(server, "Ada")).do("join", code=typed))["code"] == "quiz-42"


@pytest.mark.parametrize(
    ("chosen", "typed"),
    [(STRAIGHT, CURLY), (CURLY, STRAIGHT), ('"a--b"', "\u201ca\u2014b\u201d"), ("den", "\u202aden\u202c")],
    ids=ascii,
)
async def test_a_password_forgives_a_phones_punctuation(lobby, enter, server, connect, chosen, typed):
    [ada] = await lobby("Ada", password=chosen)
    await enter(ada, "Bo", password=typed)
    stranger = await connect(server, "Cy")
    assert await stranger.refusal("join", code=ada.room["code"], password="pims den") == "wrong_password"


@pytest.mark.parametrize(
    ("chosen", "typed"),
    [(CURLY, CURLY), (CURLY, STRAIGHT), (STRAIGHT, CURLY), ("\u201cden\u201d", "\u201cden\u201d")],
    ids=ascii,
)
async def test_a_hash_from_format_1_still_opens_its_room(chosen, typed):
    digest = hashlib.scrypt(chosen.encode(), salt=b"5a17", n=4096, r=8, p=1, dklen=32)
    stored = f"scrypt$4096$5a17${digest.hex()}"
    assert await passwords.matches(typed, stored)
    assert not await passwords.matches(typed + "s", stored)
