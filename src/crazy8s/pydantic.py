"""The library's values as fields of pydantic models, and so as the bodies of FastAPI routes.

Each name here is the type of the same name, marked with `Wire`. It needs the `pydantic` extra.
"""

from __future__ import annotations

from contextlib import suppress
from types import UnionType
from typing import Annotated, Any, TypeAlias, Union, final, get_args, get_origin

import attrs

from . import scoring, wire
from ._base import arguments
from ._base.annotations import bare
from ._base.errors import InvalidData
from ._game import view
from ._rules import rules
from ._rules.named_rule import NamedRule, classes_of
from ._values import cards, events, moves, refusals

try:
    from pydantic import (
        BeforeValidator,
        GetCoreSchemaHandler,
        GetPydanticSchema,
        SerializerFunctionWrapHandler,
        WithJsonSchema,
        WrapSerializer,
    )
    from pydantic_core import (
        CoreSchema,
        PydanticSerializationError,
        PydanticSerializationUnexpectedValue,
    )
except ImportError as error:
    raise ImportError("crazy8s.pydantic needs pydantic 2: pip install pydantic") from error

__all__ = [
    "Card",
    "Event",
    "MatchView",
    "Move",
    "PlayerView",
    "Refusal",
    "Rules",
    "Scoring",
    "Wire",
]


def _flag(flag: bool) -> bool:
    return arguments.instance(TypeError, "include_secrets", flag, bool)


@final
@attrs.frozen(kw_only=True)
class Wire:
    """Marks a field that `crazy8s.wire` is to validate, serialise and describe.

    It goes with any kind that `wire.loads` takes: `Annotated[Rules, Wire(house_rules=[MyRule])]`.

    Attributes:
        house_rules: The `HouseRule` classes that the field's data may name.
        include_secrets: Let a state, step, record or match be written, for storage.

    Examples:
        >>> from typing import Annotated
        >>> from pydantic import TypeAdapter
        >>> from crazy8s import Draw, Pass
        >>> from crazy8s.pydantic import Wire
        >>> TypeAdapter(Annotated[Draw | Pass, Wire()]).validate_json('{"type": "pass"}')
        Pass()
    """

    house_rules: tuple[type[NamedRule], ...] = attrs.field(default=(), converter=classes_of)
    include_secrets: bool = attrs.field(default=False, converter=_flag)

    def __get_pydantic_core_schema__(self, kind: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        if bare(kind) is Any:  # a later `Wire` on the same field has replaced this one
            return handler(kind)
        _refuse_inner_metadata(kind)

        def read(data: object) -> object:
            if _is_built(data, kind):
                return data
            return wire.from_data(data, kind, house_rules=self.house_rules)

        def write(value: object, finish: SerializerFunctionWrapHandler) -> Any:
            data = wire.to_data(value, include_secrets=self.include_secrets)
            if not _is_built(value, kind, list, tuple):  # another member of a union may take it
                raise PydanticSerializationUnexpectedValue(f"expected {kind}")
            return finish(data)  # which applies `include` and `exclude`

        described = WithJsonSchema(wire.schema(kind, house_rules=self.house_rules))
        # The handler adds the field's own constraints, validators and serializers to the writer.
        own = handler(Annotated[Any, WrapSerializer(write), described])
        return handler.generate_schema(
            Annotated[Any, GetPydanticSchema(lambda *_: own), BeforeValidator(read)]
        )

    def __get_pydantic_json_schema__(self, core: CoreSchema, handler: Any) -> dict[str, Any]:
        _write_defaults_with_wire(handler.generate_json_schema)
        schema: dict[str, Any] = handler(core)
        # pydantic cannot see the field's type, so it takes a limit on its length for a string's.
        shape = schema.get("anyOf", [schema])[0].get("type")
        unit = {"array": "Items", "object": "Properties"}.get(shape, "Length")
        limits = {"minLength": f"min{unit}", "maxLength": f"max{unit}"}
        return {limits.get(key, key): value for key, value in schema.items()}


def _write_defaults_with_wire(generator: Any) -> None:
    """pydantic writes a default by its class alone, and gives a field no say in that."""

    def encode(default: object) -> Any:
        try:
            return type(generator).encode_default(generator, default)
        except PydanticSerializationError:
            with suppress(InvalidData):
                return wire.to_data(default)
            raise

    generator.encode_default = encode


def _refuse_inner_metadata(kind: object) -> None:
    """`wire` reads the whole field, so pydantic would never run a validator on a part of it."""
    for part in get_args(kind):
        if any(each != Wire() for each in getattr(part, "__metadata__", ())):
            raise TypeError(
                "Wire() would ignore the annotations inside this type. Put it on the items, as in "
                "list[Annotated[Card, Wire(), AfterValidator(check)]]"
            )
        _refuse_inner_metadata(part)


def _is_built(value: Any, kind: Any, *sequences: type) -> bool:
    """Tell whether this is already a value of the kind. Any of `sequences` counts as a list."""
    kind = bare(kind)
    origin, parts = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return any(_is_built(value, part, *sequences) for part in parts)
    if origin is dict:
        return type(value) is dict and all(
            type(key) is str and _is_built(item, parts[1], *sequences)
            for key, item in value.items()
        )
    if origin:
        return type(value) in (origin, *sequences) and all(
            _is_built(item, parts[0], *sequences) for item in value
        )
    return type(value) is kind


Card: TypeAlias = Annotated[cards.Card, Wire()]
"""A card."""
Move: TypeAlias = Annotated[moves.Move, Wire()]
"""Any move."""
Event: TypeAlias = Annotated[events.Event, Wire()]
"""Any event."""
Refusal: TypeAlias = Annotated[refusals.Refusal, Wire()]
"""Why a move is illegal."""
Rules: TypeAlias = Annotated[rules.Rules, Wire()]
"""A rule set, in which any option may be left out."""
PlayerView: TypeAlias = Annotated[view.PlayerView, Wire()]
"""A game as one seat sees it."""
Scoring: TypeAlias = Annotated[scoring.Scoring, Wire()]
"""How a match is scored."""
MatchView: TypeAlias = Annotated[scoring.MatchView, Wire()]
"""A match as one seat sees it."""
