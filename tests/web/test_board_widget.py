"""The board widget alone on a page, joined to a real server by the few lines that its contract needs."""

import itertools
import re

import pytest
from playwright.async_api import expect

from demonrace.engine import deal
from harness.races import boards_along, ending
from harness.web import board_driver as driver
from harness.web.parts import serve_parts

pytestmark = pytest.mark.slow

# What the page around the widget leaves it on an upright phone, a sideways phone and a desktop.
SIZES = [(360, 576), (530, 360), (1140, 900)]

PAGE = """<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">
<link rel="icon" href="data:,"><link rel="stylesheet" href="/static/built/parts.css"><main></main>"""

# `hold()` keeps answers back until `release()`, so that a test can act while a move is under way.
MOUNT = """async ([url, settings, opening, aces]) => {
    const { BoardWidget, gameOf } = await import("/static/built/parts.js");
    const { layout } = gameOf(settings.game ?? "demon-fan");
    const main = document.querySelector("main");
    main.style.cssText = "position: fixed; inset: 0";
    const socket = new WebSocket(url);
    const waiting = [];
    const ask = (request) => new Promise((resolve) => {
        waiting.push(resolve);
        socket.send(JSON.stringify(request));
    });
    const dealt = Promise.withResolvers();
    socket.onmessage = ({ data }) => {
        const message = JSON.parse(data);
        if (message.re) waiting.shift()(message);
        else if (message.type === "board") dealt.resolve(message);
    };
    await new Promise((onopen, onerror) => Object.assign(socket, { onopen, onerror }));
    await ask({ type: "hello", name: "Ada" });
    await ask({ type: "create", settings: { ...settings, countdown_s: 0 } });
    await ask({ type: "start" });
    let gate;
    Object.assign(window, { BoardWidget, layout, sent: [], notes: [], spoken: [] });
    window.board = await dealt.promise;
    window.hold = () => { gate = Promise.withResolvers(); };
    window.release = () => gate.resolve();
    const send = async (request) => {
        sent.push(request.move ?? request.type);
        const answer = await ask(request);
        await gate?.promise;
        if (answer.type === "error") return { board, refusal: answer.message };
        const moves = answer.moves ?? [answer];
        for (const moved of moves) board = { ...board, ...moved, piles: { ...board.piles, ...moved.piles } };
        return { moves };
    };
    await Promise.all(opening.map((move, seq) => send({ type: "move", seq: seq + 1, move })));
    sent.length = 0;
    window.widget = new BoardWidget(main, layout, {
        send,
        notify: (text) => notes.push(text),
        announce: (text) => spoken.push(text),
        autoAces: () => aces,
    });
    widget.show(board, settings);
    widget.focus();
}"""


@pytest.fixture
def mount(pages, server):
    """`await mount(settings, moves)` gives a page whose widget shows the board after those moves."""

    async def mount(settings, moves=(), *, aces=False, **options):
        page = await pages.open(**{"reduced_motion": "reduce", **options})
        await page.route("**/favicon.ico", lambda route: route.fulfill(status=204))
        # Any answer of the server's will do as a blank page of its origin.
        await page.goto(f"{server.http}/healthz")
        await serve_parts(page)
        await page.set_content(PAGE)
        await page.evaluate(MOUNT, [server.ws, settings, list(moves), aces])
        return page

    return mount


def reach(name, wanted):
    """The settings, the start of a known line and the board that it leads to: the first that is `wanted`."""
    settings, moves = ending(name)
    number, board = next(pair for pair in enumerate(boards_along(settings, moves)) if wanted(pair[1]))
    return settings, moves[:number], board


def moves_of(board, pile):
    return [move for move in board.legal if move.startswith(f"{pile}-")]


def banks(board):
    return [move for move in board.legal if move.endswith("-f")]


def top(board, move):
    return board.view()[move.partition("-")[0]][-1]


async def tap(page, pile):
    await page.mouse.click(*(await driver.aim(page, pile))["tap"])


@pytest.mark.parametrize("by", [driver.click, driver.drag, driver.touch, driver.keyboard])
async def test_each_gesture_plays_cards_packets_and_draws(mount, by):
    settings, moves = ending("thieves-won-from-waste")
    packet = next(number for number, move in enumerate(moves) if "x" in move)
    first = max(0, packet - 6)
    line = moves[first : packet + 10]
    assert "draw" in line
    page = await mount(settings, moves[:first], phone=by is driver.touch)
    await driver.play(page, line, by)
    assert await page.evaluate("sent") == line
    assert await driver.piles(page) == boards_along(settings, moves)[packet + 10].view()


