"""The daily deal's calendar, which goes by UTC."""

from datetime import UTC, date, datetime

DAY_MS = 86_400_000
STREAK_GAP_DAYS = 2
"""A streak survives one missed deal, since midnight UTC falls in some people's evening."""


def day_of(time: int) -> date:
    return datetime.fromtimestamp(time // 1000, UTC).date()


def end_of_day(time: int) -> int:
    return time - time % DAY_MS + DAY_MS


def race_id(game: str, day: date) -> str:
    return f"daily-{game}-{day}"


def streak(streaks: list[tuple[int, int]], today: date) -> int:
    """Give the length of the one that is alive today. Each has its last day's ordinal, and its length."""
    return next((length for last, length in streaks if abs(today.toordinal() - last) <= STREAK_GAP_DAYS), 0)
