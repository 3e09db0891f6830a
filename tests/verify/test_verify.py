"""`demonrace verify`, on records that a real server wrote."""

import asyncio
import copy
import gzip
import json
import socket

import pytest
import typer.main
from websockets.asyncio.server import serve

from demonrace.cli import app
from demonrace.engine import commitment
from demonrace.protocol import SettingsChange
from demonrace.server.admin import administer
from demonrace.server.rooms.rules import actions, membership
from demonrace.verify import reader
from harness.races import ending, gather, play, record_of, start, up_to_score
from tests.server.open_races.steps import bank, begin, fetch, open_race, run

FAN, WIN = ending("fan-won")
_written = {}
_command = typer.main.get_command(app)


def outcome(*words):
    """Run the command in this process. Give None for success, else its one line."""
    with pytest.raises(SystemExit) as stop:
        _command(["verify", *map(str, words)])
    return stop.value.code or None


@pytest.fixture(autouse=True)
def _no_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")


@pytest.fixture
def verdict(tmp_path):
    """`verdict(record)` saves a dict or bytes, and gives the outcome."""

    def verdict(record, *options):
        path = tmp_path / "race.json"
        path.write_bytes(record if isinstance(record, bytes) else json.dumps(record).encode())
        return outcome(path, *options)

    return verdict


@pytest.fixture
def race(connect, server):
    async def race(*names, **settings):
        clients = await gather(connect, [server], *names, **settings)
        await start(*clients)
        return clients

    return race


@pytest.fixture
def passes(server, verdict):
    """Verify the record of a client's race, which has to end as stated, and give it."""

    async def passes(client, reason, *statuses):
        record = await record_of(server, await client.expect("results"))
        assert (record["end_reason"], *(e["status"] for e in record["standings"])) == (reason, *statuses)
        assert verdict(record) is None
        return record

    return passes


@pytest.fixture
async def record(race, passes):
    """Zoë wins, Bo and Cy bank five cards each, and Di none. Only Bo resigns. It is raced once."""
    if not _written:
        zoe, bo, cy, _ = await race("Zoë [red]李", "Bo", "Cy", "Di", **FAN, grace_s=0, pacers=["fast"])
        for client in (bo, cy):
            await play(client, up_to_score(FAN, WIN, 5))
        await bo.do("resign")
        await play(zoe, WIN)
        _written.update(await passes(zoe, "grace", "won", "resigned", "timed_out", "timed_out"))
    return copy.deepcopy(_written)


async def test_the_command_prints_the_standings_or_exits_1_with_the_fault(demonrace, record, tmp_path):
    record["standings"][1]["name"] = "Bo\x1b[2J\x9b"
    (tmp_path / "true").write_text(json.dumps(record))
    record["standings"][1]["score"] = 6
    (tmp_path / "false").write_text(json.dumps(record))
    true, false = demonrace("verify", tmp_path / "true"), demonrace("verify", tmp_path / "false")
    assert "Zoë [red]李" in await true.output()
    assert "Fast pacer" in true.out
    assert (await false.failure()).endswith("`score` is 6, but the log gives 5")
    assert not {"\x1b", "\x9b"} & set(true.out + false.err)


@pytest.mark.parametrize("name", ["fan-won", "hard-won", "thieves-won-from-waste"])
async def test_a_race_with_two_winners_passes(race, passes, name):
    settings, moves = ending(name)
    ada, bo = await race("Ada", "Bo", **settings)
    await asyncio.gather(play(ada, moves), play(bo, moves))
    await passes(ada, "finished", "won", "won")


async def test_being_stuck_passes_and_playing_on_does_not(race, passes, verdict):
    settings, moves = ending("stuck-no-undo")
    [ada] = await race("Ada", **settings)
    await play(ada, moves)
    record = await passes(ada, "finished", "stuck")
    record["standings"][0]["log"].append([record["standings"][0]["time_ms"], "undo"])
    assert "stuck for good" in verdict(record)


async def test_resigning_while_stuck_being_kicked_and_leaving_pass(race, passes):
    settings, moves = ending("stuck-can-undo")
    ada, bo, cy = await race("Ada", "Bo", "Cy", **settings)
    await play(ada, moves)
    await ada.do("resign")
    await ada.do("kick", player=bo.player)
    await cy.do("leave")
    await passes(ada, "finished", "stuck", "resigned", "resigned")


async def test_the_time_limit_passes_and_no_other_end_fits_it(race, passes, verdict):
    [ada] = await race("Ada", time_limit_s=1)
    record = await passes(ada, "time_limit", "timed_out")
    for reason in ("finished", "grace", "host", "operator", "idle", "closed", "rain"):
        assert "`end_reason`" in verdict(record | {"end_reason": reason})


