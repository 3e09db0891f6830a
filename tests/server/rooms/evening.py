"""A room that runs on the real rules, with no Redis and no clock."""

from demonrace.protocol import Assign, SettingsChange
from demonrace.server.config import Config
from demonrace.server.rooms.push import messages
from demonrace.server.rooms.rules import actions, assignments, lifecycle, membership, results
from demonrace.server.rooms.rules.friends import FriendsPolicy
from demonrace.server.rooms.rules.logs import LogEntry
from demonrace.server.rooms.rules.state import Deal, Presence, RoomState, Tally

CONFIG = Config(redis="")


class Evening:
    """A room that is settled as a node settles it. Each player is a letter, and A is the host."""

    def __init__(self, players, match=None, policy=None):
        self.room = RoomState(code="K7M4QX", host="A", policy=policy or FriendsPolicy(maker="A"))
        self.now, self.logs, self.records = 1_000_000, {}, []
        self.come(players)
        self.do(actions.configure, "A", SettingsChange(countdown_s=0, match=match))

    @property
    def shown(self):
        return messages.room(self.room, {})

    @property
    def table(self):
        return " ".join(f"{row.place}{row.player}" for row in self.shown.match.table)

    @property
    def teams(self):
        return {row.team: row.points for row in self.shown.match.teams}

    def do(self, action, *arguments):
        action(self.room, *arguments)
        self.settle()

    def settle(self):
        room = self.room
        logs = {player: log for player, log in self.logs.items() if log}
        tallies = {p: Tally(len(log), log[-1].score, log[-1].time_ms) for p, log in logs.items()}
        for _ in range(3):
            lifecycle.note_finishes(room, tallies)
            if room.running and room.running.end_reason:
                self.records.append(results.conclude(room, tallies, self.logs))
                tallies = {}
            room.policy.observe(room, tallies, None, self.now)
            lifecycle.advance(room, self.now, CONFIG)
            if lifecycle.wants_race(room, self.now):
                lifecycle.begin(room, "id", Deal("seed"), self.now)
                self.logs, tallies = {player: [] for player in room.race.seats}, {}

    def wait(self, seconds):
        until = self.now + round(seconds * 1000)
        while self.now < until:
            self.now = max(self.now + 1, min(until, lifecycle.deadline(self.room, CONFIG) or until))
            self.settle()

    def come(self, players):
        for player in players:
            self.do(membership.join, player, player, "human", False, Presence("node", player, self.now))

    def drop(self, players):
        self.do(membership.drop, lambda presence: presence.fence in players, self.now)

    def start(self, scorers=""):
        """The `scorers` bank cards, the first the most."""
        self.do(actions.start, self.room.host, self.now)
        for order, player in enumerate(scorers, 1):
            self.logs[player].append(LogEntry(0, order, 20 - order, "t1-f"))

    def resign(self, players=None):
        for player in players or [p for p in self.room.race.seats if self.room.is_racing(p)]:
            self.do(actions.resign, player, self.now)

    def race(self, scorers):
        self.start(scorers)
        self.resign()

    def assign(self, players, **change):
        for player in players:
            self.do(assignments.assign, "A", Assign(player=player, **change))
