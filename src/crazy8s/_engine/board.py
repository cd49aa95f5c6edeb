"""Everything on the table, as plain mutable fields: data, and no rules."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

import attrs

from .._model.cards import Card
from .._model.events import Event
from .._model.moves import Move
from .._model.notes import NO_NOTES
from .._model.outcome import Outcome
from .._model.refusals import Reason
from .._model.turn import Turn
from .._rules.index import CardSet, Index, Pile, Plays
from .._rules.rules import Rules, index_of
from .._support.values import copier


class Stage(NamedTuple):
    """A step in judging, and the reason that it gives for a play that it does not keep."""

    reason: Reason
    keep: Callable[[Board, Plays], Plays]


@attrs.define
class Log:
    """What a move did, for `step`."""

    sender: int
    events: list[Event] = attrs.Factory(list)
    drawn: list[Card] = attrs.Factory(list)


@attrs.define(kw_only=True, eq=False, repr=False, weakref_slot=False)
class Board:
    """A game at one moment. Once a `GameState` wraps it, only copies of it are changed."""

    rules: Rules
    index: Index = attrs.field(init=False)
    stages: tuple[Stage, ...]
    hands: list[CardSet]
    pile: Pile
    discards: Pile
    called: str | None = None
    player: int
    wilds: CardSet = attrs.field(init=False)  # for that player
    plays: tuple[Plays, ...] = attrs.field(init=False)  # of each card, by that player
    direction: int = 1
    playing: tuple[int, ...]
    moves_made: int = 0
    revision: int = 0
    outcome: Outcome | None = None
    key: bytes
    finished: tuple[int, ...] = ()
    levels: tuple[int, ...] = ()
    notes: Mapping[str, int] = NO_NOTES
    exposed: tuple[int, ...] = ()
    drawn: int | None = None  # the card that drawn_card_only singles out: a secret, so not in Turn

    # The fields of Turn, kept flat: building one for each move would cost as much as the move.
    plays_owed: int = 1
    draws_owed: int = 0
    cards_played: int = 0
    cards_drawn: int = 0
    skip_next: bool = False
    next_plays_two: bool = False
    idle_passes: int = 0
    draws_due: int = 0
    extra_skips: int = 0
    play_again: bool = False
    more: bool = False
    facing_skip: bool = False

    # The legal moves, once asked for. Threads that race to fill this in store equal values.
    listed: tuple[Move, ...] | None = attrs.field(init=False, default=None)
    # Set only during a move, and only if somebody asked, so that `apply_move` builds no events.
    log: Log | None = attrs.field(init=False, default=None)

    def __attrs_post_init__(self) -> None:
        self.index = index_of(self.rules)
        self.use_level()

    @property
    def turn(self) -> Turn:
        """What the player on turn owes and has done so far."""
        return _turn_of(self)

    @turn.setter
    def turn(self, turn: Turn) -> None:
        for name in _TURN_FIELDS:
            setattr(self, name, getattr(turn, name))

    @property
    def single_discard(self) -> bool:
        """Whether this turn began owing one discard, and has not made it."""
        return self.plays_owed == 1 and not self.cards_played

    @property
    def singles_out_a_card(self) -> bool:
        """Whether `drawn_card_only` has a card to keep the player to."""
        return self.rules.drawn_card_only and self.cards_drawn > 0 and self.single_discard

    @property
    def top_card(self) -> Card:
        """The top of the discard pile."""
        return self.index.cards[self.discards[-1]]

    @property
    def suit_to_follow(self) -> str:
        """The suit called, or else the top card's own."""
        return self.called or self.index.cards[self.discards[-1]].suit

    @property
    def resigned(self) -> tuple[int, ...]:
        """The seats that have left."""
        if len(self.playing) == len(self.hands):
            return ()
        stayed = self.playing + self.finished
        return tuple(seat for seat in range(len(self.hands)) if seat not in stayed)

    @property
    def hand_counts(self) -> tuple[int, ...]:
        """How many cards each seat holds."""
        return tuple(map(int.bit_count, self.hands))

    @property
    def drawn_card(self) -> Card | None:
        """The only card that may be played after a draw, under `drawn_card_only`."""
        return None if self.drawn is None else self.index.cards[self.drawn]

    def use_level(self) -> None:
        """Make the wilds those of the player on turn, which differ only under `countdown`."""
        level = self.levels[self.player] if self.levels else None
        self.wilds, self.plays = self.index.at_level[level]

    def hand_of(self, seat: int) -> tuple[Card, ...]:
        """Name the cards that a seat holds."""
        return self.index.cards_in(self.hands[seat])

    def seat_after(self, seat: int, way: int = 1) -> int:
        """Find the next seat still playing or, with -1, the one before."""
        while True:
            seat = (seat + way * self.direction) % len(self.hands)
            if seat in self.playing:
                return seat

    def others(self) -> list[int]:
        """List the others who are still playing, in turn order."""
        others = [seat for seat in self.playing if seat != self.player]
        return sorted(others, key=lambda s: (s - self.player) * self.direction % len(self.hands))

    def cards_available(self) -> bool:
        """Tell whether there is a card to draw, after a reshuffle if need be."""
        if self.pile:
            return True
        return self.rules.empty_pile == "reshuffle" and len(self.discards) > 1

    def tell(self, event: Event) -> None:
        """Record an event, if anybody asked. Hot paths look at `log` first, and build none."""
        if self.log:
            self.log.events.append(event)

    def __reduce__(self) -> tuple[object, ...]:
        given = attrs.asdict(self, recurse=False, filter=lambda field, _: field.init)
        return partial(Board, **given), ()


_FRESH = {"hands": "old.hands.copy()", "listed": "None", "log": "None"}
draft = copier(Board, **_FRESH)
"""Make a copy of a board to change."""
one_move_on = copier(Board, **_FRESH, moves_made="old.moves_made + 1", revision="old.revision + 1")
"""Make a draft for a move to change."""

_TURN_FIELDS = tuple(attrs.fields_dict(Turn))
_turn_of = copier(Turn)
