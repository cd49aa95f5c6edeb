"""The compact form that a move or an event has in a record's log, which is an array.

`["played", 0, "red 7"]` is `Played(0, Card("red", 7), None)`: the type, and then the fields in
order. Fields at the end are left out while they have their defaults.

The same few hundred moves and events make up nearly every log, so the latest short ones are cached.
"""

from __future__ import annotations

import marshal
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, get_args

import attrs

from .._base.errors import Crazy8sError
from .._values.cards import Card
from .._values.events import Drew, Event, Gave
from .._values.moves import Move
from ._cards import CARD, Key
from ._checksums import tidied
from ._codecs import (
    Choice,
    Describing,
    DocumentError,
    Json,
    Nullable,
    Reading,
    Schema,
    array,
    items_of,
    located,
    within,
)
from ._following import Logged
from ._messages import MEMBERS
from ._steps import SEAT_FIELDS, seats_in

_CACHED, _CACHED_BYTES = 4096, 128  # about 2 MB each for reading and writing
_READING = Reading(())  # No move or event names a house rule's class.


class _CardName(Key):
    def read(self, data: object, _: object = None) -> Card:
        if not isinstance(card := super().read(data), Card):
            raise DocumentError('expected a card such as "red 7"')
        return card

    def schema(self, describing: Describing) -> Schema:
        return {"type": "string", **super().schema(describing)}


_CARD_NAME = _CardName(cards=True)


class _Form:
    """How one class of move or event is written as an array."""

    def __init__(self, kind: Any) -> None:
        self.kind, self.tag = kind, MEMBERS[kind].tag["type"]
        self.codecs = dict(MEMBERS[kind].fields)
        if "card" in self.codecs:
            self.codecs["card"] = (
                _CARD_NAME if self.codecs["card"] is CARD else Nullable(_CARD_NAME)
            )
        self.with_seats = [name for name in self.codecs if name in SEAT_FIELDS]
        # An event's `call` has no default, but is nearly always null.
        self.defaults = [None if f.name == "call" else f.default for f in attrs.fields(kind)]

    def read(self, parts: Sequence[object]) -> Any:
        if len(parts) > len(self.codecs) or attrs.NOTHING in self.defaults[len(parts) :]:
            raise DocumentError(f"expected the type and then {', '.join(self.codecs) or 'nothing'}")
        fields = dict(zip(self.codecs, self.defaults, strict=True))
        for at, (name, part) in enumerate(zip(self.codecs, parts, strict=False), 1):
            fields[name] = within(at, self.codecs[name].read, part, _READING)
        return self.kind(**fields)

    def write(self, value: object) -> str:
        parts = [getattr(value, name) for name in self.codecs]
        while parts and parts[-1] == self.defaults[len(parts) - 1]:
            parts.pop()
        pairs = zip(self.codecs.values(), parts, strict=False)
        return array([f'"{self.tag}"', *(codec.write(part) for codec, part in pairs)])

    def schema(self, describing: Describing) -> Schema:
        parts: list[Json] = [{"const": self.tag}]
        parts += [each.schema(describing) for each in self.codecs.values()]
        least = 1 + self.defaults.count(attrs.NOTHING)
        return {"type": "array", "prefixItems": parts, "minItems": least, "maxItems": len(parts)}


_FORMS = {kind: _Form(kind) for kind in MEMBERS}
_BY_TAG = {form.tag: form for form in _FORMS.values()}
_MOVE_TAGS, _EVENT_TAGS = (Choice([_FORMS[k].tag for k in get_args(of)]) for of in (Move, Event))


def schema_of(union: object, describing: Describing) -> Json:
    """Describe the arrays of every move, or of every event."""
    return {"anyOf": [_FORMS[kind].schema(describing) for kind in get_args(union)]}


@lru_cache(_CACHED)
def write_array(value: Any, hidden: Card | None = None) -> str:
    """Write a move or an event, with any single card that it moved face down."""
    return tidied(_FORMS[type(value)].write(attrs.evolve(value, card=hidden) if hidden else value))


def read_move(data: object) -> Any:
    """Read the array of a move."""
    return _cached(_read_move, data)


def read_events(items: Sequence[object]) -> list[Logged]:
    """Read the arrays of a change's events, which follow the first item of its row."""
    found: list[Any] = []
    try:
        for item in items:
            found.append(_cached(_read_event, item))
    except (DocumentError, Crazy8sError) as error:
        raise located(error, len(found) + 1) from None
    return found


def _cached(read: Callable[[object], object], data: Any) -> object:
    """Look data up by how `marshal` writes it, which tells 1 from 1.0 and from true."""
    packed = marshal.dumps(data, 2)
    return _read_packed(read, packed) if len(packed) <= _CACHED_BYTES else read(data)


@lru_cache(_CACHED)
def _read_packed(read: Callable[[object], object], packed: bytes) -> object:
    return read(marshal.loads(packed))


def _read_move(data: object) -> object:
    return _read_value(data, _MOVE_TAGS)


def _read_event(data: object) -> Logged:
    event = _read_value(data, _EVENT_TAGS)
    public = attrs.evolve(event, card=None) if isinstance(event, Drew | Gave) else event
    seats = [seat + 1 for name in _FORMS[type(event)].with_seats for seat in seats_in(event, name)]
    return public, getattr(event, "card", None), max(seats, default=0)


def _read_value(data: object, tags: Choice) -> Any:
    tag, *parts = items_of(data) or [None]
    return _BY_TAG[within(0, tags.read, tag)].read(parts)
