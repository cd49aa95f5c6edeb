"""The state of a game: data, and no rules."""

from __future__ import annotations

from operator import attrgetter
from typing import final

import attrs

from ._cards import Card
from ._errors import quote
from ._events import Event
from ._index import Lead, Numbers
from ._moves import Move
from ._outcome import Outcome
from ._rules import Rules


@final
@attrs.frozen(kw_only=True)
class Turn:
    """What the player on turn owes and has done so far.

    Attributes:
        plays_owed: Discards still to make: 1, 2 after a `"play_two"`, 0 once the game is over.
        draws_owed: The pending penalty.
        cards_played: Discards made this turn.
        cards_drawn: Cards drawn this turn.
        skip_next: The first of two discards was a skip.
        next_plays_two: The first of two discards was a `"play_two"`.
        idle_passes: Passes with nothing to draw, since the last play or resignation.
    """

    plays_owed: int = 1
    draws_owed: int = 0
    cards_played: int = 0
    cards_drawn: int = 0
    skip_next: bool = False
    next_plays_two: bool = False
    idle_passes: int = 0


@final
@attrs.define(init=False, repr=False, unsafe_hash=True, weakref_slot=False, match_args=False)
class GameState:
    """A whole game at one moment, hidden cards included. Send players a view instead.

    States come from `new_game`, `deal` and `from_position`, and never change.
    """

    # Read-only properties stand in for attrs.frozen, which would cost a third of the speed.
    # The engine writes to a state only between making it and handing it out.
    _rules: Rules
    _hands: list[Numbers] = attrs.field(eq=tuple)
    _pile: Numbers
    _discards: Numbers
    _lead: Lead = attrs.field(eq=attrgetter("suit"))
    _player: int
    _direction: int
    _seated: tuple[int, ...]
    _moves_made: int
    _revision: int
    _outcome: Outcome | None
    _key: bytes
    # The fields of Turn, kept flat: building one for each move is the largest avoidable cost.
    _plays_owed: int
    _draws_owed: int
    _cards_played: int
    _cards_drawn: int
    _skip_next: bool
    _next_plays_two: bool
    _idle_passes: int
    # The legal moves, once asked for. Threads that race to fill this in store equal values.
    _legal: tuple[Move, ...] | None = attrs.field(eq=False)

    def __init__(self) -> None:
        raise TypeError("a GameState comes from new_game, deal or from_position")

    @property
    def rules(self) -> Rules:
        """The rules in force."""
        return self._rules

    @property
    def player_count(self) -> int:
        """The number of seats, counting those who resigned."""
        return len(self._hands)

    @property
    def hands(self) -> tuple[tuple[Card, ...], ...]:
        """Each seat's cards, by suit, then rank. Hidden."""
        return tuple(map(self._rules._index.named, self._hands))

    @property
    def draw_pile(self) -> tuple[Card, ...]:
        """The draw pile, next card first. Hidden."""
        return self._rules._index.named(self._pile)

    @property
    def discard_pile(self) -> tuple[Card, ...]:
        """The discards, top card last."""
        return self._rules._index.named(self._discards)

    @property
    def top_card(self) -> Card:
        """The top of the discard pile."""
        return self._rules._index.cards[self._discards[-1]]

    @property
    def called_suit(self) -> str | None:
        """The suit called with the top card; `None` unless that is wild."""
        return self._lead.suit if self._lead.wild else None

    @property
    def suit_to_follow(self) -> str:
        """The suit called if the top card is wild, otherwise the top card's own."""
        return self._lead.suit

    @property
    def current_player(self) -> int:
        """The seat on turn; in a finished game, the seat that was on turn for the last move."""
        return self._player

    @property
    def direction(self) -> int:
        """1 for clockwise, towards higher seats, or -1."""
        return self._direction

    @property
    def turn(self) -> Turn:
        """What the player on turn owes and has done so far."""
        return Turn(
            plays_owed=self._plays_owed,
            draws_owed=self._draws_owed,
            cards_played=self._cards_played,
            cards_drawn=self._cards_drawn,
            skip_next=self._skip_next,
            next_plays_two=self._next_plays_two,
            idle_passes=self._idle_passes,
        )

    @property
    def resigned(self) -> tuple[int, ...]:
        """The seats that have left, sorted."""
        if len(self._seated) == len(self._hands):
            return ()
        return tuple(seat for seat in range(len(self._hands)) if seat not in self._seated)

    @property
    def moves_made(self) -> int:
        """The moves applied in this game, which `Rules.max_moves` limits."""
        return self._moves_made

    @property
    def revision(self) -> int:
        """A counter that goes up by one with each move, and on across the rounds of a match."""
        return self._revision

    @property
    def outcome(self) -> Outcome | None:
        """The result; `None` until the game is over."""
        return self._outcome

    def __repr__(self) -> str:
        status = self._outcome or f"seat {self._player} to move"
        counts = [len(hand) for hand in self._hands]
        return (
            f"<GameState revision {self._revision}: {status}, {self.top_card} up, hands {counts}>"
        )


