"""`/metrics`, as Prometheus reads it."""

from demonrace.protocol import Limits
from harness.races import gather, start
from harness.waiting import eventually
from tests.server.steps import scrape


async def test_the_figures_follow_what_clients_do(nodes, connect):
    node = await nodes.start(limits=Limits(rooms_per_minute=1))
    ada, bo = await gather(connect, [node], "Ada", "Bo")
    board, _ = await start(ada, bo)
    await ada.do("move", seq=1, move=board["legal"][0])
    await bo.refusal("move", seq=1, move="nonsense")
    await bo.refusal("create")
    expected = {
        "ready": 1,
        "connections": 2,
        "rooms": 1,
        "local_rooms": 1,
        "moves_total": 1,
        "refusals_total illegal_move": 1,
        "refusals_total bad_seq": 0,
        "limits_reached_total rooms_per_minute": 1,
        "answer_seconds_count": 8,
    }
    samples = await scrape(node)
    assert {name: samples[name] for name in expected} == expected
    assert samples["store_seconds_sum"] > 0

    async def idle():
        samples = await scrape(node)
        return samples["connections"] == samples["local_rooms"] == 0 < samples["event_loop_lag_seconds_count"]

    await ada.drop()
    await bo.drop()
    await eventually(idle)


async def test_nothing_that_a_client_sends_makes_a_new_series(server, connect):
    before = await scrape(server)
    for number in range(5):
        odd = f'odd"}} {number}'
        ada = await connect(server, odd)
        await ada.ask(odd)
        await ada.ask_raw(odd)
        await ada.refusal("join", code=odd)
        await ada.refusal("create", settings={odd: odd})
        await ada.do("create", ref=odd)
        await server.get(f"/odd-{number}")
    assert (await scrape(server)).keys() == before.keys()