async def test_free_undo_passes_only_as_free_undo(race, passes, verdict):
    ada, bo = await race("Ada", "Bo", **FAN | {"undo": "free"})
    five = up_to_score(FAN, WIN, 5)
    await play(ada, [*five, "undo"])
    await play(bo, [*five, "restart"])
    await ada.do("end")
    record = await passes(ada, "host", "timed_out", "timed_out")
    assert "`ended_at`" in verdict(record | {"ended_at": record["starts_at"] - 1})
    record["settings"]["undo"] = "safe"
    assert "illegal" in verdict(record)


@pytest.mark.parametrize("left", [False, True])
async def test_a_race_ended_in_the_countdown_passes(connect, server, passes, left):
    host = await connect(server, "Host")
    room = await host.do("create", settings={"countdown_s": 60}, watch=True)
    bo = await connect(server, "Bo")
    await bo.do("join", code=room["code"])
    await host.do("start")
    if left:
        await bo.do("leave")
    await host.do("end")
    record = await passes(host, "host", *([] if left else ["timed_out"]))
    assert record["ended_at"] < record["starts_at"]


async def test_a_race_that_everyone_left_in_the_countdown_passes(connect, server, passes):
    [ada] = await gather(connect, [server], "Ada", countdown_s=1)
    watcher = await connect(server, "Bo")
    await watcher.do("join", code=ada.room["code"], watch=True)
    await ada.do("start")
    await ada.do("leave")
    await passes(watcher, "finished")


async def test_a_move_stored_after_a_kick_or_an_end_was_timed_passes(race, passes, monkeypatch):
    kick, end = membership.kick, actions.end
    monkeypatch.setattr(
        membership, "kick", lambda room, by, whom, now, name: kick(room, by, whom, room.race.starts_at, name)
    )
    monkeypatch.setattr(actions, "end", lambda room, by, now: end(room, by, room.race.starts_at))
    ada, bo = await race("Ada", "Bo", **FAN)
    await play(bo, WIN[:-1])
    await ada.do("kick", player=bo.player)
    await ada.do("end")
    record = await passes(ada, "host", "timed_out", "resigned")
    assert record["ended_at"] - record["starts_at"] == record["standings"][1]["time_ms"] > 0


async def test_a_relaxed_race_that_the_host_ended_passes(race, passes):
    ada, bo = await race("Ada", "Bo", relaxed=True, pacers=["fast"], **FAN)
    await play(bo, WIN[:20])
    await play(ada, WIN)
    await ada.do("end")
    assert (await passes(ada, "host", "won", "timed_out"))["settings"]["relaxed"] is True


async def test_the_runs_of_an_open_race_pass(redis, server, connect, verdict):
    ada, bo = await connect(server, "Ada"), await connect(server, "Bo")
    race = await open_race(ada)
    await run(redis, ada, race)
    await begin(bo, race)
    await bank(redis, bo, race, 1)
    await ada.do("close_race", id=race)
    await bo.expect("results")
    records = [await record_of(server, row) for row in (await fetch(server, race))["standings"]]
    assert [record["end_reason"] for record in records] == ["finished", "closed"]
    assert [verdict(record) for record in records] == [None, None]


async def test_a_ghost_that_ran_with_free_undo_passes_in_a_safe_race(race, passes, connect, server):
    [ada] = await race("Ada", **FAN | {"undo": "free"})
    await play(ada, [WIN[0], "restart", *WIN])
    ghost = {"id": (await passes(ada, "finished", "won"))["id"], "player": ada.player}
    [bo] = await gather(connect, [server], "Bo", ghost=ghost, pacers=["slow"])
    await bo.do("configure", settings={"undo": "safe"})
    await start(bo)
    await bo.do("resign")
    assert len((await passes(bo, "finished", "resigned"))["ghosts"]) == 2


async def test_races_ended_by_idleness_and_by_the_operator_pass(server, connect, passes):
    async with administer(server.config) as admin:
        await admin.clubs.stand("club", SettingsChange(countdown_s=0), None, pause_s=60, idle_s=1)
        ada, bo = await connect(server, "Ada"), await connect(server, "Bo")
        for client in (ada, bo):
            await client.do("join", code="club")
        for client in (ada, bo):
            await client.do("ready")
        await ada.expect("board")
        await ada.do("resign")
        await passes(ada, "idle", "resigned", "timed_out")
        for client in (ada, bo):
            await client.do("ready")
        await ada.expect("board")
        await admin.close("club")
    await passes(ada, "operator", "timed_out", "timed_out")


def test_a_record_with_only_the_core_fields_passes(record, verdict):
    for field in ("seed_chosen", "ghosts", "solution"):
        del record[field]
    record["settings"] = {"game": "demon-fan", "grace_s": 0}
    record["standings"] = [
        {key: value for key, value in entry.items() if key != "kind" and value is not None}
        for entry in record["standings"]
    ]
    assert verdict(record) is None


