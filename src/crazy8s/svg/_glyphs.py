"""Digits and the few other signs on a card, as pen strokes, so that no font is needed."""

from __future__ import annotations

from functools import lru_cache

from ._markup import at, line

# Each is drawn around the origin, from 10 above it to 10 below.
_STROKES = {
    "0": "M0-10.2C4.4-10.2 6.2-6 6.2 0S4.4 10.2 0 10.2S-6.2 6-6.2 0S-4.4-10.2 0-10.2Z",
    "1": "M-5-6.2L.6-10V10M-5 10H5.8",
    "2": "M-5.7-7C-4.6-9.1-2.5-10.2 0-10.2C3.4-10.2 5.6-8 5.6-5C5.6-.6 .4 3.4-5.6 10H6",
    "3": (
        "M-5.5-7.8C-4.2-9.4-2.3-10.2 0-10.2C3.3-10.2 5.4-8.3 5.4-5.5C5.4-2.3 2.8-.5-1.2-.5"
        "C3.2-.5 6 1.3 6 4.8C6 8.2 3.5 10.2-.1 10.2C-2.6 10.2-4.6 9.3-6 7.7"
    ),
    "4": "M3.2 10V-10L-6.8 4.8H6.6",
    "5": (
        "M5-10H-4L-4.9-.8C-3.5-1.9-1.8-2.5 .2-2.5C3.7-2.5 6 0 6 3.7"
        "C6 7.6 3.4 10.2-.3 10.2C-2.6 10.2-4.5 9.4-5.8 8"
    ),
    "6": (
        "M4.8-8.9C3.7-9.8 2.4-10.2 1-10.2C-3.8-10.2-6.1-5.6-6.1 1C-6.1 7.2-3.8 10.2 .2 10.2"
        "C3.7 10.2 6.1 7.6 6.1 4C6.1 .4 3.8-2 .4-2C-2.8-2-5.4 .2-6 3.2"
    ),
    "7": "M-6-10H6L-2.2 10",
    "8": (
        "M0-.7C-3.2-.7-5.3-2.6-5.3-5.5S-3.2-10.2 0-10.2S5.3-8.4 5.3-5.5S3.2-.7 0-.7"
        "C-3.7-.7-6.2 1.5-6.2 4.8S-3.7 10.2 0 10.2S6.2 8.1 6.2 4.8S3.7-.7 0-.7Z"
    ),
    "9": (
        "M-4.8 8.9C-3.7 9.8-2.4 10.2-1 10.2C3.8 10.2 6.1 5.6 6.1-1C6.1-7.2 3.8-10.2-.2-10.2"
        "C-3.7-10.2-6.1-7.6-6.1-4C-6.1-.4-3.8 2-.4 2C2.8 2 5.4-.2 6-3.2"
    ),
    "A": "M-8.6 10L0-10L8.6 10M-5.8 4.2H5.8",
    "J": "M-1.4-10H4.8V4C4.8 8 2.8 10.2-.7 10.2C-3 10.2-4.8 9.2-5.8 7.2",
    "Q": ("M0-10.2C5.5-10.2 9-6 9 0S5.5 10.2 0 10.2S-9 6-9 0S-5.5-10.2 0-10.2ZM2 4.2L9 11.8"),
    "K": "M-6.4-10V10M6.4-10L-6 2.6M-1.6-1.6L7.2 10",
    "+": "M-5.6 .5H5.6M0-5.1V6.1",
    "!": "M0-10V2.6M0 9.8V10",
}
_PEN, _PITCH, _HEIGHT = 4.6, 19, 25


@lru_cache(maxsize=512)
def write(text: object, x: float, y: float, height: float, ink: str, *, left: bool = False) -> str:
    """Write a number or a sign, centred on a point, or with `left` starting from it."""
    signs = str(text)
    first = 0.5 if left else (1 - len(signs)) / 2
    strokes = (
        at((first + place) * _PITCH, 0, line(_STROKES[sign], ink, _PEN))
        for place, sign in enumerate(signs)
    )
    return at(x, y, *strokes, scale=height / _HEIGHT)
