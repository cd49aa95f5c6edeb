"""Checking what is to be worded, since a value that was built by hand has had no check."""

from __future__ import annotations

from enum import Enum
from functools import cache
from types import UnionType
from typing import Any, get_args, get_origin, get_type_hints

import attrs

from .._base import arguments
from .._base.errors import InvalidPosition
from .._values.cards import MAX_CARDS
from .match import MatchView
from .points import RoundResult, Scoring
from .view import PlayerView, example_state

_MAY_BE_NEGATIVE = (".direction", ".rank", ".choice", ".value", ".scores: each")

_hints_of = cache(get_type_hints)


def check(name: str, value: Any, hint: Any) -> None:
    """Refuse a value that is not of its type, and name the field at fault."""
    if isinstance(hint, UnionType):  # always some type or None
        if value is not None:
            check(name, value, get_args(hint)[0])
    elif get_origin(hint) is tuple:
        for item in arguments.sequence(InvalidPosition, name, value, MAX_CARDS):
            check(f"{name}: each", item, get_args(hint)[0])
    elif hint is int:
        low = -arguments.MAX_INTEGER if name.endswith(_MAY_BE_NEGATIVE) else 0
        arguments.integer(InvalidPosition, name, value, low)
    elif issubclass(hint, Enum):
        arguments.one_of(InvalidPosition, name, value, hint)
    else:
        arguments.instance(InvalidPosition, name, value, hint)
        for field, field_hint in _hints_of(hint).items() if attrs.has(hint) else ():
            check(f"{name}.{field}", getattr(value, field), field_hint)


def check_view(view: PlayerView) -> None:
    """Refuse a view that no state gives."""
    example_state(arguments.instance(TypeError, "view", view, PlayerView))


def check_match(match: MatchView) -> None:
    """Refuse a match's view that no match gives."""
    view = arguments.instance(InvalidPosition, "value.view", match.view, PlayerView)
    example_state(view)
    arguments.instance(InvalidPosition, "value.scoring", match.scoring, Scoring)
    check("value.round", match.round, int)
    check("value.scores", match.scores, tuple[int, ...])
    check("value.winners", match.winners, tuple[int, ...] | None)
    check("value.result", match.result, RoundResult | None)
    by_seat = [match.scores, *((match.result.hands, match.result.gains) if match.result else ())]
    if any(len(each) != view.player_count for each in by_seat):
        raise InvalidPosition("value.scores and value.result must have an entry for each seat")
