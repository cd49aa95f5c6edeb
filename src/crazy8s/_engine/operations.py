"""The basic changes to a board. Each conserves the cards and emits its own events."""

from __future__ import annotations

from collections.abc import Mapping

from .._base.arguments import MAX_INTEGER
from .._base.shuffle import shuffled
from .._rules.lookup import members
from .._values.cards import Card
from .._values.events import (
    Cancelled,
    CountedDown,
    Discarded,
    Drew,
    Gave,
    HandsMoved,
    Joined,
    Noted,
    Played,
    Removed,
    Reshuffled,
    Resigned,
    Reversed,
    TurnBegan,
    WentOut,
)
from .._values.moves import Play
from .board import Board

# Cards


def lay_down(board: Board, play: Play) -> int:
    """Put the card of a play on the pile, with no action yet. Return its number."""
    player, card, lookup = board.player, play.card, board.lookup
    hand = board.hands[player]
    number = (hand & lookup.of_suit[card.suit] & lookup.of_rank[card.rank]).bit_length() - 1
    board.hands[player] = hand ^ lookup.alone[number]
    board.discards += (number,)
    board.called = play.call
    board.cards_played += 1
    board.idle_passes = 0
    board.more = play.more
    if not board.more:
        board.plays_owed -= 1
    board.facing_skip = False
    board.drawn = None
    board.exposed = ()
    if board.draws_owed:  # The card answered a penalty.
        add_penalty(board, board.draws_owed)
        board.draws_owed = 0
        if lookup.effect[number] != "cancel":  # Play goes on from the answering seat.
            board.aimed_by = None
    if board.log:
        board.emit(Played(player, card, play.call, choice=play.choice, more=play.more))
    return number


def draw_one(board: Board, seat: int) -> int:
    """Give a seat the next card, which must be available. Return its number."""
    if not board.pile:
        board.pile, board.key = shuffled(board.discards[:-1], board.key)
        board.discards = board.discards[-1:]
        board.emit(Reshuffled(len(board.pile)))
    number = board.pile[0]
    board.pile = board.pile[1:]
    board.hands[seat] = board.hands[seat] | board.lookup.alone[number]
    if seat in board.exposed:
        board.exposed = ()
    if board.draws is not None:
        board.draws.append((seat, number))
    if board.log:
        board.emit(Drew(seat), board.lookup.cards[number])
    return number


def draw(board: Board, seat: int, count: int) -> list[int]:
    """Give a seat `count` cards, or as many as are available. Return their numbers."""
    drawn: list[int] = []
    while len(drawn) < count and board.cards_available():
        drawn.append(draw_one(board, seat))
    return drawn


def discard(board: Board, seat: int, card: Card) -> None:
    """Put a seat's card on the pile, outside any play."""
    number = _take(board, seat, card)
    wild = board.lookup.wilds_of(board.levels, seat) >> number & 1
    board.called = board.suit_to_follow if wild else None
    board.discards += (number,)
    board.emit(Discarded(seat, card, board.called))
    if not board.hands[seat]:
        run_out(board, seat)


def give(board: Board, giver: int, taker: int, card: Card) -> bool:
    """Move a card to another hand, unless it is the giver's last. Return whether it moved."""
    if giver == taker or board.hands[giver].bit_count() == 1:
        return False
    board.hands[taker] |= 1 << _take(board, giver, card)
    _hand_changed(board, taker)
    board.emit(Gave(giver, taker), card)
    return True


def move_hands(board: Board, takers: Mapping[int, int]) -> None:
    """Move each giver's hand to their taker. Every giver must also be a taker."""
    givers, hands = sorted(seat for seat in takers if takers[seat] != seat), board.hands.copy()
    for giver in givers:
        board.hands[takers[giver]] = hands[giver]
        _hand_changed(board, giver, lost_a_card=True)
    if givers and board.log:
        moved = HandsMoved(tuple(givers), tuple([takers[giver] for giver in givers]))
        board.emit(moved, tuple([board.hands[taker] for taker in moved.takers]))


