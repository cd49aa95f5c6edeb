"""Format 4, in which a record has its events and its present position, but no other position.

The other positions are found by replay. If the replay fails, the record opens without them. Every
document but a record or a match is as today.
"""

from __future__ import annotations

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from ..._engine.board import Board, copy_board
from ..._game.match import Match
from ..._game.record import Record, timeline_of
from ..._game.state import GameState, board_of, state_of
from ..._game.step import REVEALING
from ..._game.timeline import Change, Timeline
from ..._rules.lookup import as_set
from ..._values.cards import Card
from ..._values.events import Event, Noted, Reported
from .._codecs import Codec, DocumentError, Nullable, Reading, within
from .._log import row_of
from .._matches import MATCH_KEYS, match_of
from .._messages import MEMBERS
from .._objects import Object
from .._records import DISAGREES, RECORD_KEYS, record_from
from .._stored import Stored
from .old_gallery import as_in_format_4
from .replay import CALLS, Entry, Replay, allowance_for

_REVEALING = [MEMBERS[kind].tag["type"] for kind in REVEALING]


def _record(
    start: GameState,
    opening: tuple[Event, ...],
    log: tuple[Sequence[Any], Reading],
    state: GameState,
) -> Record:
    if state.rules != start.rules:
        raise DocumentError(DISAGREES, "state", "rules")
    (saved, reading), first = log, start.revision + 1
    rows = [_without_position(row, start) for row in saved]
    told = timeline_of(record_from(start, opening, (rows, reading), state))
    entries = _checked(told, saved)
    if not (changes := told.standing()[1:]):
        return record_from(start, opening, (rows, reading), state)
    allowance = allowance_for(len(rows), reading.max_bytes)
    replayed = {changes[-1].revision: json.loads(row_of(changes[-1], None, start.rules))}
    with suppress(Exception):  # A user's rule may have changed, and may even raise.
        replay = Replay(start, as_in_format_4(start.rules), start.rules, allowance)
        replayed = _replayed(replay, changes, entries)
    rows = [replayed.get(revision, row) for revision, row in enumerate(rows, first)]
    return record_from(start, opening, (rows, reading), state)


def _without_position(row: Any, start: GameState) -> object:
    """Turn a row into one of today's, whose position is not known."""
    match row:
        case [["time_out"] | ["intervention", _], _, *_]:
            return [["host"], *row[1:], None]
        case [[seat, move], *events] if events:
            tags = [each[0] for each in events if isinstance(each, list | tuple) and each]
            # What a house rule read is known only from a replay.
            reveals = start.rules.house_rules or any(tag in _REVEALING for tag in tags)
            return [[seat, move, True] if reveals else [seat, move], *events, None]
        case [["undo"], *_]:
            return row
    return None


def _checked(told: Timeline, saved: Sequence[Any]) -> dict[int, Entry]:
    """Check that a log leads to the saved position. Give what was done at each revision."""
    entries = {}
    for at, change in enumerate(told.changes(told.start.revision)):
        if isinstance(change, Stored):
            board, (done, *calls) = change.decode(), saved[at][0]
            if change is told.last.origin and _seen(board) != _seen(board_of(told.state)):
                raise DocumentError("this is not the position that the log leads to", "state")
            entries[change.revision] = Entry(change.mover, change.move)
            if done == "intervention":
                made = within("log", within, at, CALLS.read, calls[0], Reading(()))
                entries[change.revision] = Entry(intervention=made)
    return entries


def _seen(board: Board) -> object:
    """Give what events alone tell of a position. In a finished game, they do not say who moved."""
    places = *board.hands, as_set(board.pile), as_set(board.discards[:-1])
    facts = board.top_card, board.called, board.direction, board.moves_made
    return [*map(board.lookup.cards_in, places)], facts, board.outcome or board.player


def _replayed(
    replay: Replay, changes: list[Change], entries: dict[int, Entry]
) -> dict[int, list[object]]:
    """Give the rows of the changes that stand, with their positions, or raise."""
    rows = {}
    for saved in changes:
        again = replay.change(entries[saved.revision], saved.revision)
        if _what_happened(again) != _what_happened(saved):
            raise DocumentError(DISAGREES)
        state = again.known_state()
        if saved is changes[-1]:
            if _with_notes_of(saved.known_state(), state) != saved.state:
                raise DocumentError(DISAGREES)
            state = saved.known_state()
        rows[saved.revision] = replay.row(
            again.filled(saved.move, saved.events, saved.secrets, state)
        )
    return rows


def _what_happened(change: Change) -> object:
    events = [event for event in change.events if not isinstance(event, Noted | Reported)]
    return events, [card for _, card in change.secrets if type(card) is Card]


def _with_notes_of(other: GameState, state: GameState) -> GameState:
    board = copy_board(board_of(state))
    board.notes, board.secret_notes = other.notes, other.secret_notes
    return state_of(board)


_RECORD = Object("", _record, RECORD_KEYS, versioned=True)
_RECORDS = {"record": _RECORD, "previous_record": Nullable(_RECORD)}
READERS: dict[object, Codec] = {
    Record: _RECORD,
    Match: Object("", match_of, {**MATCH_KEYS, **_RECORDS}, versioned=True),
}
