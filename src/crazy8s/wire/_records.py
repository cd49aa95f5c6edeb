"""The document for a record, which is loaded by replaying it."""

from __future__ import annotations

from functools import partial
from operator import itemgetter
from typing import Any

from .._base.errors import InvalidPosition
from .._engine.table import MAX_CALLS, Call
from .._game.record import Entry, Intervention, Record, entries_of, with_entry
from .._game.state import GameState
from .._game.step import Step
from .._rules.options import MAX_MOVES
from .._values.events import Event
from .._values.refusals import IllegalMove
from ._cards import CARDS
from ._codecs import Array, Codec, Describing, DocumentError, Nullable, Reading, Schema
from ._games import STATE
from ._messages import COUNT, MOVE, SEAT
from ._objects import Object, Tagged
from ._steps import EVENTS, check_events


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
            raise DocumentError(
                f"illegal move ({error.refusal.reason}): {error}", "moves", at
            ) from None
        except InvalidPosition as error:
            raise DocumentError(str(error), "moves", at) from None
    return record


RECORD = Object(
    "Record",
    _record,
    {"start": STATE, "opening": EVENTS, "moves": Array(_Entry(), MAX_MOVES)},
    versioned=True,
    getters={"moves": entries_of},
)
