"""The requests that look things up and change nothing."""

from demonrace import protocol as p
from demonrace.engine import GAMES
from demonrace.protocol import ErrorCode
from demonrace.server.clubs import leaderboards
from demonrace.server.errors import Refusal
from demonrace.server.players import histories
from demonrace.server.rooms.handlers.client import Client

from .replay_cache import size_of

_ROWS_PER_PAGE = 100
_BYTES_PER_RESULT = 160
_BYTES_PER_TIME = 30


async def recap(client: Client, request: p.GetRecap) -> p.Recap:
    client.quota.lookups.take()
    answer = await client.services.replays.recap(request.id, client.sender.codec.binary)
    client.quota.downloads.take(client.sender, size_of(answer))
    return answer


async def replay(client: Client, request: p.GetReplay) -> p.Replay:
    client.quota.lookups.take()
    answer = await client.services.replays.replay(request.id, request.player, client.sender.codec.binary)
    client.quota.downloads.take(client.sender, size_of(answer))
    return answer


async def directory(client: Client) -> p.Directory:
    client.quota.lookups.take()
    return p.Directory(rooms=await client.services.directory.listings())


async def history(client: Client) -> p.History:
    client.quota.lookups.take()
    races, bests = await client.services.store.histories.read(client.person, GAMES)
    return p.History(races=races, bests=bests, player=client.player)


async def figures(client: Client) -> p.Figures:
    client.quota.lookups.take()
    games = await histories.figures_of(client.services.store, client.person)
    times = sum(len(month.times) for game in games for month in game.months)
    client.quota.downloads.take(client.sender, times * _BYTES_PER_TIME)
    return p.Figures(games=games)


async def leaderboard(client: Client, request: p.GetLeaderboard) -> p.Leaderboard:
    session = client.require_session()
    client.quota.lookups.take()
    room = session.room()
    if room.club is None:
        raise Refusal(ErrorCode.NOT_ALLOWED, "Only a club has a leaderboard.")
    # Someone who has just seen the results expects to find them here.
    await client.services.outbox.deliver_now(session.code, leaderboards.consume)
    return await leaderboards.read(client.services.store, session.code, request.game or room.settings.game)


async def club(client: Client, request: p.GetClub) -> p.Club:
    client.quota.lookups.take()
    return await club_page(client, request)


async def club_page(client: Client, request: p.GetClub) -> p.Club:
    clubs = client.services.clubs
    found = await clubs.find(request.name, client.player, client.quota.guesses)
    return await clubs.club(found, client.player, request.season, request.offset or 0, _ROWS_PER_PAGE)


async def past_races(client: Client, request: p.GetPastRaces) -> p.PastRaces:
    client.quota.lookups.take()
    clubs = client.services.clubs
    if request.club is None:
        session = client.require_session()
        key, room = session.code, session.room()
    else:
        key, room, _ = await clubs.find(request.club, client.player, client.quota.guesses)
    answer = await clubs.races(key, room, request.before)
    results = sum(len(race.standings) for race in answer.races)
    client.quota.downloads.take(client.sender, results * _BYTES_PER_RESULT)
    return answer
