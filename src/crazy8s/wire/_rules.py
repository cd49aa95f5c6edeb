"""The document for rules, as programs write it."""

from __future__ import annotations

import marshal
import re
from collections.abc import Hashable
from contextlib import suppress
from functools import lru_cache
from typing import Any, cast, get_args

from .._model.cards import MAX_CARDS, MAX_SUITS, Card
from .._rules.house_rule import LATER_HOOKS, MAX_HOUSE_RULES, HouseRule, hooks_of
from .._rules.options import MAX_KEYS, MAX_MOVES, MAX_PENALTY, MAX_PLAYERS, RANK_COUNT, Effect
from .._rules.rules import Rules
from ._cards import DECK, RANK, Key, RankOrCard
from ._codecs import (
    TEXT,
    Array,
    Choice,
    Codec,
    Describing,
    Fault,
    Integer,
    Map,
    Nullable,
    Reading,
    Schema,
)
from ._house_rules import AnyHouseRule
from ._objects import Object, defaults_from, differs, options_of

# How many rule sets are kept, and the largest: with their tables, under 8 MB in all.
_KEPT, _KEPT_CARDS, _KEPT_BYTES = 16, 128, 8 << 10

_SHAPED: dict[str, Codec] = {
    "deck": DECK,
    "hand_sizes": Map(Key(), Integer(1, MAX_CARDS), MAX_PLAYERS),
    "wild_ranks": Array(RANK, RANK_COUNT),
    "effects": Map(Key(cards=True), Choice(get_args(Effect)), MAX_KEYS),
    "draw_penalties": Map(Key(cards=True), Integer(1, MAX_PENALTY), MAX_KEYS),
    "draw_limit": Nullable(Integer(1)),
    "max_moves": Integer(1, MAX_MOVES),
    "no_finish_on": Array(RankOrCard(), MAX_KEYS),
    "last_card_penalty": Integer(0, MAX_PENALTY),
    "house_rules": Array(AnyHouseRule(), MAX_HOUSE_RULES),
    "callable_suits": Nullable(Array(TEXT, MAX_SUITS)),
}


# What format 1 has is listed, and not what it lacks, so that whatever is added later is newer.
_ADDED = defaults_from(Rules, "wild_on_wild")
_OF_FORMAT_3 = defaults_from(Rules, "callable_suits")
_FIRST_EFFECTS = {"skip", "play_two", "reverse"}
_FIRST_WORDS = {
    "wild_play": ("last_resort", "strict", "any_time"),
    "play_two_mode": ("pair", "one_by_one"),
    "draw_ends_turn": ("on_match", "never", "always"),
    "empty_pile": ("reshuffle", "pass"),
}
_NOT_IN_FIRST_SUITS = re.compile(  # joiners, an emoji's tags, and spaces other than the plain one
    r"[\u200c\u200d\U000e0020-\U000e007f\xa0\u1680\u2000-\u200a\u202f\u205f\u3000]"
)


def format_of(rules: Rules, hooks_count: bool) -> int:
    """Give the format of the oldest release that accepts some rules."""
    return _kept_format(id(rules), rules) if _is_small(rules) else _format_of(rules, hooks_count)


def _format_of(rules: Rules, hooks_count: bool) -> int:
    if differs(rules, _OF_FORMAT_3):
        return 3
    if hooks_count and any(hooks_of(rule).intersection(LATER_HOOKS) for rule in rules.house_rules):
        return 3
    if differs(rules, _ADDED):
        return 2
    penalised = {key.rank if isinstance(key, Card) else key for key in rules.draw_penalties}
    roles = [*rules.wild_ranks, *rules.effects, *penalised]
    old = (
        all(getattr(rules, name) in words for name, words in _FIRST_WORDS.items())
        and all(type(key) is int and rules.effects[key] in _FIRST_EFFECTS for key in rules.effects)
        and len(set(roles)) == len(roles)
        and not _NOT_IN_FIRST_SUITS.search("".join(rules.deck.suits))
    )
    return 1 if old else 2


EVERY_OPTION = Object("Rules", Rules, options_of(Rules, _SHAPED), version=_format_of, added=_ADDED)


class _RecentRules(Codec):
    """A server meets the same few rule sets on every move, so it keeps the latest small ones.

    Data is recognised by how `marshal` writes it, which is quick, and tells `true` from `1` from
    `1.0`. Only bytes that were made here are ever unmarshalled.
    """

    def read(self, data: Any, reading: Reading) -> Any:
        # Whatever goes wrong on the short path, the long one says it properly.
        with suppress(Fault, LookupError, TypeError, ValueError):
            if len(data["deck"]["cards"]) <= _KEPT_CARDS:
                packed = marshal.dumps(data)
                if len(packed) <= _KEPT_BYTES:
                    return _kept_rules(packed, cast(Hashable, reading.house_rules))
        return EVERY_OPTION.read(data, reading)

    def write(self, value: Rules) -> str:
        return _kept_text(id(value), value) if _is_small(value) else EVERY_OPTION.write(value)

    def schema(self, describing: Describing) -> Schema:
        return EVERY_OPTION.schema(describing)


def _is_small(rules: Rules) -> bool:
    return len(rules.deck.cards) <= _KEPT_CARDS and not rules.house_rules  # settings may be long


@lru_cache(_KEPT)
def _kept_rules(packed: bytes, house_rules: tuple[type[HouseRule], ...]) -> Any:
    return EVERY_OPTION.read(marshal.loads(packed), Reading(house_rules))


# These two find rules by their `id`, since comparing two costs as much as writing one.


@lru_cache(_KEPT)
def _kept_text(_id: int, rules: Rules) -> str:
    return EVERY_OPTION.write(rules)


@lru_cache(_KEPT)
def _kept_format(_id: int, rules: Rules) -> int:
    return _format_of(rules, hooks_count=False)


RULES = _RecentRules()
