"""The shapes of JSON. Each codec writes, reads and describes its shape, so they cannot drift."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from json.encoder import encode_basestring
from typing import Any, TypeAlias

import attrs
from typing_extensions import TypeAliasType

from .._base.arguments import MAX_INTEGER, is_integer
from .._base.errors import Crazy8sError, clip, quote
from .._base.frozen import plain
from .._rules.named_rule import NamedRule

# An alias with a name of its own, since libraries that read annotations cannot follow a string.
Json = TypeAliasType("Json", "dict[str, Json] | list[Json] | str | int | float | bool | None")
"""Plain data, as `json.loads` gives it."""
Schema: TypeAlias = dict[str, Json]

MAX_IMPLIED_CARDS = 100_000
MAX_DEPTH = 32


class DocumentError(Exception):
    """Something wrong in a document. Each container that it passes through adds to its path."""

    def __init__(self, message: str, *path: str | int) -> None:
        self.message = message
        self.path = path

    def __str__(self) -> str:
        steps = (f"[{at}]" if isinstance(at, int) else f".{clip(at)}" for at in self.path)
        return f"${''.join(steps)}: {self.message}"


@attrs.frozen
class Repeated:
    """What the parser gives for an object in which a key stands twice."""

    pairs: list[tuple[str, object]]


@attrs.define
class Reading:
    """One call that reads a document: the house rules that it may name, its limit and its cost."""

    house_rules: tuple[type[NamedRule], ...]
    max_bytes: int = 0
    implied_cards: int = 0

    def imply(self, cards: int) -> None:
        """Count cards that a short document stands for, since its size does not limit those."""
        self.implied_cards += cards
        if self.implied_cards > MAX_IMPLIED_CARDS:
            raise DocumentError(
                f"one document may stand for at most {MAX_IMPLIED_CARDS:,} cards that it does "
                "not list; load these rules a few at a time"
            )


@attrs.frozen
class Describing:
    """One call that makes a schema: an exact one or, given a `bundle` to fill, one for clients.

    A client's types must outlast this release, so a bundle allows unknown keys, words and types.
    It also has no limits on length, since generators turn a short array into a union of tuples.
    """

    house_rules: tuple[type[NamedRule], ...]
    bundle: Schema | None = None
    known_types: Sequence[str] = ()  # of every move and event, so that none passes as unknown

    def named(self, title: str, schema: Schema) -> Schema:
        """Give a schema its title. In a bundle, put it in `$defs` and return a reference."""
        if not title:
            return schema
        if self.bundle is None:
            return {"title": title, **schema}
        self.bundle[title] = {"title": title, **schema}
        return {"$ref": f"#/$defs/{title}"}

    def limit(self, keyword: str, value: Json) -> Schema:
        """Give a keyword that only an exact schema has."""
        return {keyword: value} if self.bundle is None and value is not None else {}

    def or_later(self, words: Iterable[str]) -> Schema:
        """Describe any string but these, such as a later release may add."""
        # Without tsType, TypeScript has `string` here, and can no longer narrow a union by it.
        return {"type": "string", "not": {"enum": [*map(plain, words)]}, "tsType": '"(newer)"'}


def located(error: DocumentError | Crazy8sError, at: str | int) -> DocumentError:
    """Note in which part of a container something failed."""
    if isinstance(error, DocumentError):
        return DocumentError(error.message, at, *error.path)
    return DocumentError(str(error), at)


def within(at: str | int, convert: Callable[..., Any], *arguments: object) -> Any:
    """Convert one part of a container, noting where it is if that fails."""
    try:
        return convert(*arguments)
    except (DocumentError, Crazy8sError) as error:
        raise located(error, at) from None


def convert_each(convert: Callable[[Any], Any], items: Iterable[Any]) -> list[Any]:
    """Convert an array's items, noting which one it is if one fails."""
    found = []
    try:
        for item in items:
            found.append(convert(item))
    except (DocumentError, Crazy8sError) as error:
        raise located(error, len(found)) from None
    return found


def expected(what: str, data: object) -> DocumentError:
    """Make an error that names only the type of a value, since the value may be secret."""
    names = {dict: "an object", list: "an array", str: "a string", int: "an integer"}
    names |= {float: "a decimal number", bool: "a boolean", type(None): "null"}
    return DocumentError(f"expected {what}, not {names.get(type(data), 'this kind of value')}")


