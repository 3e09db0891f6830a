"""The requests that open, enter, close and look up open races."""

import logging
from datetime import date

from msgspec.structs import replace

from demonrace import protocol as p
from demonrace.engine import profile_of
from demonrace.protocol import Reason
from demonrace.server.clubs.rules import policy
from demonrace.server.clubs.rules.organisers import require_organiser
from demonrace.server.errors import Refusal
from demonrace.server.net.dispatch import Handlers
from demonrace.server.redis.keys import drawn_beside
from demonrace.server.rooms.handlers import admission, join
from demonrace.server.rooms.handlers.client import Client
from demonrace.server.rooms.handlers.room_preview import change_from_outside
from demonrace.server.rooms.handlers.validation import validate_game, validate_settings
from demonrace.server.rooms.rules import actions, codes, lifecycle
from demonrace.server.rooms.rules.state import Deal, RoomState
from demonrace.server.rooms.rules.text import clean_title
from demonrace.server.rooms.store.keys import new_race_id

from .rules import open_race as rules
from .rules import runs
from .rules.open_race import Rights
from .service import OpenRaceService
from .store import OpenRaceSnapshot, new_id

log = logging.getLogger("demonrace")

# A list reads many open races.
_RACES_PER_LOOKUP = 5


async def create(races: OpenRaceService, client: Client, request: p.CreateOpenRace) -> p.OpenRace:
    core, lists = client.core, races.lists
    game = validate_settings(p.SettingsChange(game=request.game)).game
    title = clean_title(request.title) if request.title else None
    client.require_not_onlooker()
    client.quota.open_races.take()
    club = None
    if request.club is None:
        admission.require_key(client, request.key, core.config.create_key)
    else:
        club = await races.clubs.find(request.club, client.player, client.quota.guesses)
        require_organiser(club.room, client.player)
    race_id = drawn_beside(club.key, new_id) if club else new_id()
    await core.require_may_enter(race_id, client.person)
    await races.require_space(race_id, "open race")
    change = p.SettingsChange(
        game=game,
        undo=request.undo,
        time_limit_s=request.time_limit_s,
        countdown_s=request.countdown_s,
    )
    settings = actions.changed_settings(club.settings.settings if club else p.Settings(), change)
    deal = await core.dealer.winnable(profile_of(settings.game))
    config = rules.OpenRaceConfig(
        id=race_id,
        profile=profile_of(settings.game),
        seed=deal.seed,
        settings=rules.run_settings(settings),
        title=title,
        club=club.room.code if club else None,
        club_id=club.settings.id if club else "",
        opener=client.player,
    )
    await races.names.keep(client.player, client.identity.name)
    # Listed first, so that a race whose answer is lost can still be found.
    await lists.add_for_player(client.player, race_id, core.store.now())
    if club:
        await lists.add_for_club(club.key, race_id, core.store.now())
        await change_from_outside(client, club.key, policy.note_use)
    closes_at = await core.store.time() + request.closes_in_s * 1000
    await races.store.create(config, deal.line, closes_at, core.budget.deployment.caller())
    fields = {"race": race_id, "player": client.player}
    log.info("The open race %(race)s was opened by %(player)s", fields, extra={"fields": fields})
    return await races.page(race_id, client.player, client.quota.guesses)


async def enter(races: OpenRaceService, client: Client, request: p.Enter) -> p.Room:
    client.require_not_onlooker()
    settled = None
    while True:
        race, rights = await races.find(request.id, client.player, client.quota.guesses)
        _require_may_enter(race, rights)
        if race.room is None:
            if answer := await _begin_run(races, client, race):
                return answer
        elif race.room != settled:
            # The run's time may be up, with no node having noticed yet.
            await client.core.registry[race.room].refreshed()
            settled = race.room
        else:
            await _note_entry(races, client, race.config)
            return await join.join(client, p.Join(code=race.room))


