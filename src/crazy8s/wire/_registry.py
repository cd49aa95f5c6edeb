"""The kinds of document: the codec and size limit of each, and which hold secrets."""

from __future__ import annotations

import json
import math
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin

from .._base.annotations import bare
from .._base.errors import Crazy8sError, InvalidData, clip, quote
from .._game.record import Record
from .._game.scene import Scene
from .._game.state import GameState
from .._game.step import Step
from .._game.view import PlayerView
from .._rules.named_rule import HouseRules, classes_of
from .._rules.rules import Rules
from .._values.cards import Card, Deck
from .._values.events import Event, HandsMoved
from .._values.moves import Move
from .._values.outcome import Outcome
from .._values.refusals import Refusal
from .._values.turn import Turn
from ..scoring import Match, MatchView, RoundResult, Scoring
from ._cards import CARD, DECK
from ._codecs import (
    ANY_INTEGER,
    BOOLEAN,
    MAX_DEPTH,
    TEXT,
    Array,
    Codec,
    Describing,
    DocumentError,
    FromClient,
    Map,
    Nullable,
    Reading,
    Schema,
    array,
    braced,
    within,
)
from ._games import STATE, TURN, VIEW
from ._matches import MATCH, MATCH_VIEW, ROUND_RESULT, SCORING
from ._messages import EVENT, MEMBERS, MOVE, OUTCOME, REFUSAL
from ._migration import with_old_formats
from ._objects import Tagged
from ._records import RECORD
from ._rules import RULES
from ._rules_files import TypedRules
from ._steps import STEP

_KIB, _MIB = 1 << 10, 1 << 20
_CONTAINER_LIMIT = 2 * _MIB

# Each kind's codec, and the most bytes that `loads` reads for it by default.
_KINDS: dict[object, tuple[Codec, int]] = {
    **{kind: (codec, 4 * _KIB) for kind, codec in MEMBERS.items()},
    HandsMoved: (MEMBERS[HandsMoved], 256 * _KIB),  # which may hold a whole hand
    Card: (CARD, 4 * _KIB),
    Turn: (TURN, 4 * _KIB),
    Outcome: (OUTCOME, 4 * _KIB),
    bool: (BOOLEAN, 4 * _KIB),
    int: (ANY_INTEGER, 4 * _KIB),
    str: (TEXT, 64 * _KIB),
    Refusal: (REFUSAL, 64 * _KIB),
    Scoring: (SCORING, 64 * _KIB),
    RoundResult: (ROUND_RESULT, 64 * _KIB),
    Deck: (DECK, 256 * _KIB),
    Rules: (TypedRules(RULES), 256 * _KIB),
    GameState: (STATE, 256 * _KIB),
    PlayerView: (VIEW, 512 * _KIB),
    MatchView: (MATCH_VIEW, 512 * _KIB),
    Step: (STEP, 512 * _KIB),
    Record: (RECORD, 10 * _MIB),  # about 100,000 moves
    Match: (MATCH, 16 * _MIB),
}
_SECRET = (GameState, Step, Record, Match)
_FROM_CLIENT = {Card, *get_args(Move), PlayerView, MatchView}


def codec_and_limit(kind: Any) -> tuple[Codec, int]:
    """Find how to read a kind. This is cached, since it costs as much as reading a move."""
    with suppress(TypeError):  # the kind may not be hashable
        return _recent(kind)
    return _codec_and_limit(kind)


def _codec_and_limit(kind: object) -> tuple[Codec, int]:
    return _codec_for(kind), _size_limit(kind)


_recent = lru_cache(maxsize=64)(_codec_and_limit)


def _size_limit(kind: object) -> int:
    """Give a kind's limit. A union or a container has at least that of its largest member."""
    kind = bare(kind)
    if not get_args(kind):
        return _KINDS[kind][1] if kind in _KINDS else 0
    own = 0 if get_origin(kind) in (Union, UnionType) else _CONTAINER_LIMIT
    return max(own, *map(_size_limit, get_args(kind)))


def _codec_for(kind: object) -> Codec:
    """Find the codec for a class, a union or a container type."""
    kind = bare(kind)
    if isinstance(kind, type) and kind in _KINDS:
        codec: Codec = with_old_formats(kind, _KINDS[kind][0])
        return FromClient(codec) if kind in _FROM_CLIENT else codec
    origin, arguments = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        if NoneType in arguments:
            others = tuple(each for each in arguments if each is not NoneType)
            return Nullable(_codec_for(Union[others]))  # noqa: UP007
        members = set(arguments)
        for title, every in (("Move", get_args(Move)), ("Event", get_args(Event))):
            if members.issubset(every):  # the whole union, or a part such as `Play | Draw`
                codec = Tagged(title, [MEMBERS[each] for each in every if each in members])
                return FromClient(codec) if members <= _FROM_CLIENT else codec
    if origin is tuple and arguments[1:] == (...,):
        return Array(_codec_for(arguments[0]), None)
    if origin is list and len(arguments) == 1:
        return Array(_codec_for(arguments[0]), None, list)
    if origin is dict and arguments[:-1] == (str,):
        return Map(TEXT, _codec_for(arguments[1]), None)
    name = clip(str(kind)) if isinstance(kind, type) or origin else quote(kind)
    raise TypeError(f"kind must be a crazy8s type such as Move or tuple[Event, ...], not {name}")


def bundle(house_rules: HouseRules) -> Schema:
    """Describe all that a player may be sent, each kind once."""
    describing = Describing(classes_of(house_rules), {}, [m.tag["type"] for m in MEMBERS.values()])
    kinds = [each.schema(describing) for each in (VIEW, MATCH_VIEW, MOVE, EVENT, REFUSAL)]
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Crazy8s",
        "anyOf": [*kinds],
        "$defs": describing.bundle,
    }


def read(codec: Codec, data: object, reading: Reading) -> object:
    """Read plain data, and report any fault with its path."""
    try:
        return codec.read(data, reading)
    except DocumentError as fault:
        raise InvalidData(str(fault)) from None
    except Crazy8sError as error:
        raise InvalidData(str(DocumentError(str(error)))) from None


def write(value: object, include_secrets: bool) -> str:
    """Write any value, looking for secrets at every depth."""
    if not isinstance(include_secrets, bool):
        raise TypeError("include_secrets must be True or False")

    def part(value: object, depth: int) -> str:
        if depth > MAX_DEPTH:
            raise DocumentError("this is nested too deeply")
        if isinstance(value, _SECRET) and not include_secrets:
            raise DocumentError(
                f"a {type(value).__name__} holds every hand: send view_for(state, player) "
                "instead, or pass include_secrets=True to store it"
            )
        for kind in type(value).__mro__:
            if kind in _KINDS:
                return _KINDS[kind][0].write(value)
        if value is None or (isinstance(value, float) and math.isfinite(value)):
            return json.dumps(value)
        if isinstance(value, (list, tuple)):
            return array([within(at, part, item, depth + 1) for at, item in enumerate(value)])
        if isinstance(value, Mapping):
            entries = value.items()
            return braced([f"{TEXT.write(k)}:{within(k, part, v, depth + 1)}" for k, v in entries])
        instead = "; write the view that it came from" if isinstance(value, Scene) else ""
        raise DocumentError(f"{quote(value)} cannot be written as JSON{instead}")

    try:
        return part(value, 0)
    except DocumentError as fault:
        raise InvalidData(str(fault)) from None
