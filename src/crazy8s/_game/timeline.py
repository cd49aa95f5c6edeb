"""The log of one game: every change that was made to it, and which of them still stand."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

import attrs

from .._base.errors import Crazy8sError, InvalidPosition
from .._engine.board import copy_board
from .._engine.table import Call
from .._values.cards import Card
from .._values.events import Event, Joined, TookBack, TurnBegan
from .._values.moves import Move
from .host import intervene, repeating, time_out
from .play import step
from .state import GameState, board_of, state_of
from .step import Secrets, Step, secrets_of, seen_by, step_from

MAX_CHANGES_BEFORE_UNDO = 100_000  # `max_moves` does not limit undos, so this does
_CHECKPOINT_EVERY = 16  # moves


@attrs.frozen
class Intervention:
    """What a record keeps of a host's function: the methods that it called."""

    calls: tuple[Call, ...]


@attrs.frozen
class TimeOut:
    """What a record keeps of a time-out."""


Entry: TypeAlias = tuple[int, Move] | Intervention | TimeOut
"""What was done to a game: a seat's move, an intervention or a time-out."""


class Change:
    """One revision of a game, linked to the one before so that records share their past.

    Nothing may recurse along the links, since a game can be longer than Python's stack is deep.
    That is why this is not an attrs class: `attrs.asdict` would follow them.

    Attributes:
        previous: The change before this one; `None` for the start of the game.
        entry: What was done; `None` for the start and for an undo.
        returns_to: For an undo, the latest change that had the position which it restores.
        checkpoint: The state after it, kept now and then so that an undo replays only a few moves.
    """

    __slots__ = (
        "_origin",
        "checkpoint",
        "entry",
        "events",
        "previous",
        "returns_to",
        "revision",
        "secrets",
    )

    def __init__(
        self,
        previous: Change | None,
        entry: Entry | None,
        events: tuple[Event, ...],
        secrets: Secrets = (),
        returns_to: Change | None = None,
    ) -> None:
        self.previous, self.entry, self.events, self.secrets = previous, entry, events, secrets
        self.revision: int = previous.revision + 1 if previous else 0
        self.returns_to = returns_to
        self._origin: Change | None = returns_to and returns_to.origin
        self.checkpoint: GameState | None = None

    @property
    def origin(self) -> Change:
        """The change that first reached this position: itself, unless it is an undo."""
        return self._origin or self

    @property
    def mover(self) -> int | None:
        """The seat that made this change, if it is a move."""
        return self.entry[0] if isinstance(self.entry, tuple) else None

    def content(self) -> tuple[object, ...]:
        """Give what two equal changes share. Whole hands follow from the single cards."""
        return self.entry, self.events, [card for _, card in self.secrets if type(card) is Card]

    def positions(self) -> Iterator[Change]:
        """Go back through the positions that stand, giving the latest change that had each."""
        change: Change | None = self
        while change:
            yield change
            change = change.origin.previous

    def position_at(self, revision: int) -> Change | None:
        """Find the position that had a revision, unless it has been undone."""
        for position in self.positions():
            if position.origin.revision == revision:
                return position
            if position.origin.revision < revision:
                visit: Change | None = position
                while visit and visit.revision > revision:
                    visit = visit.returns_to
                return position if visit and visit.revision == revision else None
        return None

    def undone_to(self, position: Change) -> Change:
        """Make the undo that follows this change."""
        return Change(self, None, (TookBack(position.origin.revision),), (), position)


def first_change(start: GameState, opening: tuple[Event, ...]) -> Change:
    """Make the change with which a log begins."""
    first = Change(None, None, opening)
    first.revision, first.checkpoint = start.revision, start
    return first


