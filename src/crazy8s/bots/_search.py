"""A bot that tries its best moves on guesses at the hidden cards."""

from __future__ import annotations

import math
from collections.abc import Sequence
from random import Random
from typing import ClassVar, final

import attrs

from .._base import arguments
from .._base.errors import InvalidRules
from .._game.bot_boards import Board, moves_of, play_out
from .._game.view import PlayerView
from .._values.events import Event
from .._values.moves import Move, Play
from ._basics import seat_of
from ._heuristic import shortlist
from ._memory import recent
from ._move_scores import IDLE, effort, emptied
from ._opponent_model import likely_deals, quick_choice

_CANDIDATES = 5
_HORIZON = 12  # moves in a play-out; longer ones add more luck than they show
_GLANCE_EVERY = 4  # moves: positions on the way are steadier than the end alone
_GLANCE = 0.25  # of the weight that is left
_WORK = 600  # for one play-out, counted as `effort` counts. Only huge hands reach it
_TRUST = 0.01  # what a point of the heuristic is worth, in wins for each play-out
_BEATEN = 3  # wins behind the best move, at which another is tried no more

# The log-odds of winning, fitted to games of `heuristic_bot` against itself.
_LOG_CARDS = -0.24
_WILDS = 0.23
_SUITS = -0.14
_ON_TURN = 0.1
_MUST_SPEND_WILD = -0.64
_GOES_OUT = 5.35
# These are shared among the cards in hand.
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

    def __call__(self, view: PlayerView, rng: Random, history: Sequence[Event] = ()) -> Move:
        """Choose a move.

        Args:
            view: The bot's view, which must have a legal move.
            rng: Its luck.
            history: The game's events so far, from which it learns what the others may hold.
        """
        worths = dict(_candidates(view, rng)[: self.rollouts])
        events, wins = recent(history), dict.fromkeys(worths, 0.0)
        if len(wins) > 1:
            seat = seat_of(view)
            deals, left = likely_deals(view, events, rng), self.rollouts
            while 1 < len(wins) <= left:
                board = next(deals)  # every move meets the same deal, so that luck cancels out
                for move in wins:
                    chance, work = _play_out(board, seat, move)
                    wins[move] += chance + _TRUST * worths[move]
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


def _play_out(start: Board, seat: int, move: Move) -> tuple[float, int]:
    """Play on for a while or until a hand is emptied, to find a move's chance. Count the work."""
    chance, weight, work = 0.0, 1.0, 0
    for made, board in enumerate(play_out(start, seat, move, quick_choice), 1):
        work += effort(board)
        emptied_one = board.finished != start.finished or board.levels != start.levels
        if board.outcome or emptied_one or made == _HORIZON or work > _WORK:
            break
        if made % _GLANCE_EVERY == 0:
            chance += weight * _GLANCE * _chance(start, board, seat)
            weight *= 1 - _GLANCE
    return chance + weight * _chance(start, board, seat), work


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
