"""A quick model of a sensible player, used to play guesses out and to tell how likely each is."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from random import Random

from .._game import bot_boards
from .._game.bot_boards import Board, CardSet, example_board, moves_of, unseen_by
from .._game.view import PlayerView
from .._values.events import Discarded, Drew, Event, HandsMoved, Played, Reshuffled
from .._values.moves import Act, Move, Play
from ._memory import possible_hands
from ._move_scores import calls_dead_suit

# The appeal of a play, fitted to the choices of `heuristic_bot`.
_SHEDS_SUIT = 2.3
_BREAKS_SET = -1.0
_CAN_FOLLOW = 3.5  # divided by the number of cards left
_MATCHES = -10.0  # for the share of the unseen cards that could go on it

_RECENT = 16  # plays in this many of the latest events are compared with the model
_SURPRISE = 0.15  # how likely a play that the model would not make is, relative to one it would
_TRIES = 8


def quick_choice(board: Board, unseen: CardSet | None = None) -> Move:
    """Choose much as `heuristic_bot` does, without trying any move.

    It relies on the order of legal moves: `Catch` or `Announce`, acts, plays, `Draw` or `Pass`.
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
        follows, matches = bool(hand & suit), suit
        appeal = -100.0 * (1 + calls_dead_suit(board, play))
    else:
        rank = board.lookup.of_rank[play.card.rank]
        follows, matches = (hand & suit).bit_count() > 1, suit | rank
        appeal = _SHEDS_SUIT * (not follows) + _BREAKS_SET * ((hand & rank).bit_count() > 1)
    if follows:
        appeal += _CAN_FOLLOW / (hand.bit_count() - 1)
    share = (unseen & matches).bit_count() / (unseen.bit_count() or 1)
    return appeal + _MATCHES * share + 100 * play.more


def likely_deals(view: PlayerView, events: Sequence[Event], rng: Random) -> Iterator[Board]:
    """Guess at the hidden cards, favouring hands with which the last plays make sense."""
    deals = bot_boards.guesses(example_board(view), view.player, possible_hands(view, events), rng)
    choices = list(_last_choices(view, events[-_RECENT:]))
    while True:
        for _ in range(_TRIES):
            deal = next(deals)
            if all(rng.random() < _SURPRISE or _fits_model(deal, *choice) for choice in choices):
                break
        yield deal


def _last_choices(
    view: PlayerView, events: Sequence[Event]
) -> Iterator[tuple[Board, Played, CardSet, CardSet]]:
    """Yield, latest first, the plays whose player has not gained a card since.

    With each come its board, the cards that its player has shed from then on, and all the cards
    that were then in hands or in the draw pile.
    """
    now = example_board(view)
    live, shed = unseen_by(now, None), dict.fromkeys(now.playing, 0)
    for event, board in [*zip(events, bot_boards.past_boards(view, events), strict=True)][::-1]:
        if isinstance(event, HandsMoved | Reshuffled | Discarded):
            return
        if isinstance(event, Drew):
            shed.pop(event.player, None)
        elif isinstance(event, Played):
            copies = now.lookup.copies_of(event.card) & ~live
            live |= (card := copies & -copies)
            if event.player in shed:
                shed[event.player] |= card
                if board:
                    yield board, event, shed[event.player], live


def _fits_model(deal: Board, then: Board, played: Played, shed: CardSet, live: CardSet) -> bool:
    hand = deal.hands[played.player] | shed
    choice = quick_choice(bot_boards.with_hand(then, hand), live & ~hand)
    return isinstance(choice, Play) and (choice.card, choice.call) == (played.card, played.call)
