"""A game over time: what `Record` and `Match` can both do, and `Record` itself."""

# ruff: noqa: SLF001  # the functions here belong to its classes

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from itertools import chain
from types import EllipsisType
from typing import Any, final

import attrs
from typing_extensions import Self

from .._base import arguments
from .._base.errors import InvalidPosition, quote
from .._base.frozen import ShortRepr
from .._base.guesses import instead
from .._engine.table import Referee
from .._values.events import Event
from .._values.moves import Move, Resign
from .._values.refusals import IllegalMove
from .host import intervention, time_out
from .play import step, why_illegal
from .setup import seat_number
from .state import GameState
from .step import Step
from .timeline import Change, Entry, Intervention, Timeline, TimeOut, first_change


class History(ABC):
    """The methods of both `Record` and `Match`. None changes the game: each returns a new one."""

    __slots__ = ()

    @property
    @abstractmethod
    def _timeline(self) -> Timeline:
        """The log of the game, or of the present round."""

    @abstractmethod
    def _with(self, timeline: Timeline) -> Self:
        """Return the same game with a longer log."""

    @abstractmethod
    def _events(self, since: int | None, seat: int | None) -> tuple[Event, ...]:
        """Do the work of `events`, for a seat that is valid."""

    @property
    def state(self) -> GameState:
        """The present position, hidden cards included."""
        return self._timeline.state

    @property
    def revision(self) -> int:
        """The state's revision. Each move, time-out, intervention, undo and deal adds 1."""
        return self._timeline.last.revision

    @property
    def moves(self) -> tuple[tuple[int, Move], ...]:
        """The moves of this game or round that have not been undone, as `(seat, move)` pairs."""
        return tuple(entry for entry in entries_of(self) if isinstance(entry, tuple))

    @property
    def last_step(self) -> Step | None:
        """What the latest move, time-out or intervention that stands did, if there is one."""
        return self._timeline.last_step()

    def after(self, move: Move, *more: Move, player: int, revision: int) -> Self:
        """Make one move, or several by the same player: all of them, or none.

        Args:
            move: The move to make.
            *more: Further moves, such as the rest of what `text.parse_moves` read.
            player: The seat that sent them.
            revision: The revision that the sender saw. A request that arrives twice or late has an
                old one, and is refused as `stale`.

        Raises:
            IllegalMove: If any of the moves is refused.
        """
        timeline, seat, seen = self._timeline, _given(player), _given(revision)
        for each in (move, *more):
            made = step(timeline.state, each, player=seat, revision=seen)
            timeline = timeline.extended((int(seat), each), made)
            seen = timeline.last.revision
        return self._with(timeline)

    def time_out(self, *, revision: int) -> Self:
        """End the current player's turn because their time is up, as `crazy8s.time_out` does.

        Args:
            revision: The revision at which the timer was started.

        Raises:
            IllegalMove: If somebody has moved since, or the game is over.
        """
        self._check_in_play_at(revision)
        return self._with(self._timeline.extended(TimeOut(), time_out(self.state)))

    def intervene(self, act: Callable[[Referee], object]) -> Self:
        """Change the game as its host, as `crazy8s.intervene` does.

        Args:
            act: Called once, with a `Referee`. Its calls are recorded; the function is not.
        """
        made, calls = intervention(self.state, act)
        return self._with(self._timeline.extended(Intervention(calls), made))

    def undo(
        self,
        moves: int = 1,
        *,
        player: int | EllipsisType = ...,
        to: int | EllipsisType = ...,
        revision: int | EllipsisType = ...,
    ) -> Self:
        """Go back to an earlier position of this game or round, under a new revision.

        It emits `TookBack`. Give at most one of `moves`, `player` and `to`.

        Args:
            moves: Undo this many of `moves`, with any time-out or intervention after them.
            player: Go back to the start of the last turn in which this seat moved or, if its last
                move was out of turn, to just before that.
            to: Go back to the position that had this revision.
            revision: The revision that the sender of a request saw, as for `after`.

        Raises:
            InvalidPosition: If there is no such position, or the moves up to it no longer replay
                because a house rule's code has changed.
            IllegalMove: If `revision` is not the present one.
        """
        if not (revision is ... or (arguments.is_integer(revision) and revision == self.revision)):
            self._check_in_play_at(revision)
        return self._with(self._timeline.undone_to(self._position_for(moves, player, to)))

    def events(self, since: int | None = None, *, player: int | None = None) -> tuple[Event, ...]:
        """List what has happened. An undo adds `TookBack`, and removes nothing.

        A match gives this round and the one before in full. Of older rounds it gives only
        `RoundBegan`, `GameEnded` and `RoundEnded`.

        Args:
            since: The last revision that a client saw. By default, list this whole game or round.
            player: Fill in the cards that this seat's player saw. Send those events to them alone.

        Raises:
            InvalidPosition: If `since` is not a revision of this game, or `player` is not a seat.
        """
        seat = None if player is None else seat_number("player", player, self.state.player_count)
        return self._events(since, seat)

    def states(self) -> Iterator[GameState]:
        """Replay this game or round, giving its start and then the state after each of `steps`."""
        yield self._timeline.start if self._timeline.last.origin.entry else self.state
        yield from (made.state for made in self.steps())

    def steps(self) -> Iterator[Step]:
        """Replay the moves, time-outs and interventions of this game or round that stand.

        Raises:
            InvalidPosition: If a move no longer replays, because a house rule's code has changed.
        """
        return self._timeline.replay(self._timeline.standing())

    def _check_in_play_at(self, revision: object) -> None:
        state = self.state  # whose current player may always resign, so only these two can fail
        seat, seen = state.current_player, _given(revision)
        if refusal := why_illegal(state, Resign(), player=seat, revision=seen):
            raise IllegalMove(refusal)

    def _position_for(self, moves: int, player: object, to: object) -> Change:
        timeline = self._timeline
        moves = arguments.integer(InvalidPosition, "undo: moves", moves)
        if (moves != 1) + (player is not ...) + (to is not ...) > 1:
            raise InvalidPosition("undo takes only one of moves, player and to")
        if player is not ...:
            seat = seat_number("undo: player", player, self.state.player_count)
            if position := timeline.before_turn_of(seat):
                return position
            raise InvalidPosition(f"undo: seat {seat} has no move to take back since the deal")
        if to is not ...:
            to = arguments.integer(
                InvalidPosition, "undo: to", to, timeline.start.revision, self.revision
            )
            if position := timeline.last.position_at(to):
                return position
            raise InvalidPosition(f"undo: the position at revision {to} has been taken back")
        if position := timeline.before_moves(moves):
            return position
        raise InvalidPosition(f"undo: cannot take back {moves} of {len(self.moves)} moves")


