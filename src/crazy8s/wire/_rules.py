"""The document for rules, as programs write it."""

from __future__ import annotations

from operator import attrgetter
from typing import get_args

from .._model.cards import MAX_CARDS, Card
from .._rules.house_rule import MAX_HOUSE_RULES
from .._rules.options import MAX_KEYS, MAX_MOVES, MAX_PENALTY, MAX_PLAYERS, RANK_COUNT, Effect
from .._rules.rules import Rules
from ._cards import DECK, RANK, Key, RankOrCard
from ._codecs import Array, Choice, Codec, Integer, Map, Nullable
from ._house_rules import AnyHouseRule
from ._objects import Object, defaults_from, options_of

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
}


# What format 1 has is listed, and not what it lacks, so that whatever is added later is newer.
_ADDED = defaults_from(Rules, "wild_on_wild")
_added_options = attrgetter(*_ADDED)
_FIRST_EFFECTS = {"skip", "play_two", "reverse"}
_FIRST_WORDS = {
    "wild_play": ("last_resort", "strict", "any_time"),
    "play_two_mode": ("pair", "one_by_one"),
    "draw_ends_turn": ("on_match", "never", "always"),
    "empty_pile": ("reshuffle", "pass"),
}


def format_of(rules: Rules) -> int:
    """Give 1 for rules that release 1.0.0 accepts, and otherwise 2."""
    penalised = {key.rank if isinstance(key, Card) else key for key in rules.draw_penalties}
    roles = [*rules.wild_ranks, *rules.effects, *penalised]
    old = (
        _added_options(rules) == tuple(_ADDED.values())
        and all(getattr(rules, name) in words for name, words in _FIRST_WORDS.items())
        and all(type(key) is int and rules.effects[key] in _FIRST_EFFECTS for key in rules.effects)
        and len(set(roles)) == len(roles)
    )
    return 1 if old else 2


RULES = Object("Rules", Rules, options_of(Rules, _SHAPED), version=format_of, added=_ADDED)
