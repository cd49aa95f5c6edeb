"""What a house rule is shown, and its only ways to change the game."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NoReturn, cast, final

import attrs

from .._model import notes
from .._model.cards import MAX_CARDS, Card
from .._model.moves import Play
from .._model.turn import Turn
from .._rules.house_rule import HouseRule, title
from .._rules.options import MAX_PLAYERS
from .._rules.rules import Rules
from .._support import expect
from .._support.errors import InvalidRules
from . import verbs
from .board import Board


@attrs.define(eq=False, repr=False, weakref_slot=False, match_args=False)
class Situation:
    """What the player on turn may see, so that a view is judged exactly as its state is.

    The engine makes one for each hook of a `HouseRule`.
    """

    _board: Board
    _rule: HouseRule

    @property
    def rules(self) -> Rules:
        """The rules in force."""
        return self._board.rules

    @property
    def player(self) -> int:
        """The seat on turn."""
        return self._board.player

    @property
    def hand(self) -> tuple[Card, ...]:
        """That seat's cards."""
        return self._board.hand_of(self._board.player)

    @property
    def hand_counts(self) -> tuple[int, ...]:
        """How many cards each seat holds."""
        return self._board.hand_counts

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
        """The seats that have neither resigned nor gone out."""
        return self._board.playing

    @property
    def turn(self) -> Turn:
        """What the player on turn owes and has done so far."""
        return self._board.turn

    @property
    def levels(self) -> tuple[int, ...]:
        """Each seat's wild rank, under `countdown`."""
        return self._board.levels

    @property
    def notes(self) -> Mapping[str, int]:
        """What house rules have noted."""
        return self._board.notes

    def is_wild(self, card: Card) -> bool:
        """Tell whether a card is wild for the player on turn."""
        expect.instance(InvalidRules, self._named("is_wild: card"), card, Card)
        return bool(self._board.index.copies_of(card) & self._board.wilds)

    def seat_after(self, seat: int, steps: int = 1) -> int:
        """Count from any seat, among those playing, in the direction of play or back against it."""
        board, seat = self._board, self._seat("seat_after: seat", seat)
        steps = self._integer("seat_after: steps", steps, -expect.MAX_INTEGER, expect.MAX_INTEGER)
        for _ in range(steps and (abs(steps) - 1) % len(board.playing) + 1):
            seat = board.seat_after(seat, 1 if steps > 0 else -1)
        return seat

    def _named(self, argument: str) -> str:
        return f"{title(self._rule)}: {argument}"

    def _integer(self, argument: str, value: object, low: int, high: int) -> int:
        return expect.integer(InvalidRules, self._named(argument), value, low, high)

    def _seat(self, argument: str, seat: object) -> int:
        return self._integer(argument, seat, 0, len(self._board.hands) - 1)


@final
class Table(Situation):
    """The `Situation` after a play, with the ways to change it. Each tells its own events.

    A bad argument raises `InvalidRules`, and so does any use after `after_play` has returned.
    """

    __slots__ = ()

    def draw(self, seat: int, count: int) -> None:
        """Have a seat draw now, as many as are available. One that is not playing draws none."""
        seat = self._seat("draw: seat", seat)
        count = self._integer("draw: count", count, 0, MAX_CARDS)
        if seat in self.playing:
            verbs.draw(self._board, seat, count)

    def add_penalty(self, count: int) -> None:
        """Add to the draws that are due from the next player."""
        verbs.add_penalty(self._board, self._integer("add_penalty: count", count, 0, MAX_CARDS))

    def skip_next(self) -> None:
        """Do as a `"skip"` card does."""
        verbs.skip_next(self._board)

    def reverse(self) -> None:
        """Do as a `"reverse"` card does."""
        verbs.reverse(self._board)

    def play_again(self) -> None:
        """Do as a `"play_again"` card does."""
        verbs.play_again(self._board)

    def move_hands(self, moves: Mapping[int, int]) -> None:
        """Move whole hands at once, giver to taker. Each who gives must take, and be playing."""
        name = self._named("move_hands")
        takers = {
            self._seat("move_hands: a giver", giver): self._seat("move_hands: a taker", taker)
            for giver, taker in expect.pairs(InvalidRules, name, moves, MAX_PLAYERS)
        }
        if not set(takers) == set(takers.values()) <= set(self.playing):
            raise InvalidRules(f"{name} must move hands one for one, among the seats playing")
        verbs.move_hands(self._board, takers)

    def note(self, key: str, value: int | None) -> None:
        """Remember an integer in public, or with `None` forget it. All rules share the notes."""
        name, kept = self._named("note"), dict(self.notes)
        key = notes.key(InvalidRules, name, key)
        if value is None:
            kept.pop(key, None)
        else:
            kept[key] = value
        verbs.note(self._board, key, notes.checked(InvalidRules, name, kept))


def after_play(board: Board, rule: HouseRule, play: Play) -> None:
    """Lend a rule the table, for as long as its hook runs."""
    table = Table(board, rule)
    try:
        rule.after_play(table, play)
    finally:
        table._board = cast(Board, _Gone(rule))  # noqa: SLF001


class _Gone:
    """Takes the place of the board in a table whose hook has returned."""

    def __init__(self, rule: HouseRule) -> None:
        vars(self)["rule"] = rule

    def __getattr__(self, *_: object) -> NoReturn:
        raise InvalidRules(f"{title(vars(self)['rule'])} used its table after its hook returned")

    __setattr__ = __getattr__
