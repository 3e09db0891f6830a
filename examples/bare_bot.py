"""A bot on bare websockets, which races until it is stopped: python examples/bare_bot.py LINK"""

import asyncio
import contextlib
import json
import sys
from typing import Any

from websockets import ConnectionClosed, connect


def choose(piles: dict[str, list[str]], legal: list[str]) -> str | None:
    """Only moves that cannot be repeated for ever, so that the race always ends."""

    def gains(source: str, target: str) -> bool:
        under = piles[source][-2:-1]
        return source in ("r", "w") or under == ["??"] or (not under and bool(piles[target]))

    banks = [move for move in legal if move.endswith("-f")]
    useful = (move for move in legal if "-" in move and gains(*move.split("x")[0].split("-")))
    return banks[0] if banks else next(useful, next((move for move in legal if "-" not in move), None))


def decide(player: str, room: Any, board: Any) -> dict[str, Any] | None:
    me = next(entry for entry in room["players"] if entry["player"] == player)
    if room["phase"] == "lobby":
        return None if me["ready"] else {"type": "ready"}
    if not board or board["race"] != room["race"] or not me["status"] == board["status"] == "racing":
        return None
    if move := choose(board["piles"], board["legal"]):
        return {"type": "move", "race": board["race"], "seq": board["seq"] + 1, "move": move}
    return {"type": "resign"}


async def main(link: str) -> None:
    hello = {"type": "hello", "name": "Bare bot", "kind": "bot"}
    async for socket in connect(link.replace("http", "ws", 1).rpartition("/r/")[0] + "/ws"):
        player, room, board, waiting = "", None, None, True
        with contextlib.suppress(ConnectionClosed):
            await socket.send(json.dumps(hello))
            async for frame in socket:
                message, request = json.loads(frame), None
                waiting = waiting and not message.get("re")
                match message["type"]:
                    case "welcome":
                        player, hello["token"] = message["player"], message["token"]
                    case "room":
                        room = message
                    case "board":
                        board = message
                    case "moved" if board:
                        board = board | message | {"piles": board["piles"] | message["piles"]}
                    case "results":
                        for row in message["standings"]:
                            print(row["place"], row["name"], row["status"], row["score"], flush=True)
                    case "error":
                        passing = message["code"] in ("unavailable", "bad_seq", "wrong_phase")
                        if not passing and not message.get("retry_ms"):
                            sys.exit(message["message"])
                        await asyncio.sleep((message.get("retry_ms") or 250) / 1000)
                        board, request = None, room and {"type": "sync"}
                if not waiting:
                    request = request or (
                        decide(player, room, board) if room else {"type": "join", "code": link}
                    )
                    if waiting := bool(request):
                        await socket.send(json.dumps(request))
        if socket.close_code in (4001, 4002):
            sys.exit(socket.close_reason)
        await asyncio.sleep(0.25)


asyncio.run(main(sys.argv[1]))
