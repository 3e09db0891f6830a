"""Replaces the token that this terminal has for a server."""

from demonrace.protocol.identity_links import IdentityLink
from demonrace.sdk import connect
from demonrace.sdk.address import Address

from .identity import Identity

QUESTION = "Replace your identity link? The old one stops working everywhere, and you keep all your results."
_TIMEOUT_S = 20


async def replace_link(identity: Identity, address: Address, token: str) -> IdentityLink:
    """Give the new link. If `identity.trouble` is then set, nothing else has it."""
    async with connect(
        address.socket, name=identity.name or "Player", token=token, timeout=_TIMEOUT_S
    ) as client:
        try:
            await client.replace_token()
        finally:
            identity.save({address.socket: client.token})
    return IdentityLink(address.link(""), client.token, identity.name)
