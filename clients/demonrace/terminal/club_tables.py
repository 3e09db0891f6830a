"""A club's season and a room's past races, as lines. A name ends its line, so it cannot shift a column."""

from rich.text import Text

from demonrace.protocol import Club, ListedRace
from demonrace.protocol.result_words import status_word
from demonrace.protocol.text import clock, counted, isolated

from .games import title
from .palette import GOLD, GREY
from .scores import named_row
from .text import local_time

_PLACES_LISTED = 3


def season_lines(club: Club, me: str) -> list[Text]:
    season = club.season
    lines = [Text.assemble((isolated(season.title), f"bold {GOLD}"), f"  {counted(season.races, 'race')}")]
    if club.updating:
        lines.append(Text("This table is still being worked out.", GREY))
    if not season.table:
        return [*lines, Text("A race counts here if it has two or more people and a secret deal.", GREY)]
    if mine := next((row for row in season.table if row.player == me), None):
        lines[0].append(f". You are in place {mine.place} of {season.players}.")
    lines.append(Text(" Place Points Races  Wins  Rating  Player", f"bold {GREY}"))
    for row in season.table:
        rating = f"{row.rating}{'?' if row.provisional else ' '}"
        columns = f"{row.place:>5} {row.points:>6} {row.races:>5} {row.wins:>5}  {rating:>7} "
        lines.append(named_row(columns, row.name, row is mine))
    if any(row.provisional for row in season.table):
        lines.append(Text("A rating with ? is provisional.", GREY))
    return lines


def past_race_lines(race: ListedRace, me: str) -> list[Text]:
    """The first few racers, and ourselves."""
    ended = local_time(race.ended_at)
    note = "  struck from the tables" if race.struck else "" if race.counts else "  does not count"
    lines = [Text.assemble((f"Race {race.number}", f"bold {GOLD}"), f"  {title(race.game)}  {ended}", note)]
    rows = [row for index, row in enumerate(race.standings) if index < _PLACES_LISTED or row.player == me]
    for row in rows:
        columns = f"{row.place:>3} {clock(row.time_ms):>11} {row.score:>4} {status_word(row.status):10}"
        lines.append(named_row(columns, row.name, row.player == me))
    if rest := len(race.standings) - len(rows):
        lines.append(Text(f"   and {rest} more", GREY))
    return lines
