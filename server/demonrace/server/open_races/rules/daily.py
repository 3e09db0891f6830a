"""The daily deal's calendar, which goes by UTC."""

from datetime import UTC, date, datetime

DAY_MS = 86_400_000


def day_of(time: int) -> date:
    return datetime.fromtimestamp(time // 1000, UTC).date()


def end_of_day(time: int) -> int:
    return time - time % DAY_MS + DAY_MS


def race_id(game: str, day: date) -> str:
    return f"daily-{game}-{day}"


def streak(last_day: int, length: int, today: date) -> int:
    """A streak is not broken until a whole day has been missed. `last_day` is a date's ordinal."""
    return length if today.toordinal() - last_day <= 1 else 0
