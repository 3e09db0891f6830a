"""The steps from formats 1 and 2 to format 3, in order.

Version 0.2.0 raised the number and left format 1's data as it lay, so a step goes by what an item holds.
"""

from demonrace.server.migrations.step import Step

from . import format_1_rooms, histories, outbox, records, reviews, rooms
from .key_names import renaming

STEPS = (
    Step("rooms of format 1", "room:*", format_1_rooms.convert),
    Step("rooms", "room:*", rooms.convert),
    Step("records", "record:*", records.convert),
    Step("histories", "history:*", histories.convert),
    Step("the outbox of format 1", "outbox", outbox.move),
    Step("the outbox", "races:outbox", outbox.convert),
    Step("reviews", reviews.PATTERN, reviews.drop),
    renaming("pulses", "heartbeats"),
    renaming("run-rooms", "uncounted-rooms"),
    renaming("stock:*", "pool:*"),
)
