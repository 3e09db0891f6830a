"""The queue of moves, run in simulated time against lines of play and answers from the real engine."""

import json
import random
from types import SimpleNamespace

import pytest

from demonrace import sdk
from demonrace.engine import GAMES, deal
from demonrace.server.rooms.rules import floor
from harness.web.parts import serve_parts

STEPS = 90

RUN = """async ([lines, links, flaw]) => {
    const { MoveQueue, simulate } = await import("/static/built/parts.js");
    const Queue = {
        "": MoveQueue,
        "forgets on a cut": class extends MoveQueue { resume(board) { this.abandon(board); } },
        "keeps no pace": class extends MoveQueue {
            advance(now, aces) { return super.advance(now * 10, aces); }
            get dueAt() { return super.dueAt && super.dueAt / 10 + 1e-6; }
        },
        "asks twice": class extends MoveQueue {
            ask(ask, now) { for (const each of ask === "draw" ? [ask, ask] : [ask]) super.ask(each, now); }
        },
    }[flaw];
    const run = (line) => links.map((link) => simulate(Queue, line, link));
    return JSON.stringify(JSON.parse(lines).map(run));
}"""


def state(board, seq, since=None):
    return {
        "seq": seq,
        "move": board.last_move,
        "piles": board.view(since),
        "legal": board.legal,
        "redeals": board.redeals,
        "can_undo": board.can_undo,
        "status": "won" if board.won else "racing",
    }


def opening_of(board):
    return {**state(board, 0), "race": 1, "base": board.base}


def card_at(board, pile, count=1):
    cards = board.view()[pile]
    return {"pile": pile, "index": len(cards) - count, "card": cards[-count]}


def ask_for(move, board, chance):
    """One of the ways to ask for a move. A card is tapped only if that can mean no other move."""
    if "-" not in move:
        return move
    source, _, rest = move.partition("-")
    target, _, count = rest.partition("x")
    card = card_at(board, source, int(count or 1))
    is_plain = target == "f" or sum(other.startswith(f"{source}-") for other in board.legal) == 1
    return card if is_plain and chance.random() < 0.7 else {**card, "to": target}


def first_bank(board):
    return next((move for move in board.legal if move.endswith("-f")), None)


def line_of(game, seed):
    """A bot's play, mixed with aimless moves, draws, undo, restart, Bank all and misses."""
    chance = random.Random(seed)
    strategy = sdk.Strategy(chance)
    board = deal(game, seed, undo="free")
    line = {"opening": opening_of(board), "steps": []}
    seq = 0
    while len(line["steps"]) < STEPS and board.legal:
        roll = chance.random()
        sources = {move.partition("-")[0] for move in board.legal}
        # A tap on the pile that the last card went to is part of that move, and no slip.
        sources.add((board.last_move or "").partition("-")[2].partition("x")[0])
        blocked = [
            pile for pile, cards in board.view().items() if cards and pile[0] == "t" and pile not in sources
        ]
        if roll < 0.05 and blocked:
            line["steps"].append({"ask": card_at(board, chance.choice(blocked)), "moves": []})
            continue
        if roll < 0.12 and board.can_undo:
            move = "restart" if roll < 0.055 else "undo"
        elif roll < 0.7 and "draw" in board.legal and int(seed) % 2:
            move = "draw"
        elif roll < 0.3:
            move = chance.choice(board.legal)
        else:
            seen = SimpleNamespace(piles=board.view(), legal=board.legal, base=board.base)
            move = strategy.choose(seen, game) or chance.choice(board.legal)
        is_run = move.endswith("-f") and chance.random() < 0.4
        step = {"ask": "bank" if is_run else ask_for(move, board, chance), "moves": []}
        move = first_bank(board) if is_run else move
        while move:
            before, board, seq = board, board.play(move), seq + 1
            step["moves"].append(state(board, seq, before))
            move = is_run and first_bank(board)
        line["steps"].append(step)
    return {**line, "piles": board.view()}


def line_with_no_card_to_wait_for():
    board = deal("demons-and-thieves", "0", undo="free")
    line = {"opening": opening_of(board), "steps": []}
    for seq, move in enumerate(["draw", "draw", "undo"] * 6, 1):
        before, board = board, board.play(move)
        line["steps"].append({"ask": move, "moves": [state(board, seq, before)]})
    return {**line, "piles": board.view()}


@pytest.fixture(scope="module")
def lines():
    return [
        *(line_of(game, str(seed)) for game in GAMES for seed in range(2)),
        line_with_no_card_to_wait_for(),
    ]


@pytest.fixture
async def blank_page(pages, server):
    page = await pages.open()
    await page.route("**/favicon.ico", lambda route: route.fulfill(status=204))
    await serve_parts(page)
    await page.goto(f"{server.http}/healthz")
    return page


@pytest.fixture
def simulate(blank_page, lines):
    """`await simulate(links)` gives each line, with what came of it on each link."""

    async def simulate(links, flaw=""):
        results = json.loads(await blank_page.evaluate(RUN, [json.dumps(lines), links, flaw]))
        return list(zip(lines, results, strict=True))

    return simulate


def asked(line):
    return [moved["move"] for step in line["steps"] for moved in step["moves"]]


