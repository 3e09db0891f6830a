"""Closes this node's connections whose token no longer works."""

import asyncio
from collections.abc import Collection

from demonrace.protocol import CloseCode
from demonrace.server.errors import Refusal, Unavailable
from demonrace.server.rooms.core import Core
from demonrace.server.rooms.handlers.client import Client

from .tokens import Tokens

REVOKED = "revoked"
_EVERYONE = "*"
_RETRY_S = 0.25


class Revocations:
    def __init__(self, core: Core, tokens: Tokens, clients: Collection[Client]) -> None:
        self._rooms = core.rooms
        self._tokens = tokens
        self._clients = clients
        tokens.replaced.append(self.tell_nodes)
        self._due: set[str] = set()
        self._wake = asyncio.Event()

    async def tell_nodes(self, player: str) -> None:
        await self._rooms.tell_nodes(REVOKED, player)

    def check_soon(self, player: str = _EVERYONE) -> None:
        self._due.add(player)
        self._wake.set()

    async def run(self) -> None:
        while True:
            await self._wake.wait()
            self._wake.clear()
            due, self._due = self._due, set()
            suspects = [c for c in self._clients if c.token and (_EVERYONE in due or due & c.token_ids)]
            if not all(await asyncio.gather(*map(self._check, suspects))):
                await asyncio.sleep(_RETRY_S)
                self._due |= due
                self._wake.set()

    async def _check(self, client: Client) -> bool:
        """Say whether the store answered."""
        try:
            await self._tokens.owner(token := client.token)
        except Refusal as refusal:
            if client.token == token:
                client.sender.close(CloseCode.TOKEN_REVOKED, refusal.answer.reason)
        except Unavailable:
            return False
        return True
