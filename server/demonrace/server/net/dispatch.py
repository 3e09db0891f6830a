"""The way from each request to its handler."""

from functools import partial
from typing import assert_never

from demonrace import protocol as p
from demonrace.protocol import ErrorCode
from demonrace.protocol.codec import MalformedRequest
from demonrace.server.clubs import handlers as organisers
from demonrace.server.errors import Refusal
from demonrace.server.open_races import handlers as open_races
from demonrace.server.players import handlers as hello
from demonrace.server.records import handlers as queries
from demonrace.server.reviews import handlers as review
from demonrace.server.rooms.handlers import chat, follow, join, moves, people, room_actions, room_preview
from demonrace.server.rooms.handlers.client import Client
from demonrace.server.rooms.handlers.validation import validate


async def answer(client: Client, request: p.AnyRequest | MalformedRequest) -> p.Message:
    """Wait for the address's turn, make the checks that all requests share, and run the handler."""
    cheap = isinstance(request, p.Move | p.Bank | p.Hello | p.Ping)
    async with client.quota.moves if cheap else client.quota.requests:
        return await _answer(client, request)


async def _answer(client: Client, request: p.AnyRequest | MalformedRequest) -> p.Message:
    client.requests.take()
    if isinstance(request, MalformedRequest):
        return request.answer
    request = validate(request, client.limits)
    if not client.identified and not isinstance(request, p.Hello):
        raise Refusal(ErrorCode.HELLO_FIRST, "Send `hello` first.")
    if isinstance(request, p.Hello | p.Ping):
        # These need no store, so they are answered even while it is stalled.
        return await _dispatch(client, request)
    return await client.connection.in_time(partial(_dispatch, client, request))


async def _dispatch(client: Client, request: p.AnyRequest) -> p.Message:
    """A request that has no row here fails the type check."""
    # fmt: off
    match request:
        case p.Move():             return await moves.move(client, request)
        case p.Bank():             return await moves.bank(client, request)
        case p.Hello():            return hello.hello(client, request)
        case p.Ping():             return hello.ping(client, request)
        case p.Create():           return await join.create(client, request)
        case p.Join():             return await join.join(client, request)
        case p.Sync():             return await join.sync(client)
        case p.Leave():            return await join.leave(client)
        case p.Ready():            return await room_actions.ready(client, request)
        case p.Start():            return await room_actions.start(client)
        case p.Resign():           return await room_actions.resign(client)
        case p.Configure():        return await room_actions.configure(client, request)
        case p.Assign():           return await room_actions.assign(client, request)
        case p.DrawTeams():        return await room_actions.draw_teams(client, request)
        case p.End():              return await room_actions.end(client)
        case p.Kick():             return await people.kick(client, request)
        case p.Readmit():          return await people.readmit(client, request)
        case p.Mute():             return await people.mute(client, request)
        case p.Promote():          return await people.promote(client, request)
        case p.Rename():           return await people.rename(client, request)
        case p.GetPeople():        return await people.unlisted(client)
        case p.Follow():           return await follow.follow(client, request)
        case p.Unfollow():         return follow.unfollow(client)
        case p.Say():              return await chat.say(client, request)
        case p.GetChatHistory():   return await chat.history(client)
        case p.GetPreview():       return await room_preview.preview(client, request)
        case p.Vacate():           return await room_preview.vacate(client, request)
        case p.GetRecap():         return await queries.recap(client, request)
        case p.GetReplay():        return await queries.replay(client, request)
        case p.GetReview():        return await review.review(client, request)
        case p.GetPractice():      return await review.practice(client, request)
        case p.GetHint():          return await review.hint(client, request)
        case p.GetDirectory():     return await queries.directory(client)
        case p.GetLeaderboard():   return await queries.leaderboard(client, request)
        case p.GetHistory():       return await queries.history(client)
        case p.GetFigures():       return await queries.figures(client)
        case p.EditClub():         return await organisers.edit(client, request)
        case p.Appoint():          return await organisers.appoint(client, request)
        case p.GetMembers():       return await organisers.members(client, request)
        case p.NewSeason():        return await organisers.new_season(client, request)
        case p.Strike():           return await organisers.strike(client, request)
        case p.Merge():            return await organisers.merge(client, request)
        case p.ExportClub():       return await organisers.export(client, request)
        case p.GetClub():          return await queries.club(client, request)
        case p.GetPastRaces():     return await queries.past_races(client, request)
        case p.CreateOpenRace():   return await open_races.create(client, request)
        case p.Enter():            return await open_races.enter(client, request)
        case p.CloseRace():        return await open_races.close(client, request)
        case p.GetOpenStandings(): return await open_races.standings(client, request)
        case p.GetOpenRaces():     return await open_races.listed(client, request)
        case p.GetDaily():         return await open_races.daily(client, request)
        case _:                    assert_never(request)
    # fmt: on
