"""The errors for bad input, and how they quote it."""

from __future__ import annotations

import re

QUOTE_LIMIT = 64

# `str.isprintable` would not do: it rejects characters newer than the interpreter, and the joiners
# and tags that emoji and Persian need.
_UNSAFE = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u2028\u2029"  # controls and line breaks
    r"\u061c\u200e\u200f\u202a-\u202e\u2066-\u206f"  # changes of direction
    r"\xad\u200b\u2060-\u2065\ufeff\ufff9-\ufffb\U000e0001"  # invisible
    r"\ud800-\uf8ff\U000f0000-\U0010ffff"  # surrogates and private use
    r"\ufdd0-\ufdef\ufffe\uffff]"  # not characters
)


class Crazy8sError(ValueError):
    """The base of every error that the library raises for a bad value."""


class InvalidRules(Crazy8sError):
    """A card, deck, rule set or other setting that cannot be used."""


class InvalidPosition(Crazy8sError):
    """A position, deal, seed, seat or point in a game that cannot be."""


class InvalidData(Crazy8sError):
    """JSON or a typed move that cannot be read or written."""


def printable(text: str) -> str:
    """Replace control, invisible and invalid characters with a visible mark."""
    return _UNSAFE.sub(lambda found: " " if found[0].isspace() else "\ufffd", text)


def clip(text: str) -> str:
    """Make somebody's text short and harmless enough to repeat in a message."""
    return printable(text if len(text) <= QUOTE_LIMIT else text[: QUOTE_LIMIT - 1] + "…")


def quote(value: object) -> str:
    """Show a bad value. Containers are only named, since they may hold hidden cards."""
    if isinstance(value, str):
        return f"'{clip(value)}'"
    if isinstance(value, int) and value.bit_length() > QUOTE_LIMIT:
        return "a huge number"
    if value is None or isinstance(value, int | float):
        return clip(str(value))
    return f"a value of type {clip(type(value).__name__)}"
