"""Cards and decks."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable
from itertools import groupby
from typing import final

import attrs

from .._base import arguments
from .._base.errors import InvalidRules, clip, printable, quote
from .._base.frozen import plain
from .._base.guesses import instead

COLOURS = ("red", "yellow", "green", "blue")
FRENCH_SUITS = ("clubs", "diamonds", "hearts", "spades")
SUITS_OF_COLOUR = {"red": ("hearts", "diamonds"), "black": ("spades", "clubs")}

MAX_CARDS = 1024
MAX_SUITS = 16
MAX_RANK = 99
MAX_SUIT_NAME = 32

_COURT = {"ace": 1, "jack": 11, "queen": 12, "king": 13}
_NAMED_RANKS = _COURT | {name[0]: rank for name, rank in _COURT.items()}


def _suit(suit: str) -> str:
    if type(suit) is str:
        return suit
    if isinstance(suit, int):
        raise InvalidRules(f'a card\'s suit comes first, as in Card("red", 4), not {quote(suit)}')
    return plain(arguments.instance(InvalidRules, "a card's suit", suit, str))


def _rank(rank: int) -> int:
    if isinstance(rank, str) and (number := _NAMED_RANKS.get(rank.lower())):
        raise InvalidRules(f"a card's rank must be an integer: write {number} for {quote(rank)}")
    return arguments.integer(InvalidRules, "a card's rank", rank, -arguments.MAX_INTEGER)


@final
@instead(color="card.suit", colour="card.suit", number="card.rank", value="card.rank")
@attrs.frozen
class Card:
    """A card. It prints as `red 3`, and is hashable, so art can go in a `dict[Card, ...]`.

    Attributes:
        suit: The suit's name. A member of a `str` enum is stored as its value.
        rank: The number on the card.
    """

    suit: str = attrs.field(converter=_suit)
    rank: int = attrs.field(converter=_rank)

    def __str__(self) -> str:
        return f"{clip(self.suit)} {self.rank}"


def fold(text: str) -> str:
    """Drop the differences of case and width, which people do not type reliably."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).casefold())


def _is_portable(letter: str) -> bool:
    """Tell whether a character is old enough for every Python version to treat it alike."""
    return unicodedata.ucd_3_2_0.category(letter) != "Cn"


def _fold_portably(text: str) -> str:
    """Fold what every Python folds alike, so that a deck accepted by one is accepted by all."""
    runs = ((portable, "".join(run)) for portable, run in groupby(text, _is_portable))
    return "".join(fold(run) if portable else run for portable, run in runs)


def _check_suit(suit: str) -> None:
    if not 1 <= len(suit) <= MAX_SUIT_NAME:
        fault = f"must have 1 to {MAX_SUIT_NAME} characters"
    elif printable(suit) != suit:
        fault = "must be printable"
    elif suit != suit.strip():
        fault = "must not start or end with a space"
    elif any(w.isdigit() and all(map(_is_portable, w)) for w in _fold_portably(suit).split()):
        fault = "must not have a word of digits alone, which would read as a rank"
    else:
        return
    raise InvalidRules(f"deck: the suit name {quote(suit)} {fault}")


def _suits_of(cards: Iterable[Card]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(card.suit for card in cards))


def _checked_and_sorted(cards: Iterable[Card]) -> tuple[Card, ...]:
    cards = arguments.sequence(InvalidRules, "deck: cards", cards, MAX_CARDS)
    if not cards:
        raise InvalidRules("deck: there must be at least one card")
    for card in cards:
        arguments.instance(InvalidRules, "deck: each card", card, Card)
        arguments.integer(InvalidRules, "deck: each rank", card.rank, 0, MAX_RANK)
    suits = arguments.items(InvalidRules, "deck: suits", _suits_of(cards), MAX_SUITS)
    folded: dict[str, str] = {}
    for suit in suits:
        _check_suit(suit)
        twin = folded.setdefault(_fold_portably(suit), suit)
        if twin != suit:
            raise InvalidRules(
                f"deck: the suits {quote(twin)} and {quote(suit)} differ only in case or width"
            )
    return tuple(sorted(cards, key=lambda card: (suits.index(card.suit), card.rank)))


@final
@attrs.frozen(repr=False)
class Deck:
    """The cards that a game is played with. Duplicates and uneven suits are fine.

    Attributes:
        cards: Every card, sorted by suit, then rank.
        suits: The suits, in order of first appearance.

    Raises:
        InvalidRules: Past 1,024 cards, 16 suits or rank 99; for an unusable suit name; for a
            set, whose order changes from run to run.
    """

    cards: tuple[Card, ...] = attrs.field(converter=_checked_and_sorted)
    suits: tuple[str, ...] = attrs.field(init=False, eq=False)

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "suits", _suits_of(self.cards))

    @classmethod
    def of(cls, suits: Iterable[str], ranks: Iterable[int], *, copies: int = 1) -> Deck:
        """Make a deck with `copies` of every rank in every suit."""
        suits = arguments.sequence(InvalidRules, "deck: suits", suits, MAX_CARDS)
        ranks = arguments.sequence(InvalidRules, "deck: ranks", ranks, MAX_CARDS)
        copies = arguments.integer(InvalidRules, "deck: copies", copies, 1, MAX_CARDS)
        return cls(Card(suit, rank) for suit in suits for rank in ranks for _ in range(copies))

    def __repr__(self) -> str:
        ranks = sorted({card.rank for card in self.cards})
        if len(set(self.cards)) == len(self.cards) == len(self.suits) * len(ranks):
            run = range(ranks[0], ranks[-1] + 1)
            return f"Deck.of({list(self.suits)}, {run if len(run) == len(ranks) else ranks})"
        return f"<Deck of {len(self.cards)} cards: {', '.join(self.suits)}>"
