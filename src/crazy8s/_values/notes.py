"""Notes: what house rules remember between moves."""

from __future__ import annotations

from collections.abc import Mapping

from .._base import arguments
from .._base.frozen import FrozenMap

MAX_NOTES = 32
MAX_NOTE_NAME = 32
NO_NOTES: Mapping[str, int] = FrozenMap()


def key(error: arguments.Error, name: str, value: object) -> str:
    """Return a note's name."""
    return arguments.label(error, f"{name}: a key", value, MAX_NOTE_NAME)


def checked(error: arguments.Error, name: str, notes: object) -> Mapping[str, int]:
    """Return notes that are within their limits, sorted."""
    entries = (
        (
            key(error, name, each),
            arguments.integer(error, f"{name}: a value", n, -arguments.MAX_INTEGER),
        )
        for each, n in arguments.pairs(error, name, notes, MAX_NOTES)
    )
    return FrozenMap(sorted(entries))


def changed(
    error: arguments.Error, notes: Mapping[str, int], key: str, value: int | None
) -> Mapping[str, int]:
    """Return the notes with one of them set, or with `None` removed."""
    if notes.get(key) == value:
        return notes
    kept = [(name, each) for name, each in notes.items() if name != key]
    if value is None:
        return FrozenMap(kept)
    if len(kept) == MAX_NOTES:
        raise error(f"note may have at most {MAX_NOTES} items")
    return FrozenMap(sorted([*kept, (key, value)]))
