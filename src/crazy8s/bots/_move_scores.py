"""Scores for moves: play the rest of the turn, and rate the position that is left.

The engine shows what each card or act does, so no effect or house rule is named here. The board is
a guess: which cards are unseen is true, but not who holds them.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import cached_property
from statistics import fmean

import attrs

from .._game import bot_boards
from .._game.bot_boards import Board, CardSet, Log, advance, moves_of, playable, unseen_by
from .._values.moves import Act, Announce, Catch, Draw, Move, Play

# Weights, in units of one card shed. Fitted by random search, against random play.
_WILD_HELD = 3.6
_SUIT_HELD = -2.3
_RANK_SHARED = 1.0
_CAN_PLAY_NEXT = 8.0
_NEXT_DRAWS = 1.3
_NEXT_MATCHES = -4.5
_NEXT_SHEDS = -2.8
_MOST_DRAWS = 6  # having to draw more cards than this counts as no worse
# These were chosen, not fitted.
_UNKNOWN_CARD = -1.7  # about what the weights above make of a random card
_STRANDED = -6.0  # for holding only cards that may not be played last
_SHORTEST_RIVAL = 0.01  # for each card of the rival who is closest to going out; it breaks ties
_MOST_OWED = 100  # a larger penalty counts as no worse
_GAME_IN_CARDS = 20  # what a gamble that decides the game wins or loses
_CAUTION = 3  # a gamble's losses count this many times, as people bluff less often than they could

# These outweigh all the weights, in any deck.
_DEAD_SUIT = -4_000
_FORGETS = -10_000
_BLOCKED = -100_000
DECISIVE = 500_000  # a move above this needs no more thought, and one below minus this loses
_CATCH_OR_ANNOUNCE = 900_000
_WINS = 1_000_000
EMPTYING = 1_500_000  # a move above this begins a series of plays that empties the hand
_EMPTIES = 2_000_000
POINTLESS = -10_000_000  # a move that gains nothing, and so could be repeated for ever

_BUDGET = 60_000  # for one decision, in the units of `work_at`
_MOST_PLAYS_AHEAD = 40


def score_moves(board: Board, seat: int, moves: Sequence[Move]) -> dict[Move, float]:
    """Score a seat's moves or, if there are too many, an evenly spaced sample of them."""
    scorer = _Scorer(board, seat)
    most = _BUDGET // scorer.cost
    if len(moves) > most:
        moves = [*moves[: -1 : len(moves) // most + 1], moves[-1]]
    return {move: scorer.score(move, _BUDGET // len(moves)) for move in moves}


def work_at(board: Board) -> int:
    """Estimate the work of listing the moves of a position and looking at each."""
    return len(moves_of(board, board.player)) + board.hands[board.player].bit_count()


def forgets_last_card(board: Board, seat: int, move: Move) -> bool:
    """Tell whether a move could say "last card", and does not."""
    if not (board.rules.last_card_penalty and isinstance(move, Play)) or move.announce:
        return False
    two_left = board.hands[seat].bit_count() == 2
    return two_left and attrs.evolve(move, announce=True) in moves_of(board, seat)


def calls_dead_suit(board: Board, move: Move) -> bool:
    """Tell whether a move calls a suit that only wilds have, which holds up its own player too."""
    call = isinstance(move, Play) and move.call
    return bool(call and not board.lookup.of_suit[call] & ~board.wilds)


def emptied_hand(before: Board, after: Board, seat: int) -> bool:
    """Tell whether a seat got rid of its last card."""
    if after.levels and after.levels[seat] < before.levels[seat]:
        return True
    return not after.hands[seat] and seat not in after.resigned


def cards_gained(before: Board, after: Board, seat: int) -> CardSet:
    """Find the cards that a move brought into a seat's hand. On a guess, they could be any."""
    return after.hands[seat] & ~before.hands[seat]


class _Scorer:
    """Scores moves for one seat."""

    def __init__(self, board: Board, seat: int) -> None:
        self._start, self._seat = board, seat
        self._partners = bot_boards.partners_of(board, seat)
        self._rivals = [s for s in board.playing if s != seat and s not in self._partners]
        self._wilds = board.lookup.wilds_of(board.levels, seat)
        self._unseen = unseen_by(board, seat)
        self._best: dict[object, float] = {}
        self._budget = 0
        hooked = board.lookup.allowing or board.lookup.forbidding  # Such rules judge every card.
        self.cost = len(board.lookup.cards) // (2 if hooked else 16) + 1  # of rating one position

    def score(self, move: Move, budget: int) -> float:
        """Score a move by the best way to finish the turn after it."""
        self._budget = budget
        score = self._move(self._start, move, 0)
        if isinstance(move, Act) and (score < POINTLESS / 2 or self._is_chancy(move)):
            board, gain = self._start, self._gamble(move)
            if gain > 0:
                matches = playable(board, self._unseen)
                return self._hands(board, 0, matches) - self._owed(board) + gain
            return score if score < POINTLESS / 2 else POINTLESS + gain
        return score

    def _move(self, board: Board, move: Move, depth: int) -> float:
        self._budget -= self.cost
        if isinstance(move, Catch | Announce):  # which are free, and leave the turn as it was
            return POINTLESS if board.exposed[0] in self._partners else _CATCH_OR_ANNOUNCE
        if isinstance(move, Draw):
            matches = playable(board, self._unseen)
            draws = self._owed(board) or self._draws_to_match(matches)
            return self._hands(board, 0, matches) - draws
        seat, after = self._seat, advance(board, move, self._seat, None)
        if isinstance(move, Act) and after.hand_counts[seat] >= board.hand_counts[seat]:
            return POINTLESS + self._position(board, after, depth, goes_on=False)
        faults = _FORGETS * forgets_last_card(board, seat, move)
        faults += _DEAD_SUIT * calls_dead_suit(board, move)
        return faults + self._position(board, after, depth, goes_on=isinstance(move, Play | Act))

    @cached_property
    def _deals(self) -> list[Board]:
        return bot_boards.fixed_guesses(self._start, self._seat)

    def _is_chancy(self, act: Act) -> bool:
        """Tell whether the cards that an act sheds depend on a roll or on the hidden cards."""
        seat, log = self._seat, Log(self._seat)
        advance(self._start, act, seat, log)
        deals = self._deals if log.read_hidden else []
        return len({advance(deal, act, seat, None).hand_counts[seat] for deal in deals}) > 1

    def _gamble(self, act: Act) -> float:
        """Estimate the cards gained by an act, such as a challenge, over several guessed deals."""
        before = self._lead(self._start)
        gains = [self._lead(advance(deal, act, self._seat, None)) - before for deal in self._deals]
        return fmean([min(gain, gain * _CAUTION) for gain in gains])

    def _lead(self, board: Board) -> float:
        """Count how many cards the seat's side is ahead, as if any penalty had been drawn."""
        if board.outcome or self._seat in board.resigned:
            won = board.outcome and self._seat in board.outcome.winners
            return self._lead(self._start) + (_GAME_IN_CARDS if won else -_GAME_IN_CARDS)
        counts = list(board.hand_counts)
        counts[board.player] += min(board.draws_owed, _MOST_OWED)
        own = sum([counts[seat] for seat in (self._seat, *self._partners)])
        return fmean([counts[s] for s in self._rivals if counts[s]] or [_GAME_IN_CARDS]) - own

    def _owed(self, board: Board) -> int:
        return min(board.draws_owed, _MOST_OWED) if board.player == self._seat else 0

    def _position(self, board: Board, after: Board, depth: int, *, goes_on: bool) -> float:
        seat = self._seat
        if seat not in (after.outcome.winners if after.outcome else after.playing) + after.finished:
            return -_WINS
        if emptied_hand(board, after, seat):
            return _EMPTIES - depth
        if after.outcome:
            return _WINS - depth
        unknown = cards_gained(board, after, seat)
        goes_on &= after.player == seat and not unknown
        if goes_on and (best := self._best_next(after, depth + 1)) > POINTLESS / 2:
            return best
        matches = playable(after, self._unseen)
        score = self._hands(after, unknown, matches)
        if after.idle_passes and seat not in bot_boards.winners_if_blocked(after):
            score += _BLOCKED  # If the others pass too, the game is blocked and lost.
        if after.player == seat:
            return score
        return score + self._trouble(after, matches) * (-1 if after.player in self._partners else 1)

    def _best_next(self, board: Board, depth: int) -> float:
        """Score the seat's best next move, or return `POINTLESS` if the budget is spent."""
        key = (*board.hands, board.discards[-1], board.called, board.direction)
        position = key, board.turn, board.notes
        if position not in self._best:
            if self._budget < work_at(self._start) or depth > _MOST_PLAYS_AHEAD:
                return POINTLESS
            self._budget -= work_at(board)
            scores = []
            for move in moves_of(board, self._seat):
                if isinstance(move, Announce):
                    continue
                scores.append(self._move(board, move, depth))
                if self._budget <= 0 or scores[-1] > _EMPTIES + _DEAD_SUIT:
                    break
            self._best[position] = max(scores)
        return self._best[position]

    def _hands(self, board: Board, unknown: CardSet, matches: CardSet) -> float:
        """Rate the seat's hand against the others. `matches` are the unseen cards that fit."""
        lookup, hand, counts = board.lookup, board.hands[self._seat], board.hand_counts
        wilds = hand & ~unknown & self._wilds
        plain = hand & ~unknown & ~wilds
        suits = [cards for cards in lookup.of_suit.values() if cards & plain]
        ranks = [cards for cards in lookup.of_rank.values() if cards & plain]
        replies = matches & ~self._wilds
        can_play = (replies & (sum(suits) | sum(ranks))).bit_count() / (replies.bit_count() or 1)
        rivals = [counts[seat] for seat in self._rivals if counts[seat]] or [_GAME_IN_CARDS]
        return (
            sum(rivals) / len(rivals)
            + _SHORTEST_RIVAL * min(rivals)
            - (wilds | plain).bit_count()
            + _UNKNOWN_CARD * (unknown.bit_count() + sum([counts[s] for s in self._partners]))
            + _WILD_HELD * wilds.bit_count()
            + _SUIT_HELD * len(suits)
            + _RANK_SHARED * (plain.bit_count() - len(ranks))
            + _STRANDED * (not unknown and not hand & ~lookup.no_finish)
            + _CAN_PLAY_NEXT * can_play / hand.bit_count()
        )

    def _trouble(self, board: Board, matches: CardSet) -> float:
        """Rate how hard the position is for the next player."""
        held = board.hands[board.player].bit_count()
        share = matches.bit_count() / self._unseen.bit_count()
        return (
            min(board.draws_owed + board.draws_due, _MOST_OWED)
            + board.facing_skip
            + _NEXT_DRAWS * math.pow(1 - share, held) * self._draws_to_match(matches)
            + _NEXT_MATCHES * share
            + _NEXT_SHEDS * (board.plays_owed - 1) / held
        )

    def _draws_to_match(self, matches: CardSet) -> float:
        return min((self._unseen.bit_count() + 1) / (matches.bit_count() + 1), _MOST_DRAWS)
