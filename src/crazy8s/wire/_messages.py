"""The documents for moves, events, outcomes and refusals."""

from __future__ import annotations

import re
from typing import get_args

import attrs

from .._model.cards import MAX_CARDS
from .._model.events import Event
from .._model.moves import Move
from .._model.outcome import Ending, Outcome
from .._model.refusals import Reason, Refusal
from .._rules.options import MAX_PLAYERS
from .._support.expect import MAX_INTEGER
from ._codecs import (
    Array,
    Boolean,
    Choice,
    Codec,
    Fault,
    Integer,
    Nullable,
    Object,
    Schema,
    Tagged,
    Text,
    defaults_from,
)
from ._settings import CARD, RANK


class _Direction(Codec):
    def read(self, data: object) -> int:
        if not (direction := Integer(-1, 1).read(data)):
            raise Fault("expected 1 or -1")
        return direction

    def schema(self) -> Schema:
        return {"type": "integer", "enum": [1, -1]}


SEAT = Integer(0, MAX_PLAYERS - 1)
SEATS = Array(SEAT, MAX_PLAYERS)
COUNT = Integer(0, MAX_CARDS)
DIRECTION = _Direction()


def _outcome(ending: Ending, winners: tuple[int, ...]) -> Outcome:
    if not winners or list(winners) != sorted(set(winners)):
        raise Fault("expected one or more seats, in rising order", "winners")
    return Outcome(ending=ending, winners=winners)


OUTCOME = Object("Outcome", _outcome, {"ending": Choice([*Ending]), "winners": SEATS})

# A key has one meaning, in whichever move, event or refusal it stands.
_KEYS: dict[str, Codec] = {
    "player": SEAT,
    "card": CARD,
    "call": Nullable(Text()),
    "hand_size": COUNT,
    "count": Integer(),
    "direction": DIRECTION,
    "plays_owed": Integer(),
    "draws_owed": Integer(),
    "outcome": OUTCOME,
    "reason": Choice([*Reason]),
    "message": Text(),
    "top_card": CARD,
    "called_suit": Nullable(Text()),
    "suit_to_follow": Text(),
    "draw_limit": Nullable(Integer(1)),
    "choice": Nullable(Integer(-MAX_INTEGER)),
    "more": Boolean(),
    "announce": Boolean(),
    "facing_skip": Boolean(),
    "target": SEAT,
    "givers": SEATS,
    "takers": SEATS,
    "level": RANK,
    "place": Integer(1, MAX_PLAYERS),
    "key": Text(),
    "value": Nullable(Integer(-MAX_INTEGER)),
    "rule": Nullable(Text()),
}


def _fields(kind: type) -> dict[str, Codec]:
    return {name: _KEYS[name] for name in attrs.fields_dict(kind)}


def _member(kind: type) -> Object:
    tag = re.sub(r"(?<=.)([A-Z])", r"_\1", kind.__name__).lower()
    optional = [f.name for f in attrs.fields(kind) if f.default is not attrs.NOTHING]
    added = {f.name: f.default for f in attrs.fields(kind) if f.kw_only}
    return Object(kind.__name__, kind, _fields(kind), optional, tag=tag, added=added)


MEMBERS = {kind: _member(kind) for kind in get_args(Move | Event)}
MOVE = Tagged.of("Move", (MEMBERS[kind] for kind in get_args(Move)))
EVENT = Tagged.of("Event", (MEMBERS[kind] for kind in get_args(Event)))
REFUSAL = Object(
    "Refusal",
    Refusal,
    _fields(Refusal) | {"card": Nullable(CARD)},
    added=defaults_from(Refusal, "rule"),
)
