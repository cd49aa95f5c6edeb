"""Rounds played one after another, for points."""

from __future__ import annotations

import dataclasses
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
from .._values.events import Dealt, Event, RoundBegan, RoundEnded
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
    For a handicap in points, use `attrs.evolve(match, scores=...)`. Evolving `scoring` scores the
    present round again.

    Attributes:
        scoring: How it is scored.
        round: The number of this round, from 1.
        scores: Each seat's total, which includes a round as soon as it ends.
        record: This round's record.

    Raises:
        InvalidPosition: If `attrs.evolve` is given a record, or scores that do not fit the match.

    Examples:
        >>> from crazy8s import Resign
        >>> from crazy8s.scoring import Match
        >>> match = Match.new(2, seed=1).after(Resign(), player=1, revision=0)
        >>> match.scores, match.undo(force=True).scores, match.next_round().round
        ((91, 0), (0, 0), 2)
    """

    scoring: Scoring
    round: int
    scores: tuple[int, ...] = attrs.field(converter=_scores)
    record: Record = attrs.field(init=False)
    _rounds: Rounds = attrs.field(repr=False)

    def __new__(cls, *players: object, **fields: object) -> Match:
        if players or "players" in fields:
            raise TypeError("a match is started with Match.new(players, rules)")
        if "record" in fields:
            raise InvalidPosition(
                "record cannot be replaced: to change the position, write match.edit(hands=...), "
                "which takes the keywords of edit_position"
            )
        return object.__new__(cls)

    def __attrs_post_init__(self) -> None:
        rounds, scores = self._rounds, self.scores
        assert rounds.present.record is not None
        object.__setattr__(self, "record", record := rounds.present.record)
        arguments.instance(InvalidPosition, "scoring", self.scoring, Scoring)
        check_standing(self, record.state.player_count)
        if self.scoring is rounds.scoring and scores == rounds.scores:
            return
        present = rounds.present
        if self.scoring != rounds.scoring:
            check_points(self.scoring, record.state.rules)
            present = present._replace(result=result_of(record, self.scoring))
            scores = self._scores_with(present)
            if scores != self.scores != rounds.scores:
                raise InvalidPosition(
                    "scores cannot change together with the round's result: change one at a time"
                )
        rounds = dataclasses.replace(rounds, present=present, scoring=self.scoring, scores=scores)
        object.__setattr__(self, "scores", scores)
        object.__setattr__(self, "_rounds", rounds)

    @classmethod
    def new(
        cls,
        players: int,
        rules: Rules = LEAFLET,
        scoring: Scoring = _TRADITIONAL,
        *,
        seed: Seed | None = None,
        hand_counts: Sequence[int] | None = None,
    ) -> Match:
        """Deal the first round.

        Args:
            players: The number of seats.
            rules: The rules of every round.
            scoring: How the rounds are scored.
            seed: Fixes the shuffles of every round. Leave it out on a server.
            hand_counts: How many cards each seat's player is dealt in every round, for a handicap.
                Anybody who joins later gets the rules' own size.

        Raises:
            InvalidRules: If `scoring` has points for a card that the deck lacks.
        """
        arguments.instance(InvalidRules, "scoring", scoring, Scoring)
        key = key_from(seed)
        dealt = deal(players, rules, seed=derive(key, "round 1"), hand_counts=hand_counts)
        check_points(scoring, rules)
        scores, counts = (0,) * int(players), tuple[int, ...]()
        if hand_counts is not None and isinstance(hands := dealt.events[0], Dealt):
            counts = hands.hand_counts or (hands.hand_size,) * len(scores)
        rounds = Rounds(key, counts, (), Round(0, record=Record(dealt)), scoring, scores)
        return cls(scoring=scoring, round=1, scores=scores, rounds=rounds)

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
        rules, counts = self.state.rules, self._rounds.hand_counts_for(seats)
        sizes = [count or rules.hand_sizes[len(seats)] for count in counts] or None
        dealt = deal_round(
            len(seats), rules, seed=seed, first_player=first, revision=revision, hand_counts=sizes
        )
        scores = tuple(0 if seat is None else self.scores[seat] for seat in seats)
        new = Round(revision, RoundBegan(number, seats), record=Record(dealt))
        rounds = self._rounds.followed_by(new, counts, scores)
        return Match(scoring=self.scoring, round=number, scores=scores, rounds=rounds)

    @property
    def _timeline(self) -> Timeline:
        return timeline_of(self.record)

    def _with(self, timeline: Timeline) -> Match:
        if timeline is self._timeline:
            return self
        record, old = record_of(timeline, self.record.opening), self._rounds.present
        result = result_of(record, self.scoring)
        present = Round(old.revision, old.began, old.endings, record.state.outcome, result, record)
        scores = self._scores_with(present)
        if result:
            ended = RoundEnded(self.round, result.gains, scores, winners=result.winners)
            present = present._replace(endings=(*old.endings, (record.revision, ended)))
        rounds = dataclasses.replace(self._rounds, present=present, scores=scores)
        return Match(scoring=self.scoring, round=self.round, scores=scores, rounds=rounds)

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

    def _scores_with(self, present: Round) -> tuple[int, ...]:
        """Replace this round's gains in the scores. The number of seats may have changed."""
        assert present.record is not None
        lost, won = (each.gains if each else () for each in (self.result, present.result))
        seats = range(present.record.state.player_count)
        totals = zip_longest(self.scores, lost, won, seats, fillvalue=0)
        return _scores([score - old + new for score, old, new, _ in totals][: len(seats)])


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


def check_standing(match: Match | MatchView, players: int) -> None:
    """Check that a match's round number and scores fit it."""
    arguments.integer(InvalidPosition, "round", match.round, 1, match.scoring.max_rounds)
    if len(match.scores) != players:
        raise InvalidPosition("scores must have one score for each seat")
