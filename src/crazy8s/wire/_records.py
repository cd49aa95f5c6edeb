"""The document for a record, which is loaded by replaying it."""

from __future__ import annotations

from functools import partial
from operator import itemgetter
from typing import Any, get_args

from .._engine.table import MAX_CALLS, Call
from .._game.record import Entry, Intervention, Record, entries_of, with_entry
from .._game.state import GameState
from .._game.step import Step
from .._model.events import Acted, Event
from .._model.refusals import IllegalMove
from .._rules.options import MAX_MOVES
from .._support.errors import InvalidPosition
from ._cards import CARDS
from ._codecs import Array, Codec, Describing, Fault, Nullable, Reading, Schema
from ._games import STATE
from ._messages import COUNT, MOVE, SEAT
from ._objects import Object, Tagged
from ._rules import format_of
from ._steps import EVENTS, check_events

_EVENTS_OF_FORMAT_3 = get_args(Event)[get_args(Event).index(Acted) :]


def _verb(verb: str, **arguments: Codec) -> Object:
    return Object(
        "",
        lambda **given: Call(verb, tuple(given.values())),
        arguments,
        tag={"type": verb},
        getters={name: partial(_argument, at) for at, name in enumerate(arguments)},
    )


def _argument(at: int, call: Call) -> object:
    return call.arguments[at]


class _Calls(Tagged):
    def write(self, value: Any) -> str:
        return self._by_tag[value.verb].write(value)


_VERBS = [
    _verb("draw", seat=SEAT, count=COUNT),
    _verb("remove", seat=SEAT),
    _verb("end_turn", next=Nullable(SEAT)),
    _verb("add_seat", count=COUNT),
    _verb("stack", cards=CARDS),
]
_INTERVENTION = Object(
    "Intervention",
    lambda intervention: Intervention(intervention),
    {"intervention": Array(_Calls("Verb", _VERBS), MAX_CALLS)},
    getters={"intervention": itemgetter(0)},
)
_MOVE_MADE = Object(
    "MoveMade",
    lambda player, move: (player, move),
    {"player": SEAT, "move": MOVE},
    getters={"player": itemgetter(0), "move": itemgetter(1)},
)


class _Entry(Codec):
    def read(self, data: object, reading: Reading) -> Any:
        by_host = isinstance(data, dict) and "intervention" in data
        return (_INTERVENTION if by_host else _MOVE_MADE).read(data, reading)

    def write(self, value: Entry) -> str:
        return (_INTERVENTION if isinstance(value, Intervention) else _MOVE_MADE).write(value)

    def schema(self, describing: Describing) -> Schema:
        return {"oneOf": [_MOVE_MADE.schema(describing), _INTERVENTION.schema(describing)]}


def _record(start: GameState, opening: tuple[Event, ...], moves: tuple[Entry, ...]) -> Record:
    check_events("opening", opening, start)
    record = Record(Step(state=start, events=opening))
    for at, entry in enumerate(moves):
        try:
            record = with_entry(record, entry)
        except IllegalMove as error:
            raise Fault(f"illegal move ({error.refusal.reason}): {error}", "moves", at) from None
        except InvalidPosition as error:
            raise Fault(str(error), "moves", at) from None
    return record


def format_of_record(record: Record, hooks_count: bool) -> int:
    """Give the format of the oldest release that can read a record."""
    newer = (Intervention, *_EVENTS_OF_FORMAT_3)
    told = record.events() if hooks_count and record.start.rules.house_rules else record.opening
    if any(isinstance(each, newer) for each in (*told, *entries_of(record))):
        return 3
    return format_of(record.start.rules, hooks_count)


RECORD = Object(
    "Record",
    _record,
    {"start": STATE, "opening": EVENTS, "moves": Array(_Entry(), MAX_MOVES)},
    version=format_of_record,
    getters={"moves": entries_of},
)
