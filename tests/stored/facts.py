"""What a game holds, as plain JSON that does not depend on `wire` or on any one release."""

from collections.abc import Mapping

import attrs

from crazy8s import Card

POSITION = (
    *("hands", "draw_pile", "discard_pile", "called_suit", "current_player", "direction", "turn"),
    *("resigned", "moves_made", "revision", "outcome"),
    *("finished", "levels", "notes", "exposed", "drawn_card"),  # which release 1.0.0 lacks
)


def plain(value):
    """Give a card as `"red 4"`, and any other value as its class name followed by its fields."""
    if isinstance(value, Card):
        return f"{value.suit} {value.rank}"
    if attrs.has(type(value)):
        return [type(value).__name__, *map(plain, attrs.astuple(value, recurse=False))]
    if isinstance(value, Mapping):
        return dict(value)
    return [*map(plain, value)] if isinstance(value, tuple | list) else value


def position(state):
    return {name: plain(getattr(state, name)) for name in POSITION if hasattr(state, name)}
