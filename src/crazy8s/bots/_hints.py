"""Every legal move, best first, each with a reason that is true of it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from .._game.bot_boards import (
    Board,
    Log,
    advance,
    example_board,
    fixed_guesses,
    moves_of,
    unseen_by,
)
from .._game.value_checks import as_view
from .._game.view import PlayerView
from .._values.events import Drew, Gave, HandsMoved, Skipped
from .._values.hints import Advice, AdviceReason
from .._values.moves import Act, Announce, Catch, Draw, Move, Pass, Play
from ._basics import seat_of
from ._move_scores import EMPTYING, POINTLESS, cards_gained, forgets_last_card, score_moves


def rank_moves(view: PlayerView) -> tuple[Advice, ...]:
    """Give advice on each legal move, best first, as `heuristic_bot` scores them.

    The same view always gets the same advice.

    Args:
        view: Any seat's view, in turn or out of turn. One with no legal move gets no advice.

    Examples:
        >>> from crazy8s import bots, new_game, text, view_for
        >>> view = view_for(new_game(2, seed=19), 0)
        >>> text.describe(bots.rank_moves(view)[0], rules=view.rules)
        'Play red 6: this gets rid of your last card of that colour'
    """
    if not (moves := as_view(view).legal_moves):
        return ()
    board, seat = example_board(view), seat_of(view)
    scores = dict(sorted(score_moves(board, seat, moves).items(), key=lambda entry: -entry[1]))
    adviser, worst = _Adviser(board, seat, moves, scores), min(scores.values())
    return tuple(
        Advice(move=move, worth=float(scores.get(move, worst)), reason=adviser.reason(move))
        for move in dict.fromkeys([*scores, *moves])  # of very many moves, only some have a score
    )


class _Adviser:
    """Finds the reasons for one seat's moves."""

    def __init__(
        self, board: Board, seat: int, moves: Sequence[Move], scores: dict[Move, float]
    ) -> None:
        self._board, self._seat, self._moves, self._scores = board, seat, moves, scores
        self._deals = fixed_guesses(board, seat)
        self._calls = {move.call for move in moves if isinstance(move, Play)}
        suits, plain = board.lookup.of_suit, ~board.lookup.wilds_of(board.levels, seat)
        held = {suit: (board.hands[seat] & plain & suits[suit]).bit_count() for suit in suits}
        self._longest = [suit for suit in suits if 0 < held[suit] == max(held.values())]
        unseen = unseen_by(board, seat) & plain
        left = {suit: (unseen & suits[suit]).bit_count() for suit in suits if suits[suit] & plain}
        fewest = min((left[suit] for suit in left if suit in self._calls), default=0)
        limit = min((left[suit] for suit in self._longest), default=fewest)
        self._scarce = [suit for suit in left if left[suit] <= limit and suit not in self._longest]

    def reason(self, move: Move) -> AdviceReason:
        """Find the most important reason that is true of a move."""
        if move not in self._scores:
            return AdviceReason.ALLOWED
        reasons = self._for_act(move) if isinstance(move, Act) else self._for_other(move)
        return next(reasons, AdviceReason.ALLOWED)

    def _for_act(self, act: Act) -> Iterator[AdviceReason]:
        seat, log = self._seat, Log(self._seat)
        afters = [advance(deal, act, seat, log) for deal in self._deals]
        # Unless a roll, a hidden card or a card just drawn had a say, every deal ends alike.
        sure = not (log.read_hidden or Drew(seat) in log.events)
        if sure:
            yield from self._endings(afters[0], sure=True)
        if len(self._moves) == 1:
            yield AdviceReason.ONLY_MOVE
        shed = min(self._board.hand_counts[seat] - after.hand_counts[seat] for after in afters)
        if sure and shed > 1:
            yield AdviceReason.SHEDS_SEVERAL
        best = next(m for m in self._scores if isinstance(m, Act) and m.name == act.name)
        if sure and shed == 1:
            gives = act.card and act.card == best.card and Gave in map(type, log.events)
            yield AdviceReason.GIVES_WORST_CARD if gives else AdviceReason.SHEDS_CARD
        if self._scores[act] > POINTLESS / 2:
            yield AdviceReason.LIKELY_TO_PAY
        elif shed < 0:
            yield AdviceReason.UNLIKELY_TO_PAY

    def _for_other(self, move: Move) -> Iterator[AdviceReason]:
        board, seat = self._board, self._seat
        after = advance(board, move, seat, log := Log(seat))
        # A house rule may have looked at the cards that were guessed, and acted on them.
        sure = not board.lookup.rules_change_table
        play = move if isinstance(move, Play) else None
        # A last card goes out before any rule acts, but `before_play` may roll for who wins.
        chancy = log.read_hidden and board.lookup.naming_winners
        if sure or (play and board.hand_counts[seat] == 1 and not chancy):
            yield from self._endings(after, sure)
        if isinstance(move, Catch):
            yield AdviceReason.CATCHES
        if forgets_last_card(board, seat, move):
            yield AdviceReason.FORGETS
        if play and play.call in self._scarce:
            yield AdviceReason.CALLS_SCARCE_SUIT
        if isinstance(move, Announce) or (play and play.announce):
            yield AdviceReason.ANNOUNCES
        if isinstance(move, Draw | Pass):
            yield AdviceReason.KEEPS_CARDS if self._calls else AdviceReason.CANNOT_PLAY
        if sure and self._scores[move] > EMPTYING:
            yield AdviceReason.EMPTIES_HAND
        if len(self._moves) == 1:
            yield AdviceReason.ONLY_MOVE
        if play and seat == board.player and board.draws_owed:
            yield AdviceReason.AVOIDS_PENALTY
        if play and seat == board.player and board.facing_skip:
            yield AdviceReason.AVOIDS_SKIP
        if play and sure:
            yield from self._effects_on_others(after, log)
        if play and not cards_gained(board, after, seat):
            yield from self._effects_on_hand(play, sure)

    def _endings(self, after: Board, sure: bool) -> Iterator[AdviceReason]:
        board, seat = self._board, self._seat
        again = board.levels and board.levels[seat] > 1  # an empty hand is refilled
        if not sure and again:
            yield AdviceReason.COUNTS_DOWN
        outcome = after.outcome if sure or not after.finished else None
        first = () if board.lookup.naming_winners else after.finished[:1]
        if seat in (outcome.winners if outcome else first):
            yield AdviceReason.WINS
        if seat in after.finished:
            yield AdviceReason.GOES_OUT
        if after.levels != board.levels:
            yield AdviceReason.COUNTS_DOWN
        if outcome:
            yield AdviceReason.LOSES

    def _effects_on_others(self, after: Board, log: Log) -> Iterator[AdviceReason]:
        board, seat, keeps_turn = self._board, self._seat, after.player == self._seat
        if any(isinstance(event, HandsMoved) and seat in event.givers for event in log.events):
            shorter = after.hand_counts[seat] < board.hand_counts[seat] - 1
            yield AdviceReason.TAKES_SHORTER_HAND if shorter else AdviceReason.TAKES_OTHER_HAND
        gained = cards_gained(board, after, seat)
        if keeps_turn and not gained and Play in map(type, moves_of(after, seat)):
            yield AdviceReason.PLAYS_ANOTHER
        others = set(board.playing) - {seat}
        for kind, faced, reason in (
            (Drew, after.draws_owed, AdviceReason.MAKES_DRAW),
            (Skipped, after.facing_skip, AdviceReason.SKIPS),
        ):
            if (faced and not keeps_turn) or any(kind(other) in log.events for other in others):
                yield reason
        if after.plays_owed == 2 and not keeps_turn:
            yield AdviceReason.MAKES_PLAY_TWO

    def _effects_on_hand(self, play: Play, sure: bool) -> Iterator[AdviceReason]:
        lookup, hand = self._board.lookup, self._board.hands[self._seat]
        copies = hand & lookup.copies_of(play.card)
        left = hand ^ (copies & -copies)
        if play.call in self._longest:
            yield AdviceReason.CALLS_LONGEST_SUIT
        if any(self._calls) and not play.call:
            yield AdviceReason.KEEPS_WILD
        if sure and left.bit_count() > 1 and any(left & s == left for s in lookup.of_suit.values()):
            yield AdviceReason.LEAVES_ONE_SUIT
        if not play.call and not left & lookup.of_suit[play.card.suit]:
            yield AdviceReason.SHEDS_SUIT
        if not play.call and self._longest == [play.card.suit]:
            yield AdviceReason.PLAYS_LONGEST_SUIT
        yield AdviceReason.SHEDS_CARD
