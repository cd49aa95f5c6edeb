"""What a match remembers of its rounds, and the events that it gives for them."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterator
from typing import NamedTuple

from .._values.events import Event, GameEnded, RoundBegan, RoundEnded
from .._values.outcome import Outcome, RoundResult
from .points import Scoring
from .record import Record, timeline_of


class Round(NamedTuple):
    """One round of a match.

    Attributes:
        revision: The revision at which it was dealt.
        began: The event that opened it. The first round has none.
        endings: Each time that it ended, by revision. All but the last were undone.
        outcome: How it ended, if it is over.
        result: How it was scored, if it is over.
        record: Its whole log, which only the last two rounds keep.
    """

    revision: int
    began: RoundBegan | None = None
    endings: tuple[tuple[int, RoundEnded], ...] = ()
    outcome: Outcome | None = None
    result: RoundResult | None = None
    record: Record | None = None

    def events(self, since: int, seat: int | None) -> Iterator[Event]:
        """Give its events after a revision, with the cards that a seat of this round saw."""
        if self.began and since < self.revision:
            yield self.began
        if self.record:
            endings = dict(self.endings)
            for at, events in timeline_of(self.record).events_by_revision(since, seat).items():
                yield from events
                if at in endings:
                    yield endings[at]
        elif self.outcome and since < self.endings[-1][0]:
            yield from (GameEnded(self.outcome), self.endings[-1][1])

    def seat_before(self, seat: int | None) -> int | None:
        """Find the seat that a player of this round had in the one before, if any."""
        seats = self.began.seats if self.began else ()
        return seats[seat] if seat is not None and seat < len(seats) else None


# A dataclass, so that `attrs.evolve` carries it over but `attrs.asdict` does not look inside.
@dataclasses.dataclass(frozen=True, repr=False)
class Rounds:
    """The private part of a match.

    Attributes:
        key: The key from which every round is dealt.
        hand_counts: The cards that each seat is dealt, or `None` for the rules' own size. It is
            empty if nobody has a handicap, and lacks any seat that joined in this round.
        earlier: The rounds before the present one.
        present: The present round.
        scoring: The match's, so that one given to `attrs.evolve` can be told from it.
        scores: Likewise, the match's totals.
    """

    key: bytes
    hand_counts: tuple[int | None, ...]
    earlier: tuple[Round, ...]
    present: Round
    scoring: Scoring
    scores: tuple[int, ...]

    def events(self, since: int, seat: int | None) -> tuple[Event, ...]:
        """Give the events after a revision, with the cards that a present seat's player saw."""
        found = []
        for each in reversed((*self.earlier, self.present)):
            found.append(each.events(since, seat))
            if since >= each.revision:
                break
            seat = each.seat_before(seat)
        return tuple(event for events in reversed(found) for event in events)

    def hand_counts_for(self, seats: tuple[int | None, ...]) -> tuple[int | None, ...]:
        """Give the `hand_counts` of the next round, in which these seats' players sit."""
        counts: dict[int | None, int | None] = dict(enumerate(self.hand_counts))
        moved = tuple(map(counts.get, seats))
        return moved if any(moved) else ()

    def followed_by(
        self, new: Round, hand_counts: tuple[int | None, ...], scores: tuple[int, ...]
    ) -> Rounds:
        """Begin another round, and reduce the one before last to its result."""
        older = [
            each._replace(record=None, endings=each.endings[-1:]) for each in self.earlier[-1:]
        ]
        earlier = (*self.earlier[:-1], *older, self.present)
        return Rounds(self.key, hand_counts, earlier, new, self.scoring, scores)
