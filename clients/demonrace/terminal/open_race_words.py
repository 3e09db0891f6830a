"""An open race as lines: what it is, when it closes, how we did, its standings and its spread of times."""

from rich.text import Text

from demonrace.protocol import OpenRace, OpenStanding, Status
from demonrace.protocol.result_words import TOO_FAST, status_word
from demonrace.protocol.text import clock, counted, daily_name, isolated

from .games import title
from .palette import GOLD, GREEN, GREY
from .text import cropped, duration, local_time

_COLUMNS = "{:>7} {:>11} {:>5}  {:<9} "
_BAR = 8


def name_of(race: OpenRace) -> str:
    return daily_name(race.day) if race.day else isolated(race.title or "Open race")


def closing(race: OpenRace, now: int) -> str:
    when = local_time(race.closes_at, "%a %d %b at %H:%M %Z")
    return f"Closed {when}." if race.closed else f"Closes {when}, in {_span(race.closes_at - now)}."


def _span(ms: int) -> str:
    minutes = ms // 60_000
    if minutes >= 48 * 60:
        return counted(minutes // (24 * 60), "day")
    if minutes >= 60:
        return f"{minutes // 60} h {minutes % 60} min"
    return counted(minutes, "minute") if minutes > 0 else "under a minute"


def heading(race: OpenRace, now: int, streak: int) -> list[Text]:
    facts = [title(race.game), race.opened_by and f"opened by {isolated(race.opened_by)}"]
    crowd = f"{race.entrants} entered" + (f", {race.running} playing now" if race.running else "")
    lines = [
        Text.assemble((name_of(race), f"bold {GOLD}"), "  ", ", ".join(filter(None, facts))),
        Text(f"{closing(race, now)} {crowd}."),
    ]
    if own := f"{result(race)} {_streak(streak)}".strip():
        lines.append(Text(own, "bold"))
    if race.you and race.you.clubs:
        places = (f"{each.place} of {each.finished} in {isolated(each.title)}" for each in race.you.clubs)
        lines.append(Text(f"Place {', '.join(places)}."))
    if race.you and race.you.too_fast:
        lines.append(Text(f"Your run {TOO_FAST}"))
    if race.you and race.you.cut_short:
        lines.append(Text("The race closed during your run."))
    if race.seed:
        lines.append(Text.assemble(("Seed ", GREY), isolated(race.seed)))
    return lines


def result(race: OpenRace) -> str:
    """How our run went, if it is over."""
    if race.you is None or (row := race.you.standing) is None:
        return ""
    cleared = row.status == Status.WON
    deed = f"cleared the table in {clock(row.time_ms)}" if cleared else f"banked {row.score}"
    return f"You {deed}: place {row.place} of {race.finished}{'' if race.closed else ' so far'}."


def warning(race: OpenRace, now: int) -> str:
    """What to know before the attempt is spent."""
    limit = f"You have up to {duration(race.time_limit_s)}."
    if race.closes_at - now < 1000 * (race.countdown_s + race.time_limit_s):
        limit = f"The race closes in {_span(race.closes_at - now)}, which ends your run."
    return f"You have one attempt, and this spends it.\nThe clock keeps running if you quit.\n{limit}"


def shared(race: OpenRace, link: str, streak: int) -> str:
    """A few lines for a chat, which give nothing of the deal away."""
    own = result(race).replace("You", "I", 1)
    if not own:
        return link
    return "\n".join(
        [f"Demonrace: {name_of(race)}, {title(race.game)}", f"{own} {_streak(streak)}".strip(), link]
    )


def _streak(days: int) -> str:
    return f"Streak: {counted(days, 'day')}." if days else ""


def listed(race: OpenRace) -> str:
    """A row in the list of our open races."""
    you = race.you
    state = "playing now" if you and you.run == "running" else "not played"
    if you and you.standing:
        state = f"place {you.standing.place} of {race.finished}"
    return f"{'closed' if race.closed else 'open':7}{state:18}{cropped(race.title or title(race.game), 27)}"


def standing_lines(race: OpenRace, width: int) -> list[Text]:
    """A page of the standings, and our row after them if it is on another."""
    if not race.standings:
        return [Text("Nobody finished a run." if race.closed else "Nobody has finished a run yet.", GREY)]
    mine = race.you.standing if race.you else None

    def line(row: OpenStanding) -> Text:
        is_mine = mine is not None and row.player == mine.player
        place = f"{'▸ ' if is_mine else ''}{row.place}"
        columns = _COLUMNS.format(place, clock(row.reached_ms), row.score, status_word(row.status))
        style = f"bold {GOLD}" if is_mine else GREEN if row.status == Status.WON else ""
        return Text(columns, style).append(cropped(row.name, width - len(columns)), "bold")

    heads = Text(_COLUMNS.format("Place", "Time", "Score", "Result") + "Player", f"bold {GREY}")
    lines = [heads, *map(line, race.standings)]
    if mine and all(row.player != mine.player for row in race.standings):
        lines += [Text(), line(mine)]
    return lines


def spread_lines(race: OpenRace) -> list[Text]:
    """How many cleared the deal in each band of time, from the first band that has any to the last."""
    used = [index for index, band in enumerate(race.spread) if band.runs]
    if not used:
        return []
    mine = race.you.standing if race.you else None
    my_ms = mine.time_ms if mine and mine.status == Status.WON else None
    lines, most = [Text("Cleared, by minutes", f"bold {GREY}")], max(band.runs for band in race.spread)
    for band in race.spread[used[0] : used[-1] + 1]:
        is_mine = my_ms is not None and band.from_ms <= my_ms < (band.to_ms or my_ms + 1)
        minutes = f"{band.from_ms // 60_000}{f'-{band.to_ms // 60_000}' if band.to_ms else '+'}"
        bar = "━" * -(-_BAR * band.runs // most)
        lines.append(
            Text(f"{'▸' if is_mine else ' '}{minutes:>5} {bar} {band.runs}", GOLD if is_mine else "")
        )
    return lines
