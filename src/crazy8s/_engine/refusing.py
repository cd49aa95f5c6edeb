"""Which rule a move breaks. `judge` decides what is allowed; this only finds the reason."""

from __future__ import annotations

from typing import NamedTuple

from .._model.moves import Announce, Catch, Draw, Move, Play, Resign
from .._model.refusals import Reason
from .._rules.index import CardSet, Plays
from .._support.expect import OMITTED, is_integer
from . import hooks, judge
from .board import Board


class Objection(NamedTuple):
    """A house rule's refusal, in its own words."""

    rule: str
    message: str


def reason_against(
    board: Board, move: Move, player: object, revision: object
) -> Reason | Objection | None:
    """Find the first reason to refuse a move."""
    if board.outcome is not None:
        return Reason.GAME_OVER
    if revision is not OMITTED and not (is_integer(revision) and revision == board.revision):
        return Reason.STALE
    if player is OMITTED:
        player = board.player
    if not is_integer(player):
        return Reason.NOT_SEATED
    if player not in board.playing:
        return Reason.GONE_OUT if player in board.finished else Reason.NOT_SEATED
    if type(move) is Resign:
        return None
    if type(move) is Catch or type(move) is Announce:
        if move in judge.shouts(board, player):
            return None
        return Reason.NOBODY_TO_CATCH if type(move) is Catch else Reason.NOT_EXPOSED
    if player != board.player:
        return Reason.NOT_YOUR_TURN
    return _against_play(board, move) if type(move) is Play else _against_not_playing(board, move)


def _against_not_playing(board: Board, move: Move) -> Reason | None:
    instead = type(judge.moves_on_turn(board)[-1])
    if instead is type(move):
        return None
    if instead is Play:
        return Reason.SAME_RANK_ONLY if board.more else Reason.MUST_PLAY
    if instead is Draw:
        return Reason.DRAWS_OWED if board.draws_owed else Reason.MUST_DRAW
    if board.facing_skip:
        return Reason.FACING_SKIP
    if board.more:
        return Reason.SAME_RANK_ONLY
    return Reason.DRAW_LIMIT if board.cards_available() else Reason.NOTHING_TO_DRAW


def _against_play(board: Board, play: Play) -> Reason | Objection | None:
    card = board.index.copies_of(play.card) & board.hands[board.player]
    if not card:
        return Reason.CARD_NOT_HELD
    if play.call is not None:
        if not card & board.wilds:
            return Reason.CALL_NOT_ALLOWED
        if play.call not in board.index.of_suit:
            return Reason.UNKNOWN_SUIT
    candidates = judge.candidates(board, judge.rivals(board, card))
    if not card & candidates:
        return _against_card(board, card)

    plays = judge.plays_of(board, candidates, ())
    meant = _meant_by(play, plays)
    for stage in board.stages:
        plays = stage.keep(board, plays)
        if not (kept := _meant_by(play, plays)):
            objection = stage.reason is Reason.HOUSE_RULE and hooks.objection(board, meant[0])
            return Objection(objection[0].name, objection[1]) if objection else stage.reason
        meant = kept
    return _against_details(board, play, meant[0])


def _against_card(board: Board, card: CardSet) -> Reason:
    if board.draws_owed:
        return Reason.DRAWS_OWED
    if board.more:
        return Reason.SAME_RANK_ONLY
    if board.facing_skip:
        return Reason.FACING_SKIP
    if judge.fitting(board, card):
        return Reason.DRAWN_CARD_ONLY
    return Reason.WILD_MUST_MATCH if card & board.wilds else Reason.NO_MATCH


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
    if sent.more and not judge.may_say_more(board, legal):
        return Reason.MORE_NOT_ALLOWED
    if sent.announce and not judge.may_announce(board, legal):
        return Reason.ANNOUNCE_NOT_ALLOWED
    return None
