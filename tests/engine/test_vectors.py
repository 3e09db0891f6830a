"""The engine against deals and whole games that a separate implementation of the rules produced."""

import json
from pathlib import Path

import pytest

from demonrace.engine import commitment, deal, profile_of
from demonrace.engine.cards import FACE_UP, NAME
from demonrace.engine.games import rules_for


def vectors(name):
    lines = (Path(__file__).parent / "vectors" / name).read_text(encoding="utf-8").splitlines()
    return [
        pytest.param(vector, id=f"{vector['game']} {vector['seed']}") for vector in map(json.loads, lines)
    ]


@pytest.mark.parametrize("vector", vectors("deals.jsonl"))
def test_a_seed_gives_the_known_deal_and_commitment(vector):
    game, seed = vector["game"], vector["seed"]
    assert commitment(profile_of(game), seed) == vector["commitment"]
    assert deal(game, seed).view() == vector["piles"]
    rules = rules_for(game, seed)
    opened = [[NAME[card] for card in pile.translate(FACE_UP)] for pile in rules.opening.piles]
    assert dict(zip(rules.layout.names, opened, strict=True)) == vector["open"]


@pytest.mark.parametrize("undo", ["safe", "free"])
@pytest.mark.parametrize("vector", vectors("games.jsonl"))
def test_a_known_game_has_the_same_legal_moves_and_end(vector, undo):
    board = deal(vector["game"], vector["seed"], undo=undo)
    for step in vector["steps"]:
        assert list(board.legal) == step["legal"]
        assert not board.won
        board = board.play(step["move"])
    assert (board.won, board.stuck) == (vector["end"] == "won", vector["end"] == "stuck")
    assert (board.score, board.redeals) == (vector["score"], vector["redeals"])
    assert list(board.legal) == vector["legal"]
    assert board.view() == vector["piles"]
