"""Look-up tables, made once for each `Rules`.

Inside the engine a card is a number: its place among the deck's distinct cards. So identical cards
share a number, and sorting numbers arranges a hand by suit, then rank.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TypeAlias

from ._cards import Card, Deck
from ._moves import Play
from ._options import Effect

Numbers: TypeAlias = tuple[int, ...]


class Lead:
    """A card as it lies on top of the discards, with its call, and the cards that answer it."""

    __slots__ = (
        "card",
        "effect",
        "matching",
        "matching_or_wild",
        "penalty",
        "stackable",
        "suit",
        "wild",
    )

    def __init__(self, index: Index, suit: str, rank: int, call: str | None) -> None:
        self.card = index.number[suit, rank]
        self.wild = self.card in index.wilds
        self.effect = index.effect[self.card]
        self.penalty = index.penalty[self.card]
        self.suit = call or suit
        self.matching = (index.of_suit[self.suit] | index.of_rank[rank]) - index.wilds
        self.matching_or_wild = self.matching | index.wilds
        self.stackable = self.matching & index.penalty_cards


class _Leads(dict[tuple[str, int, str | None], Lead]):
    """Suit, rank and call to their lead. Filled on demand: a big deck has thousands."""

    def __init__(self, index: Index) -> None:
        self._index = index

    def __missing__(self, key: tuple[str, int, str | None]) -> Lead:
        return self.setdefault(key, Lead(self._index, *key))


class Index:
    """The tables of one rule set. Those that are tuples are indexed by card number."""

    def __init__(
        self,
        deck: Deck,
        wild_ranks: Iterable[int],
        effects: Mapping[int, Effect],
        penalties: Mapping[int | Card, int],
    ) -> None:
        self.cards = cards = tuple(dict.fromkeys(deck.cards))
        # Keyed by a plain pair, which hashes several times faster than a Card.
        self.number = {(card.suit, card.rank): n for n, card in enumerate(cards)}
        self.deck = tuple(self.number[card.suit, card.rank] for card in deck.cards)
        self.of_suit = _grouped(card.suit for card in cards)
        self.of_rank = _grouped(card.rank for card in cards)
        self.wilds = frozenset(n for rank in wild_ranks for n in self.of_rank.get(rank, ()))
        effects, penalties = dict(effects), dict(penalties)
        self.effect = tuple(effects.get(card.rank) for card in cards)
        self.penalty = tuple(penalties.get(card) or penalties.get(card.rank, 0) for card in cards)
        self.penalty_cards = frozenset(n for n, count in enumerate(self.penalty) if count)
        self.plays = tuple(
            tuple(Play(card, suit) for suit in deck.suits) if n in self.wilds else (Play(card),)
            for n, card in enumerate(cards)
        )
        self.leads = _Leads(self)

    def named(self, numbers: Iterable[int]) -> tuple[Card, ...]:
        """Turn card numbers back into cards."""
        cards = self.cards
        return tuple([cards[n] for n in numbers])


def _grouped(keys: Iterable[object]) -> dict[object, frozenset[int]]:
    groups: dict[object, list[int]] = {}
    for n, key in enumerate(keys):
        groups.setdefault(key, []).append(n)
    return {key: frozenset(numbers) for key, numbers in groups.items()}


def without(hand: Numbers, card: int) -> Numbers:
    """Take one copy of a card out of a hand."""
    rest = [*hand]
    rest.remove(card)
    return tuple(rest)
