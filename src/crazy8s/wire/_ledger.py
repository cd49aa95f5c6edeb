"""Checking that a saved log leads to the saved position, by following the cards through it.

No rule is consulted, so a save opens whatever has become of the rules. Following the cards also
recovers the hands that changed seats, which is why those need not be saved.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from .._engine.board import Board
from .._game.step import Secrets
from .._rules.lookup import CardSet, Lookup, as_set
from .._values import events as e
from .._values.outcome import Outcome
from ._codecs import DocumentError, located
from ._log import Logged

_DRAW_PILE, _DISCARDS = -2, -1  # their indexes in `places`, after the hands
_NEVER_IN_A_MOVE = e.Dealt | e.Buried | e.TurnedUp | e.TookBack | e.RoundBegan | e.RoundEnded


class Ledger(NamedTuple):
    """What events alone tell of a position."""

    places: tuple[CardSet, ...]  # each hand, the draw pile, and the discards under the top card
    top: CardSet
    called: str | None
    player: int
    direction: int
    moves_made: int
    outcome: Outcome | None

    @classmethod
    def of(cls, board: Board) -> Ledger:
        """Take these facts from a position."""
        places = (*board.hands, as_set(board.pile), as_set(board.discards[:-1]))
        facts = board.called, board.player, board.direction, board.moves_made, board.outcome
        return cls(places, 1 << board.discards[-1], *facts)

    def agrees_with(self, board: Board) -> bool:
        """Compare with a position, in which identical cards may have changed places."""

        def named(ledger: Ledger) -> object:
            cards = [board.lookup.cards_in(each) for each in (*ledger.places, ledger.top)]
            player = None if ledger.outcome else ledger.player  # no event says who moved last
            return cards, ledger._replace(places=(), top=0, player=player or 0)

        return named(self) == named(Ledger.of(board))

    def after(
        self, logged: Sequence[Logged], lookup: Lookup
    ) -> tuple[Ledger, tuple[e.Event, ...], Secrets]:
        """Follow one change. Also give its public events, and the cards that moved face down."""
        _, top, called, player, direction, moves_made, outcome = self
        places, events, secrets = list(self.places), list[e.Event](), list[tuple[int, object]]()
        try:
            for event, card, seats in logged:
                kind, copies = type(event), lookup.copies_of(card) if card else 0
                _require(not outcome and seats <= len(places) - 2 + (kind is e.Joined))
                if kind is e.TurnBegan:
                    player = event.player
                elif kind is e.Played or kind is e.Discarded:
                    _require(event.call is None or event.call in lookup.of_suit)
                    places[_DISCARDS] |= top
                    top, called = _take(places, event.player, copies), event.call
                elif kind is e.Drew or kind is e.Gave:
                    giver, taker = (
                        (_DRAW_PILE, event.player) if kind is e.Drew else (event.giver, event.taker)
                    )
                    taken = _take(places, giver, copies)
                    places[taker] |= taken
                    secrets.append((len(events), card))
                elif kind is e.Reversed:
                    direction = event.direction
                elif kind is e.GameEnded:
                    outcome = event.outcome
                elif hands := _move_together(places, event):
                    secrets.append((len(events), hands))
                events.append(event)
        except DocumentError as error:
            raise located(error, len(events) + 1) from None
        after = Ledger(tuple(places), top, called, player, direction, moves_made + 1, outcome)
        return after, tuple(events), tuple(secrets)


def _take(places: list[CardSet], place: int, copies: CardSet) -> CardSet:
    """Take one copy of a card out of a hand or a pile."""
    _require(held := places[place] & copies)
    places[place] ^= (taken := held & -held)
    return taken


def _move_together(places: list[CardSet], event: e.Event) -> object:
    """Follow an event that moves whole hands or piles. Return any hands that moved face down."""
    _require(not isinstance(event, _NEVER_IN_A_MOVE))
    match event:
        case e.HandsMoved(givers, takers, hand=seen):
            _require(givers and sorted(givers) == sorted(set(takers)) == sorted(takers))
            _require(seen is None)
            hands = tuple([places[giver] for giver in givers])
            for taker, hand in zip(takers, hands, strict=True):
                places[taker] = hand
            return hands
        case e.Resigned(seat) | e.Removed(seat):
            _require(hand := places[seat])
            places[seat], places[_DRAW_PILE] = 0, places[_DRAW_PILE] | hand
            return hand
        case e.Reshuffled(count):
            _require(not places[_DRAW_PILE] and count == places[_DISCARDS].bit_count())
            places[_DRAW_PILE], places[_DISCARDS] = places[_DISCARDS], 0
        case e.Joined(seat):
            _require(seat == len(places) - 2)
            places.insert(seat, 0)
    return None


def _require(holds: object) -> None:
    if not holds:
        raise DocumentError("this cannot follow from the events before it")
