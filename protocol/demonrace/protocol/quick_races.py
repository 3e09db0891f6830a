"""Quick races, for someone who has nobody to invite."""

from typing import Annotated

from .fields import KNOWN_GAMES
from .frames import Request
from .rooms import Room


class QuickRace(Request[Room], frozen=True, tag="quick_race"):
    """Be seated with whoever else has asked for a game, leaving any other room. The race starts within 10 s.

    Someone who is alone gets a pacer, and bots are seated only with bots. The room has one race, and no host,
    chat or settings. Asking again while it gathers or you are racing resumes your seat, and afterwards finds
    you another race. A connection that ends while the room gathers loses its seat, so ask again on the next.
    """

    game: Annotated[str | None, "One of `welcome.games`. It is `demon-fan` if left out.", KNOWN_GAMES] = None
