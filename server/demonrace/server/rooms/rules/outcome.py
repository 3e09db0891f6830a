"""Whether a race counts, who won it, and why. Nothing else decides these."""

from collections.abc import Iterable

from msgspec import UNSET
from msgspec.structs import replace

from demonrace.protocol import EndReason, Outcome, Record, Standing, Status

from .state import Seat


def judge(record: Record) -> Outcome:
    """Judge a race as it ends, as if those who were put out of it had not raced."""
    racers = [entry for entry in record.standings if not entry.removed]
    # Only those who banked nothing can share a place.
    banked = [entry.player for entry in racers if entry.order is not None]
    if record.open_race is not None:
        not_counted = None if racers else "removed"
    elif _stopped(record) and not counts_if_stopped(racers):
        not_counted = "ended_early"
    elif not banked:
        not_counted = "removed" if any(e.order is not None for e in record.standings) else "nobody_banked"
    else:
        not_counted = None
    podium = banked[:3] if not not_counted and len(racers) > 1 else []
    return Outcome(
        end_reason=str(record.end_reason),
        counts=not not_counted,
        not_counted=not_counted or UNSET,
        winner=podium[0] if podium else None,
        podium=podium,
        no_records=_no_records(record, counts=not not_counted),
    )


def counts_if_stopped(racers: Iterable[Seat | Standing]) -> bool:
    """A host cannot choose the moment at which places by cards suit them, nor take away a cleared deal."""
    return any(racer.status == Status.WON and not racer.removed for racer in racers)


def of_record(record: Record) -> Outcome:
    """Give the outcome that a race had. Where a record lacks it, the race counted with no card banked."""
    if record.outcome:
        return record.outcome
    outcome = judge(record)
    counts = outcome.not_counted != "ended_early"
    return replace(outcome, counts=counts, not_counted=UNSET, no_records=_no_records(record, counts=counts))


def _stopped(record: Record) -> bool:
    return record.end_reason in (EndReason.HOST, EndReason.OPERATOR)


def _no_records(record: Record, *, counts: bool) -> str | None:
    bars = {"chosen_seed": record.seed_chosen, "relaxed": record.settings.relaxed, "cut_short": not counts}
    return next((reason for reason, holds in bars.items() if holds), None)
