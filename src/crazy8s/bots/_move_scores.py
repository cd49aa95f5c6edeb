"""What each move is worth: play the turn out, and weigh what the player is left with.

It learns what a card does by asking the engine, so it needs no word on any effect. The board is
one guess at the hidden cards, of which it uses only which they are, and not where.
"""

from __future__ import annotations

import math
from collections.abc import Sequence

import attrs

from .._game.bot_boards import Board, CardSet, advance, leaders, moves_of, playable, unseen_by
from .._values.moves import Act, Announce, Catch, Draw, Move, Play

# What each thing is worth, counted in cards shed. Fitted by random search, against random play.
_WILD_HELD = 3.6
_SUIT_HELD = -2.3
_RANK_SHARED = 1.0
_READY = 8.0
_NEXT_DRAWS = 1.3
_NEXT_ANSWERS = -4.5
_NEXT_SHEDS = -2.8
_MOST_DRAWS = 6  # beyond which a long search for a card is no worse
# These were judged, not fitted.
_UNKNOWN_CARD = -1.7  # about what those above make of a card taken at random
_STRANDED = -6.0  # holding only cards that may not be played last
_MOST_OWED = 100  # beyond which a penalty is no worse

# These outweigh all of those, in any deck.
_STALLS = -4_000
_FORGETS = -10_000
_BLOCKED = -100_000
SURE = 500_000  # a move above this needs no more thought, and one below minus this loses
_SHOUTS = 900_000
_WINS = 1_000_000
EMPTYING = 1_500_000  # a move above this begins a run of plays that empties the hand
_EMPTIES = 2_000_000
IDLE = -10_000_000  # an act that sheds no card, and so might be made for ever, comes last

_WORK = 60_000  # for one decision, counted as `effort` counts
_LONGEST_RUN = 40


