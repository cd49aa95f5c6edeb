"""Putting the reason for a refusal into facts and words."""

from __future__ import annotations

import attrs

from .._base.errors import clip, quote
from .._engine.board import Board
from .._engine.hooks import Objection
from .._engine.usual_fit import rules_change_fit
from .._values.cards import Card, fold
from .._values.moves import Move, Play
from .._values.refusals import Reason, Refusal
from .._wording.refusal_messages import UNFIT, word_refusal
from .._wording.words import Words


def refusal_for(board: Board, reason: Reason | Objection, move: Move | None = None) -> Refusal:
    """Refuse a move or, with none, some other request."""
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
        unusual_fit=card is not None and reason in UNFIT and rules_change_fit(board, card),
    )
    message = word_refusal(facts, Words(board.rules))
    if card and reason is Reason.CARD_NOT_HELD:
        message += _spelling_hint(board, card.suit)
    elif call and reason is Reason.UNKNOWN_SUIT:
        message += _spelling_hint(board, call)
    return attrs.evolve(facts, message=message)


def _spelling_hint(board: Board, suit: str) -> str:
    """Point out a suit that differs from one of the deck's only in case or width."""
    meant = [each for each in board.rules.deck.suits if each != suit and fold(each) == fold(suit)]
    return f": write the suit as {quote(meant[0])}" if meant else ""
