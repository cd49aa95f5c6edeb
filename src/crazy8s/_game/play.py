"""Asking more of a move than the next state: why it is refused, and what it did."""

from __future__ import annotations

from .._engine.board import Log
from .._engine.transition import advance
from .._model.events import GameEnded, TurnBegan
from .._model.moves import Move
from .._model.refusals import Refusal
from .._support.expect import OMITTED, is_integer
from .refusal import admit, refusal_of
from .state import GameState, Step, board_of, state_of
from .view import PlayerView, stand_in


def why_illegal(
    state_or_view: GameState | PlayerView,
    move: Move,
    *,
    player: int = OMITTED,
    revision: int = OMITTED,
) -> Refusal | None:
    """Say why a move would be refused, or return `None` if it is legal.

    `player` and `revision` are as for `apply_move`. With a view the sender is the viewer; a
    spectator, or any other seat, gets `not_seated`. For a bare `Play(card)`,
    `call_required` and `choice_required` mean that the card is playable.
    """
    sender: int | None = player
    if isinstance(state_or_view, PlayerView):
        viewer, state = state_or_view.player, stand_in(state_or_view)
        sender = viewer if player is OMITTED or (is_integer(player) and player == viewer) else None
    else:
        state = state_or_view
    return refusal_of(board_of(state), move, sender, revision)


def step(state: GameState, move: Move, *, player: int = OMITTED, revision: int = OMITTED) -> Step:
    """Do as `apply_move` does, and also say what happened."""
    board = board_of(state)
    log = Log(admit(board, move, player, revision))
    return Step(
        state=state_of(advance(board, move, log.sender, log)),
        events=tuple(log.events),
        drawn=tuple(log.drawn),
        turn_ended=isinstance(log.events[-1], (TurnBegan, GameEnded)),
    )
