"""An open race as its readers see it. Nothing else shows its seed or the ids of its runs' records."""

from collections.abc import Mapping

from msgspec import UNSET

from demonrace import protocol as p
from demonrace.engine import commitment

from .rules.open_race import SPREAD_MS, Rights
from .store import OpenRaceSnapshot, Placed


def players_on(race: OpenRaceSnapshot) -> list[str]:
    """Give the ids that `page` needs names for."""
    rows = [*race.rows, race.own] if race.own else race.rows
    return [*(row.result.row.player for row in rows), *filter(None, [race.config.opener])]


def page(
    race: OpenRaceSnapshot, player: str | None, rights: Rights, names: Mapping[str, str], end: int
) -> p.OpenRace:
    config, settings = race.config, race.config.settings
    bands = zip(SPREAD_MS, [*SPREAD_MS[1:-1], None], race.spread, strict=False)
    return p.OpenRace(
        id=config.id,
        game=settings.game,
        title=config.title,
        day=config.day,
        club=config.club if rights.see_club else None,
        opened_by=names[config.opener] if config.opener else None,
        undo=settings.undo,
        time_limit_s=settings.time_limit_s,
        countdown_s=settings.countdown_s,
        commitment=commitment(config.profile, config.seed),
        closes_at=race.closes_at,
        closed=race.closed,
        seed=config.seed if race.closed else UNSET,
        entrants=race.entrants,
        running=race.running,
        finished=race.finished,
        standings=[_row(row, race.closed, names) for row in race.rows],
        next_offset=end if end < race.finished else None,
        spread=[p.TimeBand(from_ms=least, to_ms=most, runs=runs) for least, most, runs in bands],
        you=None if player is None else _entry(race, player, rights, names),
    )


def _entry(race: OpenRaceSnapshot, player: str, rights: Rights, names: Mapping[str, str]) -> p.OpenEntry:
    return p.OpenEntry(
        opened=race.config.opener == player,
        may_enter=rights.enter and not race.closed and race.own is None,
        may_close=rights.close and not race.closed,
        run="over" if race.own else "running" if race.room else "not_entered",
        room=race.room,
        standing=_row(race.own, race.closed, names) if race.own and race.own.place else None,
        too_fast=(race.own and race.own.result.too_fast) or UNSET,
        cut_short=(race.own and race.own.result.cut_short) or UNSET,
    )


def _row(placed: Placed, closed: bool, names: Mapping[str, str]) -> p.OpenStanding:
    row = placed.result.row
    return p.OpenStanding(
        player=row.player,
        name=names[row.player],
        place=placed.place,
        status=row.status,
        score=row.score,
        moves=row.moves,
        time_ms=row.time_ms,
        reached_ms=placed.result.reached_ms,
        id=placed.result.record if closed else UNSET,
    )
