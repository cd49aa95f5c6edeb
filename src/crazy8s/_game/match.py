"""Rounds played one after another, for points."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from types import EllipsisType
from typing import final

import attrs

from .._base import arguments
from .._base.arguments import MAX_INTEGER
from .._base.errors import InvalidPosition, InvalidRules
from .._base.shuffle import Seed, derive, key_from
from .._engine.table import Referee
from .._rules.options import MAX_PLAYERS
from .._rules.rules import LEAFLET, Rules
from .._values.events import Event
from .._values.moves import Move
from .deal import deal
from .points import RoundResult, Scoring, result_of
from .record import Record
from .setup import seat_number, table_size
from .state import GameState, edit_position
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
@attrs.frozen(kw_only=True)
class Match:
    """Rounds played for points. Start one with `Match.new`.

    Attributes:
        scoring: How it is scored.
        round: The number of this round, from 1.
        scores: Each seat's total, which takes in a round as soon as it ends.
        record: This round's record.

    Raises:
        InvalidPosition: If a change such as a handicap leaves no match that could be played on.

    Examples:
        >>> from crazy8s import Resign
        >>> from crazy8s.scoring import Match
        >>> match = Match.new(2, seed=1).after(Resign(), player=1)
        >>> match.scores, match.next_round().round
        ((91, 0), 2)
    """

    scoring: Scoring
    round: int
    scores: tuple[int, ...] = attrs.field(converter=_scores)
    record: Record
    _key: bytes = attrs.field(repr=False, alias="_key")

    def __attrs_post_init__(self) -> None:
        arguments.instance(InvalidPosition, "scoring", self.scoring, Scoring)
        record = arguments.instance(InvalidPosition, "record", self.record, Record)
        check_match(self, record.state.player_count)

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
        record = _deal_round(players, rules, key, number=1, revision=0)
        return cls(scoring=scoring, round=1, scores=(0,) * int(players), record=record, _key=key)

    @property
    def state(self) -> GameState:
        """The state of this round."""
        return self.record.state

    @property
    def revision(self) -> int:
        """The revision of `state`."""
        return self.state.revision

    @property
    def winners(self) -> tuple[int, ...] | None:
        """The seats that won the match, several in a tie; `None` until it ends."""
        return winners_of(self, over=self.state.outcome is not None)

    @property
    def result(self) -> RoundResult | None:
        """How this round was scored; `None` until it is over."""
        return result_of(self.record, self.scoring)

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

    def events(self, since: int | None = None, *, player: int | None = None) -> tuple[Event, ...]:
        """Do as `Record.events` does. A revision from an earlier round gives all of this one.

        Raises:
            InvalidPosition: If `since` is not a revision of this match.
        """
        if since is not None:
            since = arguments.integer(InvalidPosition, "since", since, 0, self.state.revision)
        earlier = since is None or since < self.record.start.revision
        return self.record.events(None if earlier else since, player=player)

    def after(self, move: Move, *, player: int, revision: int | EllipsisType = ...) -> Match:
        """Make a move as `Record.after` does, and score the round if that ends it."""
        return self._with(self.record.after(move, player=player, revision=revision))

    def intervene(self, act: Callable[[Referee], object]) -> Match:
        """Step in as `Record.intervene` does. A seat that is added starts at 0 points."""
        return self._with(self.record.intervene(act))

    def next_round(self, *, seats: Sequence[int | None] | None = None) -> Match:
        """Deal the next round, which adds 1 to the revision.

        Args:
            seats: Who plays it, if not everybody: for each new seat, the old seat whose score it
                takes, or `None` for a newcomer, at 0.

        Raises:
            InvalidPosition: If this round is not over or the match is, or for such seats as the
                rules or the last round lack.
        """
        state, number = self.state, self.round + 1
        if state.outcome is None:
            raise InvalidPosition("the next round cannot start before this one is over")
        if self.winners is not None:
            raise InvalidPosition("the match is over, so there is no next round")
        scores = self.scores if seats is None else self._scores_for(seats)
        record = _deal_round(len(scores), state.rules, self._key, number, state.revision + 1)
        return attrs.evolve(self, round=number, scores=scores, record=record)

    def _scores_for(self, seats: Sequence[int | None]) -> tuple[int, ...]:
        seats = arguments.sequence(InvalidPosition, "seats", seats, MAX_PLAYERS)
        table_size(self.state.rules, len(seats))
        staying = [seat_number("seats: each", s, len(self.scores)) for s in seats if s is not None]
        if len(set(staying)) < len(staying):
            raise InvalidPosition("seats must not list a seat twice")
        return tuple(0 if seat is None else self.scores[seat] for seat in seats)

    def _with(self, record: Record) -> Match:
        scores = self.scores + (0,) * (record.state.player_count - len(self.scores))
        if result := result_of(record, self.scoring):
            scores = tuple(old + gain for old, gain in zip(scores, result.gains, strict=True))
        return attrs.evolve(self, record=record, scores=scores)


def winners_of(match: Match | MatchView, *, over: bool) -> tuple[int, ...] | None:
    """Find who has won a match, given whether this round is `over`."""
    scoring, scores = match.scoring, match.scores
    if not (over and (max(scores) >= scoring.target or match.round >= scoring.max_rounds)):
        return None
    best = max(scores) if scoring.style == "collect" else min(scores)
    return tuple(seat for seat, score in enumerate(scores) if score == best)


def key_of(match: Match) -> bytes:
    """Give the key from which a match's rounds are dealt, for saving it."""
    return match._key  # noqa: SLF001


def check_match(match: Match | MatchView, players: int) -> None:
    """Check that a match can be played on. It may have a handicap, or an edited record."""
    arguments.integer(InvalidPosition, "round", match.round, 1, match.scoring.max_rounds)
    if len(match.scores) != players:
        raise InvalidPosition("scores must have one score for each seat")


def _deal_round(players: int, rules: Rules, key: bytes, number: int, revision: int) -> Record:
    first = (number - 1) % players if number > 1 else 0  # deal checks `players`, the first time
    opening = deal(players, rules, seed=derive(key, f"round {number}"), first_player=first)
    return Record(attrs.evolve(opening, state=edit_position(opening.state, revision=revision)))
