"""Points, and matches of several rounds, as in the traditional game. The leaflet has none."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import pairwise
from typing import Literal, TypeAlias, final, get_args

import attrs

from ._game.deal import deal
from ._game.position import edit_position
from ._game.record import Record
from ._game.state import GameState
from ._model.cards import Card
from ._model.moves import Move
from ._rules import options
from ._rules.rules import LEAFLET, Rules
from ._support import expect
from ._support.errors import InvalidPosition, InvalidRules
from ._support.expect import OMITTED
from ._support.shuffle import Seed, derive, key_from
from ._support.values import FrozenMap

__all__ = ["Match", "Scoring", "ScoringStyle"]

ScoringStyle: TypeAlias = Literal["collect", "penalty"]
"""Who scores when a round ends."""

_WILD_POINTS = 50
_FACE_POINTS = 10
# Low enough that no score can pass 2**53: a match ends in the round that reaches the target.
_MAX_POINTS = 10**9
_MAX_TARGET = 10**15


def _points(value: Mapping[int, int]) -> Mapping[int, int]:
    entries = (
        (
            options.rank("points", rank),
            expect.integer(InvalidRules, "points: a card's worth", worth, 0, _MAX_POINTS),
        )
        for rank, worth in expect.pairs(InvalidRules, "points", value, options.RANK_COUNT)
    )
    return FrozenMap(sorted(entries))


def _style(value: ScoringStyle) -> ScoringStyle:
    choices: tuple[ScoringStyle, ...] = get_args(ScoringStyle)
    return expect.one_of(InvalidRules, "style", value, choices)


def _target(value: int) -> int:
    return expect.integer(InvalidRules, "target", value, 1, _MAX_TARGET)


def _max_rounds(value: int) -> int:
    return expect.integer(InvalidRules, "max_rounds", value, 1)


@final
@attrs.frozen(kw_only=True)
class Scoring:
    """How a match is scored.

    Attributes:
        points: Rank to a card's worth. Other cards are worth 50 if wild, else their rank up to 10.
        style: With `"collect"` each winner adds the points in the hands of all who did not win,
            and the highest score wins. With `"penalty"` each of the others adds the points in
            their own hand, and the lowest score wins.
        target: The match ends with the round in which a score reaches this.
        max_rounds: The match ends after this many rounds at the latest.

    Raises:
        InvalidRules: For a wrong value. It names the field.
    """

    points: Mapping[int, int] = attrs.field(default=FrozenMap(), converter=_points)
    style: ScoringStyle = attrs.field(default="collect", converter=_style)
    target: int = attrs.field(default=100, converter=_target)
    max_rounds: int = attrs.field(default=100, converter=_max_rounds)


_TRADITIONAL = Scoring()


@final
@attrs.frozen(kw_only=True)
class Match:
    """Rounds played for points. Start one with `Match.new`.

    Attributes:
        scoring: How it is scored.
        round: The number of this round, from 1.
        scores: Each seat's total, which takes in a round as soon as it ends.
        record: This round's record.
    """

    scoring: Scoring
    round: int
    scores: tuple[int, ...]
    record: Record
    _key: bytes = attrs.field(repr=False, alias="_key")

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
        expect.instance(InvalidRules, "scoring", scoring, Scoring)
        key = key_from(seed)
        record = _deal_round(players, rules, key, number=1, revision=0)
        return cls(scoring=scoring, round=1, scores=(0,) * players, record=record, _key=key)

    @property
    def state(self) -> GameState:
        """The state of this round."""
        return self.record.state

    @property
    def winners(self) -> tuple[int, ...] | None:
        """The seats that won the match, several in a tie; `None` until it ends."""
        scoring = self.scoring
        last_round = max(self.scores) >= scoring.target or self.round >= scoring.max_rounds
        if self.state.outcome is None or not last_round:
            return None
        best = max(self.scores) if scoring.style == "collect" else min(self.scores)
        return tuple(seat for seat, score in enumerate(self.scores) if score == best)

    def after(self, move: Move, *, player: int, revision: int = OMITTED) -> Match:
        """Make a move as `Record.after` does, and score the round if that ends it."""
        record = self.record.after(move, player=player, revision=revision)
        gains = _gains(record, self.scoring)
        scores = tuple(score + gain for score, gain in zip(self.scores, gains, strict=True))
        return attrs.evolve(self, record=record, scores=scores)

    def next_round(self) -> Match:
        """Deal the next round, which adds 1 to the revision.

        Raises:
            InvalidPosition: If this round is not over, or the match is.
        """
        state, number = self.state, self.round + 1
        if state.outcome is None:
            raise InvalidPosition("the next round cannot start before this one is over")
        if self.winners is not None:
            raise InvalidPosition("the match is over, so there is no next round")
        record = _deal_round(state.player_count, state.rules, self._key, number, state.revision + 1)
        return attrs.evolve(self, round=number, record=record)


def key_of(match: Match) -> bytes:
    """Give the key from which a match's rounds are dealt, for saving it."""
    return match._key  # noqa: SLF001


def check_match(match: Match) -> None:
    """Check a match that was loaded."""
    start = match.record.start
    expect.integer(InvalidPosition, "round", match.round, 1, match.scoring.max_rounds)
    dealt = _deal_round(start.player_count, start.rules, key_of(match), match.round, start.revision)
    if (dealt.start, dealt.opening) != (start, match.record.opening):
        raise InvalidPosition("record does not start with this round's deal")
    if len(match.scores) != start.player_count:
        raise InvalidPosition("scores must have one score for each seat")
    highest = 0 if match.round == 1 else match.scoring.target - 1
    for score, gain in zip(match.scores, _gains(match.record, match.scoring), strict=True):
        expect.integer(InvalidPosition, "scores: one before this round", score - gain, 0, highest)


def _deal_round(players: int, rules: Rules, key: bytes, number: int, revision: int) -> Record:
    first = (number - 1) % players if number > 1 else 0  # deal checks `players`, the first time
    opening = deal(players, rules, seed=derive(key, f"round {number}"), first_player=first)
    return Record(attrs.evolve(opening, state=edit_position(opening.state, revision=revision)))


def _gains(record: Record, scoring: Scoring) -> list[int]:
    """Work out what each seat adds for a round: nothing, until it is over."""
    state = record.state
    if state.outcome is None:
        return [0] * state.player_count
    winners = state.outcome.winners
    lost = [
        0 if seat in winners else sum(_worth(card, state.rules, scoring) for card in hand)
        for seat, hand in enumerate(_final_hands(record))
    ]
    if scoring.style == "penalty":
        return lost
    return [sum(lost) if seat in winners else 0 for seat in range(state.player_count)]


def _final_hands(record: Record) -> list[tuple[Card, ...]]:
    """List the hands at the end, counting one that was given up as still held."""
    hands = list(record.state.hands)
    if record.state.resigned:
        for before, after in pairwise(record.states()):
            for seat in set(after.resigned).difference(before.resigned):
                hands[seat] = before.hands[seat]
    return hands


def _worth(card: Card, rules: Rules, scoring: Scoring) -> int:
    usual = _WILD_POINTS if card.rank in rules.wild_ranks else min(card.rank, _FACE_POINTS)
    return scoring.points.get(card.rank, usual)
