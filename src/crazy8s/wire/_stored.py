"""A change that was loaded from a save, which is decoded only when something asks about it."""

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
from .._game.timeline import Change
from .._values import events as e
from .._values.moves import Act, Announce, Catch, Draw, Move, Pass, Play, Resign
from ._arrays import read_events, read_move
from ._checksums import canonical
from ._codecs import DocumentError, Reading, located, within
from ._following import Logged, follow
from ._untold import correct, is_whole, whole_position

T = TypeVar("T")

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

    def holding(self, row: Sequence[object], game: tuple[GameState, Reading]) -> Stored:
        """Keep the data to decode, and return this change."""
        self.game, self.board, self.is_whole = game, None, is_whole(row[-1])
        try:
            self.row = marshal.dumps(row)  # type: ignore[arg-type]
        except ValueError:  # data that did not come from Python's own parser
            self.row = marshal.dumps(json.loads(canonical(row)))
        return self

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
        """Fill in the move and the events, and return the position that they lead to.

        It goes back to the nearest position that is at hand, and follows each change from there.
        """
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
        """Give the position after this change, if that needs no earlier one."""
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
        """Decode this change alone, given the position before it."""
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
