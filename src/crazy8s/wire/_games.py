"""The documents for states, views and steps, and the checks on loading them."""

from __future__ import annotations

from collections.abc import Container, Iterable, Mapping
from typing import Any

import attrs

from .._engine.board import FACTS
from .._game.state import GameState, assemble, board_of
from .._game.step import Step
from .._game.view import PlayerView, stand_in, view_for
from .._model.cards import Card
from .._model.events import Dealt, Drew, Event, GameEnded, Intervened, TurnBegan
from .._model.notes import MAX_NOTES
from .._model.turn import Turn
from .._rules.options import MAX_PLAYERS
from .._support.shuffle import KEY_BYTES
from ._cards import CARD, CARDS, RANK
from ._codecs import ANY_INTEGER, BOOLEAN, TEXT, Array, Codec, Fault, Hex, Integer, Map, Nullable
from ._messages import COUNT, DIRECTION, EVENT, MOVE, OUTCOME, SEAT, SEATS
from ._objects import Object, defaults_from
from ._rules import RULES, format_of

EVENTS = Array(EVENT, None)

TURN = Object(
    "Turn",
    Turn,
    {f.name: BOOLEAN if isinstance(f.default, bool) else Integer() for f in attrs.fields(Turn)},
    added=defaults_from(Turn, "draws_due"),
)

_SHAPES: dict[str, Codec] = {
    "call": Nullable(TEXT),
    "count": Integer(),
    "direction": DIRECTION,
    "hands": Array(CARDS, MAX_PLAYERS),
    "held card": Nullable(CARD),
    "key": Hex(KEY_BYTES),
    "levels": Array(RANK, MAX_PLAYERS),
    "notes": Map(TEXT, ANY_INTEGER, MAX_NOTES),
    "outcome": Nullable(OUTCOME),
    "pile": CARDS,
    "rules": RULES,
    "seat": SEAT,
    "seats": SEATS,
    "seats in order": SEATS,
    "turn": TURN,
}
_IMPLIED = {"player_count": Integer(0, MAX_PLAYERS), "top_card": CARD, "suit_to_follow": TEXT}
_FIRST = ("rules", "player_count", "discard_pile", "top_card", "called_suit", "suit_to_follow")
_KEYS = _IMPLIED | {fact.name: _SHAPES[fact.shape] for fact in FACTS}
_SEEN = [*_FIRST, *(fact.name for fact in FACTS if fact.seen_by != "nobody")]
_ADDED = {fact.name: fact.default for fact in FACTS if fact.needs}


def check_agrees(value: object, claims: Mapping[str, object]) -> None:
    """Check the keys that are written for a reader's convenience, and follow from the others."""
    for name, claim in claims.items():
        if getattr(value, name) != claim:
            raise Fault("this does not agree with the rest of the document", name)


def _state(**parts: Any) -> GameState:
    state = assemble(parts)
    check_agrees(state, {name: parts[name] for name in _IMPLIED})
    return state


STATE = Object(
    "GameState",
    _state,
    {name: _KEYS[name] for name in (*_SEEN, *_KEYS)},
    version=lambda state, hooks: format_of(state.rules, hooks),
    added=_ADDED,
    getters={"shuffle_key": lambda state: board_of(state).key},
)


def _view(**fields: Any) -> PlayerView:
    claimed = PlayerView(**fields)
    view = view_for(stand_in(claimed), claimed.player)
    check_agrees(view, attrs.asdict(claimed, recurse=False))
    return view


VIEW = Object(
    "PlayerView",
    _view,
    {
        **{name: _KEYS[name] for name in _SEEN},
        "player": Nullable(SEAT),
        "hand": CARDS,
        "hand_counts": Array(COUNT, MAX_PLAYERS),
        "draw_pile_count": COUNT,
        "legal_moves": Array(MOVE, None),
    },
    version=lambda view, hooks: format_of(view.rules, hooks),
    added=_ADDED,
)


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
                raise Fault("this does not belong to the game", name, at, key)


def _step(
    state: GameState, events: tuple[Event, ...], drawn: tuple[Card, ...], turn_ended: bool
) -> Step:
    check_events("events", events, state)
    seats = [event.player for event in events if hasattr(event, "player")]
    has_sender = seats and not isinstance(events[0], Dealt | Intervened)
    if len(drawn) != (events.count(Drew(seats[0])) if has_sender else 0):  # who is named first
        raise Fault("this does not agree with the events", "drawn")
    if turn_ended and not (events and isinstance(events[-1], TurnBegan | GameEnded)):
        raise Fault("this does not agree with the events", "turn_ended")
    return Step(state=state, events=events, drawn=drawn, turn_ended=turn_ended)


STEP = Object(
    "Step", _step, {"state": STATE, "events": EVENTS, "drawn": CARDS, "turn_ended": BOOLEAN}
)
