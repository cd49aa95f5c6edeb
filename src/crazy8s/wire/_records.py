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
from ._ledger import Ledger
from ._log import Logged, read_change, write_change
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
    """A record's changes, which `_record` reads one by one as it follows them."""

    def read(self, data: object, reading: Reading) -> Any:
        return items_of(data, _MAX_CHANGES)

    def write(self, value: Record) -> str:
        return array(map(write_change, timeline_of(value).changes(value.start.revision)))

    def schema(self, describing: Describing) -> Schema:
        change: Schema = {"type": "array", "minItems": 2, "items": {"type": "array"}}
        return {"type": "array", "items": change, **describing.limit("maxItems", _MAX_CHANGES)}


def _record(
    start: GameState,
    opening: tuple[e.Event, ...],
    log: Sequence[object],
    state: GameState,
) -> Record:
    check_events("opening", opening, start)
    if state.rules != start.rules:
        raise DocumentError(_DISAGREES, "state", "rules")
    if state.revision != start.revision + len(log):
        raise DocumentError(_DISAGREES, "state", "revision")
    lookup, last = lookup_of(start.rules), first_change(start, opening)
    ledgers = [Ledger.of(board_of(start))]  # one for each position that stands
    for at, data in enumerate(log):
        try:
            entry, events = read_change(data)
            if entry is None:
                last = _undo(last, events, ledgers)
                continue
            _check_has_its_event(entry, events)
            ledger, public, secrets = ledgers[-1].after(events, lookup)
        except (DocumentError, Crazy8sError) as error:
            raise located(located(error, at), "log") from None
        ledgers.append(ledger)
        last = Change(last, entry, public, secrets)
    at_start = len(ledgers) == 1 and at_revision(start, state.revision) == state
    if not (at_start or (len(ledgers) > 1 and ledgers[-1].agrees_with(board_of(state)))):
        raise DocumentError("this is not the position that the log leads to", "state")
    return record_of(restored(start, last, state), opening)


def _undo(last: Change, logged: Sequence[Logged], ledgers: list[Ledger]) -> Change:
    """Follow an undo, dropping the ledger of each position that it takes back."""
    events = tuple(each.event for each in logged)
    for position in last.positions():
        undo = last.undone_to(position)
        if position is not last and undo.events == events:
            return undo
        ledgers.pop()
    raise DocumentError("expected took_back, with the revision of an earlier position")


def _check_has_its_event(entry: Entry, logged: Sequence[Logged]) -> None:
    seat, done = entry if isinstance(entry, tuple) else (None, entry)
    kind = _EVENT_FOR[type(done)]
    for event, card, _ in logged:
        is_its_own = isinstance(event, kind) and (seat is None or seat == event.player)
        if is_its_own and (type(done) is not Play or done.card == card):
            return
    raise DocumentError("this does not agree with its events", 0)


RECORD = Object(
    "Record",
    _record,
    {"start": STATE, "opening": EVENTS, "log": _Log(), "state": STATE},
    versioned=True,
    getters={"log": lambda record: record},
)
