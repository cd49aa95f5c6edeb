"""Letting a move through, or refusing it in words."""

from __future__ import annotations

import attrs

from .._engine.board import Board
from .._engine.refusing import Objection, reason_against
from .._model.cards import Card
from .._model.moves import Move, Play, not_a_move
from .._model.refusals import IllegalMove, Reason, Refusal
from .._support.errors import clip
from .._support.expect import OMITTED
from .._words.messages import word_refusal
from .._words.wording import Words


def admit(board: Board, move: Move, player: int, revision: int) -> int:
    """Refuse a move, or return the seat that makes it."""
    refusal = refusal_of(board, move, player, revision)
    if refusal is not None:
        raise IllegalMove(refusal)
    return board.player if player is OMITTED else int(player)


def refusal_of(board: Board, move: Move, player: object, revision: object) -> Refusal | None:
    """Judge a move, and put what is wrong with it into facts and words."""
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
