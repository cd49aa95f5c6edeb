"""The document for a house rule: its name and its settings. Loading never imports a class."""

from __future__ import annotations

import difflib
from collections.abc import Collection, Hashable, Iterable
from functools import lru_cache, partial
from typing import Any, cast, get_args, get_origin

import attrs

from .. import gallery
from .._base.errors import clip, quote
from .._rules.named_rule import NamedRule, settings_of, title
from .._values.cards import MAX_CARDS, Card
from ._cards import CARD
from ._codecs import (
    ANY_INTEGER,
    BOOLEAN,
    TEXT,
    Array,
    Choice,
    Codec,
    Describing,
    DocumentError,
    Json,
    Reading,
    Row,
    Schema,
)
from ._objects import Object, read_key, with_defaults

_SETTINGS: dict[object, Codec] = {int: ANY_INTEGER, bool: BOOLEAN, str: TEXT, Card: CARD}
_IF_CHANGED = (
    "(if the class has changed since this was saved: keep each old setting, with its name and "
    "type, and give each new one a default)"
)


def known_classes(given: Iterable[type[NamedRule]]) -> dict[str, type[NamedRule]]:
    """Look up the gallery's classes and the caller's by name. The caller's win a clash."""
    return {kind.name: kind for kind in (*gallery.ALL, *given)}


def codec_of(kind: type[NamedRule]) -> Object:
    """Make the codec for one class. A setting with a default may be missing, as in an old save."""
    return _codec_of(cast(Hashable, kind))


@lru_cache(maxsize=64)  # reading annotations is slow
def _codec_of(kind: type[NamedRule]) -> Object:
    return Object(
        "",
        lambda settings: settings,
        {"settings": _settings(kind)},
        tag={"name": kind.name},
        getters={"settings": lambda rule: rule},
    )


def _settings(kind: type[NamedRule]) -> Object:
    fields = {name: _setting(hint) for name, hint in settings_of(kind).items()}
    # With no title, since a class's name might be that of anything else in a bundle.
    return Object("", partial(_build, kind), fields, with_defaults(kind))


def _setting(hint: object) -> Codec:
    if get_origin(hint) is not tuple:
        return _SETTINGS[hint]
    parts = get_args(hint)
    return Array(_setting(parts[0]), MAX_CARDS) if ... in parts else Row([*map(_setting, parts)])


def _build(kind: type[NamedRule], /, **settings: object) -> NamedRule:
    try:
        return kind(**settings)
    except (TypeError, ValueError) as error:  # from its validators, whose message comes first
        reason = str(error.args[0]) if error.args else type(error).__name__
        raise DocumentError(f"{title(kind)} refuses these: {clip(reason)}") from None


def _unknown(name: str, known: Collection[str]) -> DocumentError:
    meant = difflib.get_close_matches(clip(name).lower(), known, n=1)
    hint = f"did you mean {meant[0]}?" if meant else f"the known ones are {', '.join(known)}."
    return DocumentError(
        f"unknown house rule {quote(name)}; {hint} If it is a rule of your own, "
        "pass its class in house_rules=[...], with the name that it was saved under",
        "name",
    )


class AnyHouseRule(Codec):
    def read(self, data: object, reading: Reading) -> Any:
        name = read_key(data, "name", TEXT, reading)
        if name not in (known := known_classes(reading.house_rules)):
            raise _unknown(name, known)
        try:
            return codec_of(known[name]).read(data, reading)
        except DocumentError as error:
            if known[name] in gallery.ALL:
                raise
            raise DocumentError(f"{error.message} {_IF_CHANGED}", *error.path) from None

    def write(self, value: NamedRule) -> str:
        return codec_of(type(value)).write(value)

    def schema(self, describing: Describing) -> Schema:
        kinds = known_classes(describing.house_rules).values() if describing.house_rules else ()
        known: list[Json] = [codec_of(kind).schema(describing) for kind in kinds]
        unknown: Schema = {
            "type": "object",
            "properties": {
                "name": {"type": "string"},
                "settings": {"type": "object", "additionalProperties": True},
            },
            "required": ["name", "settings"],
        }
        return describing.named("HouseRule", {"oneOf": known} if known else unknown)


class TypedHouseRule(AnyHouseRule):
    """In a rules file, a rule may also be its name alone, or have its settings beside its name."""

    def schema(self, describing: Describing) -> Schema:
        names: Codec = TEXT
        beside: list[Json] = [{"type": "object", "required": ["name"]}]
        if describing.house_rules:
            known = known_classes(describing.house_rules)
            names = Choice([*known])
            beside = [
                attrs.evolve(_settings(kind), tag={"name": name}).schema(describing)
                for name, kind in known.items()
            ]
        return {"anyOf": [super().schema(describing), names.schema(describing), *beside]}
