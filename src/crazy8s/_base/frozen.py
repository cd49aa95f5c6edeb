"""Building blocks for immutable values, which the standard library lacks."""

from __future__ import annotations

import enum
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeVar, cast, final

import attrs
from typing_extensions import Self

K = TypeVar("K")
V = TypeVar("V")


class Immutable:
    """A value that never changes, so `copy.copy` and `copy.deepcopy` return the value itself."""

    __slots__ = ()

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: dict[int, object]) -> Self:
        return self


@final
class FrozenMap(Mapping[K, V]):
    """A read-only mapping that, unlike `MappingProxyType`, can be hashed and pickled."""

    __slots__ = ("_items",)

    def __init__(self, items: Iterable[tuple[K, V]] = ()) -> None:
        self._items = dict(items)

    def __getitem__(self, key: K) -> V:
        return self._items[key]

    def __contains__(self, key: object) -> bool:  # the inherited one pays for a KeyError
        return key in self._items

    def get(self, key: K, default: Any = None) -> Any:
        return self._items.get(key, default)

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


def mutable_subclass(kind: type) -> Any:
    """Make a mutable subclass of a frozen class. Fill one in, then set `__class__` to freeze it.

    That is much faster than the frozen class's own `__init__`, and checks nothing.
    """
    plain = {name: getattr(object, name) for name in ("__init__", "__setattr__", "__delattr__")}
    return type(kind.__name__, (kind,), {"__slots__": (), **plain})


class ShortRepr:
    """Shows an attrs value without the keyword-only fields that have their defaults."""

    __slots__ = ()

    def __repr__(self) -> str:
        shown = [
            f"{field.name}={getattr(self, field.name)!r}"
            for field in attrs.fields(cast(type[attrs.AttrsInstance], type(self)))
            if not field.kw_only or getattr(self, field.name) != field.default
        ]
        return f"{type(self).__name__}({', '.join(shown)})"

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(repr(self))  # Hypothesis would otherwise print every field, at great length
