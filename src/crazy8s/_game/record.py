"""A game as its start and what was done since."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from types import EllipsisType
from typing import NamedTuple, TypeAlias, cast, final

import attrs

from .._base import arguments
from .._base.errors import InvalidPosition
from .._base.frozen import ShortRepr
from .._engine.table import Call, Referee
from .._values.cards import Card
from .._values.events import Event, Removed, Resigned
from .._values.moves import Move
from .host import intervene, intervention, repeating
from .play import apply_move, step
from .setup import seat_number
from .state import GameState
from .step import Step, secrets_of, seen_by


class Intervention(NamedTuple):
    """What a record keeps of a host's function."""

    calls: tuple[Call, ...]


Entry: TypeAlias = tuple[int, Move] | Intervention


class _Cell:
    """One entry, linked to the one before, so that records share their past.

    Nothing may recurse along the links: a real game is longer than Python's stack is deep. So it is
    no attrs class, which `attrs.asdict` would follow.
    """

    __slots__ = ("entry", "events", "previous", "secrets")

    def __init__(self, previous: _Cell | None, entry: Entry, made: Step) -> None:
        self.previous, self.entry = previous, entry
        self.events, self.secrets = made.events, secrets_of(made)


@final
@attrs.frozen(init=False, eq=False, repr=False, match_args=False)
class Record(ShortRepr):
    """A game's history, for replay, undo, saving, and catching up on events.

    Start one from a state, or from `deal(...)` to keep the opening events too. Each of its entries
    is a move, or a host's intervention.

    Attributes:
        start: The state before the first entry.
        opening: The events of the deal; none if the record began from a state.
        last_step: What the latest entry did; `None` before the first.

    Examples:
        >>> from crazy8s import Record, Resign, deal
        >>> record = Record(deal(3, seed=1)).after(Resign(), player=2)
        >>> record.events(since=0), record.undo().state == record.start
        ((Resigned(player=2),), True)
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
                arguments.instance(TypeError, "start", start, GameState), (), None, None
            )

    @property
    def state(self) -> GameState:
        """The state after the latest entry."""
        return self.start if self.last_step is None else self.last_step.state

    @property
    def revision(self) -> int:
        """The revision of `state`."""
        return self.state.revision

    @property
    def moves(self) -> tuple[tuple[int, Move], ...]:
        """Every move so far, as `(player, move)` pairs. Interventions are left out."""
        return tuple(entry for entry in entries_of(self) if not isinstance(entry, Intervention))

    def after(self, move: Move, *, player: int, revision: int | EllipsisType = ...) -> Record:
        """Check a move as `apply_move` does, and return the record with it, in constant time."""
        made = step(self.state, move, player=player, revision=revision)
        seat = self.state.current_player if cast(object, player) is ... else int(player)
        return self._with((seat, move), made)

    def intervene(self, act: Callable[[Referee], object]) -> Record:
        """Do as `intervene` does. The verbs that `act` calls become one entry; it is not kept."""
        made, calls = intervention(self.state, act)
        return self._with(Intervention(calls), made)

    def events(self, since: int | None = None, *, player: int | None = None) -> tuple[Event, ...]:
        """Return all the events, or those that somebody has missed.

        Args:
            since: The revision that they saw last.
            player: A seat whose cards to fill in, as `Step.events_for` does, for it alone.

        Raises:
            InvalidPosition: If `since` is not a revision of this record, or `player` not a seat.
        """
        first, last = self.start.revision, self.state.revision
        if since is None:
            return self.opening + self.events(first, player=player)
        cells = _latest(
            self, last - arguments.integer(InvalidPosition, "since", since, first, last)
        )
        if player is None:
            return tuple(event for cell in cells for event in cell.events)
        seat = seat_number("player", player, self.state.player_count)
        return tuple(event for cell in cells for event in seen_by(seat, cell.events, cell.secrets))

    def states(self) -> Iterator[GameState]:
        """Replay the game, giving the start and then the state after each entry."""
        state = self.start
        yield state
        for entry in entries_of(self):
            if isinstance(entry, Intervention):
                state = intervene(state, repeating(entry.calls)).state
            else:
                state = apply_move(state, entry[1], player=entry[0])
            yield state

    def steps(self) -> Iterator[Step]:
        """Replay the game, giving what each entry did."""
        state = self.start
        for entry in entries_of(self):
            if isinstance(entry, Intervention):
                made = intervene(state, repeating(entry.calls))
            else:
                made = step(state, entry[1], player=entry[0])
            state = made.state
            yield made

    def undo(self, moves: int = 1) -> Record:
        """Return the record without its last so many entries, by replaying the others.

        Raises:
            InvalidPosition: If it has fewer than that.
        """
        made = entries_of(self)
        undone = arguments.integer(InvalidPosition, "the moves to undo", moves, 0, len(made))
        return _replay(self.start, self.opening, made[: len(made) - undone])

    def _with(self, entry: Entry, made: Step) -> Record:
        record = object.__new__(Record)
        record.__attrs_init__(self.start, self.opening, made, _Cell(self._last, entry, made))
        return record

    def _essence(self) -> tuple[object, ...]:
        return self.start, self.opening, entries_of(self)

    def __eq__(self, other: object) -> bool:
        return self._essence() == other._essence() if isinstance(other, Record) else NotImplemented

    def __hash__(self) -> int:
        return hash((self.start, self.state))

    def __reduce__(self) -> tuple[object, ...]:
        return _replay, self._essence()

    def __repr__(self) -> str:
        return f"<Record of {self.state.revision - self.start.revision} moves to {self.state!r}>"


def entries_of(record: Record) -> tuple[Entry, ...]:
    """List all that was done in a game."""
    return tuple(cell.entry for cell in _latest(record))


def with_entry(record: Record, entry: Entry) -> Record:
    """Check an entry, and add it."""
    if isinstance(entry, Intervention):
        return record.intervene(repeating(entry.calls))
    return record.after(entry[1], player=entry[0])


def hands_given_up(record: Record) -> dict[int, tuple[Card, ...]]:
    """Give each seat that has left the cards that it held at that instant."""
    told = ((cell.events[at], cards) for cell in _latest(record) for at, cards in cell.secrets)
    return {event.player: hand for event, hand in told if isinstance(event, Resigned | Removed)}


def _latest(record: Record, count: int | None = None) -> list[_Cell]:
    cells: list[_Cell] = []
    cell = record._last  # noqa: SLF001
    while cell is not None and len(cells) != count:
        cells.append(cell)
        cell = cell.previous
    return cells[::-1]


def _replay(start: GameState, opening: tuple[Event, ...], entries: Iterable[Entry]) -> Record:
    record = Record(Step(state=start, events=opening))
    for entry in entries:
        record = with_entry(record, entry)
    return record
