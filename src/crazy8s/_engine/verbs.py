"""The ways to change the table. Each conserves the cards, and tells its events."""

from __future__ import annotations

from collections.abc import Mapping

from .._model.events import Cancelled, Drew, HandsMoved, Noted, Played, Reshuffled, Reversed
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
    board.cards_played += 1
    board.idle_passes = 0
    board.more = play.more
    if not board.more:
        board.plays_owed -= 1
    board.facing_skip = False
    board.held_to = None
    board.exposed = ()
    if board.draws_owed:  # it answered a penalty
        add_penalty(board, board.draws_owed)
        board.draws_owed = 0
    if board.log:
        board.tell(Played(player, card, play.call, choice=play.choice, more=play.more))
    return number


def draw_one(board: Board, seat: int) -> int:
    """Give a seat the next card, which must be available. Return its number."""
    log = board.log
    if not board.pile:
        board.pile, board.key = shuffled(board.discards[:-1], board.key)
        board.discards = board.discards[-1:]
        board.tell(Reshuffled(len(board.pile)))
    number = board.pile[0]
    board.pile = board.pile[1:]
    board.hands[seat] |= 1 << number
    if seat in board.exposed:
        board.exposed = ()
    if log:
        board.tell(Drew(seat))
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
    board.draws_due = min(board.draws_due + count, MAX_INTEGER)


def cancel_penalty(board: Board) -> None:
    """Clear what the next player would have drawn."""
    if board.draws_due:
        board.tell(Cancelled(board.draws_due))
        board.draws_due = 0


def skip_next(board: Board) -> None:
    """Note that the next player loses their turn."""
    if board.skip_next and board.rules.several and not board.rules.answer_skips:
        board.extra_skips = min(board.extra_skips + 1, len(board.others()) - 1)
    board.skip_next = True


def owe_two(board: Board) -> None:
    """Note that the next player discards two cards."""
    board.next_plays_two = True


def reverse(board: Board) -> None:
    """Change the direction of play."""
    board.direction = -board.direction
    board.tell(Reversed(board.direction))
    if board.rules.reverse_skips and len(board.playing) == 2:
        skip_next(board)


def play_again(board: Board) -> None:
    """Note that the player has another turn, unless they have gone out."""
    board.play_again = board.player in board.playing


def move_hands(board: Board, takers: Mapping[int, int]) -> None:
    """Hand each giver's cards to their taker. Whoever gives must take."""
    givers, hands = sorted(seat for seat in takers if takers[seat] != seat), board.hands.copy()
    for giver in givers:
        board.hands[takers[giver]] = hands[giver]
        if giver in board.exposed:
            board.exposed = ()
    if givers:
        board.tell(HandsMoved(tuple(givers), tuple(takers[giver] for giver in givers)))


def note(board: Board, key: str, notes: Mapping[str, int]) -> None:
    """Replace the notes with ones that may differ at `key`."""
    if notes.get(key) != board.notes.get(key):
        board.notes = notes
        board.tell(Noted(key, notes.get(key)))
