"""An open race as its readers see it. Nothing else shows its seed or the ids of its runs' records."""

from collections.abc import Container

from msgspec import UNSET

from demonrace import protocol as p
from demonrace.engine import commitment

from .rules.open_race import SPREAD_MS
from .store import Placed, Reading


def page(race: Reading, player: str | None, invited: bool, banned: Container[str], end: int) -> p.OpenRace:
    """Those whom the operator has banned are left out, and nobody moves up into their places."""
    terms, settings = race.terms, race.terms.settings
    bands = zip(SPREAD_MS, [*SPREAD_MS[1:-1], None], race.spread, strict=False)
    return p.OpenRace(
        id=terms.id,
        game=settings.game,
        title=terms.title,
        day=terms.day,
        club=terms.club,
        opened_by=terms.opener_name,
        undo=settings.undo,
        time_limit_s=settings.time_limit_s,
        countdown_s=settings.countdown_s,
        commitment=commitment(terms.profile, terms.seed),
        closes_at=race.closes_at,
        closed=race.closed,
        seed=terms.seed if race.closed else UNSET,
        entrants=race.entrants,
        running=race.running,
        finished=race.finished,
        standings=[_row(row, race.closed) for row in race.rows if row.result.placing.player not in banned],
        next_offset=end if end < race.finished else None,
        spread=[p.TimeBand(from_ms=least, to_ms=most, runs=runs) for least, most, runs in bands],
        you=None if player is None else _entry(race, player, invited),
    )


def _entry(race: Reading, player: str, invited: bool) -> p.OpenEntry:
    return p.OpenEntry(
        opened=race.terms.opener == player,
        may_enter=invited and not race.closed and race.own is None,
        run="over" if race.own else "running" if race.room else "not_entered",
        room=race.room,
        standing=_row(race.own, race.closed) if race.own and race.own.place else None,
    )


def _row(row: Placed, closed: bool) -> p.OpenStanding:
    placing = row.result.placing
    return p.OpenStanding(
        player=placing.player,
        name=placing.name,
        place=row.place,
        status=placing.status,
        score=placing.score,
        moves=placing.moves,
        time_ms=placing.time_ms,
        reached_ms=row.result.reached_ms,
        id=row.result.record if closed else UNSET,
    )
