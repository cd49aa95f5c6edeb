"""What a round is worth."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal, TypeAlias, final

import attrs

from .._base import arguments
from .._base.errors import InvalidRules, quote
from .._base.frozen import FrozenMap
from .._engine import hooks
from .._rules import options
from .._rules.lookup import lookup_of
from .._rules.rules import Rules
from .._values.cards import Card
from .._values.events import Removed, Resigned
from .._values.outcome import ON_COUNT, RoundResult
from .record import Record, timeline_of
from .state import GameState, board_of

ScoringStyle: TypeAlias = Literal["collect", "penalty"]
"""Who scores when a round ends."""

_Hands: TypeAlias = tuple[tuple[Card, ...], ...]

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


def check_points(scoring: Scoring, rules: Rules) -> None:
    """Refuse points for a card that the deck lacks, which would never be scored."""
    for card in scoring.points:
        if isinstance(card, Card) and not lookup_of(rules).copies_of(card):
            raise InvalidRules(f"scoring: points has {quote(str(card))}, which is not in the deck")


def result_of(record: Record, scoring: Scoring) -> RoundResult | None:
    """Score a round, if it is over. House rules have the last word on its winners and gains."""
    board, outcome = board_of(record.state), record.state.outcome
    if outcome is None:
        return None
    hands = final_hands(record)
    if winners := winners_on_points(record.state, scoring):
        outcome = hooks.with_winners(board, attrs.evolve(outcome, winners=winners))
    gains = gains_of(hands, outcome.winners, board.rules, scoring)
    return hooks.with_gains(board, RoundResult(hands=hands, gains=gains, winners=outcome.winners))


def winners_on_points(state: GameState, scoring: Scoring) -> tuple[int, ...]:
    """Under `blocked="points"`, if nobody went out, find who holds the fewest points."""
    on_count = state.outcome and state.outcome.ending in ON_COUNT and not state.finished
    if not (on_count and scoring.blocked == "points"):
        return ()
    hands, playing = state.hands, board_of(state).playing
    held = {seat: _worth(hands[seat], state.rules, scoring) for seat in playing}
    return tuple(seat for seat in playing if held[seat] == min(held.values()))


def gains_of(
    hands: _Hands, winners: tuple[int, ...], rules: Rules, scoring: Scoring
) -> tuple[int, ...]:
    """Work out what `Scoring` alone gives each seat."""
    lost = [0 if s in winners else _worth(hand, rules, scoring) for s, hand in enumerate(hands)]
    if scoring.style == "penalty":
        return tuple(lost)
    return tuple(sum(lost) if seat in winners else 0 for seat in range(len(hands)))


def final_hands(record: Record) -> _Hands:
    """List the hands at the end. A player who left counts as still holding their cards."""
    state = record.state
    hands, lookup = list(state.hands), lookup_of(state.rules)
    for change in timeline_of(record).standing() if state.resigned else ():
        for at, hand in change.secrets:
            event = change.events[at]
            if isinstance(event, Resigned | Removed) and event.player in state.resigned:
                hands[event.player] = lookup.cards_in(hand)
    return tuple(hands)


def _worth(hand: tuple[Card, ...], rules: Rules, scoring: Scoring) -> int:
    total = 0
    for card in hand:
        usual = WILD_POINTS if card.rank in rules.wild_ranks else min(card.rank, FACE_POINTS)
        total += scoring.points.get(card, scoring.points.get(card.rank, usual))
    return total
