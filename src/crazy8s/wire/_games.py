"""The documents for states, views, steps and records, and the checks on loading them."""

from __future__ import annotations

from collections.abc import Container, Iterable, Mapping
from operator import itemgetter
from typing import Any

import attrs

from .._game.position import assemble
from .._game.record import Record
from .._game.state import GameState, Step, board_of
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

_PUBLIC: dict[str, Codec] = {
    "rules": RULES,
    "player_count": Integer(0, MAX_PLAYERS),
    "discard_pile": CARDS,
    "top_card": CARD,
    "called_suit": Nullable(TEXT),
    "suit_to_follow": TEXT,
    "current_player": SEAT,
    "direction": DIRECTION,
    "turn": TURN,
    "resigned": SEATS,
    "moves_made": Integer(),
    "revision": Integer(),
    "outcome": Nullable(OUTCOME),
    "finished": SEATS,
    "levels": Array(RANK, MAX_PLAYERS),
    "notes": Map(TEXT, ANY_INTEGER, MAX_NOTES),
    "exposed": SEATS,
    "drawn_card": Nullable(CARD),
}
_ADDED = defaults_from(PlayerView, "finished")


def check_agrees(value: object, claims: Mapping[str, object]) -> None:
    """Check the keys that are written for a reader's convenience, and follow from the others."""
    for name, claim in claims.items():
        if getattr(value, name) != claim:
            raise Fault("this does not agree with the rest of the document", name)


def _state(shuffle_key: bytes, **parts: Any) -> GameState:
    claims = {name: parts.pop(name) for name in ("player_count", "top_card", "suit_to_follow")}
    state = assemble(**parts, key=shuffle_key)
    check_agrees(state, claims)
    return state


STATE = Object(
    "GameState",
    _state,
    _PUBLIC
    | {"hands": Array(CARDS, MAX_PLAYERS), "draw_pile": CARDS, "shuffle_key": Hex(KEY_BYTES)},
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
        **_PUBLIC,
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
