"""Random rule sets. This needs Hypothesis, so it is imported only when a strategy is asked for."""

from __future__ import annotations

from contextlib import suppress
from typing import Any, TypeVar, get_args

from hypothesis import strategies as st
from hypothesis.strategies import DrawFn, SearchStrategy

from .._base.errors import InvalidRules
from .._engine.house_rule import HouseRule
from .._rules.options import (
    DrawEndsTurn,
    Effect,
    EmptyPile,
    PlayTwoMode,
    StackOn,
    Starter,
    WildPlay,
)
from .._rules.rules import Rules
from .._values.cards import Card, Deck
from ..presets import classic, countdown, gokids, peaceable_kingdom
from ._house_rules import (
    EVERY_VERB,
    VERBS,
    Demands,
    Fits,
    Jumps,
    Meddles,
    Offers,
    Reacts,
    Shares,
    Spares,
)

T = TypeVar("T")

_SUITS = ("red", "green", "dark green", "blue", "星", "<b>&")
_LONGEST_GAME = 150


def basic() -> SearchStrategy[Rules]:
    """Draw from the options of release 1.0.0. Users' tests count on meeting no others here."""
    on = st.booleans()
    presets = st.one_of(
        st.builds(peaceable_kingdom, skip=on, play_two=on, reverse=on),
        st.builds(gokids, skip=on, play_two=on, reverse=on),
        st.builds(classic, action_cards=on),
    ).map(_shortened)
    small = _small_game()
    return st.integers(0, 4).flatmap(lambda pick: small if pick else presets)


def extended() -> SearchStrategy[Rules]:
    """Draw from every option and hook of release 1.1.0, and likewise no others."""
    presets = basic() | st.builds(countdown).map(_shortened)
    mixed = _any_mix()
    return st.integers(0, 9).flatmap(lambda pick: mixed if pick else presets)


@st.composite
def hosted(draw: DrawFn) -> Rules:
    """Draw from every option and hook."""
    rules = draw(extended())
    rank, few = st.sampled_from(_ranks(rules.deck)), st.integers(1, 7)
    # Two verbs come oftener, since neither a host nor an older rule calls them.
    verb = st.sampled_from(["discard", "give"]) | st.sampled_from(list(EVERY_VERB))
    deeds = _some(st.tuples(verb, st.integers(0, 3)), 4, least=1)
    rule = st.one_of(
        st.builds(Reacts, few, deeds),
        st.builds(Offers, rank, st.booleans(), deeds),
        st.builds(Jumps, _some(rank, 1)),
        st.builds(Shares, st.integers(0, 1)),
    )
    rules = rules.replace(house_rules=rules.house_rules + draw(_some(rule, 4, least=1)))
    suits = draw(st.none() | _some(st.sampled_from(rules.deck.suits), 3, least=1))
    with suppress(InvalidRules):  # a small deck may have too few cards
        rules = rules.replace(callable_suits=suits)
        rules = rules.replace(hand_sizes={**rules.hand_sizes, max(rules.hand_sizes) + 1: 1})
    return rules


def _shortened(rules: Rules) -> Rules:
    return rules.replace(max_moves=_LONGEST_GAME)


