"""The sixteen suit shapes, each within 10 units of the origin."""

from __future__ import annotations

from functools import lru_cache
from typing import Literal, TypeAlias

from ._markup import at, solid

Shape: TypeAlias = Literal[
    "circle",
    "star",
    "triangle",
    "square",
    "heart",
    "diamond",
    "club",
    "spade",
    "moon",
    "cross",
    "drop",
    "bolt",
    "ring",
    "hourglass",
    "arrow",
    "crown",
]
"""The shapes that a suit can have."""

_STEM = "M0 1L3.5 10H-3.5Z"
_PATHS: dict[Shape, str] = {
    "circle": "M-9 0a9 9 0 1 1 18 0a9 9 0 1 1-18 0Z",
    "star": "M0-10L3-3.2L10.3-2.4L4.8 2.6L6.4 9.8L0 6.1L-6.4 9.8L-4.8 2.6L-10.3-2.4L-3-3.2Z",
    "triangle": "M0-9.5L10 8.5H-10Z",
    "square": "M-8-8H8V8H-8Z",
    "heart": "M0 9.5C-5 5-10 1.5-10-3.5C-10-10-2-11 0-5C2-11 10-10 10-3.5C10 1.5 5 5 0 9.5Z",
    "diamond": "M0-10L8 0L0 10L-8 0Z",
    "club": (
        "M-4.6-5.3a4.6 4.6 0 1 1 9.2 0a4.6 4.6 0 1 1-9.2 0Z"
        "M-9.8 2a4.6 4.6 0 1 1 9.2 0a4.6 4.6 0 1 1-9.2 0Z"
        "M.6 2a4.6 4.6 0 1 1 9.2 0a4.6 4.6 0 1 1-9.2 0ZM-2-2H2V3H-2Z" + _STEM
    ),
    "spade": "M0-10C4-5.5 9.5-2.5 9.5 2C9.5 7 2 8 0 3C-2 8-9.5 7-9.5 2C-9.5-2.5-4-5.5 0-10Z"
    + _STEM,
    "moon": "M1-9.5A9.5 9.5 0 1 0 9.5 3.5A7.9 7.9 0 0 1 1-9.5Z",
    "cross": "M-3-9H3V-3H9V3H3V9H-3V3H-9V-3H-3Z",
    "drop": "M0-10C3-5 7-1 7 3A7 7 0 0 1-7 3C-7-1-3-5 0-10Z",
    "bolt": "M4-10L-8 2H-1L-4 10L8-2H1Z",
    "ring": "M-9 0a9 9 0 1 1 18 0a9 9 0 1 1-18 0ZM-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0Z",
    "hourglass": "M-8-9H8L1.5 0L8 9H-8L-1.5 0Z",
    "arrow": "M0-10L9 1H3.5V9H-3.5V1H-9Z",
    "crown": "M-10-6L-4.5 0L0-9L4.5 0L10-6L8 8H-8Z",
}


@lru_cache(maxsize=512)
def draw_shape(shape: Shape, x: float, y: float, radius: float, fill: str) -> str:
    """Draw a shape around a point."""
    return at(x, y, solid(_PATHS[shape], fill), scale=radius / 10)
