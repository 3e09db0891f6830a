"""The requests that change a room's races. Their rules are in `rules.actions`."""

import contextlib

from demonrace import protocol as p

from .. import passwords
from ..coordinator.changes import Action
from ..rules import actions, assignments
from .client import Client
from .validation import hash_password


async def ready(client: Client, request: p.Ready) -> p.Room:
    is_ready = request.ready is not False
    return await client.require_session().act(lambda room, now: actions.ready(room, client.player, is_ready))


async def start(client: Client, request: p.Start) -> p.Room:
    return await client.require_session().act(lambda room, now: actions.start(room, client.player, now))


async def resign(client: Client, request: p.Resign) -> p.Room:
    return await client.require_session().act(lambda room, now: actions.resign(room, client.player, now))


async def end(client: Client, request: p.End) -> p.Room:
    return await client.require_session().act(lambda room, now: actions.end(room, client.player, now))


async def assign(client: Client, request: p.Assign) -> p.Room:
    return await client.require_session().act(
        lambda room, now: assignments.assign(room, client.player, request)
    )


async def draw_teams(client: Client, request: p.DrawTeams) -> p.Room:
    return await client.require_session().act(
        lambda room, now: assignments.draw_teams(room, client.player, request.teams)
    )


async def configure(client: Client, request: p.Configure) -> p.Room:
    return await client.require_session().act(await prepare_settings(client, request.settings))


async def prepare_settings(client: Client, change: p.SettingsChange) -> Action:
    """Do the slow parts of a change of settings, and give the action that makes it."""
    challenge = None
    if change.ghost:
        client.quota.lookups.take()
        challenge = await client.core.hooks.challenge(change.ghost)
    async with client.quota.turns[passwords] if change.password else contextlib.nullcontext():
        hashed = await hash_password(change)
    return lambda room, now: actions.configure(room, client.player, hashed, challenge)
