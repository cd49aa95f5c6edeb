"""Rounds played one after another, for points."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import final

import attrs

from .._base import arguments
from .._base.arguments import MAX_INTEGER
from .._base.errors import InvalidPosition, InvalidRules
from .._base.guesses import instead
from .._base.shuffle import Seed, derive, key_from
from .._rules.options import MAX_PLAYERS
from .._rules.rules import LEAFLET, Rules
from .._values.events import Event, RoundBegan, RoundEnded
from .._values.outcome import RoundResult
from .deal import deal, deal_round
from .points import Scoring, check_points, result_of
from .record import History, Record, record_of, timeline_of
from .rounds import Round, Rounds
from .setup import seat_number, table_size
from .timeline import Timeline
from .view import PlayerView, view_for

_TRADITIONAL = Scoring()


def _scores(scores: Iterable[int]) -> tuple[int, ...]:
    scores = arguments.sequence(InvalidPosition, "scores", scores, MAX_PLAYERS)
    return tuple(
        [arguments.integer(InvalidPosition, "scores: each", n, -MAX_INTEGER) for n in scores]
    )


@final
@attrs.frozen(kw_only=True)
class MatchView:
    """A match as one seat sees it, safe to send to that player.

    Besides `view`, this round as that seat sees it, its fields are those of `Match`.
    """

    view: PlayerView
    scoring: Scoring
    round: int
    scores: tuple[int, ...]
    winners: tuple[int, ...] | None
    result: RoundResult | None


@final
@instead(legal_moves="legal_moves(match.state)", outcome="match.winners, or match.state.outcome")
@attrs.frozen(kw_only=True)
class Match(History):
    """Rounds played for points. Start one with `Match.new`.

    It has the methods of a `Record`, which act on the present round and keep the scores in step.
    For a handicap, use `attrs.evolve(match, scores=...)`.

    Attributes:
        scoring: How it is scored.
        round: The number of this round, from 1.
        scores: Each seat's total, which includes a round as soon as it ends.
        record: This round's record.

    Raises:
        InvalidPosition: If `attrs.evolve` is given scores or a record that do not fit the match.

    Examples:
        >>> from crazy8s import Resign
        >>> from crazy8s.scoring import Match
        >>> match = Match.new(2, seed=1).after(Resign(), player=1, revision=0)
        >>> match.scores, match.undo().scores, match.next_round().round
        ((91, 0), (0, 0), 2)
    """

    scoring: Scoring
    round: int
    scores: tuple[int, ...] = attrs.field(converter=_scores)
    record: Record
    _rounds: Rounds = attrs.field(repr=False)

    def __new__(cls, *players: object, **fields: object) -> Match:
        if players or "players" in fields:
            raise TypeError("a match is started with Match.new(players, rules)")
        return object.__new__(cls)

    def __attrs_post_init__(self) -> None:
        """Bring the scores and the rounds up to date with the record, however it was changed."""
        arguments.instance(InvalidPosition, "scoring", self.scoring, Scoring)
        record = arguments.instance(InvalidPosition, "record", self.record, Record)
        before, result = self._rounds.present, result_of(record, self.scoring)
        continues = _continues(record, before.record)
        scores = self._rescored(before.result, result, continues)
        object.__setattr__(self, "scores", scores)
        check_match(self, record.state.player_count)
        endings = before.endings if continues else ()
        if result and not (endings and endings[-1][0] == record.revision):
            ended = RoundEnded(self.round, result.gains, scores, winners=result.winners)
            endings += ((record.revision, ended),)
        now = Round(before.revision, before.began, endings, record.state.outcome, result, record)
        rounds = Rounds(self._rounds.key, self._rounds.earlier, now, scores)
        object.__setattr__(self, "_rounds", rounds)

    @classmethod
    def new(
        cls,
        players: int,
        rules: Rules = LEAFLET,
        scoring: Scoring = _TRADITIONAL,
        *,
        seed: Seed | None = None,
    ) -> Match:
        """Deal the first round. The seed fixes the shuffles of every round."""
        arguments.instance(InvalidRules, "scoring", scoring, Scoring)
        key = key_from(seed)
        record = Record(deal(players, rules, seed=derive(key, "round 1")))
        check_points(scoring, rules)
        scores = (0,) * int(players)
        rounds = Rounds(key, (), Round(0), scores)
        return cls(scoring=scoring, round=1, scores=scores, record=record, rounds=rounds)

    @property
    def winners(self) -> tuple[int, ...] | None:
        """The seats that won the match, several in a tie; `None` until it ends."""
        return winners_of(self, over=self.state.outcome is not None)

    @property
    def result(self) -> RoundResult | None:
        """How this round was scored; `None` until it is over."""
        return self._rounds.present.result

    @property
    def results(self) -> tuple[RoundResult, ...]:
        """How each finished round was scored, in order, by that round's own seat numbers."""
        rounds = (*self._rounds.earlier, self._rounds.present)
        return tuple(each.result for each in rounds if each.result)

    def view_for(self, player: int | None) -> MatchView:
        """Show the match to one seat, or with `None` to a spectator."""
        return MatchView(
            view=view_for(self.state, player),
            scoring=self.scoring,
            round=self.round,
            scores=self.scores,
            winners=self.winners,
            result=self.result,
        )

    def next_round(self, *, seats: Sequence[int | None] | None = None) -> Match:
        """Deal the next round, which adds 1 to the revision.

        Args:
            seats: Who plays it, if not everybody. For each new seat, give the seat that its player
                had in this round, or `None` for a newcomer, who starts with no points.

        Raises:
            InvalidPosition: If this round is not over, the match is over, or `seats` does not fit.
        """
        if self.state.outcome is None:
            raise InvalidPosition("the next round cannot start before this one is over")
        if self.winners is not None:
            raise InvalidPosition("the match is over, so there is no next round")
        seats = self._checked_seats(range(len(self.scores)) if seats is None else seats)
        number, revision = self.round + 1, self.revision + 1
        seed, first = derive(self._rounds.key, f"round {number}"), self.round % len(seats)
        rules = self.state.rules
        record = Record(
            deal_round(len(seats), rules, seed=seed, first_player=first, revision=revision)
        )
        scores = tuple(0 if seat is None else self.scores[seat] for seat in seats)
        rounds = self._rounds.followed_by(Round(revision, RoundBegan(number, seats)), scores)
        return attrs.evolve(self, round=number, scores=scores, record=record, rounds=rounds)

    @property
    def _timeline(self) -> Timeline:
        return timeline_of(self.record)

    def _with(self, timeline: Timeline) -> Match:
        return attrs.evolve(self, record=record_of(timeline, self.record.opening))

    def _events(self, since: int | None, seat: int | None) -> tuple[Event, ...]:
        if since is None:
            return tuple(self._rounds.present.events(-1, seat))
        since = arguments.integer(InvalidPosition, "since", since, 0, self.revision)
        return self._rounds.events(since, seat)

    def _checked_seats(self, seats: Iterable[int | None]) -> tuple[int | None, ...]:
        seats = arguments.sequence(InvalidPosition, "seats", seats, MAX_PLAYERS)
        table_size(self.state.rules, len(seats))
        staying = [seat_number("seats: each", s, len(self.scores)) for s in seats if s is not None]
        if len(set(staying)) < len(staying):
            raise InvalidPosition("seats must not list a seat twice")
        return tuple(None if seat is None else int(seat) for seat in seats)

    def _rescored(
        self, counted: RoundResult | None, result: RoundResult | None, continues: bool
    ) -> tuple[int, ...]:
        """Replace the gains that the scores include with those of the round as it stands."""
        lost, won = (each.gains if each else () for each in (counted, result))
        if self.scores != self._rounds.scores:
            if lost != won:
                raise InvalidPosition(
                    "scores cannot change together with the round's result: change one at a time"
                )
            return self.scores
        scores = [old - gain for old, gain in zip_longest(self.scores, lost, fillvalue=0)]
        if continues:  # a seat may have been added, or its joining undone
            scores = (scores + [0] * MAX_PLAYERS)[: self.state.player_count]
        return _scores([old + sum(won[seat : seat + 1]) for seat, old in enumerate(scores)])


