"""What the host, the program that runs a game, can do to it: time out, intervene and edit."""

from __future__ import annotations

from collections.abc import Callable

from .._base import arguments
from .._base.errors import InvalidPosition, quote
from .._engine import transition
from .._engine.board import Log
from .._engine.table import Referee
from .._values.events import Edited
from .state import Edits, GameState, board_of, edit_position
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
    """Change a game as its host: deal in a latecomer, remove a player, or stop the game.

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
    board, log = board_of(state), Log(None)
    if not callable(act):
        raise TypeError(f"act must be a function that takes a Referee, not {quote(act)}")
    if board.outcome is not None:
        raise InvalidPosition("intervene: the game is over")
    return step_of(transition.intervene(board, act, log), log)


def edit(state: GameState, changes: Edits) -> Step:
    """Edit a position as the next change in a record's log."""
    arguments.keywords("edit", changes, Edits.__annotations__)
    edited = edit_position(state, **changes, revision=state.revision + 1)
    if edited.rules.deck != state.rules.deck:
        raise InvalidPosition("edit: the rules must keep the same deck")
    if edited.player_count != state.player_count:
        raise InvalidPosition(
            f"edit: hands must keep the game's {state.player_count} seats. To add or remove a "
            "player, use intervene"
        )
    return Step(state=edited, events=(Edited(),))
