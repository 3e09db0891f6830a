"""A bot on bare websockets, which races until it is stopped or cut off: python examples/bare_bot.py LINK"""

import json
import sys
import time
from typing import Any

from websockets.sync.client import connect


def choose(piles: dict[str, list[str]], legal: list[str]) -> str | None:
    """Only moves that cannot be repeated for ever, so that the race always ends."""
    for move in sorted(legal, key=lambda move: not move.endswith("-f")):
        if "-" in move and "x" not in move:
            source, target = move.split("-")
            under = piles[source][-2:-1]
            if target == "f" or source in ("r", "w") or under == ["??"] or (not under and piles[target]):
                return move
    return next((move for move in legal if move in ("draw", "redeal")), None)


def decide(player: str, room: Any, board: Any) -> dict[str, Any] | None:
    me = next(entry for entry in room["players"] if entry["player"] == player)
    if room["phase"] == "lobby":
        return None if me["ready"] else {"type": "ready"}
    if not board or board["race"] != room["race"] or not me["status"] == board["status"] == "racing":
        return None
    if move := choose(board["piles"], board["legal"]):
        return {"type": "move", "race": board["race"], "seq": board["seq"] + 1, "move": move}
    return {"type": "resign"}


link = sys.argv[1]
with connect(link.replace("http", "ws", 1).rpartition("/r/")[0] + "/ws") as socket:
    socket.send(json.dumps({"type": "hello", "name": "Bare bot", "kind": "bot"}))
    latest: dict[str, Any] = {}  # The last message of each type.
    request: dict[str, Any] | None = None  # The one in flight.
    for message in map(json.loads, socket):
        latest[message["type"]] = message
        if message["type"] == "moved":
            latest["board"] |= message | {"piles": latest["board"]["piles"] | message["piles"]}
        elif message["type"] == "results":
            for row in message["standings"]:
                print(row["place"], row["name"], row["status"], row["score"], flush=True)
        elif message["type"] == "error":
            if message["code"] != "wrong_phase" and not message.get("retry_ms"):
                sys.exit(message["message"])
            time.sleep((message.get("retry_ms") or 250) / 1000)
        if message.get("re") or ("room" in latest and not request):
            request = {"type": "join", "code": link}
            if "room" in latest:
                request = decide(latest["welcome"]["player"], latest["room"], latest.get("board"))
            if request:
                socket.send(json.dumps(request))
