"""The hard bot, which plays its best moves out on guesses at the hidden cards."""

from __future__ import annotations

import math
from collections.abc import Sequence
from random import Random
from typing import ClassVar, final

import attrs

from .._base import arguments
from .._base.errors import InvalidRules
from .._game.bot_boards import Board, example_board, moves_of, partners_of, play_out
from .._game.view import PlayerView
from .._values.events import Event
from .._values.moves import Act, Move, Play
from ._basics import seat_of
from ._heuristic import shortlist
from ._memory import remembered
from ._move_scores import POINTLESS, emptied_hand, work_at
from ._opponent_model import likely_deals, quick_choice

_CANDIDATES = 5
_HORIZON = 12  # moves in a play-out; longer ones add more noise than information
_RATE_EVERY = 4  # moves; rating several positions of a play-out is less noisy than rating its last
_RATING_WEIGHT = 0.25  # the share of the remaining weight that each rated position gets
_BUDGET = 600  # for one play-out, in the units of `work_at`. Only huge hands reach it
_SCORE_WEIGHT = 0.01  # what a point of a move's score is worth, in wins for each play-out
_BEATEN = 3  # a move that is this many wins behind the best is dropped

# The log-odds of winning, fitted to games of `heuristic_bot` against itself.
_LOG_CARDS = -0.24
_WILDS = 0.23
_SUITS = -0.14
_ON_TURN = 0.1
_MUST_SPEND_WILD = -0.64
_GOES_OUT = 5.35
# These are divided by the number of cards in hand.
_HAND = 0.66
_WILD_SHARE = 3.41
_STUCK = -1.03


def _rollouts(value: int) -> int:
    return arguments.integer(InvalidRules, "rollouts", value, 1)


@final
@attrs.frozen(kw_only=True)
class SearchBot:
    """A `Bot` that takes a sure win, and otherwise plays its best moves out on sampled deals.

    Attributes:
        rollouts: The most play-outs for one decision, shared among its moves.

    Examples:
        >>> from random import Random
        >>> from crazy8s import Record, Rules, bots, deal, view_for
        >>> record = Record(deal(2, Rules(), seed=19))
        >>> view = view_for(record.state, 0)
        >>> bots.SearchBot(rollouts=200)(view, Random(1), record.events()) in view.legal_moves
        True
    """

    wants_history: ClassVar[bool] = True

    rollouts: int = attrs.field(default=100, converter=_rollouts)

    def __call__(self, view: PlayerView, rng: Random, history: Sequence[Event] = ()) -> Move | None:
        """Choose a move. Out of turn it may answer `None`.

        Args:
            view: The bot's view, which must have a legal move.
            rng: Its source of randomness.
            history: The game's events so far, from which it learns what the others may hold.
        """
        scores = dict(_candidates(view, rng)[: self.rollouts])
        events, wins = remembered(history), dict.fromkeys(scores, 0.0)
        if len(wins) > 1:
            side = [seat_of(view), *partners_of(example_board(view), seat_of(view))]
            deals, left = likely_deals(view, events, rng), self.rollouts
            while 1 < len(wins) <= left:
                board = next(deals)  # every move meets the same deal, so that luck cancels out
                for move in wins:
                    chance, work = _play_out(board, side, move)
                    wins[move] += chance + _SCORE_WEIGHT * scores[move]
                    left -= 1 + work // (2 * _BUDGET)  # A very slow play-out counts as several.
                beaten = max(wins.values()) - _BEATEN
                wins = {move: won for move, won in wins.items() if won > beaten}
        return max(wins, key=wins.__getitem__, default=None)


def _candidates(view: PlayerView, rng: Random) -> list[tuple[Move, float]]:
    """List the best moves, and the best of the acts that look pointless, with their scores."""
    ranked = shortlist(view, rng).items()
    moves = [(move, score) for move, score in ranked if score > POINTLESS / 2][:_CANDIDATES]
    acts = [move for move, score in ranked if score <= POINTLESS / 2 and isinstance(move, Act)]
    # Play-outs may find a use for such an act. It starts behind, in case it has none.
    return moves + [(act, moves[0][1] - 1 if moves else 0) for act in acts[:_CANDIDATES]]


def _play_out(start: Board, side: list[int], move: Move) -> tuple[float, int]:
    """Play on from a move by `side[0]`. Return that side's chance to win, and the work done."""
    chance, weight, work = 0.0, 1.0, 0
    for made, board in enumerate(play_out(start, side[0], move, quick_choice), 1):
        work += work_at(board)
        emptied_one = board.finished != start.finished or board.levels != start.levels
        if board.outcome or emptied_one or made == _HORIZON or work > _BUDGET:
            break
        if made % _RATE_EVERY == 0:
            chance += weight * _RATING_WEIGHT * _chance(start, board, side)
            weight *= 1 - _RATING_WEIGHT
    return chance + weight * _chance(start, board, side), work


def _chance(start: Board, board: Board, side: list[int]) -> float:
    """Estimate the chance that a side wins or, if play goes on, is the next to empty a hand."""
    if board.outcome and not start.finished:
        return side[0] in board.outcome.winners
    if board.outcome or board.finished != start.finished or board.levels != start.levels:
        return any(emptied_hand(start, board, seat) for seat in side)
    odds = {seat: _odds(board, seat) for seat in board.playing}
    return sum([odds.get(seat, 0) for seat in side]) / sum(odds.values())


def _odds(board: Board, seat: int) -> float:
    hand = board.hands[seat]
    plain, held = hand & ~board.lookup.wilds_of(board.levels, seat), hand.bit_count()
    wilds = held - plain.bit_count()
    suits = len([cards for cards in board.lookup.of_suit.values() if cards & plain])
    score = _LOG_CARDS * math.log(held) + _WILDS * wilds + _SUITS * suits
    score += (_HAND + _WILD_SHARE * wilds) / held
    if seat == board.player:
        calls = [move.call for move in moves_of(board, seat) if type(move) is Play]
        score += _MUST_SPEND_WILD * all(calls) + _GOES_OUT * (held == 1) if calls else _STUCK / held
        score += _ON_TURN
    return math.exp(score)
