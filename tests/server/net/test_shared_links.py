"""Every released path still gets its kind of answer from a node. A release adds its new paths here."""

import csv

from harness.races import gather, start

PAGE, TEXT = (200, "text/html"), "text/plain"
ROUTES = {
    "/": PAGE,
    "/r/{code}": PAGE,
    "/r/{code}/": PAGE,
    "/r/{code}?watch": PAGE,
    "/r/{code}?screen": PAGE,
    "/replay/{id}": PAGE,
    "/replay/{id}/": PAGE,
    "/replay/{id}?run={player}": PAGE,
    "/ghost/{id}/{player}": PAGE,
    "/ghost/{id}/{player}/": PAGE,
    "/overlay/{code}": PAGE,
    "/sdk.js": (200, "text/javascript"),
    "/static/icon.svg": (200, "image/svg+xml"),
    "/qr.svg?link=http://127.0.0.1/r/{code}": (200, "image/svg+xml"),
    "/qr.svg": (400, TEXT),
    "/asyncapi.json": (200, "application/json"),
    "/healthz": (200, TEXT),
    "/readyz": (200, TEXT),
    "/metrics": (200, TEXT),
    "/api/races/{id}": (200, "application/json"),
    "/api/races/{id}.csv": (200, "text/csv"),
    "/api/races/unknown": (404, TEXT),
    "/ws": (426, TEXT),
}
OPEN_TO_ANY_ORIGIN = ["/asyncapi.json", "/sdk.js", "/api/races/{id}"]
CSV_COLUMNS = ["place", "status", "score", "moves", "time_ms", "kind", "name"]


async def finished_race(connect, server):
    [ada] = await gather(connect, [server], "Ada")
    await start(ada)
    await ada.do("end")
    return {"code": ada.room["code"], "id": (await ada.expect("results"))["id"], "player": ada.player}


async def test_each_path_has_its_status_and_content_type(connect, server):
    race = await finished_race(connect, server)
    responses = {path: await server.get(path.format(**race)) for path in ROUTES}
    assert {path: (got.status, got.headers.get_content_type()) for path, got in responses.items()} == ROUTES
    for path in OPEN_TO_ANY_ORIGIN:
        assert responses[path].headers["Access-Control-Allow-Origin"] == "*"


async def test_the_csv_starts_with_its_released_columns(connect, server):
    response = await server.get("/api/races/{id}.csv".format(**await finished_race(connect, server)))
    header, row = csv.reader(response.body.decode("utf-8-sig").splitlines())
    assert header[: len(CSV_COLUMNS)] == CSV_COLUMNS
    assert row[header.index("name")] == "Ada"
