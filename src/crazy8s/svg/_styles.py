"""A colour and a shape for each suit."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import cycle
from typing import TypeVar, final, get_args

import attrs

from .._base import arguments
from .._base.errors import InvalidRules, quote
from ._markup import INK, WHITE
from ._shapes import Shape

T = TypeVar("T")

_SHAPES: tuple[Shape, ...] = get_args(Shape)
_PALETTE = {
    "red": "#d6332f",
    "yellow": "#f7c52b",
    "green": "#1c8547",
    "blue": "#2268cf",
    "purple": "#7d44c4",
    "orange": "#f58f29",
    "teal": "#0c7f88",
    "pink": "#f79ac2",
    "brown": "#85552f",
    "lime": "#a8d63c",
    "navy": "#22356f",
    "cyan": "#6fd3ee",
    "maroon": "#84203f",
    "grey": "#6a7380",
    "olive": "#6e7420",
    "black": "#2b303a",
}
_COLOUR_NAMES = _PALETTE | {
    "gray": _PALETTE["grey"],
    "white": "#eeeae0",
    "club": _PALETTE["green"],
    "diamond": _PALETTE["orange"],
    "heart": _PALETTE["red"],
    "spade": _PALETTE["black"],
    "sun": _PALETTE["yellow"],
    "moon": _PALETTE["navy"],
}
_SHAPE_NAMES: dict[str, Shape] = {shape: shape for shape in _SHAPES}
_SHAPE_NAMES |= {"red": "circle", "yellow": "star", "green": "triangle", "blue": "square"}


def checked_colour(name: str, value: str) -> str:
    """Return a colour as `#rrggbb`."""
    if not isinstance(value, str) or not re.fullmatch(r"#([0-9a-fA-F]{3}){1,2}", value):
        raise InvalidRules(f"{name} must be written like '#d6332f', not {quote(value)}")
    return value if len(value) == 7 else "#" + "".join(digit * 2 for digit in value[1:])


def _colour(value: str) -> str:
    return checked_colour("color", value)


def _shape(value: Shape) -> Shape:
    return arguments.one_of(InvalidRules, "shape", value, _SHAPES)


@final
@attrs.frozen(kw_only=True)
class Style:
    """How a suit looks.

    Attributes:
        color: The card's colour, as `#rgb` or `#rrggbb`. Its ink is light or dark to suit.
        shape: What tells the suit apart without its colour.

    Examples:
        >>> from crazy8s import Card, svg
        >>> night = {"blue": svg.Style(color="#22356f", shape="moon")}
        >>> 'fill="#22356f"' in svg.card(Card("blue", 3), styles=night)
        True
    """

    color: str = attrs.field(converter=_colour)
    shape: Shape = attrs.field(converter=_shape)


_style = lru_cache(maxsize=64)(Style)  # so that each picture does not validate its styles again


def styles_for(suits: Sequence[str], given: Mapping[str, Style] | None) -> dict[str, Style]:
    """Style each suit: as given, else as its name suggests, else in a way that no other has."""
    if given is not None:
        arguments.pairs(InvalidRules, "styles", given, 1000)
    chosen = {
        suit: arguments.instance(InvalidRules, "styles: each style", style, Style)
        for suit, style in (given or {}).items()
        if suit in suits
    }
    palette = list(_PALETTE.values())
    colours = _share_out(suits, {s: c.color for s, c in chosen.items()}, _COLOUR_NAMES, palette)
    shapes = _share_out(suits, {s: c.shape for s, c in chosen.items()}, _SHAPE_NAMES, _SHAPES)
    return {suit: _style(color=colours[suit], shape=shapes[suit]) for suit in suits}


def _share_out(
    suits: Sequence[str], taken: dict[str, T], by_name: Mapping[str, T], stock: Sequence[T]
) -> dict[str, T]:
    for suit in suits:
        for word in suit.lower().split():
            suggested = by_name.get(word) or by_name.get(word.removesuffix("s"))
            if suggested and suggested not in taken.values():
                taken.setdefault(suit, suggested)
    spare = cycle(sorted(stock, key=lambda each: each in taken.values()))
    return {suit: taken.get(suit) or next(spare) for suit in suits}


def ink_on(colour: str) -> str:
    """Choose light or dark ink, whichever has more contrast, by WCAG's relative luminance."""
    red, green, blue = ((channel / 255) ** 2.2 for channel in bytes.fromhex(colour[1:]))
    return INK if 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.22 else WHITE