async def close(races: OpenRaceService, client: Client, request: p.CloseRace) -> p.OpenRace:
    guesses = client.quota.guesses
    client.quota.lookups.take()
    race, rights = await races.find(request.id, client.person, guesses)
    if not rights.close or client.player != client.person:
        raise Refusal(Reason.NOT_OPENER)
    await races.close(race)
    return await races.page(request.id, client.person, guesses)


async def standings(races: OpenRaceService, client: Client, request: p.GetOpenStandings) -> p.OpenRace:
    client.quota.lookups.take()
    page = await races.page(request.id, client.person, client.quota.guesses, request.offset or 0)
    if request.clubs and page.you and page.you.standing:
        client.quota.lookups.spend(len(request.clubs) // _RACES_PER_LOOKUP)
        places = await races.club_places(page.id, request.clubs, client.person, client.quota.lookups)
        page.you = replace(page.you, clubs=places)
    return page


async def listed(races: OpenRaceService, client: Client, request: p.GetOpenRaces) -> p.OpenRaces:
    lists = races.lists
    client.quota.lookups.take()
    if request.club is None:
        race_ids = await lists.of_player(client.person)
    else:
        club = await races.clubs.find(request.club, client.player, client.quota.guesses)
        race_ids = await lists.of_club(club.key)
    client.quota.lookups.spend(len(race_ids) // _RACES_PER_LOOKUP)
    found = await races.listed(race_ids, client.person)
    if request.club is None:
        found = [race for race in found if race.you and (race.you.opened or race.you.run != "not_entered")]
    return p.OpenRaces(races=found)


async def daily(races: OpenRaceService, client: Client, request: p.GetDaily) -> p.Daily:
    game, earlier = validate_game(request.game) or p.Settings().game, request.earlier or 0
    client.quota.lookups.take()
    client.quota.lookups.spend(earlier // _RACES_PER_LOOKUP)
    return await races.daily(game, client.person, client.quota.guesses, earlier)


def _require_may_enter(race: OpenRaceSnapshot, rights: Rights) -> None:
    if race.own:
        raise Refusal(Reason.ALREADY_ENTERED)
    if race.closed:
        raise Refusal(Reason.OPEN_RACE_CLOSED)
    if not rights.enter:
        raise Refusal(Reason.MEMBERS_ONLY)
    if race.config.club and race.room is None and race.entrants >= rules.MAX_CLUB_ENTRANTS:
        raise Refusal(Reason.ENTRANTS_FULL, most=rules.MAX_CLUB_ENTRANTS)


async def _begin_run(races: OpenRaceService, client: Client, race: OpenRaceSnapshot) -> p.Room | None:
    """Give None if the race has closed, the player has entered or the code was taken meanwhile."""
    config = race.config
    client.quota.entries.take()
    await races.require_space(config.id, "run", daily=config.day is not None)
    line, curves = await races.store.line_and_curves(config.id)
    banned = await races.bans.among(config.id, [curve.player for curve in curves])
    curves = [curve for curve in curves if curve.player not in banned]
    names = await races.names.labels(curve.player for curve in curves)

    def begin(room: RoomState, now: int) -> None:
        lifecycle.begin(room, new_race_id(room.code), Deal(config.seed, line), now)
        assert room.race is not None
        room.race.ghosts = runs.ghosts(curves, names)

    room = runs.new_room(drawn_beside(config.id, codes.new_code), config, race.closes_at, client.player)
    await client.core.require_may_enter(room.code, client.person)
    await _note_entry(races, client, config)
    return await join.enter_new(client, room, then=begin)


async def _note_entry(races: OpenRaceService, client: Client, config: rules.OpenRaceConfig) -> None:
    """These keys lie in other partitions, so they are written ahead of the entry."""
    lists, now = races.lists, client.core.store.now()
    if config.day:
        await lists.add_day(client.player, config.settings.game, date.fromisoformat(config.day), now)
    else:
        await lists.add_for_player(client.player, config.id, now)


HANDLERS: Handlers = [create, enter, close, standings, listed, daily]
