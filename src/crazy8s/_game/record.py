"""A game over time: what `Record` and `Match` can both do, and `Record` itself."""

# ruff: noqa: SLF001  # the functions here belong to its classes

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from itertools import chain
from types import EllipsisType
from typing import Any, final

import attrs
from typing_extensions import Self, Unpack

from .._base import arguments
from .._base.errors import Crazy8sError, InvalidPosition, quote
from .._base.frozen import Immutable, ShortRepr
from .._base.guesses import instead
from .._engine.table import Referee
from .._values.events import Event
from .._values.moves import Move
from .._values.refusals import IllegalMove, Reason
from .host import edit, intervene, time_out
from .play import step
from .refusal import refusal_for
from .setup import seat_number
from .state import Edits, GameState, board_of
from .step import Step, shows_sender_something
from .timeline import Change, Timeline, first_change
from .view import PlayerView, view_for


class History(Immutable, ABC):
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
        """The state's revision. Each move, time-out, intervention, edit, undo and deal adds 1."""
        return self._timeline.last.revision

    @property
    def moves(self) -> tuple[tuple[int, Move], ...]:
        """The moves of this game or round that have not been undone, as `(seat, move)` pairs."""
        standing = self._timeline.standing()
        return tuple((c.mover, c.move) for c in standing if c.mover is not None and c.move)

    @property
    def last_step(self) -> Step | None:
        """What the latest move, time-out, intervention or edit that stands did, if any."""
        change = self._timeline.last.origin
        return self._timeline.step_at(change) if change.previous else None

    def after(self, move: Move, *more: Move, player: int, revision: int) -> Self:
        """Make one move, or several by the same player: all of them, or none.

        Args:
            move: The move to make.
            *more: Further moves, such as the rest of what `text.parse_moves` read. One that
                follows a move which gave the player cards, or in which a house rule read something
                hidden, is refused as `stale` before it is judged.
            player: The seat that sent them.
            revision: The revision that the sender saw. A request that arrives twice or late has an
                old one, and is refused as `stale`.

        Raises:
            IllegalMove: If any of the moves is refused.
        """
        timeline, seat, seen = self._timeline, _given(player), _given(revision)
        made = None
        for each in (move, *more):
            if made and shows_sender_something(made, seat):
                raise self._refused(Reason.STALE) from Crazy8sError(
                    "an earlier move in this call shows its sender something new, so the next "
                    "must be sent in a call of its own"
                )
            made = step(timeline.state, each, player=seat, revision=seen)
            timeline = timeline.extended(made, int(seat), each)
            seen = timeline.last.revision
        return self._with(timeline)

    def time_out(self, *, revision: int) -> Self:
        """End the current player's turn because their time is up, as `crazy8s.time_out` does.

        Args:
            revision: The revision at which the timer was started.

        Raises:
            IllegalMove: If somebody has moved since, or the game is over.
        """
        self._check_revision(revision)
        if self.state.outcome:
            raise self._refused(Reason.GAME_OVER)
        return self._with(self._timeline.extended(time_out(self.state)))

    def intervene(self, act: Callable[[Referee], object]) -> Self:
        """Change the game as its host, as `crazy8s.intervene` does.

        Args:
            act: Called once, with a `Referee`. The log keeps what it did.
        """
        return self._with(self._timeline.extended(intervene(self.state, act)))

    def edit(self, **changes: Unpack[Edits]) -> Self:
        """Change the position as `edit_position` does, and keep the log. It emits `Edited`.

        Args:
            **changes: Any keywords of `edit_position` but `revision`.

        Raises:
            InvalidPosition: If the game is over, or the new position is invalid, or has another
                deck or another number of seats.
        """
        return self._with(self._timeline.extended(edit(self.state, changes)))

    def undo(
        self,
        moves: int = 1,
        *,
        player: int | EllipsisType = ...,
        to: int | EllipsisType = ...,
        revision: int | EllipsisType = ...,
        force: bool = False,
    ) -> Self:
        """Go back to an earlier position of this game or round, under a new revision.

        It emits `TookBack`. Give at most one of `moves`, `player` and `to`.

        Unless it is forced, the take-back must be fair. Since that position was first reached,
        there may have been only undos, and moves by one seat that is still playing. None of those
        moves, undone or not, may have revealed anything. A move reveals if a card was drawn or
        changed hands, a seat left, the game ended, or a house rule read something hidden.

        Args:
            moves: Undo this many of `moves`, with whatever the host did after them.
            player: Go back to the start of the last turn in which this seat moved or, if its last
                move was out of turn, to just before that. A fair take-back stops after the seat's
                last revealing move.
            to: Go back to the position that had this revision.
            revision: The revision that the sender of a request saw, as for `after`.
            force: Undo even if that is unfair: against bots, or when the table agrees.

        Raises:
            InvalidPosition: If there is no such position.
            IllegalMove: If the take-back is unfair, or `revision` is not the present one.
        """
        if (timeline := self._undone(moves, player, to, revision, force)) is None:
            raise self._refused(Reason.UNFAIR_UNDO) from Crazy8sError(
                "to undo all the same, as in a game against bots, pass force=True"
            )
        return self._with(timeline)

    def can_undo(
        self,
        moves: int = 1,
        *,
        player: int | EllipsisType = ...,
        to: int | EllipsisType = ...,
        revision: int | EllipsisType = ...,
        force: bool = False,
    ) -> bool:
        """Tell whether `undo` would work with these arguments, so as to grey a button out."""
        try:
            return self._undone(moves, player, to, revision, force) is not None
        except Crazy8sError:
            return False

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
        """Give the start of this game or round, and then the state after each of `steps`."""
        *earlier, _ = self._timeline.standing()
        return chain((change.known_state() for change in earlier), [self.state])

    def steps(self) -> Iterator[Step]:
        """Give what each move, time-out, intervention and edit that stands did, in order.

        Raises:
            InvalidPosition: If a release before 3.0 saved the game, and its moves did not replay.
        """
        return map(self._timeline.step_at, self._timeline.standing()[1:])

    def _refused(self, reason: Reason) -> IllegalMove:
        return IllegalMove(refusal_for(board_of(self.state), reason))

    def _check_revision(self, revision: object) -> None:
        if not (arguments.is_integer(revision) and revision == self.revision):
            raise self._refused(Reason.GAME_OVER if self.state.outcome else Reason.STALE)

    def _undone(
        self, moves: int, player: object, to: object, revision: object, force: bool
    ) -> Timeline | None:
        """Give the log after an undo, or `None` if that would be unfair."""
        timeline, seat = self._timeline, None
        arguments.instance(TypeError, "undo: force", force, bool)
        if revision is not ...:
            self._check_revision(revision)
        if player is not ...:
            seat = seat_number("undo: player", player, self.state.player_count)
        position = self._position_for(moves, seat, to)
        if seat is not None and not force:
            position = timeline.stopping_short(position, seat)
        return timeline.undone_to(position) if force or timeline.is_fair(position, seat) else None

    def _position_for(self, moves: int, seat: int | None, to: object) -> Change:
        timeline = self._timeline
        moves = arguments.integer(InvalidPosition, "undo: moves", moves)
        if (moves != 1) + (seat is not None) + (to is not ...) > 1:
            raise InvalidPosition("undo takes only one of moves, player and to")
        if seat is not None:
            position, lacking = timeline.before_turn_of(seat), "You have no move to take back"
        elif to is not ...:
            first = timeline.start.revision
            to = arguments.integer(InvalidPosition, "undo: to", to, first, self.revision)
            position = timeline.last.position_at(to)
            lacking = f"The position at revision {to} has been taken back"
        else:
            position = timeline.before_moves(moves)
            lacking = (
                f"There {'is no move' if moves == 1 else f'are not {moves} moves'} to take back"
            )
        if position is None:
            raise InvalidPosition(lacking)
        return position


