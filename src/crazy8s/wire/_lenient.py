"""Rules as people type them. What they meant is put in the usual form, and then read strictly."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable
from functools import cached_property, lru_cache, partial
from typing import Any

import attrs

from .._model.cards import FRENCH_SUITS, MAX_CARDS, MAX_SUITS, Card, Deck, fold
from .._model.moves import Play
from .._rules.rules import LEAFLET, Rules
from .._support.errors import InvalidData, quote
from ..text import parse_move
from ._cards import CARD, CARDS, RANK, Key, RankOrCard
from ._codecs import (
    TEXT,
    Array,
    Boolean,
    Choice,
    Codec,
    Describing,
    Fault,
    Integer,
    Map,
    Nullable,
    Reading,
    Row,
    Schema,
    entries_of,
    rekeyed,
    within,
)
from ._house_rules import AnyHouseRule, codec_of
from ._objects import Object, read_format
from ._rules import EVERY_OPTION, RULES

# "1.000" may mean a thousand, so it is not taken for 1.
_WHOLE_NUMBER = re.compile(r"([+-]?[0-9]{1,16})(?:\.00?)?")
_CARDS_FOR_A_NAME = 100  # parsing "queen of spades" is about as much work as making so many
_FRENCH = Rules(deck=Deck.of(FRENCH_SUITS, range(14)))  # where the names of ranks come from
_SUITS = Array(TEXT, MAX_SUITS)


def _deck(cards: Iterable[Card] | None = None, **of: Any) -> Deck:
    if cards is not None and not of:
        return Deck(cards)
    if {"suits", "ranks"} <= of.keys():
        return Deck([*Deck.of(**of).cards, *(cards or ())])
    raise Fault("expected either cards, or suits and ranks")


_DECK = Object(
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
_OPTIONS = attrs.evolve(
    EVERY_OPTION,
    build=dict,
    fields={**EVERY_OPTION.fields, "deck": _DECK},
    optional=EVERY_OPTION.keys,
    version=lambda _: 1,  # somebody may have added a newer option to a file that says format 1
)


class TypedRules(Codec):
    """Rules that are a document of their own, in which any key may be left out."""

    def read(self, data: object, reading: Reading) -> Rules:
        entries = rekeyed(entries_of(data), partial(_word, _OPTIONS.keys))
        if "format" in entries:
            entries["format"] = within("format", read_format, _number(entries["format"]))
        deck, listed = LEAFLET.deck, 0
        if "deck" in entries:  # it comes first, since it gives the cards their names
            given = within("deck", _Meaning(reading).of, _DECK, entries.pop("deck"))
            deck, listed = within("deck", _DECK.read, given, reading), len(given.get("cards", ()))
        reading.imply(len(deck.cards) - listed)
        options = _Meaning(reading, deck).of(_OPTIONS, entries)
        return Rules(deck=deck, **_OPTIONS.read(options, reading))

    def write(self, value: Rules) -> str:
        return RULES.write(value)

    def schema(self, describing: Describing) -> Schema:
        return _OPTIONS.schema(describing)


class _Meaning:
    """Rewrites one rule set. What it cannot make out it mostly leaves, for the codec to refuse."""

    def __init__(self, reading: Reading, deck: Deck | None = None) -> None:
        self._reading = reading
        self._deck = deck  # by which cards are named; none while the deck itself is read
        self._suits = {fold(suit): suit for suit in deck.suits} if deck else {}

    @cached_property
    def _names(self) -> Rules:
        return Rules(deck=self._deck, hand_sizes={2: 1}, wild_ranks=()) if self._deck else _FRENCH

    def of(self, codec: Codec, data: Any) -> Any:
        """Put data in the form that a codec reads."""
        match codec, data:
            case Nullable(), _:
                return self.of(codec.inner, data)
            case Integer(), _:
                return self._rank(data) if codec is RANK else _number(data)
            case Boolean(), str():
                return {"true": True, "false": False}.get(fold(data).strip(), data)
            case Choice(), str():
                return _word(codec.choices, data)
            case RankOrCard(), _:
                rank = self._rank(data)
                return rank if isinstance(rank, int) else self.of(CARD, data)
            case _, str() | dict() if codec is CARD:
                if isinstance(card := self._card(data), str):
                    raise Fault(f'{quote(card)} names no one card; write one like "spades 12"')
                return card
            case AnyHouseRule(), str():
                return self.of(codec, {"name": data})
            case AnyHouseRule(), dict():
                return self._house_rule(data)
            case Array(), list() | tuple() if len(data) <= (codec.limit or 0):
                if codec is _SUITS:
                    return [suit.strip() if isinstance(suit, str) else suit for suit in data]
                return [within(at, self.of, codec.item, item) for at, item in enumerate(data)]
            case Row(), list() | tuple() if len(data) == len(codec.places):
                return [within(at, self.of, codec.places[at], x) for at, x in enumerate(data)]
            case Map(key=Key() as key), dict() if len(data) <= (codec.limit or 0):
                entries = rekeyed(data, partial(self._key, key.cards))
                return {name: self.of(codec.value, item) for name, item in entries.items()}
            case Object(), dict():
                return self._object(codec, data)
        return data

    def _object(self, codec: Object, data: dict[str, object]) -> dict[str, object]:
        return {
            key: within(key, self.of, codec.fields[key], item) if key in codec.fields else item
            for key, item in rekeyed(data, partial(_word, codec.keys)).items()
        }

    def _house_rule(self, data: dict[str, object]) -> dict[str, object]:
        entries = rekeyed(data, partial(_word, ("name", "settings")))
        entries.setdefault("settings", {})
        kinds = {kind.name: kind for kind in self._reading.house_rules}
        name = _word(kinds, entries.get("name"))
        if isinstance(name, str) and name in kinds:
            return self._object(codec_of(kinds[name]), entries | {"name": name})
        return entries

    def _key(self, may_be_card: bool, key: object) -> object:
        number = self._rank(key) if may_be_card else _number(key)
        if type(number) is int:
            return str(number)
        card = self._card(key) if may_be_card and isinstance(key, str) else key
        return "{suit} {rank}".format(**card) if isinstance(card, dict) else card

    def _rank(self, data: object) -> object:
        word = isinstance(data, str) and data.strip().isalpha()
        card = self._parsed(f"hearts {data}", _FRENCH) if word else None
        return card.rank if card else _number(data)

    def _card(self, data: str | dict[str, object]) -> object:
        if isinstance(data, dict):
            entries = rekeyed(data, partial(_word, CARD.keys))
            parts = {"suit": self._suit, "rank": self._rank}
            return {key: parts[key](x) if key in parts else x for key, x in entries.items()}
        suit, _, rank = data.strip().rpartition(" ")
        plain = {"suit": self._suit(suit), "rank": _number(rank)}
        numbered = suit and isinstance(plain["rank"], int)
        if numbered and (self._deck is None or plain["suit"] in self._deck.suits):
            return plain
        if card := self._parsed(data, self._names) or self._parsed(data, _FRENCH):
            return {"suit": card.suit, "rank": card.rank}
        return plain if numbered else data

    def _suit(self, data: object) -> object:
        if not isinstance(data, str):
            return data
        return self._suits.get(fold(data.strip()), data.strip())

    def _parsed(self, words: str, rules: Rules) -> Card | None:
        self._reading.imply(_CARDS_FOR_A_NAME)
        try:
            move = parse_move(words, rules)
        except InvalidData:
            return None
        return move.card if isinstance(move, Play) and move == Play(move.card) else None


def _number(data: object) -> object:
    if isinstance(data, float) and data.is_integer():
        return int(data)
    found = isinstance(data, str) and _WHOLE_NUMBER.fullmatch(fold(data).strip())
    return int(found[1]) if found else data


def _word(known: Collection[str], data: object) -> object:
    """Find the known word that differs only in case, width, spaces or punctuation."""
    if not isinstance(data, str) or data in known:
        return data
    return _by_letters(*known).get(_letters(data), data)


@lru_cache(maxsize=32)
def _by_letters(*words: str) -> dict[str, str]:
    return {_letters(word): word for word in words}


def _letters(word: str) -> str:
    return re.sub(r"[\s_.-]", "", fold(word))
