"""The moves that each seat has. This reads only public facts and that seat's hand."""

from __future__ import annotations

from typing import Final

from .._model.moves import Announce, Catch, Draw, Move, Pass
from .._rules.index import Plays
from . import hooks, verbs
from .board import Board, draft
from .phase import ANSWERING, phase_of
from .plays import can_draw, candidates, plays_of, ways_to_say

_DRAW: Final = (Draw(),)
_PASS: Final = (Pass(),)


def moves_of(board: Board, seat: int | None) -> tuple[Move, ...]:
    """List the moves of any seat, on turn or off it, but for `Resign`."""
    if seat == board.player:
        return moves_on_turn(board)
    if seat is None or seat not in board.playing or board.outcome is not None:
        return ()
    if not board.index.rules_list_moves:
        return shouts(board, seat)
    plays: Plays = ()
    if cards := hooks.jumping(board, seat):
        seized = out_of_turn(board, seat)
        # They are judged beside the plays of the turn, which may hold a wild back.
        others = candidates(seized, phase_of(seized), seized.hands[seat])
        judged = plays_of(seized, cards | others, board.stages)
        plays = ways_to_say(
            seized, tuple([p for p in judged if cards & board.index.copies_of(p.card)])
        )
    return shouts(board, seat) + hooks.offered(board, seat, plays) + plays


def moves_on_turn(board: Board) -> tuple[Move, ...]:
    """List the moves of the player on turn."""
    if board.listed is not None:
        return board.listed
    if board.outcome is not None:
        return ()
    phase = phase_of(board)
    cards = candidates(board, phase, board.hands[board.player])
    plays: Plays = ()
    if cards:
        plays = plays_of(board, cards, board.stages)
        if board.index.plays_have_words:
            plays = ways_to_say(board, plays)

    moves: tuple[Move, ...] = plays
    if phase not in ANSWERING:
        if not (plays and board.index.must_play):
            moves += _DRAW if can_draw(board) else _PASS
    elif phase == "owes_draws":
        moves += _DRAW if board.cards_available() else _PASS
    elif phase == "faces_skip" or not plays:
        moves += _PASS

    if board.index.rules_list_moves:
        acts = hooks.offered(board, board.player, plays)
        moves = acts + (plays if hooks.insistence(board, plays) else moves)
    if board.exposed:
        moves = shouts(board, board.player) + moves
    board.listed = moves
    return moves


def shouts(board: Board, seat: int) -> tuple[Move, ...]:
    """List what a seat that is playing may say about a last card, on turn or off it."""
    if not board.exposed:
        return ()
    return (Announce(),) if seat in board.exposed else (Catch(),)


def out_of_turn(board: Board, seat: int) -> Board:
    """Make the board on which a seat's play out of turn is judged."""
    seized = draft(board)
    verbs.seize_turn(seized, seat)
    return seized
