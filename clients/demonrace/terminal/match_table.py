"""A match's tables and its podium. A name ends its line, so that it cannot shift a column."""

from rich.cells import cell_len
from rich.text import Text

from demonrace.protocol import Match, MatchRow

from .match_words import listed, progress
from .palette import BACKGROUND, GOLD, GREY
from .text import cropped, padded

_STEPS = (2, 1, 3)
_STEP_WIDTH = 22
_TEAM_WIDTH = 12


def match_lines(match: Match, me: str, width: int) -> list[Text]:
    """The podium of a match that is over, then the teams, then the players."""
    if not match.table:
        return [Text(f"{progress(match)}: no race has counted yet.", GREY)]
    lines = [*_podium(match, width), Text()] if match.over and not match.given_up else []
    if match.teams:
        lines.append(Text(f"{'Place':>5} {'Points':>10}  Team", f"bold {GREY}"))
        for team in match.teams:
            lines.append(
                Text(f"{team.place:>5} {round(team.points, 2):>10g}  {cropped(team.team, width - 18)}")
            )
    standing = f"{'Knockout':>15}" if match.format == "knockout" else f"{'Points':>10} Last"
    team_head = padded("Team", _TEAM_WIDTH + 1) if match.teams else ""
    lines.append(Text(f"{'Place':>5} {standing} Wins  {team_head}{progress(match)}", f"bold {GREY}"))
    return lines + [_row(match, row, row.player == me, width) for row in match.table]


def _row(match: Match, row: MatchRow, mine: bool, width: int) -> Text:
    if match.format == "knockout":
        last = "winner" if match.over and not match.given_up else "still in"
        state = f"out in race {row.out_after}" if row.out else last
        standing = f"{state:>15}"
    else:
        climb = (row.place_before or row.place) - row.place
        arrow = f"{'↑' if climb > 0 else '↓'}{abs(climb)}" if climb else ""
        standing = f"{arrow:4}{row.points:>6} {row.gained:>+4}"
    team = f"{padded(row.team or '', _TEAM_WIDTH)} " if match.teams else ""
    columns = f"{'▸ ' * mine + str(row.place):>5} {standing} {row.wins:>4}  {team}"
    line = Text(columns, f"bold {GOLD}" if mine else GREY if row.out else "")
    return line.append(cropped(row.name, width - line.cell_len), "bold")


def _podium(match: Match, width: int) -> list[Text]:
    """Each step is one line lower than the one before, with its names on top."""
    lines = [Text(" " * ((width - len(_STEPS) * _STEP_WIDTH) // 2)) for _ in range(len(_STEPS) + 1)]
    for place in _STEPS:
        names = [cropped(row.name, _STEP_WIDTH - 2) for row in match.table if row.place == place]
        label = listed(names) if cell_len(listed(names)) < _STEP_WIDTH else f"{len(names)} players"
        for height, line in enumerate(lines, 1):
            if names and height > place:
                style = f"bold {BACKGROUND} on {GOLD if place == 1 else GREY}"
                line.append(_centred(str(place) if height == place + 1 else ""), style)
            else:
                line.append(_centred(label if height == place else ""), "bold")
    return lines


def _centred(text: str) -> str:
    room = _STEP_WIDTH - cell_len(text)
    return " " * (room // 2) + text + " " * (room - room // 2)
