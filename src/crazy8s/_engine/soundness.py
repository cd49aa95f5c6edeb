"""Whether a position is one that the engine can play on from.

It need not be one that play can reach. Whatever play makes of a position that passes, passes too,
so every saved game loads again.
"""

from __future__ import annotations

from .._model.outcome import Ending, Outcome
from .._support.errors import InvalidPosition
from .board import Board
from .endings import NO_TURN, ending_of, outcome_of


def check_position(board: Board) -> None:
    """Check the seats, and then the turn or the outcome."""
    outcome = board.outcome
    for seat, hand in enumerate(board.hands):
        if seat not in board.playing:
            _require(not hand, f"hands[{seat}] must be empty, since that seat has resigned")
        elif outcome is None or seat != board.player:
            _require(hand, f"hands[{seat}] is empty, so that seat would have won")
    _require(board.playing, "resigned: somebody must still be seated")
    if outcome is None:
        _check_going_on(board)
        _check_turn(board)
    else:
        _check_finished(board, outcome)


def _check_going_on(board: Board) -> None:
    _require(board.player in board.playing, "current_player has resigned")
    ending = ending_of(board)
    _require(ending is not Ending.LAST_SEATED, "resigned: two players must still be seated")
    _require(ending is not Ending.BLOCKED, "turn.idle_passes must be fewer than the seated players")
    _require(ending is not Ending.MOVE_LIMIT, "moves_made must be below the rules' max_moves")


def _check_turn(board: Board) -> None:
    _require(board.plays_owed in (1, 2), "turn.plays_owed must be 1 or 2")
    _require(
        not (board.draws_owed and board.plays_owed == 2),
        "turn.plays_owed must be 1 while draws are owed",
    )
    plays_two = "play_two" in board.rules.effects.values()
    _require(board.plays_owed == 1 or plays_two, "turn.plays_owed needs a 'play_two' card")
    _require(not board.next_plays_two or plays_two, "turn.next_plays_two needs a 'play_two' card")


def _check_finished(board: Board, outcome: Outcome) -> None:
    _require(board.turn == NO_TURN, "turn: nothing is owed, counted or noted in a finished game")
    _require(board.moves_made <= board.rules.max_moves, "moves_made is past the rules' max_moves")
    last = board.draft()
    if outcome.ending == Ending.BLOCKED and not board.cards_available():
        last.idle_passes = len(board.playing)  # the count was cleared when the game ended
    ending = ending_of(last)
    _require(
        ending is not None and outcome == outcome_of(board, ending),
        "outcome does not follow from the position",
    )


def _require(holds: object, message: str) -> None:
    if not holds:
        raise InvalidPosition(message)
