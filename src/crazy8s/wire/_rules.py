"""The document for rules, as programs write it."""

from __future__ import annotations

import marshal
from collections.abc import Hashable
from contextlib import suppress
from functools import lru_cache
from typing import Any, cast, get_args

from .._rules.named_rule import MAX_HOUSE_RULES, NamedRule
from .._rules.options import MAX_KEYS, MAX_MOVES, MAX_PENALTY, MAX_PLAYERS, RANK_COUNT, Effect
from .._rules.rules import Rules
from .._values.cards import MAX_CARDS, MAX_SUITS
from ._cards import DECK, RANK, Key, RankOrCard
from ._codecs import (
    TEXT,
    Array,
    Choice,
    Codec,
    DocumentError,
    Integer,
    Map,
    Nullable,
    Reading,
    Wrapper,
)
from ._house_rules import AnyHouseRule
from ._objects import Object, defaults_from, options_of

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


EVERY_OPTION = Object(
    "Rules",
    Rules,
    options_of(Rules, _SHAPED),
    versioned=True,
    omitted=defaults_from(Rules, "wild_on_wild"),
)


class _RecentRules(Wrapper):
    """A server meets the same few rule sets on every move, so it keeps the latest small ones.

    Data is recognised by how `marshal` writes it, which is quick, and tells `true` from `1` from
    `1.0`. Only bytes that were made here are ever unmarshalled.
    """

    def read(self, data: Any, reading: Reading) -> Any:
        # If the cached path fails, the full read below raises the proper error.
        with suppress(DocumentError, LookupError, TypeError, ValueError):
            if len(data["deck"]["cards"]) <= _KEPT_CARDS:
                packed = marshal.dumps(data)
                if len(packed) <= _KEPT_BYTES:
                    return _kept_rules(packed, cast(Hashable, reading.house_rules))
        return EVERY_OPTION.read(data, reading)

    def write(self, value: Rules) -> str:
        if len(value.deck.cards) > _KEPT_CARDS or value.house_rules:  # settings may be long
            return EVERY_OPTION.write(value)
        return _kept_text(id(value), value)


@lru_cache(_KEPT)
def _kept_rules(packed: bytes, house_rules: tuple[type[NamedRule], ...]) -> Any:
    return EVERY_OPTION.read(marshal.loads(packed), Reading(house_rules))


@lru_cache(_KEPT)
def _kept_text(_id: int, rules: Rules) -> str:
    """Write rules, cached by their `id`: comparing two costs as much as writing one."""
    return EVERY_OPTION.write(rules)


RULES = _RecentRules(EVERY_OPTION)
