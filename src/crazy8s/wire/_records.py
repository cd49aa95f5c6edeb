"""The document for a record: its start, log and position, so that loading replays nothing."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from .._base.errors import Crazy8sError
from .._game.record import Record, record_of, timeline_of
from .._game.state import GameState, board_of
from .._game.timeline import (
    MAX_CHANGES_BEFORE_UNDO,
    Change,
    Entry,
    Intervention,
    TimeOut,
    at_revision,
    first_change,
    restored,
)
from .._rules.lookup import lookup_of
from .._rules.options import MAX_MOVES
from .._values import events as e
from .._values.moves import Act, Announce, Catch, Draw, Pass, Play, Resign
from ._codecs import Codec, Describing, DocumentError, Reading, Schema, array, items_of, located
from ._games import STATE
from ._ledger import Bookkeeper, Ledger
from ._log import LogReader, LogWriter
from ._objects import Object
from ._steps import EVENTS, check_events

_DISAGREES = "this does not agree with the start and the log"
_MAX_CHANGES = MAX_CHANGES_BEFORE_UNDO + MAX_MOVES
_EVENT_FOR: dict[type, Any] = {
    Play: e.Played,
    Draw: e.Drew,
    Pass: e.Passed,
    Resign: e.Resigned,
    Catch: e.Caught,
    Announce: e.Announced,
    Act: e.Acted,
    TimeOut: e.TimedOut,
    Intervention: e.Intervened,
}


class _Log(Codec):
    """Its cards are numbered by the deck, so `_record` reads it, once the start is known."""

    def read(self, data: object, reading: Reading) -> Any:
        return items_of(data, _MAX_CHANGES), reading

    def write(self, value: Record) -> str:
        writer = LogWriter(lookup_of(value.start.rules))
        return array(map(writer.change, timeline_of(value).changes(value.start.revision)))

    def schema(self, describing: Describing) -> Schema:
        change: Schema = {"type": "array", "minItems": 2, "items": {"type": "array"}}
        return {"type": "array", "items": change, **describing.limit("maxItems", _MAX_CHANGES)}


def _record(
    start: GameState,
    opening: tuple[e.Event, ...],
    log: tuple[Sequence[object], Reading],
    state: GameState,
) -> Record:
    check_events("opening", opening, start)
    if state.rules != start.rules:
        raise DocumentError(_DISAGREES, "state", "rules")
    if state.revision != start.revision + len(log[0]):
        raise DocumentError(_DISAGREES, "state", "revision")
    lookup, last = lookup_of(start.rules), first_change(start, opening)
    reader, bookkeeper = LogReader(lookup, log[1]), Bookkeeper(lookup)
    ledgers = [Ledger.of(board_of(start))]  # one for each position that stands
    for at, data in enumerate(log[0]):
        try:
            entry, events = reader.change(data)
            if entry is None:
                last = _undo(last, events, ledgers)
                continue
            _check_has_its_event(entry, events)
            ledger, public, secrets = bookkeeper.follow(ledgers[-1], events)
        except (DocumentError, Crazy8sError) as error:
            raise located(located(error, at), "log") from None
        ledgers.append(ledger)
        last = Change(last, entry, public, secrets)
    if not ledgers[-1].agrees_with(board_of(state)) or (
        len(ledgers) == 1 and not _same(start, state)
    ):
        raise DocumentError("this is not the position that the log leads to", "state")
    return record_of(restored(start, last, state), opening)


def _same(start: GameState, state: GameState) -> bool:
    return at_revision(start, state.revision) == state


def _undo(last: Change, events: Sequence[e.Event], ledgers: list[Ledger]) -> Change:
    """Follow an undo, dropping the ledger of each position that it takes back."""
    for position in last.positions():
        undo = last.undone_to(position)
        if position is not last and undo.events == tuple(events):
            return undo
        ledgers.pop()
    raise DocumentError("expected took_back, with the revision of an earlier position")


def _check_has_its_event(entry: Entry, events: Sequence[Any]) -> None:
    seat, done = entry if isinstance(entry, tuple) else (None, entry)
    kind = _EVENT_FOR[type(done)]
    for event in events:
        is_its_own = isinstance(event, kind) and (seat is None or seat == event.player)
        if is_its_own and (type(done) is not Play or done.card == event.card):
            return
    raise DocumentError("this does not agree with its events", 0)


RECORD = Object(
    "Record",
    _record,
    {"start": STATE, "opening": EVENTS, "log": _Log(), "state": STATE},
    versioned=True,
    getters={"log": lambda record: record},
)
