"""The review of a run: what it finds, and that it is worked out once and keeps out of everyone's way."""

import asyncio
import json
from ipaddress import ip_network
from itertools import cycle, islice

import msgspec
import pytest

from demonrace.engine import profile_of
from demonrace.engine.solver import solve_from
from demonrace.protocol import GetHint
from demonrace.server.records import recorded_runs
from demonrace.server.records.recorded_runs import NamedLog, RecordedRun
from demonrace.server.reviews import findings, practice
from demonrace.server.reviews.store import CLAIM_MS
from demonrace.server.storage.ledger import Tier
from harness.client import Client
from harness.lost_runs import lost_runs
from harness.races import boards_along, ending, gather, play, record_of, standing, start
from harness.reviews import reviewed
from harness.reviews import steps as steps
from harness.waiting import eventually
from tests.server.steps import delivered, finish_race
from tests.server.storage.steps import evict_down_to, usage

pytestmark = pytest.mark.slow

WON, WINNING = ending("fan-won")
LOST, LOSING = ending("stuck-no-undo")


def run_of(settings, moves, times=None, end_ms=0):
    log = list(zip(times or range(len(moves)), moves, strict=True))
    game = settings["game"]
    run = RecordedRun(game, profile_of(game), settings["seed"], NamedLog("ada", "Ada", log), end_ms, [])
    return msgspec.msgpack.encode(run)


def found_in(settings, moves, times=None, end_ms=0):
    """The findings of a run, and the percentage after each step but the last."""
    return worked_out(run_of(settings, moves, times, end_ms))


def worked_out(run):
    step, percents = findings.Searches(), []
    while not isinstance(step := findings.step(run, step), bytes):
        percents.append(step.percent)
    return findings.unpack(step), percents


def boards(settings, moves):
    return boards_along({**settings, "undo": "free"}, moves)


def test_a_lost_run_has_a_last_position_with_a_line_that_wins_and_none_is_found_from_the_next():
    found, _ = found_in(LOST, LOSING)
    last = found.last_winnable
    assert boards(LOST, LOSING[: last.seq] + found.line)[-1].won
    assert (last.played, last.move, last.wins) == (LOSING[last.seq], found.line[0], True)
    assert last.played != last.move
    assert last.piles == boards(LOST, LOSING)[last.seq].view()
    assert solve_from(boards(LOST, LOSING)[last.seq + 1], findings.THOROUGH) is None


def test_the_findings_are_the_same_in_steps_of_any_length_and_progress_only_rises(monkeypatch):
    whole, _ = found_in(LOST, LOSING)
    monkeypatch.setattr(findings, "_STEP_S", -1)
    in_steps, percents = found_in(LOST, LOSING)
    assert in_steps == whole
    assert percents == sorted(percents)
    assert 0 < percents[0] < percents[-1] < 100


def test_a_move_of_the_line_that_is_played_early_is_not_blamed(monkeypatch):
    at = next(
        at
        for at in range(len(WINNING))
        if WINNING[at][-1] == WINNING[at + 1][-1] == "f"
        and WINNING[at + 1] in boards(WON, WINNING[:at])[-1].legal
        and WINNING[at] != WINNING[at + 1]
    )
    moves, opening = [*WINNING[:at], WINNING[at + 1]], boards(WON, [])[0].view()
    monkeypatch.setattr(findings, "solve_from", lambda board, _: WINNING if board.view() == opening else None)
    found, _ = found_in(WON, moves)
    assert found.last_winnable.seq == len(moves)
    assert boards(WON, moves + found.line)[-1].won


def test_a_run_that_goes_back_is_winnable_again():
    first = found_in(LOST, LOSING)[0].last_winnable.seq
    back = ["undo"] * (len(LOSING) - first)
    for moves, seq in [
        (LOSING + back, len(LOSING + back)),
        (LOSING + back + LOSING[first:], len(LOSING + back)),
        ([*LOSING, "restart"], len(LOSING) + 1),
    ]:
        found, _ = found_in(LOST, moves)
        assert found.last_winnable.seq == seq
        assert boards(LOST, moves[:seq] + found.line)[-1].won


def test_a_solver_that_finds_nothing_names_no_position_and_a_pause_still_has_its_move(monkeypatch):
    monkeypatch.setattr(findings, "solve_from", lambda board, attempts: None)
    found, _ = found_in(WON, WINNING[:3], [10, 20, 30], end_ms=9000)
    assert (found.last_winnable, found.line) == (None, [])
    pause = found.pauses[0]
    assert (pause.seq, pause.spent_ms, pause.played, pause.wins) == (3, 8970, None, False)
    assert pause.move in boards(WON, WINNING[:3])[-1].legal


