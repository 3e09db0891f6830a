"""What is measured. A word that starts with `$` stands for one of the world's names.

A row that `grows` has ten times the job in the larger world. Any other has the same job in both.
"""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any, NamedTuple

from harness.long_logs import SEED

from .world import World


class Ask(NamedTuple):
    """`keep` names fields of the answer. A request that is not `timed` only prepares the next."""

    type: str
    fields: Mapping[str, Any] = {}
    grows: int = 1
    """The most by which its job is larger."""
    keep: Mapping[str, str] = {}
    until: str = ""
    """It is repeated until its answer has this field."""
    timed: bool = True


class Call(NamedTuple):
    words: str
    grows: int = 1


_ROOM, _CLUB, _GUEST = {"code": "$room"}, {"club": "$club"}, {"player": "$guest"}
_RUN = {"id": "$record", "player": "$me"}

REQUESTS: list[Ask | Callable[[World], Awaitable[None]]] = [
    # A newcomer
    Ask("hello", {"name": "Newcomer"}),
    Ask("ping"),
    Ask("directory", grows=10),
    Ask("preview", _ROOM, 10),
    Ask("create"),
    Ask("leave"),
    Ask("quick_race"),
    Ask("leave", timed=False),
    Ask("daily", {"earlier": 7}),
    Ask("enter", {"id": "$open"}),
    Ask("resign", timed=False),
    Ask("open_standings", {"id": "$open", "offset": 100}),
    Ask("leave", timed=False),
    Ask("replace_token"),
    Ask("erase"),
    # The veteran, in the room
    Ask("hello", {"name": "Veteran", "token": "$token"}, timed=False),
    Ask("history", grows=10),
    Ask("figures", grows=10),
    Ask("my_data", grows=10),
    Ask("join", _ROOM, 10),
    Ask("people", grows=10),
    Ask("ready", grows=10),
    Ask("configure", {"settings": {"seed": SEED, "chat": True}}, 10),
    Ask("rename", {"name": "Old hand"}, 10),
    Ask("assign", {**_GUEST, "handicap_s": 0}, 10),
    Ask("draw_teams", {"teams": 2}, 10),
    Ask("mute", _GUEST, 10),
    Ask("mute", {**_GUEST, "muted": False}, timed=False),
    Ask("chat", {"text": "Good luck, all."}, 10, {"at": "at"}),
    Ask("delete_chat", {"player": "$me", "at": "$at"}, 10),
    Ask("chat_history", grows=10),
    Ask("promote", _GUEST, 10),
    World.guest_hands_back,
    Ask("kick", _GUEST, 10),
    Ask("readmit", _GUEST, 10),
    World.guest_returns,
    Ask("start", grows=10),
    World.crowd_drops,
    Ask("hello", {"name": "Veteran", "token": "$token"}, timed=False),
    World.play_ahead,
    Ask("join", _ROOM, timed=False),
    Ask("sync", grows=10),
    Ask("move", {"seq": "$first", "move": "$move"}),
    Ask("move", {"seq": "$second", "move": "undo"}, timed=False),
    Ask("bank", {"seq": "$third"}),
    Ask("resign", grows=10),
    Ask("follow", _GUEST, 10),
    Ask("unfollow", grows=10),
    Ask("end", {}, 100, {"record": "last_record"}),
    World.crowd_returns,
    World.guest_returns,
    Ask("recap", {"id": "$record"}, 100),
    Ask("replay", _RUN, 10),
    Ask("review", _RUN, 10, until="findings"),
    Ask("practice", {**_RUN, "seq": "$third"}, 10),
    Ask("hint", {**_RUN, "seq": "$third"}, 10),
    # The veteran, in the club
    Ask("hello", {"name": "Veteran", "token": "$token"}, timed=False),
    Ask("vacate", _ROOM, 10),
    Ask("join", {"code": "$club"}, timed=False),
    Ask("club", {"name": "$club", "season": 1}),
    Ask("leaderboard", _CLUB, 10),  # It ranks every member.
    Ask("past_races", {**_CLUB, "brief": True}, 10),
    Ask("members"),
    Ask("export_club", grows=4),  # A piece has as many races, and four times the people.
    Ask("edit_club", {"title": "The large club"}),
    World.next_member,
    Ask("appoint", {"player": "$heir"}),
    Ask("strike", {"id": "$struck"}, 10),
    Ask("merge", {"player": "$member", "into": "$heir"}, 10),
    Ask("new_season"),
    Ask("open_race", {"closes_in_s": 3600}, keep={"opened": "id"}),
    Ask("close_race", {"id": "$opened"}),
    Ask("open_races", grows=10),
]

ROUTES = [
    Call("/"),
    Call("/sdk.js"),
    Call("/healthz"),
    Call("/readyz"),
    Call("/metrics"),
    Call("/asyncapi.json"),
    Call("/api/address"),
    Call("/qr.svg?link=https://race.example.org/r/$room"),
    Call("/r/$room"),
    Call("/daily"),
    Call("/replay/$record", 100),
    Call("/api/races/$record", 100),
    Call("/api/races/$record.csv", 100),
    Call("/open/$open"),
    Call("/api/open/$open"),
    Call("/club/$club"),
    Call("/api/clubs/$club?season=1", 10),
    Call("/api/clubs/$club.csv?season=1", 10),
    Call("/api/clubs/$club/races", 10),
    Call("/api/clubs/$club/races.csv", 10),
]

COMMANDS = [
    Call("--version"),
    Call("deal unseen"),
    Call("solve unseen"),
    Call("schema"),
    Call("verify $http/api/races/$record", 100),
    Call("doctor $http"),
    Call("identity open $link"),
    Call("identity show"),
    Call("identity replace"),
    Call("admin backup $data/backup --data $data", 10),
    Call("admin restore $data/backup --data $data", 10),
    Call("admin rooms", 10),
    Call("admin players $room", 10),
    Call("admin who", 10),
    Call("admin clubs", 10),
    Call("admin members $club", 10),
    Call("admin allow $club"),
    Call("admin appoint $club $me"),
    Call("admin dismiss $club $heir"),
    Call("admin stand standing-club"),
    Call("admin open-races", 10),
    Call("admin notice Hello", 10),
    Call("admin memory"),
    Call("admin ban $guest", 10),
    Call("admin bans"),
    Call("admin unban $guest", 10),
    Call("admin reissue $guest"),
    Call("admin close $room", 10),
    Call("admin erase $me", 10),
    Call("admin purge --older-than 1s", 10),
]
