"""The command as a whole, and `deal`."""

import subprocess
import sys
from importlib.metadata import version

import pytest

from demonrace.engine import commitment, deal


async def test_version_is_the_installed_one(demonrace):
    assert await demonrace("--version").output() == f"demonrace {version('demonrace')}\n"


@pytest.mark.parametrize("name", ["serve", "demo", "bot", "deal"])
async def test_every_subcommand_has_help(demonrace, name):
    assert f"demonrace {name}" in await demonrace(name, "--help").output()


def test_help_loads_no_network_library():
    script = "import sys, demonrace.cli; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"asyncio", "rattler", "redis", "websockets"} & set(loaded)


async def test_deal_prints_the_layout_and_commitment_however_they_are_typed(demonrace):
    output = await demonrace("deal", " Friday  NIGHT ", "--game", "Demons and Thieves").output()
    assert str(deal("demons-and-thieves", "friday night")) in output
    assert commitment("demons-and-thieves/1", "friday night") in output


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["deal", "42", "--game", "spider"], "demon-fan-hard"),
        (["deal", "  "], "at least one character"),
        (["demo", "--pace", "nan"], "number of seconds"),
        (["bot", "--pace", "-1"], "number of seconds"),
        (["serve", "--port", "70000"], "65535"),
    ],
)
async def test_a_bad_argument_is_refused_with_its_cause(demonrace, words, cause):
    command = demonrace(*words)
    assert await command.status() == 2
    assert cause in command.err
