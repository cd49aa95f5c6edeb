"""A record's log. Each change is what was done, its events, and any facts that those do not tell.

Loading only links the changes together, and leaves each to decode itself.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from .._game.state import GameState, board_of
from .._game.timeline import MAX_CHANGES_BEFORE_UNDO, Change, Timeline
from .._rules.options import MAX_MOVES
from .._rules.rules import Rules
from .._values import events as e
from .._values.cards import Card
from .._values.moves import Move
from ._arrays import schema_of, write_array
from ._checksums import canonical
from ._codecs import (
    Codec,
    Describing,
    DocumentError,
    Json,
    Reading,
    Schema,
    array,
    items_of,
    within,
)
from ._following import follow
from ._messages import SEAT
from ._stored import Stored
from ._untold import UNTOLD, untold

_MAX_CHANGES = MAX_CHANGES_BEFORE_UNDO + MAX_MOVES


class Log(Codec):
    """A record's changes, which are read as plain data, for `linked`."""

    def read(self, data: object, reading: Reading) -> tuple[Sequence[object], Reading]:
        return items_of(data, _MAX_CHANGES), reading

    def write(self, value: Timeline) -> str:
        rows, change = [], value.last
        while change.previous and change.saved != "":
            if change.saved is None:
                before = change.previous.origin.state if change.state else None
                change.saved = row_of(change, before, value.start.rules)
            rows.append(change.saved)
            change = change.previous
        return array(reversed(rows))

    def schema(self, describing: Describing) -> Schema:
        parts: Json = [SEAT.schema(describing), schema_of(Move, describing), {"const": True}]
        move: Json = {"type": "array", "prefixItems": parts, "minItems": 2, "maxItems": 3}
        done: Json = [{"anyOf": [move, {"enum": [["host"], ["undo"]]}]}]
        rest: Json = [schema_of(e.Event, describing), UNTOLD.schema(describing), {"type": "null"}]
        row: Json = {"type": "array", "minItems": 2, "prefixItems": done, "items": {"anyOf": rest}}
        return {"type": "array", "items": row, **describing.limit("maxItems", _MAX_CHANGES)}


def row_of(change: Change, before: GameState | None, first: Rules) -> str:
    """Write a change, given the position before it and the game's first rules."""
    if change.returns_to:
        return f'[["undo"],{write_array(change.events[0])}]'
    row, logged, hidden = ['["host"]'], [], dict(change.secrets)
    if change.move:
        row = [f"[{change.mover},{write_array(change.move)}{',true' if change.reveals else ''}]"]
    for at, event in enumerate(change.events):
        card = hidden[at] if type(hidden.get(at)) is Card else None
        row.append(write_array(event, card))
        logged.append((event, card or getattr(event, "card", None), 0))
    if change.state is None:
        return array([*row, "null"])
    board = board_of(change.state)
    # Now and then a position is saved whole, so that an undo has only a few changes to follow.
    due = change.revision % (16 + len(first.deck.cards) // 4) == 0 and board.rules == first
    told = follow(board_of(before), logged)[0] if before and not due else None
    facts = untold(told, board, first)
    return array([*row, facts] if facts else row)


def linked(first: Change, rows: Sequence[Any], reading: Reading) -> Change:
    """Link the rows of a saved log to its first change, and return the last."""
    last, game, text = first, (first.known_state(), reading), within("log", canonical, rows)
    for at, row in enumerate(rows):
        match row:
            case [[seat, _, *reveals], _, *_] if type(seat) is int:
                last = Stored(last, seat, bool(reveals)).holding(row, game)
            case [["host"], _, *_]:
                last = Stored(last).holding(row, game)
            case [["undo"], *events]:
                last = within("log", within, at, _undo, last, events)
            case _:
                raise DocumentError("expected what was done, and then its events", "log", at)
        last.saved = ""
    last.saved = text[1:-1]
    return last


def _undo(last: Change, events: list[object]) -> Change:
    match events:
        case [["took_back", to]] if type(to) is int:
            position = last.position_at(to)
            if position and position is not last and position.origin.revision == to:
                return last.undone_to(position)
    raise DocumentError("expected took_back, with the revision of an earlier position")
