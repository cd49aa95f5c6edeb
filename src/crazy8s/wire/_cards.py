"""The documents for cards and decks."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import Any

import attrs

from .._model.cards import MAX_CARDS, MAX_RANK, MAX_SUIT_NAME, Card, Deck
from .._support.expect import is_integer
from ._codecs import (
    ANY_INTEGER,
    TEXT,
    Array,
    Codec,
    Describing,
    Fault,
    Integer,
    Json,
    Reading,
    Scalar,
    Schema,
)
from ._objects import Object

_card = lru_cache(maxsize=MAX_CARDS)(Card)


class _Card(Object):
    """Most of a document is cards, so those that are plainly right take a short path."""

    def read(self, data: object, reading: Reading) -> Any:
        if type(data) is dict and len(data) == 2:
            suit, rank = data.get("suit"), data.get("rank")
            short = type(suit) is str and len(suit) <= MAX_SUIT_NAME and suit.isprintable()
            if short and type(rank) is int and 0 <= rank <= MAX_RANK:
                return _card(suit, rank)
        return super().read(data, reading)

    def write(self, value: Any) -> Json:
        if type(value) is Card and value.suit.isprintable():
            return {"suit": value.suit, "rank": value.rank}
        return super().write(value)


RANK = Integer(0, MAX_RANK)
# Any rank is read, so that a move with a card from no deck is refused as card_not_held.
CARD = _Card("Card", Card, {"suit": TEXT, "rank": ANY_INTEGER})
CARDS = Array(CARD, MAX_CARDS)
DECK = Object("Deck", Deck, {"cards": CARDS})


@attrs.frozen
class Key(Scalar):
    """A key of a mapping: a number such as "2" or, where allowed, a card such as "spades 12"."""

    cards: bool = False

    def read(self, data: object, _: object = None) -> int | Card:
        text = TEXT.read(data)
        if re.fullmatch(self._pattern(), text) is None:
            card = ' or a card such as "spades 12"' if self.cards else ""
            raise Fault(f'expected a number from 0 to 99 such as "2"{card}')
        suit, _, number = text.rpartition(" ")
        return Card(suit, int(number)) if suit else int(number)

    def write(self, value: int | Card) -> Json:
        return f"{value.suit} {value.rank}" if isinstance(value, Card) else str(value)

    def schema(self, describing: Describing) -> Schema:
        return {"pattern": f"^{self._pattern()}$"}

    def _pattern(self) -> str:
        return ("(.+ )?" if self.cards else "") + "[1-9]?[0-9]"


class RankOrCard(Codec):
    def read(self, data: object, reading: Reading) -> Any:
        if isinstance(data, str):
            raise Fault('expected a rank such as 2, or a card such as {"suit": "red", "rank": 2}')
        is_number = is_integer(data) or isinstance(data, bool | float)
        return RANK.read(data) if is_number else CARD.read(data, reading)

    def write(self, value: int | Card) -> Json:
        return CARD.write(value) if isinstance(value, Card) else value

    def schema(self, describing: Describing) -> Schema:
        return {"anyOf": [RANK.schema(describing), CARD.schema(describing)]}
