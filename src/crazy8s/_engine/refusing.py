"""Which rule a move breaks. `judge` and `plays` decide; this only finds the reason."""

from __future__ import annotations

from .._rules.lookup import CardSet, Plays
from .._values.moves import Act, Announce, Catch, Move, Pass, Play, Resign
from .._values.refusals import Reason
from . import hooks, legal
from .board import Board
from .hooks import Objection
from .phase import ANSWERING, phase_of
from .plays import judge_in_stages, may_announce, may_say_more


def reason_against(
    board: Board, move: Move, seat: int | None, revision: int | None
) -> Reason | Objection | None:
    """Find the first reason to refuse a move. `None` stands for anything that is no integer."""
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
        return None if move in legal.moves_of(board, seat) else Reason.NOT_OFFERED
    if seat == board.player:
        return (
            _against_play(board, move) if type(move) is Play else _against_not_playing(board, move)
        )
    if type(move) is Play:
        jumping = hooks.jumping(board, seat)
        if jumping & board.lookup.copies_of(move.card):
            return _against_play(legal.out_of_turn(board, seat), move, jumping)
    return Reason.NOT_YOUR_TURN


def _against_not_playing(board: Board, move: Move) -> Reason | Objection | None:
    listed = legal.moves_on_turn(board)
    if type(move) in map(type, listed):
        return None
    phase, plays = phase_of(board), tuple([each for each in listed if type(each) is Play])
    if objection := hooks.insistence(board, plays):
        return objection
    if phase in ANSWERING:
        waived = phase == "owes_draws" and not board.cards_available()
        return Reason.NOTHING_TO_DRAW if waived else ANSWERING[phase]
    if plays and board.rules.must_play:
        return Reason.MUST_PLAY
    if type(move) is Pass:
        return Reason.MUST_DRAW
    return Reason.DRAW_LIMIT if board.cards_available() else Reason.NOTHING_TO_DRAW


def _against_play(board: Board, play: Play, jumping: CardSet = 0) -> Reason | Objection | None:
    card = board.lookup.copies_of(play.card) & board.hands[board.player]
    if not card:
        return Reason.CARD_NOT_HELD
    if play.call is not None:
        if not card & board.wilds:
            return Reason.CALL_NOT_ALLOWED
        if play.call not in board.lookup.calls:
            return Reason.UNKNOWN_SUIT
    meant: list[Play] = []
    for reason, plays in judge_in_stages(board, card, jumping):
        if kept := _meant_by(play, plays):
            meant = kept
        elif reason is Reason.HOUSE_RULE:
            return hooks.objection(board, meant[0]) or reason
        else:
            unfit = Reason.WILD_MUST_MATCH if card & board.wilds else Reason.NO_MATCH
            return reason or ANSWERING.get(phase_of(board), unfit)
    return _against_details(board, play, meant[0])


def _meant_by(sent: Play, plays: Plays) -> list[Play]:
    """Find the plays that agree with one that was sent, in all that both of them say."""
    return [
        play
        for play in plays
        if play.card.rank == sent.card.rank
        and play.card.suit == sent.card.suit
        and sent.call in (None, play.call)
        and (sent.choice is None or play.choice in (None, sent.choice))
    ]


def _against_details(board: Board, sent: Play, legal: Play) -> Reason | None:
    """The card can go. Check what was left out of the play, or added to it."""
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
