"""Checking a value by its annotations, since an event built by hand has had no check."""

from __future__ import annotations

from enum import Enum
from functools import cache
from types import UnionType
from typing import Any, get_args, get_origin, get_type_hints

import attrs

from .._model.cards import MAX_CARDS
from .._support import expect
from .._support.errors import InvalidPosition

_hints_of = cache(get_type_hints)


def check(name: str, value: Any, hint: Any) -> None:
    """Refuse a value that is not of its type, and name the field at fault."""
    if isinstance(hint, UnionType):  # always some type or None
        if value is not None:
            check(name, value, get_args(hint)[0])
    elif get_origin(hint) is tuple:
        for item in expect.sequence(InvalidPosition, name, value, MAX_CARDS):
            check(f"{name}: each", item, get_args(hint)[0])
    elif hint is int:
        signed = name.endswith((".direction", ".rank", ".choice", ".value", ".scores: each"))
        expect.integer(InvalidPosition, name, value, -expect.MAX_INTEGER if signed else 0)
    elif issubclass(hint, Enum):
        expect.one_of(InvalidPosition, name, value, hint)
    else:
        expect.instance(InvalidPosition, name, value, hint)
        for field, field_hint in _hints_of(hint).items() if attrs.has(hint) else ():
            check(f"{name}.{field}", getattr(value, field), field_hint)
