"""The values that each option of `Rules` may take, on its own."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Literal, Protocol, TypeAlias, get_args

from . import _expect as expect
from ._cards import MAX_CARDS, MAX_RANK, Card, Deck
from ._errors import InvalidRules
from ._values import FrozenMap

Effect: TypeAlias = Literal["skip", "play_two", "reverse"]
"""What discarding an action card does."""
WildPlay: TypeAlias = Literal["last_resort", "strict", "any_time"]
"""When a wild card may be played."""
PlayTwoMode: TypeAlias = Literal["pair", "one_by_one"]
"""How a player who owes two discards makes them."""
DrawEndsTurn: TypeAlias = Literal["on_match", "never", "always"]
"""Whether drawing a card ends the turn."""
EmptyPile: TypeAlias = Literal["reshuffle", "pass"]
"""What happens when the draw pile runs out."""


class Penalties(Protocol):
    """A mapping from ranks, cards or both. A `Mapping` would have to say which, being invariant."""

    def items(self) -> Iterable[tuple[int | Card, int]]: ...


MIN_PLAYERS = 2
MAX_PLAYERS = 16
MAX_PENALTY = 99
MAX_MOVES = 100_000
RANK_COUNT = MAX_RANK + 1

# Each field has a converter of its own, because type checkers take its signature for the field's.


def rank(field: str, value: object) -> int:
    return expect.integer(InvalidRules, f"{field}: a rank", value, 0, MAX_RANK)


def deck(value: Deck) -> Deck:
    return expect.instance(InvalidRules, "deck", value, Deck)


def hand_sizes(value: Mapping[int, int]) -> Mapping[int, int]:
    sizes = sorted(
        (
            expect.integer(InvalidRules, "hand_sizes: players", players, MIN_PLAYERS, MAX_PLAYERS),
            expect.integer(InvalidRules, "hand_sizes: cards dealt", size, 1),
        )
        for players, size in expect.pairs(InvalidRules, "hand_sizes", value, MAX_PLAYERS)
    )
    if not sizes:
        raise InvalidRules("hand_sizes must allow at least one number of players")
    return FrozenMap(sizes)


def wild_ranks(value: Iterable[int]) -> tuple[int, ...]:
    ranks = expect.items(InvalidRules, "wild_ranks", value, RANK_COUNT)
    return tuple(sorted({rank("wild_ranks", each) for each in ranks}))


def wild_play(value: WildPlay) -> WildPlay:
    choices: tuple[WildPlay, ...] = get_args(WildPlay)
    return expect.one_of(InvalidRules, "wild_play", value, choices)


def effects(value: Mapping[int, Effect]) -> Mapping[int, Effect]:
    choices: tuple[Effect, ...] = get_args(Effect)
    entries = (
        (rank("effects", key), expect.one_of(InvalidRules, "effects: an effect", effect, choices))
        for key, effect in expect.pairs(InvalidRules, "effects", value, RANK_COUNT)
    )
    return FrozenMap(sorted(entries))


def play_two_mode(value: PlayTwoMode) -> PlayTwoMode:
    choices: tuple[PlayTwoMode, ...] = get_args(PlayTwoMode)
    return expect.one_of(InvalidRules, "play_two_mode", value, choices)


def draw_penalties(value: Penalties) -> Mapping[int | Card, int]:
    def ranks_first(entry: tuple[int | Card, int]) -> tuple[str, int]:
        key = entry[0]
        return (key.suit, key.rank) if isinstance(key, Card) else ("", key)

    entries = (
        (
            key if isinstance(key, Card) else rank("draw_penalties", key),
            expect.integer(InvalidRules, "draw_penalties: cards drawn", count, 1, MAX_PENALTY),
        )
        for key, count in expect.pairs(
            InvalidRules, "draw_penalties", value, MAX_CARDS + RANK_COUNT
        )
    )
    return FrozenMap(sorted(entries, key=ranks_first))


def draw_ends_turn(value: DrawEndsTurn) -> DrawEndsTurn:
    choices: tuple[DrawEndsTurn, ...] = get_args(DrawEndsTurn)
    return expect.one_of(InvalidRules, "draw_ends_turn", value, choices)


def draw_limit(value: int | None) -> int | None:
    return None if value is None else expect.integer(InvalidRules, "draw_limit", value, 1)


def empty_pile(value: EmptyPile) -> EmptyPile:
    choices: tuple[EmptyPile, ...] = get_args(EmptyPile)
    return expect.one_of(InvalidRules, "empty_pile", value, choices)


def max_moves(value: int) -> int:
    return expect.integer(InvalidRules, "max_moves", value, 1, MAX_MOVES)
