"""The document for a step, and the check that events belong to a game."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator
from typing import Any

import attrs

from .._game.remaining_cards import RemainingCards
from .._game.state import GameState, board_of
from .._game.step import Step, secrets_of, with_secrets
from .._rules.lookup import lookup_of
from .._rules.options import MAX_PLAYERS
from .._values import events as e
from .._values.cards import Card
from ._cards import CARDS
from ._codecs import BOOLEAN, Array, DocumentError, within
from ._games import STATE
from ._messages import EVENT
from ._objects import Object

EVENTS = Array(EVENT, None)

SEAT_FIELDS = ("player", "target", "giver", "taker", "givers", "takers", "outcome")
_DISAGREES = "this does not agree with the events"
_FACE_DOWN = e.Drew | e.Gave | e.HandsMoved

_Hands = tuple[tuple[Card, ...], ...]


def seats_in(event: e.Event, field: str) -> tuple[int, ...]:
    """List the seats that one field of an event names."""
    value = getattr(event, field)
    if field == "outcome":
        return tuple(value.winners)
    if field not in SEAT_FIELDS or value is None:
        return ()
    return value if isinstance(value, tuple) else (value,)


def check_events(name: str, events: Iterable[e.Event], state: GameState) -> None:
    """Check that the events which led to a state have that game's seats, cards and outcome."""
    deck = state.rules.deck
    possible: dict[str, Container[object]] = {
        **dict.fromkeys(("card", "hand"), frozenset([None, *deck.cards])),
        "call": (None, *deck.suits),
        "outcome": (state.outcome,),
    }
    for at, event in enumerate(events):
        for key, value in attrs.asdict(event, recurse=False).items():
            parts = value if isinstance(value, tuple) else (value,)
            foreign = key in possible and not all(part in possible[key] for part in parts)
            if foreign or max(seats_in(event, key), default=0) >= state.player_count:
                raise DocumentError("this does not belong to the game", name, at, key)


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
            raise DocumentError(_DISAGREES)


def _step(hidden_cards: tuple[_Hands, ...] = (), **fields: Any) -> Step:
    made = Step(**fields)
    events = made.events
    check_events("events", events, made.state)
    seats = [event.player for event in events if hasattr(event, "player")]
    has_sender = seats and not isinstance(events[0], e.Dealt | e.Intervened | e.TimedOut)
    draws = [each for each in events if isinstance(each, e.Drew)] if has_sender else []
    # `drawn` holds the sender's cards, and the sender is the first seat that an event names.
    if len(made.drawn) != sum(each.player == seats[0] for each in draws):
        raise DocumentError(_DISAGREES, "drawn")
    if made.turn_ended and not (events and isinstance(events[-1], e.TurnBegan | e.GameEnded)):
        raise DocumentError(_DISAGREES, "turn_ended")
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
