"""Every legal move, best first, each with a reason that is true of it."""

from __future__ import annotations

from collections.abc import Iterator

from .._game.trial import Board, Log, advance, behind, forgets, moves_on_turn
from .._game.view import PlayerView
from .._model.advice import Advice, AdviceReason
from .._model.events import Drew, HandsMoved, Skipped
from .._model.moves import Announce, Catch, Move, Play
from .._support import expect
from ._worth import EMPTYING, guessed, weigh


def rank_moves(view: PlayerView) -> tuple[Advice, ...]:
    """Give advice on each legal move, best first, as `heuristic_bot` weighs them.

    The same view always gets the same advice, and a view with no legal move gets none.
    """
    moves = expect.instance(TypeError, "view", view, PlayerView).legal_moves
    worths = weigh(behind(view), moves) if moves else {}
    worst = min(worths.values(), default=0)  # which is also given to any too many to weigh
    advice = [
        Advice(move=move, worth=float(worth), reason=next(_reasons(view, move, worth)))
        for move, worth in sorted(worths.items(), key=lambda entry: -entry[1])
    ]
    rest = [move for move in moves if move not in worths]
    return (*advice, *(Advice(move=m, worth=worst, reason=AdviceReason.SHEDS_CARD) for m in rest))


def _reasons(view: PlayerView, move: Move, worth: float) -> Iterator[AdviceReason]:
    """Say what is true of a move, the most telling first."""
    board, calls = behind(view), {each.call for each in view.legal_moves if isinstance(each, Play)}
    seat = board.player if view.player is None else view.player
    after = advance(board, move, seat, log := Log(seat))
    if seat in (after.outcome.winners if after.outcome else after.finished[:1]):
        yield AdviceReason.WINS
    if seat in after.finished:
        yield AdviceReason.GOES_OUT
    if after.levels != board.levels:
        yield AdviceReason.COUNTS_DOWN
    if after.outcome:
        yield AdviceReason.LOSES
    if isinstance(move, Catch):
        yield AdviceReason.CATCHES
    if isinstance(move, Announce) or (isinstance(move, Play) and move.announce):
        yield AdviceReason.ANNOUNCES
    if forgets(board, move):
        yield AdviceReason.FORGETS
    if not isinstance(move, Play):
        yield AdviceReason.KEEPS_CARDS if calls else AdviceReason.CANNOT_PLAY
        return
    if worth > EMPTYING:
        yield AdviceReason.EMPTIES_HAND
    if len(view.legal_moves) == 1:
        yield AdviceReason.ONLY_MOVE
    if board.draws_owed:
        yield AdviceReason.AVOIDS_PENALTY
    if board.facing_skip:
        yield AdviceReason.AVOIDS_SKIP
    # A house rule may have looked at the cards that were guessed, and acted on them.
    if not (guessed(board, after) and board.index.after_play):
        yield from _at_the_table(board, after, log)
    if not guessed(board, after):
        yield from _in_the_hand(board, after, move, any(calls))
    yield AdviceReason.SHEDS_CARD


def _at_the_table(board: Board, after: Board, log: Log) -> Iterator[AdviceReason]:
    seat, on_turn = board.player, after.player == board.player
    moved = any(isinstance(event, HandsMoved) and seat in event.givers for event in log.events)
    if moved and after.hand_counts[seat] < board.hand_counts[seat] - 1:
        yield AdviceReason.TAKES_SHORTER_HAND
    if on_turn and not guessed(board, after) and Play in map(type, moves_on_turn(after)):
        yield AdviceReason.PLAYS_ANOTHER
    for kind, faced, reason in (
        (Drew, after.draws_owed, AdviceReason.MAKES_DRAW),
        (Skipped, after.facing_skip, AdviceReason.SKIPS),
    ):
        if (faced and not on_turn) or any(kind(other) in log.events for other in board.others()):
            yield reason
    if after.plays_owed == 2 and not on_turn:
        yield AdviceReason.MAKES_PLAY_TWO


def _in_the_hand(board: Board, after: Board, play: Play, wild_too: bool) -> Iterator[AdviceReason]:
    held, left, suits = board.hands[board.player], after.hands[board.player], board.index.of_suit
    lengths = {suit: (held & cards & ~board.wilds).bit_count() for suit, cards in suits.items()}
    longest = [suit for suit, length in lengths.items() if 0 < length == max(lengths.values())]
    if play.call in longest:
        yield AdviceReason.CALLS_LONGEST_SUIT
    if wild_too and not play.call:
        yield AdviceReason.KEEPS_WILD
    if left.bit_count() > 1 and any(left & cards == left for cards in suits.values()):
        yield AdviceReason.LEAVES_ONE_SUIT
    if not play.call and not left & suits[play.card.suit]:
        yield AdviceReason.SHEDS_SUIT
    if not play.call and longest == [play.card.suit]:
        yield AdviceReason.PLAYS_LONGEST_SUIT