class Codec(ABC):
    """One shape of JSON, and the value that it stands for."""

    @abstractmethod
    def read(self, data: object, reading: Reading) -> Any:
        """Check plain data, and build the value."""

    @abstractmethod
    def write(self, value: Any) -> str:
        """Write a value as compact JSON."""

    @abstractmethod
    def schema(self, describing: Describing) -> Schema:
        """Describe the data."""


@attrs.frozen
class Wrapper(Codec):
    """The same shape as an inner codec, which a subclass reads in a way of its own."""

    inner: Codec

    def write(self, value: Any) -> str:
        return self.inner.write(value)

    def schema(self, describing: Describing) -> Schema:
        return self.inner.schema(describing)


@attrs.frozen
class Integer(Codec):
    low: int = 0
    high: int = MAX_INTEGER

    def read(self, data: object, _: object = None) -> int:
        if type(data) is not int:
            if not is_integer(data):
                raise expected("an integer", data)
            data = int(data)
        if not self.low <= data <= self.high:
            raise DocumentError(f"expected an integer from {self.low} to {self.high}")
        return data

    def write(self, value: object) -> str:
        return str(self.read(value))

    def schema(self, describing: Describing) -> Schema:
        return {"type": "integer", "minimum": self.low, "maximum": self.high}


class Boolean(Codec):
    def read(self, data: object, _: object = None) -> bool:
        if not isinstance(data, bool):
            raise expected("true or false", data)
        return data

    def write(self, value: object) -> str:
        return "true" if self.read(value) else "false"

    def schema(self, describing: Describing) -> Schema:
        return {"type": "boolean"}


class Text(Codec):
    def read(self, data: object, _: object = None) -> str:
        if not isinstance(data, str):
            raise expected("a string", data)
        try:
            data.encode()
        except UnicodeEncodeError:
            raise DocumentError("expected valid Unicode, not half of a surrogate pair") from None
        return plain(data)

    def write(self, value: object) -> str:
        return encode_basestring(self.read(value))

    def schema(self, describing: Describing) -> Schema:
        return {"type": "string"}


BOOLEAN, TEXT, ANY_INTEGER = Boolean(), Text(), Integer(-MAX_INTEGER)


@attrs.frozen
class Hex(Codec):
    """So many bytes, in lower-case hexadecimal."""

    size: int

    def read(self, data: object, _: object = None) -> bytes:
        text = TEXT.read(data)
        if len(text) != 2 * self.size or text.strip("0123456789abcdef"):
            raise DocumentError(f"expected {2 * self.size} lower-case hexadecimal digits")
        return bytes.fromhex(text)

    def write(self, value: bytes) -> str:
        return f'"{value.hex()}"'

    def schema(self, describing: Describing) -> Schema:
        return {"type": "string", "pattern": f"^[0-9a-f]{{{2 * self.size}}}$"}


@attrs.frozen
class Choice(Codec):
    """One of some strings, or of the members of a `str` enum."""

    choices: Sequence[str]

    def read(self, data: object, _: object = None) -> str:
        text = TEXT.read(data)
        if text not in self.choices:
            raise DocumentError(f"expected one of {', '.join(self.choices)}, not {quote(text)}")
        return self.choices[self.choices.index(text)]

    def write(self, value: str) -> str:
        return encode_basestring(self.read(value))

    def schema(self, describing: Describing) -> Schema:
        known: Schema = {"type": "string", "enum": [plain(choice) for choice in self.choices]}
        if describing.bundle is None:
            return known
        return {"anyOf": [known, describing.or_later(self.choices)]}


@attrs.frozen
class Nullable(Codec):
    inner: Codec

    def read(self, data: object, reading: Reading) -> Any:
        if data is None or type(data).__name__ == "JsNull":  # JavaScript's null, under Pyodide
            return None
        return self.inner.read(data, reading)

    def write(self, value: object) -> str:
        return "null" if value is None else self.inner.write(value)

    def schema(self, describing: Describing) -> Schema:
        return {"anyOf": [self.inner.schema(describing), {"type": "null"}]}


class FromClient(Wrapper):
    """A value that clients send. Many languages have one type of number, and write 8 as 8.0."""

    def read(self, data: object, reading: Reading) -> Any:
        return self.inner.read(_with_integers(data, 0), reading)


