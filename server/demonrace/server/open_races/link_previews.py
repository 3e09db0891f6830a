"""What a chat program shows for the link of an open race or the daily deal."""

from datetime import UTC, datetime

from demonrace.engine import GAMES
from demonrace.engine.games import describe
from demonrace.protocol import OpenRace
from demonrace.protocol.result_words import achieved, leaders_line
from demonrace.protocol.text import daily_name, isolated
from demonrace.server.net.http.link_previews import LinkPreview


def of_open_race(race: OpenRace) -> LinkPreview:
    game = describe(race.game).title
    plain = f"{daily_name(race.day)}: {game}" if race.day else f"An open race of {game}"
    closes = datetime.fromtimestamp(race.closes_at // 1000, UTC)
    sentences = [
        "It has closed."
        if race.closed
        else f"One deal, one attempt each, until {closes.day} {closes:%B at %H:%M} UTC. No account needed."
    ]
    if race.standings:
        sentences.append(
            leaders_line([(row.place, row.name, achieved(row)) for row in race.standings], race.finished)
        )
    return LinkPreview(isolated(race.title) if race.title else plain, " ".join(sentences))


def of_daily(game: str) -> LinkPreview:
    """Chat programs keep a preview, so one of a link that outlasts the day tells nothing of today."""
    title = f"The daily deal of {describe(game).title}" if game in GAMES else "The daily deal"
    return LinkPreview(title, "Everyone gets the same deal today, and one attempt at it. No account needed.")
