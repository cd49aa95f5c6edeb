"""The rule set, and the checks that its options fit together."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import partial
from typing import TypedDict, final

import attrs
from typing_extensions import Unpack

from . import _expect as expect
from . import _options as options
from ._cards import Card, Deck
from ._errors import InvalidRules
from ._index import Index
from ._options import DrawEndsTurn, Effect, EmptyPile, Penalties, PlayTwoMode, WildPlay
from ._values import FrozenMap

COLOURS = ("red", "yellow", "green", "blue")


class RuleChanges(TypedDict, total=False):
    """The keywords of `Rules.replace`."""

    deck: Deck
    hand_sizes: Mapping[int, int]
    wild_ranks: Iterable[int]
    wild_play: WildPlay
    effects: Mapping[int, Effect]
    play_two_mode: PlayTwoMode
    draw_penalties: Penalties
    draw_ends_turn: DrawEndsTurn
    must_play: bool
    draw_limit: int | None
    empty_pile: EmptyPile
    stack_draws: bool
    starter_acts: bool
    reverse_skips: bool
    max_moves: int


def _flag(_: object, field: attrs.Attribute[bool], value: object) -> None:
    expect.instance(InvalidRules, field.name, value, bool)


class _Indexed:
    """Keeps the tables out of the attrs fields, which are then exactly the options."""

    __slots__ = ("_index",)
    _index: Index


@final
@attrs.frozen(kw_only=True, cache_hash=True)
class Rules(_Indexed):
    """A rule set. `Rules()` is the English leaflet, with none of its variations.

    Attributes:
        deck: The cards.
        hand_sizes: Players to cards dealt. Its keys are the table sizes allowed.
        wild_ranks: The ranks that call a suit.
        wild_play: When a wild may be played.
        effects: Rank to what discarding it does.
        play_two_mode: Whether two owed discards must be in hand before the first is made.
        draw_penalties: Rank or card to the number of cards that the next player draws.
        draw_ends_turn: Whether drawing a card ends the turn.
        must_play: Whether a player who can play may not draw or pass.
        draw_limit: The most cards drawn in one turn.
        empty_pile: Whether the discards are reshuffled when the draw pile runs out.
        stack_draws: Whether a matching penalty card passes a penalty on.
        starter_acts: Whether the card turned up to start has its effect or penalty.
        reverse_skips: Whether a reverse also skips when two players are seated.
        max_moves: The number of moves after which the fewest cards win.

    Raises:
        InvalidRules: For a wrong value, or options that do not fit together. It names the field.
    """

    deck: Deck = attrs.field(default=Deck.of(COLOURS, range(1, 13)), converter=options.deck)
    hand_sizes: Mapping[int, int] = attrs.field(
        default=FrozenMap([(2, 8), (3, 5), (4, 5)]), converter=options.hand_sizes
    )
    wild_ranks: tuple[int, ...] = attrs.field(default=(8,), converter=options.wild_ranks)
    wild_play: WildPlay = attrs.field(default="last_resort", converter=options.wild_play)
    effects: Mapping[int, Effect] = attrs.field(default=FrozenMap(), converter=options.effects)
    play_two_mode: PlayTwoMode = attrs.field(default="pair", converter=options.play_two_mode)
    draw_penalties: Mapping[int | Card, int] = attrs.field(
        default=FrozenMap(), converter=options.draw_penalties
    )
    draw_ends_turn: DrawEndsTurn = attrs.field(default="on_match", converter=options.draw_ends_turn)
    must_play: bool = attrs.field(default=True, validator=_flag)
    draw_limit: int | None = attrs.field(default=None, converter=options.draw_limit)
    empty_pile: EmptyPile = attrs.field(default="reshuffle", converter=options.empty_pile)
    stack_draws: bool = attrs.field(default=True, validator=_flag)
    starter_acts: bool = attrs.field(default=False, validator=_flag)
    reverse_skips: bool = attrs.field(default=False, validator=_flag)
    max_moves: int = attrs.field(default=10_000, converter=options.max_moves)

    def __attrs_post_init__(self) -> None:
        index = Index(self.deck, self.wild_ranks, self.effects, self.draw_penalties)
        object.__setattr__(self, "_index", index)
        _check_roles(self)
        _check_deals(self)

    def replace(self, **changes: Unpack[RuleChanges]) -> Rules:
        """Return these rules with some fields changed, and checked afresh."""
        return attrs.evolve(self, **changes)

    def __reduce__(self) -> tuple[object, ...]:
        return partial(Rules, **attrs.asdict(self, recurse=False)), ()


def _check_roles(rules: Rules) -> None:
    """Each rank or card that is given a role is in the deck, and has that role alone."""
    index = rules._index
    roles: dict[int, str] = {}
    for field in ("wild_ranks", "effects", "draw_penalties"):
        for key in getattr(rules, field):
            if isinstance(key, Card):
                name, rank, found = str(key), key.rank, (key.suit, key.rank) in index.number
            else:
                name, rank, found = f"rank {key}", key, key in index.of_rank
            if not found:
                raise InvalidRules(f"{field}: {name} is not in the deck")
            if roles.setdefault(rank, field) != field:
                raise InvalidRules(
                    f"{field}: {name} is also in {roles[rank]}, and a card can have only one role"
                )
    if rules.draw_penalties and "play_two" in rules.effects.values():
        raise InvalidRules("draw_penalties cannot be combined with 'play_two' in effects")


def _check_deals(rules: Rules) -> None:
    """Every deal leaves a card that is not wild, to start the discard pile."""
    cards = rules.deck.cards
    wilds = sum(card.rank in rules.wild_ranks for card in cards)
    for players, size in rules.hand_sizes.items():
        needed = players * size + wilds + 1
        if len(cards) < needed:
            raise InvalidRules(
                f"hand_sizes: {players} hands of {size} and a starter that is not wild need "
                f"a deck of {needed} cards with {wilds} wild, but it has {len(cards)}"
            )


LEAFLET = Rules()
