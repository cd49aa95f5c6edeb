"""The log of one game: every change that was made to it, and which of them still stand."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from .._base.errors import InvalidPosition
from .._engine.board import copy_board
from .._values.cards import Card
from .._values.events import Edited, Event, Joined, TookBack, TurnBegan
from .._values.moves import Move
from .state import GameState, board_of, state_of
from .step import Secrets, Step, reveals, secrets_of, seen_by, step_from

MAX_CHANGES_BEFORE_UNDO = 100_000  # `max_moves` does not limit undos, so this does


class Change:
    """One revision of a game, linked to the one before so that records share their past.

    Nothing may recurse along the links, since a game can be longer than Python's stack is deep.
    That is why this is not an attrs class: `attrs.asdict` would follow them.

    Attributes:
        previous: The change before this one; `None` for the start of the game.
        mover: The seat that made it, if it is a move.
        reveals: Whether it is a change that no fair take-back may pass over.
        returns_to: For an undo, the latest change that had the position which it restores.
        fair: A seat and a revision. Each change since that revision is an undo, or a move by that
            seat which reveals nothing.
        state: The position that it reached. It is `None` for an undo, and for a change from an old
            save that could not be replayed.
        saved: What `wire` writes for it, kept so that it is worked out only once. The last change
            that was loaded has the text of them all, and the ones before it have none.
    """

    __slots__ = (
        *("previous", "revision", "mover", "reveals", "returns_to", "fair", "saved", "_origin"),
        *("move", "events", "secrets", "state"),  # which `wire` fills in only when they are needed
    )

    def __init__(
        self,
        previous: Change | None,
        mover: int | None = None,
        reveals: bool = True,
        returns_to: Change | None = None,
    ) -> None:
        self.previous, self.mover, self.reveals = previous, mover, reveals
        self.revision: int = previous.revision + 1 if previous else 0
        self.returns_to = returns_to
        self._origin: Change | None = returns_to and returns_to.origin
        self.saved: str | None = None
        if reveals or previous is None:
            self.fair: tuple[int | None, int] = mover, self.revision
        elif returns_to or previous.fair[0] == mover:
            self.fair = previous.fair
        else:
            self.fair = mover, previous.revision

    def filled(
        self,
        move: Move | None,
        events: tuple[Event, ...],
        secrets: Secrets,
        state: GameState | None,
    ) -> Change:
        """Fill in what happened, and return this change."""
        self.move, self.events, self.secrets, self.state = move, events, secrets, state
        return self

    @property
    def origin(self) -> Change:
        """The change that first reached this position: itself, unless it is an undo."""
        return self._origin or self

    def known_state(self) -> GameState:
        """Give the position that this change reached, or say why it is lost."""
        if self.state is None:
            raise InvalidPosition(
                f"the position at revision {self.revision} is not known: an earlier release saved "
                "this game without it, and its moves do not replay under today's house rules"
            )
        return self.state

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
        undo = Change(self, None, False, position)
        return undo.filled(None, (TookBack(position.origin.revision),), (), None)


def first_change(start: GameState, opening: tuple[Event, ...]) -> Change:
    """Make the change with which a log begins."""
    first = Change(None).filled(None, opening, (), start)
    first.revision, first.fair = start.revision, (None, start.revision)
    return first


class Timeline(NamedTuple):
    """A game's first state, its latest change, and the state after that."""

    start: GameState
    last: Change
    state: GameState

    def extended(self, made: Step, mover: int | None = None, move: Move | None = None) -> Timeline:
        """Add a move that has just been made or, with none, what the host has just done."""
        change = Change(self.last, mover, move is None or reveals(made))
        change.filled(move, made.events, secrets_of(made), made.state)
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
                seat = None  # Whoever had this seat before its player joined was somebody else.
        return dict(reversed(found.items()))

    def step_at(self, change: Change) -> Step:
        """Give what a change that stands did. The latest one has the present revision."""
        state = self.state if change is self.last.origin else change.known_state()
        return step_from(state, change.events, change.secrets, change.mover)

    def content(self) -> tuple[object, ...]:
        """Give all that must be the same for two logs to be equal.

        Of the cards that moved face down it has only the single ones, since the bit mask of a
        whole hand depends on which of two identical cards is in it.
        """
        told = [
            (each.mover, each.move, each.events, [c for _, c in each.secrets if type(c) is Card])
            for each in self.changes()
        ]
        return told, [(each.reveals, each.state) for each in self.standing()]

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
            if change.previous is None or isinstance(change.events[0], Edited):
                return position if change.known_state().current_player == seat else before_move
            if turns := [event for event in change.events if isinstance(event, TurnBegan)]:
                if turns[-1].player != seat:
                    return before_move
                jumped_in = change.events[-1] is not turns[-1] and change.mover == seat
                return change.previous if jumped_in else position
        return None

    def stopping_short(self, position: Change, seat: int) -> Change:
        """Go back towards a position, but stop after an earlier move by a seat that revealed."""
        for each in self.last.positions():
            revealed = each.origin.reveals and each.origin.mover == seat
            if each is position or (revealed and each is not self.last):
                break
        return each

    def is_fair(self, position: Change, seat: int | None) -> bool:
        """Tell whether a seat, or with `None` whoever moved last, may go back to a position."""
        mover, since = self.last.fair
        may_ask = seat in (None, mover) and mover in board_of(self.state).playing
        return position is self.last or (may_ask and position.origin.revision >= since)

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
        return Timeline(self.start, undo, at_revision(undo.origin.known_state(), undo.revision))

    def __reduce__(self) -> tuple[object, ...]:
        changes = [
            (each.mover, each.reveals, each.move, each.events, each.secrets, each.state)
            for each in self.changes()
        ]
        return _unpickled, (self.start, changes, self.state)


def _unpickled(start: GameState, changes: Iterable[Any], state: GameState) -> Timeline:
    (_, _, _, opening, _, _), *later = changes
    last = first_change(start, opening)
    for mover, revealed, move, events, secrets, reached in later:
        if isinstance(events[0], TookBack) and (position := last.position_at(events[0].to)):
            last = last.undone_to(position)
        else:
            last = Change(last, mover, revealed).filled(move, events, secrets, reached)
    return Timeline(start, last, state)


def at_revision(state: GameState, revision: int) -> GameState:
    """Give the same position under another revision."""
    if state.revision == revision:
        return state
    board = copy_board(board_of(state))
    board.revision = revision
    return state_of(board)
