"""Seeded evenings of a club on two nodes. After each step, every table is what the model says."""

import random
from functools import partial

import pytest
from msgspec.structs import replace

from demonrace.engine import deal
from demonrace.protocol import Limits
from demonrace.server.admin import administer
from demonrace.server.config import Config
from demonrace.server.players.bans import Bans
from demonrace.server.rooms.rules import matches, membership, outcome
from demonrace.server.rooms.rules.codes import room_key
from harness.races import play, seat
from tests.server.clubs import evenings_model as model
from tests.server.rooms.evening import Evening
from tests.server.steps import CLUB, stored_race

SEEDS, STEPS = range(16), 45
CONFIG = {"offline_wait_s": 0.05, "limits": Limits(lookups_per_minute=100_000)}


class Club:
    """The organiser only watches. `people` has each player's latest connection, until they are merged."""

    def __init__(self, seed, redis, start_node, connect, admin):
        self.draw, self.redis, self.admin = random.Random(seed), redis, admin
        self.start_node, self.connect = start_node, connect
        self.model, self.match, self.final_table = model.Club(), None, None
        self.people, self.node_of, self.online, self.removed, self.log = {}, {}, [], [], []

    async def open(self):
        self.nodes = [await self.start_node(), await self.start_node()]
        self.organiser = await self.connect(self.nodes[0], "Organiser")
        await self.organiser.do("create", club={"name": CLUB}, settings={"countdown_s": 0}, watch=True)
        for _ in range(4):
            await self.join()

    async def step(self):
        away = [each for each in self.people if each not in self.online + self.removed]
        raced = [race for race in self.model.races if race.scorers]
        choices = [
            *[self.race] * 6,
            *[self.join, self.begin_match, self.restart_node, self.begin_season],
            *self.on_one_of(self.online, self.drop, self.leave, self.rename, self.draw_teams, self.assign),
            *self.on_one_of(self.online + away, self.remove, self.ban),
            *self.on_one_of(away, self.join, self.join, self.merge),
            *self.on_one_of(self.removed, self.readmit, self.readmit),
            *self.on_one_of(raced, self.strike),
            *[self.begin_match] * (4 if self.match is None else 0),
        ]
        self.log.append(step := self.draw.choice(choices))
        await step()

    def on_one_of(self, choices, *steps):
        return [partial(step, self.draw.choice(choices)) for step in steps if choices]

    async def join(self, player=None):
        known, number = self.people.get(player), self.draw.randrange(2)
        name, token = (
            (known.name, known.token) if known else (f"Player {len(self.log)}.{len(self.people)}", None)
        )
        client = await self.connect(self.nodes[number], name, token=token)
        await client.do("join", code=CLUB)
        self.people[client.player], self.node_of[client.player] = client, number
        self.online += [] if client.player in self.online else [client.player]

    async def drop(self, player):
        await self.organiser.do("sync")
        await self.people[player].drop()
        await self.organiser.room_where(lambda room: not seat(room, self.people[player])["online"])
        self.online.remove(player)

    async def leave(self, player):
        await self.people[player].do("leave")
        self.online.remove(player)

    async def rename(self, player):
        self.people[player].name = f"Renamed {len(self.log)}"
        await self.people[player].do("rename", name=self.people[player].name)

    async def remove(self, player):
        await self.organiser.do("kick", player=player)
        self.put_out(player)

    async def ban(self, player):
        await self.admin.people.ban(player)
        self.model.banned.add(player)
        self.put_out(player)

    def put_out(self, player):
        self.online = [each for each in self.online if each != player]
        self.removed.append(player)
        if self.match:
            self.match.remove(player)

    async def readmit(self, player):
        if player in self.model.banned:
            await self.admin.people.unban(player)
        else:
            await self.organiser.do("readmit", player=player)
        self.model.banned.discard(player)
        self.removed.remove(player)
        await self.join(player)

    async def merge(self, lost):
        if others := [each for each in self.people if each != lost and each not in self.removed]:
            await self.organiser.do("merge", player=lost, into=(into := self.draw.choice(others)))
            self.model.merges[lost], self.final_table = into, None
            del self.people[lost]
            if self.match:
                self.match.merge(lost, into)

    async def strike(self, race):
        race.struck = not race.struck
        await self.organiser.do("strike", id=race.id, struck=race.struck)

    async def begin_season(self):
        await self.organiser.do("new_season")
        self.model.seasons += 1

    async def begin_match(self):
        length = self.draw.choice([None, None, 2, 4])
        choice = {"format": "points", "races": length} if length else {"format": "knockout"}
        await self.organiser.do("configure", settings={"match": choice})
        self.match, self.final_table = model.Match(length), None

    async def draw_teams(self, _):
        await self.organiser.do("draw_teams", teams=2 if len(self.online) > 1 else 0)

    async def assign(self, player):
        await self.organiser.do("assign", player=player, team=self.draw.choice(["Red", "Blue", "Owls"]))

    async def restart_node(self):
        number = self.draw.randrange(2)
        await self.nodes[number].stop()
        self.nodes[number] = await self.start_node()
        if number == 0:
            self.organiser = await self.connect(self.nodes[0], "Organiser", token=self.organiser.token)
            await self.organiser.do("join", code=CLUB, watch=True)
        for player in [each for each in self.online if self.node_of[each] == number]:
            await self.join(player)

    async def race(self):
        """Each racer banks some cards or none, and then resigns, vanishes, leaves or is put out."""
        draw, match = self.draw, None if self.match and self.match.over else self.match
        sitting_out = match and not match.length and match.played
        racers = [each for each in self.online if not sitting_out or each in match.still_in]
        if not racers:
            assert (await self.organiser.ask("start"))["reason"] == "nobody_to_race"
            return
        self.match, self.final_table = match, None
        await self.organiser.do("start")
        stored = stored_race(self.redis, self.organiser)
        assert set(stored["seats"]) == set(racers)
        if draw.random() < 0.1:
            await self.restart_node()
        draw.shuffle(racers)
        cards = {each: draw.choice([0, 0, 1, 2, 3]) for each in racers}
        for each in racers:
            await self.people[each].do("sync")
            await play(self.people[each], _line(stored, cards[each]))
        for each in racers[1:]:
            await draw.choice([*[self.resign] * 9, self.drop, self.leave, self.remove, self.ban])(each)
        teams = _teams(await self.organiser.do("sync"))
        await self.resign(racers[0])
        await self.organiser.expect("results", lambda results: results["id"] == stored["id"])

        racers = sorted((each for each in racers if each not in self.removed), key=lambda each: -cards[each])
        scorers, idlers = [e for e in racers if cards[e]], [e for e in racers if not cards[e]]
        self.model.races.append(race := model.Race(stored["id"], self.model.seasons, scorers, idlers))
        if match and not match.over:
            match.add(race, teams)
            # Whatever the removed did, somebody played.
            match.unplayed *= not any(cards.values())

    async def resign(self, player):
        await self.people[player].do("resign")

    async def check(self):
        seasons, wins = self.model.tables()
        for number, expected in enumerate(seasons, 1):
            table = (await self.read("club", name=CLUB, season=number))["season"]["table"]
            assert {r["player"]: (r["races"], r["wins"], r["points"], r["rating"]) for r in table} == expected
            ranks = [(-row["points"], -row["wins"]) for row in table]
            assert [row["place"] for row in table] == [1 + sum(o < rank for o in ranks) for rank in ranks]
            assert [row["name"] for row in table] == [self.people[row["player"]].name for row in table]
        board = await self.read("leaderboard")
        assert {row["player"]: row["wins"] for row in board["all_time"]["wins"]} == wins
        room = await self.organiser.do("sync")
        assert (room["match"] is None) == (self.match is None)
        if self.match:
            self.check_match(room)
            stored = await self.nodes[0].services.core.rooms.load(room_key(CLUB))
            assert _can_end(stored, going_home=[])
            assert _can_end(stored, going_home=self.online)

    def check_match(self, room):
        shown, match = room["match"], self.match
        assert (shown["played"], shown["over"]) == (match.played, match.over)
        assert {row["player"]: row["points"] for row in shown["table"]} == dict(match.points)
        assert {row["player"] for row in shown["table"] if row["out"]} == match.out
        teams = {row["player"]: row["team"] for row in shown["table"]}
        for row in shown["teams"]:
            earned = sum(match.shares[each] for each in teams if teams[each] == row["team"])
            assert row["points"] == pytest.approx(earned, abs=1e-5)
        table = [(row["player"], row["place"], row["team"]) for row in shown["table"]], shown["teams"]
        assert self.final_table in (None, table)
        self.final_table = table if match.over else None

    async def read(self, kind, **fields):
        while (answer := await self.organiser.do(kind, **fields))["updating"]:
            pass
        return answer


