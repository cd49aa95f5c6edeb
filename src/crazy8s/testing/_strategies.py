"""Random rule sets, games and states."""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING, Any, get_args

from .._game.deal import deal
from .._game.play import legal_moves
from .._game.record import Record
from .._game.state import GameState, board_of
from .._model.cards import Card, Deck
from .._model.moves import Resign
from .._rules.options import DrawEndsTurn, EmptyPile, PlayTwoMode, WildPlay
from .._rules.rules import Rules
from ..presets import classic, gokids, peaceable_kingdom

try:
    from hypothesis import strategies as st
except ImportError:
    _HAVE_HYPOTHESIS = False
else:
    _HAVE_HYPOTHESIS = True

if TYPE_CHECKING:
    from hypothesis.strategies import DrawFn, SearchStrategy

_SUITS = ("red", "green", "dark green", "blue", "星", "<b>&")
_LONGEST_GAME = 150


def rules() -> SearchStrategy[Rules]:
    """Generate rule sets: the presets, and small, uneven decks with any mix of options.

    Their `max_moves` is at most 150, so that whole games are quick.
    """
    _require_hypothesis()
    on = st.booleans()
    presets = st.one_of(
        st.builds(peaceable_kingdom, skip=on, play_two=on, reverse=on),
        st.builds(gokids, skip=on, play_two=on, reverse=on),
        st.builds(classic, action_cards=on),
    ).map(lambda preset: preset.replace(max_moves=_LONGEST_GAME))
    house = st.composite(_house_rules)()
    return st.integers(0, 4).flatmap(lambda pick: house if pick else presets)


def games(rules: Rules | SearchStrategy[Rules] | None = None) -> SearchStrategy[Record]:
    """Generate whole games of random moves, now and then with resignations.

    Args:
        rules: The rules to play by, or a strategy for them; by default any.
    """
    _require_hypothesis()
    chosen = (
        st.just(rules) if isinstance(rules, Rules) else _any_rules() if rules is None else rules
    )
    return st.composite(_game)(chosen)


def states(rules: Rules | SearchStrategy[Rules] | None = None) -> SearchStrategy[GameState]:
    """Generate states from anywhere in the games of `games(rules)`, the last included."""
    return games(rules).flatmap(lambda game: st.sampled_from(list(game.states())))


_any_rules = rules  # the name that the arguments above hide


def _require_hypothesis() -> None:
    if not _HAVE_HYPOTHESIS:
        raise ImportError(
            "the strategies of crazy8s.testing need Hypothesis: pip install hypothesis"
        )


def _deck(draw: DrawFn) -> Deck:
    suits = draw(st.lists(st.sampled_from(_SUITS), min_size=1, max_size=4, unique=True))
    ranks = range(draw(st.integers(3, 8)))
    cards = Deck.of(suits, ranks, copies=draw(st.integers(1, 2))).cards
    lost = draw(st.sets(st.integers(0, len(cards) - 1), max_size=len(cards) // 4))
    return Deck(card for place, card in enumerate(cards) if place not in lost)


def _house_rules(draw: DrawFn) -> Rules:
    deck = _deck(draw)
    effects = ("skip", "play_two", "reverse")
    roles: SearchStrategy[Any] = st.sampled_from([None, "wild", *effects, *effects])
    if draw(st.booleans()):
        compatible = [effect for effect in effects if effect != "play_two"]
        roles = st.sampled_from([None, "wild", "penalty", "penalty", *compatible])
    role_of = {rank: draw(roles) for rank in sorted({card.rank for card in deck.cards})}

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
        wild_play=draw(st.sampled_from(get_args(WildPlay)[:3])),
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


def _game(draw: DrawFn, rule_sets: SearchStrategy[Rules]) -> Record:
    chosen = draw(rule_sets)
    players = draw(st.sampled_from(list(chosen.hand_sizes)))
    first = draw(st.integers(0, players - 1))
    seed = draw(st.integers(0, 2**32))
    resigning = draw(st.sampled_from([0, 0, 0.05]))
    choices = Random(seed)
    record = Record(deal(players, chosen, seed=seed, first_player=first))
    while (state := record.state).outcome is None:
        if choices.random() < resigning:
            record = record.after(Resign(), player=choices.choice(board_of(state).playing))
        else:
            record = record.after(choices.choice(legal_moves(state)), player=state.current_player)
    return record
