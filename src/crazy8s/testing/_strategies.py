"""Random rule sets, games and states."""

from __future__ import annotations

from functools import partial
from random import Random

from .._base import arguments
from .._base.errors import InvalidRules, quote
from .._engine.legal import moves_of
from .._engine.table import Referee
from .._game.deal import deal
from .._game.record import Record
from .._game.state import GameState, board_of
from .._rules.rules import Rules
from .._values.moves import Move, Resign
from ._verbs import HOST_VERBS

try:
    from hypothesis import strategies as st
    from hypothesis.strategies import DrawFn, SearchStrategy
except ImportError:
    _HAVE_HYPOTHESIS = False
else:
    from ._rule_sets import rule_sets

    _HAVE_HYPOTHESIS = True


def rules() -> SearchStrategy[Rules]:
    """Generate rule sets: the presets and small, uneven decks, with any options and house rules.

    Their `max_moves` is at most 150, so that whole games are quick. House rules are the gallery's,
    or are made for testing. To load a game with those, pass its `house_rules` to `wire`.

    Examples:
        >>> from hypothesis import find
        >>> from crazy8s import testing
        >>> find(testing.rules(), lambda rules: rules.effects).max_moves <= 150
        True
    """
    return _as_strategy(None)


def games(rules: Rules | SearchStrategy[Rules] | None = None) -> SearchStrategy[Record]:
    """Generate whole games of random moves, including moves out of turn.

    Some games also have resignations, and some have time-outs, interventions and edits.

    Args:
        rules: The rules to play by, or a strategy for them; by default any.

    Examples:
        >>> from hypothesis import find
        >>> from crazy8s import Rules, testing
        >>> find(testing.games(Rules(max_moves=3)), bool).state.moves_made
        3
    """
    strategy = _as_strategy(rules)
    return st.composite(_game)(strategy)


def states(rules: Rules | SearchStrategy[Rules] | None = None) -> SearchStrategy[GameState]:
    """Generate states from anywhere in the games that `games` gives, including the last.

    Args:
        rules: As for `games`.

    Examples:
        >>> from hypothesis import find
        >>> from crazy8s import Rules, testing
        >>> find(testing.states(Rules(max_moves=3)), bool).revision
        0
    """
    return games(rules).flatmap(lambda game: st.sampled_from(list(game.states())))


def _as_strategy(rules: Rules | SearchStrategy[Rules] | None) -> SearchStrategy[Rules]:
    if not _HAVE_HYPOTHESIS:
        raise ImportError(
            "the strategies of crazy8s.testing need Hypothesis: pip install hypothesis"
        )
    if rules is None:
        return rule_sets()
    if isinstance(rules, Rules):
        return st.just(rules)
    if isinstance(rules, st.SearchStrategy):
        return rules
    hint = "; call it" if callable(rules) else ""
    raise InvalidRules(f"rules must be Rules or a strategy for them, not {quote(rules)}{hint}")


def _game(draw: DrawFn, strategy: SearchStrategy[Rules]) -> Record:
    rules = arguments.instance(InvalidRules, "rules: each value drawn", draw(strategy), Rules)
    players = draw(st.sampled_from(list(rules.hand_sizes)))
    first = draw(st.integers(0, players - 1))
    seed = draw(st.integers(0, 2**32))
    resign_chance = draw(st.sampled_from([0, 0, 0.05]))
    host_chance = draw(st.sampled_from([0, 0.15]))
    rng = Random(seed)
    record = Record(deal(players, rules, seed=seed, first_player=first))
    while record.state.outcome is None:
        if rng.random() >= host_chance:
            seat, move = _random_move(record.state, rng, resign_chance)
            record = record.after(move, player=seat, revision=record.revision)
        elif (kind := rng.random()) < 0.45:
            record = record.time_out(revision=record.revision)
        elif kind < 0.9:
            record = record.intervene(partial(_call_random_verbs, rng))
        else:
            state = record.state
            record = record.edit(draw_pile=state.draw_pile[::-1], direction=-state.direction)
    return record


def _call_random_verbs(rng: Random, referee: Referee) -> None:
    for verb in rng.choices([*HOST_VERBS.values()], k=rng.randrange(4)):
        verb(referee, rng.randrange(4))


def _random_move(state: GameState, rng: Random, resign_chance: float) -> tuple[int, Move]:
    board = board_of(state)
    seat = rng.choice(board.playing)
    if rng.random() < resign_chance:
        return seat, Resign()
    if rng.random() < 0.5 or not moves_of(board, seat):
        seat = state.current_player
    return seat, rng.choice(moves_of(board, seat))
