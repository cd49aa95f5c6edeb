"""JSON for saves, for servers, and for rules files.

docs/wire-format.md specifies the documents.
"""

from __future__ import annotations

import json
from typing import TypeVar, cast

from typing_extensions import TypeForm

from .._base import arguments
from .._rules.named_rule import HouseRules, classes_of
from . import _json, _registry
from ._codecs import Describing, Json, Reading
from ._rules_files import TypedRules

__all__ = ["Json", "dumps", "from_data", "loads", "schema", "schema_bundle", "to_data"]

T = TypeVar("T")


def dumps(value: object, *, include_secrets: bool = False) -> str:
    """Write a value as compact JSON, with non-ASCII text unescaped.

    Args:
        value: A card, deck, move, event, turn, outcome, refusal, rule set, state, view, step,
            record, scoring, match, match view or round result, or lists, tuples and `str`-keyed
            dicts of those and of plain values.
        include_secrets: Allow states, steps, records and matches, which hold every hand and the
            shuffle key. They are for storage, and never for a player.

    Raises:
        InvalidData: For a secret that was not allowed, or a value with no JSON form.

    Examples:
        >>> from crazy8s import Card, Draw, wire
        >>> wire.dumps({"move": Draw(), "cards": [Card("red", 8)]})
        '{"move":{"type":"draw"},"cards":[{"suit":"red","rank":8}]}'
    """
    return _registry.write(value, include_secrets)


def loads(
    text: str | bytes,
    kind: TypeForm[T],
    *,
    house_rules: HouseRules = (),
    max_bytes: int | None = None,
) -> T:
    """Read a value from untrusted JSON, and validate it.

    Args:
        text: The document.
        kind: What it should be: a class, a union of moves or of events, or a tuple, list or dict
            of one of those, such as `tuple[Event, ...]`.
        house_rules: The `HouseRule` classes that the document may name. An instance stands for
            its class, so `rules.house_rules` will do.
        max_bytes: A size limit, higher or lower than the default for this kind.

    Raises:
        InvalidData: If the value is not valid. The message gives the path to the mistake.

    Examples:
        >>> from crazy8s import Move, Rules, wire
        >>> wire.loads('{"type": "draw"}', Move)
        Draw()
        >>> wire.loads('{"wild_ranks": [2]}', Rules).wild_ranks
        (2,)
    """
    codec, limit = _registry.codec_and_limit(kind)
    if max_bytes is not None:
        limit = arguments.integer(TypeError, "max_bytes", max_bytes, 1)
    reading = Reading(classes_of(house_rules), limit)
    data = _json.read(text, limit, typed=isinstance(codec, TypedRules))
    return cast(T, _registry.read(codec, data, reading))


def to_data(value: object, *, include_secrets: bool = False) -> Json:
    """Do as `dumps` does, but give dicts and lists, for a framework that writes the JSON.

    Args:
        value: Whatever `dumps` takes.
        include_secrets: Allow states, steps, records and matches, for storage.

    Raises:
        InvalidData: For a secret that was not allowed, or a value with no JSON form.

    Examples:
        >>> from crazy8s import Card, wire
        >>> wire.to_data(Card("red", 8))
        {'suit': 'red', 'rank': 8}
    """
    return cast(Json, json.loads(_registry.write(value, include_secrets)))


def from_data(data: object, kind: TypeForm[T], *, house_rules: HouseRules = ()) -> T:
    """Do as `loads` does, from JSON that is parsed already. Limiting its size is up to you.

    Args:
        data: Dicts, lists, strings, numbers, booleans and `None`.
        kind: What it should be, as for `loads`.
        house_rules: The `HouseRule` classes that the data may name.

    Raises:
        InvalidData: If the value is not valid. The message gives the path to the mistake.

    Examples:
        >>> from crazy8s import Card, wire
        >>> wire.from_data([{"suit": "red", "rank": 8}], list[Card])
        [Card(suit='red', rank=8)]
    """
    codec, limit = _registry.codec_and_limit(kind)
    return cast(T, _registry.read(codec, data, Reading(classes_of(house_rules), limit)))


def schema(kind: TypeForm[object], *, house_rules: HouseRules = ()) -> dict[str, Json]:
    """Describe a kind in JSON Schema 2020-12, with no `$ref`, so that it drops into OpenAPI.

    Args:
        kind: Any kind that `loads` takes.
        house_rules: The `HouseRule` classes whose settings are to be described.

    Examples:
        >>> from crazy8s import Card, wire
        >>> wire.schema(Card)["required"]
        ['suit', 'rank']
    """
    codec, _ = _registry.codec_and_limit(kind)
    return codec.schema(Describing(classes_of(house_rules)))


def schema_bundle(*, house_rules: HouseRules = ()) -> dict[str, Json]:
    """Describe all that a client sees in one JSON Schema, to generate its types from.

    Each kind is in `$defs` once. Unlike `schema`, it allows the keys, words, moves and events that
    a later release may add.

    Args:
        house_rules: The `HouseRule` classes whose settings are to be described.

    Examples:
        >>> from crazy8s import wire
        >>> {"PlayerView", "Move", "Event"} <= wire.schema_bundle()["$defs"].keys()
        True
    """
    return _registry.bundle(house_rules)
