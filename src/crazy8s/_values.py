"""Building blocks for immutable values, which the standard library lacks."""

from __future__ import annotations

import enum
from collections.abc import Iterable, Iterator, Mapping
from typing import TypeVar, final

K = TypeVar("K")
V = TypeVar("V")


@final
class FrozenMap(Mapping[K, V]):
    """A read-only mapping that, unlike `MappingProxyType`, can be hashed and pickled."""

    __slots__ = ("_items",)

    def __init__(self, items: Iterable[tuple[K, V]] = ()) -> None:
        self._items = dict(items)

    def __getitem__(self, key: K) -> V:
        return self._items[key]

    def __iter__(self) -> Iterator[K]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def __hash__(self) -> int:
        return hash(frozenset(self._items.items()))

    def __reduce__(self) -> tuple[object, ...]:
        return FrozenMap, (tuple(self._items.items()),)

    def __repr__(self) -> str:
        return repr(self._items)


class StrEnum(str, enum.Enum):
    """An enum whose members print as their values on every Python version."""

    def __str__(self) -> str:
        return plain(self)


def plain(text: str) -> str:
    """Return a string as a plain `str`; for a member of a `str` enum that is its value."""
    return str.__str__(text)
