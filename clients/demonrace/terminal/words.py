"""Refusals in a player's words, with no pile codes and no names of fields."""

from demonrace.protocol import Board, ErrorCode, Reason
from demonrace.sdk import DemonraceError, Refused

from .cards import card_name

_SEATS = "There must be a seat for everyone who is here, and 200 seats at most."
# Where the server's own words are meant for a programmer, or a player needs others.
_BY_REASON: dict[str, str] = {
    Reason.TOO_MANY_CHATS: "You are chatting too fast. Wait a moment.",
    Reason.TOO_MANY_MOVES: "You have made all the moves that a race allows. You can still resign.",
    Reason.TOO_FEW_SEATS: _SEATS,
    Reason.BAD_FIELD: "The server did not accept that.",
    Reason.BAD_SETTING: "That setting cannot be used here.",
    Reason.BAD_NAME_FIELD: "That name holds a character that cannot be used.",
    Reason.BAD_TOKEN: "The server does not know your saved identity.",
    Reason.TOKEN_REPLACED: (
        "Your identity link has been replaced. Open the new one with demonrace identity open, "
        "or try again as a new player."
    ),
    Reason.UNKNOWN_GAME: Reason.UNKNOWN_GAME.sentence,
    Reason.UNKNOWN_GAME_SETTING: Reason.UNKNOWN_GAME_SETTING.sentence,
    Reason.MERGE_UNKNOWN: "One of the two is no member of this club.",
}
_BY_FIELD = {
    "settings.max_players": _SEATS,
    "settings.countdown_s": "A countdown takes a minute at most.",
    "settings.time_limit_s": "A time limit is from one second to 24 hours.",
    "settings.grace_s": "A race goes on for an hour at most after the first win.",
    "settings.match.races": "A match has from 1 to 50 races.",
    "handicap_s": "A handicap is ten minutes at most.",
}
_MOVE_RULES = {reason.value: reason for reason in Reason if reason.code == ErrorCode.ILLEGAL_MOVE}
_CARDS = ("card", "top", "needed")


def explain(fault: DemonraceError) -> str:
    if not isinstance(fault, Refused):
        return str(fault)
    if fault.code == ErrorCode.UNAVAILABLE:
        return "The server is busy. Try again in a moment."
    return _BY_FIELD.get(str(fault.values.get("field"))) or _BY_REASON.get(fault.reason, fault.message)


def move_refusal(fault: DemonraceError, board: Board) -> tuple[str, str]:
    """Why a move was refused, and the pile whose card can move instead, if the server names one."""
    if not isinstance(fault, Refused) or fault.code != ErrorCode.ILLEGAL_MOVE:
        return explain(fault), ""
    if fault.reason == Reason.MOVE_LEFT:
        pile = str(fault.values.get("move")).partition("-")[0]
        if cards := board.piles.get(pile):
            return f"You may redeal only when no move is left. The {card_name(cards[-1])} can move.", pile
    rule = _MOVE_RULES.get(fault.reason)
    if rule is None or not fault.values.keys() >= set(rule.value_names):
        return Reason.ILLEGAL_MOVE.sentence, ""
    values = {
        name: card_name(str(value)) if name in _CARDS else value for name, value in fault.values.items()
    }
    return rule.sentence.format_map(values), ""
