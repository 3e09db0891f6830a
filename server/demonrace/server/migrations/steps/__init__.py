"""The steps from formats 1 and 2 to format 3, in order.

Version 0.2.0 raised the number and left format 1's data as it lay, so a step goes by what an item holds.
"""

from functools import partial

from demonrace.server.migrations.step import Step

from . import (
    clubs,
    format_1_rooms,
    histories,
    leaderboards,
    ledger,
    mentions,
    names,
    open_races,
    outbox,
    records,
    rooms,
)
from .key_names import dropping, renaming

STEPS = (
    Step("rooms of format 1", "room:*", format_1_rooms.convert),
    Step("rooms", "room:*", rooms.convert),
    Step("records", "record:*", records.convert),
    Step("histories", "history:*", histories.convert),
    Step("the outbox of format 1", "outbox", outbox.move),
    Step("the outbox", "races:outbox", outbox.convert),
    # One of format 2 could blame a move after which a hint wins. It is worked out again on request.
    dropping("reviews, their claims and their ledger", "review*"),
    Step("names in rooms", "room:*", names.of_room),
    Step("names in clubs", "room:*", clubs.names_in_room),
    Step("names of clubs' members", "club:*:names", clubs.names_in_roster),
    Step("names in lists of races", "past-races:*", names.of_past_races),
    Step("names in seasons", "club:*:figures:*", clubs.names_in_seasons),
    Step("names in open races", "open:*", open_races.names),
    Step("names in records", "record:*", names.of_record),
    Step("what leaderboards need of races", "past-races:*", leaderboards.complete_lines),
    Step("leaderboards", "leaders:*", leaderboards.convert),
    dropping("the marks of counted races", "counted:*"),
    dropping("the times of names", names.TIMES),
    dropping("the ledgers of each kind", "*-ledger*"),
    dropping("the list of founded clubs", "founded"),
    Step("clubs in the ledger", "room:*", clubs.enter),
    Step("other rooms in the ledger", "room:*", ledger.of_room),
    Step("records in the ledger", "record:*", partial(ledger.of_record, clubs.lists_race)),
    *(
        Step(f"{kind} keys in the ledger", f"{kind}:*", ledger.of_history)
        for kind in ("history", "totals", "best")
    ),
    Step("open races in the ledger", "open:*", open_races.enter),
    Step("players' open races and streaks in the ledger", "history:*:*", open_races.enter_list),
    Step("names in the ledger", "names", ledger.of_names),
    Step("mentions in rooms", "room:*", mentions.of_room),
    Step("mentions in clubs", "club:*:seen", clubs.mention_members),
    Step("mentions in open races", "open:*", open_races.mention_opener),
    Step("bans", "banned", mentions.of_bans),
    renaming("pulses", "heartbeats"),
    renaming("run-rooms", "uncounted-rooms"),
    renaming("stock:*", "pool:*"),
)
