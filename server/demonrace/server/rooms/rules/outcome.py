"""Whether a race counts, who won it, and whether its times set records. Nothing else decides these."""

from demonrace.protocol import EndReason, Outcome, Record, Status


def of_record(record: Record) -> Outcome:
    # Only those who banked nothing can share a place.
    banked = [entry.player for entry in record.standings if entry.order is not None]
    cleared = any(row.status == Status.WON for row in record.standings)
    stopped = record.end_reason in (EndReason.HOST, EndReason.OPERATOR)
    counts = cleared or record.open_race is not None or not stopped
    podium = banked[:3] if counts and len(record.standings) > 1 else []
    bars = {"chosen_seed": record.seed_chosen, "relaxed": record.settings.relaxed, "cut_short": not counts}
    return Outcome(
        end_reason=str(record.end_reason),
        counts=counts,
        winner=podium[0] if podium else None,
        podium=podium,
        no_records=next((reason for reason, holds in bars.items() if holds), None),
    )