def more(number):
    return number + 1


DOCTORED = [
    ("seed", "another", "`commitment`"),
    ("seed", "\ud800", "`seed`"),
    ("seed_chosen", False, "`seed_chosen`"),
    ("commitment", "0" * 64, "`commitment`"),
    ("profile", "demon-fan", "`profile`"),
    ("profile", "demon-fan/2", "`profile`"),
    ("profile", "demon-fan-hard/1", "`settings.game`"),
    ("settings.game", "demon-fan-hard", "`settings.game`"),
    ("settings.undo", "any", "`settings`"),
    ("settings.time_limit_s", 0, "`settings`"),
    ("settings.grace_s", 1, "`ended_at`"),
    ("starts_at", more, "`starts_at`"),
    ("ended_at", more, "`ended_at`"),
    ("end_reason", "finished", "`end_reason`"),
    ("end_reason", "time_limit", "`end_reason`"),
    ("end_reason", "host", "`end_reason`"),
    ("standings", lambda entries: entries[::-1], "`standings`"),
    ("standings", lambda entries: [entries[0], *entries[2:]], "`order`"),
    ("standings", lambda entries: [*entries, entries[-1]], "`player`"),
    *((f"standings.{n}.{f}", more, f"`{f}`") for n in range(4) for f in ("score", "moves", "place")),
    *((f"standings.{n}.time_ms", 10**6, "`time_ms`") for n in range(4)),
    *((f"standings.{n}.status", "stuck", "`status`") for n in range(4)),
    *((f"standings.{n}.order", order, "`order`") for n in range(4) for order in (1, 999)),
    ("standings.0.order", None, "`order`"),
    ("standings.0.order", more, "`order`"),
    ("standings.0.resigned_ms", 0, "`resigned_ms`"),
    ("standings.1.resigned_ms", None, "`resigned_ms`"),
    ("standings.1.resigned_ms", -1, "`resigned_ms`"),
    ("standings.1.resigned_ms", 10**6, "`resigned_ms`"),
    ("standings.0.score", "52", "standings[0].score"),
    ("standings.0.log", lambda log: log[:-1], "`moves`"),
    ("standings.0.log.3.1", "redeal", "move 4 is illegal"),
    ("standings.0.log.3.1", "hop", "move 4 is illegal"),
    ("standings.0.log.3.1", str.upper, "move 4"),
    ("standings.0.log.3.0", 10**6, "backwards at move 5"),
    ("standings.0.log.0.0", -1, "backwards at move 1"),
    ("standings.2", lambda e: e | {"log": [[10**6, m] for _, m in e["log"]], "time_ms": 10**6}, "`grace_s`"),
    ("ghosts.0.moves", more, "`moves`"),
    ("ghosts.0.time_ms", more, "`time_ms`"),
    ("ghosts.0.log", lambda log: log[:-1], "does not win"),
    ("ghosts.0.log.0.1", "draw", "move 1 is illegal"),
    ("solution", lambda line: line[:-1], "`solution` does not win"),
    ("solution", lambda line: [*line, "t1-f"], "`solution`"),
    ("solution", WIN, "not those of `solution`"),
    ("format", 2, "upgrade"),
    ("format", True, "`format`"),
]


def test_each_doctored_field_is_named(record, verdict):
    for path, value, named in DOCTORED:
        holder = doctored = copy.deepcopy(record)
        *steps, last = (int(step) if step.isdigit() else step for step in path.split("."))
        for step in steps:
            holder = holder[step]
        holder[last] = value(holder[last]) if callable(value) else value
        assert named in (verdict(doctored) or ""), (path, value)


def test_winners_in_one_millisecond_go_by_order(record, verdict):
    def tie(*orders):
        winner = record["standings"][0] | {"log": [[7, move] for move in WIN], "time_ms": 7}
        entries = [winner | {"player": str(n), "place": n, "order": o} for n, o in enumerate(orders, 1)]
        ended = {"end_reason": "finished", "ended_at": record["starts_at"] + 7, "standings": entries}
        outcome = {"end_reason": "finished", "winner": "1", "podium": ["1", "2"]}
        return verdict(record | ended | {"settings": {}, "outcome": record["outcome"] | outcome})

    length = len(WIN)
    assert tie(length, 2 * length) is tie(2 * length - 1, 2 * length) is None
    assert "`place`" in tie(2 * length, length)
    for orders in ((length - 1, 2 * length), (length, 2 * length - 1), (2 * length, 2 * length)):
        assert "`order`" in tie(*orders)


