"""The bodies of requests and replies."""

import unicodedata
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator

import crazy8s
from crazy8s import Passed, text
from crazy8s.pydantic import Card, Event, Move, Refusal, Wire
from gallery import GALLERY

from . import menu
from .computers import Level

Rules = Annotated[crazy8s.Rules, Wire(house_rules=tuple(GALLERY))]
PlayerView = Annotated[crazy8s.PlayerView, Wire(house_rules=tuple(GALLERY))]
Seconds = Annotated[int, Field(ge=0, le=7 * 24 * 3600, description="For a move; 0 for no timer.")]
Token = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{32,128}$")]


class Request(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class Preset(Request):
    name: menu.Name
    variations: list[menu.Variation] = []

    def rules(self) -> Rules:
        return menu.rules_for(self.name, frozenset(self.variations))

    @model_validator(mode="after")
    def variations_fit(self) -> "Preset":
        self.rules()
        return self


def _can_be_seen(char: str) -> bool:
    blank = unicodedata.category(char) in ("Cf", "Mn", "Zs")
    return not blank and "FILLER" not in unicodedata.name(char, "")


def looks(name: str) -> str:
    """Give what two names have in common if a reader could take one for the other."""
    letters = unicodedata.normalize("NFKC", name).casefold()
    return "".join(char for char in letters if unicodedata.category(char) != "Cf")


class Person(Request):
    name: str = Field(max_length=40)
    token: Token | None = Field(
        default=None,
        description="A random secret of your own, to be the seat's token. With one, the request "
        "is safe to repeat, and a name that is already at the table is refused.",
    )

    @field_validator("name")
    @classmethod
    def readable(cls, name: str) -> str:
        name = " ".join(name.split())
        # The library blots out whatever must not reach a screen, and leaves the rest alone.
        safe = name in text.describe(Passed(0), names=[name])
        if not safe or not any(map(_can_be_seen, name)):
            raise ValueError("a name must be printable, and not empty")
        return name


class Host(Person):
    token: Token = Field(
        description="A new random secret, to be the seat's token. If it has a seat already, that "
        "seat's game is given and none is dealt, so the request is safe to repeat."
    )


class NewGame(Request):
    """With neither a preset nor rules, the game follows the English leaflet."""

    players: int = 2
    preset: Preset | None = None
    rules: Rules | None = None
    host: Host | None = Field(default=None, description="Who takes the first seat.")
    computers: list[Level] = Field(default=[], description="Who takes the seats after that.")
    turn_seconds: Seconds = 0

    @model_validator(mode="after")
    def one_source(self) -> "NewGame":
        if self.preset and self.rules:
            raise ValueError("give a preset or rules, not both")
        return self


class NextGame(Request):
    """Those who stay sit first, and then the new computers. The free seats are last."""

    keep: list[int] | None = Field(default=None, description="The seats that stay; by default all.")
    computers: list[Level] = []
    free: int = Field(default=0, ge=0)
    turn_seconds: Seconds | None = None


class Computer(Request):
    level: Level = "easy"


class SentMove(Request):
    move: Move
    revision: int = Field(description="The revision of the view that the move was chosen from.")


class Question(Request):
    view: PlayerView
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
    view: PlayerView
    events: list[Event]
    drawn: list[Card]
    turn_ended: bool


class Verdict(BaseModel):
    legal: bool
    refusal: Refusal | None


class Picture(BaseModel):
    label: str
    svg: str


class Complaint(BaseModel):
    """A refused move (409) also has the facts of a `Refusal`."""

    reason: str
    message: str
