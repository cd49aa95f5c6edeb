"""A record's log. Each change is what was done, its events, and any facts that those do not tell.

Loading only links the changes together. One is decoded when something asks what happened in it, by
following its events on from the nearest whole position before it.
"""

# ruff: noqa: SLF001  # one stored change decodes those before it

from __future__ import annotations

import json
import marshal
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from .._base.errors import Crazy8sError, InvalidData
from .._engine.board import Board, copy_board
from .._engine.position_checks import check_position
from .._game.setup import check_facts, table_size
from .._game.state import GameState, board_of, state_of
from .._game.timeline import MAX_CHANGES_BEFORE_UNDO, Change, Timeline
from .._rules.options import MAX_MOVES
from .._rules.rules import Rules
from .._values import events as e
from .._values.cards import Card
from .._values.moves import Act, Announce, Catch, Draw, Move, Pass, Play, Resign
from ._arrays import read_events, read_move, schema_of, write_array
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
    located,
    within,
)
from ._following import Logged, follow
from ._messages import SEAT
from ._untold import UNTOLD, correct, is_whole, untold, whole_position

T = TypeVar("T")

_MAX_CHANGES = MAX_CHANGES_BEFORE_UNDO + MAX_MOVES
_KEPT_EVERY = 16  # moves. Keeping every decoded board would take gigabytes in the largest games.
_EVENT_FOR: dict[type, Any] = {
    Play: e.Played,
    Draw: e.Drew,
    Pass: e.Passed,
    Resign: e.Resigned,
    Catch: e.Caught,
    Announce: e.Announced,
    Act: e.Acted,
    type(None): e.TimedOut | e.Intervened | e.Edited,
}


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
    facts = untold(
        follow(board_of(before), logged)[0] if before and not due else None, board, first
    )
    return array([*row, facts] if facts else row)


def linked(first: Change, rows: Sequence[Any], reading: Reading) -> Change:
    """Link the rows of a saved log to its first change, and return the last."""
    last, game, text = first, (first.known_state(), reading), within("log", canonical, rows)
    for row in rows:
        match row:
            case [[seat, _, *reveals], _, *_] if type(seat) is int:
                last = Stored(last, seat, bool(reveals))
            case [["host"], _, *_]:
                last = Stored(last)
            case [["undo"], ["took_back", to]] if position := _undone_to(last, to):
                last = last.undone_to(position)
                last.saved = ""
                continue
            case [["undo"], *_]:
                message = "expected took_back, with the revision of an earlier position"
                raise DocumentError(message, "log", last.revision - first.revision)
            case _:
                message = "expected what was done, and then at least one event"
                raise DocumentError(message, "log", last.revision - first.revision)
        last.game, last.board, last.saved, last.is_whole = game, None, "", is_whole(row[-1])
        try:
            last.row = marshal.dumps(row)
        except ValueError:  # data that did not come from Python's own parser
            last.row = marshal.dumps(json.loads(canonical(row)))
    last.saved = text[1:-1]
    return last


def _undone_to(last: Change, to: object) -> Change | None:
    position = last.position_at(to) if type(to) is int else None
    return (
        position if position and position is not last and position.origin.revision == to else None
    )


class Stored(Change):
    """A change that was loaded, and that decodes itself on first use.

    Attributes:
        game: The state in which its log began, and the reading of its document.
        row: Its saved data, marshalled: a small copy, which the caller cannot change afterwards.
        is_whole: Whether that has a whole position.
        board: The position after it, if that has been worked out and kept. It is not yet validated.
    """

    __slots__ = ("board", "game", "is_whole", "row")
    game: tuple[GameState, Reading]
    row: bytes
    is_whole: bool
    board: Board | None

    if not TYPE_CHECKING:  # a type checker that saw `__getattr__` would accept any misspelt name

        def __getattr__(self, name):
            if name not in ("move", "events", "secrets", "state"):
                raise AttributeError(name)
            try:
                self._find_state() if name == "state" else self.decode()
            except DocumentError as fault:
                raise InvalidData(str(fault)) from None
            return getattr(self, name)

    def decode(self) -> Board:
        """Fill in the move and the events, and return the position that they lead to."""
        line, (change, board) = [self], self._before()
        while board is None:
            line.append(change)
            change, board = change._before()
        for each in reversed(line):
            if board.moves_made % _KEPT_EVERY and isinstance(change, Stored):
                change.board = None
            change, board = each, each._at_row(each._after, board)
            each.board = board
        return board

    def _before(self) -> tuple[Any, Board | None]:
        """Give the change that reached the position before this one, and that position if known."""
        assert self.previous is not None
        if isinstance(change := self.previous.origin, Stored):
            return change, change._at_hand()
        return change, board_of(change.known_state())

    def _at_hand(self) -> Board | None:
        if self.is_whole and not self.board:
            self.board = self._at_row(self._whole)
        return self.board

    def _find_state(self) -> None:
        self.state = self._at_row(self._validated, self._at_hand() or self.decode())

    def _at_row(self, work: Callable[..., T], *arguments: object) -> T:
        """Do some work on this change's row, and note which row that is if it fails."""
        try:
            return work(marshal.loads(self.row), *arguments)
        except (DocumentError, Crazy8sError) as error:
            at = self.revision - self.game[0].revision - 1
            raise located(located(error, at), "log") from None

    def _whole(self, row: list[Any]) -> Board:
        start, reading = self.game
        board: Board = within(len(row) - 1, whole_position, row[-1], start.rules, reading)
        return board

    def _after(self, row: list[Any], before: Board) -> Board:
        has_facts = row[-1] is None or isinstance(row[-1], dict)
        move = None if self.mover is None else within(0, within, 1, read_move, row[0][1])
        logged = read_events(row[1 : len(row) - has_facts])
        _check_has_its_event(self.mover, move, logged)
        board, secrets = follow(before, logged)
        if self.is_whole:
            board = self.board or self._whole(row)
        elif has_facts and row[-1]:
            within(len(row) - 1, correct, board, row[-1], self.game[1])
        self.move, self.events, self.secrets = move, tuple([each[0] for each in logged]), secrets
        return board

    def _validated(self, row: list[Any], found: Board) -> GameState | None:
        if row[-1] is None:
            return None
        board = copy_board(found)
        board.revision = self.revision
        table_size(board.rules, len(board.hands))
        check_facts(board)
        check_position(board)
        return state_of(board)


def _check_has_its_event(seat: int | None, move: Move | None, logged: Sequence[Logged]) -> None:
    kind = _EVENT_FOR[type(move)]
    for event, card, _ in logged:
        is_its_own = isinstance(event, kind) and seat in (None, getattr(event, "player", None))
        if is_its_own and (type(move) is not Play or move.card == card):
            return
    raise DocumentError("this does not agree with its events", 0)
