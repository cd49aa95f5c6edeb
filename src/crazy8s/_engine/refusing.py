"""Judging one move, and finding the first rule that it breaks."""

from __future__ import annotations

from .._rules.lookup import CardSet, Plays
from .._values.moves import Act, Announce, Catch, Draw, Move, Pass, Play, Resign
from .._values.refusals import Reason
from . import hooks, legal
from .board import Board
from .hooks import Objection
from .phase import ANSWERING, phase_of
from .plays import can_draw, can_play, judge_in_stages, may_announce, may_say_more


def reason_against(
    board: Board, move: Move, seat: int | None, revision: int | None
) -> Reason | Objection | None:
    """Find the first reason to refuse a move. A seat or revision is `None` if not an integer."""
    if board.outcome is not None:
        return Reason.GAME_OVER
    if revision != board.revision:
        return Reason.STALE
    if seat is None or seat not in board.playing:
        return Reason.GONE_OUT if seat in board.finished else Reason.NOT_SEATED
    if type(move) is Resign:
        return None
    if type(move) is Catch or type(move) is Announce:
        if move in legal.last_card_moves(board, seat):
            return None
        return Reason.NOBODY_TO_CATCH if type(move) is Catch else Reason.NOT_EXPOSED
    if type(move) is Act:
        return None if move in legal.acts_of(board, seat) else Reason.NOT_OFFERED
    if seat == board.player:
        if board.act_owed_to:  # if the rule offers none after all, the player passes
            may_pass = type(move) is Pass and not legal.acts_of(board, seat)
            return None if may_pass else hooks.act_comes_first(board)
        return (
            _against_play(board, move) if type(move) is Play else _against_not_playing(board, move)
        )
    if type(move) is Play:
        jumping = hooks.jumping(board, seat)
        if jumping & board.lookup.copies_of(move.card):
            return _against_play(legal.out_of_turn(board, seat), move, jumping)
    return Reason.NOT_YOUR_TURN


def _against_not_playing(board: Board, move: Move) -> Reason | Objection | None:
    phase, drawing = phase_of(board), type(move) is Draw
    if board.lookup.insisting and (
        objection := hooks.insistence(board, _has_play(board), lambda: legal.bare_plays(board))
    ):
        return objection
    if phase == "owes_draws":
        if drawing == board.cards_available():
            return None
        return Reason.NOTHING_TO_DRAW if drawing else Reason.DRAWS_OWED
    if phase in ANSWERING:
        refused = drawing or (phase == "said_more" and _has_play(board))
        return ANSWERING[phase] if refused else None
    if board.lookup.must_play and _has_play(board):
        return Reason.MUST_PLAY
    if drawing == can_draw(board):
        return None
    if not drawing:
        return Reason.MUST_DRAW
    return Reason.DRAW_LIMIT if board.cards_available() else Reason.NOTHING_TO_DRAW


def _has_play(board: Board) -> bool:
    if board.plays_owed == 2:  # a card that has no pair still holds a wild back
        return bool(legal.bare_plays(board))
    return can_play(board, board.hands[board.player])


def _against_play(board: Board, play: Play, jumping: CardSet = 0) -> Reason | Objection | None:
    card = board.lookup.copies_of(play.card) & board.hands[board.player]
    if not card:
        return Reason.CARD_NOT_HELD
    if play.call is not None:
        if not card & board.wilds:
            return Reason.CALL_NOT_ALLOWED
        if play.call not in board.lookup.calls:
            return Reason.UNKNOWN_SUIT
    meant = play
    for reason, plays in judge_in_stages(board, card, jumping):
        if kept := _meant_by(play, plays):
            meant = kept
        elif reason is Reason.HOUSE_RULE:
            return hooks.objection(board, meant) or reason
        else:
            unfit = Reason.WILD_MUST_MATCH if card & board.wilds else Reason.NO_MATCH
            return reason or ANSWERING.get(phase_of(board), unfit)
    return _against_details(board, play, meant)


def _meant_by(sent: Play, plays: Plays) -> Play | None:
    """Find the first play that agrees with one that was sent, in every field that both have set."""
    for play in plays:
        if (
            play.card.rank == sent.card.rank
            and play.card.suit == sent.card.suit
            and sent.call in (None, play.call)
            and (sent.choice is None or play.choice in (None, sent.choice))
        ):
            return play
    return None


def _against_details(board: Board, sent: Play, legal: Play) -> Reason | None:
    """For a playable card, check for a call, choice or declaration that is missing or extra."""
    if sent.choice is not None and legal.choice is None:
        return Reason.CHOICE_NOT_ALLOWED
    if sent.call != legal.call:
        return Reason.CALL_REQUIRED
    if sent.choice != legal.choice:
        return Reason.CHOICE_REQUIRED
    if sent.more and not may_say_more(board, legal):
        return Reason.MORE_NOT_ALLOWED
    if sent.announce and not may_announce(board, legal):
        return Reason.ANNOUNCE_NOT_ALLOWED
    return None