async def test_cards_move_and_are_sent_before_any_answer(mount):
    settings, _ = ending("fan-won")
    opening = deal(settings["game"], settings["seed"])
    page = await mount(settings)
    await page.evaluate("hold()")
    await tap(page, "t14")
    await tap(page, "t6")
    await driver.drag(page, "t18-t13")
    shown = await driver.piles(page)
    assert await page.evaluate("sent") == ["t14-f", "t6-f", "t18-t13"]
    assert shown["t14"] == ["??", "??"]
    assert shown["t13"][-1] == top(opening, "t18")
    await page.evaluate("release()")
    await driver.settled(page, 3)


async def test_a_tap_waits_for_the_move_that_makes_it_legal(mount):
    def opened(board):
        return [
            (first, second)
            for first in board.legal
            if "-t" in first and "x" not in first
            for second in board.play(first).legal
            if second[0] == "t" and not moves_of(board, second[:2]) and second[2:] == f"-{first[:2]}"
        ]

    settings, moves, board = reach("thieves-won-from-tableau", opened)
    line = list(opened(board)[0])
    page = await mount(settings, moves)
    await page.evaluate("hold()")
    await driver.drag(page, line[0])
    await tap(page, line[1].partition("-")[0])
    await expect(page.locator(".lifted")).to_have_attribute("data-card", top(board, line[1]))
    assert await page.evaluate("sent") == line[:1]
    await page.evaluate("release()")
    await driver.settled(page, len(moves) + 2)
    assert await page.evaluate("sent") == line


async def test_a_double_tap_leaves_the_card_beneath(mount):
    def pairs(board):
        return [
            move
            for move in banks(board)
            if move in board.play(move).legal and board.view()[move[:-2]][-2] != "??"
        ]

    settings, moves, board = reach("thieves-won-from-tableau", pairs)
    move = pairs(board)[0]
    page = await mount(settings, moves)
    await page.mouse.dblclick(*(await driver.aim(page, move[:-2]))["tap"])
    await driver.settled(page)
    assert await page.evaluate("sent") == [move]


@pytest.mark.parametrize(
    ("game", "move", "words"),
    [
        ("fan-won", "t1-t2", "cannot go on the .*. Fans build down in alternating colours."),
        ("fan-won", "t1-f", "cannot be banked yet. Next in its suit is the ace of .*s."),
        ("thieves-won-from-waste", "t1-t5", "cannot go on the .*. That column builds down in suit."),
    ],
)
async def test_a_wrong_drop_goes_back_and_says_why(mount, game, move, words):
    settings, _ = ending(game)
    page = await mount(settings)
    await driver.drag(page, move)
    [note] = await page.evaluate("notes")
    assert re.fullmatch(rf"The \w+ of \w+ {words}", note)
    assert await page.evaluate("sent") == []
    assert await driver.piles(page) == deal(settings["game"], settings["seed"]).view()


async def test_a_long_press_lights_the_targets_and_a_tap_chooses_one(mount):
    def torn(board):
        return [
            pile for pile in board.view() if len(moves_of(board, pile)) > 1 and f"{pile}-f" not in board.legal
        ]

    settings, moves, board = reach("fan-won", torn)
    pile = torn(board)[0]
    targets = [move.partition("-")[2] for move in moves_of(board, pile)]
    page = await mount(settings, moves)
    await page.mouse.move(*(await driver.aim(page, pile))["tap"])
    await page.mouse.down()
    lit = page.locator(".target")
    await expect(lit).to_have_count(len(targets))
    await page.mouse.up()
    assert set(await lit.evaluate_all("piles => piles.map(pile => pile.dataset.pile)")) == set(targets)
    await tap(page, targets[-1])
    assert await page.evaluate("sent") == [f"{pile}-{targets[-1]}"]


async def test_base_cards_go_up_by_themselves_but_not_after_an_undo(mount):
    def based(board):
        return [move for move in banks(board) if top(board, move)[0] == board.base]

    settings, moves, board = reach("thieves-won-from-tableau", based)
    assert board.base != "A"
    page = await mount({**settings, "undo": "free"}, moves, aces=True)
    await driver.settled(page)
    banked = await page.evaluate("sent")
    assert banked[0] in based(board)
    await driver.keyboard(page, "undo")
    await driver.settled(page)
    assert await page.evaluate("sent") == [*banked, "undo"]


