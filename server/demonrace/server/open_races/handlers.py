"""The requests that open, enter, close and look up open races."""

from datetime import date

from demonrace import protocol as p
from demonrace.engine import profile_of
from demonrace.protocol import ErrorCode
from demonrace.server.clubs.rules import policy
from demonrace.server.errors import Refusal
from demonrace.server.redis.keys import drawn_beside, new_open_race_id, new_race_id
from demonrace.server.rooms.handlers import admission, join
from demonrace.server.rooms.handlers.client import Client
from demonrace.server.rooms.handlers.room_preview import change_from_outside
from demonrace.server.rooms.rules import access, actions, codes, lifecycle
from demonrace.server.rooms.rules.state import Deal, RoomState

from .rules import open_race as rules
from .rules import runs
from .store import Reading

# A list reads many open races.
_RACES_PER_LOOKUP = 5


async def create(client: Client, request: p.CreateOpenRace) -> p.OpenRace:
    services, lists = client.services, client.services.store.open_race_lists
    client.require_not_onlooker()
    client.quota.open_races.take()
    club = None
    if request.club is None:
        admission.require_key(client, request.key, services.config.create_key, "Opening a race")
    else:
        club = await services.clubs.find(request.club, client.player, client.quota.guesses)
        access.require_organiser(club.room, client.player, "open a race for it")
    race_id = drawn_beside(club.key, new_open_race_id) if club else new_open_race_id()
    await admission.require_not_banned_from_server(client, race_id)
    await services.open_races.require_space(race_id)
    change = p.SettingsChange(
        game=request.game,
        undo=request.undo,
        time_limit_s=request.time_limit_s,
        countdown_s=request.countdown_s,
    )
    settings = actions.changed_settings(club.settings.settings if club else p.Settings(), change)
    deal = await services.dealer.winnable(profile_of(settings.game))
    terms = rules.Terms(
        id=race_id,
        profile=profile_of(settings.game),
        seed=deal.seed,
        settings=rules.run_settings(settings),
        title=request.title,
        club=club.room.code if club else None,
        club_id=club.settings.id if club else "",
        opener=client.player,
        opener_name=client.identity.name,
    )
    # Listed first, so that a race whose answer is lost can still be found.
    await lists.add_for_player(client.player, race_id, services.store.now())
    if club:
        await lists.add_for_club(club.key, race_id, services.store.now())
        await change_from_outside(client, club.key, policy.note_use)
    closes_at = await services.store.time() + request.closes_in_s * 1000
    await services.store.open_races.create(terms, deal.line, closes_at)
    return await services.open_races.page(race_id, client.player, client.quota.guesses)


async def enter(client: Client, request: p.Enter) -> p.Room:
    client.require_not_onlooker()
    settled = None
    while True:
        race, invited = await client.services.open_races.find(request.id, client.player, client.quota.guesses)
        _require_may_enter(race, invited)
        if race.room is None:
            if answer := await _begin_run(client, race):
                return answer
        elif race.room != settled:
            # The run's time may be up, with no node having noticed yet.
            await client.services.registry[race.room].refreshed()
            settled = race.room
        else:
            await _note_entry(client, race.terms)
            return await join.join(client, p.Join(code=race.room))


async def close(client: Client, request: p.CloseRace) -> p.OpenRace:
    open_races, guesses = client.services.open_races, client.quota.guesses
    client.quota.lookups.take()
    race, _ = await open_races.find(request.id, client.person, guesses)
    if race.terms.opener != client.player:
        raise Refusal(ErrorCode.NOT_ALLOWED, "Only whoever opened a race can close it.")
    await open_races.close(race)
    return await open_races.page(request.id, client.person, guesses)


async def standings(client: Client, request: p.GetOpenStandings) -> p.OpenRace:
    client.quota.lookups.take()
    open_races = client.services.open_races
    return await open_races.page(request.id, client.person, client.quota.guesses, request.offset or 0)


async def listed(client: Client, request: p.GetOpenRaces) -> p.OpenRaces:
    services, lists = client.services, client.services.store.open_race_lists
    client.quota.lookups.take()
    if request.club is None:
        race_ids = await lists.of_player(client.person)
    else:
        club = await services.clubs.find(request.club, client.player, client.quota.guesses)
        race_ids = await lists.of_club(club.key)
    client.quota.lookups.spend(len(race_ids) // _RACES_PER_LOOKUP)
    races = await services.open_races.listed(race_ids, client.person)
    if request.club is None:
        races = [race for race in races if race.you and (race.you.opened or race.you.run != "not_entered")]
    return p.OpenRaces(races=races)


async def daily(client: Client, request: p.GetDaily) -> p.Daily:
    game, earlier = request.game or p.Settings().game, request.earlier or 0
    client.quota.lookups.take()
    client.quota.lookups.spend(earlier // _RACES_PER_LOOKUP)
    return await client.services.open_races.daily(game, client.person, client.quota.guesses, earlier)


def _require_may_enter(race: Reading, invited: bool) -> None:
    if race.own:
        raise Refusal(ErrorCode.NOT_ALLOWED, "You have had your one run of this race.")
    if race.closed:
        raise Refusal(ErrorCode.NOT_ALLOWED, "This race has closed.")
    if not invited:
        raise Refusal(ErrorCode.NOT_ALLOWED, "This race is for the members of its club. Join the club first.")
    if race.terms.club and race.room is None and race.entrants >= rules.MAX_CLUB_ENTRANTS:
        raise Refusal(ErrorCode.ROOM_FULL, f"This race has its {rules.MAX_CLUB_ENTRANTS} entrants.")


async def _begin_run(client: Client, race: Reading) -> p.Room | None:
    """Give None if the race has closed, the player has entered or the code was taken meanwhile."""
    store, terms = client.services.store, race.terms
    client.quota.entries.take()
    await client.services.open_races.require_space(terms.id)
    line, bars = await store.open_races.line_and_bars(terms.id)
    banned = await store.bans.among(terms.id, [bar.player for bar in bars])

    def begin(room: RoomState, now: int) -> None:
        lifecycle.begin(room, new_race_id(room.code), Deal(terms.seed, line), now)
        assert room.race is not None
        room.race.ghosts = runs.ghosts([bar for bar in bars if bar.player not in banned])

    room = runs.new_room(drawn_beside(terms.id, codes.new_code), terms, race.closes_at, client.player)
    await admission.require_not_banned_from_server(client, room.code)
    await _note_entry(client, terms)
    return await join.enter_new(client, room, then=begin)


async def _note_entry(client: Client, terms: rules.Terms) -> None:
    """These keys lie in other partitions, so they are written ahead of the entry."""
    lists, now = client.services.store.open_race_lists, client.services.store.now()
    if terms.day:
        await lists.add_day(client.player, terms.settings.game, date.fromisoformat(terms.day), now)
    else:
        await lists.add_for_player(client.player, terms.id, now)
