"""The rule set, and the checks that its options fit together."""

from __future__ import annotations

import pickle
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, TypedDict, cast, final

import attrs
from typing_extensions import Unpack

from .._base import arguments
from .._base.errors import InvalidRules, quote
from .._base.frozen import FrozenMap, Immutable
from .._values.cards import COLOURS, Card, Deck
from . import adding, options
from .named_rule import NamedRule
from .options import (
    ByRankOrCard,
    DrawEndsTurn,
    Effect,
    EmptyPile,
    PlayTwoMode,
    StackOn,
    Starter,
    WildPlay,
)


class RuleChanges(TypedDict, total=False):
    """The keywords of `Rules.plus` and `Rules.replace`."""

    deck: Deck
    hand_sizes: Mapping[int, int]
    wild_ranks: Iterable[int]
    wild_play: WildPlay
    effects: ByRankOrCard[Effect]
    play_two_mode: PlayTwoMode
    draw_penalties: ByRankOrCard[int]
    draw_ends_turn: DrawEndsTurn
    must_play: bool
    draw_limit: int | None
    empty_pile: EmptyPile
    stack_draws: bool
    starter_acts: bool
    reverse_skips: bool
    max_moves: int
    wild_on_wild: bool
    no_finish_on: Iterable[int | Card]
    starter: Starter
    drawn_card_only: bool
    stack_on: StackOn
    penalty_ends_turn: bool
    final_penalty: bool
    answer_skips: bool
    several: bool
    last_card_penalty: int
    last_card_catch: bool
    play_on: bool
    countdown: bool
    house_rules: Iterable[NamedRule]
    callable_suits: Iterable[str] | None


def check_keywords(caller: str, given: Iterable[str]) -> None:
    """Raise `TypeError` for a keyword that is no option, and say what to write in its place."""
    arguments.keywords(caller, given, RuleChanges.__annotations__, options.INSTEAD)


class _WithCaches(options.Options, Immutable):
    """Keeps what is cached out of the attrs fields, which are then exactly the options."""

    __slots__ = ("_lookup", "_pickled")
    _instead = options.INSTEAD
    _lookup: Any  # set by `lookup_of`
    _pickled: bytes  # set by `__reduce__`


