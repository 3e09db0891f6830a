"""The model of misses, in both clients. A step is `miss` or a score, its time, and when the freeze ends."""

import json
from dataclasses import astuple
from pathlib import Path

import pytest

from demonrace import terminal
from demonrace.engine import GAMES
from demonrace.terminal.misses import Misses
from harness import misses as simulation
from tests.web.conftest import browser as browser

VECTORS = json.loads(Path(__file__).with_name("vectors.json").read_text())
SCRIPT = Path(terminal.__file__).parent.parent / "web" / "board" / "misses.js"
SEEDS = [str(number) for number in range(4)]

# Both models are saved and restored at each step, as a reload would do it.
IN_A_PAGE = """async ([source, vectors]) => {
    const { Misses } = await import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
    return Object.values(vectors).map((steps) => {
        let misses = new Misses();
        return steps.map(([what, now]) => {
            misses = new Misses(JSON.parse(JSON.stringify(misses)));
            if (what === "miss") misses.miss(now);
            else misses.progress(what, now);
            return [what, now, misses.frozenUntil];
        });
    });
}"""


@pytest.mark.parametrize("name", VECTORS)
def test_the_terminal_follows_the_vectors(name):
    misses = Misses()
    for what, now, frozen_until in VECTORS[name]:
        misses = Misses(*astuple(misses))
        if what == "miss":
            misses.miss(now)
        else:
            misses.progress(what, now)
        assert misses.frozen_until == frozen_until


async def test_the_browser_follows_the_vectors(browser):
    async with await browser.new_page() as page:
        assert await page.evaluate(IN_A_PAGE, [SCRIPT.read_text(), VECTORS]) == list(VECTORS.values())


@pytest.mark.parametrize("game", GAMES)
def test_blind_play_is_slower_than_the_steady_pacer(game):
    for seed in SEEDS[:2]:
        pacer = simulation.pacer_ms(game, seed)
        for name, player in (simulation.BLIND | simulation.CANNY).items():
            assert simulation.blind_ms(player, game, seed, 1.2 * pacer) > pacer, (name, seed)


def test_blind_play_would_beat_it_if_misses_were_free():
    for seed in SEEDS:
        pacer = simulation.pacer_ms("demon-fan", seed)
        sweep = simulation.BLIND["a sweep, with the buttons"]
        assert simulation.blind_ms(sweep, "demon-fan", seed, pacer, relaxed=True) < pacer


@pytest.mark.parametrize("game", GAMES)
def test_one_slip_in_twenty_costs_under_two_per_cent(game):
    assert 0 < simulation.careful_loss(game, [str(number) for number in range(20)]) < 0.02
