"""Puts the core and the features together. This is the one place that knows them all."""

import logging
from functools import partial

from .clubs import handlers as club_handlers
from .clubs import keys as club_keys
from .clubs import memberships, organiser_handlers, race_numbers, season_tables
from .clubs import routes as club_routes
from .clubs import store as club_store
from .clubs.rules.policy import ClubPolicy
from .clubs.service import ClubService
from .config import Config
from .errors import StoreDown
from .metrics import Metrics
from .migrations import migration
from .migrations.data_format import DataFormat
from .net.dispatch import Dispatcher
from .net.http.routes import Routes
from .net.sender import Push
from .open_races import handlers as open_race_handlers
from .open_races import lists
from .open_races import routes as open_race_routes
from .open_races import store as open_race_store
from .open_races.rules.runs import RunPolicy
from .open_races.service import OpenRaceService
from .players import handlers as player_handlers
from .players import histories, history_store, identity_handlers
from .players.cleanups import Cleanups
from .players.headcount import HEADCOUNT
from .players.revocations import REVOKED, Revocations
from .players.service import PlayerService
from .quick_races import handlers as quick_race_handlers
from .quick_races import places
from .quick_races.rules.policy import QuickPolicy
from .records import handlers as record_handlers
from .records import outbox_store
from .records import routes as record_routes
from .records import store as record_store
from .records.service import RecordService
from .redis.scripts import Scripts
from .redis.store import Store
from .reviews import handlers as review_handlers
from .reviews.reviewer import Reviewer
from .rooms.core import Core
from .rooms.handlers import table
from .rooms.handlers.client import Client
from .rooms.handlers.validation import validate
from .rooms.hooks import Hooks
from .rooms.rules.friends import FriendsPolicy
from .rooms.store import keys as room_keys
from .rooms.store.rooms import ADMIN_ACTION
from .storage import ledger
from .storage.budget import Budget, ItemKind
from .storage.memory_watch import MemoryWatch
from .tasks import Supervisor

log = logging.getLogger("demonrace")

# A folder's Lua may use that of the folders before it.
SCRIPTS = Scripts(
    [
        ledger.LUA,
        room_keys.LUA,
        record_store.LUA,
        history_store.LUA,
        club_keys.LUA,
        open_race_store.LUA,
        places.LUA,
        migration.LUA,
    ]
)


