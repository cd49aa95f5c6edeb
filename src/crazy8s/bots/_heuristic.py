"""A bot that plays out its own turn and weighs what it would be left with.

It learns what a card does by asking the engine, so it needs no word on any effect.
"""

from __future__ import annotations

from random import Random

from .._engine.board import Board
from .._engine.judge import fitting, moves_on_turn
from .._engine.transition import advance
from .._game.state import board_of
from .._game.view import PlayerView, stand_in
from .._model.moves import Draw, Move, Play
from .._rules.index import CardSet, as_set, members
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
    board = board_of(stand_in(view))
    judge = _Judge(board)
    worths = [(judge.move(board, move, _LOOK_AHEAD // len(moves)), move) for move in moves]
    return sorted(worths, key=lambda entry: -entry[0])


class _Judge:
    """Weighs positions for one seat. Of the hidden cards it uses only which they are, not where."""

    def __init__(self, board: Board) -> None:
        self._seat = board.player
        self._unseen = as_set(board.pile) + sum(board.hands) - board.hands[self._seat]
        self._unseen_count = self._unseen.bit_count()

    def move(self, board: Board, move: Move, budget: int) -> float:
        """Weigh a move by the best way to finish the turn after it."""
        if isinstance(move, Draw):
            return self._hand(board) - (board.draws_owed or self._draws_to_match(board))
        after = advance(board, move, self._seat, None)
        if after.outcome is not None:
            return _WIN if self._seat in after.outcome.winners else -_WIN
        if after.player == self._seat and isinstance(move, Play):
            moves = moves_on_turn(after)
            if budget >= len(moves):
                return max(self.move(after, each, budget // len(moves) - 1) for each in moves)
        return self._hand(after) + self._trouble(after)

    def _hand(self, board: Board) -> float:
        """Weigh the seat's own hand. The shorter it is, the more its next play matters."""
        index, hand = board.index, board.hands[self._seat]
        plain = index.named(members(hand & ~index.wilds))
        suits, ranks = {card.suit for card in plain}, {card.rank for card in plain}
        replies = _answers(board) & ~index.wilds
        followable = sum(map(index.of_suit.__getitem__, suits))
        followable |= sum(map(index.of_rank.__getitem__, ranks))
        ready = self._count(replies & followable) / (self._count(replies) or 1)
        held = hand.bit_count()
        return (
            -held
            + _WILD_HELD * (held - len(plain))
            + _SUIT_HELD * len(suits)
            + _RANK_SHARED * (len(plain) - len(ranks))
            + _READY * ready / held
        )

    def _trouble(self, board: Board) -> float:
        """Weigh what the next player faces."""
        if board.player == self._seat:
            return 0
        held = board.hands[board.player].bit_count()
        answers = self._count(_answers(board)) / self._unseen_count
        return (
            board.draws_owed
            + _NEXT_DRAWS * (1 - answers) ** held * self._draws_to_match(board)
            + _NEXT_ANSWERS * answers
            + _NEXT_SHEDS * (board.plays_owed - 1) / held
        )

    def _draws_to_match(self, board: Board) -> float:
        expected = (self._unseen_count + 1) / (self._count(_answers(board)) + 1)
        return min(expected, _MOST_DRAWS)

    def _count(self, cards: CardSet) -> int:
        return (cards & self._unseen).bit_count()


def _answers(board: Board) -> CardSet:
    return fitting(board, -1)
