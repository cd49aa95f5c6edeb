"""Judging and making moves: the functions that programs call."""

from __future__ import annotations

import attrs

from .._engine.board import Board, Log
from .._engine.refusing import Objection, reason_against
from .._engine.transition import advance
from .._model.cards import Card
from .._model.events import GameEnded, TurnBegan
from .._model.moves import Move, Play, not_a_move
from .._model.refusals import IllegalMove, Reason, Refusal
from .._support.errors import clip
from .._support.expect import OMITTED, is_integer
from .._words.refusals import word_refusal
from .._words.wording import Words
from .state import GameState, Step, after_listed, board_of, state_of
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
    return _refusal(board_of(state), move, sender, revision)


def apply_move(
    state: GameState, move: Move, *, player: int = OMITTED, revision: int = OMITTED
) -> GameState:
    """Check a move, and return the state after it.

    Args:
        state: The game so far, which is left as it is.
        move: The move to make.
        player: Who sent the move. Left out, the sender is trusted to be on turn, so a server
            always passes it. `None` is refused like any other value that is not a seat.
        revision: The `revision` that the sender saw, so that a move which arrives twice or late
            is refused. Left out, it is not checked.

    Raises:
        IllegalMove: If the move is refused.
        TypeError: If `move` is no move at all.
    """
    if player is OMITTED and revision is OMITTED and (after := after_listed(state, move)):
        return after
    board = board_of(state)
    return state_of(advance(board, move, _admit(board, move, player, revision), None))


def step(state: GameState, move: Move, *, player: int = OMITTED, revision: int = OMITTED) -> Step:
    """Do as `apply_move` does, and also say what happened."""
    board = board_of(state)
    log = Log(_admit(board, move, player, revision))
    return Step(
        state=state_of(advance(board, move, log.sender, log)),
        events=tuple(log.events),
        drawn=tuple(log.drawn),
        turn_ended=isinstance(log.events[-1], (TurnBegan, GameEnded)),
    )


def _admit(board: Board, move: Move, player: int, revision: int) -> int:
    """Refuse a move, or return the seat that makes it."""
    refusal = _refusal(board, move, player, revision)
    if refusal is not None:
        raise IllegalMove(refusal)
    return board.player if player is OMITTED else int(player)


def _refusal(board: Board, move: Move, player: object, revision: object) -> Refusal | None:
    if not isinstance(move, Move):
        raise not_a_move(move)
    reason = reason_against(board, move, player, revision)
    if reason is None:
        return None
    card = call = None
    if isinstance(move, Play):  # which may hold any text at all
        card = Card(clip(move.card.suit), move.card.rank)
        call = move.call and clip(move.call)
    rule, message = reason if isinstance(reason, Objection) else (None, "")
    facts = Refusal(
        reason=Reason.HOUSE_RULE if isinstance(reason, Objection) else reason,
        message=message,
        rule=rule,
        card=card,
        call=call,
        top_card=board.top_card,
        called_suit=board.called,
        suit_to_follow=board.suit_to_follow,
        draws_owed=board.draws_owed,
        draw_limit=board.rules.draw_limit,
    )
    return attrs.evolve(facts, message=word_refusal(facts, Words(board.rules)))
