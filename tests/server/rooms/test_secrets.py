"""What stays hidden: seeds, face-down cards, other players' boards and tokens."""

import asyncio
import json
import random
import re
from types import SimpleNamespace

import pytest

from demonrace.engine import GAMES, deal, fan, seeds
from demonrace.sdk.strategy import Strategy
from harness.races import boards_along, gather, play, record_of, resume, start
from harness.waiting import eventually
from tests.server.steps import CLUB, define_club, get_ready, join_club, stored_race

CARD = re.compile(r"(?<![\w-])[A2-9TJQK][CDHS](?![\w-])")
MOVE = re.compile(r"\b(?:t\d+|[rw])-(?:t\d+(?:x\d+)?|f)\b|\"(?:draw|redeal)\"")
SUIT_WORDS = re.compile("clubs|diamonds|hearts|spades")


async def race_to_the_end(client, board, rng):
    """Play by sight, with illegal moves and a sync among the rest, and give the moves that were accepted."""
    strategy, moves = Strategy(rng), []
    while board["status"] == "racing":
        if len(moves) % 10 == 3:
            for move in ["s-f", "r-f9", "t1-t2x3", "t5-t6x9", f"t{rng.randint(1, 9)}-t{rng.randint(1, 9)}"]:
                if move not in board["legal"]:
                    assert await client.refusal("move", seq=len(moves) + 1, move=move) == "illegal_move"
            await client.do("sync")
        move = strategy.choose(SimpleNamespace(**board))
        if move is None:
            await client.do("resign")
            break
        moves.append(move)
        moved = await client.do("move", seq=len(moves), move=move)
        board = board | moved | {"piles": board["piles"] | moved["piles"]}
    return moves


def assert_only_own_open_cards(client, boards):
    """Hold each frame against the board that the client had then. A spectator has none."""
    board = None
    for text, frame in zip(client.texts, client.frames, strict=True):
        if frame["type"] in ("board", "moved"):
            board = boards[frame["seq"]]
            assert frame.get("player", client.player) == client.player
            assert frame["piles"].items() <= board.view().items()
            assert frame["legal"] == list(board.legal)
            assert not CARD.search(json.dumps(frame | {"piles": None})), text
        elif frame["type"] == "error" and board:
            showing = {card for pile in board.view().values() for card in pile}
            assert set(CARD.findall(text)) <= showing, text
        else:
            assert not any(pattern.search(text) for pattern in (CARD, MOVE, SUIT_WORDS)), text


@pytest.mark.parametrize("game", GAMES)
async def test_a_whole_race_leaks_no_seed_hidden_card_move_or_token(nodes, connect, game):
    node = await nodes.spawn()
    racers = await gather(connect, [node], "Ada", "Bo", "Cy", game=game)
    spectator, late = await connect(node, "Sam"), await connect(node, "Late")
    await spectator.do("join", code=racers[0].room["code"], watch=True)
    openings = await start(*racers)
    await late.do("join", code=racers[0].room["code"])
    await racers[2].do("resign")
    quitter = await resume(connect, node, racers[2])
    first = await race_to_the_end(racers[0], openings[0], random.Random(1))
    for client in (spectator, late, quitter):
        await client.do("sync")
        await client.do("chat", text="good luck")
    second = await race_to_the_end(racers[1], openings[1], random.Random(2))

    everyone = [*racers, quitter, spectator, late]
    results, *_ = await asyncio.gather(
        *(each.expect("results") for each in everyone if each is not racers[2])
    )
    seed, record = results["seed"], json.dumps(await record_of(node, results))
    assert re.fullmatch("[0-9a-f]{32}", seed)
    settings = {"game": game, "seed": seed, "undo": "safe"}
    for client, moves in zip(everyone, [first, second, [], [], None, None], strict=True):
        assert_only_own_open_cards(client, [] if moves is None else boards_along(settings, moves))
        for text, frame in zip(client.texts, client.frames, strict=True):
            assert seed not in text or frame["type"] == "results"
            allowed = {client.token} if frame["type"] == "welcome" else set()
            assert {other.token for other in everyone if other.token in text} == allowed
    await node.stop()
    assert not any(client.token in record + node.log for client in everyone)
    assert seed not in node.log
    assert not CARD.search(node.log)