@final
@attrs.frozen(kw_only=True, repr=False, cache_hash=True, field_transformer=options.checked_by_type)
class Rules(_WithCaches):
    """A rule set. `Rules()` is the boxed game as its English leaflet has it, with no variations.

    Attributes:
        deck: The cards.
        hand_sizes: Players to cards dealt. Its keys are the table sizes allowed.
        wild_ranks: The ranks that call a suit.
        wild_play: When a wild may be played.
        effects: Rank or card to what discarding it does.
        play_two_mode: Whether a player who must play two cards needs both in hand first.
        draw_penalties: Rank or card to the number of cards that the next player draws.
        draw_ends_turn: Whether drawing a card ends the turn.
        must_play: Whether a player who can play may not draw or pass.
        draw_limit: The most cards drawn in one turn.
        empty_pile: Whether the discards are reshuffled when the draw pile runs out.
        stack_draws: Whether a penalty card passes a penalty on.
        starter_acts: Whether the card turned up to start has its effect or penalty.
        reverse_skips: Whether a reverse also skips when two are still playing.
        max_moves: The number of moves after which the fewest cards win.
        wild_on_wild: Whether a wild may be played on a wild that has called a suit.
        no_finish_on: The ranks and cards that may not be played as the only card in hand.
        starter: Which cards may start the discard pile.
        drawn_card_only: Whether, after drawing, only the card drawn last may be played.
        stack_on: Which penalty cards stack.
        penalty_ends_turn: Whether whoever draws a penalty loses their turn too.
        final_penalty: Whether a penalty card that ends the game is still drawn for.
        answer_skips: Whether a player about to be skipped may pass it on with a skip card.
        several: Whether several cards of one rank may be played in one turn.
        last_card_penalty: The cards drawn for not announcing a last card; 0 for no such rule.
        last_card_catch: Whether that penalty is paid only if another player catches it.
        play_on: Whether the rest play on for places after somebody goes out.
        countdown: Whether each player's wild rank counts down as they empty their hand.
        house_rules: Rules from `crazy8s.gallery`, or of your own.
        callable_suits: The suits that a wild may call; by default all.

    Raises:
        InvalidRules: For a wrong value, or options that do not fit together. It names the field.

    Examples:
        >>> from crazy8s import Rules
        >>> Rules(draw_penalties={2: 2}).plus(must_play=False)
        Rules(draw_penalties={2: 2}, must_play=False)
    """

    deck: Deck = attrs.field(default=Deck.of(COLOURS, range(1, 13)), converter=options.deck)
    hand_sizes: Mapping[int, int] = attrs.field(
        default=FrozenMap([(2, 8), (3, 5), (4, 5)]), converter=options.hand_sizes
    )
    wild_ranks: tuple[int, ...] = attrs.field(default=(8,), converter=options.wild_ranks)
    wild_play: WildPlay = "last_resort"
    effects: Mapping[int | Card, Effect] = attrs.field(
        default=FrozenMap(), converter=options.effects
    )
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
    wild_on_wild: bool = True
    no_finish_on: tuple[int | Card, ...] = attrs.field(default=(), converter=options.no_finish_on)
    starter: Starter = "not_wild"
    drawn_card_only: bool = False
    stack_on: StackOn = "match"
    penalty_ends_turn: bool = True
    final_penalty: bool = False
    answer_skips: bool = False
    several: bool = False
    last_card_penalty: int = attrs.field(default=0, converter=options.last_card_penalty)
    last_card_catch: bool = False
    play_on: bool = False
    countdown: bool = False
    house_rules: tuple[NamedRule, ...] = attrs.field(default=(), converter=options.house_rules)
    callable_suits: tuple[str, ...] | None = attrs.field(
        default=None, converter=options.callable_suits
    )

    def __attrs_post_init__(self) -> None:
        if self.callable_suits is not None:
            object.__setattr__(
                self, "callable_suits", _in_deck_order(self.callable_suits, self.deck)
            )
        _check_cards_named(self)
        _check_combinations(self)
        _check_deals(self)

    def plus(self, *rules: NamedRule, **additions: Unpack[RuleChanges]) -> Rules:
        """Return these rules with more added, keeping what is there.

        Args:
            *rules: House rules to append. Each brings the options that it needs.
            **additions: Options. `effects`, `draw_penalties` and `hand_sizes` are merged, and a
                rank's or card's new action replaces its old one. `wild_ranks`, `no_finish_on` and
                `house_rules` are extended. Any other option is set.

        Raises:
            InvalidRules: For a wrong value, or an option that conflicts with a house rule.

        Examples:
            >>> from crazy8s import gallery, presets
            >>> presets.peaceable_kingdom(skip=True).plus(gallery.Gift(), effects={12: "reverse"})
            Rules(effects={1: 'skip', 12: 'reverse'}, house_rules=(Gift(rank=7),))
        """
        check_keywords("Rules.plus", additions)
        return cast(Rules, adding.plus(self, rules, additions))

    def replace(self, **changes: Unpack[RuleChanges]) -> Rules:
        """Return these rules with some options replaced whole. To add to one, use `plus`."""
        check_keywords("Rules.replace", changes)
        return attrs.evolve(self, **changes)

    def effect_of(self, card: Card) -> Effect | None:
        """Give the effect that a card has, by its own entry or else by its rank's."""
        return action_for(self, card)[0]

    def penalty_of(self, card: Card) -> int:
        """Give the number of cards that a card makes the next player draw, which may be 0."""
        return action_for(self, card)[1]

    def may_finish_on(self, card: Card) -> bool:
        """Tell whether `no_finish_on` lets a player go out on a card."""
        return card.rank not in self.no_finish_on and card not in self.no_finish_on

    def __reduce__(self) -> tuple[object, ...]:
        # Every state brings its rules, so the options are pickled once. The house rules are left
        # to the caller's pickler, which may know how to send a class from `__main__`.
        if not hasattr(self, "_pickled"):
            plain = attrs.asdict(self, recurse=False) | {"house_rules": ()}
            object.__setattr__(self, "_pickled", pickle.dumps(plain))
        return _unpickled, (self._pickled, self.house_rules)


