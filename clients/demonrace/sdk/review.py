"""Waits for the review of a run, and practises on a finished race's deal."""

import asyncio
import contextlib
from collections.abc import Callable

from msgspec.structs import replace

from demonrace import protocol as p

from .errors import Refused
from .session import Session


async def read_review(
    session: Session, id: str, player: str | None, progress: Callable[[int], object] | None
) -> p.Findings:
    """A run of an open race gets the splits of the best placed of the others, if we may read those."""
    async with session.in_time():
        findings = await _findings(session, id, player, progress)
        if findings.open_race:
            with contextlib.suppress(Refused):
                request = p.GetOpenStandings(id=findings.open_race)
                for row in (await session.ask_with_retries(request)).standings:
                    if row.id and row.id != id:
                        rival = await _findings(session, row.id, row.player, None)
                        return replace(findings, splits=[*findings.splits, rival.splits[0]])
        return findings


async def _findings(
    session: Session, id: str, player: str | None, progress: Callable[[int], object] | None
) -> p.Findings:
    while True:
        review = await session.ask_with_retries(p.GetReview(id=id, player=player))
        if progress:
            progress(review.percent)
        if review.findings:
            return review.findings
        await asyncio.sleep((review.retry_ms or 1000) / 1000)


async def begin_practice(session: Session, id: str, player: str | None, seq: int) -> "Practice":
    position = p.GetPractice(id=id, player=player, seq=seq, moves=[])
    return Practice(session, position, await session.ask_with_retries(position))


class Practice:
    """A game that counts for nothing, with free undo and hints. Get one from `Client.practise`."""

    def __init__(self, session: Session, position: p.GetPractice, answer: p.Practice) -> None:
        self._session = session
        self._position = position
        self._answer = answer
        self._line: list[str] = []
        self._in_turn = asyncio.Lock()

    @property
    def game(self) -> str:
        """The game that is played."""
        return self._answer.game

    @property
    def board(self) -> p.Board:
        """The board after our last move."""
        return self._answer.board

    async def move(self, move: str) -> p.Board:
        """Play a move, `undo` or `restart`. One that is illegal raises Refused, and changes nothing."""
        return await self._play([move], bank=None)

    async def bank(self) -> p.Board:
        """Bank every card that can be banked, if any can."""
        return await self._play([], bank=True)

    async def hint(self) -> p.Hint:
        """Ask the solver, which sees every card. While we follow its hints, they keep to one line."""
        async with self._in_turn:
            if self._line:
                return p.Hint(move=self._line[0], line=list(self._line))
            at = self._position
            request = p.GetHint(id=at.id, player=at.player, seq=at.seq, moves=at.moves)
            hint = await self._session.ask_with_retries(request)
            self._line = list(hint.line)
            return hint

    async def _play(self, moves: list[str], bank: bool | None) -> p.Board:
        async with self._in_turn:
            before = self._position.moves or []
            request = replace(self._position, moves=before + moves, bank=bank)
            self._answer = await self._session.ask_with_retries(request)
            made = moves + [moved.move for moved in self._answer.banked]
            self._position = replace(self._position, moves=before + made)
            self._line = self._line[len(made) :] if self._line[: len(made)] == made else []
            return self.board