def weigh(board: Board, seat: int, moves: Sequence[Move]) -> dict[Move, float]:
    """Weigh a seat's moves or, of too many to weigh, an even spread."""
    scales = _Scales(board, seat)
    most = _WORK // scales.cost
    if len(moves) > most:
        moves = [*moves[: -1 : len(moves) // most + 1], moves[-1]]
    return {move: scales.weigh(move, _WORK // len(moves)) for move in moves}


def effort(board: Board) -> int:
    """Tell roughly how much work it is to list the moves of a position and look at each."""
    return len(moves_of(board, board.player)) + board.hands[board.player].bit_count()


def forgets(board: Board, seat: int, move: Move) -> bool:
    """Tell whether a move could say "last card", and does not."""
    if not (board.rules.last_card_penalty and isinstance(move, Play)) or move.announce:
        return False
    return board.hands[seat].bit_count() == 2 and attrs.evolve(move, announce=True) in moves_of(
        board, seat
    )


def stalls(board: Board, move: Move) -> bool:
    """Tell whether a move calls a suit that only wilds have, which its player too must wait out."""
    call = isinstance(move, Play) and move.call
    return bool(call and not board.lookup.of_suit[call] & ~board.wilds)


def emptied(before: Board, after: Board, seat: int) -> bool:
    """Tell whether a seat got rid of its last card."""
    if after.levels and after.levels[seat] < before.levels[seat]:
        return True
    return not after.hands[seat] and seat not in after.resigned


def guessed(before: Board, after: Board, seat: int) -> CardSet:
    """Find the cards that a move brought into a seat's hand, which could have been any."""
    return after.hands[seat] & ~before.hands[seat]


class _Scales:
    """Weighs positions for one seat."""

    def __init__(self, board: Board, seat: int) -> None:
        self._start, self._seat = board, seat
        self._wilds = board.lookup.wilds_of(board.levels, seat)
        self._unseen = unseen_by(board, seat)
        self._best: dict[object, float] = {}
        self._work = 0
        asked = board.lookup.allowing or board.lookup.forbidding  # about every unseen card
        self.cost = len(board.lookup.cards) // (2 if asked else 16) + 1  # of weighing one position

    def weigh(self, move: Move, work: int) -> float:
        """Weigh a move by the best way to finish the turn after it."""
        self._work = work
        return self._move(self._start, move, 0)

    def _move(self, board: Board, move: Move, run: int) -> float:
        self._work -= self.cost
        if isinstance(move, Catch | Announce):
            return _SHOUTS  # which costs nothing, and leaves the turn as it was
        if isinstance(move, Draw):
            answers = playable(board, self._unseen)
            draws = min(board.draws_owed, _MOST_OWED) or self._draws_to_match(answers)
            return self._hands(board, 0, answers) - draws
        seat, after = self._seat, advance(board, move, self._seat, None)
        if isinstance(move, Act) and after.hand_counts[seat] >= board.hand_counts[seat]:
            return IDLE + self._after(board, after, run, goes_on=False)
        faults = _FORGETS * forgets(board, seat, move) + _STALLS * stalls(board, move)
        return faults + self._after(board, after, run, goes_on=isinstance(move, Play | Act))

    def _after(self, board: Board, after: Board, run: int, *, goes_on: bool) -> float:
        seat = self._seat
        if seat not in (after.outcome.winners if after.outcome else after.playing) + after.finished:
            return -_WINS
        if emptied(board, after, seat):
            return _EMPTIES - run
        if after.outcome:
            return _WINS - run
        unknown = guessed(board, after, seat)
        goes_on &= after.player == seat and not unknown
        if goes_on and (best := self._go_on(after, run + 1)) > IDLE / 2:
            return best
        answers = playable(after, self._unseen)
        worth = self._hands(after, unknown, answers)
        if after.idle_passes and seat not in leaders(after):
            worth += _BLOCKED  # the others need only pass too
        return worth if after.player == seat else worth + self._trouble(after, answers)

    def _go_on(self, board: Board, run: int) -> float:
        """Weigh the best of the seat's next moves, or with no work left for that give `IDLE`."""
        key = (*board.hands, board.discards[-1], board.called, board.direction)
        position = key, board.turn, board.notes
        if position not in self._best:
            if self._work < effort(self._start) or run > _LONGEST_RUN:
                return IDLE
            self._work -= effort(board)
            worths = []
            for move in moves_of(board, self._seat):
                if isinstance(move, Announce):
                    continue
                worths.append(self._move(board, move, run))
                if self._work <= 0 or worths[-1] > _EMPTIES + _STALLS:
                    break
            self._best[position] = max(worths)
        return self._best[position]

    def _hands(self, board: Board, unknown: CardSet, answers: CardSet) -> float:
        """Weigh the seat's hand against the others. The shorter, the more its next play matters."""
        lookup, hand = board.lookup, board.hands[self._seat]
        wilds = hand & ~unknown & self._wilds
        plain = hand & ~unknown & ~wilds
        suits = [cards for cards in lookup.of_suit.values() if cards & plain]
        ranks = [cards for cards in lookup.of_rank.values() if cards & plain]
        replies = answers & ~self._wilds
        ready = (replies & (sum(suits) | sum(ranks))).bit_count() / (replies.bit_count() or 1)
        return (
            (sum(board.hand_counts) - hand.bit_count()) / (len(board.playing) - 1)
            - (wilds | plain).bit_count()
            + _UNKNOWN_CARD * unknown.bit_count()
            + _WILD_HELD * wilds.bit_count()
            + _SUIT_HELD * len(suits)
            + _RANK_SHARED * (plain.bit_count() - len(ranks))
            + _STRANDED * (not unknown and not hand & ~lookup.no_finish)
            + _READY * ready / hand.bit_count()
        )

    def _trouble(self, board: Board, answers: CardSet) -> float:
        """Weigh what the next player faces."""
        held = board.hands[board.player].bit_count()
        share = answers.bit_count() / self._unseen.bit_count()
        return (
            min(board.draws_owed + board.draws_due, _MOST_OWED)
            + board.facing_skip
            + _NEXT_DRAWS * math.pow(1 - share, held) * self._draws_to_match(answers)
            + _NEXT_ANSWERS * share
            + _NEXT_SHEDS * (board.plays_owed - 1) / held
        )

    def _draws_to_match(self, answers: CardSet) -> float:
        return min((self._unseen.bit_count() + 1) / (answers.bit_count() + 1), _MOST_DRAWS)
