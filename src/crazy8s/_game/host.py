"""What the host, the program that runs a game, can do to it: time-outs and interventions."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from .._base.errors import InvalidPosition, quote
from .._engine import transition
from .._engine.board import Log
from .._engine.table import Call, Referee
from .state import GameState, board_of
from .step import Step, step_of


def time_out(state: GameState) -> Step:
    """End the turn of a player who has run out of time.

    A player who owes a penalty draws it. One who faces a skip, has already drawn this turn, or is
    only adding cards of one rank draws nothing. Anybody else draws one card.

    Args:
        state: The game so far, which is not changed.

    Raises:
        InvalidPosition: If the game is over.

    Examples:
        >>> from crazy8s import new_game, time_out
        >>> time_out(new_game(3, seed=1)).events
        (TimedOut(player=0), Drew(player=0), TurnBegan(player=1, plays_owed=1, draws_owed=0))
    """
    board, log = board_of(state), Log(None)
    if board.outcome is not None:
        raise InvalidPosition("time_out: the game is over")
    return step_of(transition.time_out(board, log), log)


def intervene(state: GameState, act: Callable[[Referee], object]) -> Step:
    """Change a game as its host: deal in a latecomer, remove a player, or stack the draw pile.

    This is not a `Move`, so no client can send one. The only hook that runs for it is `who_wins`.
    It counts towards `revision` and `max_moves`.

    Args:
        state: The game so far, which is not changed.
        act: Called once, with a `Referee` whose methods change the game.

    Raises:
        InvalidPosition: If the game is over, or a method is given a bad argument.

    Examples:
        >>> from crazy8s import intervene, new_game
        >>> intervene(new_game(3, seed=1), lambda referee: referee.remove(2)).events
        (Intervened(), Removed(player=2))
    """
    return intervention(state, act)[0]


def intervention(
    state: GameState, act: Callable[[Referee], object]
) -> tuple[Step, tuple[Call, ...]]:
    """Do as `intervene` does, and also list the calls that `act` made."""
    board, log = board_of(state), Log(None)
    if not callable(act):
        raise TypeError(f"act must be a function that takes a Referee, not {quote(act)}")
    if board.outcome is not None:
        raise InvalidPosition("intervene: the game is over")
    board, calls = transition.intervene(board, act, log)
    return step_of(board, log), tuple(calls)


def repeating(calls: Iterable[Call]) -> Callable[[Referee], object]:
    """Make a host's function that makes the same calls again."""
    return lambda referee: [getattr(referee, verb)(*arguments) for verb, arguments in calls]
