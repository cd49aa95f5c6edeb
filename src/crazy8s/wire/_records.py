"""The document for a record: its start, its log and its present position."""

from __future__ import annotations

from collections.abc import Sequence

from .._game.record import Record, record_of, timeline_of
from .._game.state import GameState
from .._game.timeline import Timeline, at_revision, first_change
from .._values.events import Event
from ._checksums import WithChecksum
from ._codecs import Codec, DocumentError, Reading
from ._games import STATE
from ._log import Log, linked
from ._objects import Object
from ._steps import EVENTS, check_events

DISAGREES = "this does not agree with the start and the log"


def record_from(
    start: GameState,
    opening: tuple[Event, ...],
    log: tuple[Sequence[object], Reading],
    state: GameState,
) -> Record:
    """Put a record together from its saved parts, without decoding its log."""
    check_events("opening", opening, start)
    last = linked(first_change(start, opening), *log)
    if state.rules.deck != start.rules.deck:
        raise DocumentError(DISAGREES, "state", "rules")
    if state.revision != last.revision:
        raise DocumentError(DISAGREES, "state", "revision")
    reached = at_revision(state, last.origin.revision)
    if last.origin.previous is None and reached != start:
        raise DocumentError(DISAGREES, "state")
    last.origin.state = reached
    return record_of(Timeline(start, last, state), opening)


RECORD_KEYS: dict[str, Codec] = {"start": STATE, "opening": EVENTS, "log": Log(), "state": STATE}
RECORD = WithChecksum(
    Object("Record", record_from, RECORD_KEYS, versioned=True, getters={"log": timeline_of})
)