def _line(stored, cards):
    board, moves = deal(stored["profile"], stored["seed"]), []
    while board.score < stored["opening_score"] + cards:
        moves.append(stored["solution"][len(moves)])
        board = board.play(moves[-1])
    return moves


def _teams(room):
    rows = [*room["players"], *(room["match"]["table"] if room["match"] else [])]
    return {row["player"]: row["team"] for row in rows if row["team"]}


def _can_end(snapshot, going_home):
    """Play a copy of the room on. Some go home, and the rest go on racing with one newcomer."""
    evening = Evening("A")
    evening.room, evening.now = snapshot.draft(), snapshot.now
    evening.drop({evening.room.presence(player).fence for player in going_home})
    evening.come("Z")
    for _ in range(10):
        if evening.room.match.over:
            return True
        if racers := evening.room.dealt_in:
            evening.race(racers)
        else:
            evening.wait(Config.match_wait_s)
    return False


@pytest.fixture
def evening(redis, nodes, connect):
    async def evening(seed):
        redis.command("FLUSHALL")
        first = await nodes.start(**CONFIG)
        await first.stop()
        async with administer(first.config) as admin:
            club = Club(seed, redis, partial(nodes.start, **CONFIG), connect, admin)
            await club.open()
            try:
                for _ in range(STEPS):
                    await club.step()
                    await club.check()
            finally:
                print(*club.log, sep="\n")
                for node in club.nodes:
                    await node.stop()

    return evening


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in SEEDS[1:])])
async def test_every_table_is_the_models_and_every_match_can_end(evening, seed):
    await evening(seed)


