"""Validating what is to be worded or drawn, since users can build such values by hand."""

from __future__ import annotations

from enum import Enum
from functools import cache
from types import GenericAlias, UnionType
from typing import Any, get_type_hints

import attrs

from .._base import arguments
from .._base.errors import InvalidPosition
from .._rules.options import MAX_PLAYERS
from .._values.cards import MAX_CARDS, Card
from .._values.outcome import RoundResult
from .match import MatchView
from .points import Scoring
from .scene import Scene
from .view import PlayerView, example_state, is_genuine

_MAY_BE_NEGATIVE = (".direction", ".choice", ".value", ".scores: each")

_WAYS_TO_A_VIEW = {
    "GameState": "view_for(state, seat)",
    "Step": "view_for(step.state, seat)",
    "Record": "view_for(record.state, seat)",
    "Match": "match.view_for(seat).view",
    "MatchView": "match.view_for(seat).view",
}


def check(name: str, value: Any, hint: Any) -> None:
    """Raise `InvalidPosition` for a value that is not of its type, naming the field at fault."""
    if hint is int:
        if not (type(value) is int and 0 <= value <= arguments.MAX_INTEGER):
            low = -arguments.MAX_INTEGER if name.endswith(_MAY_BE_NEGATIVE) else 0
            arguments.integer(InvalidPosition, name, value, low)
    elif type(hint) is UnionType:  # always some type or None
        if value is not None:
            check(name, value, hint.__args__[0])
    elif type(hint) is GenericAlias:  # always a tuple of any length
        for item in arguments.sequence(InvalidPosition, name, value, MAX_CARDS):
            check(f"{name}: each", item, hint.__args__[0])
    elif type(value) is not hint and issubclass(hint, Enum):
        arguments.one_of(InvalidPosition, name, value, hint)
    else:
        arguments.instance(InvalidPosition, name, value, hint)
        for field, field_hint in _fields_of(hint).items():
            check(f"{name}.{field}", getattr(value, field), field_hint)


@cache
def _fields_of(kind: Any) -> dict[str, Any]:
    """Give the type of each field of a value. A card has checked its own."""
    return get_type_hints(kind) if attrs.has(kind) and kind is not Card else {}


def refuse_non_view(value: object) -> None:
    """If a value is not a view but has one, raise an error that says how to get it."""
    if way := _WAYS_TO_A_VIEW.get(type(value).__name__):
        raise TypeError(
            f"a {type(value).__name__} is not a view: write {way}, where seat is None for what "
            "everybody may see"
        )


def as_view(view: PlayerView) -> PlayerView:
    """Check that an argument is a view, without looking inside it, and return it."""
    refuse_non_view(view)
    return arguments.instance(TypeError, "view", view, PlayerView)


def check_view(view: PlayerView) -> None:
    """Validate a view."""
    if not is_genuine(as_view(view)):
        example_state(view)


def check_view_or_scene(view: PlayerView | Scene) -> None:
    """Validate what a table is drawn from."""
    if not isinstance(view, Scene):
        return check_view(view)
    for field, hint in _fields_of(Scene).items():
        if field != "rules":
            check(f"scene.{field}", getattr(view, field), hint)
    deck, seats = view.rules.deck, len(view.hand_counts)
    cards_fit = view.discard_pile and {*view.hand, *view.discard_pile} <= set(deck.cards)
    seats_fit = view.current_player < seats <= MAX_PLAYERS and len(view.levels) in (0, seats)
    if not (cards_fit and seats_fit and view.called_suit in (None, *deck.suits)):
        raise InvalidPosition("the scene's cards or seats do not fit its rules: use Scene.of(view)")
    return None


def check_match(match: MatchView) -> None:
    """Validate a match's view."""
    view = arguments.instance(InvalidPosition, "value.view", match.view, PlayerView)
    check_view(view)
    arguments.instance(InvalidPosition, "value.scoring", match.scoring, Scoring)
    check("value.round", match.round, int)
    check("value.scores", match.scores, tuple[int, ...])
    check("value.winners", match.winners, tuple[int, ...] | None)
    check("value.result", match.result, RoundResult | None)
    by_seat = [match.scores, *((match.result.hands, match.result.gains) if match.result else ())]
    if any(len(each) != view.player_count for each in by_seat):
        raise InvalidPosition("value.scores and value.result must have an entry for each seat")