def _given(argument: object) -> Any:
    """Keep `...`, with which `step` skips a check, from standing for a required argument."""
    return None if argument is ... else argument


@final
@instead(legal_moves="legal_moves(record.state)", outcome="record.state.outcome")
@attrs.frozen(init=False, eq=False, repr=False, match_args=False)
class Record(History, ShortRepr):
    """One game and its log, for undo, replay, saving, and bringing clients up to date.

    Start one from `deal(...)`, or from a state.

    Attributes:
        start: The state in which the record began.
        opening: The events of the deal; empty if the record began from a state.

    Examples:
        >>> from crazy8s import Record, Resign, deal
        >>> record = Record(deal(3, seed=1)).after(Resign(), player=2, revision=0)
        >>> record.can_undo(player=2)
        False
        >>> record = record.undo(force=True)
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

    def view_for(self, player: int | None) -> PlayerView:
        """Show the present position to one seat, or with `None` to a spectator."""
        return view_for(self.state, player)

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

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Record):
            return NotImplemented
        return self.state == other.state and self._log.content() == other._log.content()

    def __hash__(self) -> int:
        return hash((self.start, self.state))

    def __repr__(self) -> str:
        moves = sum(change.mover is not None for change in self._log.standing())
        return f"<Record of {moves} moves to {self.state!r}>"


def record_of(timeline: Timeline, opening: tuple[Event, ...]) -> Record:
    """Wrap a log in a record."""
    record = object.__new__(Record)
    record.__attrs_init__(timeline.start, opening, timeline)
    return record


def timeline_of(game: History) -> Timeline:
    """Give the log of a game, or of a match's present round."""
    return game._timeline


def standing_events(game: History) -> tuple[Event, ...]:
    """List the public events of this game or round, without those that were undone."""
    return tuple(chain.from_iterable(change.events for change in game._timeline.standing()))