ROUGH = [
    {"seed": seed, "roundTrip": [0, most], "cuts": cuts}
    for seed, (most, cuts) in enumerate(
        [(most, cuts) for most in (10, 400, 4000) for cuts in (0, 0.03, 0.15)]
    )
]


async def test_under_any_delays_and_cuts_the_moves_stored_are_those_asked_for(simulate):
    trials = [(line, result) for line, results in await simulate(ROUGH) for result in results]
    for line, result in trials:
        assert result["stored"] == asked(line)
        assert result["piles"] == line["piles"]
        assert result["misses"] == sum(not step["moves"] for step in line["steps"])
    assert {"draw", "redeal", "undo", "restart"} <= {move for line, _ in trials for move in asked(line)}
    assert sum(result["cuts"] for _, result in trials) > 200
    assert max(result["together"] for _, result in trials) > 5


async def test_the_simulation_catches_a_queue_that_loses_or_adds_moves(simulate):
    for flaw in "forgets on a cut", "asks twice":
        outcomes = await simulate(ROUGH[1:2], flaw)
        assert any(result["stored"] != asked(line) for line, [result] in outcomes), flaw


FASTEST = [
    {"seed": seed, "roundTrip": [0, most], "cuts": cuts, "fastest": True}
    for seed, (most, cuts) in enumerate([(0, 0), (0, 0.15), (10, 0.03), (400, 0.15), (4000, 0)])
]


def margins(result):
    """How long after the floor each move was stored."""
    return [
        round(time - ms, 3) for time, ms in zip(result["times"], floor.soonest(result["stored"]), strict=True)
    ]


async def test_the_fastest_play_never_falls_below_the_floor_even_without_its_allowance(simulate):
    trials = [(line, result) for line, results in await simulate(FASTEST) for result in results]
    for line, result in trials:
        assert result["stored"] == asked(line)
        assert min(margins(result)) >= 0
    assert sum(result["cuts"] for _, result in trials) > 200
    # The floor is met, and so the play was quick enough to test it.
    assert any(0 in margins(result)[10:] for _, result in trials)


async def test_a_queue_that_keeps_no_pace_falls_below_the_floor(simulate):
    for _, [result] in await simulate(FASTEST[:1], "keeps no pace"):
        assert min(margins(result)) < -floor.ALLOWANCE_MS


async def test_every_link_within_the_pace_shows_each_move_at_the_same_moment(simulate):
    links = [{"seed": 1, "roundTrip": trip, "cuts": 0} for trip in ([0, 0], [150, 150], [0, 219], [300, 300])]
    for _, (loopback, steady, uneven, slow) in await simulate(links):
        assert loopback["effects"] == steady["effects"] == uneven["effects"] != slow["effects"]


# Each step is a call of the queue's, after which it advances to a time. It gives the events of each step.
STEP_THROUGH = """async ([opening, steps]) => {
    const { MoveQueue } = await import("/static/built/parts.js");
    const queue = new MoveQueue(opening);
    return steps.map(([now, method, argument]) => {
        if (method) queue[method](argument, now);
        return [...queue.advance(now, false)].map(({ type }) => type).join(" ");
    });
}"""


async def test_a_run_takes_effect_card_by_card_at_the_fixed_pace(blank_page):
    opening = deal("demon-fan", "ending 0")
    first = opening.play(first_bank(opening))
    run = [state(first, 1, opening), state(first.play(first_bank(first)), 2, first)]
    steps = [[0, "ask", "bank"], [5, "answer", run], [219], [220], [279], [280]]
    events = await blank_page.evaluate(STEP_THROUGH, [opening_of(opening), steps])
    assert events == ["play send", "", "", "effect", "", "effect"]


@pytest.mark.parametrize(
    ("stored", "then"),
    [
        ([], "send send"),
        (["t14-f"], "send"),
        (["t14-f", "t18-t13"], "play send"),
        (["t18-t13"], ""),
        (["t14-f", "t6-f", "t18-t13"], ""),
    ],
)
async def test_after_a_cut_moves_go_only_to_the_board_that_they_were_meant_for(blank_page, stored, then):
    """In the last two cases, the player has played on at another screen."""
    board = opening = deal("demon-fan", "ending 0")
    for move in stored:
        board = board.play(move)
    asks = [card_at(opening, "t14"), {**card_at(opening, "t18"), "to": "t13"}, "restart"]
    steps = [*([0, "ask", ask] for ask in asks), [220, "resume", {**opening_of(board), "seq": len(stored)}]]
    events = await blank_page.evaluate(STEP_THROUGH, [opening_of(opening), steps])
    assert events == ["play send", "play send", "", then]


async def test_a_quick_reconnection_gains_nothing_on_the_pace(blank_page):
    opening = deal("demon-fan", "ending 0")
    stored = {**opening_of(opening.play("t14-f")), "seq": 1}
    steps = [[0, "ask", card_at(opening, "t14")], [1, "ask", "restart"], [2, "resume", stored], [219], [220]]
    events = await blank_page.evaluate(STEP_THROUGH, [opening_of(opening), steps])
    assert events == ["play send", "", "play", "", "send"]
