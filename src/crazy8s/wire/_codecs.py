"""The shapes of JSON. Each codec writes, reads and describes its shape, so they cannot drift."""

from __future__ import annotations

import difflib
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeAlias

import attrs

from .._support.errors import Crazy8sError, clip, quote
from .._support.expect import MAX_INTEGER, is_integer
from .._support.values import plain

Json: TypeAlias = "dict[str, Json] | list[Json] | str | int | float | bool | None"
"""Plain data, as `json.loads` gives it."""
Schema: TypeAlias = "dict[str, Json]"

FORMAT = 2


class Fault(Exception):
    """Something wrong in a document. Its path grows as it rises through the containers."""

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


def within(at: str | int, convert: Callable[[Any], Any], value: object) -> Any:
    """Convert one part of a container, noting where it is if that fails."""
    try:
        return convert(value)
    except Fault as fault:
        fault.path = (at, *fault.path)
        raise
    except Crazy8sError as error:
        raise Fault(str(error), at) from None


def _expected(what: str, data: object) -> Fault:
    # The value is left out, since it may be part of a hidden card or of the shuffle key.
    names = {dict: "an object", list: "an array", str: "a string", int: "an integer"}
    names |= {float: "a decimal number", bool: "a boolean", type(None): "null"}
    return Fault(f"expected {what}, not {names.get(type(data), 'this kind of value')}")


class Codec(ABC):
    """One shape of JSON, and the value that it stands for."""

    @abstractmethod
    def read(self, data: object) -> Any:
        """Check plain data, and build the value."""

    @abstractmethod
    def schema(self) -> Schema:
        """Describe the data."""

    def write(self, value: Any) -> Json:
        """Turn a value into plain data. A scalar is its own data, once it is checked."""
        data: Json = self.read(value)
        return data


@attrs.frozen
class Integer(Codec):
    low: int = 0
    high: int = MAX_INTEGER

    def read(self, data: object) -> int:
        if not is_integer(data):
            raise _expected("an integer", data)
        if not self.low <= data <= self.high:
            raise Fault(f"expected an integer from {self.low} to {self.high}")
        return int(data)

    def schema(self) -> Schema:
        return {"type": "integer", "minimum": self.low, "maximum": self.high}


class Boolean(Codec):
    def read(self, data: object) -> bool:
        if not isinstance(data, bool):
            raise _expected("true or false", data)
        return data

    def schema(self) -> Schema:
        return {"type": "boolean"}


@attrs.frozen
class Text(Codec):
    typed: bool = False

    def read(self, data: object) -> str:
        if not isinstance(data, str):
            raise _expected("a string", data)
        try:
            data.encode()
        except UnicodeEncodeError:
            raise Fault("expected valid Unicode, not half of a surrogate pair") from None
        return data.strip() if self.typed else plain(data)

    def schema(self) -> Schema:
        return {"type": "string"}


@attrs.frozen
class Hex(Codec):
    """So many bytes, in lower-case hexadecimal."""

    size: int

    def read(self, data: object) -> bytes:
        text = Text().read(data)
        if len(text) != 2 * self.size or text.strip("0123456789abcdef"):
            raise Fault(f"expected {2 * self.size} lower-case hexadecimal digits")
        return bytes.fromhex(text)

    def write(self, value: bytes) -> Json:
        return value.hex()

    def schema(self) -> Schema:
        return {"type": "string", "pattern": f"^[0-9a-f]{{{2 * self.size}}}$"}


@attrs.frozen
class Choice(Codec):
    """One of some strings, or of the members of a `str` enum."""

    choices: Sequence[str]
    typed: bool = False

    def read(self, data: object) -> str:
        text = Text().read(data)
        word = _as_meant(text) if self.typed else text
        if word not in self.choices:
            raise Fault(f"expected one of {', '.join(self.choices)}, not {quote(text)}")
        return self.choices[self.choices.index(word)]

    def write(self, value: str) -> Json:
        return plain(self.read(value))

    def schema(self) -> Schema:
        return {"type": "string", "enum": [plain(choice) for choice in self.choices]}


@attrs.frozen
class Nullable(Codec):
    inner: Codec

    def read(self, data: object) -> Any:
        return None if data is None else self.inner.read(data)

    def write(self, value: object) -> Json:
        return None if value is None else self.inner.write(value)

    def schema(self) -> Schema:
        return {"anyOf": [self.inner.schema(), {"type": "null"}]}


@attrs.frozen
class Array(Codec):
    item: Codec
    limit: int | None
    build: Callable[[Iterable[Any]], Any] = tuple

    def read(self, data: object) -> Any:
        if not isinstance(data, list | tuple):
            raise _expected("an array", data)
        _check_length(data, self.limit)
        return self.build([within(at, self.item.read, item) for at, item in enumerate(data)])

    def write(self, value: Sequence[object]) -> Json:
        _check_length(value, self.limit)
        return [within(at, self.item.write, item) for at, item in enumerate(value)]

    def schema(self) -> Schema:
        limit: Schema = {} if self.limit is None else {"maxItems": self.limit}
        return {"type": "array", "items": self.item.schema(), **limit}


@attrs.frozen
class Map(Codec):
    """An object whose keys are data too."""

    key: Codec
    value: Codec
    limit: int | None

    def read(self, data: object) -> dict[Any, Any]:
        entries = _entries(data, self.limit)
        values = {name: within(name, self.value.read, item) for name, item in entries.items()}
        return _rekeyed(values, self.key.read)

    def write(self, value: Mapping[object, object]) -> Json:
        return {str(self.key.write(key)): self.value.write(item) for key, item in value.items()}

    def schema(self) -> Schema:
        limit: Schema = {} if self.limit is None else {"maxProperties": self.limit}
        return {
            "type": "object",
            "propertyNames": self.key.schema(),
            "additionalProperties": self.value.schema(),
            **limit,
        }


