"""How a sensible player is taken to play: to play a guess out, and to tell how likely it is."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from random import Random

from .._game.bot_boards import (
    Board,
    CardSet,
    example_board,
    guesses,
    holding,
    moves_of,
    rewound,
    unseen_by,
)
from .._game.view import PlayerView
from .._values.events import Discarded, Drew, Event, HandsMoved, Played, Reshuffled
from .._values.moves import Act, Move, Play
from ._memory import possible_hands
from ._move_scores import stalls

# The appeal of a play, fitted to the choices of `heuristic_bot`.
_SHEDS_SUIT = 2.3
_BREAKS_SET = -1.0
_CAN_FOLLOW = 3.5  # shared among the cards left
_ANSWERS = -10.0  # for the share of the unseen cards that could go on it

_RECALLED = 16  # the events in which plays are compared with these habits
_LAPSES = 0.15  # how likely a play is to be out of habit, beside one that is in it
_TRIES = 8


def quick_choice(board: Board, unseen: CardSet | None = None) -> Move:
    """Choose much as `heuristic_bot` does, without trying any move.

    Of equals it takes the first, and the list has a shout before a play, and a play before a draw.
    """
    moves = moves_of(board, board.player)
    if len(moves) == 1:
        return moves[0]
    if unseen is None:
        unseen = unseen_by(board, board.player)
    best, most = moves[0], -math.inf
    for move in moves:
        if type(move) is Play:
            if (appeal := _appeal(board, move, unseen)) > most:
                best, most = move, appeal
        elif type(move) is not Act:
            return move if most == -math.inf else best
    return best


def _appeal(board: Board, play: Play, unseen: CardSet) -> float:
    hand, plain = board.hands[board.player], ~board.wilds
    suit = board.lookup.of_suit[play.call or play.card.suit] & plain
    if play.call:
        follows, answers, appeal = bool(hand & suit), suit, -100.0 * (1 + stalls(board, play))
    else:
        rank = board.lookup.of_rank[play.card.rank]
        follows, answers = (hand & suit).bit_count() > 1, suit | rank
        appeal = _SHEDS_SUIT * (not follows) + _BREAKS_SET * ((hand & rank).bit_count() > 1)
    if follows:
        appeal += _CAN_FOLLOW / (hand.bit_count() - 1)
    share = (unseen & answers).bit_count() / (unseen.bit_count() or 1)
    return appeal + _ANSWERS * share + 100 * play.more


def likely_deals(view: PlayerView, events: Sequence[Event], rng: Random) -> Iterator[Board]:
    """Guess at the hidden cards, favouring hands with which the last plays make sense."""
    deals = guesses(view, possible_hands(view, events), rng)
    choices = list(_last_choices(view, events[-_RECALLED:]))
    while True:
        for _ in range(_TRIES):
            deal = next(deals)
            if all(rng.random() < _LAPSES or _in_habit(deal, *choice) for choice in choices):
                break
        yield deal


def _last_choices(
    view: PlayerView, events: Sequence[Event]
) -> Iterator[tuple[Board, Played, CardSet, CardSet]]:
    """Go back through the plays after which a hand has only lost cards.

    With each come its board, the cards that its player has shed from then on, and all the cards
    that were then in hands or in the draw pile.
    """
    now = example_board(view)
    live, shed = unseen_by(now, None), dict.fromkeys(now.playing, 0)
    for event, board in reversed(list(zip(events, rewound(view, events), strict=True))):
        if isinstance(event, HandsMoved | Reshuffled | Discarded):
            return
        if isinstance(event, Drew):
            shed.pop(event.player, None)
        elif isinstance(event, Played):
            twins = now.lookup.copies_of(event.card) & ~live
            live |= (card := twins & -twins)
            if event.player in shed:
                shed[event.player] |= card
                if board:
                    yield board, event, shed[event.player], live


def _in_habit(deal: Board, then: Board, played: Played, shed: CardSet, live: CardSet) -> bool:
    hand = deal.hands[played.player] | shed
    choice = quick_choice(holding(then, hand), live & ~hand)
    return isinstance(choice, Play) and (choice.card, choice.call) == (played.card, played.call)
