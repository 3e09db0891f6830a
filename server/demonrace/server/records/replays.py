"""What is worked out by playing a record again. A big race takes a while, so a node runs these in a worker.

Each gives None where the record has no such run. A message's long list comes ready encoded, as MessagePack if
`binary` is true, so that the node only has to copy it.
"""

import itertools
from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec.structs import replace

from demonrace import engine
from demonrace.protocol import SOLVER, Kind, Recap, Record, Replay, Run, Status, Step
from demonrace.server.rooms.deals import winnable
from demonrace.server.rooms.rules import ghosts, outcome
from demonrace.server.rooms.rules.state import Challenge

from . import codec

Log = list[tuple[int, str]]


def recap(stored: bytes, binary: bool) -> Recap:
    record = codec.unpack(stored)
    runs = [
        replace(
            _run(record, e.player, e.name, e.kind, e.status, e.place, e.log),
            too_fast=e.too_fast,
            removed=e.removed,
        )
        for e in record.standings
    ]
    runs += [_run(record, g.player, g.name, Kind.GHOST, Status.WON, None, g.log) for g in record.ghosts]
    return Recap(
        id=record.id,
        game=record.settings.game,
        seed=record.seed,
        starts_at=record.starts_at,
        ended_at=record.ended_at,
        runs=_encoded(runs, binary),
        outcome=outcome.of_record(record),
        open_race=record.open_race,
    )


def replay(stored: bytes, player: str, binary: bool) -> Replay | None:
    record = codec.unpack(stored)
    log: Log | None
    if player == SOLVER:
        line = record.solution or winnable.solved(record.profile, record.seed).line
        log = None if line is None else ghosts.timed(line, "fast", record.id)
    else:
        log = ({e.player: e.log for e in record.standings} | {g.player: g.log for g in record.ghosts}).get(
            player
        )
    if log is None:
        return None
    opening = _opening(record)
    steps = [
        Step(
            time_ms=time_ms,
            move=move,
            piles=after.view(since=before),
            score=after.score,
            redeals=after.redeals,
        )
        for time_ms, move, before, after in _steps(opening, log)
    ]
    return Replay(
        id=record.id,
        player=player,
        base=opening.base,
        piles=opening.view(),
        score=opening.score,
        redeals=opening.redeals,
        steps=_encoded(steps, binary),
    )


def challenge(stored: bytes, player: str) -> Challenge | None:
    record = codec.unpack(stored)
    for entry in record.standings:
        if entry.player == player and entry.status == Status.WON:
            runner = ghosts.ghost(entry.name, _opening(record), entry.log, player)
            return Challenge(
                game=record.settings.game, undo=record.settings.undo, seed=record.seed, ghost=runner
            )
    return None


def _encoded(items: list[Run] | list[Step], binary: bool) -> Any:
    return msgspec.Raw((msgspec.msgpack if binary else msgspec.json).encode(items))


def _run(record: Record, player: str, name: str, kind: str, status: str, place: int | None, log: Log) -> Run:
    opening = _opening(record)
    changes = [
        (time_ms, after.score)
        for time_ms, _, before, after in _steps(opening, log)
        if after.score != before.score
    ]
    banked = [(0, opening.score), *changes]
    return Run(
        player=player,
        name=name,
        kind=str(kind),
        status=str(status),
        score=banked[-1][1],
        moves=len(log),
        time_ms=log[-1][0] if log else None,
        place=place,
        banked=banked,
        redeals=[time_ms for time_ms, move in log if move == "redeal"],
    )


def _opening(record: Record) -> engine.Board:
    # Free undo takes every move that safe undo does, and a ghost may have run under either.
    return engine.deal(record.profile, record.seed, undo="free")


def _steps(opening: engine.Board, log: Log) -> Iterator[tuple[int, str, engine.Board, engine.Board]]:
    boards = itertools.accumulate((move for _, move in log), engine.Board.play, initial=opening)
    for (time_ms, move), (before, after) in zip(log, itertools.pairwise(boards), strict=True):
        yield time_ms, move, before, after
