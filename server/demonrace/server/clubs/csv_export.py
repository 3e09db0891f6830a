"""A club's races and seasons as CSV. A column is only ever added at the end.

Only a listed club is named, since a file travels further than the club's name should.
"""

from collections.abc import Iterable, Mapping, Sequence

from demonrace.protocol import Club, ListedRace
from demonrace.server.records.csv_export import RESULT_COLUMNS, csv_date, csv_table, inert, result_cells

_CLUB_RESULT = [*RESULT_COLUMNS, "id", "game", "season", "struck", "points", "counted_as"]
_SEASON_ROW = [
    "place",
    "name",
    "races",
    "wins",
    "points",
    "rating",
    "provisional",
    "player",
    "room",
    "season",
]


def races_csv(
    room: str | None, races: Sequence[ListedRace], merges: Mapping[str, str], *, heading: bool
) -> str:
    rows = (
        [
            *result_cells(row),
            *(date, room, race.number, race.id, race.game, race.season, int(race.struck)),
            *(row.points, merges.get(row.player, row.player)),
        ]
        for race in races
        for date in [csv_date(race.ended_at)]
        for row in race.standings
    )
    return csv_table(_CLUB_RESULT if heading else None, rows)


def season_csv(club: Club) -> str:
    rows: Iterable[list[object]] = (
        [
            *(row.place, inert(row.name), row.races, row.wins, row.points, row.rating, int(row.provisional)),
            *(row.player, club.name if club.public else None, club.season.number),
        ]
        for row in club.season.table
    )
    return csv_table(_SEASON_ROW, rows)
