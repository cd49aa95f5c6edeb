"""Random rule sets. This module needs Hypothesis."""

from __future__ import annotations

from contextlib import suppress
from typing import Any, TypeVar, get_args

from hypothesis import strategies as st
from hypothesis.strategies import DrawFn, SearchStrategy

from .. import gallery, presets
from .._base.errors import InvalidRules
from .._engine.house_rule import HouseRule
from .._rules import options
from .._rules.rules import Rules
from .._values.cards import Card, Deck
from . import _house_rules
from ._verbs import RULE_VERBS

T = TypeVar("T")

_SUITS = ("red", "green", "dark green", "blue", "星", "<b>&")
_LONGEST_GAME = 150
_FLAG = st.booleans()
_PRESETS = st.one_of(
    st.builds(presets.peaceable_kingdom, skip=_FLAG, play_two=_FLAG, reverse=_FLAG),
    st.builds(presets.gokids, skip=_FLAG, play_two=_FLAG, reverse=_FLAG),
    st.builds(presets.classic, action_cards=_FLAG),
    *map(st.builds, (presets.mau_mau, presets.prsi, presets.pesten, presets.switch)),
    st.builds(presets.countdown),
)


@st.composite
def rule_sets(draw: DrawFn) -> Rules:
    """Start from a preset or a small deck, and perhaps add options and house rules.

    The house rules come from the gallery or are made for testing, but never both: a test rule may
    break what a gallery rule takes for granted.
    """
    is_preset = draw(_one_in(4))
    rules = draw(_PRESETS if is_preset else _small_game()).replace(max_moves=_LONGEST_GAME)
    if not is_preset or draw(_FLAG):
        rules = rules.replace(several=False, **draw(_card_actions(rules.deck)))
        for name, values in _options(rules).items():
            with suppress(InvalidRules):  # the value may not suit the deck or an earlier option
                rules = rules.replace(**{name: draw(values)})
    if draw(_one_in(3)):
        for rule in draw(st.lists(_gallery_rule(rules.deck), min_size=1, unique_by=type)):
            with suppress(InvalidRules):  # the rule may not go with these options
                rules = rules.plus(rule)
    elif draw(_FLAG):
        rules = rules.plus(*draw(_some(_test_rule(rules.deck), 1, 5)))
    return rules


