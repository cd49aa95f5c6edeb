"""Placing the cards of a deck, each once."""

from __future__ import annotations

from collections.abc import Iterable

from .._base import arguments
from .._base.errors import InvalidPosition
from .._rules.lookup import CardSet, Lookup, Pile, members
from .._values.cards import MAX_CARDS, Card


class RemainingCards:
    """The cards that are not yet anywhere.

    An error says where the bad card is and not which it is, since it may be a hidden one.
    """

    def __init__(self, lookup: Lookup) -> None:
        self._copies = lookup.copies
        self._left = (1 << len(lookup.cards)) - 1

    def take_pile(self, name: str, cards: Iterable[Card]) -> Pile:
        """Take cards, keeping their order."""
        return self._take(name, arguments.sequence(InvalidPosition, name, cards, MAX_CARDS))

    def take_hand(self, name: str, cards: Iterable[Card]) -> CardSet:
        """Take cards, in any order."""
        before = self._left
        self._take(name, arguments.items(InvalidPosition, name, cards, MAX_CARDS))
        return before ^ self._left

    def rest(self) -> list[int]:
        """List the cards not taken, in the deck's order."""
        return members(self._left)

    def _take(self, name: str, cards: Iterable[Card]) -> Pile:
        taken: list[int] = []
        left, copies_of = self._left, self._copies.get
        for card in cards:
            copies = copies_of((card.suit, card.rank), 0) if isinstance(card, Card) else 0
            number = (copies & left).bit_length() - 1
            if number < 0:
                raise InvalidPosition(f"{name}[{len(taken)}] {_problem(card, copies)}")
            left ^= 1 << number
            taken.append(number)
        self._left = left
        return tuple(taken)


def _problem(card: object, copies: CardSet) -> str:
    if not isinstance(card, Card):
        return f"must be a Card, not {type(card).__name__}"
    if copies:
        return "is a card used more often than the deck has it"
    return "is a card that is not in the deck"
