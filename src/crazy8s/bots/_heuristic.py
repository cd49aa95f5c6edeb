"""The easy and medium bots, which go by the scores of their moves."""

from __future__ import annotations

from numbers import Real
from random import Random
from typing import final

import attrs

from .._base.errors import InvalidRules, quote
from .._game.bot_boards import Board, example_board
from .._game.view import PlayerView
from .._values.moves import Act, Catch, Draw, Move, Pass, Play
from ._basics import checked_moves, seat_of
from ._move_scores import DECISIVE, calls_dead_suit, forgets_last_card, score_moves

_PATIENCE = 6  # moves for each card dealt, after which a game is taken to be looping
_LEAST_PATIENCE_OF_TWO = 200  # moves, since two players seldom loop


def _share(value: float) -> float:
    if isinstance(value, bool) or not (isinstance(value, float | Real) and 0 <= value <= 1):
        raise InvalidRules(f"mistakes must be a number from 0 to 1, not {quote(value)}")
    return float(value)


@final
@attrs.frozen
class HeuristicBot:
    """A `Bot` that plays as `heuristic_bot` does, except for some careless moves.

    Attributes:
        mistakes: The share of its decisions, from 0 to 1, in which it plays any card that it can,
            or misses a chance out of turn. It may then forget "last card", but never draws
            needlessly.

    Examples:
        >>> from crazy8s import Rules, bots
        >>> easy = bots.HeuristicBot(mistakes=0.75)
        >>> bots.play_game(Rules(), [easy, easy], seed=1).state.outcome.ending == "went_out"
        True
    """

    mistakes: float = attrs.field(default=0.0, converter=_share)

    def __call__(self, view: PlayerView, rng: Random) -> Move | None:
        """Choose one of the view's legal moves. Out of turn it may answer `None`."""
        return next(iter(shortlist(view, rng, self.mistakes)), None)


def heuristic_bot(view: PlayerView, rng: Random) -> Move | None:
    """Shed cards, keep wilds and few suits, and leave the next player a hard card to follow.

    Out of turn it answers `None` if none of its moves would do it any good.

    Args:
        view: The bot's view, which must have a legal move.
        rng: Its source of randomness, which breaks ties.

    Examples:
        >>> from random import Random
        >>> from crazy8s import bots, new_game, view_for
        >>> print(bots.heuristic_bot(view_for(new_game(2, seed=19), 0), Random(1)).card)
        red 6
    """
    return next(iter(shortlist(view, rng)), None)


def shortlist(view: PlayerView, rng: Random, mistakes: float = 0) -> dict[Move, float]:
    """Score the moves worth considering: best first, ties in random order, and none to decline."""
    moves, in_turn = checked_moves(view, rng), view.player == view.current_player
    if in_turn and len(moves) == 1:
        return {moves[0]: 0}
    board, seat, luck = example_board(view), seat_of(view), rng.random()
    scores = score_moves(board, seat, moves)
    rng.shuffle(shuffled := list(scores))
    ranked = sorted(shuffled, key=lambda move: -scores[move])
    safe = [m for m in shuffled if scores[m] > -DECISIVE and not calls_dead_suit(board, m)]
    plays: list[Move] = [move for move in safe if isinstance(move, Play)]
    best = scores[ranked[0]]
    breaks_loop = luck < _random_share(view) and best <= DECISIVE
    if not in_turn and (best < -DECISIVE or luck < mistakes or breaks_loop):
        return {}
    if breaks_loop:
        ranked = (_loop_breakers(board, seat, safe) or ranked)[:1]
    elif luck < mistakes and not (plays and len(view.hand) == 1):  # nobody forgets to go out
        ranked = (plays or [move for move in ranked if move != Catch()])[:1]
    return {move: scores[move] for move in (ranked[:1] if best > DECISIVE else ranked)}


def _loop_breakers(board: Board, seat: int, moves: list[Move]) -> list[Move]:
    """List moves that may break a loop. Penalty cards, which can be its cause, come last.

    Not playing can break one too: by taking a penalty, or by keeping the draw pile's last card.
    """
    may_hold_back = board.draws_owed or (board.cards_drawn and not board.pile)
    kinds = Play | Act | Draw | Pass if may_hold_back else Play | Act
    moves = [m for m in moves if isinstance(m, kinds) and not forgets_last_card(board, seat, m)]
    penalties = board.lookup.cards_in(board.lookup.penalty_cards)
    return sorted(moves, key=lambda move: getattr(move, "card", None) in penalties)


def _random_share(view: PlayerView) -> float:
    """Return the share of moves to make at random, which grows as a game drags on."""
    hands_dealt = 1 + view.rules.wild_ranks[0] - min(view.levels) if view.levels else 1
    patience = _PATIENCE * view.player_count * view.rules.hand_sizes[view.player_count]
    if view.player_count == 2:
        patience = max(patience, _LEAST_PATIENCE_OF_TWO)
    return view.moves_made / hands_dealt / patience - 1