def not_a_state(value: object) -> TypeError:
    """Make the error for something that was passed as a state and is none."""
    hint = "; pass its .state" if hasattr(type(value), "state") else ""
    return TypeError(f"state must be a GameState, not {quote(value)}{hint}")


_new = object.__new__


def make_state(
    rules: Rules,
    *,
    hands: list[Numbers],
    pile: Numbers,
    discards: Numbers,
    call: str | None,
    player: int,
    direction: int,
    seated: tuple[int, ...],
    turn: Turn,
    moves_made: int,
    revision: int,
    outcome: Outcome | None,
    key: bytes,
) -> GameState:
    """Put a state together, with no check."""
    state = _new(GameState)
    state._rules = rules
    state._hands = hands
    state._pile = pile
    state._discards = discards
    top = rules._index.cards[discards[-1]]
    state._lead = rules._index.leads[top.suit, top.rank, call]
    state._player = player
    state._direction = direction
    state._seated = seated
    state._moves_made = moves_made
    state._revision = revision
    state._outcome = outcome
    state._key = key
    state._legal = None
    set_turn(state, turn)
    return state


def set_turn(state: GameState, turn: Turn) -> None:
    """Write a turn into a state that nobody else has seen."""
    state._plays_owed = turn.plays_owed
    state._draws_owed = turn.draws_owed
    state._cards_played = turn.cards_played
    state._cards_drawn = turn.cards_drawn
    state._skip_next = turn.skip_next
    state._next_plays_two = turn.next_plays_two
    state._idle_passes = turn.idle_passes


def draft(state: GameState) -> GameState:
    """Copy a state, one move on, for that move to edit. Slot by slot is faster than any loop."""
    new = _new(GameState)
    new._rules = state._rules
    new._hands = state._hands.copy()
    new._pile = state._pile
    new._discards = state._discards
    new._lead = state._lead
    new._player = state._player
    new._direction = state._direction
    new._seated = state._seated
    new._moves_made = state._moves_made + 1
    new._revision = state._revision + 1
    new._outcome = None
    new._key = state._key
    new._plays_owed = state._plays_owed
    new._draws_owed = state._draws_owed
    new._cards_played = state._cards_played
    new._cards_drawn = state._cards_drawn
    new._skip_next = state._skip_next
    new._next_plays_two = state._next_plays_two
    new._idle_passes = state._idle_passes
    new._legal = None
    return new


@final
@attrs.frozen(kw_only=True)
class Step:
    """A move's result, or a deal's, with what happened on the way.

    Attributes:
        state: The new state.
        events: What everyone saw, in order.
        drawn: The cards that the mover drew, for their eyes only.
        turn_ended: The move ended the turn or the game. The same seat may be next.
    """

    state: GameState
    events: tuple[Event, ...]
    drawn: tuple[Card, ...] = attrs.field(default=(), repr=False)
    turn_ended: bool = False
