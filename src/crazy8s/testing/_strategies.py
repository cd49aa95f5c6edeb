"""Random rule sets, games and states."""

from __future__ import annotations

from random import Random

from .._game.deal import deal
from .._game.play import legal_moves
from .._game.record import Record
from .._game.state import GameState, board_of
from .._game.view import view_for
from .._model.moves import Move, Resign
from .._rules.rules import Rules
from .._support import expect
from .._support.errors import InvalidRules, quote

try:
    from hypothesis import strategies as st
    from hypothesis.strategies import DrawFn, SearchStrategy
except ImportError:
    _HAVE_HYPOTHESIS = False
else:
    from . import _rule_sets

    _HAVE_HYPOTHESIS = True


def rules(*, extended: bool = False) -> SearchStrategy[Rules]:
    """Generate rule sets: the presets, and small, uneven decks with any mix of options.

    Their `max_moves` is at most 150, so that whole games are quick.

    Args:
        extended: Also draw the options and effects that release 1.0.0 lacks, and random house
            rules. To load those, pass `wire` the classes of `rules.house_rules`.
    """
    if not _HAVE_HYPOTHESIS:
        raise ImportError(
            "the strategies of crazy8s.testing need Hypothesis: pip install hypothesis"
        )
    if expect.instance(InvalidRules, "extended", extended, bool):
        return _rule_sets.extended()
    return _rule_sets.basic()


def games(
    rules: Rules | SearchStrategy[Rules] | None = None, *, extended: bool = False
) -> SearchStrategy[Record]:
    """Generate whole games of random moves, now and then with resignations.

    Where the rules have them, a `Catch` or an `Announce` comes off turn too.

    Args:
        rules: The rules to play by, or a strategy for them; by default any.
        extended: As for `rules()`, if no rules are given.
    """
    chosen = _any_rules(extended=extended)
    if isinstance(rules, Rules):
        chosen = st.just(rules)
    elif isinstance(rules, st.SearchStrategy):
        chosen = rules
    elif rules is not None:
        hint = "; call it" if callable(rules) else ""
        raise InvalidRules(f"rules must be Rules or a strategy for them, not {quote(rules)}{hint}")
    return st.composite(_game)(chosen)


def states(
    rules: Rules | SearchStrategy[Rules] | None = None, *, extended: bool = False
) -> SearchStrategy[GameState]:
    """Generate states from anywhere in the games that `games` gives, the last included."""
    return games(rules, extended=extended).flatmap(
        lambda game: st.sampled_from(list(game.states()))
    )


_any_rules = rules  # the name that the arguments above hide


def _game(draw: DrawFn, rule_sets: SearchStrategy[Rules]) -> Record:
    chosen = expect.instance(InvalidRules, "rules: each value drawn", draw(rule_sets), Rules)
    players = draw(st.sampled_from(list(chosen.hand_sizes)))
    first = draw(st.integers(0, players - 1))
    seed = draw(st.integers(0, 2**32))
    resigning = draw(st.sampled_from([0, 0, 0.05]))
    choices = Random(seed)
    record = Record(deal(players, chosen, seed=seed, first_player=first))
    while record.state.outcome is None:
        seat, move = _next_move(record.state, choices, resigning)
        record = record.after(move, player=seat)
    return record


def _next_move(state: GameState, choices: Random, resigning: float) -> tuple[int, Move]:
    playing = board_of(state).playing
    if choices.random() < resigning:
        return choices.choice(playing), Resign()
    if state.exposed and choices.random() < 0.5:
        seat = choices.choice(playing)
        return seat, view_for(state, seat).legal_moves[0]
    return state.current_player, choices.choice(legal_moves(state))
