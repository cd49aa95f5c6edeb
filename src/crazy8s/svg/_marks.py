"""Pictures of what a card does, each drawn around the origin to go on white."""

from __future__ import annotations

from collections.abc import Iterable

from ._glyphs import write
from ._markup import INK, WHITE, at, box, disc, line, solid, turned
from ._shapes import draw_shape
from ._styles import Style

_PERSON = disc(0, -5.5, 4.2, INK) + solid("M-7 10V7.5a7 7 0 0 1 14 0V10Z", INK)
_ROUND = line("M-12 8.5C-25 6-25-6-13-8.5M-18-12L-12-8.6L-15.5-3", INK, 2.8)

# Each fits 60 by 26.
_EFFECTS = {
    "skip": line("M-10 0a10 10 0 1 1 20 0a10 10 0 1 1-20 0M-7 7L7-7", INK, 3.5),
    "reverse": line("M-14-5H14M8-10L14-5L8 0M14 5H-14M-8 0L-14 5L-8 10", INK, 3.2),
    "play_two": (
        turned(-12, box(-23, -13, 14, 20, 3, INK))
        + turned(10, box(-13, -11, 18, 24, 5, WHITE), box(-11, -9, 14, 20, 3, INK))
        + line("M17-9V9M11 3L17 9L23 3", INK, 3.2)
    ),
    "play_again": line("M8.5 5A9.5 9.5 0 1 1 8.6-3.4M1.8-3.2H9.4V-10.6", INK, 3.4),
    "swap_hands": (
        box(-27, -10, 14, 20, 3, INK)
        + box(13, -10, 14, 20, 3, INK)
        + line("M-7-5H8M4-9L8-5L4-1M7 5H-8M-4 1L-8 5L-4 9", INK, 2.6)
    ),
    "rotate_hands": box(-7, -10, 14, 20, 3, INK) + _ROUND + turned(180, _ROUND),
    "all_draw": (
        at(-22, 1.5, _PERSON, scale=0.85) + at(-7.5, 0, _PERSON) + write("+1", 16, 0, 16, INK)
    ),
    "cancel": (
        solid("M0-13C3-10.5 7-9.5 11-9.5C11 2 8 9 0 13C-8 9-11 2-11-9.5C-7-9.5-3-10.5 0-13Z", INK)
        + line("M-4-4.5L4 3.5M4-4.5L-4 3.5", WHITE, 2.8)
    ),
}


def effect_mark(effect: str) -> str:
    """Draw an effect. One with no mark of its own gets a "!"."""
    return _EFFECTS.get(effect) or write("!", 0, 0, 20, INK)


def penalty_mark(count: int) -> str:
    """Draw a number of cards to be drawn."""
    return write(f"+{count}", 0, 0, 18, INK)


def wild_mark(suits: Iterable[Style], *, square: bool = False) -> str:
    """Draw the suits that a wild can call, or the first four: in a row, or two by two."""
    shown = list(suits)[:4]
    across = 2 if square else 4
    rows = [shown[first : first + across] for first in range(0, len(shown), across)]
    return "".join(
        draw_shape(style.shape, _spread(x, len(row)), _spread(y, len(rows)), 7.2, style.color)
        for y, row in enumerate(rows)
        for x, style in enumerate(row)
    )


def _spread(place: int, count: int) -> int:
    return 16 * place - 8 * (count - 1)


def jester(ink: str) -> str:
    """Draw a joker's cap and bells, 60 by 44."""
    cap = (
        "M-14 14C-14 2-21-3-26 7C-29-8-14-13-6-2C-9-18 6-26 15-17C6-18 3-10 6-2"
        "C14-13 29-8 26 7C21-3 14 2 14 14Z"
    )
    bells = "".join(disc(x, y, 3.8, ink) for x, y in ((-26, 10), (17, -15.5), (26, 10)))
    return solid(cap, ink) + bells + box(-16, 16, 32, 6, 3, ink)
