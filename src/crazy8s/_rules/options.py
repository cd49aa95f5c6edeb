"""Validating each option of `Rules` on its own."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import partial
from typing import (
    TYPE_CHECKING,
    Any,
    ClassVar,
    Literal,
    Protocol,
    TypeAlias,
    TypeVar,
    get_args,
    get_origin,
    get_type_hints,
)

import attrs

from .._base import arguments
from .._base.errors import InvalidRules
from .._base.frozen import FrozenMap, ShortRepr, plain
from .._values.cards import MAX_CARDS, MAX_RANK, MAX_SUITS, Card, Deck
from .named_rule import MAX_HOUSE_RULES, NamedRule, by_name, checked

Effect: TypeAlias = Literal[
    "skip", "play_two", "reverse", "play_again", "swap_hands", "rotate_hands", "all_draw", "cancel"
]
"""What discarding an action card does."""
WildPlay: TypeAlias = Literal["last_resort", "strict", "any_time", "must_match"]
"""When a wild card may be played."""
PlayTwoMode: TypeAlias = Literal["pair", "one_by_one"]
"""How a player who owes two discards makes them."""
DrawEndsTurn: TypeAlias = Literal["on_match", "never", "always"]
"""Whether drawing a card ends the turn."""
EmptyPile: TypeAlias = Literal["reshuffle", "pass"]
"""What happens when the draw pile runs out."""
Starter: TypeAlias = Literal["not_wild", "plain", "any"]
"""Which cards may start the discard pile."""
StackOn: TypeAlias = Literal["match", "rank", "any"]
"""Which penalty cards may answer a penalty."""

V = TypeVar("V", covariant=True)


class ByRankOrCard(Protocol[V]):
    """A mapping from ranks, cards or both. A `Mapping` would have to say which, being invariant."""

    def items(self) -> Iterable[tuple[int | Card, V]]: ...


MIN_PLAYERS = 2
MAX_PLAYERS = 16
MAX_PENALTY = 99
MAX_MOVES = 100_000
RANK_COUNT = MAX_RANK + 1
MAX_KEYS = MAX_CARDS + RANK_COUNT  # in an option that names ranks and cards

# Keywords that people guess, and what to write in their place.
INSTEAD = {
    "skip": 'effects={1: "skip"}, or use presets.peaceable_kingdom(skip=True)',
    "play_two": 'effects={2: "play_two"}, or use presets.peaceable_kingdom(play_two=True)',
    "reverse": 'effects={12: "reverse"}, or use presets.peaceable_kingdom(reverse=True)',
    "draw_two": "draw_penalties={2: 2}",
    "hand_size": "hand_sizes={2: 7, 3: 5}, which maps players to cards dealt",
    "players": "new_game(3, rules), or hand_sizes={5: 5} to allow five players",
    "seed": "new_game(3, rules, seed=7)",
    "jump_in": "rules.plus(gallery.JumpIn())",
}


class Options(ShortRepr):
    """A base for a class of options, which suggests the right keyword for an unknown one."""

    __slots__ = ()
    _instead: ClassVar[Mapping[str, str]] = {}

    if not TYPE_CHECKING:  # a type checker reads the keywords from the fields

        def __new__(cls, *_, **options):
            arguments.keywords(cls.__name__, options, attrs.fields_dict(cls), cls._instead)
            return super().__new__(cls)


def checked_by_type(kind: type, fields: list[attrs.Attribute[Any]]) -> list[attrs.Attribute[Any]]:
    """Add a validator to each field that is annotated as a `bool` or a `Literal`."""
    hints = get_type_hints(kind)

    def with_check(field: attrs.Attribute[Any]) -> attrs.Attribute[Any]:
        hint = hints[field.name]
        if hint is bool:
            check = partial(arguments.instance, InvalidRules, field.name, kind=bool)
            return field.evolve(converter=check)
        if words := get_origin(hint) is Literal and get_args(hint):
            return field.evolve(
                converter=partial(arguments.one_of, InvalidRules, field.name, choices=words)
            )
        return field

    return [with_check(field) for field in fields]


# Every other field has a converter, whose signature type checkers use as the field's type.


def rank(field: str, value: object) -> int:
    return arguments.integer(InvalidRules, f"{field}: a rank", value, 0, MAX_RANK)


def deck(value: Deck) -> Deck:
    return arguments.instance(InvalidRules, "deck", value, Deck)


def hand_sizes(value: Mapping[int, int]) -> Mapping[int, int]:
    sizes = sorted(
        (
            arguments.integer(
                InvalidRules, "hand_sizes: players", players, MIN_PLAYERS, MAX_PLAYERS
            ),
            arguments.integer(InvalidRules, "hand_sizes: cards dealt", size, 1),
        )
        for players, size in arguments.pairs(InvalidRules, "hand_sizes", value, MAX_PLAYERS)
    )
    if not sizes:
        raise InvalidRules("hand_sizes must allow at least one number of players")
    return FrozenMap(sizes)


def wild_ranks(value: Iterable[int]) -> tuple[int, ...]:
    ranks = arguments.items(InvalidRules, "wild_ranks", value, RANK_COUNT)
    return tuple(sorted({rank("wild_ranks", each) for each in ranks}))


def effects(value: ByRankOrCard[Effect]) -> Mapping[int | Card, Effect]:
    choices: tuple[Effect, ...] = get_args(Effect)
    return FrozenMap(
        (key, arguments.one_of(InvalidRules, "effects: an effect", effect, choices))
        for key, effect in by_rank_or_card("effects", value)
    )


def draw_penalties(value: ByRankOrCard[int]) -> Mapping[int | Card, int]:
    return FrozenMap(
        (key, arguments.integer(InvalidRules, "draw_penalties: cards drawn", count, 1, MAX_PENALTY))
        for key, count in by_rank_or_card("draw_penalties", value)
    )


def no_finish_on(value: Iterable[int | Card]) -> tuple[int | Card, ...]:
    keys = arguments.items(InvalidRules, "no_finish_on", value, MAX_KEYS)
    return tuple(sorted({_rank_or_card("no_finish_on", key) for key in keys}, key=_ranks_first))


def draw_limit(value: int | None) -> int | None:
    return None if value is None else arguments.integer(InvalidRules, "draw_limit", value, 1)


def max_moves(value: int) -> int:
    return arguments.integer(InvalidRules, "max_moves", value, 1, MAX_MOVES)


def last_card_penalty(value: int) -> int:
    return arguments.integer(InvalidRules, "last_card_penalty", value, 0, MAX_PENALTY)


def house_rules(value: Iterable[NamedRule]) -> tuple[NamedRule, ...]:
    rules = tuple(
        map(checked, arguments.sequence(InvalidRules, "house_rules", value, MAX_HOUSE_RULES))
    )
    by_name(map(type, rules))
    return rules


def callable_suits(value: Iterable[str] | None) -> tuple[str, ...] | None:
    if value is None:
        return None
    suits = arguments.items(InvalidRules, "callable_suits", value, MAX_SUITS)
    if not suits:
        raise InvalidRules("callable_suits must list one suit or more, or be None for all")
    return tuple(
        plain(arguments.instance(InvalidRules, "callable_suits: each", s, str)) for s in suits
    )


def by_rank_or_card(field: str, value: object) -> list[tuple[int | Card, object]]:
    pairs = arguments.pairs(InvalidRules, field, value, MAX_KEYS)
    entries = [(_rank_or_card(field, key), item) for key, item in pairs]
    return sorted(entries, key=lambda entry: _ranks_first(entry[0]))


def _rank_or_card(field: str, key: object) -> int | Card:
    return key if isinstance(key, Card) else rank(field, key)


def _ranks_first(key: int | Card) -> tuple[str, int]:
    return (key.suit, key.rank) if isinstance(key, Card) else ("", key)
