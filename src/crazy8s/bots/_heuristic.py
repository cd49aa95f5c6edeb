"""A bot that plays out its own turn and weighs what it would be left with.

It learns what a card does by asking the engine, so it needs no word on any effect.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from itertools import chain
from random import Random

from .._legality import legal_moves
from .._moves import Draw, Move, Play
from .._play import apply_move
from .._state import GameState
from .._view import PlayerView
from ._basics import choices

# What each thing is worth, counted in cards shed. Fitted by random search, against random play.
_WILD_HELD = 3.6
_SUIT_HELD = -2.3
_RANK_SHARED = 1.0
_READY = 8.0
_NEXT_DRAWS = 1.3
_NEXT_ANSWERS = -4.5
_NEXT_SHEDS = -2.8
_MOST_DRAWS = 6  # beyond which a long search for a card is no worse
_WIN = 10_000
_LOOK_AHEAD = 400  # positions, shared among the moves


def heuristic_bot(view: PlayerView, rng: Random) -> Move:
    """Shed cards, keep wilds and few suits, and leave the next player a hard card to follow."""
    return ranked(view, rng)[0][1]


def ranked(view: PlayerView, rng: Random) -> list[tuple[float, Move]]:
    """List the legal moves with their worth, best first, ties in random order."""
    moves = list(choices(view))
    if len(moves) == 1:
        return [(0, moves[0])]
    rng.shuffle(moves)
    judge = _Judge(view._stand_in)
    worths = [(judge.move(view._stand_in, move, _LOOK_AHEAD // len(moves)), move) for move in moves]
    return sorted(worths, key=lambda entry: -entry[0])


class _Judge:
    """Weighs positions for one seat. Of the hidden cards it uses only which they are, not where."""

    def __init__(self, state: GameState) -> None:
        self._seat = state._player
        others = (hand for seat, hand in enumerate(state._hands) if seat != self._seat)
        self._unseen = Counter(chain(state._pile, *others))
        self._unseen_count = self._unseen.total()

    def move(self, state: GameState, move: Move, budget: int) -> float:
        """Weigh a move by the best way to finish the turn after it."""
        if isinstance(move, Draw):
            return self._hand(state) - (state._draws_owed or self._draws_to_match(state))
        after = apply_move(state, move)
        if after._outcome is not None:
            return _WIN if self._seat in after._outcome.winners else -_WIN
        if after._player == self._seat and isinstance(move, Play):
            moves = legal_moves(after)
            if budget >= len(moves):
                return max(self.move(after, each, budget // len(moves) - 1) for each in moves)
        return self._hand(after) + self._trouble(after)

    def _hand(self, state: GameState) -> float:
        """Weigh the seat's own hand. The shorter it is, the more its next play matters."""
        index, hand = state._rules._index, state._hands[self._seat]
        plain = [index.cards[card] for card in hand if card not in index.wilds]
        suits, ranks = {card.suit for card in plain}, {card.rank for card in plain}
        replies = state._lead.matching
        followable = (
            n for n in replies if index.cards[n].suit in suits or index.cards[n].rank in ranks
        )
        ready = self._count(followable) / (self._count(replies) or 1)
        return (
            -len(hand)
            + _WILD_HELD * (len(hand) - len(plain))
            + _SUIT_HELD * len(suits)
            + _RANK_SHARED * (len(plain) - len(ranks))
            + _READY * ready / len(hand)
        )

    def _trouble(self, state: GameState) -> float:
        """Weigh what the next player faces."""
        if state._player == self._seat:
            return 0
        held = len(state._hands[state._player])
        answers = self._count(state._lead.matching_or_wild) / self._unseen_count
        return (
            state._draws_owed
            + _NEXT_DRAWS * (1 - answers) ** held * self._draws_to_match(state)
            + _NEXT_ANSWERS * answers
            + _NEXT_SHEDS * (state._plays_owed - 1) / held
        )

    def _draws_to_match(self, state: GameState) -> float:
        expected = (self._unseen_count + 1) / (self._count(state._lead.matching_or_wild) + 1)
        return min(expected, _MOST_DRAWS)

    def _count(self, cards: Iterable[int]) -> int:
        return sum(self._unseen[card] for card in cards)
