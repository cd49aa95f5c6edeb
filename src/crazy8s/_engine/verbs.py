"""The ways to change the table. Each conserves the cards, and tells its events."""

from __future__ import annotations

from .._model.events import Drew, Played, Reshuffled, Reversed
from .._model.moves import Play
from .._support.expect import MAX_INTEGER
from .._support.shuffle import shuffled
from .board import Board


def discard(board: Board, play: Play) -> int:
    """Put a card from the hand on the pile, with no action. Return its number."""
    player, card = board.player, play.card
    number = (board.hands[player] & board.index.copies[card.suit, card.rank]).bit_length() - 1
    board.hands[player] ^= 1 << number
    board.discards += (number,)
    board.called = play.call
    board.plays_owed -= 1
    board.cards_played += 1
    board.idle_passes = 0
    if board.log:
        board.log.events.append(Played(player, card, play.call))
    return number


def draw_one(board: Board, seat: int) -> int:
    """Give a seat the next card, which must be available. Return its number."""
    log = board.log
    if not board.pile:
        board.pile, board.key = shuffled(board.discards[:-1], board.key)
        board.discards = board.discards[-1:]
        if log:
            log.events.append(Reshuffled(len(board.pile)))
    number = board.pile[0]
    board.pile = board.pile[1:]
    board.hands[seat] |= 1 << number
    if log:
        log.events.append(Drew(seat))
        if seat == log.sender:
            log.drawn.append(board.index.cards[number])
    return number


def draw(board: Board, seat: int, count: int) -> None:
    """Give a seat so many cards, or as many as are available."""
    while count and board.cards_available():
        draw_one(board, seat)
        count -= 1


def add_penalty(board: Board, count: int) -> None:
    """Add to what the next player draws."""
    board.draws_owed = min(board.draws_owed + count, MAX_INTEGER)


def skip_next(board: Board) -> None:
    """Note that the next player loses their turn."""
    board.skip_next = True


def owe_two(board: Board) -> None:
    """Note that the next player discards two cards."""
    board.next_plays_two = True


def reverse(board: Board) -> None:
    """Change the direction of play."""
    board.direction = -board.direction
    if board.log:
        board.log.events.append(Reversed(board.direction))
    if board.rules.reverse_skips and len(board.playing) == 2:
        skip_next(board)