@st.composite
def _small_game(draw: DrawFn) -> Rules:
    """Deal from an uneven deck that is so small that piles run out and games block."""
    suits = draw(st.lists(st.sampled_from(_SUITS), min_size=1, max_size=4, unique=True))
    cards = Deck.of(suits, range(draw(st.integers(3, 8))), copies=draw(st.integers(1, 2))).cards
    missing = draw(st.sets(st.integers(0, len(cards) - 1), max_size=len(cards) // 4))
    deck = Deck(card for place, card in enumerate(cards) if place not in missing)
    spare = len(deck.cards) - 1
    table_sizes = draw(st.sets(st.integers(2, min(spare, 5)), min_size=1, max_size=3))
    hand_sizes = {n: draw(st.integers(1, min(spare // n, 8))) for n in sorted(table_sizes)}
    return Rules(deck=deck, hand_sizes=hand_sizes, wild_ranks=(), starter="any")


@st.composite
def _card_actions(draw: DrawFn, deck: Deck) -> dict[str, Any]:
    """Give ranks and a few cards effects or penalties. "play_two" cannot go with penalties."""
    keys: list[int | Card] = [*_ranks(deck), *draw(_some(st.sampled_from(deck.cards), 0, 3))]
    effects = [effect for effect in get_args(options.Effect) if effect != "play_two"]
    actions: list[str | int | None] = [None, None, None, "skip", *effects]
    actions += ["play_two"] * 4 if draw(_one_in(3)) else [1, 2, 2, 4]
    chosen = {key: draw(st.sampled_from(actions)) for key in keys}
    return {
        "effects": {key: action for key, action in chosen.items() if isinstance(action, str)},
        "draw_penalties": {key: count for key, count in chosen.items() if isinstance(count, int)},
        "starter": "any",  # since no plain card may be left
    }


def _options(rules: Rules) -> dict[str, SearchStrategy[Any]]:
    """Give the values of each other option. One that depends on another comes after it."""
    deck, ranks = rules.deck, st.sampled_from(_ranks(rules.deck))
    return {
        "wild_ranks": _some(ranks, 1, 1) | _some(ranks, 0, 2),
        "callable_suits": st.none() | _some(st.sampled_from(deck.suits), 1, 3),
        "no_finish_on": _some(ranks | st.sampled_from(deck.cards), 0, 2),
        "wild_play": st.sampled_from(get_args(options.WildPlay)),
        "play_two_mode": st.sampled_from(get_args(options.PlayTwoMode)),
        "draw_ends_turn": st.sampled_from(get_args(options.DrawEndsTurn)),
        "empty_pile": st.sampled_from(get_args(options.EmptyPile)),
        "stack_on": st.sampled_from(get_args(options.StackOn)),
        "starter": st.sampled_from(get_args(options.Starter)),
        "draw_limit": st.none() | st.integers(1, 3),
        "last_card_penalty": st.integers(0, 2),
        "max_moves": st.just(_LONGEST_GAME) | st.integers(1, _LONGEST_GAME),
        **{name: _FLAG for name, kind in Rules.__annotations__.items() if kind == "bool"},
    }


def _gallery_rule(deck: Deck) -> SearchStrategy[HouseRule]:
    card, rank, count = (
        st.sampled_from(deck.cards),
        st.sampled_from(_ranks(deck)),
        st.integers(1, 4),
    )
    return st.one_of(
        st.builds(gallery.Challenge, count, count),
        st.builds(gallery.DiscardAll, rank),
        st.builds(gallery.DrawUntil),
        st.builds(gallery.Gift, rank),
        st.builds(gallery.JumpIn),
        st.builds(gallery.KingBackwards, card, count),
        st.builds(gallery.Mercy, st.integers(4, 12)),
        st.builds(gallery.Partners),
        st.builds(gallery.PlayWhatYouDraw),
        st.builds(gallery.ReturnPenalty, rank, rank, count),
        st.builds(gallery.Runs, st.integers(2, 3)),
        st.builds(gallery.SkipsAddUp, rank),
    )


def _test_rule(deck: Deck) -> SearchStrategy[HouseRule]:
    card, rank = st.sampled_from(deck.cards), st.sampled_from(_ranks(deck))
    calls = _some(st.tuples(st.sampled_from(list(RULE_VERBS)), st.integers(0, 3)), 1, 4)
    note_key = st.sampled_from(_house_rules.DemandsRank.note_names)
    return st.one_of(
        st.builds(_house_rules.ActionRanks, _some(rank, 1, 3), calls),
        st.builds(_house_rules.EveryFewMoves, st.integers(1, 7), calls),
        st.builds(_house_rules.OffersActs, rank, _FLAG, calls),
        st.builds(_house_rules.OffersSameActs, rank, _FLAG, calls),
        st.builds(_house_rules.DemandsRank, rank, _some(rank, 0, 3), note_key),
        st.builds(_house_rules.AlwaysFits, _some(card, 0, 4), _FLAG),
        st.builds(_house_rules.SparesShortHands, card, st.integers(1, 4)),
        st.builds(_house_rules.JumpsIn, _some(rank, 0, 1)),
        st.builds(_house_rules.SharesWin, st.integers(0, 1)),
    )


def _ranks(deck: Deck) -> list[int]:
    return sorted({card.rank for card in deck.cards})


def _one_in(n: int) -> SearchStrategy[bool]:
    return st.sampled_from([False] * (n - 1) + [True])


def _some(each: SearchStrategy[T], least: int, most: int) -> SearchStrategy[tuple[T, ...]]:
    return st.lists(each, min_size=least, max_size=most).map(tuple)
