"""A game as its start and its moves."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from types import EllipsisType
from typing import cast, final

import attrs

from .._model.events import Event
from .._model.moves import Move
from .._support import expect
from .._support.errors import InvalidPosition
from .._support.values import Brief
from .play import Step, apply_move, step
from .state import GameState


class _Cell:
    """One move, linked to the one before, so that records share their past.

    Nothing may recurse along the links: a real game is longer than Python's stack is deep. So it is
    no attrs class, which `attrs.asdict` would follow.
    """

    __slots__ = ("events", "move", "player", "previous")

    def __init__(self, previous: _Cell | None, player: int, move: Move, made: Step) -> None:
        self.previous, self.player, self.move, self.events = previous, player, move, made.events


@final
@attrs.frozen(init=False, eq=False, repr=False, match_args=False)
class Record(Brief):
    """A game's history, for replay, undo, saving, and catching up on events.

    Start one from a state, or from `deal(...)` to keep the opening events too.

    Attributes:
        start: The state before the first move.
        opening: The events of the deal; none if the record began from a state.
        last_step: What the latest move did; `None` before the first.
    """

    start: GameState
    opening: tuple[Event, ...]
    last_step: Step | None
    _last: _Cell | None

    def __init__(self, start: GameState | Step) -> None:
        if isinstance(start, Step):
            self.__attrs_init__(start.state, start.events, None, None)
        else:
            self.__attrs_init__(
                expect.instance(TypeError, "start", start, GameState), (), None, None
            )

    @property
    def state(self) -> GameState:
        """The state after the latest move."""
        return self.start if self.last_step is None else self.last_step.state

    @property
    def moves(self) -> tuple[tuple[int, Move], ...]:
        """Every move so far, as `(player, move)` pairs."""
        return tuple((cell.player, cell.move) for cell in self._cells_since(self.start.revision))

    def after(self, move: Move, *, player: int, revision: int | EllipsisType = ...) -> Record:
        """Check a move as `apply_move` does, and return the record with it, in constant time."""
        made = step(self.state, move, player=player, revision=revision)
        seat = self.state.current_player if cast(object, player) is ... else int(player)
        record = object.__new__(Record)
        record.__attrs_init__(self.start, self.opening, made, _Cell(self._last, seat, move, made))
        return record

    def events(self, since: int | None = None) -> tuple[Event, ...]:
        """Return all the events, or those that somebody who saw revision `since` has missed.

        Raises:
            InvalidPosition: If `since` is not a revision of this record.
        """
        if since is None:
            return self.opening + self.events(self.start.revision)
        first, last = self.start.revision, self.state.revision
        since = expect.integer(InvalidPosition, "since", since, first, last)
        return tuple(event for cell in self._cells_since(since) for event in cell.events)

    def states(self) -> Iterator[GameState]:
        """Replay the game, giving the start and then the state after each move."""
        state = self.start
        yield state
        for player, move in self.moves:
            state = apply_move(state, move, player=player)
            yield state

    def undo(self, moves: int = 1) -> Record:
        """Return the record without its last moves, by replaying the others.

        Raises:
            InvalidPosition: If fewer moves than that were made.
        """
        made = self.moves
        undone = expect.integer(InvalidPosition, "the moves to undo", moves, 0, len(made))
        return _replay(self.start, self.opening, made[: len(made) - undone])

    def _cells_since(self, revision: int) -> list[_Cell]:
        cells: list[_Cell] = []
        wanted = self.state.revision - revision
        cell = self._last
        while cell is not None and len(cells) < wanted:
            cells.append(cell)
            cell = cell.previous
        return cells[::-1]

    def _essence(self) -> tuple[object, ...]:
        return self.start, self.opening, self.moves

    def __eq__(self, other: object) -> bool:
        return self._essence() == other._essence() if isinstance(other, Record) else NotImplemented

    def __hash__(self) -> int:
        return hash((self.start, self.state))

    def __reduce__(self) -> tuple[object, ...]:
        return _replay, self._essence()

    def __repr__(self) -> str:
        return f"<Record of {self.state.revision - self.start.revision} moves to {self.state!r}>"


def _replay(
    start: GameState, opening: tuple[Event, ...], moves: Iterable[tuple[int, Move]]
) -> Record:
    record = Record(Step(state=start, events=opening))
    for player, move in moves:
        record = record.after(move, player=player)
    return record
