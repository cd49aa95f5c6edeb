"""The bodies of requests and replies."""

import unicodedata
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, field_validator

from crazy8s import Passed, text
from crazy8s.pydantic import Card, Event, Move, PlayerView, Refusal, Rules

from . import menu

Level = Literal["easy", "medium", "hard"]

Seconds = Annotated[int, Field(ge=0, le=7 * 24 * 3600, description="For a move; 0 for no timer.")]
Token = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{32,128}$")]


class Request(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class Preset(Request):
    name: menu.Name
    variations: list[menu.Variation] = []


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
        # The library replaces characters that are unsafe to show, and leaves the rest alone.
        safe = name in text.describe(Passed(0), names=[name])
        marks = [char for char in name if unicodedata.category(char) not in ("Cf", "Mn", "Zs")]
        if not safe or all("FILLER" in unicodedata.name(char, "") for char in marks):
            raise ValueError("a name must be printable, and not empty")
        return name


class Host(Person):
    token: Token = Field(
        description="A new random secret, to be the seat's token. If it has a seat already, that "
        "seat's game is given and none is dealt, so the request is safe to repeat."
    )


class NewGame(Request):
    """Give a preset or rules. With neither, it is the boxed game."""

    players: int = 2
    preset: Preset | None = None
    rules: Rules | None = None
    host: Host | None = Field(default=None, description="Who takes the first seat.")
    computers: list[Level] = Field(default=[], description="Who takes the seats after that.")
    turn_seconds: Seconds = 0


class NextGame(Request):
    """The players in `keep` sit first, and then the new bots. The free seats are last."""

    keep: list[int] | None = Field(default=None, description="By default, all who have not gone.")
    computers: list[Level] = []
    free: int = Field(default=0, ge=0)
    turn_seconds: Seconds | None = None


class Computer(Request):
    level: Level = "easy"


class SentMove(Request):
    move: Move
    revision: int = Field(description="The revision of the view that the move was chosen from.")


class MoveToCheck(Request):
    view: PlayerView
    move: Move


class Created(BaseModel):
    code: str


class Seated(BaseModel):
    seat: int


class Joined(Seated):
    token: str = Field(description="Send it as `Authorization: Bearer`. It is shown only once.")


class Events(BaseModel):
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
