"""What a player can do with their own identity: replace its token, download its data and erase it."""

from typing import Annotated

from msgspec import Struct

from .clubs import SeasonRow
from .fields import ClubTitle, PlayerId, RoomCode
from .frames import Message, Request
from .open_races import OpenRace
from .players import GameFigures, PastRace


class Token(Message, kw_only=True):
    """Your new token. Save it in place of the old one. This connection goes on with it."""

    player: Annotated[str, "Your id, which stays the same."]
    token: Annotated[str, "Send it in every later `hello`."]


class ReplaceToken(Request[Token], frozen=True, tag="replace_token"):
    """Get a new token for the same player, as when your identity link has got out.

    The old one stops working, and its other connections close with 4003, once the answer has reached you.
    If the answer is lost, the old token still works, so ask again.
    """


class SaidLine(Struct, frozen=True, kw_only=True):
    """A line of your own chat."""

    text: Annotated[str, "What you said."]
    at: Annotated[int, "When you said it."]


class OwnRoom(Struct, frozen=True, kw_only=True):
    """A room or a club that has your name or your chat."""

    code: RoomCode
    chat: Annotated[list[SaidLine], "Your lines that it still keeps."]


class OwnClub(Struct, frozen=True, kw_only=True):
    """A club that you are a member of."""

    name: Annotated[str, "The name in its links."]
    title: ClubTitle
    organiser: Annotated[bool, "Whether you are one of its organisers."]
    if_erased: Annotated[
        str | None,
        "If you are its last organiser, what `erase` does to it: it is deleted since it has no other member, "
        "or else it goes on and starts its own races until the operator appoints someone.",
        ("deleted", "unorganised"),
    ] = None
    seasons: Annotated[dict[str, SeasonRow], "Your row in each season that you raced in, by its number."]


class MyData(Message, kw_only=True, tag="my_data"):
    """All that the server holds about you, but for the moves in your races' records."""

    player: PlayerId
    name: Annotated[str | None, "The name that your results show, if one is stored."] = None
    banned: Annotated[bool, "Whether the operator has banned you."]
    races: Annotated[list[PastRace], "As in `history`."]
    bests: Annotated[list[PastRace], "As in `history`."]
    games: Annotated[list[GameFigures], "As in `figures`."]
    rooms: Annotated[list[OwnRoom], "The rooms and clubs that have your name or your chat."]
    clubs: Annotated[list[OwnClub], "Your clubs."] = []
    open_races: Annotated[list[OpenRace], "As in `open_races`."] = []
    streaks: Annotated[dict[str, int], "Your streak at each game's daily deal."] = {}


class GetMyData(Request[MyData], frozen=True, tag="my_data"):
    """Ask for all that the server holds about you. Show its clubs' `if_erased` before you send `erase`."""


class Erased(Message, kw_only=True):
    """You are erased. Forget your token. The connection now closes with 4003."""


class Erase(Request[Erased], frozen=True):
    """Delete your name, chat, history, stats and memberships, for good. Your results stay, with no name."""