async def test_one_control_banks_all_that_can_go_and_a_won_board_takes_no_input(mount):
    settings, moves = ending("fan-won")
    page = await mount(settings, moves[:-8])
    await page.get_by_role("button", name="Bank all").click()
    await driver.settled(page, len(moves))
    assert await page.evaluate("board.status") == "won"
    await page.get_by_role("button", name="Fan 1:").press("u")
    assert await page.evaluate("sent") == ["bank"]


async def test_redeal_says_why_not_then_lights_up(mount):
    settings, moves = ending("only-redeal-left")
    page = await mount(settings, moves[:-1])
    await page.get_by_role("button", name="Redeal 6 left, not now").click()
    await driver.settled(page)
    assert len(await page.evaluate("notes")) == 1
    await driver.play(page, moves[-1:])
    await page.locator('.ready[data-control="redeal"]').click()
    await driver.settled(page)
    assert await page.evaluate("spoken.at(-1)") == "Redealt, 5 left."
    assert await driver.piles(page) == boards_along(settings, [*moves, "redeal"])[-1].view()


async def test_a_stuck_board_is_explained_and_restart_takes_two_presses(mount):
    settings, moves = ending("stuck-can-undo")
    page = await mount({**settings, "undo": "free"}, moves)
    note = page.get_by_text("You can undo, restart or resign.")
    await expect(note).to_be_visible()
    await page.get_by_role("button", name="Restart").click()
    assert await page.evaluate("sent") == []
    await page.get_by_role("button", name="Sure?").click()
    await expect(note).to_be_hidden()
    assert await driver.piles(page) == boards_along(settings, [])[0].view()


async def test_the_whole_waste_can_be_seen(mount):
    settings, _ = ending("thieves-won-from-waste")
    draws = ["draw"] * 45
    page = await mount(settings, draws, phone=True)
    await page.get_by_role("button", name="Waste", exact=True).tap()
    cards = page.locator(".board-waste [data-card]")
    shown = await cards.evaluate_all("cards => cards.map(card => card.dataset.card)")
    assert shown[::-1] == boards_along(settings, draws)[-1].view()["w"]
    await expect(cards.last).to_be_in_viewport(ratio=1)


async def test_a_watched_widget_slides_the_same_card_and_has_no_controls(mount):
    settings, moves = ending("fan-won")
    before, after = boards_along(settings, moves[:1])
    page = await mount(settings)
    await page.evaluate(
        """() => {
            widget.destroy();
            widget = new BoardWidget(document.querySelector("main"), layout);
            widget.show(board, {});
        }"""
    )
    card = await page.locator(f'[data-card="{top(before, moves[0])}"]').element_handle()
    await page.evaluate("piles => widget.show({ ...board, seq: 1, piles }, {})", after.view())
    assert (await card.get_attribute("data-in")).startswith("f")
    await expect(page.get_by_role("button")).to_have_count(0)


MEASURE = """async () => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const parts = [...document.querySelectorAll("[data-pile], .board-button:not([hidden]), [data-in]")];
    const box = (element) => element.getBoundingClientRect();
    const places = parts.filter((part) => !part.dataset.in).map(box);
    const cross = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const long = [...document.querySelectorAll('[data-in="t1"]:not([data-card="??"])')]
        .sort((a, b) => a.dataset.index - b.dataset.index);
    const ranks = long.map((card) => box(card.querySelector(".art-rank")));
    return {
        outside: parts.map(box).filter((b) =>
            b.left < 0 || b.top < 0 || b.right > innerWidth || b.bottom > innerHeight).length,
        overlaps: places.filter((a) => places.some((b) => a !== b && cross(a, b))).length,
        covered: long.slice(1).filter((card, index) => box(card).top < ranks[index].bottom).length,
        rank_px: Math.min(...ranks.map((rank) => rank.height)),
    };
}"""


@pytest.mark.parametrize(("game", "length"), [("demon-fan", 12), ("demons-and-thieves", 20)])
async def test_a_long_pile_fits_and_stays_readable_at_every_size(mount, game, length):
    page = await mount({"game": game, "seed": "long", "undo": "free"})
    cards = [rank + suit for rank, suit in zip(itertools.cycle("KQJT98765432A"), "SH" * 10)][:length]
    await page.evaluate(
        "t1 => widget.show({ ...board, piles: { ...board.piles, t1 } }, { undo: 'free' })",
        cards if length == 20 else ["??", "??", *cards],
    )
    for width, height in SIZES:
        await page.set_viewport_size({"width": width, "height": height})
        measured = await page.evaluate(MEASURE)
        assert measured.pop("rank_px") >= 7, (width, height)
        assert measured == {"outside": 0, "overlaps": 0, "covered": 0}, (width, height)
