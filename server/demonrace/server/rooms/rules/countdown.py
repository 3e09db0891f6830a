"""A wait that counts only the time for which the server and its Redis were there."""

from msgspec import Struct

_CHECK_MS = 2000
_LATE_MS = 500


class Countdown(Struct, frozen=True):
    """The room is looked at by `check_at`. A look that comes late shows an outage, and moves `ends_at`."""

    ends_at: int
    check_at: int


def run(countdown: Countdown | None, length_s: float, now: int) -> Countdown:
    """Begin a countdown, or carry one on. It has run out once `ends_at` is not after `now`."""
    if countdown is None:
        ends_at = now + round(length_s * 1000)
    elif -_CHECK_MS - _LATE_MS <= (late := now - countdown.check_at) <= _LATE_MS:
        if late < 0:
            return countdown
        ends_at = countdown.ends_at
    else:
        # An early look means that the clock was set back.
        ends_at = countdown.ends_at + late
    return Countdown(ends_at, min(ends_at, now + _CHECK_MS))


def end_of(countdown: Countdown | None) -> int | None:
    return countdown.ends_at if countdown else None
