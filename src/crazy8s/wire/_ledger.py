"""Checking that a saved log leads to the saved position, by following the cards through it.

No rule is consulted, so a save opens whatever has become of the rules. Following the cards also
recovers the hands that changed seats, which is why those need not be saved.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

import attrs

from .._engine.board import Board
from .._game.step import Secrets
from .._rules.lookup import CardSet, Lookup, as_set
from .._values import events as e
from .._values.cards import Card
from .._values.outcome import Outcome
from ._codecs import DocumentError
from ._steps import check_event

_DRAW_PILE, _DISCARDS = -2, -1  # their indexes in `places`, after the hands
_NEVER_IN_A_MOVE = e.Dealt | e.TurnedUp | e.TookBack | e.RoundBegan | e.RoundEnded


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


class Bookkeeper:
    """Follows the events of one log."""

    def __init__(self, lookup: Lookup) -> None:
        self._lookup = lookup
        self._suits = (None, *lookup.of_suit)
        self._public: dict[tuple[int, int], e.Event] = {}  # by seats at the table, and `id`

    def follow(
        self, before: Ledger, events: Sequence[Any]
    ) -> tuple[Ledger, tuple[e.Event, ...], Secrets]:
        """Follow one change. Also split its events into the public ones and the hidden cards."""
        _, top, called, player, direction, moves_made, outcome = before
        places, public, secrets = list(before.places), [], list[tuple[int, object]]()
        for at, event in enumerate(events):
            try:
                kind, key = type(event), (len(places), id(event))
                if outcome:
                    raise DocumentError("the game is over by then")
                public.append(self._public.get(key) or self._checked(key, event))
                if kind is e.TurnBegan:
                    player = event.player
                elif kind is e.Played or kind is e.Discarded:
                    places[_DISCARDS] |= top
                    top, called = self._take(places, event.player, event.card), event.call
                elif kind is e.Drew:
                    places[event.player] |= self._take(places, _DRAW_PILE, event.card)
                    secrets.append((at, event.card))
                elif kind is e.Reversed:
                    direction = event.direction
                elif kind is e.GameEnded:
                    outcome = event.outcome
                elif (secret := self._move_others(places, event)) is not None:
                    secrets.append((at, secret))
            except DocumentError as error:
                raise DocumentError(error.message, at + 1) from None
        after = Ledger(tuple(places), top, called, player, direction, moves_made + 1, outcome)
        return after, tuple(public), tuple(secrets)

    def _checked(self, key: tuple[int, int], event: Any) -> e.Event:
        """Check an event the first time that it is met, and take any hidden card out of it."""
        seats = key[0] - 2 + isinstance(event, e.Joined)
        _require(not isinstance(event, _NEVER_IN_A_MOVE) and getattr(event, "hand", None) is None)
        check_event(event, seats, self._lookup)
        public = attrs.evolve(event, card=None) if isinstance(event, e.Drew | e.Gave) else event
        self._public[key] = public
        return public

    def _take(self, places: list[CardSet], place: int, card: Card | None) -> CardSet:
        copies = places[place] & self._lookup.copies_of(card) if card else 0
        _require(copies)
        places[place] ^= (taken := copies & -copies)
        return taken

    def _move_others(self, places: list[CardSet], event: e.Event) -> object:
        """Follow the less common ways in which cards move. Return those that moved face down."""
        match event:
            case e.Gave(giver, taker, card=card):
                places[taker] |= self._take(places, giver, card)
                return card
            case e.HandsMoved(givers, takers):
                _require(givers and sorted(givers) == sorted(set(takers)) == sorted(takers))
                hands = tuple([places[giver] for giver in givers])
                for taker, hand in zip(takers, hands, strict=True):
                    places[taker] = hand
                return hands
            case e.Resigned(seat) | e.Removed(seat):
                hand, places[seat] = places[seat], 0
                _require(hand)
                places[_DRAW_PILE] |= hand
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
