"""The bodies of requests and replies. `wire` reads, writes and describes the library's values."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema, core_schema

import crazy8s
from crazy8s import wire

from . import menu
from .computers import Level


class Wire:
    """Tells pydantic, and so the OpenAPI page, to leave a field to `crazy8s.wire`."""

    def __init__(self, kind: Any) -> None:
        self.kind = kind

    def __get_pydantic_core_schema__(self, *_: object) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(
            lambda data: data if isinstance(data, self.kind) else wire.from_data(data, self.kind),
            serialization=core_schema.plain_serializer_function_ser_schema(
                lambda value: wire.to_data(value)
            ),
        )

    def __get_pydantic_json_schema__(self, *_: object) -> JsonSchemaValue:
        return wire.schema(self.kind)


Card = Annotated[crazy8s.Card, Wire(crazy8s.Card)]
Event = Annotated[crazy8s.Event, Wire(crazy8s.Event)]
Move = Annotated[crazy8s.Move, Wire(crazy8s.Move)]
Refusal = Annotated[crazy8s.Refusal, Wire(crazy8s.Refusal)]
Rules = Annotated[crazy8s.Rules, Wire(crazy8s.Rules)]
View = Annotated[crazy8s.PlayerView, Wire(crazy8s.PlayerView)]


class Request(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class Preset(Request):
    name: menu.Name
    variations: list[menu.Variation] = []

    def rules(self) -> crazy8s.Rules:
        return menu.rules_for(self.name, frozenset(self.variations))

    @model_validator(mode="after")
    def variations_fit(self) -> "Preset":
        self.rules()
        return self


class NewGame(Request):
    """With neither a preset nor rules, the game follows the English leaflet."""

    players: int = 2
    preset: Preset | None = None
    rules: Rules | None = None

    @model_validator(mode="after")
    def one_source(self) -> "NewGame":
        if self.preset and self.rules:
            raise ValueError("give a preset or rules, not both")
        return self


class Person(Request):
    name: str = Field(max_length=40)
    token: str | None = Field(
        default=None,
        pattern=r"^[A-Za-z0-9_-]{32,128}$",
        description="A random secret of your own, to be the seat's token. With one, the request "
        "is safe to repeat, and a name that is already at the table is refused.",
    )

    @field_validator("name")
    @classmethod
    def readable(cls, name: str) -> str:
        name = " ".join(name.split())
        if not name or not name.isprintable():
            raise ValueError("a name must be printable, and not empty")
        return name


class Computer(Request):
    level: Level = "easy"


class SentMove(Request):
    move: Move
    revision: int = Field(description="The revision of the view that the move was chosen from.")


class Question(Request):
    view: View
    move: Move


class Created(BaseModel):
    code: str


class Seated(BaseModel):
    seat: int


class Joined(Seated):
    token: str = Field(description="Send it as `Authorization: Bearer`. It is shown only once.")


class Happened(BaseModel):
    revision: int
    events: list[Event]


class Moved(BaseModel):
    view: View
    events: list[Event]
    drawn: list[Card]
    turn_ended: bool


class Verdict(BaseModel):
    legal: bool
    refusal: Refusal | None


class Complaint(BaseModel):
    """A refused move (409) also has the facts of a `Refusal`."""

    reason: str
    message: str
