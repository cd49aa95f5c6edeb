"""The documents for states, views, steps and records, and the checks on loading them."""

from __future__ import annotations

from collections.abc import Container, Iterable, Mapping
from operator import itemgetter
from typing import Any

import attrs

from .._engine.board import FACTS
from .._game.play import Step
from .._game.record import Record
from .._game.state import GameState, assemble, board_of
from .._game.view import PlayerView, stand_in, view_for
from .._model.cards import Card
from .._model.events import Drew, Event, GameEnded, TurnBegan
from .._model.moves import Move
from .._model.notes import MAX_NOTES
from .._model.refusals import IllegalMove
from .._model.turn import Turn
from .._rules.options import MAX_MOVES, MAX_PLAYERS
from .._support.shuffle import KEY_BYTES
from ._cards import CARD, CARDS, RANK
from ._codecs import ANY_INTEGER, BOOLEAN, TEXT, Array, Codec, Fault, Hex, Integer, Map, Nullable
from ._messages import COUNT, DIRECTION, EVENT, MOVE, OUTCOME, SEAT, SEATS
from ._objects import Object, defaults_from
from ._rules import RULES, format_of

_EVENTS = Array(EVENT, None)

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
    version=lambda state: format_of(state.rules),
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
    version=lambda view: format_of(view.rules),
    added=_ADDED,
)


def _check_events(name: str, events: Iterable[Event], state: GameState) -> None:
    """Check that events tell of this game's seats, cards and outcome."""
    seats, deck = set(range(state.player_count)), state.rules.deck
    possible: dict[str, Container[object]] = {
        **dict.fromkeys(("player", "target", "givers", "takers"), seats),
        "card": set(deck.cards),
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
    _check_events("events", events, state)
    seats = [event.player for event in events if hasattr(event, "player")]
    if len(drawn) != (events.count(Drew(seats[0])) if seats else 0):  # the sender is named first
        raise Fault("this does not agree with the events", "drawn")
    if turn_ended and not (events and isinstance(events[-1], TurnBegan | GameEnded)):
        raise Fault("this does not agree with the events", "turn_ended")
    return Step(state=state, events=events, drawn=drawn, turn_ended=turn_ended)


STEP = Object(
    "Step", _step, {"state": STATE, "events": _EVENTS, "drawn": CARDS, "turn_ended": BOOLEAN}
)


def _record(start: GameState, opening: tuple[Event, ...], moves: list[tuple[int, Move]]) -> Record:
    _check_events("opening", opening, start)
    record = Record(Step(state=start, events=opening))
    for at, (player, move) in enumerate(moves):
        try:
            record = record.after(move, player=player)
        except IllegalMove as error:
            raise Fault(f"illegal move ({error.refusal.reason}): {error}", "moves", at) from None
    return record


_MOVE_MADE = Object(
    "MoveMade",
    lambda player, move: (player, move),
    {"player": SEAT, "move": MOVE},
    getters={"player": itemgetter(0), "move": itemgetter(1)},
)
RECORD = Object(
    "Record",
    _record,
    {"start": STATE, "opening": _EVENTS, "moves": Array(_MOVE_MADE, MAX_MOVES)},
    version=lambda record: format_of(record.start.rules),
)
