"""A deck as people type it: by suits and ranks, by the names of its cards, or by both."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any, cast

from .._values.cards import MAX_CARDS, MAX_SUITS, Card, Deck
from ._card_names import (
    CARDS_FOR_A_NAME,
    GAP,
    Name,
    Names,
    card_parts,
    french_suit,
    no_such_card,
    plain_name,
    read_rank,
    tidy,
)
from ._cards import CARD, CARDS, RANK
from ._codecs import TEXT, Array, DocumentError, Integer, Reading, convert_each, items_of, within
from ._loose_words import known_keys, number
from ._objects import Object


def _deck(cards: Iterable[Card] | None = None, **of: Any) -> Deck:
    if cards is not None and not of:
        return Deck(cards)
    if {"suits", "ranks"} <= of.keys():
        product = Deck.of(**of)
        return Deck([*product.cards, *cards]) if cards else product
    raise DocumentError("expected either cards, or suits and ranks")


_SUITS = Array(TEXT, MAX_SUITS)
SHORTHAND = Object(
    "Deck",
    _deck,
    {
        "cards": CARDS,
        "suits": _SUITS,
        "ranks": Array(RANK, MAX_CARDS),
        "copies": Integer(1, MAX_CARDS),
    },
    optional=("cards", "suits", "ranks", "copies"),
)


def read_deck(data: object, reading: Reading) -> Deck:
    """Normalise a typed deck, and read it."""
    typed = known_keys(SHORTHAND.keys, data)
    suits = [s.strip() for s in within("suits", _SUITS.read, typed.get("suits", ()), reading)]
    ranks = within("ranks", _each, read_rank, typed.get("ranks", ()))
    listing = within("cards", _Listing, typed.get("cards", ()), suits, reading)
    usual = {
        "suits": suits,
        "ranks": ranks,
        "cards": listing.cards,
        "copies": number(typed.get("copies")),
    }
    deck: Deck = SHORTHAND.read({key: usual.get(key) for key in typed}, reading)
    reading.imply(len(deck.cards) - len(listing.cards))
    present = {card.rank for card in deck.cards}
    if 0 in present and 10 not in present:
        words = [word for word in typed.get("ranks", ()) if isinstance(word, str)]
        product = [_in_parts(suit, word) for suit in suits for word in words]
        if _has_zero_for_ten(product) or listing.may_have_zero_for_ten(present):
            raise DocumentError(
                "there is no ten, so a 0 could be a ten or a joker; write 10 or joker"
            )
    return deck


def _each(convert: Callable[[Any], object], data: object) -> list[Any]:
    return convert_each(convert, items_of(data, MAX_CARDS))


def _in_parts(suit: str, word: str) -> Name:
    return Name(suit, cast(int, read_rank(word)), in_digits=isinstance(number(word), int))


def _has_letters(names: Iterable[Name]) -> bool:
    return any(name.rank and not name.in_digits for name in names)


def _has_zero_for_ten(names: Collection[Name]) -> bool:
    """Tell whether each French suit runs "9", "0", "J", as some card services write it."""
    suits = {name.suit for name in names}
    zeros = {Name(suit, 0, in_digits=True) for suit in suits if french_suit(suit)}
    return _has_letters(names) and bool(zeros) and zeros <= {*names}


class _Listing:
    """The "cards" of a typed deck, each of which is an object or a name.

    An object, or a plain name such as "star 5", brings in a suit exactly as it is written. Any
    other name, such as "QS", must mean one of those suits, one of `suits`, or a French suit.
    """

    def __init__(self, data: object, suits: Sequence[str], reading: Reading) -> None:
        self._reading = reading
        self._given = dict.fromkeys(suits)  # in `suits` or in an object
        self._in_objects: list[Name] = []
        self._plain: dict[str, Name] = {}
        self._named: dict[str, tuple[Name, Card]] = {}
        items = _each(self._note_suit, data)
        self._written = dict.fromkeys(name.suit for name in self._plain.values())
        if len(written := self._given | self._written) > MAX_SUITS:
            raise DocumentError(f"expected at most {MAX_SUITS} suits, not {len(written):,}")
        self._names = Names(written)
        _each(self._read_name, items)
        self._renamed = self._shared_names()
        self.cards = [self._card(item) if isinstance(item, str) else item for item in items]

    def may_have_zero_for_ten(self, ranks: Collection[int]) -> bool:
        """Tell whether a 0 is ambiguous. "0H" is a ten as a move, but "hearts 0" is a joker."""
        named = [Name(card.suit, name.rank, name.in_digits) for name, card in self._named.values()]
        names = [*named, *self._plain.values(), *self._in_objects]
        if any(name.in_digits and not name.rank and french_suit(name.suit) for name in named):
            return _has_letters(names) or 1 not in ranks
        return _has_zero_for_ten(names)

    def _note_suit(self, item: object) -> object:
        if isinstance(item, str) and item not in self._plain and (name := plain_name(item)):
            self._plain[item] = name
        if not isinstance(item, dict):
            return item
        typed = known_keys(CARD.keys, item)
        parts = card_parts(typed, str.strip)
        if isinstance(suit := parts.get("suit"), str):
            self._given[suit] = None
            if isinstance(word := typed.get("rank"), str):
                self._in_objects.append(_in_parts(suit, word))
        return parts

    def _read_name(self, item: object) -> None:
        if isinstance(item, str) and item not in self._plain and item not in self._named:
            self._reading.imply(CARDS_FOR_A_NAME)
            if not (found := self._names.read(item)):
                raise no_such_card(item)
            self._named[item] = found

    def _shared_names(self) -> dict[str, str]:
        """Rename the suits of plain names to match other names: beside "♥ A", "♥ 2" is a heart."""
        words = {name.suit for name, _ in self._named.values()}
        own = [suit for suit in self._written if suit not in self._given]
        shared = [s for s in own if words and tidy(s) in words and french_suit(s) != s]
        if shared and all(map(french_suit, shared)):
            return {suit: french_suit(suit) or suit for suit in own}
        return {suit: suit.strip(GAP) for suit in shared}  # as in "red: 2" beside "red: A"

    def _card(self, item: str) -> dict[str, object]:
        card = self._plain[item] if item in self._plain else self._named[item][1]
        return {"suit": self._renamed.get(card.suit, card.suit), "rank": card.rank}