def _given(argument: object) -> Any:
    """Keep `...`, with which `step` skips a check, from standing for a required argument."""
    return None if argument is ... else argument


@final
@instead(
    view_for="view_for(record.state, seat)",
    legal_moves="legal_moves(record.state)",
    outcome="record.state.outcome",
)
@attrs.frozen(init=False, eq=False, repr=False, match_args=False)
class Record(History, ShortRepr):
    """One game and its log, for undo, replay, saving, and bringing clients up to date.

    Start one from `deal(...)`, or from a state.

    Attributes:
        start: The state in which the record began.
        opening: The events of the deal; empty if the record began from a state.

    Examples:
        >>> from crazy8s import Record, Resign, deal
        >>> record = Record(deal(3, seed=1)).after(Resign(), player=2, revision=0).undo()
        >>> record.events(since=0), record.moves, record.revision
        ((Resigned(player=2), TookBack(to=0)), (), 2)
    """

    start: GameState
    opening: tuple[Event, ...]
    _log: Timeline

    def __init__(self, start: GameState | Step) -> None:
        opening = tuple(start.events) if isinstance(start, Step) else ()
        state = start.state if isinstance(start, Step) else start
        if not isinstance(state, GameState):
            raise TypeError(f"start must be a GameState, not {quote(state)}: write Record(deal(3))")
        self.__attrs_init__(state, opening, Timeline(state, first_change(state, opening), state))

    @property
    def _timeline(self) -> Timeline:
        return self._log

    def _with(self, timeline: Timeline) -> Record:
        return record_of(timeline, self.opening)

    def _events(self, since: int | None, seat: int | None) -> tuple[Event, ...]:
        if since is not None:
            first = self.start.revision
            since = arguments.integer(InvalidPosition, "since", since, first, self.revision)
        events = self._log.events_by_revision(-1 if since is None else since, seat)
        return tuple(chain.from_iterable(events.values()))

    def _content(self) -> tuple[object, ...]:
        return self.start, self.state, [change.content() for change in self._log.changes()]

    def __eq__(self, other: object) -> bool:
        return self._content() == other._content() if isinstance(other, Record) else NotImplemented

    def __hash__(self) -> int:
        return hash((self.start, self.state))

    def __repr__(self) -> str:
        return f"<Record of {len(self.moves)} moves to {self.state!r}>"


def record_of(timeline: Timeline, opening: tuple[Event, ...]) -> Record:
    """Wrap a log in a record."""
    record = object.__new__(Record)
    record.__attrs_init__(timeline.start, opening, timeline)
    return record


def timeline_of(game: History) -> Timeline:
    """Give the log of a game, or of a match's present round."""
    return game._timeline


def entries_of(game: History) -> tuple[Entry, ...]:
    """List the moves, time-outs and interventions that stand."""
    return tuple(change.entry for change in game._timeline.standing() if change.entry)


def standing_events(game: History) -> tuple[Event, ...]:
    """List the public events of this game or round, without those that were undone."""
    return tuple(chain.from_iterable(change.events for change in game._timeline.standing()))
