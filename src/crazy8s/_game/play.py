"""Judging a move, and making one with its events."""

from __future__ import annotations

from types import EllipsisType
from typing import get_args

from .._base.arguments import is_integer
from .._engine.board import Board, Log
from .._engine.refusing import reason_against
from .._engine.transition import advance
from .._values.moves import Move, Resign, not_a_move
from .._values.refusals import IllegalMove, Refusal
from .refusal import refusal_for
from .state import GameState, board_of
from .step import Step, step_of
from .view import PlayerView, example_state

_MOVES = get_args(Move)  # which `isinstance` goes through faster than the union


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
    log = Log(sender := validate(board, move, player, revision))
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


def validate(board: Board, move: Move, player: int | EllipsisType, revision: object) -> int:
    """Raise `IllegalMove`, or return the seat that makes it."""
    for listed in board.listed or ():  # For a move from `legal_moves`, check only who sent it.
        if listed is move and _is_on_turn(board, player, revision):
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


def _is_on_turn(board: Board, player: object, revision: object) -> bool:
    seat, now = board.player, board.revision
    return _sent(player, seat) == seat and _sent(revision, now) == now


def _sent(number: object, left_out: int) -> int | None:
    if type(number) is int:
        return number
    if number is ...:
        return left_out
    return int(number) if is_integer(number) else None
