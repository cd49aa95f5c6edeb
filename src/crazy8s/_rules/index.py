"""Look-up tables, made once for each `Rules`, and never added to.

Inside the engine a card is a number: its place in the sorted deck. A set of cards, such as a hand,
is an `int` with a bit for each place, so `hand & wilds` is the wilds in a hand.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import TypeAlias, TypeVar

from .._model.cards import Card, Deck
from .._model.moves import Play
from .options import Effect

K = TypeVar("K")

CardSet: TypeAlias = int
Pile: TypeAlias = tuple[int, ...]


class Index:
    """The tables of one rule set. Those that are tuples are indexed by card number."""

    def __init__(
        self,
        deck: Deck,
        wild_ranks: Iterable[int],
        effects: Mapping[int, Effect],
        penalties: Mapping[int | Card, int],
    ) -> None:
        self.cards = cards = deck.cards
        # Keyed by a plain pair, which hashes several times faster than a Card.
        self.copies = _sets((card.suit, card.rank) for card in cards)
        self.twins = tuple(self.copies[card.suit, card.rank] for card in cards)
        self.of_suit = _sets(card.suit for card in cards)
        self.of_rank = _sets(card.rank for card in cards)
        self.alike = tuple(self.of_suit[card.suit] | self.of_rank[card.rank] for card in cards)
        self.wilds = sum(self.of_rank[rank] for rank in wild_ranks)
        self.effect = tuple(effects.get(card.rank) for card in cards)
        self.penalty = tuple(penalties.get(card) or penalties.get(card.rank, 0) for card in cards)
        self.penalty_cards = as_set(n for n, count in enumerate(self.penalty) if count)
        self.plays = tuple(
            tuple(Play(card, suit) for suit in deck.suits) if self.wilds >> n & 1 else (Play(card),)
            for n, card in enumerate(cards)
        )

    def copies_of(self, card: Card) -> CardSet:
        """Find a card in the deck, as often as it is there."""
        return self.copies.get((card.suit, card.rank), 0)

    def named(self, numbers: Iterable[int]) -> tuple[Card, ...]:
        """Turn card numbers back into cards."""
        cards = self.cards
        return tuple([cards[n] for n in numbers])


def as_set(numbers: Iterable[int]) -> CardSet:
    """Gather cards into a set."""
    cards = 0
    for number in numbers:
        cards |= 1 << number
    return cards


def members(cards: CardSet) -> list[int]:
    """List a set of cards in the order of the deck."""
    numbers = []
    while cards:
        numbers.append(last := cards.bit_length() - 1)
        cards ^= 1 << last
    numbers.reverse()
    return numbers


def _sets(keys: Iterable[K]) -> dict[K, CardSet]:
    sets: dict[K, CardSet] = defaultdict(int)
    for number, key in enumerate(keys):
        sets[key] |= 1 << number
    return dict(sets)
