"""The compact form of a record's log, in which a move or an event is an array.

`["played", 0, 17]` is `Played(0, card)`: the type, and then the fields in order. A card is its
index in the deck. Fields at the end are left out while they have their defaults.
"""

from __future__ import annotations

import marshal
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple, get_args

import attrs

from .._base.errors import Crazy8sError
from .._engine.table import MAX_CALLS, Call
from .._game.timeline import Change, Entry, Intervention, TimeOut
from .._rules.lookup import Lookup
from .._values.events import Event
from .._values.moves import Move
from ._cards import CARD, CARDS
from ._codecs import (
    Array,
    Choice,
    Codec,
    DocumentError,
    Integer,
    Nullable,
    Reading,
    array,
    items_of,
    located,
    within,
)
from ._messages import COUNT, MEMBERS, SEAT
from ._objects import Object, Tagged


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


class _Form(NamedTuple):
    """How one class is written as an array."""

    tag: str
    kind: Any
    names: Sequence[str]
    codecs: Sequence[Codec | None]  # `None` for a card
    defaults: Sequence[object]


def _form(kind: Any) -> _Form:
    member, defaults = MEMBERS[kind], [field.default for field in attrs.fields(kind)]
    codecs = [None if each in (CARD, Nullable(CARD)) else each for each in member.fields.values()]
    # An event's `call` has no default, but is nearly always null.
    defaults = [
        None if name == "call" else d for name, d in zip(member.fields, defaults, strict=True)
    ]
    return _Form(member.tag["type"], kind, [*member.fields], codecs, defaults)


_FORMS = {kind: _form(kind) for kind in MEMBERS}
_MOVES = {_FORMS[kind].tag: _FORMS[kind] for kind in get_args(Move)}
_EVENTS = {_FORMS[kind].tag: _FORMS[kind] for kind in get_args(Event)}
_NOT_MOVES = Choice(["time_out", "intervention", "undo"])


class LogWriter:
    """Writes the changes of one log. Most moves and events recur, so each is written only once."""

    def __init__(self, lookup: Lookup) -> None:
        self._lookup = lookup
        self._written: dict[object, str] = {}

    def change(self, change: Change) -> str:
        """Write what was done, and then its events, with the single cards that moved face down."""
        cards = dict(change.secrets)
        events = [self._value(event, cards.get(at)) for at, event in enumerate(change.events)]
        return array([self._entry(change.entry), *events])

    def _entry(self, entry: Entry | None) -> str:
        if entry is None:
            return '["undo"]'
        if isinstance(entry, TimeOut):
            return '["time_out"]'
        if isinstance(entry, Intervention):
            return f'["intervention",{CALLS.write(entry.calls)}]'
        return f"[{entry[0]},{self._value(entry[1], None)}]"

    def _value(self, value: object, hidden: object) -> str:
        if (text := self._written.get((value, hidden))) is None:
            text = self._written[value, hidden] = array(self._parts(value, hidden))
        return text

    def _parts(self, value: object, hidden: object) -> Iterator[str]:
        form = _FORMS[type(value)]
        parts = [getattr(value, name) for name in form.names]
        if hidden is not None and "card" in form.names:
            parts[form.names.index("card")] = hidden
        while parts and parts[-1] == form.defaults[len(parts) - 1]:
            parts.pop()
        yield f'"{form.tag}"'
        for codec, part in zip(form.codecs, parts, strict=False):
            if codec:
                yield codec.write(part)
            else:
                yield "null" if part is None else str(self._lookup.number_of(part))


class LogReader:
    """Reads the changes of one log. Moves and events that recur are read once, and shared."""

    def __init__(self, lookup: Lookup, reading: Reading) -> None:
        self._cards, self._reading = lookup.cards, reading
        self._card_number = Integer(0, len(lookup.cards) - 1)
        self._read: dict[tuple[bool, bytes], Any] = {}

    def change(self, data: object) -> tuple[Entry | None, list[Event]]:
        """Read what was done, and its events, with the hidden cards still in them."""
        items, events = items_of(data), list[Event]()
        if len(items) < 2:
            raise DocumentError("expected what was done, and then at least one event")
        entry = within(0, self._entry, items[0])
        try:
            for item in items[1:]:
                events.append(self._value(item, _EVENTS))
        except (DocumentError, Crazy8sError) as error:
            raise located(error, len(events) + 1) from None
        return entry, events

    def _entry(self, data: object) -> Entry | None:
        match items_of(data, 2):
            case [str(tag)] if within(0, _NOT_MOVES.read, tag) != "intervention":
                return TimeOut() if tag == "time_out" else None
            case ["intervention", calls]:
                return Intervention(within(1, CALLS.read, calls, self._reading))
            case [seat, move]:
                return within(0, SEAT.read, seat), within(1, self._value, move, _MOVES)
        raise DocumentError("expected a seat and its move, a time-out, an intervention or an undo")

    def _value(self, data: Any, forms: dict[str, _Form]) -> Any:
        try:  # unlike a tuple, these bytes tell 1 from 1.0 and from true
            key = forms is _MOVES, marshal.dumps(data, 2)
        except ValueError:
            return self._new_value(data, forms)
        if (value := self._read.get(key)) is None:
            value = self._read[key] = self._new_value(data, forms)
        return value

    def _new_value(self, data: object, forms: dict[str, _Form]) -> object:
        tag, *parts = items_of(data) or [None]
        form = forms[
            tag if type(tag) is str and tag in forms else within(0, Choice([*forms]).read, tag)
        ]
        if len(parts) > len(form.names) or attrs.NOTHING in form.defaults[len(parts) :]:
            raise DocumentError(f"expected the type and then {', '.join(form.names) or 'nothing'}")
        fields = dict(zip(form.names, form.defaults, strict=True))
        for at, part in enumerate(parts):
            if codec := form.codecs[at]:
                fields[form.names[at]] = within(at + 1, codec.read, part, self._reading)
            elif part is not None or form.defaults[at] is not None:
                fields[form.names[at]] = self._cards[within(at + 1, self._card_number.read, part)]
        return form.kind(**fields)
