"""The documents for moves, events, outcomes and refusals."""

from __future__ import annotations

import re
from typing import get_args

import attrs

from .._rules.options import MAX_PLAYERS
from .._values.cards import MAX_CARDS
from .._values.events import Event
from .._values.moves import Move
from .._values.outcome import Ending, Outcome
from .._values.refusals import Reason, Refusal
from ._cards import CARD, CARDS, RANK
from ._codecs import (
    ANY_INTEGER,
    BOOLEAN,
    TEXT,
    Array,
    Choice,
    Codec,
    Describing,
    DocumentError,
    Integer,
    Nullable,
    Schema,
)
from ._objects import Object, Tagged, defaults_from, with_defaults


class _Direction(Integer):
    def read(self, data: object, _: object = None) -> int:
        if not (direction := super().read(data)):
            raise DocumentError("expected 1 or -1")
        return direction

    def schema(self, describing: Describing) -> Schema:
        return {"type": "integer", "enum": [1, -1]}


SEAT = Integer(0, MAX_PLAYERS - 1)
SEATS = Array(SEAT, MAX_PLAYERS)
COUNT = Integer(0, MAX_CARDS)
DIRECTION = _Direction(-1, 1)


def _outcome(ending: Ending, winners: tuple[int, ...]) -> Outcome:
    if not winners or list(winners) != sorted(set(winners)):
        raise DocumentError("expected one or more seats, in rising order", "winners")
    return Outcome(ending=ending, winners=winners)


OUTCOME = Object("Outcome", _outcome, {"ending": Choice([*Ending]), "winners": SEATS})

# A key has one meaning, in whichever move, event or refusal it appears.
_KEYS: dict[str, Codec] = {
    "player": SEAT,
    "card": CARD,
    "call": Nullable(TEXT),
    "hand_size": COUNT,
    "hand_counts": Array(COUNT, MAX_PLAYERS),
    "count": Integer(),
    "direction": DIRECTION,
    "plays_owed": Integer(),
    "draws_owed": Integer(),
    "outcome": OUTCOME,
    "reason": Choice([*Reason]),
    "message": TEXT,
    "top_card": CARD,
    "called_suit": Nullable(TEXT),
    "suit_to_follow": TEXT,
    "draw_limit": Nullable(Integer(1)),
    "unusual_fit": BOOLEAN,
    "choice": Nullable(ANY_INTEGER),
    "more": BOOLEAN,
    "announce": BOOLEAN,
    "facing_skip": BOOLEAN,
    "target": SEAT,
    "givers": SEATS,
    "takers": SEATS,
    "level": RANK,
    "place": Integer(1, MAX_PLAYERS),
    "key": TEXT,
    "value": Nullable(ANY_INTEGER),
    "rule": Nullable(TEXT),
    "name": TEXT,
    "giver": SEAT,
    "taker": SEAT,
    "hand": CARDS,
    "to": Integer(),
    "round": Integer(1),
    "gains": Array(Integer(), MAX_PLAYERS),
    "scores": Array(ANY_INTEGER, MAX_PLAYERS),  # a handicap may be negative
    "winners": SEATS,
    "seats": Array(Nullable(SEAT), MAX_PLAYERS),
}


def _fields(kind: type) -> dict[str, Codec]:
    """Give each field its key's codec, which takes null where that is the field's default."""
    codecs = {}
    for field in attrs.fields(kind):
        codec = _KEYS[field.name]
        needs_null = field.default is None and not isinstance(codec, Nullable)
        codecs[field.name] = Nullable(codec) if needs_null else codec
    return codecs


def _member(kind: type) -> Object:
    tag = re.sub(r"(?<=.)([A-Z])", r"_\1", kind.__name__).lower()
    omitted = {f.name: f.default for f in attrs.fields(kind) if f.kw_only}
    return Object(
        kind.__name__, kind, _fields(kind), with_defaults(kind), {"type": tag}, omitted=omitted
    )


MEMBERS = {kind: _member(kind) for kind in get_args(Move | Event)}
MOVE = Tagged("Move", (MEMBERS[kind] for kind in get_args(Move)))
EVENT = Tagged("Event", (MEMBERS[kind] for kind in get_args(Event)))
REFUSAL = Object("Refusal", Refusal, _fields(Refusal), omitted=defaults_from(Refusal, "rule"))
