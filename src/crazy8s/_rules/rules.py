"""The rule set, and the checks that its options fit together."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import partial
from typing import TypedDict, final

import attrs
from typing_extensions import Unpack

from .._model.cards import COLOURS, Card, Deck
from .._support import expect
from .._support.errors import InvalidRules
from .._support.values import FrozenMap
from . import options
from .index import Index
from .options import DrawEndsTurn, Effect, EmptyPile, Penalties, PlayTwoMode, WildPlay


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


class _Indexed:
    """Keeps the tables out of the attrs fields, which are then exactly the options."""

    __slots__ = ("_index",)
    _index: Index


@final
@attrs.frozen(kw_only=True, cache_hash=True, field_transformer=options.checked_by_type)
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
    wild_play: WildPlay = "last_resort"
    effects: Mapping[int, Effect] = attrs.field(default=FrozenMap(), converter=options.effects)
    play_two_mode: PlayTwoMode = "pair"
    draw_penalties: Mapping[int | Card, int] = attrs.field(
        default=FrozenMap(), converter=options.draw_penalties
    )
    draw_ends_turn: DrawEndsTurn = "on_match"
    must_play: bool = True
    draw_limit: int | None = attrs.field(default=None, converter=options.draw_limit)
    empty_pile: EmptyPile = "reshuffle"
    stack_draws: bool = True
    starter_acts: bool = False
    reverse_skips: bool = False
    max_moves: int = attrs.field(default=10_000, converter=options.max_moves)

    def __attrs_post_init__(self) -> None:
        _check_roles(self)
        _check_deals(self)

    def replace(self, **changes: Unpack[RuleChanges]) -> Rules:
        """Return these rules with some fields changed, and checked afresh."""
        return attrs.evolve(self, **changes)

    def __reduce__(self) -> tuple[object, ...]:
        return partial(Rules, **attrs.asdict(self, recurse=False)), ()


def index_of(rules: Rules) -> Index:
    """Give the look-up tables of some rules. Reading a rules file does not pay for them."""
    try:
        return rules._index  # noqa: SLF001
    except AttributeError:
        expect.instance(InvalidRules, "rules", rules, Rules)
    index = Index(rules.deck, rules.wild_ranks, rules.effects, rules.draw_penalties)
    object.__setattr__(rules, "_index", index)  # threads that race here store equal tables
    return index


def _check_roles(rules: Rules) -> None:
    """Each rank or card that is given a role is in the deck, and has that role alone."""
    ranks = {card.rank for card in rules.deck.cards}
    roles: dict[int, str] = {}
    for field in ("wild_ranks", "effects", "draw_penalties"):
        for key in getattr(rules, field):
            if isinstance(key, Card):
                name, rank, found = str(key), key.rank, key in rules.deck.cards
            else:
                name, rank, found = f"rank {key}", key, key in ranks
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
