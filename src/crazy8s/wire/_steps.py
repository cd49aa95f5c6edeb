"""The document for a step, and the check that events belong to a game."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

import attrs

from .._game.remaining_cards import RemainingCards
from .._game.state import GameState, board_of
from .._game.step import Step, secrets_of, with_secrets
from .._rules.lookup import Lookup, lookup_of
from .._rules.options import MAX_PLAYERS
from .._values import events as e
from .._values.cards import Card
from ._cards import CARDS
from ._codecs import BOOLEAN, Array, DocumentError, located, within
from ._games import STATE
from ._messages import EVENT
from ._objects import Object

EVENTS = Array(EVENT, None)

_SEAT_FIELDS = ("player", "target", "giver", "taker", "givers", "takers")
_FACE_DOWN = e.Drew | e.Gave | e.HandsMoved

_Hands = tuple[tuple[Card, ...], ...]


def check_event(event: e.Event, seats: int, lookup: Lookup) -> None:
    """Check that an event's seats, cards and call exist in a game."""
    for field in attrs.fields(type(event)):
        name, value = field.name, getattr(event, field.name)
        value = value.winners if name == "outcome" else value
        for part in value if isinstance(value, tuple) else () if value is None else (value,):
            if (
                (name in (*_SEAT_FIELDS, "outcome") and part >= seats)
                or (isinstance(part, Card) and not lookup.copies_of(part))
                or (name == "call" and part not in lookup.of_suit)
            ):
                raise DocumentError("this does not belong to the game", name)


def check_events(name: str, events: Iterable[e.Event], state: GameState) -> None:
    """Check the events that led to a state."""
    for at, event in enumerate(events):
        try:
            check_event(event, state.player_count, lookup_of(state.rules))
            if isinstance(event, e.GameEnded) and event.outcome != state.outcome:
                raise DocumentError("this does not belong to the game", "outcome")
        except DocumentError as error:
            raise located(located(error, at), name) from None


def _hidden_cards(made: Step) -> tuple[_Hands, ...]:
    """For each event that moved cards face down, give its card or each taker's hand."""
    named = board_of(made.state).lookup.cards_in
    return tuple(
        ((cards,),) if isinstance(cards, Card) else tuple(map(named, cards))
        for at, cards in secrets_of(made)
        if isinstance(made.events[at], _FACE_DOWN)
    )


def _secrets(made: Step, hidden_cards: tuple[_Hands, ...]) -> Iterator[tuple[int, object]]:
    lookup = lookup_of(made.state.rules)
    events = [(at, each) for at, each in enumerate(made.events) if isinstance(each, _FACE_DOWN)]
    if len(events) != len(hidden_cards):
        raise DocumentError("expected an item for each event that moved cards face down")
    for (at, event), hands in zip(events, hidden_cards, strict=True):
        remaining = RemainingCards(lookup)
        masks = tuple([remaining.take_hand("cards", hand) for hand in hands])
        if isinstance(event, e.HandsMoved) and len(hands) == len(event.takers):
            yield at, masks
        elif not isinstance(event, e.HandsMoved) and [*map(len, hands)] == [1]:
            yield at, hands[0][0]
        else:
            raise DocumentError("this does not agree with the events")


def _step(hidden_cards: tuple[_Hands, ...] = (), **fields: Any) -> Step:
    made = Step(**fields)
    events = made.events
    check_events("events", events, made.state)
    seats = [event.player for event in events if hasattr(event, "player")]
    has_sender = seats and not isinstance(events[0], e.Dealt | e.Intervened | e.TimedOut)
    draws = [each for each in events if isinstance(each, e.Drew)] if has_sender else []
    if len(made.drawn) != sum(each.player == seats[0] for each in draws):  # who is named first
        raise DocumentError("this does not agree with the events", "drawn")
    if made.turn_ended and not (events and isinstance(events[-1], e.TurnBegan | e.GameEnded)):
        raise DocumentError("this does not agree with the events", "turn_ended")
    secrets = within("hidden_cards", tuple, _secrets(made, hidden_cards)) if hidden_cards else ()
    return with_secrets(secrets, fields)


STEP = Object(
    "Step",
    _step,
    {
        "state": STATE,
        "events": EVENTS,
        "drawn": CARDS,
        "turn_ended": BOOLEAN,
        "hidden_cards": Array(Array(CARDS, MAX_PLAYERS), None),
    },
    omitted={"hidden_cards": ()},
    getters={"hidden_cards": _hidden_cards},
)