def test_the_commitment_seen_before_the_race_is_compared(record, verdict):
    assert verdict(record, "--commitment", f" {record['commitment'].upper()}\n") is None
    assert "another deal" in verdict(record, "--commitment", commitment("demon-fan/1", "other"))
    assert verdict(record, "--commitment", "abc") == 2


def test_a_record_is_read_however_it_was_saved(record, verdict, capsys):
    text = "\n" + json.dumps(record, indent="\t", ensure_ascii=False, sort_keys=True) + "\n"
    assert verdict(json.loads(text, parse_int=float)) is None
    capsys.readouterr()
    assert verdict((text + "\N{NO-BREAK SPACE}\f").encode()) is None
    for encoding in ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"):
        for mark in ("", "\ufeff", "\ufeff\ufeff"):
            assert verdict((mark + text.replace("\n", "\r\n")).encode(encoding)) is None
            assert "Zoë [red]李" in capsys.readouterr().out


def test_a_record_cut_anywhere_is_called_cut_off(verdict):
    text = '{"a": [null, true, -12, {}], "李": "\\ud83d\\ude00"}'
    for data in (text.encode(), text.encode("utf-16")):
        for size in range(4, len(data)):
            assert "cut off" in verdict(data[:size]), data[:size]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (b"<!doctype html>", "not JSON"),
        (b'{"format": 1}{}', "not JSON"),
        (b'{"format": NaN}', "not JSON"),
        pytest.param(gzip.compress(b"{}"), "not JSON", id="gzip"),
        (b"[]", "not a record"),
        (b'{"format": 1}', "missing required field `id`"),
        (b'{"format": 1, "a": {"seed": 1, "seed": 2}}', '"seed" appears twice'),
        pytest.param(b"[" * 500_000, "nested too deeply", id="deep"),
        pytest.param(b"9" * 5000, "number too long", id="long"),
        pytest.param(b"," * 10_000_001, "10,000,000 values", id="many"),
    ],
)
def test_what_is_no_record_is_refused_with_its_cause(verdict, data, cause):
    assert cause in verdict(data)


def test_a_folder_a_missing_file_and_an_oversized_one_are_named(tmp_path):
    assert "is a folder" in outcome(tmp_path)
    assert "there is no file" in outcome(tmp_path / "big")
    with (tmp_path / "big").open("wb") as file:
        file.truncate(reader.MAX_BYTES + 1)
    assert "the limit is 256 MiB" in outcome(tmp_path / "big")


def test_the_size_limit_admits_the_largest_race_in_its_bulkiest_form(record):
    entry = record["standings"][0] | {"log": [[86_399_999, "t1-t2x13"]] * 5000}
    text = json.dumps(record | {"standings": [entry]}, indent=4).replace("\n", "\r\n")
    assert 201 * len(text.encode("utf-16")) < reader.MAX_BYTES


async def test_links_are_fetched_within_the_size_limit(race, passes, server, monkeypatch):
    [ada] = await race("Ada")
    await ada.do("resign")
    id = (await passes(ada, "finished", "resigned"))["id"]

    def fetched(path):
        return asyncio.to_thread(outcome, server.http + path)

    for path in (f"/api/races/{id}", f"/replay/{id}/?from=chat#end", f"/ghost/{id}/{ada.player}"):
        assert await fetched(path) is None
    assert "HTTP 404" in await fetched("/replay/" + "0" * 32)
    assert "not JSON" in await fetched("/")
    monkeypatch.setattr(reader, "MAX_BYTES", 100)
    assert "too large" in await fetched(f"/replay/{id}")


@pytest.mark.parametrize(
    ("path", "fetched"),
    [("/games/replay/1f/", "/games/api/races/1f"), ("/replay/final.json", "/replay/final.json")],
)
async def test_a_link_keeps_its_prefix_and_a_link_to_a_file_is_fetched_as_it_is(record, path, fetched):
    def answer(socket, request):
        return socket.respond(200 if request.path == fetched else 404, json.dumps(record))

    async with serve(None, "127.0.0.1", 0, process_request=answer) as site:
        link = f"http://127.0.0.1:{site.sockets[0].getsockname()[1]}{path}"
        assert await asyncio.to_thread(outcome, link) is None


def test_a_link_that_is_not_web_is_refused_or_hangs_is_named(tmp_path, monkeypatch):
    assert "http:// or https://" in outcome((tmp_path / "race.json").as_uri())
    monkeypatch.setattr(reader, "TIMEOUT_S", 0.05)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        link = f"http://127.0.0.1:{silent.getsockname()[1]}/"
        assert "cannot fetch" in outcome(link)
        silent.listen()
        assert "took more than 0.05 s" in outcome(link)
        assert "hunter2" not in outcome(link.replace("//", "//ada:hunter2@"))
