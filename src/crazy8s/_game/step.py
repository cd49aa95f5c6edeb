"""What a move did: for everybody, and as one seat saw it."""

from __future__ import annotations

from typing import Any, TypeAlias, final

import attrs

from .._base.errors import InvalidPosition
from .._base.frozen import Immutable
from .._engine.board import Board, Log
from .._values.cards import Card
from .._values.events import (
    Dealt,
    Drew,
    Event,
    GameEnded,
    Gave,
    HandsMoved,
    Removed,
    Resigned,
    TurnBegan,
)
from .setup import seat_number
from .state import GameState, board_of, state_of

Secrets: TypeAlias = tuple[tuple[int, Any], ...]
"""The index of each event that moved cards face down, with those cards.

`Drew` and `Gave` have a `Card`. `Resigned` and `Removed` have a hand, and `HandsMoved` a hand for
each taker, as bit masks, so that a large hand costs no more than a small one.
"""

REVEALING = frozenset([Drew, Gave, HandsMoved, Resigned, Removed, GameEnded])


class _WithSecrets(Immutable):
    """Keeps the cards that moved face down out of the attrs fields, and so out of `repr`."""

    __slots__ = ("_read_hidden", "_secrets")


@final
@attrs.frozen(kw_only=True)
class Step(_WithSecrets):
    """The result of a move, a deal, a time-out, an intervention or an edit, with its events.

    Attributes:
        state: The new state.
        events: What everyone saw, in order.
        drawn: The cards that the move's sender drew, for their eyes only.
        turn_ended: Whether the move ended the turn or the game. The same seat may be next.
    """

    state: GameState
    events: tuple[Event, ...]
    drawn: tuple[Card, ...] = attrs.field(default=(), repr=False)
    turn_ended: bool = False

    def events_for(self, seat: int | None) -> tuple[Event, ...]:
        """Give `events` with the cards that one seat saw filled in. Send them to that seat alone.

        Args:
            seat: The seat, or `None` for a spectator. A deal's events are the same for everybody.

        Raises:
            InvalidPosition: If there is no such seat, or the step was built without those cards.

        Examples:
            >>> from crazy8s import Draw, new_game, presets, step
            >>> made = step(new_game(2, presets.classic(), seed=1), Draw())
            >>> made.events_for(0), made.events_for(1)
            ((Drew(player=0, card=Card(suit='clubs', rank=6)),), (Drew(player=0),))
        """
        if seat is None:
            return self.events
        seat = seat_number("seat", seat, self.state.player_count)
        dealt = self.events and isinstance(self.events[0], Dealt)
        return self.events if dealt else seen_by(seat, self.events, secrets_of(self), self.state)

    def __reduce__(self) -> tuple[object, ...]:
        return with_secrets, (secrets_of(self), attrs.asdict(self, recurse=False))


def step_of(board: Board, log: Log) -> Step:
    """Wrap a board that has been changed, and what was logged on the way."""
    made = step_from(state_of(board), tuple(log.events), tuple(log.secrets), log.sender)
    object.__setattr__(made, "_read_hidden", log.read_hidden)
    return made


def step_from(
    state: GameState, events: tuple[Event, ...], secrets: Secrets, sender: int | None
) -> Step:
    """Make a step, working out what its sender drew and whether the turn ended."""
    drawn = [card for at, card in secrets if _is_draw_by(sender, events[at])]
    ended = isinstance(events[-1], (TurnBegan, GameEnded))
    fields = {"state": state, "events": events, "drawn": tuple(drawn), "turn_ended": ended}
    return with_secrets(secrets, fields)


def with_secrets(secrets: Secrets, fields: dict[str, Any]) -> Step:
    """Make a step that knows the cards which moved face down."""
    made = Step(**fields)
    object.__setattr__(made, "_secrets", secrets)
    return made


def secrets_of(made: Step) -> Secrets:
    """Give what a step knows of the cards that moved face down."""
    return getattr(made, "_secrets", ())


def read_hidden(made: Step) -> bool:
    """Tell whether, in a move just made, a rule rolled or read what its sender could not see."""
    return getattr(made, "_read_hidden", False)


def reveals(made: Step) -> bool:
    """Tell whether a move just made is one that no fair take-back may pass over."""
    return read_hidden(made) or not REVEALING.isdisjoint(map(type, made.events))


def shows_sender_something(made: Step, sender: int) -> bool:
    """Tell whether the sender of a move just made must see its result before choosing another.

    The answer is the same wherever the hidden cards lie, so a view's example state gives it too.
    """
    for event in made.events:
        match event:
            case Drew(taker) | Gave(_, taker) if taker == sender:
                return True
            case HandsMoved(_, takers) if sender in takers:
                return True
    return read_hidden(made)


def seen_by(
    seat: int, events: tuple[Event, ...], secrets: Secrets, state: GameState
) -> tuple[Event, ...]:
    """Fill in the cards that a seat saw. Any state of the game will do, for its deck."""
    seen, cards = list(events), dict(secrets)
    try:
        for at, event in enumerate(events):
            match event:
                case Drew(player) if player == seat:
                    seen[at] = attrs.evolve(event, card=cards[at])
                case Gave(giver, taker) if seat in (giver, taker):
                    seen[at] = attrs.evolve(event, card=cards[at])
                case HandsMoved(_, takers) if seat in takers:
                    hand = board_of(state).lookup.cards_in(cards[at][takers.index(seat)])
                    seen[at] = attrs.evolve(event, hand=hand)
    except KeyError:
        raise InvalidPosition(
            f"this step lacks the cards that seat {seat} saw: it was built or saved without them"
        ) from None
    return tuple(seen)


def _is_draw_by(seat: int | None, event: Event) -> bool:
    return type(event) is Drew and event.player == seat
