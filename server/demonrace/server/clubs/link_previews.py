"""What a chat program shows for a club's link."""

from demonrace.engine.games import describe
from demonrace.protocol import Club
from demonrace.protocol.result_words import leaders_line
from demonrace.protocol.text import counted, isolated
from demonrace.server.net.http.link_previews import LinkPreview


def of_club(club: Club) -> LinkPreview:
    season, title, game = club.season, isolated(club.title), describe(club.game).title
    if not season.table:
        return LinkPreview(title, f"A club that races at {game}. Join in: no account needed.")
    leaders = [row for row in season.table if row.place == 1]
    if len(leaders) == 1:
        title += f": {isolated(leaders[0].name)} leads with {counted(leaders[0].points, 'point')}"
    rows = [(row.place, row.name, counted(row.points, "point")) for row in season.table]
    return LinkPreview(
        title,
        f"{isolated(season.title)}, after {counted(season.races, 'race')}: "
        + leaders_line(rows, season.players),
    )
