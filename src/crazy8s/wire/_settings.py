"""The documents for cards, decks and rules."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any, get_args, get_type_hints

import attrs

from .._model.cards import MAX_CARDS, MAX_RANK, MAX_SUITS, Card, Deck
from .._rules.options import (
    MAX_KEYS,
    MAX_MOVES,
    MAX_PENALTY,
    MAX_PLAYERS,
    RANK_COUNT,
    Effect,
)
from .._rules.rules import Rules
from .._support.expect import MAX_INTEGER
from ._codecs import (
    Array,
    Boolean,
    Choice,
    Codec,
    Fault,
    Integer,
    Json,
    Map,
    Nullable,
    Object,
    Schema,
    Text,
    defaults_from,
)

RANK = Integer(0, MAX_RANK)


@attrs.frozen
class Key(Codec):
    """A key of a mapping: a number such as "2" or, where allowed, a card such as "spades 12"."""

    typed: bool = False
    cards: bool = False

    def read(self, data: object) -> int | Card:
        text = Text(self.typed).read(data)
        if re.fullmatch(self._pattern(), text) is None:
            card = ' or a card such as "spades 12"' if self.cards else ""
            raise Fault(f'expected a number from 0 to 99 such as "2"{card}')
        suit, _, number = text.rpartition(" ")
        return Card(Text(self.typed).read(suit), int(number)) if suit else int(number)

    def write(self, value: int | Card) -> Json:
        return str(value)

    def schema(self) -> Schema:
        return {"pattern": f"^{self._pattern()}$"}

    def _pattern(self) -> str:
        return ("(.+ )?" if self.cards else "") + "[1-9]?[0-9]"


def card_codec(*, typed: bool = False) -> Codec:
    # Any rank is read, so that a move with a card from no deck is refused as card_not_held.
    fields = {"suit": Text(typed), "rank": Integer(-MAX_INTEGER)}
    return Object("Card", Card, fields, typed=typed)


CARD = card_codec()
CARDS = Array(CARD, MAX_CARDS)
DECK = Object("Deck", Deck, {"cards": CARDS})


class _TypedDeck(Codec):
    """A deck as people write it: its cards, the arguments of `Deck.of`, or both."""

    @staticmethod
    def _build(cards: Iterable[Card] | None = None, **of: Any) -> Deck:
        if cards is not None and not of:
            return Deck(cards)
        if {"suits", "ranks"} <= of.keys():
            return Deck([*Deck.of(**of).cards, *(cards or ())])
        raise Fault("expected either cards, or suits and ranks")

    def __init__(self) -> None:
        fields: dict[str, Codec] = {
            "cards": Array(card_codec(typed=True), MAX_CARDS),
            "suits": Array(Text(typed=True), MAX_SUITS),
            "ranks": Array(RANK, MAX_CARDS),
            "copies": Integer(1, MAX_CARDS),
        }
        self._either = Object("Deck", self._build, fields, optional=[*fields], typed=True)

    def read(self, data: object) -> Any:
        return self._either.read(data)

    def write(self, value: Deck) -> Json:
        return DECK.write(value)

    def schema(self) -> Schema:
        return self._either.schema()


@attrs.frozen
class _RankOrCard(Codec):
    card: Codec

    def read(self, data: object) -> Any:
        return RANK.read(data) if isinstance(data, int) else self.card.read(data)

    def write(self, value: int | Card) -> Json:
        return self.card.write(value) if isinstance(value, Card) else value

    def schema(self) -> Schema:
        return {"anyOf": [RANK.schema(), self.card.schema()]}


_NEW_OPTIONS = defaults_from(Rules, "wild_on_wild")
_FIRST_EFFECTS = ("skip", "play_two", "reverse")


def format_of(rules: Rules) -> int:
    """Give 1 for rules that release 1.0.0 accepts, and otherwise 2."""
    penalised = {key.rank if isinstance(key, Card) else key for key in rules.draw_penalties}
    roles = [*rules.wild_ranks, *rules.effects, *penalised]
    old = (
        all(getattr(rules, name) == default for name, default in _NEW_OPTIONS.items())
        and all(isinstance(k, int) and e in _FIRST_EFFECTS for k, e in rules.effects.items())
        and rules.wild_play != "must_match"
        and len(set(roles)) == len(roles)
    )
    return 1 if old else 2


def _rules_codec(*, typed: bool) -> Codec:
    shaped: dict[str, Codec] = {
        "deck": _TypedDeck() if typed else DECK,
        "hand_sizes": Map(Key(typed), Integer(1, MAX_CARDS), MAX_PLAYERS),
        "wild_ranks": Array(RANK, RANK_COUNT),
        "effects": Map(Key(typed, cards=True), Choice(get_args(Effect), typed), MAX_KEYS),
        "draw_penalties": Map(Key(typed, cards=True), Integer(1, MAX_PENALTY), MAX_KEYS),
        "draw_limit": Nullable(Integer(1)),
        "max_moves": Integer(1, MAX_MOVES),
        "no_finish_on": Array(_RankOrCard(card_codec(typed=typed)), MAX_KEYS),
        "last_card_penalty": Integer(0, MAX_PENALTY),
        "house_rules": Array(Text(), 0),
    }
    # Any other option is a flag, or one of some words.
    hints = get_type_hints(Rules)
    fields = {
        name: shaped.get(name)
        or (Boolean() if hints[name] is bool else Choice(get_args(hints[name]), typed))
        for name in attrs.fields_dict(Rules)
    }
    optional = ["format", *fields] if typed else []
    return Object(
        "Rules", Rules, fields, optional, version=format_of, added=_NEW_OPTIONS, typed=typed
    )


RULES = _rules_codec(typed=False)  # inside another document, where a program wrote them
TYPED_RULES = _rules_codec(typed=True)