@lru_cache(16)  # so that the states which a process receives share their rules' lookup tables
def _unpickled(plain: bytes, house_rules: tuple[NamedRule, ...]) -> Rules:
    return Rules(**pickle.loads(plain) | {"house_rules": house_rules})


def action_for(rules: Rules, card: Card) -> tuple[Effect | None, int]:
    """Give a card's effect and penalty, of which it has one at most. Its own beats its rank's."""
    effects, penalties = rules.effects, rules.draw_penalties
    key = card if card in effects or card in penalties else card.rank
    return effects.get(key), penalties.get(key, 0)


def _in_deck_order(suits: tuple[str, ...], deck: Deck) -> tuple[str, ...]:
    for suit in suits:
        if suit not in deck.suits:
            raise InvalidRules(f"callable_suits: {quote(suit)} is not a suit of the deck")
    return tuple(suit for suit in deck.suits if suit in suits)


def _check_cards_named(rules: Rules) -> None:
    """Each rank or card that an option names is in the deck, and has one action at most."""
    present = {key for card in rules.deck.cards for key in (card.rank, (card.suit, card.rank))}
    for field in ("wild_ranks", "effects", "draw_penalties", "no_finish_on"):
        for key in getattr(rules, field):
            is_card = isinstance(key, Card)
            name = str(key) if is_card else f"rank {key}"
            if ((key.suit, key.rank) if is_card else key) not in present:
                raise InvalidRules(f"{field}: {name} is not in the deck")
            if field == "draw_penalties" and key in rules.effects:
                raise InvalidRules(
                    f"{field}: {name} is also in effects, and a card can have only one action"
                )


def _check_combinations(rules: Rules) -> None:
    for field in ("draw_penalties", "several"):
        if getattr(rules, field) and "play_two" in rules.effects.values():
            raise InvalidRules(f"{field} cannot be combined with 'play_two' in effects")
    if rules.last_card_catch and not rules.last_card_penalty:
        raise InvalidRules("last_card_catch needs a last_card_penalty")
    if rules.countdown and (len(rules.wild_ranks) != 1 or rules.wild_ranks == (0,)):
        raise InvalidRules("countdown needs exactly one rank in wild_ranks, of 1 or more")
    if rules.countdown and rules.empty_pile != "reshuffle":
        raise InvalidRules("countdown needs empty_pile='reshuffle'")


def _check_deals(rules: Rules) -> None:
    """Every deal leaves a card that may start the discard pile."""
    cards = rules.deck.cards
    unfit = sum(not may_start(rules, card) for card in cards)
    for players, size in rules.hand_sizes.items():
        needed = players * size + unfit + 1
        if len(cards) < needed:
            raise InvalidRules(
                f"hand_sizes: {players} hands of {size} and a starter need a deck of {needed} "
                f"cards, since {unfit} cannot start, but it has {len(cards)}"
            )


def may_start(rules: Rules, card: Card) -> bool:
    """Tell whether a card that is turned up starts the discard pile, or is buried."""
    if rules.starter == "any":
        callable_ = rules.callable_suits is None or card.suit in rules.callable_suits
        return callable_ or card.rank not in rules.wild_ranks
    has_action = rules.starter == "plain" and any(action_for(rules, card))
    return not has_action and card.rank not in rules.wild_ranks


LEAFLET = Rules()
