"""Reading what earlier releases stored, as formats 1 to 3. No other module knows those formats.

A record of theirs has its moves but neither its events nor its position, so it is replayed.
"""

from __future__ import annotations

from typing import Any

import attrs

from .._base.errors import InvalidPosition
from .._base.shuffle import KEY_BYTES
from .._game.match import Match
from .._game.points import result_of
from .._game.record import Record, record_of, timeline_of
from .._game.rounds import Round, Rounds
from .._game.state import GameState
from .._game.step import Step
from .._game.timeline import Entry, Intervention, make
from .._rules.options import MAX_MOVES
from .._values.events import Event
from .._values.refusals import IllegalMove
from ._codecs import Array, Codec, Describing, DocumentError, Hex, Reading, Schema
from ._games import STATE, check_agrees
from ._log import CALLS
from ._matches import STANDING, check_scores
from ._messages import MOVE, SEAT
from ._objects import FORMAT, Object
from ._steps import EVENTS, check_events

_MOVE = Object("", lambda player, move: (player, move), {"player": SEAT, "move": MOVE})
_INTERVENTION = Object("", lambda intervention: Intervention(intervention), {"intervention": CALLS})


class _Entry(Object):
    def read(self, data: object, reading: Reading) -> Any:
        by_host = isinstance(data, dict) and "intervention" in data
        return (_INTERVENTION if by_host else _MOVE).read(data, reading)


def _replayed(start: GameState, opening: tuple[Event, ...], moves: tuple[Entry, ...]) -> Record:
    check_events("opening", opening, start)
    timeline = timeline_of(Record(Step(state=start, events=opening)))
    for at, entry in enumerate(moves):
        try:
            timeline = timeline.extended(entry, make(timeline.state, entry))
        except IllegalMove as error:
            message = f"illegal move ({error.refusal.reason}): {error}"
            raise DocumentError(message, "moves", at) from None
        except InvalidPosition as error:
            raise DocumentError(str(error), "moves", at) from None
    return record_of(timeline, opening)


def _match(winners: object, shuffle_key: bytes, record: Record, **fields: Any) -> Match:
    """Nothing was stored of the earlier rounds but the totals, which include this one's gains."""
    present = Round(
        record.start.revision, result=result_of(record, fields["scoring"]), record=record
    )
    check_scores(fields["scores"], record)
    match = Match(
        **fields, record=record, rounds=Rounds(shuffle_key, (), present, fields["scores"])
    )
    check_agrees(match, {"winners": winners})
    return match


_RECORD = Object(
    "",
    _replayed,
    {"start": STATE, "opening": EVENTS, "moves": Array(_Entry("", dict, {}), MAX_MOVES)},
    versioned=True,
)
_MATCH = Object(
    "", _match, {**STANDING, "record": _RECORD, "shuffle_key": Hex(KEY_BYTES)}, versioned=True
)
_READERS: dict[object, Codec] = {Record: _RECORD, Match: _MATCH}


@attrs.frozen
class _AnyFormat(Codec):
    current: Codec
    old: Codec

    def read(self, data: object, reading: Reading) -> Any:
        is_old = isinstance(data, dict) and data.get("format") in range(1, FORMAT)
        return (self.old if is_old else self.current).read(data, reading)

    def write(self, value: object) -> str:
        return self.current.write(value)

    def schema(self, describing: Describing) -> Schema:
        return self.current.schema(describing)


def with_old_formats(kind: object, codec: Codec) -> Codec:
    """Have the codec for a class read that class's older formats too."""
    return _AnyFormat(codec, _READERS[kind]) if kind in _READERS else codec
