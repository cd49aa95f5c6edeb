"""A bot that tries its best moves on guesses at the hidden cards."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import ClassVar, final

import attrs

from .._engine.board import Board
from .._engine.judge import moves_on_turn
from .._engine.transition import advance
from .._game.view import PlayerView
from .._model.events import Event
from .._model.moves import Move, Play
from .._support import expect
from .._support.errors import InvalidRules
from ._heuristic import shortlist
from ._memory import Memory, recent

_CANDIDATES = 3
_HORIZON = 16  # moves in a play-out; longer ones add more luck than they show
_WORK = 1000
_TRUST = 0.15  # what a point of the heuristic is worth, in cards of lead at the horizon
_WIN = 6  # cards of lead that are as good as a win


def _rollouts(value: int) -> int:
    return expect.integer(InvalidRules, "rollouts", value, 1)


@final
@attrs.frozen(kw_only=True)
class SearchBot:
    """A `Bot` that takes a sure win, and otherwise plays its best moves out on sampled deals.

    Attributes:
        rollouts: The most play-outs for one decision, shared among its moves.
    """

    wants_history: ClassVar[bool] = True

    rollouts: int = attrs.field(default=100, converter=_rollouts)

    def __call__(self, view: PlayerView, rng: Random, history: Sequence[Event] = ()) -> Move:
        """Choose a move. Given the game's events so far, it remembers what the others lack."""
        best = shortlist(view, rng, 0)[: min(_CANDIDATES, self.rollouts)]
        events = recent(history)
        if len(best) == 1:
            return best[0][0]
        memory, deals = Memory(view, events), self.rollouts // len(best)
        totals = {move: _TRUST * worth * deals for move, worth in best}
        for _ in range(deals):
            board = memory.deal(rng)  # every move meets the same deal, so that luck cancels out
            for move in totals:
                totals[move] += _play_out(board, move)
        return max(totals, key=totals.__getitem__)


def _play_out(board: Board, move: Move) -> float:
    """Make a move and play on for a while. Return the mover's lead then, in cards."""
    seat, playing, work = board.player, board.playing, _WORK
    for _ in range(_HORIZON):
        board = advance(board, move, board.player, None)
        if board.playing != playing:
            return -_WIN if seat in board.playing else _WIN
        if board.outcome:
            return _WIN if seat in board.outcome.winners else -_WIN
        moves = moves_on_turn(board)
        work -= len(moves) + board.hands[board.player].bit_count()
        if work < 0:
            break
        move = moves[0] if len(moves) == 1 else _quick_choice(board, moves)
    nearest = min(_to_shed(board, other) for other in playing if other != seat)
    return max(-_WIN, min(nearest - _to_shed(board, seat), _WIN))


def _to_shed(board: Board, seat: int) -> int:
    level = board.levels[seat] if board.levels else 0
    return board.hands[seat].bit_count() + level * (level - 1) // 2


def _quick_choice(board: Board, moves: tuple[Move, ...]) -> Move:
    """Prefer the last card of a suit, then a long suit, then a wild that calls one, to a draw."""
    suits, plain = board.index.of_suit, board.hands[board.player] & ~board.wilds
    best, most = moves[0], -1000
    for move in moves:
        if type(move) is not Play:
            break
        held = (plain & suits[move.call or move.card.suit]).bit_count()
        appeal = held - 1000 if move.call else 1000 if held == 1 else held
        if appeal > most:
            best, most = move, appeal
    return best
