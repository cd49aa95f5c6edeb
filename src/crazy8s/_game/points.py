"""What a round is worth."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal, TypeAlias, final

import attrs

from .._base import arguments
from .._base.errors import InvalidRules
from .._base.frozen import FrozenMap
from .._rules import options
from .._rules.lookup import lookup_of
from .._rules.rules import Rules
from .._values.cards import Card
from .._values.events import Removed, Resigned
from .._values.outcome import Ending
from .record import Record, timeline_of

ScoringStyle: TypeAlias = Literal["collect", "penalty"]
"""Who scores when a round ends."""

WILD_POINTS = 50
FACE_POINTS = 10
# Low enough that no score can pass 2**53: a match ends in the round that reaches the target.
_MAX_POINTS = 10**9
_MAX_TARGET = 10**15


def _points(value: options.ByRankOrCard[int]) -> Mapping[int | Card, int]:
    return FrozenMap(
        (key, arguments.integer(InvalidRules, "points: a card's worth", worth, 0, _MAX_POINTS))
        for key, worth in options.by_rank_or_card("points", value)
    )


def _target(value: int) -> int:
    return arguments.integer(InvalidRules, "target", value, 1, _MAX_TARGET)


def _max_rounds(value: int) -> int:
    return arguments.integer(InvalidRules, "max_rounds", value, 1)


@final
@attrs.frozen(kw_only=True, repr=False, field_transformer=options.checked_by_type)
class Scoring(options.Options):
    """How a match is scored.

    Attributes:
        points: What a rank or a single card is worth; a card's own entry comes before its rank's.
            Any other card is worth 50 if it is wild, and otherwise its rank, up to 10.
        style: With `"collect"` each winner adds the points in the hands of all who did not win,
            and the highest score wins. With `"penalty"` each of the others adds the points in
            their own hand, and the lowest score wins.
        target: The match ends with the round in which a score reaches this.
        max_rounds: The match ends after this many rounds at the latest.
        blocked: Who scores as the winner when nobody goes out. With `"cards"` it is the outcome's
            winners; with `"points"`, those still playing who hold the fewest points.

    Raises:
        InvalidRules: For a wrong value. It names the field.
    """

    points: Mapping[int | Card, int] = attrs.field(default=FrozenMap(), converter=_points)
    style: ScoringStyle = "collect"
    target: int = attrs.field(default=100, converter=_target)
    max_rounds: int = attrs.field(default=100, converter=_max_rounds)
    blocked: Literal["cards", "points"] = "cards"


@final
@attrs.frozen(kw_only=True)
class RoundResult:
    """How a round was scored. It is public, since the round is over.

    Attributes:
        hands: Each seat's cards at the end; for one that left, the cards that it gave up.
        gains: What each seat added to its score.
    """

    hands: tuple[tuple[Card, ...], ...]
    gains: tuple[int, ...]


def result_of(record: Record, scoring: Scoring) -> RoundResult | None:
    """Score a round, if it is over."""
    state = record.state
    if state.outcome is None:
        return None
    hands = _final_hands(record)
    held = [sum(_worth(card, state.rules, scoring) for card in hand) for hand in hands]
    winners = state.outcome.winners
    unfinished = state.outcome.ending in (Ending.BLOCKED, Ending.MOVE_LIMIT) and not state.finished
    if unfinished and scoring.blocked == "points":
        playing = {seat: worth for seat, worth in enumerate(held) if seat not in state.resigned}
        winners = tuple(seat for seat in playing if playing[seat] == min(playing.values()))
    gains = [0 if seat in winners else worth for seat, worth in enumerate(held)]
    if scoring.style == "collect":
        gains = [sum(gains) if seat in winners else 0 for seat in range(state.player_count)]
    return RoundResult(hands=tuple(hands), gains=tuple(gains))


def _final_hands(record: Record) -> list[tuple[Card, ...]]:
    """List the hands at the end. A player who left counts as still holding their cards."""
    hands, lookup = list(record.state.hands), lookup_of(record.state.rules)
    for change in timeline_of(record).standing() if record.state.resigned else ():
        for at, hand in change.secrets:
            if isinstance(event := change.events[at], Resigned | Removed):
                hands[event.player] = lookup.cards_in(hand)
    return hands


def _worth(card: Card, rules: Rules, scoring: Scoring) -> int:
    usual = WILD_POINTS if card.rank in rules.wild_ranks else min(card.rank, FACE_POINTS)
    return scoring.points.get(card, scoring.points.get(card.rank, usual))
