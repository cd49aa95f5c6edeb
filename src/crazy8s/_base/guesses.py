"""Helpful errors for attributes that people guess, at no cost to those that exist."""

from __future__ import annotations

from collections.abc import Callable
from typing import NoReturn, TypeVar

C = TypeVar("C", bound=type)


class _Missing:
    def __init__(self, message: str) -> None:
        self._message = message

    def __get__(self, instance: object, owner: type | None = None) -> NoReturn:
        raise AttributeError(self._message)


def instead(**advice: str) -> Callable[[C], C]:
    """Make a class say what to write in place of some attributes that it lacks.

    A `__getattr__` would do the same, but would slow down every other attribute.
    """

    def decorate(kind: C) -> C:
        for name, line in advice.items():
            setattr(kind, name, _Missing(f"{kind.__name__} has no {name!r}; write {line}"))
        setattr(kind, "__dir__", lambda self: set(object.__dir__(self)) - set(advice))  # noqa: B010
        return kind

    return decorate
