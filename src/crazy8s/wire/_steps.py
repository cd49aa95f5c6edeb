"""The document for a step, and the check that events are of its game."""

from __future__ import annotations

from collections.abc import Container, Iterable

import attrs

from .._game.state import GameState
from .._game.step import Step
from .._values.cards import Card
from .._values.events import Dealt, Drew, Event, GameEnded, Intervened, TurnBegan
from ._cards import CARDS
from ._codecs import BOOLEAN, Array, DocumentError
from ._games import STATE
from ._messages import EVENT
from ._objects import Object

EVENTS = Array(EVENT, None)


def check_events(name: str, events: Iterable[Event], state: GameState) -> None:
    """Check that events tell of this game's seats, cards and outcome."""
    seats, deck = {None, *range(state.player_count)}, state.rules.deck
    possible: dict[str, Container[object]] = {
        **dict.fromkeys(("player", "target", "giver", "taker", "givers", "takers"), seats),
        **dict.fromkeys(("card", "hand"), frozenset([None, *deck.cards])),
        "call": (None, *deck.suits),
        "outcome": (state.outcome,),
    }
    for at, event in enumerate(events):
        for key in attrs.fields_dict(type(event)):
            told = getattr(event, key)
            parts = told if isinstance(told, tuple) else (told,)
            if key in possible and not all(part in possible[key] for part in parts):
                raise DocumentError("this does not belong to the game", name, at, key)


def _step(
    state: GameState, events: tuple[Event, ...], drawn: tuple[Card, ...], turn_ended: bool
) -> Step:
    check_events("events", events, state)
    seats = [event.player for event in events if hasattr(event, "player")]
    has_sender = seats and not isinstance(events[0], Dealt | Intervened)
    drew = events.count(Drew(seats[0])) if has_sender else 0  # the sender is named first
    if len(drawn) != drew:
        raise DocumentError("this does not agree with the events", "drawn")
    if turn_ended and not (events and isinstance(events[-1], TurnBegan | GameEnded)):
        raise DocumentError("this does not agree with the events", "turn_ended")
    return Step(state=state, events=events, drawn=drawn, turn_ended=turn_ended)


STEP = Object(
    "Step", _step, {"state": STATE, "events": EVENTS, "drawn": CARDS, "turn_ended": BOOLEAN}
)
