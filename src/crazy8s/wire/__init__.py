"""JSON for every value: for saves, for servers, and for rules that people type.

docs/wire-format.md specifies the documents.
"""

from __future__ import annotations

from typing import TypeVar, cast

from typing_extensions import TypeForm

from . import _json, _kinds
from ._codecs import Json

__all__ = ["Json", "dumps", "from_data", "loads", "schema", "to_data"]

T = TypeVar("T")


def dumps(value: object, *, include_secrets: bool = False) -> str:
    """Write a value as compact JSON, with non-ASCII text unescaped.

    Args:
        value: Any of the library's values, or lists, tuples and `str`-keyed dicts of them.
        include_secrets: Allow states, steps, records and matches, which hold every hand and the
            shuffle key. They are for storage, and never for a player.

    Raises:
        InvalidData: For a secret that was not allowed, or a value that could not be read back.
    """
    text = _json.write(to_data(value, include_secrets=include_secrets))
    _json.check_size(text, _kinds.size_limit(type(value)))
    return text


def loads(text: str | bytes, kind: TypeForm[T]) -> T:
    """Read a value from untrusted JSON, and check it thoroughly.

    Args:
        text: The document.
        kind: What it should be: a class, `Move`, `Event`, or a tuple, list or dict of one of
            those, such as `tuple[Event, ...]`.

    Raises:
        InvalidData: For anything but a sound value. It names the path to the fault.
    """
    codec = _kinds.codec_for(kind)
    data = _json.read(text, _kinds.size_limit(kind), typed=kind in _kinds.TYPED_BY_PEOPLE)
    return cast(T, _kinds.read(codec, data))


def to_data(value: object, *, include_secrets: bool = False) -> Json:
    """Do as `dumps` does, but stop at dicts and lists, for a framework that writes the JSON."""
    if not isinstance(include_secrets, bool):
        raise TypeError("include_secrets must be True or False")
    return _kinds.write(value, include_secrets)


def from_data(data: object, kind: TypeForm[T]) -> T:
    """Do as `loads` does, from JSON that is parsed already. Limiting its size is up to you."""
    return cast(T, _kinds.read(_kinds.codec_for(kind), data))


def schema(kind: TypeForm[object]) -> dict[str, Json]:
    """Describe a kind in JSON Schema 2020-12, with no `$ref`, so that it drops into OpenAPI."""
    return _kinds.codec_for(kind).schema()