def untouched_races_count(patch):
    judge = outcome.judge
    patch(outcome, "judge", lambda record: replace(judge(record), counts=True))


def whoever_is_removed_keeps_their_result(patch):
    put_out = membership.put_out

    def leaving_the_seat(room, person, *more):
        put_out(room, person, *more)
        if its_seat := room.seat(person):
            its_seat.removed = False

    patch(membership, "put_out", leaving_the_seat)


def a_knockout_waits_for_ever(patch):
    advance = matches.advance
    patch(matches, "advance", lambda room, now, wait_s: advance(room, now, 10**6))


def a_ban_is_no_recount(patch):
    async def version(*_):
        return 0

    patch(Bans, "version", version)


@pytest.mark.slow
@pytest.mark.parametrize(
    "fault",
    [
        untouched_races_count,
        whoever_is_removed_keeps_their_result,
        a_knockout_waits_for_ever,
        a_ban_is_no_recount,
    ],
)
async def test_the_evenings_find_a_fault_that_is_put_back(evening, monkeypatch, fault):
    async def all_evenings():
        for seed in SEEDS:
            await evening(seed)

    fault(monkeypatch.setattr)
    with pytest.raises(AssertionError) as found:
        await all_evenings()
    assert found.traceback[-1].name in ("check", "check_match")
