"""The fields that several messages share.

A field is `Annotated[type, description]`. A third item lists the known values of an open set. The decoders
ignore both, and the schema is made from them.
"""

from typing import Annotated

from msgspec import Meta

from .vocabulary import Kind, Phase, Status

KNOWN_GAMES = ("demon-fan", "demon-fan-hard", "demons-and-thieves")

PlayerId = Annotated[str, "The player's id."]
PlayerName = Annotated[
    str,
    "The player's current name. One like another's is `Ada (2)` in a room, and `Ada #3f36` elsewhere.",
]
PlayerKind = Annotated[str, "What is behind the player. A pacer is a `ghost` too.", Kind]
PlayerStatus = Annotated[
    str,
    "`waiting` is not in this race. `racing` is dealt in, from the countdown on. The rest are final: "
    "`timed_out` was still racing when the race ended.",
    Status,
]
Banked = Annotated[int, "The number of cards on the foundations."]
MoveCount = Annotated[int, "The number of accepted moves."]
RunTime = Annotated[
    int | None, "Milliseconds from `starts_at` to the player's last accepted move. Null before the first."
]
Place = Annotated[int, "The place, from 1. Players who banked nothing share one."]
Team = Annotated[str | None, "The name of the team that the host has put them in."]

RoomCode = Annotated[str, "What to `join` with. Treat it as opaque text."]
RoomPhase = Annotated[str, "A room goes from `lobby` to `countdown` to `racing`, and back.", Phase]
HasPassword = Annotated[bool, "Whether newcomers must give a password."]
Game = Annotated[str, "The game, one of `welcome.games`.", KNOWN_GAMES]
RaceNumber = Annotated[int, "The number of the race in its room, from 1."]
RecordId = Annotated[str, "The id of the race's record, as in `results.id`."]
Seed = Annotated[
    str,
    "The seed of the deal, which was secret until the race ended. It is empty while an open race seals it.",
]
OpenRaceId = Annotated[str, "The open race's id. A daily deal's is `daily-GAME-YYYY-MM-DD`."]
ClubName = Annotated[str, "The club's name, read as `join` reads a code."]
ClubTitle = Annotated[str, "The title that players see."]
AutoStart = Annotated[bool, "Whether it starts its own races while no organiser is online."]
OpenRaceTitle = Annotated[str | None, "The title that it was given, if any. Show it as text."]
ClosesAt = Annotated[int, "When it closes, or did."]
Day = Annotated[str | None, "For a daily deal, its day in UTC, such as `2026-12-29`."]
Count = Annotated[int, Meta(ge=0, le=10**9)]
EndedAt = Annotated[int, "When the race ended."]

Piles = Annotated[
    dict[str, list[str]],
    "Every pile by name, such as `t3` or `f1`, with its top card last. A card is rank and suit, as in `TD`, "
    "or `??` if it lies face down.",
]
ChangedPiles = Annotated[dict[str, list[str]], "Only the piles that changed, each whole."]
Legal = Annotated[list[str], "Every move that may come next, apart from `undo` and `restart`."]
Played = Annotated[str, "The move that was played."]
Redeals = Annotated[int, "The number of redeals left."]
Base = Annotated[str, "The rank that the foundations start from, such as `A`."]
Stuck = Annotated[
    bool, "Whether the board is dead. The status stays `racing` while `undo` or `restart` can leave it."
]
CanUndo = Annotated[bool, "Whether `undo` would be accepted."]
