"""A player's stats and latest races, as the tabs of a dialog."""

from rich.text import Text

from demonrace.protocol import GameFigures, OpenRace, PastRace, Status
from demonrace.protocol.text import clock, counted, plain
from demonrace.sdk import Client

from .games import title
from .identity import Identity
from .open_race import EARLIER_DAYS
from .open_race_words import name_of
from .palette import GOLD, GREY
from .scores_dialog import Loader, Sheet
from .session import Plan, identified
from .text import local_time, padded

_COLUMNS = "{:<8}{:>6}{:>8}{:>6}{:>11}{:>11}  "
_BAR = 20
_NONE_YET = "No races yet. Your wins and times gather here as you race."


def stats_tabs(plan: Plan, identity: Identity) -> dict[str, Loader]:
    async def stats() -> Sheet:
        async with identified(plan, identity) as client:
            lines = []
            for game in await client.figures():
                streak = (await client.daily(game.game)).streak if client.has_daily else 0
                lines += [Text(), *_game_lines(game, streak)]
        return Sheet(lines[1:] or [Text(_NONE_YET, GREY)])

    async def history() -> Sheet:
        async with identified(plan, identity) as client:
            races = (await client.history()).races
            known = await _open_races(client, races)
            lines = [line for race in races for line in _race_lines(race, known, client)]
        return Sheet(lines or [Text(_NONE_YET, GREY)])

    return {"Your figures": stats, "Recent races": history}


async def _open_races(client: Client, races: list[PastRace]) -> dict[str, OpenRace]:
    """Fetch those that the races were runs of. A line can do without one that has gone."""
    found = await client.open_races()
    for game in {race.game for race in races if race.open_race and client.has_daily}:
        daily = await client.daily(game, EARLIER_DAYS)
        found += [daily.today, *daily.earlier]
    return {race.id: race for race in found}


def _game_lines(game: GameFigures, streak: int) -> list[Text]:
    shares = (
        f"{counted(game.races, 'race')}, {game.cleared} cleared ({game.cleared / max(game.races, 1):.0%})."
    )
    if game.contested:
        shares += f" Won {game.wins} of {game.contested} with rivals ({game.wins / game.contested:.0%})."
    lines = [Text(title(game.game), f"bold {GOLD}"), Text(shares)]
    if streak:
        lines.append(Text(f"Daily deal streak: {counted(streak, 'day')}."))
    if game.best_ms is not None:
        lines.append(Text(f"Best time {clock(game.best_ms)}. Typical time {clock(game.typical_ms)}."))
    lines.append(
        Text(_COLUMNS.format("Month", "Races", "Cleared", "Wins", "Best", "Typical"), f"bold {GREY}")
    )
    slowest = max([1, *(month.typical_ms or 0 for month in game.months)])
    for month in reversed(game.months):
        wins, times = month.wins if month.contested else "-", (clock(month.best_ms), clock(month.typical_ms))
        row = Text(_COLUMNS.format(plain(month.month), month.races, month.cleared, wins, *times))
        lines.append(row.append("━" * round(_BAR * (month.typical_ms or 0) / slowest), GOLD))
    return lines


def _race_lines(race: PastRace, known: dict[str, OpenRace], client: Client) -> list[Text]:
    deed = clock(race.time_ms) if race.status == Status.WON else counted(race.score, "card")
    row = f"{local_time(race.ended_at)}  {padded(title(race.game), 19)}{deed:>11}  "
    # An open race may still seal the replay, and its page has it afterwards.
    link = client.open_race_link(race.open_race) if race.open_race else client.replay_link(race.id)
    if (open_race := known.get(race.open_race or "")) and open_race.you and open_race.you.standing:
        place = f"place {open_race.you.standing.place} of {open_race.finished}"
        return [Text(row + place), Text(f"  {name_of(open_race)}"), Text(f"  {plain(link)}", GREY)]
    return [Text(row + _placing(race, client.player)), Text(f"  {plain(link)}", GREY)]


def _placing(race: PastRace, me: str) -> str:
    if race.open_race:
        return "open race"
    if not race.outcome.counts:
        return "does not count"
    if race.racers < 2:
        return "alone"
    if race.outcome.winner is None:
        return "no winner"
    won = race.outcome.winner == me
    return f"{'won, ' if won else ''}place {race.place} of {race.racers}"
