"""What a move did: for everybody, and as one seat saw it."""

from __future__ import annotations

from typing import Any, TypeAlias, final

import attrs

from .._base.errors import InvalidPosition
from .._engine.board import Board, Log
from .._values.cards import Card
from .._values.events import Dealt, Drew, Event, GameEnded, Gave, HandsMoved, TurnBegan
from .setup import seat_number
from .state import GameState, state_of

Secrets: TypeAlias = tuple[tuple[int, Any], ...]
"""The places of the events that moved cards face down, each with its cards."""


class _WithSecrets:
    """Keeps them out of the attrs fields, so that a step is built, compared and saved without."""

    __slots__ = ("_secrets",)


@final
@attrs.frozen(kw_only=True)
class Step(_WithSecrets):
    """The result of a move, a deal or an intervention, with what happened on the way.

    Attributes:
        state: The new state.
        events: What everyone saw, in order.
        drawn: The cards that the move's sender drew, for their eyes only.
        turn_ended: The move ended the turn or the game. The same seat may be next.
    """

    state: GameState
    events: tuple[Event, ...]
    drawn: tuple[Card, ...] = attrs.field(default=(), repr=False)
    turn_ended: bool = False

    def events_for(self, seat: int | None) -> tuple[Event, ...]:
        """Give `events` one for one, with the cards that a seat saw filled in, for it alone.

        Args:
            seat: Whose story to tell. A spectator's, `None`, is `events`, and so is any deal's.

        Raises:
            InvalidPosition: If there is no such seat, or the step was loaded or built by hand and
                lacks a card that the seat saw.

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
        return self.events if dealt else seen_by(seat, self.events, secrets_of(self))

    def __reduce__(self) -> tuple[object, ...]:
        return _with_secrets, (secrets_of(self), attrs.asdict(self, recurse=False))


def step_of(board: Board, log: Log) -> Step:
    """Hand out a board that has been changed, with what was logged on the way."""
    events, secrets = log.events, tuple(log.secrets)
    drawn = [card for at, card in secrets if _is_draw_by(log.sender, events[at])]
    ended = isinstance(events[-1], (TurnBegan, GameEnded))
    fields = {"state": state_of(board), "events": tuple(events), "drawn": tuple(drawn)}
    return _with_secrets(secrets, {**fields, "turn_ended": ended})


def _with_secrets(secrets: Secrets, fields: dict[str, Any]) -> Step:
    made = Step(**fields)
    object.__setattr__(made, "_secrets", secrets)
    return made


def secrets_of(made: Step) -> Secrets:
    """Give what a step knows of the cards that moved face down."""
    return getattr(made, "_secrets", ())


def seen_by(seat: int, events: tuple[Event, ...], secrets: Secrets) -> tuple[Event, ...]:
    """Fill in the cards that a seat saw."""
    seen, cards = list(events), dict(secrets)
    try:
        for at, event in enumerate(events):
            match event:
                case Drew(player) if player == seat:
                    seen[at] = Drew(seat, card=cards[at])
                case Gave(giver, taker) if seat in (giver, taker):
                    seen[at] = Gave(giver, taker, card=cards[at])
                case HandsMoved(givers, takers) if seat in takers:
                    seen[at] = HandsMoved(givers, takers, hand=cards[at][takers.index(seat)])
    except KeyError:
        raise InvalidPosition(
            f"this step was loaded or built by hand, and lacks the cards that seat {seat} saw: "
            "store each seat's events, or a Record"
        ) from None
    return tuple(seen)


def _is_draw_by(seat: int | None, event: Event) -> bool:
    return type(event) is Drew and event.player == seat
