"""A link to a replay, a ghost or a club previews with its result, and its page loads whatever happens."""

from html.parser import HTMLParser

import pytest

from demonrace.protocol import Limits
from harness.races import ending, gather, play, standing, start, up_to_score
from tests.server.steps import CLUB, club_race, delivered, found_club, join_club

PLAIN = "Race me at solitaire"


class Head(HTMLParser):
    """A page as a chat program reads it."""

    def __init__(self, response):
        super().__init__()
        assert response.status == 200
        self.tags, self.meta, self.title = [], {}, ""
        self.feed(response.body.decode())

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        named = dict(attributes)
        if tag == "meta":
            self.meta[named.get("property") or named.get("name")] = named.get("content")

    def handle_data(self, text):
        if self.tags[-1:] == ["title"]:
            self.title += text.strip()


async def preview(node, path):
    meta = Head(await node.get(path)).meta
    return meta["og:title"], meta["og:description"]


async def race(connect, node, *names):
    """The first clears the deal, the second banks five cards, and all but the first resign."""
    settings, moves = ending("fan-won")
    clients = await gather(connect, [node], *names, **settings)
    await start(*clients)
    await play(clients[0], moves)
    for client in clients[1:2]:
        await play(client, up_to_score(settings, moves, 5))
    for client in clients[1:]:
        await client.do("resign")
    results = await clients[0].expect("results")
    time_ms = standing(results, clients[0])["time_ms"]
    return clients, results, f"{time_ms // 60000}:{time_ms // 1000 % 60:02}.{time_ms // 100 % 10}"


async def test_a_replay_a_run_and_a_ghost_show_the_real_result(server, connect):
    (ada, bob, *_), results, time = await race(connect, server, "Ada", "Bob", "Cy", "Di")
    replay, ghost = f"/replay/{results['id']}", f"/ghost/{results['id']}"

    title, description = await preview(server, replay)
    assert title == f"Ada won Demon Fan in {time}"
    assert description.startswith(f"1. Ada ({time}) · 2. Bob (5 cards) · 3. ")
    assert description.endswith("and 1 more. Watch the replay.")
    assert await preview(server, f"{replay}.") == (title, description)
    assert await preview(server, f"{replay}?run={bob.player}.") == (
        "Bob banked 5 cards in Demon Fan",
        description,
    )
    assert await preview(server, f"{replay}?run=nobody") == (title, description)
    assert (await preview(server, f"{ghost}/{ada.player}"))[0] == f"Beat Ada\u2019s {time} at Demon Fan"
    assert (await preview(server, f"{ghost}/{bob.player}"))[0] == PLAIN
    page = await server.get(replay)
    assert Head(page).title == f"{title} · Demonrace"
    assert ada.room["code"].encode() not in page.body


@pytest.mark.parametrize("name", ['"><script>x</script>', "</title><b>&amp;", '"./ \\1 \\g<0> {0}'])
async def test_a_name_stays_text(server, connect, name):
    _, results, time = await race(connect, server, name)
    head = Head(await server.get(f"/replay/{results['id']}"))
    assert head.meta["og:title"] == f"{name} cleared Demon Fan in {time}"
    assert head.title == f"{head.meta['og:title']} · Demonrace"
    assert head.tags == Head(await server.get("/")).tags


@pytest.mark.parametrize(
    ("request_type", "title"),
    [("end", "A race of Demon Fan that ended early"), ("resign", "A race of Demon Fan with no winner")],
)
async def test_a_race_that_nobody_won_names_no_winner(server, connect, request_type, title):
    ada, bob = await gather(connect, [server], "Ada", "Bob", **ending("fan-won")[0])
    await start(ada, bob)
    assert (await preview(server, f"/r/{ada.room['code']}"))[0] == PLAIN
    await bob.do("resign")
    await ada.do(request_type)
    results = await ada.expect("results")
    assert (await preview(server, f"/replay/{results['id']}"))[0] == title


async def test_the_page_loads_without_a_preview_that_cannot_be_made(nodes, connect, redis, caplog):
    node = await nodes.start(limits=Limits(lookups_per_minute=5))
    _, results, _ = await race(connect, node, "Ada")
    _, broken, _ = await race(connect, node, "Bob")
    [key] = redis.command("KEYS", f"*:record:{broken['id']}")
    redis.command("APPEND", key, "damage")

    for path in f"/replay/{broken['id']}", f"/replay/{'0' * 32}", "/ghost/%FF/x":
        assert (await preview(node, path))[0] == PLAIN
    assert "Could not make a link's preview" in caplog.text
    caplog.clear()
    titles = [(await preview(node, f"/replay/{results['id']}"))[0] for _ in range(8)]
    assert titles[0].startswith("Ada cleared")
    assert titles[-1] == PLAIN


async def test_a_club_shows_its_table_unless_it_has_a_password(server, connect, redis):
    ada, bob = await found_club(connect, server, "Ada"), await join_club(connect, server, "<i>Bob")
    await ada.do("edit_club", title='"Friday" <club>')
    assert (await preview(server, f"/club/{CLUB}"))[0] == '"Friday" <club>'
    await club_race(redis, ada, bob)
    await delivered(redis)
    paths = f"/club/{CLUB}", f"/r/{CLUB.upper()}/"
    for path in paths:
        assert await preview(server, path) == (
            '"Friday" <club>: Ada leads with 1 point',
            "Season 1, after 1 race: 1. Ada (1 point) · 2. <i>Bob (0 points).",
        )

    await ada.do("configure", settings={"password": "secret"})
    assert (await server.get(paths[0])).body == (await server.get("/club/no-such-club")).body
    assert [(await preview(server, path))[0] for path in paths] == [PLAIN, PLAIN]


async def test_previews_are_no_way_round_the_limit_on_guesses(nodes, connect):
    node = await nodes.start(limits=Limits(guesses_per_minute=3))
    ada = await found_club(connect, node, "Ada")
    for _ in range(4):
        await preview(node, "/r/K7M4QX")
    assert (await preview(node, f"/club/{CLUB}"))[0] == ada.room["title"]
    for number in range(4):
        await preview(node, f"/club/guess-{number}")
    assert (await preview(node, f"/club/{CLUB}"))[0] == PLAIN
