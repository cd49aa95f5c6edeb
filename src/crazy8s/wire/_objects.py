"""The codecs for objects with known keys."""

from __future__ import annotations

import difflib
from collections.abc import Callable, Collection, Iterable, KeysView, Mapping
from typing import Any, get_args, get_type_hints

import attrs

from .._base.errors import Crazy8sError, clip
from ._codecs import (
    BOOLEAN,
    TEXT,
    Choice,
    Codec,
    Describing,
    DocumentError,
    Integer,
    Json,
    Reading,
    Schema,
    braced,
    expected,
    located,
    object_entries,
    within,
)

FORMAT = 5

_FORMAT_NUMBER = Integer(1)


@attrs.frozen
class Object(Codec):
    """An object with known keys.

    Attributes:
        title: Its name in the schema.
        build: Makes the value from the keys that are present, as keywords.
        fields: The codec of each key, in the order written.
        optional: The keys that may be left out.
        tag: The key and value that tell this object from the others of a union.
        versioned: Whether it has a "format" key.
        omitted: The keys that are not written while they have these defaults.
        getters: What finds a key's value, where that is not an attribute of the same name.
    """

    title: str
    build: Callable[..., Any]
    fields: Mapping[str, Codec]
    optional: Collection[str] = ()
    tag: Mapping[str, str] = attrs.Factory(dict)
    versioned: bool = False
    omitted: Mapping[str, object] = attrs.Factory(dict)
    getters: Mapping[str, Callable[[Any], object]] = attrs.Factory(dict)
    keys: KeysView[str] = attrs.field(init=False)
    _required: KeysView[str] = attrs.field(init=False)
    _header: list[str] = attrs.field(init=False)

    @keys.default
    def _every_key(self) -> KeysView[str]:
        header = [*self.tag, "format"] if self.versioned else [*self.tag]
        return dict.fromkeys([*header, *self.fields]).keys()

    @_required.default
    def _required_keys(self) -> KeysView[str]:
        not_required = {*self.optional, *self.omitted}
        return dict.fromkeys(key for key in self.keys if key not in not_required).keys()

    @_header.default
    def _written_header(self) -> list[str]:
        tags = [f'"{key}":{TEXT.write(tag)}' for key, tag in self.tag.items()]
        return [*tags, f'"format":{FORMAT}'] if self.versioned else tags

    def read(self, data: object, reading: Reading) -> Any:
        entries = object_entries(data)
        # The header comes first, since a newer format explains any key that is unknown here.
        if self.versioned and "format" in entries:
            within("format", read_format, entries["format"])
        for key, tag in self.tag.items():
            if not (type(given := entries.get(key, tag)) is str and given == tag):
                within(key, Choice([tag]).read, given)
        if not self._required <= entries.keys() <= self.keys:
            raise self._wrong_key(entries)
        found = {}
        try:
            for key, codec in self.fields.items():
                if key in entries:
                    found[key] = codec.read(entries[key], reading)
        except (DocumentError, Crazy8sError) as error:
            raise located(error, key) from None
        return self.build(**found)

    def write(self, value: object) -> str:
        return braced(self.entries(value))

    def entries(self, value: object) -> list[str]:
        """Write each key with its value."""
        entries = self._header.copy()
        getters, omitted = self.getters, self.omitted
        try:
            for key, codec in self.fields.items():
                part = getters[key](value) if key in getters else getattr(value, key)
                if key not in omitted or (part is not omitted[key] and part != omitted[key]):
                    entries.append(f'"{key}":{codec.write(part)}')
        except (DocumentError, Crazy8sError) as error:
            raise located(error, key) from None
        return entries

    def schema(self, describing: Describing) -> Schema:
        properties: Schema = {key: {"const": tag} for key, tag in self.tag.items()}
        if self.versioned:
            properties["format"] = {
                "type": "integer",
                **describing.limit("enum", [*range(1, FORMAT + 1)]),
            }
        properties |= {key: codec.schema(describing) for key, codec in self.fields.items()}
        schema: Schema = {
            "type": "object",
            "properties": properties,
            "required": [*self._required],
            **describing.limit("additionalProperties", False),
        }
        return describing.named(self.title, schema)

    def _wrong_key(self, entries: Mapping[str, object]) -> DocumentError:
        for key in entries:
            if key not in self.keys:
                nearest = difflib.get_close_matches(clip(key).lower(), self.keys, n=1)
                known = f"the keys are {', '.join(self.keys)}" if self.keys else "there are none"
                hint = f"did you mean {nearest[0]}?" if nearest else known
                return DocumentError(f"unknown key; {hint}", key)
        return DocumentError(
            "this key is missing", next(k for k in self._required if k not in entries)
        )


class Tagged(Codec):
    """One of several objects, told apart by their "type" key."""

    def __init__(self, title: str, members: Iterable[Object]) -> None:
        self._title = title
        self._by_tag = {member.tag["type"]: member for member in members}
        self._tags = Choice([*self._by_tag])
        self._by_class = {member.build: member for member in self._by_tag.values()}

    def read(self, data: object, reading: Reading) -> Any:
        return self._by_tag[read_key(data, "type", self._tags, reading)].read(data, reading)

    def write(self, value: object) -> str:
        if type(value) not in self._by_class:
            raise expected(f"a {self._title}", value)
        return self._by_class[type(value)].write(value)

    def schema(self, describing: Describing) -> Schema:
        members: list[Json] = [member.schema(describing) for member in self._by_tag.values()]
        if describing.bundle is not None:
            tag: Schema = {"type": describing.or_later(describing.known_types)}
            newer: Schema = {"type": "object", "properties": tag, "required": ["type"]}
            members.append(describing.named(f"Newer{self._title}", newer))
        return describing.named(self._title, {"oneOf": members})


def read_key(data: object, key: str, codec: Codec, reading: Reading) -> Any:
    """Read the one key of an object that says how to read its other keys."""
    entries = object_entries(data)
    if key not in entries:
        raise DocumentError("this key is missing", key)
    return within(key, codec.read, entries[key], reading)


def options_of(kind: type, shaped: Mapping[str, Codec]) -> dict[str, Codec]:
    """Give each field its codec. A field that is not in `shaped` is a flag or a `Literal`."""
    hints = get_type_hints(kind)
    return {
        name: shaped.get(name)
        or (BOOLEAN if hints[name] is bool else Choice(get_args(hints[name])))
        for name in attrs.fields_dict(kind)
    }


def defaults_from(kind: type, first: str) -> dict[str, object]:
    """Give the defaults of a class's fields, from `first` to the last."""
    fields = attrs.fields(kind)
    return {f.name: f.default for f in fields[fields.index(getattr(fields, first)) :]}


def with_defaults(kind: type) -> list[str]:
    """List the fields of a class that need not be given."""
    return [field.name for field in attrs.fields(kind) if field.default is not attrs.NOTHING]


def read_format(data: object) -> int:
    """Read the number of a format that this release knows."""
    if (found := _FORMAT_NUMBER.read(data)) > FORMAT:
        raise DocumentError(
            f"format {found} is newer than this crazy8s, which reads up to format {FORMAT}"
        )
    return found
