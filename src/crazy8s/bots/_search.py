"""A bot that tries its best moves on guesses at the hidden cards."""

from __future__ import annotations

import math
from collections.abc import Sequence
from random import Random
from typing import ClassVar, final

import attrs

from .._game.trial import Board, advance, guesses, moves_of
from .._game.view import PlayerView
from .._model.events import Event
from .._model.moves import Act, Move, Play
from .._support import expect
from .._support.errors import InvalidRules
from ._basics import seat_of
from ._heuristic import shortlist
from ._memory import possible_hands, recent
from ._worth import IDLE, effort, emptied

_CANDIDATES = 3
_HORIZON = 12  # moves in a play-out; longer ones add more luck than they show
_WORK = 600  # for one play-out, counted as `effort` counts. Only huge hands reach it
_TRUST = 0.018  # what a point of the heuristic is worth, in wins for each play-out
_BEATEN = 2  # wins behind the best move, at which another is tried no more
# The log-odds of winning, fitted to games of `heuristic_bot` against itself.
_LOG_CARDS = -0.54
_WILD_SHARE = 3.6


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
        worths = dict(_candidates(view, rng)[: self.rollouts])
        events, wins = recent(history), dict.fromkeys(worths, 0.0)
        if len(wins) > 1:
            seat = seat_of(view)
            deals, left = guesses(view, possible_hands(view, events), rng), self.rollouts
            while 1 < len(wins) <= left:
                board = next(deals)  # every move meets the same deal, so that luck cancels out
                for move in wins:
                    end, work = _play_out(board, seat, move)
                    wins[move] += _chance(board, end, seat) + _TRUST * worths[move]
                    left -= 1 + work // (2 * _WORK)  # a very dear one counts as several
                beaten = max(wins.values()) - _BEATEN
                wins = {move: won for move, won in wins.items() if won > beaten}
        return max(wins, key=wins.__getitem__)


def _candidates(view: PlayerView, rng: Random) -> list[tuple[Move, float]]:
    """List the best moves, and the best of the acts that shed nothing, each with its worth."""
    ranked = shortlist(view, rng, 0)
    moves = [entry for entry in ranked if entry[1] > IDLE / 2][:_CANDIDATES]
    # Only play-outs can tell what such an act does. It starts behind, in case that is nothing.
    start = moves[0][1] - 1 if moves else 0
    return moves + [(act, start) for act, worth in ranked if worth <= IDLE / 2][:_CANDIDATES]


def _play_out(start: Board, seat: int, move: Move) -> tuple[Board, int]:
    """Make a move, and play on for a while or until a hand is emptied. Count the work too."""
    board, work = start, 0
    for _ in range(_HORIZON):
        board = advance(board, move, seat, None)
        seat = board.player
        if board.outcome or board.finished != start.finished or board.levels != start.levels:
            break
        work += effort(board)
        if work > _WORK:
            break
        moves = moves_of(board, board.player)
        move = moves[0] if len(moves) == 1 else _quick_choice(board, moves)
    return board, work


def _chance(start: Board, board: Board, seat: int) -> float:
    """Guess the chance that a seat wins, or else is the next to empty a hand."""
    if board.outcome and not start.finished:
        return seat in board.outcome.winners
    if board.outcome or board.finished != start.finished or board.levels != start.levels:
        return emptied(start, board, seat)
    if seat not in board.playing:
        return 0
    odds = {each: _odds(board, each) for each in board.playing}
    return odds[seat] / sum(odds.values())


def _odds(board: Board, seat: int) -> float:
    wilds = board.index.wilds_of(board.levels, seat)
    held = board.hands[seat].bit_count()
    wild_share = (board.hands[seat] & wilds).bit_count() / held
    return math.exp(_LOG_CARDS * math.log(held) + _WILD_SHARE * wild_share)


def _quick_choice(board: Board, moves: tuple[Move, ...]) -> Move:
    """Keep wilds and cards of one rank. Shed the last card of a suit, or else one of a long suit.

    Of equals it takes the first, and the list has a shout before a play, and a play before a draw.
    """
    index, plain = board.index, board.hands[board.player] & ~board.wilds
    best, most = moves[0], -math.inf
    for move in moves:
        if type(move) is Act:
            continue
        if type(move) is not Play:
            return move if most == -math.inf else best
        held = (plain & index.of_suit[move.call or move.card.suit]).bit_count()
        if move.call:
            appeal = held - 10_000
        else:
            breaks_set = (plain & index.of_rank[move.card.rank]).bit_count() > 1
            appeal = (10 if held == 1 else held) - 16 * breaks_set + 100 * move.more
        if appeal > most:
            best, most = move, appeal
    return best
