"""The documents for scoring and matches."""

from __future__ import annotations

from typing import Any

from .._rules.options import MAX_PLAYERS, RANK_COUNT
from .._support.shuffle import KEY_BYTES
from ..scoring import Match, MatchView, RoundResult, Scoring
from ..scoring._match import check_match, key_of, winners_of
from ._cards import CARDS, Key
from ._codecs import ANY_INTEGER, Array, Codec, Fault, Hex, Integer, Map, Nullable
from ._games import VIEW, check_agrees
from ._messages import SEATS
from ._objects import Object, defaults_from, differs, options_of
from ._records import RECORD, format_of_record
from ._rules import format_of

_SHAPED: dict[str, Codec] = {
    "points": Map(Key(), Integer(), RANK_COUNT),
    "target": Integer(1),
    "max_rounds": Integer(1),
}
SCORING = Object(
    "Scoring", Scoring, options_of(Scoring, _SHAPED), added=defaults_from(Scoring, "blocked")
)

_STANDING: dict[str, Codec] = {
    "scoring": SCORING,
    "round": Integer(1),
    "scores": Array(ANY_INTEGER, MAX_PLAYERS),  # a handicap may be negative
    "winners": Nullable(SEATS),
}


def _format_of(scoring: Scoring) -> int:
    return 2 if differs(scoring, SCORING.added) else 1


def _match(winners: tuple[int, ...] | None, shuffle_key: bytes, **fields: Any) -> Match:
    match = Match(**fields, _key=shuffle_key)
    check_agrees(match, {"winners": winners})
    return match


MATCH = Object(
    "Match",
    _match,
    {**_STANDING, "record": RECORD, "shuffle_key": Hex(KEY_BYTES)},
    version=lambda m, hooks: max(format_of_record(m.record, hooks), _format_of(m.scoring)),
    getters={"shuffle_key": key_of},
)


def _result(**fields: Any) -> RoundResult:
    result = RoundResult(**fields)
    if len(result.gains) != len(result.hands):
        raise Fault("expected one for each hand", "gains")
    return result


ROUND_RESULT = Object(
    "RoundResult",
    _result,
    {"hands": Array(CARDS, MAX_PLAYERS), "gains": Array(Integer(), MAX_PLAYERS)},
)


def _match_view(**fields: Any) -> MatchView:
    match = MatchView(**fields)
    view, result = match.view, match.result
    check_match(match, view.player_count)
    check_agrees(match, {"winners": winners_of(match, over=view.outcome is not None)})
    if (len(result.hands) if result else None) != (view.player_count if view.outcome else None):
        raise Fault("expected a hand for each seat once the round is over, or else null", "result")
    if result and not set(view.rules.deck.cards).issuperset(sum(result.hands, ())):
        raise Fault("this does not belong to the game", "result", "hands")
    return match


MATCH_VIEW = Object(
    "MatchView",
    _match_view,
    {**_STANDING, "view": VIEW, "result": Nullable(ROUND_RESULT)},
    version=lambda m, hooks: max(format_of(m.view.rules, hooks), _format_of(m.scoring)),
)
