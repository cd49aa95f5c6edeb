"""Rules as people type them. They are normalised, and then read by the strict codec."""

from __future__ import annotations

from functools import partial
from typing import Any, cast

import attrs

from .._rules.named_rule import MAX_HOUSE_RULES
from .._rules.rules import LEAFLET, Rules
from .._values.cards import MAX_SUITS, Card, Deck
from ._card_names import (
    CARDS_FOR_A_NAME,
    NamesIn,
    card_parts,
    no_such_card,
    plain_name,
    rank,
    read_rank,
)
from ._cards import CARD, RANK, Key, RankOrCard
from ._codecs import (
    TEXT,
    Array,
    Boolean,
    Choice,
    Codec,
    Describing,
    DocumentError,
    Integer,
    Map,
    Nullable,
    Reading,
    Row,
    Schema,
    Wrapper,
    rekeyed,
    within,
)
from ._decks import SHORTHAND, read_deck
from ._house_rules import AnyHouseRule, TypedHouseRule, codec_of, known_classes
from ._loose_words import folded, known_keys, known_word, number
from ._objects import Object, read_format
from ._rules import EVERY_OPTION

_OPTIONS = attrs.evolve(
    EVERY_OPTION,
    build=dict,
    fields={
        **EVERY_OPTION.fields,
        "deck": SHORTHAND,
        "house_rules": Array(TypedHouseRule(), MAX_HOUSE_RULES),
        "$schema": TEXT,
    },
    optional=(*EVERY_OPTION.keys, "$schema"),
)


class TypedRules(Wrapper):
    """Rules that are a document of their own, in which any key may be left out."""

    def read(self, data: object, reading: Reading) -> Rules:
        entries = known_keys(_OPTIONS.keys, data)
        entries.pop("$schema", None)  # which editors add
        for effect, boxed_rank in (("skip", 1), ("play_two", 2), ("reverse", 12)):
            if effect in map(folded, entries):  # a preset's keyword, mistaken for an option
                raise DocumentError(f'write "effects": {{"{boxed_rank}": "{effect}"}}', effect)
        if "format" in entries:
            entries["format"] = within("format", read_format, number(entries["format"]))
        if "deck" in entries:  # the other options name its cards, so it is read first
            deck = within("deck", read_deck, entries.pop("deck"), reading)
        else:
            deck = LEAFLET.deck
            reading.imply(len(deck.cards))
        normaliser = _Normaliser(reading, deck)
        options = normaliser.of(_OPTIONS, entries)
        suits = options.get("callable_suits")
        if isinstance(suits, list | tuple) and len(suits) <= MAX_SUITS:
            options["callable_suits"] = [normaliser.suit(suit) for suit in suits]
        return Rules(deck=deck, **_OPTIONS.read(options, reading))

    def schema(self, describing: Describing) -> Schema:
        codecs = RANK, CARD, CARD.fields["rank"], Key(cards=True)
        nameable = [codec.schema(describing) for codec in codecs]

        def or_by_name(part: Any) -> Any:
            if isinstance(part, dict):
                loose = {key: or_by_name(each) for key, each in part.items()}
                return {"anyOf": [loose, TEXT.schema(describing)]} if part in nameable else loose
            return [*map(or_by_name, part)] if isinstance(part, list) else part

        return cast(Schema, or_by_name(_OPTIONS.schema(describing)))


class _Normaliser:
    """Normalises one rule set. It leaves most of what it cannot read for the codec to reject."""

    def __init__(self, reading: Reading, deck: Deck) -> None:
        self._reading = reading
        self._names = NamesIn(deck)

    def of(self, codec: Codec, data: Any) -> Any:
        """Put data in the form that a codec reads."""
        if isinstance(data, int):  # integers and booleans have only one spelling
            return data
        match codec, data:
            case Nullable(), _:
                return self.of(codec.inner, data)
            case Integer(), _:
                return read_rank(data) if codec is RANK else number(data)
            case Boolean(), str():
                return {"true": True, "false": False}.get(folded(data), data)
            case Choice(), str():
                return known_word(codec.choices, data)
            case RankOrCard(), dict():
                return card_parts(data, self.suit)
            case RankOrCard(), _:
                return found if isinstance(found := rank(data), int) else self.of(CARD, data)
            case _, dict() if codec is CARD:  # a setting, which may be a card of no deck
                return card_parts(data, self._names.respelt)
            case _, str() if codec is CARD:
                if card := self._card(data):
                    return {"suit": card.suit, "rank": card.rank}
                raise no_such_card(data)
            case AnyHouseRule(), str():
                return self.of(codec, {"name": data})
            case AnyHouseRule(), dict():
                return self._house_rule(data)
            case Array(), list() | tuple() if len(data) <= (codec.limit or 0):
                return [within(at, self.of, codec.item, item) for at, item in enumerate(data)]
            case Row(), list() | tuple() if len(data) == len(codec.places):
                return [within(at, self.of, codec.places[at], x) for at, x in enumerate(data)]
            case Map(key=Key() as key), dict() if len(data) <= (codec.limit or 0):
                entries = rekeyed(data, partial(self._key, key))
                return {name: self.of(codec.value, item) for name, item in entries.items()}
            case Object(), dict():
                return self._object(codec, data)
        return data

    def suit(self, word: Any) -> Any:
        """Find a suit of the deck by any of its names."""
        if not isinstance(word, str):
            return word
        suit = self._names.respelt(word)
        return suit if suit in self._names.suits else self._names.suit(word) or suit

    def _object(self, codec: Object, data: dict[str, object]) -> dict[str, object]:
        return {
            key: within(key, self.of, codec.fields[key], item) if key in codec.fields else item
            for key, item in known_keys(codec.keys, data).items()
        }

    def _house_rule(self, data: dict[str, object]) -> dict[str, object]:
        entries = known_keys(("name", "settings"), data)
        if "settings" not in entries:  # the settings may stand beside the name
            settings = {key: entries.pop(key) for key in list(entries) if key != "name"}
            entries["settings"] = settings
        kinds = known_classes(self._reading.house_rules)
        name = known_word(kinds, entries.get("name"))
        if isinstance(name, str) and name in kinds:
            return self._object(codec_of(kinds[name]), entries | {"name": name})
        return entries

    def _key(self, codec: Key, key: object) -> str:
        meant = rank(key) if codec.cards else number(key)
        if type(meant) is int:
            key = str(meant)
        elif codec.cards and isinstance(key, str) and (card := self._card(key)):
            key = f"{card.suit} {card.rank}"
        codec.read(key)  # so that no work is done past the first bad key
        return str(key)

    def _card(self, text: str) -> Card | None:
        plain = plain_name(text)
        if plain and (suit := self._names.respelt(plain.suit)) in self._names.suits:
            return Card(suit, plain.rank)
        self._reading.imply(CARDS_FOR_A_NAME)
        if found := self._names.read(text):
            return found[1]
        return Card(plain.suit, plain.rank) if plain else None
