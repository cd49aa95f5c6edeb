"""A bot that tries its best moves on guesses at the hidden cards."""

from __future__ import annotations

from random import Random
from typing import final

import attrs

from .. import _expect as expect
from .._errors import InvalidRules
from .._legality import legal_moves
from .._moves import Draw, Move, Play
from .._play import apply_move
from .._shuffle import KEY_BYTES
from .._state import GameState
from .._view import PlayerView, state_behind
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
        if (winning := _sure_win(view._stand_in, view.legal_moves)) is not None:
            return winning
        deals = self.rollouts // len(best)
        totals = {move: _TRUST * worth * deals for worth, move in best}
        for _ in range(deals):
            # Every move meets the same deal, so that luck cancels out.
            state = state_behind(view, rng.randbytes(KEY_BYTES))
            for move in totals:
                totals[move] += _play_out(apply_move(state, move), view.current_player, rng)
        return max(totals, key=totals.__getitem__)


def _sure_win(start: GameState, moves: tuple[Move, ...]) -> Move | None:
    """Find the first move of a win that needs no draw and lets nobody else move."""
    seat = start._player
    seen: set[object] = set()
    to_try = [(move, start, move) for move in moves]
    while to_try and len(seen) < _SURE_WIN_POSITIONS:
        first, state, move = to_try.pop()
        if isinstance(move, Draw):
            continue
        state = apply_move(state, move)
        if state._outcome is not None:
            if seat in state._outcome.winners:
                return first
        elif state._player == seat:
            position = (state._hands[seat], state._lead, state._direction, state.turn)
            if position not in seen:
                seen.add(position)
                to_try += [(first, state, each) for each in legal_moves(state)]
    return None


def _play_out(state: GameState, seat: int, rng: Random) -> int:
    """Play on for a while. Return the seat's lead then, in cards."""
    for _ in range(_HORIZON):
        moves = legal_moves(state)
        if not moves:
            break
        state = apply_move(state, moves[0] if len(moves) == 1 else _quick_choice(state, moves, rng))
    if state._outcome is not None:
        return _WIN if seat in state._outcome.winners else -_WIN
    nearest = min(len(state._hands[other]) for other in state._seated if other != seat)
    return max(-_WIN, min(nearest - len(state._hands[seat]), _WIN))


def _quick_choice(state: GameState, moves: tuple[Move, ...], rng: Random) -> Move:
    """Prefer the last card of a suit, then a long suit, then a wild that calls one, to a draw."""
    index = state._rules._index
    suits = [index.cards[n].suit for n in state._hands[state._player] if n not in index.wilds]

    def appeal(move: Move) -> tuple[int, float]:
        if not isinstance(move, Play):
            return 0, 0
        if move.call is not None:
            return 1, suits.count(move.call)
        held = suits.count(move.card.suit)
        return 3 if held == 1 else 2, 0.3 * held + rng.random()

    return max(moves, key=appeal)
