"""A room keeps its latest chat, and the chat goes with the room."""

from demonrace.protocol import Limits
from harness.races import gather
from harness.waiting import eventually

CHATTY = Limits(chats_per_minute=1000)


async def test_the_last_hundred_lines_are_there_on_any_node(nodes, connect):
    both = [await nodes.start(limits=CHATTY), await nodes.start()]
    ada, bo = await gather(connect, both, "Ada", "Bo")
    said = [await ada.do("chat", text=f"<b>{number}</b> " + "語" * 480) for number in range(103)]
    lines = (await bo.do("chat_history"))["lines"]
    assert [{"type": "chat", "re": "chat", **line} for line in lines] == said[3:]
    assert await (await connect(both[0], "Cy")).refusal("chat_history") == "not_in_room"


async def test_lines_that_are_huge_in_bytes_push_out_more(nodes, connect):
    [ada] = await gather(connect, [await nodes.start(limits=CHATTY)], "Ada")
    for _ in range(80):
        last = await ada.do("chat", text=("e" + "\u0301" * 4) * 500)
    lines = (await ada.do("chat_history"))["lines"]
    assert 50 < len(lines) < 60
    assert lines[-1]["at"] == last["at"]


async def test_the_lines_of_someone_who_was_put_out_go_with_them(lobby):
    ada, bo = await lobby("Ada", "Bo")
    for client in (ada, bo):
        await client.do("chat", text="hi")
    await ada.do("kick", player=bo.player)
    assert [line["name"] for line in (await ada.do("chat_history"))["lines"]] == ["Ada"]


async def test_chat_goes_with_the_room(redis, nodes, connect):
    [ada] = await gather(connect, [await nodes.start(unused_room_expiry_s=0)], "Ada")
    await ada.do("chat", text="hi")
    assert redis.command("KEYS", "*:chat:*")
    await ada.drop()
    await eventually(lambda: not redis.command("KEYS", "*:room:*"))
    assert not redis.command("KEYS", "*:chat:*")