def _with_integers(data: object, depth: int) -> object:
    if isinstance(data, float):
        return int(data) if data.is_integer() else data
    if depth > MAX_DEPTH:
        raise DocumentError("this is nested too deeply")
    if isinstance(data, dict):
        plain_types = (str, int) if depth < MAX_DEPTH else ()  # most values, so spare them a call
        return {
            key: item if type(item) in plain_types else _with_integers(item, depth + 1)
            for key, item in data.items()
        }
    if isinstance(data, (list, tuple)):
        return [_with_integers(item, depth + 1) for item in data]
    return data


@attrs.frozen
class Array(Codec):
    item: Codec
    limit: int | None
    build: Callable[[Iterable[Any]], Any] = tuple

    def read(self, data: object, reading: Reading) -> Any:
        read, items = self.item.read, items_of(data, self.limit)
        return self.build(convert_each(lambda item: read(item, reading), items))

    def write(self, value: Sequence[object]) -> str:
        _check_length(value, self.limit)
        return array(convert_each(self.item.write, value))

    def schema(self, describing: Describing) -> Schema:
        limit = describing.limit("maxItems", self.limit)
        return {"type": "array", "items": self.item.schema(describing), **limit}


@attrs.frozen
class Row(Codec):
    """An array with a shape for each place."""

    places: Sequence[Codec]

    def read(self, data: object, reading: Reading) -> tuple[object, ...]:
        items = items_of(data)
        if len(items) != len(self.places):
            raise DocumentError(f"expected {len(self.places)} items, not {len(items):,}")
        return tuple(
            within(at, codec.read, items[at], reading) for at, codec in enumerate(self.places)
        )

    def write(self, value: Sequence[object]) -> str:
        return array(within(at, codec.write, value[at]) for at, codec in enumerate(self.places))

    def schema(self, describing: Describing) -> Schema:
        size = len(self.places)
        places: Schema = {"prefixItems": [codec.schema(describing) for codec in self.places]}
        return {"type": "array", "minItems": size, "maxItems": size, **(places if size else {})}


@attrs.frozen
class Map(Codec):
    """An object whose keys are data too."""

    key: Codec
    value: Codec
    limit: int | None

    def read(self, data: object, reading: Reading) -> dict[Any, Any]:
        entries = object_entries(data, self.limit).items()
        values = {name: within(name, self.value.read, item, reading) for name, item in entries}
        return rekeyed(values, lambda name: self.key.read(name, reading))

    def write(self, value: Mapping[object, object]) -> str:
        return braced(f"{self.key.write(key)}:{self.value.write(value[key])}" for key in value)

    def schema(self, describing: Describing) -> Schema:
        return {
            "type": "object",
            "propertyNames": self.key.schema(describing),
            "additionalProperties": self.value.schema(describing),
            **describing.limit("maxProperties", self.limit),
        }


def array(items: Iterable[str]) -> str:
    """Write an array of items that are written already."""
    return f"[{','.join(items)}]"


def braced(entries: Iterable[str]) -> str:
    """Write an object of entries that are written already."""
    return f"{{{','.join(entries)}}}"


def items_of(data: object, limit: int | None = None) -> Sequence[object]:
    """Check that data is an array."""
    if not isinstance(data, (list, tuple)):
        raise expected("an array", data)
    _check_length(data, limit)
    return data


def object_entries(data: object, limit: int | None = None) -> dict[str, object]:
    """Check that data is an object."""
    if isinstance(data, Repeated):
        key, _ = Counter(key for key, _ in data.pairs).most_common(1)[0]
        raise DocumentError("this key is given twice", key)
    if not isinstance(data, dict):
        raise expected("an object", data)
    _check_length(data, limit)
    for key in data:
        if not isinstance(key, str):
            raise expected("keys that are strings", key)
    return data


def rekeyed(entries: Mapping[str, object], convert: Callable[[str], Any]) -> dict[Any, Any]:
    """Convert an object's keys, no two of which may turn out the same."""
    found = {}
    for name, item in entries.items():
        key = within(name, convert, name)
        if key in found:
            raise DocumentError("this key is given twice", name)
        found[key] = item
    return found


def _check_length(data: Sequence[object] | Mapping[Any, object], limit: int | None) -> None:
    if limit is not None and len(data) > limit:
        raise DocumentError(f"expected at most {limit:,} items, not {len(data):,}")
