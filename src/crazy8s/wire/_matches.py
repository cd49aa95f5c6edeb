"""The documents for scoring and matches."""

from __future__ import annotations

from typing import Any

from .._base.shuffle import KEY_BYTES
from .._game.match import check_match, key_of, winners_of
from .._rules.options import MAX_PLAYERS, RANK_COUNT
from ..scoring import Match, MatchView, RoundResult, Scoring
from ._cards import CARDS, Key
from ._codecs import ANY_INTEGER, Array, Codec, DocumentError, Hex, Integer, Map, Nullable
from ._games import VIEW, check_agrees
from ._messages import SEATS
from ._objects import Object, defaults_from, options_of
from ._records import RECORD

_SHAPED: dict[str, Codec] = {
    "points": Map(Key(), Integer(), RANK_COUNT),
    "target": Integer(1),
    "max_rounds": Integer(1),
}
SCORING = Object(
    "Scoring", Scoring, options_of(Scoring, _SHAPED), omitted=defaults_from(Scoring, "blocked")
)

_STANDING: dict[str, Codec] = {
    "scoring": SCORING,
    "round": Integer(1),
    "scores": Array(ANY_INTEGER, MAX_PLAYERS),  # a handicap may be negative
    "winners": Nullable(SEATS),
}


def _match(winners: tuple[int, ...] | None, shuffle_key: bytes, **fields: Any) -> Match:
    match = Match(**fields, _key=shuffle_key)
    check_agrees(match, {"winners": winners})
    return match


MATCH = Object(
    "Match",
    _match,
    {**_STANDING, "record": RECORD, "shuffle_key": Hex(KEY_BYTES)},
    versioned=True,
    getters={"shuffle_key": key_of},
)


def _result(**fields: Any) -> RoundResult:
    result = RoundResult(**fields)
    if len(result.gains) != len(result.hands):
        raise DocumentError("expected one for each hand", "gains")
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
        raise DocumentError(
            "expected a hand for each seat once the round is over, or else null", "result"
        )
    if result and not set(view.rules.deck.cards).issuperset(sum(result.hands, ())):
        raise DocumentError("this does not belong to the game", "result", "hands")
    return match


MATCH_VIEW = Object(
    "MatchView",
    _match_view,
    {**_STANDING, "view": VIEW, "result": Nullable(ROUND_RESULT)},
    versioned=True,
)
