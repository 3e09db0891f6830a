"""What a chat program shows for a record's link. It names neither its room nor its seed."""

from typing import NamedTuple

from demonrace.engine.games import describe
from demonrace.protocol import Status
from demonrace.protocol.result_words import achieved, headline, run_headline, summary
from demonrace.protocol.text import isolated
from demonrace.server.net.http.link_previews import LinkPreview
from demonrace.server.rooms.rules.finished_race import FinishedRace, Result

from . import codec

ROWS_SHOWN = 3


class RacePreviews(NamedTuple):
    """For a race's replay, for each player's run in it, and for the ghost of each who cleared the deal."""

    race: LinkPreview
    runs: dict[str, LinkPreview]
    ghosts: dict[str, LinkPreview]


def of_record(stored: bytes) -> RacePreviews:
    race = FinishedRace.of(codec.unpack(stored))
    game = describe(race.game).title
    results, outcome = race.results, race.outcome
    ghosts = [race.fastest_ghost] if race.fastest_ghost else []
    description = " ".join([*summary(results, ghosts, outcome, ROWS_SHOWN), "Watch the replay."])
    return RacePreviews(
        LinkPreview(headline(game, results, outcome), description),
        {row.player: LinkPreview(run_headline(game, row, outcome), description) for row in results},
        {row.player: _challenge(row, game) for row in results if row.status == Status.WON},
    )


def _challenge(row: Result, game: str) -> LinkPreview:
    return LinkPreview(
        f"Beat {isolated(row.name)}\N{RIGHT SINGLE QUOTATION MARK}s {achieved(row)} at {game}",
        "You get the same deal, and their ghost races beside you. No account needed.",
    )
