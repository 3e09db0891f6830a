"""A match, which is several races in one room: as a host chooses it, and as a room shows it."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from .fields import PlayerId, PlayerName, Team


class MatchChoice(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """The match to begin."""

    format: Annotated[
        Literal["points", "knockout"],
        "`points` adds up a number of races. `knockout` puts out the worse half after each race.",
    ]
    races: Annotated[Annotated[int, Meta(ge=1, le=50)] | None, "The number of races, for `points` alone."] = (
        None
    )


class MatchRow(Struct, frozen=True, kw_only=True):
    """How a player stands in a match."""

    player: PlayerId
    name: PlayerName
    place: Annotated[int, "The place, from 1. Players whom nothing sets apart share one."]
    points: Annotated[int, "In each race, one for each racer placed lower and one for clearing the deal."]
    out: Annotated[bool, "Whether they have been knocked out."]
    out_after: Annotated[int | None, "The race of the match, from 1, that knocked them out."] = None
    team: Team = None
    wins: Annotated[int, "Their wins in this match."]
    gained: Annotated[int, "The points from the latest race that counted."]
    place_before: Annotated[int | None, "The place before that race, if they had one."] = None


class TeamRow(Struct, frozen=True, kw_only=True):
    """How a team stands in a match."""

    team: Annotated[str, "The team's name."]
    place: Annotated[int, "The place, from 1."]
    points: Annotated[
        float,
        "In each race, the mean of its members' points. An absent member's are 0. "
        "Whoever changes team takes their part along.",
    ]


class Match(Struct, frozen=True, kw_only=True):
    """A room's match. One that is over is shown until the next race begins."""

    format: Annotated[str, "How it is won.", ("points", "knockout")]
    races: Annotated[int | None, "The number of races that count, after which `points` is over."] = None
    played: Annotated[int, "The number of races so far that count."]
    over: Annotated[bool, "Whether the match is decided, or given up."]
    table: Annotated[list[MatchRow], "Everyone who has raced in it, by place."]
    teams: Annotated[list[TeamRow], "The teams, by place."]
    last_counted: Annotated[bool | None, "Whether its latest race counted. Null before the first."] = None
    gives_up_at: Annotated[int | None, "When a knockout is given up, unless its next race has begun."] = None
    given_up: Annotated[bool | None, "True if it is `over` with no winner, since its races stopped."] = None
