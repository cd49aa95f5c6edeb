"""The moves that each seat has. This reads only public facts and that seat's hand."""

from __future__ import annotations

from typing import Final

from .._rules.lookup import Plays
from .._values.moves import Act, Announce, Catch, Draw, Move, Pass
from . import hooks, operations
from .board import Board, copy_board
from .phase import ANSWERING, phase_of
from .plays import can_draw, candidates, filtering_stages, plays_of, with_declarations

_DRAW: Final = (Draw(),)
_PASS: Final = (Pass(),)


def moves_of(board: Board, seat: int | None) -> tuple[Move, ...]:
    """List the moves of any seat, in or out of turn, but for `Resign`."""
    if seat == board.player:
        return moves_on_turn(board)
    if seat is None or seat not in board.playing or board.outcome is not None:
        return ()
    if not board.lookup.rules_list_moves:
        return last_card_moves(board, seat)
    plays = _plays_out_of_turn(board, seat)
    return last_card_moves(board, seat) + hooks.offered(board, seat, lambda: plays) + plays


def _plays_out_of_turn(board: Board, seat: int) -> Plays:
    if not (cards := hooks.jumping(board, seat)):
        return ()
    seized = out_of_turn(board, seat)
    # Any ordinary play in the hand may hold a wild back, so those are judged with them.
    others = candidates(seized, phase_of(seized), seized.hands[seat] & ~seized.wilds)
    judged = plays_of(seized, cards | others, board.stages)
    return with_declarations(
        seized, tuple([play for play in judged if cards & board.lookup.copies_of(play.card)])
    )


def acts_of(board: Board, seat: int) -> tuple[Act, ...]:
    """List a seat's acts, without listing its plays unless a rule asks for them."""
    return hooks.offered(board, seat, lambda: playable(board, seat))


def playable(board: Board, seat: int) -> Plays:
    """List the plays that a rule is told of when it asks what a seat could play."""
    return bare_plays(board) if seat == board.player else _plays_out_of_turn(board, seat)


def bare_plays(board: Board) -> Plays:
    """List the current player's plays, without the choices and declarations that multiply them."""
    if board.act_owed_to:
        return ()
    cards = candidates(board, phase_of(board), board.hands[board.player])
    return plays_of(board, cards, filtering_stages(board))


def moves_on_turn(board: Board) -> tuple[Move, ...]:
    """List the moves of the current player."""
    if board.listed is not None:
        return board.listed
    if board.outcome is not None:
        return ()
    phase, lookup = phase_of(board), board.lookup
    plays: Plays = ()
    if cards := candidates(board, phase, board.hands[board.player]):
        plays = plays_of(board, cards, board.stages)
        if lookup.has_declarations:
            plays = with_declarations(board, plays)

    moves: tuple[Move, ...] = plays
    if phase not in ANSWERING:
        if not (plays and lookup.must_play):
            moves += _DRAW if can_draw(board) else _PASS
    elif phase == "owes_draws":
        moves += _DRAW if board.cards_available() else _PASS
    elif phase == "faces_skip" or not plays:
        moves += _PASS

    if lookup.rules_list_moves or board.act_owed_to:  # a saved game's rule may have lost its acts
        moves = _under_house_rules(board, plays, moves)
    if board.exposed:
        moves = last_card_moves(board, board.player) + moves
    board.listed = moves
    return moves


def _under_house_rules(board: Board, plays: Plays, moves: tuple[Move, ...]) -> tuple[Move, ...]:
    if board.act_owed_to:
        return acts_of(board, board.player) or _PASS
    acts = hooks.offered(board, board.player, lambda: plays)
    return acts + (plays if hooks.insistence(board, bool(plays), lambda: plays) else moves)


def last_card_moves(board: Board, seat: int) -> tuple[Move, ...]:
    """List what a seat that is playing may say about a last card, in or out of turn."""
    if not board.exposed:
        return ()
    return (Announce(),) if seat in board.exposed else (Catch(),)


def out_of_turn(board: Board, seat: int) -> Board:
    """Make the board on which a seat's play out of turn is judged."""
    seized = copy_board(board)
    operations.seize_turn(seized, seat)
    return seized
