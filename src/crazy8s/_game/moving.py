"""Making a move: validate it, copy the board, change the copy, and wrap that in a state.

A search spends its time in these two functions, so they are compiled with the engine.
"""

# ruff: noqa: SLF001  # they read `_board` directly

from __future__ import annotations

from types import EllipsisType
from typing import Final

from .._engine.legal import moves_on_turn
from .._engine.transition import advance
from .._values.moves import Move
from .play import validate
from .state import GameState, board_of, state_of

# Compiled code reads a `Final` directly, and any other global through a dictionary.
_State: Final = GameState
_blank: Final = object.__new__


def legal_moves(state: GameState) -> tuple[Move, ...]:
    """List the moves of the current player; there are none only when the game is over.

    Plays come in the order of the hand, a wild once for each call, and then `Draw` or `Pass`.
    A `Catch` or an `Announce`, and then any `Act`, comes before them all. Identical cards give one
    move. `Resign` is always open, and never listed.

    Args:
        state: The game so far. For the moves of any other seat, see its view.

    Examples:
        >>> from crazy8s import legal_moves, new_game
        >>> legal_moves(new_game(3, seed=7))[0]
        Play(card=Card(suit='yellow', rank=8), call='red')
    """
    return moves_on_turn(state._board if type(state) is _State else board_of(state))


def apply_move(
    state: GameState,
    move: Move,
    *,
    player: int | EllipsisType = ...,
    revision: int | EllipsisType = ...,
) -> GameState:
    """Check a move, and return the state after it.

    Args:
        state: The game so far, which is not changed.
        move: The move to make.
        player: Who sent the move; by default the current player, except for `Resign`.
        revision: The `revision` that the sender saw, so that a move which arrives twice or late
            is refused. `Record.after`, which is for servers, requires both of these.

    Raises:
        IllegalMove: If the move is refused.
        TypeError: If `move` is not a move, or is `Resign` with no `player`.

    Examples:
        >>> from crazy8s import Card, Play, apply_move, new_game
        >>> apply_move(new_game(3, seed=7), Play(Card("yellow", 8), "blue"), player=0)
        <GameState revision 1: seat 1 to move, yellow 8 up, hands [4, 5, 5]>
    """
    board = state._board if type(state) is _State else board_of(state)
    if player is ... and revision is ...:
        for listed in board.listed or ():
            if listed is move:  # a move taken from `legal_moves` needs no validation
                after = _blank(_State)  # `state_of`, without the cost of a call
                after._board = advance(board, move, board.player, None)
                return after
    return state_of(advance(board, move, validate(board, move, player, revision), None))
