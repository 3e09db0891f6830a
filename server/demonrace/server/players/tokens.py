"""Tokens, and the players that they stand for. No token is ever stored.

A player's id is a hash of their first token. A later token begins with that id, and the partition's
`tokens` then has the player's state: the digest of the token that works, followed by that of any that is to
replace it and the time until which its owner is waited for. An erased player's state is `erased`.
"""

import asyncio
import hashlib
import re
import secrets
from collections.abc import Awaitable, Callable

from demonrace.protocol import Reason
from demonrace.server.errors import Refusal
from demonrace.server.redis import atomic_batch
from demonrace.server.redis.keys import partition_of
from demonrace.server.storage.budget import Budget

ERASED = "erased"
_DIGITS, _ID_DIGITS = 48, 20
_WAIT_MS, _POLL_S = 2000, 0.05


class Tokens:
    def __init__(self, budget: Budget) -> None:
        self.replaced: list[Callable[[str], Awaitable[None]]] = []
        """Each is given a player whose earlier token has just stopped working."""
        self._budget = budget
        self._store = budget.store

    async def owner(self, token: str) -> str:
        """Give the token's player, or raise Refusal. The first use of a replacement puts it in place."""
        while True:
            states = await asyncio.gather(*map(self.state, ids := possible_owners(token)))
            player, state = next(((p, s) for p, s in zip(ids, states, strict=True) if s), (ids[-1], ""))
            if not state:
                return player
            if state == ERASED:
                raise Refusal(Reason.PLAYER_ERASED)
            current, *replacement = state.split()
            if _digest(token) in replacement:
                await self._replace(player, "confirm_token", token)
            elif _digest(token) != current:
                raise Refusal(Reason.TOKEN_REPLACED)
            elif replacement and 0 < int(replacement[1]) - await self._store.time() <= _WAIT_MS:
                await asyncio.sleep(_POLL_S)
            else:
                return player

    async def offer_replacement(self, player: str, token: str) -> str:
        """Give a new token. `token` works until that one is first used."""
        self._budget.require_space(partition_of(player), "token", with_reserve=True)
        new, caller = _token_for(player), self._budget.deployment.caller()
        if not await self._write(player, "offer_token", _digest(token), _digest(new), _WAIT_MS, caller):
            raise Refusal(Reason.TOKEN_REPLACED)
        return new

    async def reissue(self, player: str) -> str:
        """Give a new token, which takes the place of all others at once."""
        if not await self._replace(player, "set_token", new := _token_for(player)):
            raise Refusal(Reason.PLAYER_ERASED)
        return new

    async def state(self, player: str) -> str:
        stored = await self._store.router.call(partition_of(player), ("HGET", key(player), player))
        return str((stored or b"").decode())

    async def _replace(self, player: str, command: str, token: str) -> bool:
        done = bool(await self._write(player, command, _digest(token)))
        for hook in self.replaced:
            await hook(player)
        return done

    async def _write(self, player: str, command: str, *words: str | int) -> object:
        return await atomic_batch.run(
            self._store.router, partition_of(player), (command, key(player), player, *words)
        )


def key(player: str) -> str:
    return partition_of(player).key("tokens")


def new_token() -> str:
    return secrets.token_hex(_DIGITS // 2)


def is_token(text: str) -> bool:
    return re.fullmatch(f"[0-9a-f]{{{_DIGITS}}}", text) is not None


def player_id(token: str) -> str:
    """Give the id of the player whose first token this is."""
    return _digest(token)[:_ID_DIGITS]


def possible_owners(token: str) -> tuple[str, str]:
    return token[:_ID_DIGITS], player_id(token)


def _token_for(player: str) -> str:
    return player + new_token()[_ID_DIGITS:]


def _digest(token: str) -> str:
    return hashlib.sha256(f"demonrace|player|{token}".encode()).hexdigest()
