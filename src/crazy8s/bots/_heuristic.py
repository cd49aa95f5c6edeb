"""Bots that go by rules of thumb, with care or without."""

from __future__ import annotations

from numbers import Real
from random import Random
from typing import final

import attrs

from .._base.errors import InvalidRules, quote
from .._game.bot_boards import Board, example_board
from .._game.view import PlayerView
from .._values.moves import Act, Catch, Draw, Move, Play
from ._basics import choices, seat_of
from ._move_scores import SURE, forgets, stalls, weigh

_Weighed = list[tuple[Move, float]]

_PATIENCE = 6  # moves for each card dealt, which is longer than most games
_PATIENCE_OF_TWO = 200  # moves at least, since two players seldom loop


def _share(value: float) -> float:
    if isinstance(value, bool) or not (isinstance(value, float | Real) and 0 <= value <= 1):
        raise InvalidRules(f"mistakes must be a number from 0 to 1, not {quote(value)}")
    return float(value)


@final
@attrs.frozen
class HeuristicBot:
    """A `Bot` that plays as `heuristic_bot` does, but for some careless moves.

    Attributes:
        mistakes: The share of its decisions, from 0 to 1, in which it plays any card that it can.
            It may then forget "last card" or miss a catch, but never draws for nothing. Off turn
            it misses its chances only in `play_game`: a call always gives a move.

    Examples:
        >>> from crazy8s import Rules, bots
        >>> easy = bots.HeuristicBot(mistakes=0.75)
        >>> bots.play_game(Rules(), [easy, easy], seed=1).state.outcome.ending == "went_out"
        True
    """

    mistakes: float = attrs.field(default=0.0, converter=_share)

    def __call__(self, view: PlayerView, rng: Random) -> Move:
        """Choose one of the legal moves of `view`, with the luck of `rng`."""
        return shortlist(view, rng, self.mistakes)[0][0]


def heuristic_bot(view: PlayerView, rng: Random) -> Move:
    """Shed cards, keep wilds and few suits, and leave the next player a hard card to follow.

    Args:
        view: The bot's view, which must have a legal move.
        rng: Its luck, which settles ties.

    Examples:
        >>> from random import Random
        >>> from crazy8s import bots, new_game, view_for
        >>> print(bots.heuristic_bot(view_for(new_game(2, seed=19), 0), Random(1)).card)
        red 6
    """
    return shortlist(view, rng, 0)[0][0]


def shortlist(view: PlayerView, rng: Random, mistakes: float) -> _Weighed:
    """List the moves to think about, with their worth: best first, ties in random order."""
    moves = choices(view, rng)
    if len(moves) == 1:
        return [(moves[0], 0)]
    board, seat = example_board(view), seat_of(view)
    worths = list(weigh(board, seat, moves).items())
    rng.shuffle(worths)
    ranked = sorted(worths, key=lambda entry: -entry[1])
    luck, sure = rng.random(), ranked[0][1] > SURE
    plays = [entry for entry in worths if isinstance(entry[0], Play) and entry[1] > -SURE]
    plays = [entry for entry in plays if not stalls(board, entry[0])]
    if luck < _restlessness(view) and not sure:
        return _aimless(board, seat, worths, plays)[:1] or ranked[:1]
    if luck < mistakes and not (plays and len(view.hand) == 1):  # nobody forgets to go out
        return (plays or [entry for entry in ranked if entry[0] != Catch()])[:1]
    return ranked[:1] if sure else ranked


def _aimless(board: Board, seat: int, worths: _Weighed, plays: _Weighed) -> _Weighed:
    """List the moves with which to leave a loop. Penalties, which can be the loop, come last."""
    sound, others = dict(plays), Act | Draw if board.draws_owed else Act
    moves = [entry for entry in worths if entry[0] in sound or isinstance(entry[0], others)]
    moves = [entry for entry in moves if not forgets(board, seat, entry[0])]
    penalties = board.lookup.cards_in(board.lookup.penalty_cards)
    return sorted(moves, key=lambda entry: getattr(entry[0], "card", None) in penalties)


def holds_back(view: PlayerView, rng: Random, mistakes: float) -> bool:
    """Tell whether to let a chance off turn go by: in carelessness, or as it would do no good."""
    best = max(weigh(example_board(view), seat_of(view), view.legal_moves).values())
    return best < -SURE or rng.random() < mistakes


def _restlessness(view: PlayerView) -> float:
    """Give the share of moves to make at random, so as to leave a loop of moves that look best."""
    hands_dealt = 1 + view.rules.wild_ranks[0] - min(view.levels) if view.levels else 1
    patience = _PATIENCE * view.player_count * view.rules.hand_sizes[view.player_count]
    if view.player_count == 2:
        patience = max(patience, _PATIENCE_OF_TWO)
    return view.moves_made / hands_dealt / patience - 1
