"""The documents for cards and decks."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import attrs

from .._base.arguments import is_integer
from .._values.cards import MAX_CARDS, MAX_RANK, MAX_SUIT_NAME, Card, Deck
from ._codecs import (
    ANY_INTEGER,
    TEXT,
    Array,
    Codec,
    Describing,
    DocumentError,
    Integer,
    Reading,
    Schema,
    array,
)
from ._objects import Object


class _Cards(Array):
    """Most of a document is arrays of cards, so those that are plainly right take a short path."""

    def read(self, data: Any, reading: Reading) -> Any:
        if type(data) is list and len(data) <= MAX_CARDS:
            try:
                cards = [
                    _usual_card(each["suit"], each["rank"])
                    for each in data
                    if type(each) is dict and len(each) == 2
                ]
                if len(cards) == len(data):
                    return tuple(cards)
            except (KeyError, TypeError):
                pass
        return super().read(data, reading)

    def write(self, value: Sequence[Any]) -> str:
        try:
            cards = [_usual_text(card.suit, card.rank) for card in value if type(card) is Card]
            if len(cards) == len(value) <= MAX_CARDS:
                return array(cards)
        except TypeError:
            pass
        return super().write(value)


@lru_cache(MAX_CARDS, typed=True)  # so that True and 1.0 are not found under 1
def _usual_card(suit: object, rank: object) -> Card:
    short = type(suit) is str and len(suit) <= MAX_SUIT_NAME and suit.isprintable()
    if not (short and type(rank) is int and 0 <= rank <= MAX_RANK):
        raise TypeError
    return Card(str(suit), rank)


@lru_cache(MAX_CARDS)
def _usual_text(suit: str, rank: int) -> str:
    return CARD.write(_usual_card(suit, rank))


RANK = Integer(0, MAX_RANK)
# Any rank is read, so that a move with a card from no deck is refused as card_not_held.
CARD = Object("Card", Card, {"suit": TEXT, "rank": ANY_INTEGER})
CARDS = _Cards(CARD, MAX_CARDS)
DECK = Object("Deck", Deck, {"cards": CARDS})


@attrs.frozen
class Key(Codec):
    """A key of a mapping: a number such as "2" or, where allowed, a card such as "spades 12"."""

    cards: bool = False

    def read(self, data: object, _: object = None) -> int | Card:
        text = TEXT.read(data)
        if re.fullmatch(self._pattern(), text) is None:
            card = ' or a card such as "spades 12"' if self.cards else ""
            raise DocumentError(f'expected a number from 0 to 99 such as "2"{card}')
        suit, _, number = text.rpartition(" ")
        return Card(suit, int(number)) if suit else int(number)

    def write(self, value: int | Card) -> str:
        return TEXT.write(f"{value.suit} {value.rank}" if isinstance(value, Card) else str(value))

    def schema(self, describing: Describing) -> Schema:
        return {"pattern": f"^{self._pattern()}$"}

    def _pattern(self) -> str:
        return ("(.+ )?" if self.cards else "") + "[1-9]?[0-9]"


class RankOrCard(Codec):
    def read(self, data: object, reading: Reading) -> Any:
        if isinstance(data, str):
            raise DocumentError(
                'expected a rank such as 2, or a card such as {"suit": "red", "rank": 2}'
            )
        is_number = is_integer(data) or isinstance(data, bool | float)
        return RANK.read(data) if is_number else CARD.read(data, reading)

    def write(self, value: int | Card) -> str:
        return (CARD if isinstance(value, Card) else RANK).write(value)

    def schema(self, describing: Describing) -> Schema:
        return {"anyOf": [RANK.schema(describing), CARD.schema(describing)]}