def test_the_longest_pauses_come_first_each_with_a_move_that_wins():
    gaps = {0: 4000, 7: 9000, 20: 6000, 21: 2000, 30: 3000}
    times = [sum(gaps.get(seq, 100) for seq in range(at + 1)) for at in range(len(WINNING))]
    found, _ = found_in(WON, WINNING, times)
    assert [(pause.seq, pause.spent_ms) for pause in found.pauses] == sorted(
        gaps.items(), key=lambda g: -g[1]
    )
    for pause in found.pauses:
        assert pause.time_ms + pause.spent_ms == times[pause.seq]
        assert (pause.played, pause.wins) == (WINNING[pause.seq], True)
        assert pause.move in boards(WON, WINNING)[pause.seq].legal
    assert found.last_winnable is None


def hint_wins(run, seq):
    return bool(practice.hint(run, GetHint(id="0" * 32, seq=seq)).line)


def test_hint_wins_from_no_position_after_the_last_win_in_sight():
    for run in islice(lost_runs("demon-fan-hard"), 12):
        last, moves = worked_out(run)[0].last_winnable, len(recorded_runs.decoded(run).own.log)
        assert [seq for seq in range(last.seq + 1 if last else 0, moves + 1) if hint_wins(run, seq)] == []


def test_a_win_that_is_found_from_one_position_alone_is_never_passed_over(monkeypatch):
    views = [board.view() for board in boards(WON, WINNING)]
    monkeypatch.setattr(findings, "repaired_line", lambda line, board: None)
    for seq in range(0, 30, 3):
        monkeypatch.setattr(
            findings,
            "solve_from",
            lambda board, attempts, seq=seq: (
                WINNING[seq:] if board.view() == views[seq] and attempts == findings.THOROUGH else None
            ),
        )
        # The line is the run's own, so it passes through the run's end.
        assert found_in(WON, WINNING[:30])[0].last_winnable.seq == 30


@pytest.mark.parametrize(("moves", "attempts"), [(399, 5), (400, 4), (1600, 2), (5000, 1)])
def test_a_long_run_is_searched_less_hard_by_its_review_and_by_a_hint_alike(monkeypatch, moves, attempts):
    searches = []
    for module in findings, practice:
        monkeypatch.setattr(module, "solve_from", lambda board, attempts: searches.append(attempts))
    log = list(islice(cycle([*WINNING[:3], "restart"]), moves))
    found_in(WON, log)
    assert searches == [attempts] * 4 + [None]
    searches.clear()
    for played in [], WINNING[1:3], WINNING[1:4]:
        practice.hint(run_of(WON, log), GetHint(id="0" * 32, seq=1, moves=played))
    assert searches == [attempts, attempts, findings.THOROUGH]


async def test_a_racer_gets_splits_against_the_winner_and_the_ghosts(server, race, connect):
    ada, bo, cy = await race("Ada", "Bo", "Cy", pacers=["fast"], **WON)
    await play(ada, WINNING)
    await play(bo, WINNING[:30])
    await ada.do("end")
    record = await record_of(server, await bo.expect("results"))
    found = await reviewed(bo, record["id"])

    assert [run["player"] for run in found["splits"]] == [bo.player, ada.player, "pacer-fast"]
    scores = [board.score for board in boards(WON, WINNING)]
    for run, client in zip(found["splits"], (bo, ada), strict=False):
        times = dict(enumerate((at for at, _ in standing(record, client)["log"]), 1))
        assert [(split["score"], split["time_ms"]) for split in run["splits"]] == [
            (score, times.get(scores.index(score))) for score in (7, 13, 20, 26, 33, 39, 46, 52)
        ]
    assert (found["last_winnable"]["seq"], found["last_winnable"]["played"]) == (30, None)

    stranger = await connect(server, "Sam")
    assert await reviewed(stranger, record["id"], player=bo.player) == found
    assert (await reviewed(stranger, record["id"], player=ada.player))["splits"][1]["name"] == "Bo"
    assert (await reviewed(cy, record["id"]))["last_winnable"]["seq"] == 0
    assert (await reviewed(cy, record["id"], player="pacer-fast"))["last_winnable"] is None
    assert await stranger.refusal("review", id=record["id"]) == "no_such_record"
    assert await stranger.refusal("review", id="0" * 32, player=bo.player) == "no_such_record"


