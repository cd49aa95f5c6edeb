"""Reading type annotations."""

from __future__ import annotations

from types import UnionType
from typing import Annotated, Union, get_args, get_origin


def bare(kind: object) -> object:
    """Take `Annotated` off a type, and off the members of a union."""
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return bare(arguments[0])
    return Union[tuple(map(bare, arguments))] if origin in (Union, UnionType) else kind  # noqa: UP007
