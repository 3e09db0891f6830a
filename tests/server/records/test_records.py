"""A finished race's record and its CSV, as HTTP gives them."""

import csv
import io
import re
from datetime import UTC, datetime

import pytest

from demonrace.server.admin import administer
from harness.races import ending, gather, play, record_of, start
from harness.waiting import eventually


async def ended(host):
    await host.do("end")
    return await host.expect("results")


async def test_the_record_repeats_the_results_with_their_evidence_on_any_node(race, nodes):
    settings, moves = ending("fan-won")
    [ada] = await race("Ada", **settings)
    commitment = ada.room["commitment"]
    await play(ada, moves)
    results = await ada.expect("results")
    other = await nodes.start()
    response = await other.get(f"/api/races/{results['id']}")
    assert response.headers["Content-Type"] == "application/json"
    assert response.headers["Access-Control-Allow-Origin"] == "*"
    record = await record_of(other, results)
    assert (record["format"], record["id"], record["commitment"]) == (1, results["id"], commitment)
    [entry] = record["standings"]
    assert results["standings"][0].items() <= entry.items()
    assert [move for _, move in entry["log"]] == moves
    assert record["ended_at"] == record["starts_at"] + entry["time_ms"]


async def test_a_record_outlives_its_room(race, server, connect):
    [ada] = await race("Ada")
    results = await ended(ada)
    before = await record_of(server, results)
    async with administer(server.config) as admin:
        await admin.close(ada.room["code"])
    assert await (await connect(server, "Bo")).refusal("join", code=ada.room["code"]) == "no_such_room"
    assert await record_of(server, results) == before


async def test_a_record_expires_when_the_operator_says(nodes, connect, redis):
    brief = await nodes.start(record_expiry_s=0.1)
    [ada] = await gather(connect, [brief], "Ada")
    await start(ada)
    path = f"/api/races/{(await ended(ada))['id']}"

    async def gone():
        return (await brief.get(path)).status == 404

    await eventually(gone)
    assert b"may have gone" in (await brief.get(path + ".csv")).body
    await eventually(lambda: redis.command("KEYS", "*record*") == [])


async def test_ids_are_long_unrelated_and_untold_until_the_race_is_over(lobby, server):
    [ada] = await lobby("Ada", seed="same")
    ids = []
    for _ in range(4):
        await start(ada)
        told = "".join(ada.texts)
        ids.append((await ended(ada))["id"])
        assert re.fullmatch("[0-9a-f]{32}", ids[-1])
        assert ids[-1] not in told
    assert len({id[:12] for id in ids}) == len({id[-12:] for id in ids}) == 4
    for guess in (ids[0][:-1], ids[0] + "0", ids[0][:8] + "*", ada.room["code"], "1", "", "0" * 32):
        assert (await server.get(f"/api/races/{guess}")).status == 404


async def test_the_csv_is_a_download_of_the_standings(race, server):
    settings, moves = ending("fan-won")
    ada, _ = await race('Zoë "Z", 李', "Bo", **settings, grace_s=0)
    await play(ada, moves)
    results = await ada.expect("results")
    response = await server.get(f"/api/races/{results['id']}.csv")
    assert response.headers["Content-Type"] == "text/csv; charset=utf-8"
    assert response.headers["Content-Disposition"].startswith("attachment")
    rows = list(csv.reader(io.StringIO(response.body.decode())))
    ended_at = (await record_of(server, results))["ended_at"]
    date = datetime.fromtimestamp(ended_at // 1000, UTC).isoformat().replace("+00:00", "Z")
    assert [row[7:] for row in rows] == [
        ["player", "date", "room", "race"],
        *([entry["player"], date, "", "1"] for entry in results["standings"]),
    ]
    assert [row[:7] for row in rows] == [
        ['\ufeff"place"', "status", "score", "moves", "time_ms", "kind", "name"],
        ["1", "won", "52", str(len(moves)), str(results["standings"][0]["time_ms"]), "human", 'Zoë "Z", 李'],
        ["2", "timed_out", "0", "0", "", "human", "Bo"],
    ]


@pytest.mark.parametrize("delimiter", [",", ";"])
async def test_no_name_becomes_a_formula_wherever_cells_are_split(race, server, delimiter):
    names = ["=1+1", "+1", "-1", "@A1", "\uff1d2", "\u200b=3", "a;=1", "b,=1", 'c";"=1', "d; -1", '"=4']
    ada, *_ = await race(*names, "Mary-Ann")
    text = (await server.get(f"/api/races/{(await ended(ada))['id']}.csv")).body.decode("utf-8-sig")
    parsed = [cell for row in csv.reader(io.StringIO(text), delimiter=delimiter) for cell in row]
    split = [cell for line in text.splitlines() for cell in line.split(delimiter)]
    assert [cell for cell in parsed + split if re.match('[ "\u200b]*[-=+@\uff1d]', cell)] == []
    written = [row[6] for row in csv.reader(io.StringIO(text))][1:]
    assert [name.replace("'", "") for name in written] == [*names, "Mary-Ann"]
    assert written[-1] == "Mary-Ann"
