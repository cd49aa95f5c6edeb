"""Random rule sets, games and states."""

from __future__ import annotations

from functools import partial
from random import Random

from .._base import arguments
from .._base.errors import InvalidRules, quote
from .._engine.legal import moves_of
from .._engine.table import Referee
from .._game.deal import deal
from .._game.play import legal_moves
from .._game.record import Record
from .._game.state import GameState, board_of
from .._rules.rules import Rules
from .._values.moves import Move, Resign
from ._house_rules import HOST_VERBS

try:
    from hypothesis import strategies as st
    from hypothesis.strategies import DrawFn, SearchStrategy
except ImportError:
    _HAVE_HYPOTHESIS = False
else:
    from . import _rule_sets

    _HAVE_HYPOTHESIS = True


def rules(*, extended: bool = False, hosted: bool = False) -> SearchStrategy[Rules]:
    """Generate rule sets: the presets, and small, uneven decks with any mix of options.

    Their `max_moves` is at most 150, so that whole games are quick. What is drawn for given
    arguments never grows, so that an upgrade breaks no test.

    Args:
        extended: Also draw the options and effects that release 1.0.0 lacks, and random house
            rules. To load those, pass `wire` the classes of `rules.house_rules`.
        hosted: Draw all that, and also `callable_suits` and house rules with acts, plays out of
            turn, and the other hooks and verbs that release 1.1.0 lacks.

    Examples:
        >>> from hypothesis import find
        >>> from crazy8s import testing
        >>> find(testing.rules(), lambda rules: rules.effects).max_moves <= 150
        True
    """
    if not _HAVE_HYPOTHESIS:
        raise ImportError(
            "the strategies of crazy8s.testing need Hypothesis: pip install hypothesis"
        )
    arguments.instance(InvalidRules, "extended", extended, bool)
    if arguments.instance(InvalidRules, "hosted", hosted, bool):
        return _rule_sets.hosted()
    return _rule_sets.extended() if extended else _rule_sets.basic()


def games(
    rules: Rules | SearchStrategy[Rules] | None = None,
    *,
    extended: bool = False,
    hosted: bool = False,
) -> SearchStrategy[Record]:
    """Generate whole games of random moves, now and then with resignations.

    Where the rules give a seat moves off turn, those come too.

    Args:
        rules: The rules to play by, or a strategy for them; by default any.
        extended: As for `rules()`, if no rules are given.
        hosted: Likewise. And with any rules, a host now and then steps in with random verbs.

    Examples:
        >>> from hypothesis import find
        >>> from crazy8s import Rules, testing
        >>> find(testing.games(Rules(max_moves=3)), bool).state.moves_made
        3
    """
    chosen = _any_rules(extended=extended, hosted=hosted)
    if isinstance(rules, Rules):
        chosen = st.just(rules)
    elif isinstance(rules, st.SearchStrategy):
        chosen = rules
    elif rules is not None:
        hint = "; call it" if callable(rules) else ""
        raise InvalidRules(f"rules must be Rules or a strategy for them, not {quote(rules)}{hint}")
    return st.composite(_game)(chosen, hosted)


def states(
    rules: Rules | SearchStrategy[Rules] | None = None,
    *,
    extended: bool = False,
    hosted: bool = False,
) -> SearchStrategy[GameState]:
    """Generate states from anywhere in the games that `games` gives, the last included.

    Args:
        rules: As for `games`.
        extended: As for `games`.
        hosted: As for `games`.

    Examples:
        >>> from hypothesis import find
        >>> from crazy8s import Rules, testing
        >>> find(testing.states(Rules(max_moves=3)), bool).revision
        0
    """
    return games(rules, extended=extended, hosted=hosted).flatmap(
        lambda game: st.sampled_from(list(game.states()))
    )


_any_rules = rules  # the name that the arguments above hide


def _game(draw: DrawFn, rule_sets: SearchStrategy[Rules], hosted: bool) -> Record:
    chosen = arguments.instance(InvalidRules, "rules: each value drawn", draw(rule_sets), Rules)
    players = draw(st.sampled_from(list(chosen.hand_sizes)))
    first = draw(st.integers(0, players - 1))
    seed = draw(st.integers(0, 2**32))
    resigning = draw(st.sampled_from([0, 0, 0.05]))
    choices = Random(seed)
    record = Record(deal(players, chosen, seed=seed, first_player=first))
    while record.state.outcome is None:
        if hosted and choices.random() < 0.08:
            record = record.intervene(partial(_meddle, choices))
        else:
            seat, move = _next_move(record.state, choices, resigning)
            record = record.after(move, player=seat, revision=record.revision)
    return record


def _meddle(choices: Random, referee: Referee) -> None:
    for verb in choices.choices([*HOST_VERBS.values()], k=choices.randrange(4)):
        verb(referee, choices.randrange(4))


def _next_move(state: GameState, choices: Random, resigning: float) -> tuple[int, Move]:
    board = board_of(state)
    if choices.random() < resigning:
        return choices.choice(board.playing), Resign()
    if state.exposed and choices.random() < 0.5:
        seat = choices.choice(board.playing)
        return seat, moves_of(board, seat)[0]
    if board.lookup.rules_list_moves and choices.random() < 0.5:
        seat = choices.choice(board.playing)
        if moves := moves_of(board, seat):
            return seat, choices.choice(moves)
    return state.current_player, choices.choice(legal_moves(state))
