"""What a legal move does, and whose turn comes next."""

from __future__ import annotations

from .._model.events import GameEnded, Passed, Resigned, Skipped, TurnBegan
from .._model.moves import Draw, Move, Pass, Play
from .._rules.index import members
from .._support.shuffle import shuffled
from . import judge, verbs
from .board import Board, Log
from .effects import act
from .endings import NO_TURN, ending_of, outcome_of


def advance(before: Board, move: Move, sender: int, log: Log | None) -> Board:
    """Make a move that has been judged legal, on a copy of the board."""
    board = before.draft()
    board.log = log
    board.moves_made += 1
    board.revision += 1
    if type(move) is Play:
        turn_over = _play(board, move)
    elif type(move) is Draw:
        turn_over = _draw(board)
    elif type(move) is Pass:
        turn_over = _pass(board)
    else:
        turn_over = _resign(board, sender)

    ending = ending_of(board)
    if ending is not None:
        board.outcome = outcome = outcome_of(board, ending)
        board.turn = NO_TURN
        if log:
            log.events.append(GameEnded(outcome))
    elif turn_over:
        _next_turn(board)
    board.log = None
    return board


def begin(board: Board, log: Log | None) -> None:
    """Start a dealt game, in which the seat before the first player is on turn."""
    board.log = log
    if board.rules.starter_acts:
        act(board, board.discards[-1])
    _next_turn(board)
    board.log = None


# The moves. Each returns whether the turn is over.


def _play(board: Board, play: Play) -> bool:
    card = verbs.discard(board, play)
    if board.hands[board.player]:
        act(board, card)
    return not board.plays_owed


def _draw(board: Board) -> bool:
    if board.draws_owed:
        verbs.draw(board, board.player, board.draws_owed)
        board.draws_owed = 0
        return True
    card = verbs.draw_one(board, board.player)
    board.cards_drawn += 1
    ends_turn = board.rules.draw_ends_turn
    if ends_turn == "never" or board.owed_two:
        return False
    return ends_turn == "always" or judge.can_play(board, 1 << card & ~board.index.wilds)


def _pass(board: Board) -> bool:
    if not (board.cards_available() or board.draws_owed or board.cards_played):
        board.idle_passes += 1
    board.draws_owed = 0
    if board.log:
        board.log.events.append(Passed(board.player))
    return True


def _resign(board: Board, seat: int) -> bool:
    hand, board.key = shuffled(members(board.hands[seat]), board.key)
    board.pile += hand
    board.hands[seat] = 0
    board.playing = tuple(other for other in board.playing if other != seat)
    board.idle_passes = 0
    if board.log:
        board.log.events.append(Resigned(seat))
    if seat != board.player:
        return False
    board.draws_owed = 0
    return True


def _next_turn(board: Board) -> None:
    seat = board.seat_after(board.player)
    if board.skip_next:
        board.skip_next = board.next_plays_two = False  # a lost turn owes nothing
        if board.log:
            board.log.events.append(Skipped(seat))
        seat = board.seat_after(seat)
    board.player = seat
    board.plays_owed = 2 if board.next_plays_two else 1
    board.next_plays_two = False
    board.cards_played = board.cards_drawn = 0
    if board.log:
        board.log.events.append(TurnBegan(seat, board.plays_owed, board.draws_owed))