async def test_nothing_that_looks_back_gives_away_a_running_race_or_the_stock(redis, nodes, connect):
    node = await nodes.spawn(None, "--stock", 1)
    await define_club(redis, public=True, pacers=("slow", "fast"), open_boards=True)
    ada, sam = await join_club(connect, node, "Ada"), await connect(node, "Sam")
    await sam.do("join", code=CLUB, watch=True)
    await get_ready(ada)
    race = stored_race(redis, ada)
    await play(ada, race["solution"][:3])
    assert await sam.refusal("follow", player="pacer-fast") == "not_allowed"
    for client in (ada, sam):
        for request in ("sync", "directory", "leaderboard", "history", "figures"):
            await client.do(request)
        # Nobody is told the id yet, but even that must open nothing.
        codes = [await client.refusal("recap", id=race["id"])]
        for player in (ada.player, "solver", "pacer-fast"):
            run = {"id": race["id"], "player": player}
            codes += [
                await client.refusal("replay", **run),
                await client.refusal("create", settings={"ghost": run}),
            ]
        assert set(codes) == {"no_such_record"}
    paths = [
        "/api/races/ID",
        "/api/races/ID.csv",
        "/replay/ID",
        f"/ghost/ID/{ada.player}",
        f"/r/{CLUB}",
        "/metrics",
    ]
    pages = [await node.get(path.replace("ID", race["id"])) for path in paths]
    assert [page.status for page in pages] == [404, 404, 200, 200, 200, 200]

    assert_only_own_open_cards(
        ada, boards_along({"game": "demon-fan", "undo": "safe", **race}, race["solution"])
    )
    assert_only_own_open_cards(sam, [])
    stocked = await eventually(
        lambda: [
            each for key in redis.command("KEYS", "*:pool:*") for each in redis.command("LRANGE", key, 0, -1)
        ]
    )
    served = node.log + "".join(page.body.decode() for page in pages)
    assert not MOVE.search(served)
    for secret in (race["id"], race["seed"], *(json.loads(each)["deal"]["seed"] for each in stocked)):
        assert secret not in served + "".join(ada.texts + sam.texts)


async def test_a_chosen_seed_is_not_sent_back_before_the_results(lobby, enter):
    ada, bo = await lobby("Ada", "Bo", seed="first secret")
    sam = await enter(ada, "Sam", watch=True)
    await ada.do("configure", settings={"seed": "second secret"})
    assert await ada.refusal("configure", settings={"seed": "long secret" * 20}) == "bad_settings"
    await start(ada, bo)
    for client in (ada, bo, sam):
        await client.do("sync")
        await client.do("ping")
        assert [text for text in client.texts if "secret" in text] == []


async def test_the_store_holds_no_token(redis, race):
    ada, bo = await race("Ada", "Bo")
    await ada.do("resign")
    redis.command("CONFIG SET", "rdbcompression", "no")
    stored = b"".join(key + (redis.command("DUMP", key) or b"") for key in redis.command("KEYS", "*"))
    assert ada.player.encode() in stored
    assert not any(client.token.encode() in stored for client in (ada, bo))


async def test_deals_that_differ_only_in_unseen_cards_look_the_same(monkeypatch, lobby):
    # No two real seeds are known to give such deals, so one seed's bottom row is turned round.
    def shuffle(profile, seed, round_, size):
        order = seeds.shuffle(profile, "twin", round_, size)
        return order[15::-1] + order[16:] if seed == "twin b" else order

    monkeypatch.setattr(fan, "shuffle", shuffle)
    a, b = deal("demon-fan", "twin a"), deal("demon-fan", "twin b")
    moves = []
    while len(moves) < 12 and (alike := [m for m in a.legal if a.play(m).view() == b.play(m).view()]):
        moves.append(min(alike, key=lambda move: (not move.endswith("-f"), moves.count(move))))
        a, b = a.play(moves[-1]), b.play(moves[-1])
    assert len(moves) > 3
    assert any(a.play(move).view() != b.play(move).view() for move in a.legal)

    async def received(seed):
        [ada] = await lobby("Ada", seed=seed)
        await start(ada)
        for seq, move in enumerate(moves, 1):
            for attempt in ["redeal", "t1-t2x2", "t3-t4x3", "t5-t5"]:
                await ada.ask("move", seq=seq, move=attempt)
            await play(ada, [move], seq=seq)
            if move.endswith("-f"):
                await ada.expect("progress")
        await ada.do("sync")
        await ada.expect("board")
        # When a room is pushed depends on timing. The answer to `sync` holds the same.
        text = "\n".join(
            json.dumps(frame) for frame in ada.frames[1:] if frame["type"] != "room" or "re" in frame
        )
        for varying in (ada.player, ada.room["code"], ada.room["commitment"]):
            text = text.replace(varying, "")
        return re.sub(r'(_at|_ms)": \d+', "", text).splitlines()

    assert await received("twin a") == await received("twin b")
