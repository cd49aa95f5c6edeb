"""What a change's events alone tell of the position after it.

A saved change holds its events, and only those facts that this module gets wrong. So it is part of
the format, and must not change. It runs no rule, and shares only the shuffle with the engine.
"""

from __future__ import annotations

from collections.abc import Iterable

from .._base.shuffle import shuffled
from .._engine.board import Board, copy_board
from .._game.step import Secrets
from .._rules.lookup import CardSet, members
from .._values import events as e
from .._values.cards import Card
from .._values.turn import NO_TURN
from ._codecs import DocumentError, located

_NEVER_IN_A_CHANGE = e.Dealt | e.Buried | e.TurnedUp | e.TookBack | e.RoundBegan | e.RoundEnded

Logged = tuple[e.Event, Card | None, int]
"""A public event; the card that it moved, face up or down; and the seats that it needs to exist."""


def follow(before: Board, logged: Iterable[Logged]) -> tuple[Board, Secrets]:
    """Follow one change, on a copy of a board. Also give the cards that moved face down."""
    board, secrets, at = copy_board(before), list[tuple[int, object]](), 0
    board.moves_made += 1
    try:
        for at, (event, card, seats) in enumerate(logged):
            if board.outcome or seats > len(board.hands) + (type(event) is e.Joined):
                raise _impossible()
            if secret := _follow(board, event, card):
                secrets.append((at, secret))
    except DocumentError as error:
        raise located(error, at + 1) from None
    return board, tuple(secrets)


def _follow(board: Board, event: e.Event, card: Card | None) -> object:
    """Change a board as an event says. Return the card or the hands that moved face down."""
    hands, copies = board.hands, board.lookup.copies_of(card) if card else 0
    match event:
        case e.TurnBegan():
            board.player, board.facing_skip = event.player, event.facing_skip
            board.plays_owed, board.draws_owed = event.plays_owed, event.draws_owed
            board.cards_played, board.cards_drawn, board.drawn = 0, 0, None
        case e.Played() | e.Discarded():
            _require(event.call is None or event.call in board.lookup.of_suit)
            board.discards += (_take(hands, event.player, copies),)
            board.called = event.call
        case e.Drew():
            hands[event.player] |= 1 << (drawn := _draw(board, copies))
            if event.player == board.player:
                board.cards_drawn += 1
                board.drawn = drawn if board.rules.drawn_card_only else None
            return card
        case e.Gave():
            taken = _take(hands, event.giver, copies)
            hands[event.taker] |= 1 << taken
            return card
        case e.Reshuffled(count):
            _require(not board.pile and count == len(board.discards) - 1)
            board.pile, board.key = shuffled(board.discards[:-1], board.key)
            board.discards = board.discards[-1:]
        case e.HandsMoved(givers, takers, hand=seen):
            _require(givers and sorted(givers) == sorted(set(takers)) == sorted(takers))
            _require(seen is None)
            moved = tuple([hands[giver] for giver in givers])
            for taker, hand in zip(takers, moved, strict=True):
                hands[taker] = hand
            return moved
        case e.Resigned(seat) | e.Removed(seat):
            _require(hand := hands[seat])
            under, board.key = shuffled(members(hand), board.key)
            board.pile, hands[seat] = board.pile + under, 0
            return hand
        case e.Joined(seat):
            _require(seat == len(hands))
            hands.append(0)
        case e.Reversed(direction):
            board.direction = direction
        case e.GameEnded(outcome):
            board.turn, board.outcome = NO_TURN, outcome
        case _:
            _require(not isinstance(event, _NEVER_IN_A_CHANGE))
    return None


def _take(hands: list[CardSet], seat: int, copies: CardSet) -> int:
    _require(held := hands[seat] & copies)
    hands[seat] ^= 1 << (number := held.bit_length() - 1)
    return number


def _draw(board: Board, copies: CardSet) -> int:
    """Take a card from the draw pile. It is not on top if the host has just stacked the pile."""
    pile = board.pile
    for at, number in enumerate(pile):
        if copies >> number & 1:
            board.pile = pile[:at] + pile[at + 1 :]
            return number
    raise _impossible()


def _require(holds: object) -> None:
    if not holds:
        raise _impossible()


def _impossible() -> DocumentError:
    return DocumentError("this cannot follow from the events before it")