def _continues(record: Record, earlier: Record | None) -> bool:
    """Tell whether a record goes on from an earlier one, or else begins anew after it."""
    if earlier is None:
        return True
    last = timeline_of(earlier).last
    for then in timeline_of(record).changes(earlier.revision - 1)[:1]:
        if then is last or (record.start, then.content()) == (earlier.start, last.content()):
            return True
    if record.start.revision < earlier.revision:
        raise InvalidPosition(
            f"record must go on from the match's own, or start at revision {earlier.revision}. "
            "To go back, use match.undo()"
        )
    return False


def winners_of(match: Match | MatchView, *, over: bool) -> tuple[int, ...] | None:
    """Find who has won a match, given whether this round is `over`."""
    scoring, scores = match.scoring, match.scores
    if not (over and (max(scores) >= scoring.target or match.round >= scoring.max_rounds)):
        return None
    best = max(scores) if scoring.style == "collect" else min(scores)
    return tuple(seat for seat, score in enumerate(scores) if score == best)


def rounds_of(match: Match) -> Rounds:
    """Give the private part of a match, for saving it."""
    return match._rounds  # noqa: SLF001


def check_match(match: Match | MatchView, players: int) -> None:
    """Check that a match's round number and scores fit it."""
    arguments.integer(InvalidPosition, "round", match.round, 1, match.scoring.max_rounds)
    if len(match.scores) != players:
        raise InvalidPosition("scores must have one score for each seat")