def _take(board: Board, seat: int, card: Card) -> int:
    number = (board.hands[seat] & board.lookup.copies_of(card)).bit_length() - 1
    board.hands[seat] ^= 1 << number
    _hand_changed(board, seat, lost_a_card=True)
    return number


def _hand_changed(board: Board, seat: int, lost_a_card: bool = False) -> None:
    board.idle_passes = 0
    if seat in board.exposed:
        board.exposed = ()
    if lost_a_card and seat == board.player:
        # Forget the drawn card whichever card left, or the others would learn which was drawn.
        board.drawn = None


# Seats


def run_out(board: Board, seat: int) -> bool:
    """Deal with a hand that has been emptied. Return whether that ends the game."""
    if board.levels:
        level = board.levels[seat] - 1
        board.levels = (*board.levels[:seat], level, *board.levels[seat + 1 :])
        board.refresh()
        board.emit(CountedDown(seat, level))
        if level:
            draw(board, seat, level)  # There is always a card: the old top card, at least.
            return False
    if board.rules.play_on:
        board.finished += (seat,)
        board.refresh()
        board.emit(WentOut(seat, len(board.finished)))
        if len(board.playing) > 1:
            return False
    board.player = seat
    return True


def leave(board: Board, how: Resigned | Removed) -> None:
    """Take a seat out of the game, and shuffle its hand under the draw pile."""
    seat = how.player
    board.emit(how, board.hands[seat])
    hand, board.key = shuffled(members(board.hands[seat]), board.key)
    board.pile += hand
    board.hands[seat] = 0
    board.resigned = tuple(sorted((*board.resigned, seat)))
    board.refresh()
    _hand_changed(board, seat)


def join(board: Board, count: int) -> None:
    """Add a last seat, which draws `count` cards."""
    seat = len(board.hands)
    board.hands.append(0)
    if board.levels:
        board.levels += board.rules.wild_ranks
    board.refresh()
    _hand_changed(board, seat)
    board.emit(Joined(seat))
    draw(board, seat, count)


# The turn


def seize_turn(board: Board, seat: int) -> None:
    """Give the turn to a seat that jumps in. It takes over any penalty or skip."""
    board.player, board.plays_owed, board.drawn = seat, 1, None
    board.cards_played = board.cards_drawn = 0
    board.more = board.play_again = False
    board.aimed_by = None
    board.refresh()
    if board.log:
        board.emit(TurnBegan(seat, 1, board.draws_owed, facing_skip=board.facing_skip))


def add_penalty(board: Board, count: int) -> None:
    """Add to what the next player draws."""
    board.draws_due = min(board.draws_due + count, MAX_INTEGER)


def cancel_penalty(board: Board) -> None:
    """Clear what the next player would have drawn."""
    if board.draws_due:
        board.emit(Cancelled(board.draws_due))
        board.draws_due = 0


def skip_next(board: Board) -> None:
    """Make the next player lose their turn."""
    adds_up = board.skip_next and board.rules.several and not board.rules.answer_skips
    board.extra_skips = min(board.extra_skips + 1, len(board.others()) - 1) if adds_up else 0
    board.skip_next = True


def owe_two(board: Board) -> None:
    """Make the next player play two cards."""
    board.next_plays_two = True


def reverse(board: Board) -> None:
    """Change the direction of play."""
    board.direction = -board.direction
    board.emit(Reversed(board.direction))
    if board.rules.reverse_skips and len(board.playing) == 2:
        skip_next(board)


def play_again(board: Board) -> None:
    """Give the player another turn, unless they have gone out."""
    board.play_again = board.player in board.playing


def note(board: Board, key: str, notes: Mapping[str, int]) -> None:
    """Replace the public notes with ones that may differ at `key`."""
    if notes.get(key) != board.notes.get(key):
        board.notes = notes
        board.emit(Noted(key, notes.get(key)))
