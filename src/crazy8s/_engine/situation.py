"""The read-only view of a game that a house rule's hooks get."""

from __future__ import annotations

from collections.abc import Callable, Mapping

import attrs

from .._base import arguments
from .._base.errors import Crazy8sError, InvalidRules
from .._rules.lookup import Plays
from .._rules.named_rule import NamedRule, title
from .._rules.rules import Rules
from .._values.cards import Card
from .._values.turn import Turn
from .board import Board

ON_TURN = -1  # in place of a seat: whoever is the current player at the time


@attrs.define(eq=False, repr=False, weakref_slot=False, match_args=False)
class Situation:
    """What one seat may see, so that a view is judged exactly as its state is.

    The engine makes one for each hook of a `HouseRule`.
    """

    _board: Board
    _rule: NamedRule | None
    _viewer: int | None = ON_TURN
    _plays: Callable[[], Plays] | None = None  # called only if the rule asks

    @property
    def rules(self) -> Rules:
        """The rules in force."""
        return self._board.rules

    @property
    def player(self) -> int:
        """The current player's seat."""
        return self._board.player

    @property
    def next_player(self) -> int:
        """The seat that a penalty or a skip would fall on if the turn ended now."""
        return self._board.next_player()

    @property
    def seat(self) -> int | None:
        """Whose view this is: `player`, except in `offers` and `jumps_in`.

        It is `None` in `who_wins` and `score_round`.
        """
        return self._board.player if self._viewer == ON_TURN else self._viewer

    @property
    def hand(self) -> tuple[Card, ...]:
        """The cards of `seat`."""
        seat = self.seat
        return () if seat is None else self._board.hand_of(seat)

    @property
    def drawn_card(self) -> Card | None:
        """The card that `seat` has just drawn, under `drawn_card_only`."""
        return self._board.drawn_card if self.seat == self._board.player else None

    @property
    def hand_counts(self) -> tuple[int, ...]:
        """How many cards each seat holds."""
        return self._board.hand_counts

    @property
    def discard_pile(self) -> tuple[Card, ...]:
        """The discards, top card last."""
        return self._board.lookup.named(self._board.discards)

    @property
    def top_card(self) -> Card:
        """The top of the discard pile."""
        return self._board.top_card

    @property
    def called_suit(self) -> str | None:
        """The suit called with the top card, if any."""
        return self._board.called

    @property
    def suit_to_follow(self) -> str:
        """The suit called, or else the top card's own."""
        return self._board.suit_to_follow

    @property
    def direction(self) -> int:
        """1 for clockwise, towards higher seats, or -1."""
        return self._board.direction

    @property
    def playing(self) -> tuple[int, ...]:
        """The seats that have neither left nor gone out."""
        return self._board.playing

    @property
    def turn(self) -> Turn:
        """What the current player owes and has done so far."""
        return self._board.turn

    @property
    def moves_made(self) -> int:
        """The moves of this game so far, counting one that is being made."""
        return self._board.moves_made

    @property
    def levels(self) -> tuple[int, ...]:
        """Each seat's wild rank, under `countdown`."""
        return self._board.levels

    @property
    def notes(self) -> Mapping[str, int]:
        """What house rules have noted."""
        return self._board.notes

    def playable(self) -> tuple[Card, ...]:
        """List the cards that `seat` could play now. Only `offers` and `insists` may ask."""
        if self._plays is None:
            raise self._mistake("playable is known only in offers and insists")
        return tuple(dict.fromkeys(play.card for play in self._plays()))

    def is_wild(self, card: Card) -> bool:
        """Tell whether a card is wild for `seat`, or with no seat for the current player."""
        board, seat = self._board, self.seat
        wilds = board.lookup.wilds_of(board.levels, board.player if seat is None else seat)
        return bool(board.lookup.copies_of(self._card("is_wild: card", card)) & wilds)

    def seat_after(self, seat: int, steps: int = 1) -> int:
        """Count seats still playing in the direction of play, or backwards if `steps` < 0."""
        board, seat = self._board, self._seat("seat_after: seat", seat)
        steps = self._integer(
            "seat_after: steps", steps, -arguments.MAX_INTEGER, arguments.MAX_INTEGER
        )
        for _ in range(steps and (abs(steps) - 1) % len(board.playing) + 1):
            seat = board.seat_after(seat, 1 if steps > 0 else -1)
        return seat

    def __repr__(self) -> str:
        status = f"seat {self.player} to move, {self.top_card} up, hands {list(self.hand_counts)}"
        return f"<{type(self).__name__} of seat {self.seat}: {status}>"

    def _mistake(self, message: str) -> Crazy8sError:
        assert self._rule is not None  # only a referee has none
        return InvalidRules(f"{title(self._rule)}: {message}")

    def _integer(self, argument: str, value: object, low: int, high: int) -> int:
        return arguments.integer(self._mistake, argument, value, low, high)

    def _seat(self, argument: str, seat: object) -> int:
        return self._integer(argument, seat, 0, len(self._board.hands) - 1)

    def _card(self, argument: str, card: object) -> Card:
        return arguments.instance(self._mistake, argument, card, Card)