def _deck(draw: DrawFn) -> Deck:
    suits = draw(st.lists(st.sampled_from(_SUITS), min_size=1, max_size=4, unique=True))
    ranks = range(draw(st.integers(3, 8)))
    cards = Deck.of(suits, ranks, copies=draw(st.integers(1, 2))).cards
    lost = draw(st.sets(st.integers(0, len(cards) - 1), max_size=len(cards) // 4))
    return Deck(card for place, card in enumerate(cards) if place not in lost)


def _ranks(deck: Deck) -> list[int]:
    return sorted({card.rank for card in deck.cards})


@st.composite
def _small_game(draw: DrawFn) -> Rules:
    deck = _deck(draw)
    effects = ("skip", "play_two", "reverse")
    roles: SearchStrategy[Any] = st.sampled_from([None, "wild", *effects, *effects])
    if draw(st.booleans()):
        compatible = [effect for effect in effects if effect != "play_two"]
        roles = st.sampled_from([None, "wild", "penalty", "penalty", *compatible])
    role_of = {rank: draw(roles) for rank in _ranks(deck)}

    wild_ranks = [rank for rank, role in role_of.items() if role == "wild"]
    while (spare := sum(card.rank not in wild_ranks for card in deck.cards) - 1) < 2:
        wild_ranks.pop()
    tables = draw(st.sets(st.integers(2, min(spare, 5)), min_size=1, max_size=2))

    penalised: list[int | Card] = [rank for rank, role in role_of.items() if role == "penalty"]
    penalised += [card for card in deck.cards if card.rank in penalised]
    penalties = {key: draw(st.integers(1, 4)) for key in penalised if draw(st.booleans())}
    return Rules(
        deck=deck,
        hand_sizes={n: draw(st.integers(1, min(spare // n, 8))) for n in sorted(tables)},
        wild_ranks=wild_ranks,
        wild_play=draw(st.sampled_from(["last_resort", "strict", "any_time"])),
        effects={rank: role for rank, role in role_of.items() if role in effects},
        play_two_mode=draw(st.sampled_from(get_args(PlayTwoMode))),
        draw_penalties=penalties,
        draw_ends_turn=draw(st.sampled_from(get_args(DrawEndsTurn))),
        must_play=draw(st.booleans()),
        draw_limit=draw(st.none() | st.integers(1, 3)),
        empty_pile=draw(st.sampled_from(get_args(EmptyPile))),
        stack_draws=draw(st.booleans()),
        starter_acts=draw(st.booleans()),
        reverse_skips=draw(st.booleans()),
        max_moves=draw(st.just(_LONGEST_GAME) | st.integers(1, _LONGEST_GAME)),
    )


@st.composite
def _any_mix(draw: DrawFn) -> Rules:
    rules = draw(basic())
    ranks, on = _ranks(rules.deck), st.booleans()
    cards = draw(_some(st.sampled_from(rules.deck.cards), 3))
    keys: list[int | Card] = [*ranks, *cards]

    # Either there may be a "play_two", or there may be the two options that exclude it.
    plays_two = draw(st.sampled_from([False, False, False, True]))
    effects = [effect for effect in get_args(Effect) if effect != "play_two"]
    exclusive = ["play_two"] * 3 if plays_two else [1, 2, 2, 4]
    actions: list[Any] = [None, None, "skip", *effects, *exclusive]
    action_of = {key: draw(st.sampled_from(actions)) for key in keys}

    counts_down = draw(st.sampled_from([False, False, True]))
    wild_ranks = draw(_some(st.sampled_from(ranks), 2))
    if counts_down:
        wild_ranks = (draw(st.sampled_from([rank for rank in ranks if rank])),)
    last_card_penalty = draw(st.integers(0, 2))
    rules = rules.replace(
        wild_ranks=wild_ranks,
        wild_play=draw(st.sampled_from(get_args(WildPlay))),
        effects={key: it for key, it in action_of.items() if it in get_args(Effect)},
        draw_penalties={key: it for key, it in action_of.items() if isinstance(it, int)},
        empty_pile="reshuffle" if counts_down else rules.empty_pile,
        wild_on_wild=draw(on),
        no_finish_on=draw(_some(st.sampled_from(keys), 2)),
        starter="any",
        drawn_card_only=draw(on),
        stack_on=draw(st.sampled_from(get_args(StackOn))),
        penalty_ends_turn=draw(on),
        final_penalty=draw(on),
        answer_skips=draw(on),
        several=not plays_two and draw(on),
        last_card_penalty=last_card_penalty,
        last_card_catch=last_card_penalty > 0 and draw(on),
        play_on=draw(on),
        countdown=counts_down,
        house_rules=draw(_some(_house_rule(rules.deck), 3)),
    )
    starter = draw(st.sampled_from(get_args(Starter)))
    with suppress(InvalidRules):  # a small deck may have too few such cards
        rules = rules.replace(starter=starter)
    return rules


def _house_rule(deck: Deck) -> SearchStrategy[HouseRule]:
    card, rank = st.sampled_from(deck.cards), st.sampled_from(_ranks(deck))
    deed = st.tuples(st.sampled_from(list(VERBS)), st.integers(0, 3))
    return st.one_of(
        st.builds(Meddles, _some(rank, 3, least=1), _some(deed, 4, least=1)),
        st.builds(Demands, rank, _some(rank, 3), st.sampled_from(["demand", "<b>&星"])),
        st.builds(Fits, _some(card, 4), st.booleans()),
        st.builds(Spares, card, st.integers(1, 4)),
    )


def _some(each: SearchStrategy[T], most: int, least: int = 0) -> SearchStrategy[tuple[T, ...]]:
    return st.lists(each, min_size=least, max_size=most).map(tuple)
