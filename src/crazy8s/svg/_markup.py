"""SVG elements as strings. Text gets in only through `label` and `picture`, which escape it."""

from __future__ import annotations

from html import escape
from typing import final

from .._rules.phrase_checks import printable_phrase
from .._wording.words import Words

WHITE = "#fff"
INK = "#20242c"

_FONTS = "Nunito,'Arial Rounded MT Bold',Helvetica,Arial,sans-serif"


@final
class Svg(str):
    """An SVG document. It is a `str`, which a notebook shows as a picture.

    Examples:
        >>> from crazy8s import svg
        >>> svg.back().startswith("<svg")
        True
    """

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)


def picture(
    width: int, height: int, words: Words, title: str, *parts: str, description: str = ""
) -> Svg:
    """Make a document, with a title and perhaps a description for those who cannot see it."""
    described = description and f"<desc>{_text(description)}</desc>"
    return Svg(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" role="img" lang="{escape(words.locale.tag)}">'
        f"<title>{_text(title)}</title>{described}{''.join(parts)}</svg>"
    )


def _text(text: str) -> str:
    return "\n".join(escape(printable_phrase(line)) for line in text.split("\n"))


def at(x: float, y: float, *parts: str, scale: float = 1, opacity: float = 1) -> str:
    """Move and scale some parts."""
    faded = f' opacity="{opacity:g}"' if opacity < 1 else ""
    return f'<g transform="translate({x:g} {y:g}) scale({scale:g})"{faded}>{"".join(parts)}</g>'


def turned(degrees: float, *parts: str) -> str:
    """Turn some parts clockwise about the origin."""
    return f'<g transform="rotate({degrees:g})">{"".join(parts)}</g>'


def box(x: float, y: float, width: float, height: float, radius: float, fill: str) -> str:
    """Draw a rounded rectangle."""
    size = f'x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}"'
    return f'<rect {size} rx="{radius:g}" fill="{fill}"/>'


def disc(x: float, y: float, radius: float, fill: str) -> str:
    """Draw a disc around a point."""
    return box(x - radius, y - radius, 2 * radius, 2 * radius, radius, fill)


def solid(path: str, fill: str) -> str:
    """Fill a path."""
    return f'<path d="{path}" fill="{fill}"/>'


def line(path: str, colour: str, width: float) -> str:
    """Draw a path's outline."""
    pen = f'stroke="{colour}" stroke-width="{width:g}"'
    return f'<path d="{path}" fill="none" {pen} stroke-linecap="round" stroke-linejoin="round"/>'


def label(text: str, x: float, y: float, size: float, fill: str) -> str:
    """Write a name, centred on a point. This alone needs a font."""
    place = f'x="{x:g}" y="{y + size * 0.35:g}" text-anchor="middle"'
    font = f'font-family="{_FONTS}" font-weight="700" font-size="{size:g}"'
    return f'<text {place} {font} fill="{fill}">{_text(text)}</text>'
