"""The errors for bad input, and how they quote it."""

from __future__ import annotations

QUOTE_LIMIT = 64


class Crazy8sError(ValueError):
    """The base of every error that the library raises for a bad value."""


class InvalidRules(Crazy8sError):
    """A card, deck, rule set or other setting that cannot be used."""


class InvalidPosition(Crazy8sError):
    """A position, deal, seed, seat or point in a game that cannot be."""


class InvalidData(Crazy8sError):
    """JSON or a typed move that cannot be read or written."""


def printable(text: str) -> str:
    """Replace what a terminal would obey, or XML refuse, with a visible mark."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else " " if c.isspace() else "\ufffd" for c in text)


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
