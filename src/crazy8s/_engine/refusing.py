"""Which rule a move breaks. `judge` decides what is allowed; this only finds the reason."""

from __future__ import annotations

from .._model.moves import Draw, Move, Play, Resign
from .._model.refusals import Reason
from .._support.expect import OMITTED, is_integer
from . import judge
from .board import Board


def reason_against(board: Board, move: Move, player: object, revision: object) -> Reason | None:
    """Find the first reason to refuse a move."""
    if board.outcome is not None:
        return Reason.GAME_OVER
    if revision is not OMITTED and not (is_integer(revision) and revision == board.revision):
        return Reason.STALE
    if player is not OMITTED and not (is_integer(player) and player in board.playing):
        return Reason.NOT_SEATED
    if type(move) is Resign:
        return None
    if player is not OMITTED and player != board.player:
        return Reason.NOT_YOUR_TURN
    return _against_play(board, move) if type(move) is Play else _against_not_playing(board, move)


def _against_not_playing(board: Board, move: Move) -> Reason | None:
    instead = type(judge.moves_on_turn(board)[-1])
    if instead is type(move):
        return None
    if instead is Play:
        return Reason.MUST_PLAY
    if instead is Draw:
        return Reason.DRAWS_OWED if board.draws_owed else Reason.MUST_DRAW
    return Reason.DRAW_LIMIT if board.cards_available() else Reason.NOTHING_TO_DRAW


def _against_play(board: Board, play: Play) -> Reason | None:
    index = board.index
    card = index.copies_of(play.card) & board.hands[board.player]
    if not card:
        return Reason.CARD_NOT_HELD
    wild = card & index.wilds
    if play.call is not None:
        if not wild:
            return Reason.CALL_NOT_ALLOWED
        if play.call not in index.of_suit:
            return Reason.UNKNOWN_SUIT
    candidates = judge.candidates(board)
    if not card & candidates:
        return Reason.DRAWS_OWED if board.draws_owed else Reason.NO_MATCH
    plays = judge.spelt_out(board, candidates & judge.rivals(board, card))
    for stage in board.stages:
        plays = stage.keep(board, plays)
        if not any(each.card == play.card and play.call in (None, each.call) for each in plays):
            return stage.reason
    return Reason.CALL_REQUIRED if wild and play.call is None else None
