"""The browser client's files, as HTTP serves them."""

import re
from urllib.parse import quote, urljoin

import pytest


@pytest.mark.parametrize(
    "path", ["/", "/r/K7M4QX", "/r/friday-club/", "/r/K7M4QX?screen", "/overlay/K7M4QX", "/overlay/club/"]
)
async def test_the_page_finds_its_files_under_any_prefix(server, path):
    page = await server.get(path)
    assert page.status == 200
    assert page.headers["Content-Security-Policy"].startswith("default-src 'self'")
    links = re.findall(r'(?:href|src)="([^"#]*static/[^"]+)"', page.body.decode())
    assert links
    for link in links:
        resolved = urljoin(f"/games/race{path}", link)
        assert resolved.startswith("/games/race/static/")
        assert (await server.get(resolved.removeprefix("/games/race"))).status == 200


@pytest.mark.parametrize("path", ["/static/", "/static/../server/config.py", "/static/protocol.d.ts", "/r/"])
async def test_nothing_else_is_served(server, path):
    assert (await server.get(path)).status == 404


async def test_a_qr_code_is_drawn_only_for_an_invitation(server):
    drawn = await server.get("/qr.svg?link=" + quote("https://example.org/games/r/K7M4QX"))
    assert (drawn.status, drawn.body[:4]) == (200, b"<svg")
    for link in ("", "https://example.org/", "https://example.org/" + "x" * 200 + "/r/K7M4QX"):
        assert (await server.get("/qr.svg?link=" + quote(link))).status == 400


async def test_built_files_are_kept_for_good_and_the_page_is_asked_for_again(server):
    page = await server.get("/")
    assert page.headers["Cache-Control"] == "no-cache"
    built = re.findall(r'"\.(/static/built/[^"]+)"', page.body.decode())
    assert len(built) == 3
    for path in built:
        assert "immutable" in (await server.get(path)).headers["Cache-Control"]
    assert (await server.get("/static/built/version.json")).headers["Cache-Control"] == "no-cache"


async def test_a_preview_has_a_picture_at_the_address_that_the_proxy_gives(server):
    proxy = {"X-Forwarded-Host": "example.org", "X-Forwarded-Proto": "https", "X-Forwarded-Prefix": '/a"b/'}
    for headers, root in ({}, server.http), (proxy, "https://example.org/a&quot;b"):
        page = (await server.get("/r/K7M4QX", headers=headers)).body.decode()
        assert f'<meta property="og:image" content="{root}/static/icon-512.png">' in page
