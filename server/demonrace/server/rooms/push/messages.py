"""Builds every push and answer that shows a room or a board."""

from demonrace import engine
from demonrace.engine.games import describe
from demonrace.protocol import (
    Board,
    Finished,
    Kind,
    Match,
    MatchRow,
    Moved,
    People,
    Person,
    Player,
    Preview,
    Results,
    Room,
    Status,
    TeamRow,
)

from ..rules import access, countdown, deal_sources, ghosts, matches, outcome
from ..rules.state import UNNAMED, MatchState, Race, RoomState, Tally, person_of

_RACING = Status.RACING.value


def room(state: RoomState, tallies: dict[str, Tally]) -> Room:
    race, running = state.race, state.running
    players, last = state.players, state.previous if running else race
    # Someone who walks out of a race is listed until it ends, so that its events have a name to go with.
    listed = [*players, *(player for player in (running.seats if running else ()) if player not in players)]
    game = describe(running.profile if running else state.settings.game)
    message = Room(
        code=state.code,
        version=state.version,
        phase=state.phase,
        race=race.number if race else 0,
        host=state.host,
        settings=state.settings,
        seed_chosen=(deal_sources.of(running) if running else deal_sources.for_next_race(state)).chosen,
        has_password=state.password is not None,
        profile=game.profile,
        winning_score=game.winning_score,
        commitment=engine.commitment(race.profile, race.seed) if race else None,
        starts_at=race.starts_at if race else None,
        ends_at=race.ends_at if race else None,
        players=[_player(state, player, tallies) for player in listed]
        + (_ghosts(running, tallies) if running else []),
        ghost=ghosts.summary("ghost", state.challenge.ghost) if state.challenge else None,
        title=state.policy.shown_title,
        next_race_at=state.next_race_at,
        spectators=sum(member.watching and member.presence is not None for member in state.members.values()),
        last_record=last.id if last else None,
        idle_ends_at=countdown.end_of(running.idle) if running else None,
        offline_ends_at=countdown.end_of(running.offline) if running else None,
        counts_if_ended=outcome.counts_if_stopped(running.seats.values()) if running else None,
        waits_for=state.waits_for,
        waits_until=state.waits_until,
        others_start_at=state.others_start_at,
        muted=state.muted,
        match=_match(state, state.match) if state.match else None,
    )
    state.policy.describe(state, message)
    return message


def _match(state: RoomState, match: MatchState) -> Match:
    team_points = matches.team_points(match)
    return Match(
        format=match.format,
        races=match.races,
        played=match.played,
        over=match.over,
        last_counted=match.last_counted,
        gives_up_at=countdown.end_of(match.giving_up),
        given_up=match.given_up or None,
        table=[
            MatchRow(
                player=player,
                name=(state.members.get(player) or entrant).name,
                place=place,
                points=entrant.points,
                out=entrant.out_after is not None,
                out_after=entrant.out_after,
                team=match.teams.get(player),
                wins=entrant.wins,
                gained=entrant.gained,
                place_before=entrant.place_before,
            )
            for player, place in matches.places(match).items()
            for entrant in [match.entrants[player]]
        ],
        teams=[
            TeamRow(team=team, place=place, points=team_points[team])
            for team, place in matches.team_places(team_points).items()
        ],
    )


def preview(state: RoomState, person: str, enrolled: bool) -> Preview:
    newcomer = not access.belongs(state, person, enrolled)
    return Preview(
        code=state.code,
        title=state.policy.shown_title,
        game=state.settings.game,
        phase=state.phase,
        online=sum(member.presence is not None for member in state.players.values()),
        locked=newcomer and state.settings.locked,
        has_password=newcomer and state.password is not None,
        member=person in state.members,
        racing=state.is_racing(person),
    )


def people(state: RoomState) -> People:
    players = state.players
    watching = {
        person: state.members.get(person, member).name
        for key, member in state.members.items()
        if member.presence and (person := person_of(key)) not in players
    }
    return People(
        spectators=[Person(player=person, name=name) for person, name in watching.items()],
        removed=[Person(player=p, name=state.banned_names.get(p) or UNNAMED) for p in state.banned],
    )


def _player(state: RoomState, player: str, tallies: dict[str, Tally]) -> Player:
    member, race = state.members.get(player), state.race
    seat = race.seats.get(player) if race else None
    tally = race.tally(player, tallies) if race and seat else Tally(0, 0)
    person = member or seat
    assert person is not None
    return Player(
        player=player,
        name=person.name,
        kind=person.kind,
        online=member is not None and member.presence is not None,
        ready=member is not None and member.ready,
        status=seat.status if seat else Status.WAITING,
        score=tally.score,
        moves=tally.seq,
        time_ms=tally.time_ms,
        place=seat.place if seat else None,
        wins=state.wins.get(player, 0),
        team=state.teams.get(player),
        handicap_s=state.handicaps.get(player, 0),
    )


def _ghosts(race: Race, tallies: dict[str, Tally]) -> list[Player]:
    return [
        Player(
            player=player,
            name=ghost.name,
            kind=Kind.GHOST,
            online=True,
            ready=False,
            status=ghost.status if player in race.finishes else Status.RACING,
            score=tally.score,
            moves=tally.seq,
            time_ms=tally.time_ms,
            wins=0,
            handicap_s=0,
        )
        for player, ghost in race.ghosts.items()
        for tally in [race.tally(player, tallies)]
    ]


def finished(race: Race, player: str) -> Finished:
    seat, tally = race.seats.get(player), race.tally(player, {})
    return Finished(
        race=race.number,
        player=player,
        status=(seat or race.ghosts[player]).status,
        score=tally.score,
        moves=tally.seq,
        time_ms=tally.time_ms,
        place=seat.place if seat and seat.status == Status.WON else None,
    )


def results(race: Race) -> Results:
    assert race.standings is not None
    assert race.outcome is not None
    runs = [ghosts.summary(player, ghost) for player, ghost in race.recorded_ghosts.items()]
    seed = deal_sources.of(race).shown_seed(race)
    return Results(
        race=race.number,
        id=race.id,
        seed=seed,
        standings=race.standings,
        ghosts=runs,
        outcome=race.outcome,
    )


def status(position: engine.Board) -> Status:
    """The status that a board alone gives its player."""
    return Status.WON if position.won else Status.STUCK if position.lost else Status.RACING


def board(race: Race, player: str, seq: int, position: engine.Board) -> Board:
    message, seat = unseated_board(race.number, player, seq, position), race.seats[player]
    if seat.status != Status.RACING:
        message.status = seat.status
    return message


def unseated_board(race: int, player: str, seq: int, position: engine.Board) -> Board:
    return Board(
        race=race,
        player=player,
        seq=seq,
        piles=position.view(),
        legal=list(position.legal),
        score=position.score,
        redeals=position.redeals,
        base=position.base,
        status=status(position),
        stuck=position.stuck,
        can_undo=position.can_undo,
    )


def moved(race: int, player: str, seq: int, before: engine.Board, after: engine.Board) -> Moved:
    assert after.last_move is not None
    legal, stuck = after.legal, after.stuck
    return Moved(
        race=race,
        player=player,
        seq=seq,
        move=after.last_move,
        piles=after.view(since=before),
        legal=list(legal),
        score=after.score,
        redeals=after.redeals,
        status=status(after) if stuck or not legal else _RACING,
        stuck=stuck,
        can_undo=after.can_undo,
    )
