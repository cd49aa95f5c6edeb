"""A seat and a game, as the store gives them."""

from typing import NamedTuple

from crazy8s import GameState

from .problems import Problem


class Seat(NamedTuple):
    """With both a name and a level, a computer is standing in for a person."""

    name: str | None = None  # a person's
    level: str | None = None  # a computer's
    wins: int = 0  # in the games before this one
    token_hash: bytes | None = None
    timed_out: bool = False  # and has made no move since

    @property
    def taken(self) -> bool:
        return bool(self.name or self.level)


class Game(NamedTuple):
    code: str
    state: GameState
    version: int  # grows with every change, to the seats too
    changed_at: float
    round: int
    next_code: str | None
    turn_seconds: int  # 0 for no timer
    deadline: float | None  # when the timer runs out, if it is running
    seen_since: int  # the revision from which each seat's own events are kept

    def check_reached(self, revision: int | None) -> None:
        if revision is not None and revision > (latest := self.state.revision):
            raise Problem(422, "bad_request", f"since must be at most the revision, {latest}")