async def test_a_review_is_worked_out_once_however_many_nodes_are_asked(nodes, server, connect, steps):
    other = await nodes.start()
    token = (await connect(server, "Ada")).token
    id = await finish_race(connect, server, moves=len(WINNING) - 1, token=token)
    clients = [await connect(node, "Ada", token=token) for node in (server, other) * 3]
    for answer in await asyncio.gather(*(client.do("review", id=id) for client in clients)):
        assert (answer["findings"], answer["retry_ms"] > 0, answer["percent"] < 100) == (None, True, True)
    steps.go.set()
    found = [await reviewed(client, id) for client in clients]
    assert found == [found[0]] * 6
    assert await reviewed(await connect(await nodes.start(), "Ada", token=token), id) == found[0]
    assert len(steps) == 1


async def test_a_node_that_stops_leaves_its_review_to_another(nodes, server, connect, steps):
    other = await nodes.start()
    token = (await connect(server, "Ada")).token
    id = await finish_race(connect, server, moves=3, token=token)
    await (await connect(other, "Ada", token=token)).do("review", id=id)
    await eventually(lambda: steps)
    await other.stop()
    await (await connect(server, "Ada", token=token)).do("review", id=id)
    await eventually(lambda: len(steps) == 2)


async def test_the_review_of_a_node_that_is_killed_is_begun_again_once_its_claim_expires(
    redis, nodes, server, connect, steps
):
    doomed = await nodes.spawn()
    ada = await connect(server, "Ada")
    id = await finish_race(connect, server, moves=3, token=ada.token)
    await (await connect(doomed, "Ada", token=ada.token)).do("review", id=id)
    doomed.kill()
    # Should the node have been quick enough to finish, this leaves what an earlier kill would.
    for key in redis.command("KEYS", "*:review:*"):
        redis.command("DEL", key)
    [claim] = redis.command("KEYS", "*:reviewing:*")
    assert 0 < redis.command("PTTL", claim) <= CLAIM_MS
    waiting = await ada.do("review", id=id)
    assert (waiting["findings"], waiting["retry_ms"] > 0, steps) == (None, True, [])
    redis.command("PEXPIRE", claim, 1)
    steps.go.set()
    assert (await reviewed(ada, id))["last_winnable"]["seq"] == 3
    assert steps


async def test_an_address_has_one_review_in_hand_and_no_deal_waits_for_it(nodes, connect, steps):
    node = await nodes.start(trusted_proxies=(ip_network("127.0.0.1"),), stock=0)
    ada, bo = await gather(connect, [node], "Ada", "Bo", **WON)
    await start(ada, bo)
    await ada.do("end")
    id = (await ada.expect("results"))["id"]
    assert [(await client.do("review", id=id))["percent"] for client in (ada, bo, ada)] == [1, 0, 1]

    elsewhere = await Client.open(node.ws, additional_headers={"X-Forwarded-For": "192.0.2.1"})
    await elsewhere.do("hello", name="Bo", token=bo.token)
    assert (await elsewhere.do("review", id=id))["percent"] == 1
    await elsewhere.drop()
    await eventually(lambda: len(steps) == 2)
    [solved] = await start(*await gather(connect, [node], "Cy"))
    assert solved["seq"] == 0


async def test_a_review_is_within_the_budget_and_goes_with_its_record(redis, server, connect):
    ada = await connect(server, "Ada")
    id = await finish_race(connect, server, moves=3, token=ada.token)
    found = await reviewed(ada, id)
    [key] = redis.command("KEYS", "*:review:*")
    total = (await usage(server)).survey.total
    assert dict(total.by_kind())["review"] > redis.command("STRLEN", key)
    await server.services.records.store.prize(id, ada.player, True)
    await delivered(redis)
    total = (await usage(server)).survey.total
    await evict_down_to(server, total.size() - total.size([Tier.EXPENDABLE]))
    assert redis.command("KEYS", "*review*") == []
    assert await reviewed(ada, id) == found
    assert await server.services.records.store.evict(id)
    assert await ada.refusal("review", id=id) == "no_such_record"
    assert "seed" not in json.dumps(found)


async def test_a_full_redis_serves_the_reviews_that_it_has_and_takes_no_more(private_redis, nodes, connect):
    node = await nodes.start(redis=private_redis.url)
    ada = await connect(node, "Ada")
    done, new = [await finish_race(connect, node, moves=3, token=ada.token) for _ in range(2)]
    found = await reviewed(ada, done)
    private_redis.command("CONFIG", "SET", "maxmemory", 1)
    assert (await ada.ask("review", id=new))["limit"] == "storage"
    assert (await ada.do("review", id=done))["findings"] == found
