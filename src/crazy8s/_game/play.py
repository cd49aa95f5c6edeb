"""Making a move: validate it, copy the board, change the copy, and wrap that in a state."""

# ruff: noqa: SLF001  # the two hottest functions read `_board` directly

from __future__ import annotations

from types import EllipsisType
from typing import get_args

from .._base.arguments import is_integer
from .._engine.board import Board, Log
from .._engine.legal import moves_on_turn
from .._engine.refusing import reason_against
from .._engine.transition import advance
from .._values.moves import Move, Resign, not_a_move
from .._values.refusals import IllegalMove, Refusal
from .refusal import refusal_for
from .state import GameState, board_of, state_of
from .step import Step, step_of
from .view import PlayerView, example_state

_blank = object.__new__
_MOVES = get_args(Move)  # which `isinstance` goes through faster than the union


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
    return moves_on_turn(state._board if type(state) is GameState else board_of(state))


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
    board = state._board if type(state) is GameState else board_of(state)
    if player is ... and revision is ...:
        for listed in board.listed or ():
            if listed is move:  # a move taken from `legal_moves` needs no validation
                after = _blank(GameState)  # `state_of`, without the cost of a call
                after._board = advance(board, move, board.player, None)
                return after
    return state_of(advance(board, move, _validate(board, move, player, revision), None))


def step(
    state: GameState,
    move: Move,
    *,
    player: int | EllipsisType = ...,
    revision: int | EllipsisType = ...,
) -> Step:
    """Do as `apply_move` does, and also say what happened.

    Args:
        state: The game so far, which is not changed.
        move: The move to make.
        player: Who sent the move; by default the current player, except for `Resign`.
        revision: The `revision` that the sender saw; left out, it is not checked.

    Examples:
        >>> from crazy8s import Resign, new_game, step
        >>> step(new_game(3), Resign(), player=2).events
        (Resigned(player=2),)
    """
    board = board_of(state)
    log = Log(sender := _validate(board, move, player, revision))
    return step_of(advance(board, move, sender, log), log)


def why_illegal(
    state_or_view: GameState | PlayerView,
    move: Move,
    *,
    player: int | EllipsisType = ...,
    revision: int | EllipsisType = ...,
) -> Refusal | None:
    """Say why a move would be refused, or return `None` if it is legal.

    For a bare `Play(card)`, `call_required` and `choice_required` mean that the card is playable.

    Args:
        state_or_view: The game. With a view the sender is the viewer; a spectator, or any other
            seat, gets `not_seated`.
        move: The move to judge.
        player: Who sent the move, as for `apply_move`.
        revision: The `revision` that the sender saw, as for `apply_move`.

    Examples:
        >>> from crazy8s import Card, Play, new_game, why_illegal
        >>> why_illegal(new_game(3, seed=7), Play(Card("red", 4))).message
        'Red 4 does not go on green 6: play a green card or a 6'
    """
    sender: object = player
    if isinstance(state_or_view, PlayerView):
        viewer, state = state_or_view.player, example_state(state_or_view)
        sender = viewer if player is ... or (is_integer(player) and player == viewer) else None
    else:
        state = state_or_view
    return _refusal_of(board_of(state), move, sender, revision)


def _validate(board: Board, move: Move, player: int | EllipsisType, revision: object) -> int:
    """Raise `IllegalMove`, or return the seat that makes it."""
    if _sent(player, board.player) == board.player:
        for listed in board.listed or ():
            if listed is move and _sent(revision, board.revision) == board.revision:
                return board.player
    if player is ... and type(move) is Resign:
        raise TypeError("Resign needs player=, since anybody may resign at any time")
    if refusal := _refusal_of(board, move, player, revision):
        raise IllegalMove(refusal)
    return board.player if player is ... else int(player)


def _refusal_of(board: Board, move: Move, player: object, revision: object) -> Refusal | None:
    """Judge a move, and put what is wrong with it into facts and words."""
    if not isinstance(move, _MOVES):
        raise not_a_move(move)
    reason = reason_against(
        board, move, _sent(player, board.player), _sent(revision, board.revision)
    )
    return None if reason is None else refusal_for(board, reason, move)


def _sent(number: object, left_out: int) -> int | None:
    if type(number) is int:
        return number
    if number is ...:
        return left_out
    return int(number) if is_integer(number) else None