class Timeline(NamedTuple):
    """A game's first state, its latest change, and the state after that."""

    start: GameState
    last: Change
    state: GameState

    def extended(self, entry: Entry, made: Step) -> Timeline:
        """Add what has just been done, in constant time."""
        change = Change(self.last, entry, made.events, secrets_of(made))
        if made.state.moves_made % _CHECKPOINT_EVERY == 0:
            change.checkpoint = made.state
        return Timeline(self.start, change, made.state)

    def changes(self, since: int = -1) -> list[Change]:
        """List the changes after a revision, undone or not."""
        changes: list[Change] = []
        change: Change | None = self.last
        while change and change.revision > since:
            changes.append(change)
            change = change.previous
        return changes[::-1]

    def standing(self) -> list[Change]:
        """List the start, and then the changes that have not been undone."""
        return [position.origin for position in self.last.positions()][::-1]

    def events_by_revision(self, since: int, seat: int | None) -> dict[int, tuple[Event, ...]]:
        """Give the events of each change after a revision, with the cards that a seat saw."""
        found, late = {}, seat is not None and seat >= self.start.player_count
        for change in reversed(self.changes(since)):
            found[change.revision] = change.events
            if seat is not None and change.secrets:
                found[change.revision] = seen_by(seat, change.events, change.secrets, self.state)
            if late and seat is not None and Joined(seat) in change.events:
                seat = None  # an earlier seat of this number was undone, and was somebody else's
        return dict(reversed(found.items()))

    # Undo

    def before_moves(self, count: int) -> Change | None:
        """Find the position before the last `count` moves, if there have been so many."""
        for position in self.last.positions():
            if not count:
                return position
            count -= position.origin.mover is not None
        return None

    def before_turn_of(self, seat: int) -> Change | None:
        """Find the start of the last turn in which a seat moved, or its last move out of turn."""
        moves = (each.origin for each in self.last.positions() if each.origin.mover == seat)
        before_move = next((move.previous for move in moves), None)
        for position in before_move.positions() if before_move else ():
            change = position.origin
            if change.previous is None:
                return position if self.start.current_player == seat else before_move
            if turns := [event for event in change.events if isinstance(event, TurnBegan)]:
                if turns[-1].player != seat:
                    return before_move
                jumped_in = change.events[-1] is not turns[-1] and change.mover == seat
                return change.previous if jumped_in else position
        return None

    def undone_to(self, position: Change) -> Timeline:
        """Go back to a position that stands, under a new revision."""
        if position is self.last:
            return self
        if self.last.revision - self.start.revision >= MAX_CHANGES_BEFORE_UNDO:
            raise InvalidPosition(
                f"nothing more can be undone: this game's log has {MAX_CHANGES_BEFORE_UNDO:,} "
                "changes, which is the limit"
            )
        undo = self.last.undone_to(position)
        return Timeline(self.start, undo, at_revision(self._state_at(undo.origin), undo.revision))

    def _state_at(self, target: Change) -> GameState:
        if target.checkpoint:
            return target.checkpoint
        line = []
        for position in self.last.positions():
            line.append(change := position.origin)
            if change.checkpoint and change.revision < target.revision:
                break
        line.reverse()
        return list(self.replay(line))[line.index(target) - 1].state

    # Replay

    def replay(self, line: Sequence[Change]) -> Iterator[Step]:
        """Make the changes that stand again, from a first one that has a checkpoint.

        A house rule's code may have changed since a game was saved. So a step is given only once
        the steps from it on have matched the log as far as a known state.
        """
        state, unconfirmed = line[0].checkpoint, []
        for change in line[1:]:
            assert state is not None
            made = self._make_again(change, state)
            unconfirmed.append((change, made))
            state = made.state
            if known := self.state if change is line[-1] else change.checkpoint:
                if at_revision(state, known.revision) != known:
                    raise self._no_longer_replays(change, "the position after it is different")
                for each, confirmed in unconfirmed:
                    if confirmed.state.moves_made % _CHECKPOINT_EVERY == 0:
                        each.checkpoint = confirmed.state
                    yield self.last_step() or confirmed if each is line[-1] else confirmed
                unconfirmed = []

    def last_step(self) -> Step | None:
        """Give what the latest change that stands did."""
        change = self.last.origin
        if change.entry is None:
            return None
        return step_from(self.state, change.events, change.secrets, change.mover)

    def _make_again(self, change: Change, state: GameState) -> Step:
        assert change.entry is not None
        try:
            made = make(at_revision(state, change.revision - 1), change.entry)
        except Crazy8sError as error:
            raise self._no_longer_replays(change, "it is refused") from error
        if Change(None, change.entry, made.events, secrets_of(made)).content() != change.content():
            raise self._no_longer_replays(change, "it has other results")
        return made

    def _no_longer_replays(self, change: Change, why: str) -> InvalidPosition:
        number = self.start.moves_made + self.standing().index(change)
        return InvalidPosition(
            f"move {number} (revision {change.revision}) no longer replays: {why}. The rules have "
            "changed since it was made, so the game can be played on, but not replayed or undone "
            "past it"
        )

    def __reduce__(self) -> tuple[object, ...]:
        changes = [(change.entry, change.events, change.secrets) for change in self.changes()]
        return _unpickled, (self.start, changes, self.state)


def make(state: GameState, entry: Entry) -> Step:
    """Validate an entry, and make it."""
    if isinstance(entry, Intervention):
        return intervene(state, repeating(entry.calls))
    if isinstance(entry, TimeOut):
        return time_out(state)
    return step(state, entry[1], player=entry[0])


def restored(start: GameState, last: Change, state: GameState) -> Timeline:
    """Put a stored log together with its latest state, from which later moves can be replayed."""
    if last.origin.checkpoint is None:
        last.origin.checkpoint = state
    return Timeline(start, last, state)


def _unpickled(
    start: GameState,
    changes: Iterable[tuple[Entry | None, tuple[Event, ...], Secrets]],
    state: GameState,
) -> Timeline:
    (_, opening, _), *later = changes
    last = first_change(start, opening)
    for entry, events, secrets in later:
        undone = last.position_at(events[0].to) if isinstance(events[0], TookBack) else None
        last = Change(last, entry, events, secrets, undone)
    return restored(start, last, state)


def at_revision(state: GameState, revision: int) -> GameState:
    """Give the same position under another revision."""
    if state.revision == revision:
        return state
    board = copy_board(board_of(state))
    board.revision = revision
    return state_of(board)
