"""The document for a house rule: its name and its settings. Only the caller supplies its class."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from functools import lru_cache, partial
from typing import Any, TypeAlias, cast, get_args, get_origin

from .._model.cards import MAX_CARDS, Card
from .._rules.house_rule import HouseRule, by_name, settings_of, title
from .._support import expect
from .._support.errors import clip, quote
from ._cards import CARD
from ._codecs import (
    ANY_INTEGER,
    BOOLEAN,
    TEXT,
    Array,
    Codec,
    Describing,
    Fault,
    Json,
    Reading,
    Row,
    Schema,
    entries_of,
    within,
)
from ._objects import Object, with_defaults

HouseRules: TypeAlias = Iterable[type[HouseRule] | HouseRule]

_MOST_CLASSES = 10_000
_SETTINGS: dict[object, Codec] = {int: ANY_INTEGER, bool: BOOLEAN, str: TEXT, Card: CARD}


def classes_of(house_rules: HouseRules) -> tuple[type[HouseRule], ...]:
    """Check the `house_rules` that a caller passed."""
    if house_rules == ():
        return ()
    if isinstance(house_rules, str) or not isinstance(house_rules, Iterable):
        raise TypeError(f"house_rules must be a list of classes, not {quote(house_rules)}")
    given = expect.items(TypeError, "house_rules", house_rules, _MOST_CLASSES)
    kinds = [type(each) if isinstance(each, HouseRule) else each for each in given]
    for kind in kinds:
        if not (isinstance(kind, type) and issubclass(kind, HouseRule)):
            raise TypeError(f"house_rules: each must be a HouseRule class, not {quote(kind)}")
        codec_of(kind)  # which checks the class
    return tuple(by_name(kinds).values())


def codec_of(kind: type[HouseRule]) -> Object:
    """Make the codec for one class. A setting with a default may be missing, as in an old save."""
    return _codec_of(cast(Hashable, kind))


@lru_cache(maxsize=64)  # reading annotations is slow
def _codec_of(kind: type[HouseRule]) -> Object:
    fields = {name: _setting(hint) for name, hint in settings_of(kind).items()}
    # With no title, since a class's name might be that of anything else in a bundle.
    settings = Object("", partial(_build, kind), fields, with_defaults(kind))
    return Object(
        "",
        lambda settings: settings,
        {"settings": settings},
        tag={"name": kind.name},
        getters={"settings": lambda rule: rule},
    )


def _setting(hint: object) -> Codec:
    if get_origin(hint) is not tuple:
        return _SETTINGS[hint]
    parts = get_args(hint)
    return Array(_setting(parts[0]), MAX_CARDS) if ... in parts else Row([*map(_setting, parts)])


def _build(kind: type[HouseRule], /, **settings: object) -> HouseRule:
    try:
        return kind(**settings)
    except (TypeError, ValueError) as error:  # from its validators, whose message comes first
        reason = str(error.args[0]) if error.args else type(error).__name__
        raise Fault(f"{title(kind)} refuses these: {clip(reason)}") from None


class AnyHouseRule(Codec):
    def read(self, data: object, reading: Reading) -> Any:
        entries = entries_of(data)
        if "name" not in entries:
            raise Fault("this key is missing", "name")
        name = within("name", TEXT.read, entries["name"])
        for kind in reading.house_rules:
            if kind.name == name:
                return codec_of(kind).read(data, reading)
        raise Fault(
            f"unknown house rule {quote(name)}; pass its class in house_rules=[...]", "name"
        )

    def write(self, value: HouseRule) -> str:
        return codec_of(type(value)).write(value)

    def schema(self, describing: Describing) -> Schema:
        known: list[Json] = [codec_of(kind).schema(describing) for kind in describing.house_rules]
        unknown: Schema = {
            "type": "object",
            "properties": {
                "name": {"type": "string"},
                "settings": {"type": "object", "additionalProperties": True},
            },
            "required": ["name", "settings"],
        }
        return describing.named("HouseRule", {"oneOf": known} if known else unknown)