@attrs.frozen
class Object(Codec):
    """An object with known keys.

    Attributes:
        title: Its name in the schema.
        build: Makes the value from the keys that are present, as keywords.
        fields: The codec of each key, in the order written.
        optional: The keys that may be left out.
        tag: The value of its "type" key, if it is one of a union.
        version: If it carries "format", what finds the oldest that can hold a value.
        added: The keys that format 1 lacks, which are left out while they have these defaults.
        typed: Whether people write it, so that case and outer spaces in keys do not matter.
        get: Finds a key's value in the value, if that is not an attribute of the same name.
    """

    title: str
    build: Callable[..., Any]
    fields: Mapping[str, Codec]
    optional: Sequence[str] = ()
    tag: str | None = None
    version: Callable[[Any], int] | None = None
    added: Mapping[str, object] = attrs.Factory(dict)
    typed: bool = False
    get: Callable[[Any, str], object] = getattr
    _header: Schema = attrs.field(init=False)
    _required: tuple[str, ...] = attrs.field(init=False)

    @_header.default
    def _make_header(self) -> Schema:
        return {"type": self.tag} if self.tag else {"format": FORMAT} if self.version else {}

    @_required.default
    def _list_required(self) -> tuple[str, ...]:
        optional = (*self.optional, *self.added)
        return tuple(key for key in (*self._header, *self.fields) if key not in optional)

    def read(self, data: object) -> Any:
        entries = _entries(data)
        if self.typed:
            entries = _rekeyed(entries, _as_meant)
        # The header comes first, since a newer format explains any key that is unknown here.
        if self.version and "format" in entries:
            within("format", _check_format, entries["format"])
        if self.tag and "type" in entries:
            within("type", Choice([self.tag]).read, entries["type"])
        for key in entries:
            if key not in self.fields and key not in self._header:
                raise self._unknown(key)
        for key in self._required:
            if key not in entries:
                raise Fault("this key is missing", key)
        found = {
            key: within(key, codec.read, entries[key])
            for key, codec in self.fields.items()
            if key in entries
        }
        return self.build(**found)

    def write(self, value: object) -> Json:
        data: Schema = {"format": self.version(value)} if self.version else dict(self._header)
        for key, codec in self.fields.items():
            part = self.get(value, key)
            if key not in self.added or part != self.added[key]:
                data[key] = within(key, codec.write, part)
        return data

    def schema(self) -> Schema:
        header: Schema = {key: {"const": value} for key, value in self._header.items()}
        if self.version:
            header["format"] = {"enum": [*range(1, FORMAT + 1)]}
        return {
            "title": self.title,
            "type": "object",
            "properties": header | {key: codec.schema() for key, codec in self.fields.items()},
            "required": [*self._required],
            "additionalProperties": False,
        }

    def _unknown(self, key: str) -> Fault:
        known = [*self._header, *self.fields]
        nearest = difflib.get_close_matches(clip(key).lower(), known, n=1)
        hint = f"did you mean {nearest[0]}?" if nearest else f"the keys are {', '.join(known)}"
        return Fault(f"unknown key; {hint}", key)


@attrs.frozen
class Tagged(Codec):
    """One of several objects, told apart by their "type" key."""

    title: str
    members: Mapping[str, Object]

    @classmethod
    def of(cls, title: str, members: Iterable[Object]) -> Tagged:
        return cls(title, {str(member.tag): member for member in members})

    def read(self, data: object) -> Any:
        entries = _entries(data)
        if "type" not in entries:
            raise Fault("this key is missing", "type")
        member = self.members[within("type", Choice([*self.members]).read, entries["type"])]
        return member.read(data)

    def write(self, value: object) -> Json:
        for member in self.members.values():
            if member.build is type(value):
                return member.write(value)
        raise _expected(f"a {self.title}", value)

    def schema(self) -> Schema:
        return {"title": self.title, "oneOf": [each.schema() for each in self.members.values()]}


def defaults_from(kind: type, first: str) -> dict[str, object]:
    """Give the defaults of a class's fields, from the first one that format 1 lacks."""
    fields = attrs.fields(kind)
    return {f.name: f.default for f in fields[fields.index(getattr(fields, first)) :]}


def _as_meant(word: str) -> str:
    return word.strip().lower()


def _rekeyed(entries: dict[str, object], convert: Callable[[str], Any]) -> dict[Any, Any]:
    found = {}
    for name, item in entries.items():
        key = within(name, convert, name)
        if key in found:
            raise Fault("this key is given twice", name)
        found[key] = item
    return found


def _entries(data: object, limit: int | None = None) -> dict[str, object]:
    if isinstance(data, Repeated):
        key, _ = Counter(key for key, _ in data.pairs).most_common(1)[0]
        raise Fault("this key is given twice", key)
    if not isinstance(data, dict):
        raise _expected("an object", data)
    _check_length(data, limit)
    for key in data:
        if not isinstance(key, str):
            raise _expected("keys that are strings", key)
    return data


def _check_length(data: Sequence[object] | Mapping[Any, object], limit: int | None) -> None:
    if limit is not None and len(data) > limit:
        raise Fault(f"expected at most {limit:,} items, not {len(data):,}")


def _check_format(data: object) -> None:
    if (found := Integer(1).read(data)) > FORMAT:
        raise Fault(f"format {found} is newer than this crazy8s, which reads up to format {FORMAT}")
