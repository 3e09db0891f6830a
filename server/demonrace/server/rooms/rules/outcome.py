"""Whether a race counts, who won it, and whether its times set records. Nothing else decides these."""

from collections.abc import Sequence

from demonrace.protocol import EndReason, Outcome, Record, Standing, Status

from .state import Race


def of_record(record: Record) -> Outcome:
    return _judge(
        record.standings,
        record.end_reason,
        banked=[entry.player for entry in record.standings if entry.order is not None],
        seed_chosen=record.seed_chosen,
        relaxed=record.settings.relaxed,
        open_race=record.open_race is not None,
    )


def of_race(race: Race) -> Outcome:
    """Give the outcome of a race that is over. Data format 1 stored none, and had no relaxed rooms."""
    assert race.standings is not None
    assert race.end_reason is not None
    return race.outcome or _judge(
        race.standings,
        race.end_reason,
        banked=[row.player for row in race.standings if row.score > race.opening_score],
        seed_chosen=race.seed_chosen,
        relaxed=False,
        open_race=False,
    )


def _judge(
    standings: Sequence[Standing],
    end_reason: str,
    *,
    banked: list[str],
    seed_chosen: bool,
    relaxed: bool,
    open_race: bool,
) -> Outcome:
    """`banked` has those who banked a card, by place. Only the others can share a place."""
    cleared = any(row.status == Status.WON for row in standings)
    counts = cleared or open_race or end_reason not in (EndReason.HOST, EndReason.OPERATOR)
    podium = banked[:3] if counts and len(standings) > 1 else []
    bars = {"chosen_seed": seed_chosen, "relaxed": relaxed, "cut_short": not counts}
    return Outcome(
        end_reason=str(end_reason),
        counts=counts,
        winner=podium[0] if podium else None,
        podium=podium,
        no_records=next((reason for reason, holds in bars.items() if holds), None),
    )
