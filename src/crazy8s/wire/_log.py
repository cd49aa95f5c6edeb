"""The compact form of a record's log, in which a move or an event is an array.

`["played", 0, "red 7"]` is `Played(0, Card("red", 7), None)`: the type, and then the fields in
order. Fields at the end are left out while they have their defaults.

The same few hundred moves and events make up nearly every log, so the latest short ones are cached.
"""

from __future__ import annotations

import marshal
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import Any, NamedTuple, get_args

import attrs

from .._base.errors import Crazy8sError
from .._engine.table import MAX_CALLS, Call
from .._game.timeline import Change, Entry, Intervention, TimeOut
from .._values.cards import Card
from .._values.events import Drew, Event, Gave
from .._values.moves import Move
from ._cards import CARD, CARDS, Key
from ._codecs import (
    Array,
    Choice,
    Codec,
    DocumentError,
    Nullable,
    Reading,
    array,
    items_of,
    located,
    within,
)
from ._messages import COUNT, MEMBERS, SEAT
from ._objects import Object, Tagged
from ._steps import seats_in


def _verb(verb: str, **arguments: Codec) -> Object:
    return Object(
        "",
        lambda **given: Call(verb, tuple(given.values())),
        arguments,
        tag={"type": verb},
        getters={name: partial(_argument, at) for at, name in enumerate(arguments)},
    )


def _argument(at: int, call: Call) -> object:
    return call.arguments[at]


class _Calls(Tagged):
    def write(self, value: Any) -> str:
        return self._by_tag[value.verb].write(value)


_VERBS = [
    _verb("draw", seat=SEAT, count=COUNT),
    _verb("remove", seat=SEAT),
    _verb("end_turn", next=Nullable(SEAT)),
    _verb("add_seat", count=COUNT),
    _verb("stack", cards=CARDS),
]
CALLS = Array(_Calls("Verb", _VERBS), MAX_CALLS)


_CACHED, _CACHED_BYTES = 4096, 128  # about 2 MB each for reading and writing
_NOT_MOVES = Choice(["time_out", "intervention", "undo"])


class _CardName(Key):
    def read(self, data: object, _: object = None) -> Card:
        if not isinstance(card := super().read(data), Card):
            raise DocumentError('expected a card such as "red 7"')
        return card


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
        # An event's `call` has no default, but is nearly always null.
        self.defaults = [None if f.name == "call" else f.default for f in attrs.fields(kind)]

    def read(self, parts: Sequence[object]) -> Any:
        if len(parts) > len(self.codecs) or attrs.NOTHING in self.defaults[len(parts) :]:
            raise DocumentError(f"expected the type and then {', '.join(self.codecs) or 'nothing'}")
        fields = dict(zip(self.codecs, self.defaults, strict=True))
        for at, (name, part) in enumerate(zip(self.codecs, parts, strict=False), 1):
            fields[name] = within(at, self.codecs[name].read, part, Reading(()))
        return self.kind(**fields)

    def write(self, value: object) -> str:
        parts = [getattr(value, name) for name in self.codecs]
        while parts and parts[-1] == self.defaults[len(parts) - 1]:
            parts.pop()
        pairs = zip(self.codecs.values(), parts, strict=False)
        return array([f'"{self.tag}"', *(codec.write(part) for codec, part in pairs)])


_FORMS = {kind: _Form(kind) for kind in MEMBERS}
_BY_TAG = {form.tag: form for form in _FORMS.values()}
_MOVE_TAGS, _EVENT_TAGS = (Choice([_FORMS[k].tag for k in get_args(of)]) for of in (Move, Event))


class Logged(NamedTuple):
    """An event as it was saved."""

    event: Any  # without its hidden card
    card: Card | None  # that it moved, face up or face down
    seats: int  # the fewest that the table must have


def write_change(change: Change) -> str:
    """Write what was done, and then its events, with the single cards that moved face down."""
    cards = {at: card for at, card in change.secrets if type(card) is Card}
    events = [_write_value(event, cards.get(at)) for at, event in enumerate(change.events)]
    return array([_write_entry(change.entry), *events])


def _write_entry(entry: Entry | None) -> str:
    if isinstance(entry, tuple):
        return f"[{entry[0]},{_write_value(entry[1], None)}]"
    if isinstance(entry, Intervention):
        return f'["intervention",{CALLS.write(entry.calls)}]'
    return '["time_out"]' if entry else '["undo"]'


@lru_cache(_CACHED)
def _write_value(value: Any, hidden: Card | None) -> str:
    return _FORMS[type(value)].write(attrs.evolve(value, card=hidden) if hidden else value)


def read_change(data: object) -> tuple[Entry | None, list[Logged]]:
    """Read what was done, which for an undo is `None`, and its events."""
    items, found = items_of(data), list[Any]()
    if len(items) < 2:
        raise DocumentError("expected what was done, and then at least one event")
    try:
        for item in items:
            found.append(_cached(_read_event if found else _read_entry, item))
    except (DocumentError, Crazy8sError) as error:
        raise located(error, len(found)) from None
    return found[0], found[1:]


def _cached(read: Callable[[object], object], data: Any) -> object:
    """Look data up by how `marshal` writes it, which tells 1 from 1.0 and from true."""
    try:
        packed = marshal.dumps(data, 2)
    except ValueError:  # data that did not come from JSON
        return read(data)
    return _read_packed(read, packed) if len(packed) <= _CACHED_BYTES else read(data)


@lru_cache(_CACHED)
def _read_packed(read: Callable[[object], object], packed: bytes) -> object:
    return read(marshal.loads(packed))


def _read_entry(data: object) -> Entry | None:
    match items_of(data, 2):
        case [str(tag)] if within(0, _NOT_MOVES.read, tag) != "intervention":
            return TimeOut() if tag == "time_out" else None
        case ["intervention", calls]:
            return Intervention(within(1, CALLS.read, calls, Reading(())))
        case [seat, move]:
            return within(0, SEAT.read, seat), within(1, _read_value, move, _MOVE_TAGS)
    raise DocumentError("expected a seat and its move, a time-out, an intervention or an undo")


def _read_event(data: object) -> Logged:
    event = _read_value(data, _EVENT_TAGS)
    public = attrs.evolve(event, card=None) if isinstance(event, Drew | Gave) else event
    seats = [seat + 1 for name in attrs.fields_dict(type(event)) for seat in seats_in(event, name)]
    return Logged(public, getattr(event, "card", None), max(seats, default=0))


def _read_value(data: object, tags: Choice) -> Any:
    tag, *parts = items_of(data) or [None]
    return _BY_TAG[within(0, tags.read, tag)].read(parts)
