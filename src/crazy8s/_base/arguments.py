"""Validating arguments. Each error names the argument that is wrong."""

from __future__ import annotations

import difflib
import operator
from collections.abc import Callable, Collection, Iterable, Mapping
from itertools import islice
from typing import TypeGuard, TypeVar

from .errors import clip, printable, quote
from .frozen import plain

T = TypeVar("T")
Error = Callable[[str], Exception]  # builds the error from its message

MAX_INTEGER = 2**53 - 1  # the largest that every JSON reader holds exactly


def is_integer(value: object) -> TypeGuard[int]:
    """Tell whether a value is an integer. NumPy's count, and `True` and `False` do not."""
    if type(value) is int:
        return True
    if type(value).__name__ in ("bool", "bool_"):  # NumPy 1 accepts its bool as an index
        return False
    try:
        operator.index(value)  # type: ignore[arg-type]
    except TypeError:
        return False
    return True


def integer(error: Error, name: str, value: object, low: int = 0, high: int = MAX_INTEGER) -> int:
    """Return a plain `int` from `low` to `high`."""
    if type(value) is int and low <= value <= high:
        return value
    if is_integer(value) and low <= (number := int(value)) <= high:
        return number
    bounds = f" from {low} to {high}"
    if high == MAX_INTEGER and not (is_integer(value) and abs(int(value)) > high):
        bounds = "" if low == -high else f" from {low} up"  # nobody needs the 16 digits
    raise error(f"{name} must be an integer{bounds}, not {quote(value)}")


def label(error: Error, name: str, value: object, limit: int) -> str:
    """Return a short name that is safe to show."""
    if not (isinstance(value, str) and 0 < len(value) <= limit and printable(value) == value):
        raise error(f"{name} must be 1 to {limit} printable characters, not {quote(value)}")
    return plain(value)


def instance(error: Error, name: str, value: object, kind: type[T]) -> T:
    """Return a value of the given class."""
    if not isinstance(value, kind):
        raise error(f"{name} must be of type {kind.__name__}, not {quote(value)}")
    return value


def one_of(error: Error, name: str, value: object, choices: Iterable[T]) -> T:
    """Return the choice that equals a string."""
    for choice in choices:
        if isinstance(value, str) and value == choice:
            return choice
    raise error(f"{name} must be one of {', '.join(map(quote, choices))}, not {quote(value)}")


def items(error: Error, name: str, value: Iterable[T], limit: int) -> tuple[T, ...]:
    """Return at most `limit` items, without reading on through an endless iterable."""
    if isinstance(value, str | bytes) or not isinstance(value, Iterable):
        raise error(f"{name} must be a list or tuple, not {quote(value)}")
    found = tuple(islice(value, limit + 1))
    if len(found) > limit:
        raise error(f"{name} may have at most {limit} items")
    return found


def sequence(error: Error, name: str, value: Iterable[T], limit: int) -> tuple[T, ...]:
    """Return items whose order matters."""
    if isinstance(value, set | frozenset):
        raise error(f"{name} must be a list or tuple: a set's order changes from run to run")
    return items(error, name, value, limit)


def pairs(error: Error, name: str, value: object, limit: int) -> tuple[tuple[object, object], ...]:
    """Return the entries of a mapping."""
    if not isinstance(value, Mapping):
        raise error(f"{name} must be a dict, not {quote(value)}")
    return items(error, name, value.items(), limit)


def keywords(
    caller: str, given: Iterable[str], known: Collection[str], instead: Mapping[str, str] = {}
) -> None:
    """Refuse an unknown keyword, and suggest what `instead` has for it, or else a similar one."""
    for name in given:
        if name not in known:
            meant = difflib.get_close_matches(clip(name).lower(), known, n=3, cutoff=0.5)
            hint = f"; did you mean {' or '.join(meant)}?" if meant else ""
            if name in instead:
                hint = f"; write {instead[name]}"
            raise TypeError(f"{caller}() got an unexpected keyword argument {quote(name)}{hint}")
