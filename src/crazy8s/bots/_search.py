"""A bot that tries its best moves on guesses at the hidden cards."""

from __future__ import annotations

from random import Random
from typing import final

import attrs

from .._engine.board import Board
from .._engine.judge import moves_on_turn
from .._engine.transition import advance
from .._game.state import board_of
from .._game.view import PlayerView, stand_in, state_behind
from .._model.moves import Draw, Move, Play
from .._rules.index import members
from .._support import expect
from .._support.errors import InvalidRules
from .._support.shuffle import KEY_BYTES
from ._heuristic import ranked

_CANDIDATES = 3
_HORIZON = 16  # moves in a play-out; longer ones add more luck than they show
_TRUST = 0.15  # what a point of the heuristic is worth, in cards of lead at the horizon
_WIN = 6  # cards of lead that are as good as a win
_SURE_WIN_POSITIONS = 5000


def _rollouts(value: int) -> int:
    return expect.integer(InvalidRules, "rollouts", value, 1)


@final
@attrs.frozen(kw_only=True)
class SearchBot:
    """A `Bot` that takes a sure win, and otherwise plays its best moves out on sampled deals.

    Attributes:
        rollouts: The play-outs for one decision, shared among its moves.
    """

    rollouts: int = attrs.field(default=100, converter=_rollouts)

    def __call__(self, view: PlayerView, rng: Random) -> Move:
        """Choose a move."""
        best = ranked(view, rng)[: min(_CANDIDATES, self.rollouts)]
        if len(view.legal_moves) == 1:
            return best[0][1]
        if (winning := _sure_win(board_of(stand_in(view)), view.legal_moves)) is not None:
            return winning
        deals = self.rollouts // len(best)
        totals = {move: _TRUST * worth * deals for worth, move in best}
        for _ in range(deals):
            # Every move meets the same deal, so that luck cancels out.
            board = board_of(state_behind(view, rng.randbytes(KEY_BYTES)))
            for move in totals:
                totals[move] += _play_out(
                    advance(board, move, board.player, None), view.current_player, rng
                )
        return max(totals, key=totals.__getitem__)


def _sure_win(start: Board, moves: tuple[Move, ...]) -> Move | None:
    """Find the first move of a win that needs no draw and lets nobody else move."""
    seat = start.player
    seen: set[object] = set()
    to_try = [(move, start, move) for move in moves]
    while to_try and len(seen) < _SURE_WIN_POSITIONS:
        first, board, move = to_try.pop()
        if isinstance(move, Draw):
            continue
        board = advance(board, move, board.player, None)
        if board.outcome is not None:
            if seat in board.outcome.winners:
                return first
        elif board.player == seat:
            position = (
                board.hands[seat],
                board.discards[-1],
                board.called,
                board.direction,
                board.turn,
            )
            if position not in seen:
                seen.add(position)
                to_try += [(first, board, each) for each in moves_on_turn(board)]
    return None


def _play_out(board: Board, seat: int, rng: Random) -> int:
    """Play on for a while. Return the seat's lead then, in cards."""
    for _ in range(_HORIZON):
        moves = moves_on_turn(board)
        if not moves:
            break
        move = moves[0] if len(moves) == 1 else _quick_choice(board, moves, rng)
        board = advance(board, move, board.player, None)
    if board.outcome is not None:
        return _WIN if seat in board.outcome.winners else -_WIN
    nearest = min(board.hands[other].bit_count() for other in board.playing if other != seat)
    return max(-_WIN, min(nearest - board.hands[seat].bit_count(), _WIN))


def _quick_choice(board: Board, moves: tuple[Move, ...], rng: Random) -> Move:
    """Prefer the last card of a suit, then a long suit, then a wild that calls one, to a draw."""
    index = board.index
    suits = [index.cards[n].suit for n in members(board.hands[board.player] & ~index.wilds)]

    def appeal(move: Move) -> tuple[int, float]:
        if not isinstance(move, Play):
            return 0, 0
        if move.call is not None:
            return 1, suits.count(move.call)
        held = suits.count(move.card.suit)
        return 3 if held == 1 else 2, 0.3 * held + rng.random()

    return max(moves, key=appeal)