class Services:
    """All that a node or an operator's command works with. A node puts its connections in `clients`."""

    def __init__(self, config: Config) -> None:
        self.clients: set[Client] = set()
        self.metrics = Metrics(config.worker)
        self.store = store = Store(config, SCRIPTS, self.metrics.store.observe)
        self.format = DataFormat(store.router)
        self.budget = budget = Budget(store, self.metrics)
        self.memory_watch = MemoryWatch(budget, self.metrics)
        stored_records = record_store.RecordStore(store.router)
        self.players = players = PlayerService(budget, stored_records)
        self.records = records = RecordService(store, stored_records, players.names.labels)
        hooks = Hooks(
            [FriendsPolicy, ClubPolicy, RunPolicy, QuickPolicy],
            records.replays.challenge,
            players.names.label,
        )
        self.core = core = Core(budget, self.metrics, hooks, self._announce)
        self.clubs = clubs = ClubService(core, records, players)
        self.open_races = open_races = OpenRaceService(core, players, clubs)
        self.reviewer = Reviewer(budget, records.replays)
        self.revocations = revocations = Revocations(core, players.tokens, self.clients)
        self.cleanups = cleanups = Cleanups(core, players, revocations)
        self.identities = identity_handlers.IdentityService(players, cleanups)

        cleanups.erasers += [partial(memberships.erase, clubs.store), open_races.erase]
        self.identities.exporters += [partial(memberships.export, clubs.store), open_races.export]
        hooks.updates.update({REVOKED: revocations.check_soon, ADMIN_ACTION: partial(log.info, "Admin: %s")})
        hooks.updates[HEADCOUNT] = players.headcount.hear
        hooks.resubscribed.append(revocations.check_soon)
        hooks.entry_checks.extend([players.bans.require_not_banned, clubs.store.require_not_hidden])
        hooks.enrolments.append(clubs.store.roster.has)
        hooks.committing.extend([players.names.note_changes, clubs.store.roster.keep_names])
        hooks.commit_commands.extend([open_race_store.begin_run_commands, club_store.commit_commands])
        hooks.finish_commands.extend(
            [
                record_store.record_commands,
                outbox_store.entry_commands,
                race_numbers.finish_commands,
                open_race_store.finish_commands,
            ]
        )
        hooks.put_out.append(open_races.end_runs_of)
        hooks.finished.append(records.outbox.deliver_soon)
        hooks.removal_commands.extend(
            [
                clubs.store.removal_commands,
                partial(season_tables.removal_commands, clubs.store),
                lists.removal_commands,
            ]
        )
        hooks.sweeps.extend(
            [self.format.sweep, records.outbox.sweep, open_races.closer.sweep, cleanups.sweep]
        )
        records.replays.finders += [
            clubs.store.kept_rows,
            open_races.store.kept_rows,
            players.histories.kept_rows,
        ]
        records.store.seals.append(open_races.store.is_open)
        records.outbox.consumers += [
            players.names.consume,
            partial(histories.consume, players.histories),
            partial(season_tables.consume, clubs.store),
        ]
        budget.deployment.deadlines_changed.append(core.rooms.make_all_due)
        budget.kinds |= {
            "room": ItemKind(core.rooms.evict, restamp=core.registry.restamp),
            "run": ItemKind(restamp=core.registry.restamp),
            "past-races": ItemKind(core.rooms.evict),
            "record": ItemKind(lambda item: records.store.evict(item.id), "record_expiry_s"),
            "review": ItemKind(self.reviewer.reviews.evict, "record_expiry_s"),
            "player": ItemKind(players.histories.evict, "history_expiry_s"),
            "recent": ItemKind(players.histories.evict_recent),
            "name": ItemKind(players.names.evict),
            "token": ItemKind(players.names.evict),
            "chat": ItemKind(core.chat.evict),
            "history": ItemKind(expiry="history_expiry_s"),
            "open": ItemKind(lambda item: open_races.store.evict(item.id), "open_race_expiry_s"),
        }

    def dispatcher(self) -> Dispatcher:
        dispatcher = Dispatcher(validate)
        dispatcher.add(table.HANDLERS)
        dispatcher.add(record_handlers.HANDLERS, self.records)
        dispatcher.add(player_handlers.HANDLERS, self.players)
        dispatcher.add(identity_handlers.HANDLERS, self.identities)
        dispatcher.add([*club_handlers.HANDLERS, *organiser_handlers.HANDLERS], self.clubs)
        dispatcher.add(open_race_handlers.HANDLERS, self.open_races)
        dispatcher.add(quick_race_handlers.HANDLERS, self.players)
        dispatcher.add(review_handlers.HANDLERS, self.reviewer)
        dispatcher.require_complete()
        return dispatcher

    def add_routes(self, routes: Routes) -> None:
        club_routes.add_routes(routes, self.clubs)
        open_race_routes.add_routes(routes, self.open_races, self.store.config)
        record_routes.add_routes(routes, self.records)

    def start_tasks(self, supervisor: Supervisor) -> None:
        core = self.core
        supervisor.start("The subscription", partial(self.store.router.listen, core.registry))
        supervisor.start("The sweep", core.sweep.run)
        supervisor.start("The conversion of restored data", self.format.keep_converted)
        supervisor.start("The outbox", self.records.outbox.run)
        supervisor.start("The closing of open races", self.open_races.closer.run)
        supervisor.start("The closing of revoked connections", self.revocations.run)
        supervisor.start("The cleaning up after bans and erasures", self.cleanups.run)
        supervisor.start("The headcount", partial(self.players.headcount.run, core, self.clients))
        supervisor.start("The watch on memory", self.memory_watch.run)
        supervisor.start("The deal pool", partial(core.dealer.keep_pool_full, core.config.stock))
        supervisor.start("The measuring of lag", self.metrics.watch_the_loop)

    async def open(self, *, convert: bool = False) -> list[str]:
        """Check that Redis can be used, or raise StartupError. Give the ways in which it could lose races.

        Only a node is to `convert` data of an earlier format, since that stops the nodes that serve it.
        A node also gives the deployment its settings, where any other process takes the deployment's.
        """
        try:
            risks = await self.store.open()
            if convert:
                await self.format.convert()
            await self.format.check()
            deployment = self.budget.deployment
            await (deployment.look(starting=True) if convert else deployment.read())
        except StoreDown as fault:
            raise self.store.startup_error(fault) from None
        return risks

    async def aclose(self) -> None:
        self.core.registry.stop()
        await self.store.router.close()

    def _announce(self, push: Push) -> None:
        for client in self.clients:
            if client.identified:
                client.sender.push(push)
