"""A card as one byte, `13 * suit + rank`, plus `DOWN` while it lies face down; and tables over those."""

RANKS = "A23456789TJQK"
SUITS = "CDHS"
DECK = range(52)
DOWN = 64
# The top of an empty pile, and what a pile takes when it takes nothing. They must never match.
NO_TOP, NO_CARD = 254, 255

RANK = bytes(card % 13 for card in DECK)
SUIT = bytes(card // 13 for card in DECK)
RED = bytes(SUITS[suit] in "DH" for suit in SUIT)

# These four cover every byte, so that the last three suit `bytes.translate`.
NAME = tuple(RANKS[RANK[card]] + SUITS[SUIT[card]] if card in DECK else "??" for card in range(256))
FACE_DOWN = bytes(card | DOWN for card in range(256))
FACE_UP = bytes(card & ~DOWN for card in range(256))
VISIBLE = bytes(min(card, DOWN) for card in range(256))

# For each card, the cards that may be laid on it.
Building = tuple[bytes, ...]


def _rank_below(card: int) -> list[int]:
    return [other for other in DECK if RANK[other] == (RANK[card] - 1) % 13]


BY_SUIT: Building = tuple(bytes(c for c in _rank_below(card) if SUIT[c] == SUIT[card]) for card in DECK)
BY_COLOUR: Building = tuple(bytes(c for c in _rank_below(card) if RED[c] != RED[card]) for card in DECK)
BY_COLOUR_NO_WRAP: Building = tuple(BY_COLOUR[card] if RANK[card] else b"" for card in DECK)


def takes(building: Building) -> tuple[bytes, ...]:
    """Tables for `bytes.translate` that together give every card that a top takes. Each is one to one."""
    ways = len(building[1])
    return tuple(
        bytes(
            building[top][(SUIT[top] // 2 + way) % ways] if top in DECK and building[top] else NO_CARD
            for top in range(256)
        )
        for way in range(ways)
    )


_RANK_WORDS = ("ace", *map(str, range(2, 11)), "jack", "queen", "king")
_SUIT_WORDS = ("clubs", "diamonds", "hearts", "spades")


def spoken(card: int) -> str:
    """A face-up card as a player says it: "the 7 of hearts"."""
    return f"the {_RANK_WORDS[RANK[card]]} of {_SUIT_WORDS[SUIT[card]]}"


def spoken_kind(cards: bytes) -> str:
    """One card, or both of a rank and colour, as a player says it: "a red 7"."""
    if len(cards) == 1:
        return spoken(cards[0])
    return f"a {'red' if RED[cards[0]] else 'black'} {_RANK_WORDS[RANK[cards[0]]]}"
