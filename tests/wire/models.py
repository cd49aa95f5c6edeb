"""The pydantic models of a small server."""

from pydantic import BaseModel, ConfigDict

from crazy8s import new_game
from crazy8s.pydantic import Event, MatchView, Move, PlayerView, Rules

STATE = new_game(2, seed=1)


class Sent(BaseModel):
    model_config = ConfigDict(strict=True)

    move: Move
    rules: Rules | None = None


class Reply(BaseModel):
    view: PlayerView
    events: list[Event] = []
    match: MatchView | None = None
